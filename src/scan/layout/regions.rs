//! Boxes or a jigsaw's regions, from heavy lines or from colours.

use super::edges::{Groups, closed, edges, junctions};
use super::survey::Survey;
use crate::vision::{median, quantile, sort_by};

/// One line is heavier than another, or one change of colour greater, by this natural logarithm.
const HEAVIER: f32 = 0.12;
/// The share of the edges between boxes that must be heavier than those beside them.
const BOXED: f32 = 0.75;
/// How many edges may contradict a jigsaw. Any other regions would differ from it in at least four.
const MISPLACED: usize = 2;
/// In a grid of up to this many cells a side, none may.
const SMALL: usize = 5;
/// Heavy lines that make no regions are still a jigsaw's if this share of them parts groups of about the right size.
const AGREEING: f32 = 0.7;
/// The least change of colour that is no noise.
pub const TINTED: f32 = 0.03;

/// How heavy lines or colours divide the cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Regions {
    /// Plain boxes of this many rows and columns.
    Boxes {
        rows: usize,
        columns: usize,
    },
    /// Each cell's region, numbered from 0.
    Jigsaw(Vec<u8>),
    /// Heavy lines wind through the grid, and part it into no regions of the right size. For each edge,
    /// how heavy it is, from about -1 for a thin line to 1 for a heavy one.
    Irregular(Vec<f32>),
    /// A square size's box lines are the heaviest on the whole, though blur or cages hide that on many single edges.
    Faint,
    /// The lines are plainly seen and all alike, as in a Latin square, a table or a crossword.
    None,
    Unclear,
}

impl Regions {
    /// What the lines' weights show, one for each edge. `winding` is whether heavy lines that make no
    /// regions count as `Irregular`.
    pub(super) fn from_lines(size: usize, weights: &[f32], winding: bool) -> Self {
        let [thin, heavy] = [0.3, 0.88].map(|share| quantile(weights.iter().copied(), share).unwrap_or(0.0));
        let lines: Vec<_> = weights.iter().map(|weight| (2.0 * weight - thin - heavy) / (heavy - thin)).collect();
        let may_wind = winding && heavy - thin > 2.0 * HEAVIER;
        let regions = partition(size, weights).or_else(|| whole_lines(size, weights, 0.2));
        if let Some(regions) = regions.or_else(|| may_wind.then(|| mended(size, &lines)).flatten()) {
            regions
        } else if may_wind && winds(size, |edge| lines[edge] > 0.0) && agreement(size, &lines) > AGREEING {
            Self::Irregular(lines)
        } else {
            boxes(size, weights).or_else(|| faint_boxes(size, weights)).unwrap_or(if heavy - thin < 2.0 * HEAVIER {
                Self::None
            } else {
                Self::Unclear
            })
        }
    }

    /// The boxes that most of each line shows, since a symbol that nearly fills its cell upsets the weight of the edges
    /// by it. A small jigsaw that is nearly boxes has two thin edges in some box line, so only one is allowed there.
    pub(super) fn on_the_whole(size: usize, weights: &[f32]) -> Option<Self> {
        let second_lightest = 1.25 / size as f32;
        whole_lines(size, weights, 0.5)
            .filter(|boxes| whole_lines(size, weights, second_lightest).as_ref() == Some(boxes))
    }

    /// The boxes of a killer, whose outlines add weight to some edges. Each edge is compared only with those like it.
    pub(super) fn among_cages(survey: &Survey) -> Option<Self> {
        let alike = |walled: bool| survey.edges.iter().filter(move |edge| (edge.wall > 0.0) == walled);
        let thin = [false, true].map(|walled| quantile(alike(walled).map(|edge| edge.weight), 0.3).unwrap_or(0.0));
        let leads: Vec<_> = survey.edges.iter().map(|edge| edge.weight - thin[usize::from(edge.wall > 0.0)]).collect();
        whole_lines(survey.size, &leads, 0.5)
    }

    /// What the lines in the colour of the ink show by themselves, if anything.
    pub(super) fn from_inked_lines(survey: &Survey) -> Option<Self> {
        partition(survey.size, &survey.edges.iter().map(|edge| edge.inked).collect::<Vec<_>>())
    }

    /// What the cells' colours show, if anything.
    pub(super) fn from_colours(survey: &Survey) -> Option<Self> {
        let contrasts: Vec<_> = survey.edges.iter().map(|edge| (edge.contrast() + TINTED).ln()).collect();
        let [weak, strong] = [0.3, 0.88].map(|share| quantile(contrasts.iter().copied(), share).unwrap_or(0.0));
        let steps: Vec<_> = contrasts.iter().map(|step| (2.0 * step - weak - strong) / (strong - weak)).collect();
        // A small grid has so few edges that mending one invents another jigsaw.
        let again =
            || (strong - weak > 4.0 * HEAVIER && survey.size > SMALL).then(|| mended(survey.size, &steps)).flatten();
        partition(survey.size, &contrasts).or_else(again).or_else(|| boxes(survey.size, &contrasts))
    }

    /// Each cell's region, if that is known.
    pub fn numbers(&self, size: usize) -> Option<Vec<u8>> {
        match *self {
            Self::Boxes { rows, columns } => {
                Some((0..size * size).map(|cell| (cell / size / rows * rows + cell % size / columns) as u8).collect())
            }
            Self::Jigsaw(ref numbers) => Some(numbers.clone()),
            _ => None,
        }
    }
}

/// The shapes that a grid's boxes can have, as rows and columns.
fn shapes(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (2..size).filter(move |&rows| size.is_multiple_of(rows)).map(move |rows| (rows, size / rows))
}

/// Joins cells across the lightest edges first, into groups of at most `size`. Noise never leaves
/// `size` full groups with light edges inside and heavy ones between, so no threshold is needed.
fn partition(size: usize, weights: &[f32]) -> Option<Regions> {
    let (order, groups) = joined(size, weights);
    let members = Some(groups.members()).filter(|members| members.len() == size)?;
    let mut numbers = vec![0; size * size];
    (0..).zip(&members).for_each(|(number, cells)| cells.iter().for_each(|&cell| numbers[cell] = number));
    let parts = |[a, b]: [usize; 2]| numbers[a] != numbers[b];
    let usual = |between: bool| median(order.iter().filter(|edge| parts(edge.1) == between).map(|edge| edge.0));
    // How many edges are on the wrong side of each threshold in turn.
    let inside = order.iter().filter(|edge| !parts(edge.1)).count();
    let misplaced = order.iter().scan(inside, |count, edge| {
        *count = if parts(edge.1) { *count + 1 } else { *count - 1 };
        Some(*count)
    });
    // A gradient of light parts the cells into rows.
    let is_strip = |cells: &Vec<usize>| [size - 1, size * (size - 1)].contains(&(cells[size - 1] - cells[0]));
    if usual(true)? - usual(false)? < 2.0 * HEAVIER
        || misplaced.min()? > if size > SMALL { MISPLACED } else { 0 }
        || members.iter().all(is_strip)
    {
        return None;
    }
    let mut boxes = shapes(size).map(|(rows, columns)| Regions::Boxes { rows, columns });
    Some(boxes.find(|boxes| boxes.numbers(size).as_ref() == Some(&numbers)).unwrap_or(Regions::Jigsaw(numbers)))
}

/// The edges from the lightest, with their weights, and the groups of at most `size` that joining across them gives.
fn joined(size: usize, weights: &[f32]) -> (Vec<(f32, [usize; 2])>, Groups) {
    let mut order: Vec<_> = weights.iter().copied().zip(edges(size)).collect();
    sort_by(&mut order, |it| it.0);
    let mut groups = Groups::new(size);
    order.iter().for_each(|&(_, cells)| groups.join(cells, size));
    (order, groups)
}

/// The partition of lines that are -1 where thin and 1 where heavy, once gaps in them are closed.
fn mended(size: usize, lines: &[f32]) -> Option<Regions> {
    partition(size, &closed(size, &lines.iter().map(|line| line.clamp(-1.0, 1.0)).collect::<Vec<_>>()))
}

/// Of the edges that are heavy or lie between two of `joined`'s groups, the share that are both.
fn agreement(size: usize, lines: &[f32]) -> f32 {
    let (order, groups) = joined(size, lines);
    let signs = order.iter().map(|&(line, [a, b])| [line > 0.0, groups.root(a) != groups.root(b)]);
    signs.clone().filter(|&[a, b]| a && b).count() as f32 / signs.filter(|&[a, b]| a || b).count() as f32
}

/// The boxes whose edges are heavier than the parallel ones beside them, which uneven light or focus does not upset.
fn boxes(size: usize, weights: &[f32]) -> Option<Regions> {
    let share = |axis: usize, every: usize| {
        let weight = |line: usize, i: usize| weights[(axis * (size - 1) + line - 1) * size + i];
        let between = (every..size).step_by(every).flat_map(|line| (0..size).map(move |i| (line, i)));
        let heavier = |&(line, i): &_| weight(line, i) > (weight(line - 1, i) + weight(line + 1, i)) / 2.0 + HEAVIER;
        between.clone().filter(heavier).count() as f32 / between.count() as f32
    };
    let scored = shapes(size).map(|(rows, columns)| (share(0, rows).min(share(1, columns)), rows, columns));
    let (share, rows, columns) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (share >= if size > SMALL { BOXED } else { 1.0 }).then_some(Regions::Boxes { rows, columns })
}

/// `Faint`, if the usual boxes' lines outweigh the lines beside them on the whole.
fn faint_boxes(size: usize, weights: &[f32]) -> Option<Regions> {
    let every = Some(size.isqrt()).filter(|side| side * side == size && size > 4)?;
    let lead = |lines: &[f32]| {
        let weight = |line: usize, i: usize| lines[(line - 1) * size + i];
        let between = (every..size).step_by(every).flat_map(|line| (0..size).map(move |i| (line, i)));
        median(between.map(|(line, i)| weight(line, i) - weight(line - 1, i).midpoint(weight(line + 1, i))))
    };
    let leads: Vec<_> = weights.chunks_exact(size * (size - 1)).filter_map(lead).collect();
    // A small picture can lose the lines of one axis altogether, and then those of the other have to be plain.
    let (weaker, stronger) = (leads[0].min(leads[1]), leads[0].max(leads[1]));
    (weaker > HEAVIER / 2.0 || (weaker > -HEAVIER / 4.0 && stronger > 8.0 * HEAVIER)).then_some(Regions::Faint)
}

/// The boxes whose lines are heavier than any other, taking each line at this quantile of its edges.
fn whole_lines(size: usize, weights: &[f32], share: f32) -> Option<Regions> {
    let lines: Vec<_> = weights.chunks_exact(size).filter_map(|line| quantile(line.iter().copied(), share)).collect();
    let parts = |lines: &[f32], every: usize| {
        let (boxed, others): (Vec<_>, Vec<_>) = (1..size).zip(lines).partition(|(line, _)| line % every == 0);
        boxed.iter().all(|(_, heavy)| others.iter().all(|(_, thin)| **heavy > **thin + 2.0 * HEAVIER))
    };
    let (across, down) = lines.split_at(size - 1);
    let (rows, columns) = shapes(size).find(|&(rows, columns)| parts(across, rows) && parts(down, columns))?;
    Some(Regions::Boxes { rows, columns })
}

/// Whether the chosen edges form lines that often turn a corner and seldom just end. Boxes have no
/// corners, and noise has more ends.
fn winds(size: usize, chosen: impl Fn(usize) -> bool) -> bool {
    let (corners, ends) = corners_and_ends(size, chosen);
    corners >= size - 2 && corners > 2 * ends
}

/// At how many crossings the chosen edges turn a corner, and at how many one of them ends alone.
pub fn corners_and_ends(size: usize, chosen: impl Fn(usize) -> bool) -> (usize, usize) {
    let (mut corners, mut ends) = (0, 0);
    for [left, right, above, below] in junctions(size).map(|edges| edges.map(|edge| u8::from(chosen(edge)))) {
        corners += usize::from(left + right == 1 && above + below == 1);
        ends += usize::from(left + right + above + below == 1);
    }
    (corners, ends)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The weights of a 4x4 with heavy lines between these regions.
    fn weights(regions: &[u8; 16]) -> Vec<f32> {
        edges(4).map(|[a, b]| f32::from(regions[a] != regions[b])).collect()
    }

    #[test]
    fn boxes_outlast_one_spoilt_edge_in_a_line_and_a_jigsaw_is_not_taken_for_them() {
        let mut boxes = weights(b"aabbaabbccddccdd");
        (boxes[0], boxes[5]) = (1.0, 0.0);
        assert_eq!(Regions::on_the_whole(4, &boxes), Some(Regions::Boxes { rows: 2, columns: 2 }));
        assert_eq!(Regions::on_the_whole(4, &weights(b"aaababbbccddccdd")), None);
    }
}
