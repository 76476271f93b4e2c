//! Telling a player's entries in an app from the clues. Both are print, so only style parts them:
//! another colour, a lighter weight, or plain ground where the clues are shaded.
//!
//! Digits are set apart only if the rest have one solution by themselves, so a wrong split cannot
//! change the solution.

use super::evidence::Evidence;
use super::ink::Ink;
use super::sheet::Sheet;
use crate::reader::Class;
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Solutions, solve};
use crate::vision::median;

/// The fewest clues that can have one solution.
pub const FEWEST_CLUES: usize = 17;

/// A property of a digit that can part two styles.
struct Trait {
    measure: fn(&Ink) -> f32,
    /// The least gap that counts.
    gap: f32,
    /// Whether light and the digit's own shape change it too, so that it needs more proof.
    fickle: bool,
}

const TRAITS: [Trait; 4] = [
    Trait { measure: |ink| ink.red, gap: 0.15, fickle: false },
    Trait { measure: |ink| ink.blue, gap: 0.15, fickle: false },
    Trait { measure: |ink| ink.level, gap: 0.14, fickle: true },
    Trait { measure: |ink| ink.weight, gap: 0.12, fickle: true },
];

#[derive(Clone, Copy)]
struct Figure {
    cell: Cell,
    digit: Digit,
    ink: Ink,
    /// The grey level of its cell.
    ground: f32,
}

/// Recasts as written the printed digits whose style sets them apart from the clues.
pub fn set_apart(inks: &[Option<Ink>; 81], sheet: &Sheet, evidence: &mut Evidence) {
    let figure = |(cell, digit): (Cell, Digit)| {
        Some(Figure { cell, digit, ink: inks[cell.index()]?, ground: sheet.tiles[cell.index()].ground() })
    };
    let all: Vec<_> = evidence.clues(0.5).digits().filter_map(figure).collect();
    let mut clues = all.clone();
    for style in &TRAITS {
        while let Some(kept) = split(&clues, style) {
            clues = kept;
        }
    }
    if let Some(shaded) = on_own_ground(&clues, sheet, evidence) {
        clues = shaded;
    }
    if clues.len() < all.len() && matches!(solutions(&clues), Solutions::One(_)) {
        for entry in all.iter().filter(|figure| clues.iter().all(|clue| clue.cell != figure.cell)) {
            evidence.cells[entry.cell.index()].recast(0.0);
        }
    }
}

/// Parts the digits at the widest gap in one trait, and returns the side that can be the clues.
fn split(figures: &[Figure], &Trait { measure, gap: least, fickle }: &Trait) -> Option<Vec<Figure>> {
    let mut sorted = figures.to_vec();
    sorted.sort_by(|a, b| measure(&a.ink).total_cmp(&measure(&b.ink)));
    let gap = |at: usize| measure(&sorted[at].ink) - measure(&sorted[at - 1].ink);
    let widest = (1..sorted.len()).max_by(|&a, &b| gap(a).total_cmp(&gap(b)))?;
    let stands_apart = |side: &[Figure]| {
        let (low, high) = (side.len() / 10, side.len() - 1 - side.len() / 10);
        // A lone outlier is a weaker sign of a second style than a group is.
        let company = if sorted.len() - side.len() < 3 { 2.0 } else { 0.6 };
        gap(widest) > least.max(company * (measure(&side[high].ink) - measure(&side[low].ink)))
    };
    let (below, above) = sorted.split_at(widest);
    let varied = |side: &[Figure]| side.iter().map(|figure| figure.digit).collect::<DigitSet>().len() >= 3;
    let ground = |side: &[Figure]| median(side.iter().map(|figure| figure.ground)).unwrap_or(0.0);
    if fickle && !(varied(below) && varied(above) && (ground(below) - ground(above)).abs() < 20.0) {
        return None;
    }
    let sides = [below, above].into_iter().filter(|side| side.len() >= FEWEST_CLUES && stands_apart(side));
    // A side with no solution may yet lose its wrong entries to another trait. Of two sides with one
    // solution the clues are the smaller, since few digits fix a solution only by design.
    let ranked = sides.filter_map(|side| match solutions(side) {
        Solutions::One(_) => Some((0, side)),
        Solutions::None(_) => Some((1, side)),
        Solutions::Many(..) => None,
    });
    ranked.min_by_key(|&(rank, side)| (rank, side.len())).map(|(_, side)| side.to_vec())
}

/// The digits on a ground that no empty cell has, if there are enough of them to be the clues.
fn on_own_ground(figures: &[Figure], sheet: &Sheet, evidence: &Evidence) -> Option<Vec<Figure>> {
    let ground = |cell: Cell| sheet.tiles[cell.index()].ground();
    let empty = evidence.select(|belief| belief.of(Class::Empty) > 0.5);
    let plain = median(empty.iter().copied().map(ground))?;
    let even = empty.iter().filter(|&&cell| (ground(cell) - plain).abs() > 4.0).count() <= 1;
    let shaded: Vec<_> = figures.iter().copied().filter(|figure| (figure.ground - plain).abs() > 12.0).collect();
    (even && shaded.len() >= FEWEST_CLUES && matches!(solutions(&shaded), Solutions::One(_))).then_some(shaded)
}

fn solutions(figures: &[Figure]) -> Solutions {
    let mut grid = Grid::EMPTY;
    figures.iter().for_each(|figure| grid[figure.cell] = Some(figure.digit));
    solve(&grid)
}
