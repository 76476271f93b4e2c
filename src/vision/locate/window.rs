//! Counting a lattice's lines, and choosing the square of its cells that is the grid.

use super::arms::{MOST, clear_contrast, credits};
use super::lattice::{Lattice, Site};
use crate::vision::median;

/// The sizes in which Sudoku is printed.
const SIZES: [i32; 9] = [4, 5, 6, 7, 8, 9, 10, 12, 16];
/// How many arms it is worth to have box lines that are e times as heavy as the cell lines.
const BOXES_WORTH: f32 = 30.0;
/// A 9x9's box lines are plain at this natural logarithm of their weight over the cell lines'.
const PLAIN_BOXES: f32 = 0.35;

/// A strip that has less than this share of the lines that cross the best ruled one is a gutter between two grids.
pub const GUTTER: f32 = 0.3;

/// A square of a lattice's cells.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// Its top left site.
    pub origin: Site,
    /// Cells a side.
    pub size: i32,
}

/// A lattice's sites, with how surely each of their arms is there.
type Credited = [(Site, [f32; 4])];

impl Window {
    /// The windows worth completing, in order: the size that the lines count up to, and then 9x9, which
    /// may be partly hidden or lie among other lines.
    pub fn candidates(lattice: &Lattice) -> Vec<Self> {
        let credited = |size: usize| -> Vec<_> {
            let clear = clear_contrast(lattice.crossings().map(|(_, crossing)| crossing), size);
            lattice.crossings().filter_map(|(site, crossing)| Some((site, credits(crossing, clear?)))).collect()
        };
        let nine = lattice.may_hold_nine().then(|| Self::best(lattice, &within_gutters(credited(9)), 9)).flatten();
        let sites = within_gutters(credited(0));
        let (rows, columns) = (strips(&sites, 0), strips(&sites, 1));
        let is_likely = |size: &i32| {
            // Text and tables give many small, ragged lattices. A faint strip or the page's edge puts one count out.
            let slack = if *size > 4 { 1 } else { 0 };
            let is_square = rows.abs_diff(columns) <= slack && sites.len() as i32 >= (size - 1).pow(2);
            // A 9x9 with ruled headings counts as 10, and one that is cut off at a corner as 8.
            let boxed = (8..=10).contains(size) && nine.is_some_and(|(_, boxiness)| boxiness > PLAIN_BOXES);
            *size != 9 && !boxed && (*size == rows.max(columns) && *size > 9 || is_square)
        };
        let sizes = SIZES.into_iter().rev().filter(|size| [rows, columns].contains(size)).filter(is_likely);
        sizes.filter_map(|size| Self::best(lattice, &sites, size)).chain(nine).map(|(window, _)| window).collect()
    }

    /// The window of this size with the most lines inside and the fewest leaving, and for a 9x9 with
    /// heavy lines at every third cell. Also gives the `boxiness` of its lightest box line.
    fn best(lattice: &Lattice, sites: &Credited, size: i32) -> Option<(Self, f32)> {
        let starts = |axis: usize| {
            let places = sites.iter().map(|&(site, _)| along(site, axis));
            let (low, high) = places.fold((0, 0), |(low, high), place| (place.min(low), place.max(high)));
            let weight = |line: i32| {
                let on_line = lattice.crossings().filter(|&(site, _)| along(site, axis) == line);
                median(on_line.filter_map(|(_, crossing)| Some(crossing.lines[axis]?.weight)))
            };
            // One line further each way: a page's edge may have passed for a border that the grid lacks.
            let (first, last) = (low.min(high - size) - 1, low.max(high - size) + 1);
            let weights: Vec<_> = (first..=last + 9).map(|line| (size == 9).then(|| weight(line)).flatten()).collect();
            // Where exactly so many strips are plainly ruled, heavy lines have no say: a jigsaw's lie anywhere.
            let (ruled, (start, shares)) = (strips(sites, axis), ruling(sites, axis));
            let plain = shares.windows(size as usize).position(|run| run.iter().all(|&share| share > MOST));
            let plain = plain.filter(|_| ruled == size).map(|at| start + at as i32);
            let starts = (first..=last).zip(weights.windows(10).map(boxiness));
            starts.filter(|&(start, _)| plain.is_none_or(|plain| plain == start)).collect::<Vec<_>>()
        };
        let lines = |(top, left): Site| -> f32 {
            let inside = |&(site, arms): &(Site, [f32; 4])| {
                let (row, column) = (site.0 - top, site.1 - left);
                let leaves = [column == 0, column == size, row == 0, row == size];
                let signed = arms.into_iter().zip(leaves).map(|(arm, leaves)| if leaves { -arm } else { arm });
                ((0..=size).contains(&row) && (0..=size).contains(&column)).then(|| signed.sum::<f32>())
            };
            sites.iter().filter_map(inside).sum()
        };
        // Among equals, as when a border is cut off, prefer the window centred on what was seen.
        let middle = [0, 1].map(|axis| sites.iter().map(|&(site, _)| along(site, axis)).sum::<i32>() as f32);
        let off_centre =
            |start: i32, axis: usize| (start as f32 + size as f32 / 2.0 - middle[axis] / sites.len() as f32).abs();
        let (tops, lefts) = (starts(0), starts(1));
        let windows =
            tops.iter().flat_map(|&(top, [a, b])| lefts.iter().map(move |&(left, [c, d])| (top, left, [a, b, c, d])));
        let scored = windows.map(|(top, left, boxes)| {
            let boxed = BOXES_WORTH * boxes.iter().sum::<f32>() / 2.0;
            (lines((top, left)) + boxed - off_centre(top, 0) - off_centre(left, 1), (top, left), boxes)
        });
        let (_, origin, boxes) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((Self { origin, size }, boxes.into_iter().fold(1.0, f32::min)))
    }
}

/// A site's row (axis 0) or column (axis 1).
fn along(site: Site, axis: usize) -> i32 {
    if axis == 0 { site.0 } else { site.1 }
}

/// How many rows (axis 0) or columns of cells are ruled.
fn strips(sites: &Credited, axis: usize) -> i32 {
    ruling(sites, axis).1.into_iter().filter(|&share| share > 0.5).count() as i32
}

/// The first strip's number, and from there on how many lines cross each, as a share of the most. The lines that bound
/// a strip do not count, so a missing border takes nothing away and the page's edge adds nothing.
fn ruling(sites: &Credited, axis: usize) -> (i32, Vec<f32>) {
    let first = sites.iter().map(|&(site, _)| along(site, axis)).min().unwrap_or(0);
    // For each strip, the arms that enter it from before and from after.
    let mut entering: Vec<[f32; 2]> = Vec::new();
    for &(site, arms) in sites {
        let line = (along(site, axis) - first) as usize;
        entering.resize(entering.len().max(line + 2), [0.0; 2]);
        entering[line][1] += arms[2 - 2 * axis];
        entering[line + 1][0] += arms[3 - 2 * axis];
    }
    let ruled = entering.iter().map(|&[before, after]| before.max(after));
    let most = ruled.clone().fold(f32::MIN_POSITIVE, f32::max);
    (first - 1, ruled.map(|arms| arms / most).collect())
}

/// The sites that no gutter parts from the lattice's start. It spreads across one that is about a cell wide.
fn within_gutters(mut sites: Vec<(Site, [f32; 4])>) -> Vec<(Site, [f32; 4])> {
    for axis in 0..2 {
        let (first, shares) = ruling(&sites, axis);
        let is_ruled = |strips: &[f32]| strips.iter().any(|&share| share > 0.5);
        let parts = |&at: &usize| shares[at] < GUTTER && is_ruled(&shares[..at]) && is_ruled(&shares[at..]);
        for gutter in (0..shares.len()).filter(parts).map(|at| first + at as i32) {
            sites.retain(|&(site, _)| (along(site, axis) > gutter) == (0 > gutter));
        }
    }
    sites
}

/// From -1 to 1, how much heavier each inner box line is than the cell lines, given the weights of ten lines.
fn boxiness(weights: &[Option<f32>]) -> [f32; 2] {
    let thin = median([1, 2, 4, 5, 7, 8].into_iter().map(|line| weights[line].unwrap_or(0.0))).unwrap_or(0.0);
    [3, 6].map(|line| weights[line].map_or(0.0, |weight| ((weight + 2.0) / (thin + 2.0)).ln().clamp(-1.0, 1.0)))
}
