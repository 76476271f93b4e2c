//! Telling a player's entries in an app from the clues, where the role model leaves it open. Both are print, so
//! only style parts them: the digits fall into two groups by their colour, their darkness or their weight.
//!
//! Digits are set apart only if the rest have one solution by themselves, so a wrong split cannot
//! change the solution.

use super::{Belief, FEWEST_CLUES, Role};
use crate::scan::cells::{Ink, Observation};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Solutions, solve};
use crate::vision::median;

/// Print that is this likely to be a clue is taken for one, unless its style sets it apart.
const LEAN: f32 = 0.1;

/// A property of a digit that can part two styles.
struct Trait {
    measure: fn(&Figure) -> f32,
    /// The least gap that sets a group apart, and one or two digits alone.
    gap: f32,
    lone_gap: f32,
    /// Whether light and the digit's own shape change it too, so that it needs more proof.
    fickle: bool,
}

const TRAITS: [Trait; 4] = [
    Trait { measure: |figure| figure.ink.red, gap: 0.13, lone_gap: 0.36, fickle: false },
    Trait { measure: |figure| figure.ink.blue, gap: 0.13, lone_gap: 0.36, fickle: false },
    Trait { measure: |figure| figure.level, gap: 0.13, lone_gap: f32::INFINITY, fickle: true },
    Trait { measure: |figure| figure.ink.weight, gap: 0.12, lone_gap: f32::INFINITY, fickle: true },
];

#[derive(Clone, Copy)]
struct Figure {
    cell: Cell,
    digit: Digit,
    ink: Ink,
    /// Its grey level as a share of its cell's, and that of its cell.
    level: f32,
    ground: f32,
}

/// Makes answers of the printed digits whose style sets them apart from the clues, and leans the rest to clues.
pub fn set_apart(observation: &Observation, beliefs: &mut [Belief]) {
    let figure = |cell: Cell| {
        let (sighting, belief) = (&observation.cells[cell.index()], &beliefs[cell.index()]);
        let lean = if sighting.opinion().printed() > 0.9 { crate::scan::dev::t("LEAN", LEAN) } else { 0.5 };
        let (digit, ground) = (belief.digit().filter(|_| belief.of(Role::Clue) > lean)?, sighting.ground);
        Some(Figure { cell, digit, ink: *sighting.ink()?, level: 1.0 - ground.depth, ground: ground.level })
    };
    let all: Vec<_> = Cell::all().filter_map(figure).collect();
    let mut clues = all.clone();
    for style in &TRAITS {
        while let Some(kept) = split(&clues, style) {
            clues = kept;
        }
    }
    let parted = clues.len() < all.len() && matches!(solutions(&clues), Solutions::One(_));
    for Figure { cell, .. } in all {
        let belief = &mut beliefs[cell.index()];
        if parted && clues.iter().all(|clue| clue.cell != cell) {
            belief.recast(Role::Clue, Role::Answer);
        } else if belief.of(Role::Answer) > belief.of(Role::Clue) {
            belief.roles.swap(Role::Clue as usize, Role::Answer as usize);
        }
    }
}

/// Parts the digits at the widest gap in one trait that will do, and returns the side that can be the clues.
fn split(figures: &[Figure], style: &Trait) -> Option<Vec<Figure>> {
    let measure = style.measure;
    let mut sorted = figures.to_vec();
    sorted.sort_by(|a, b| measure(a).total_cmp(&measure(b)));
    let gaps = sorted.windows(2).map(|pair| measure(&pair[1]) - measure(&pair[0]));
    let mut gaps: Vec<_> = gaps.zip(1..).filter(|&(gap, _)| gap > style.gap).collect();
    gaps.sort_by(|a, b| b.0.total_cmp(&a.0));
    gaps.into_iter().find_map(|(gap, at)| Some(clues_among(sorted.split_at(at).into(), gap, style)?.to_vec()))
}

/// Which of the two sorted sides of a gap holds the clues, if the gap parts two styles.
fn clues_among<'a>(sides: [&'a [Figure]; 2], gap: f32, style: &Trait) -> Option<&'a [Figure]> {
    let stands_apart = |side: &[Figure]| {
        let [low, high] = [side.len() / 10, side.len() - 1 - side.len() / 10].map(|at| (style.measure)(&side[at]));
        // A lone outlier may be a misprint on a stain, and is a weaker sign of a second style than a group is.
        let (least, company) =
            if sides.iter().any(|side| side.len() < 3) { (style.lone_gap, 1.6) } else { (style.gap, 0.6) };
        gap > least.max(company * (high - low))
    };
    let varied = |side: &[Figure]| side.iter().map(|figure| figure.digit).collect::<DigitSet>().len() >= 3;
    let [below, above] = sides.map(|side| median(side.iter().map(|figure| figure.ground)).unwrap_or(0.0));
    if style.fickle && !(sides.into_iter().all(varied) && (below - above).abs() < 20.0) {
        return None;
    }
    // Clues are few and black. A side that is neither is not them, even if it has one solution.
    let colour = |side: &[Figure]| {
        median(side.iter().map(|figure| figure.ink.red.hypot(figure.ink.blue) + figure.level)).unwrap_or(0.0)
    };
    let outdone = |side: &[Figure]| {
        sides.iter().any(|other| (FEWEST_CLUES..side.len()).contains(&other.len()) && colour(other) < colour(side))
    };
    let doubt = |side: &[Figure]| side.len() + (20.0 * colour(side)) as usize;
    let candidates =
        sides.into_iter().filter(|side| side.len() >= FEWEST_CLUES && stands_apart(side) && !outdone(side));
    // A side with no solution may yet lose its wrong entries to another trait.
    let ranked = candidates.filter_map(|side| match solutions(side) {
        Solutions::One(_) => Some((0, side)),
        Solutions::None(_) => Some((1, side)),
        Solutions::Many(..) => None,
    });
    ranked.min_by_key(|&(rank, side)| (rank, doubt(side))).map(|(_, side)| side)
}

fn solutions(figures: &[Figure]) -> Solutions {
    let mut grid = Grid::EMPTY;
    figures.iter().for_each(|figure| grid[figure.cell] = Some(figure.digit));
    solve(&grid)
}
