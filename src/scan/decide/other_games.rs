//! Recognising grids that are no Sudoku.

use crate::scan::evidence::{Evidence, View};
use crate::sudoku::Grid;
use crate::vision::LocatedGrid;

/// Whether a 9x9 that does not solve is a smaller Sudoku or part of a larger one.
pub fn is_another_size(grid: &LocatedGrid, evidence: &Evidence) -> bool {
    let clues = evidence.clues(0.99);
    let smaller = grid.seen < 0.68 && clues.iter().all(|(_, digit)| digit.get() <= 6);
    let illegible = evidence.count(|belief| belief.view == View::Hidden || belief.other > 0.5);
    let larger = grid.open_sides >= 2 && illegible >= 5;
    evidence.size() == 9 && (smaller || larger)
}

/// Whether its digits clash throughout, as those of a table do.
pub fn is_a_table(evidence: &Evidence, inked: usize) -> bool {
    let mut digits = evidence.blank();
    evidence.beliefs().for_each(|(place, belief)| digits[place] = belief.likeliest_digit());
    let full = 27 * inked >= 26 * evidence.shape.cells().len();
    clashing_share(evidence, &evidence.clues(0.99)) > 0.5 || (full && clashing_share(evidence, &digits) > 0.7)
}

/// The share of the digits that clash with another, or 0 if too few do to tell.
fn clashing_share(evidence: &Evidence, digits: &Grid) -> f32 {
    let Ok(rules) = &evidence.ruling.rules else { return 0.0 };
    let clashes: Vec<_> = rules.clashes(digits).iter().map(|clash| clash.places()).collect();
    match digits.shape().cells().iter().filter(|&place| clashes.iter().any(|places| places.contains(place))).count() {
        count if count > digits.size() => count as f32 / digits.iter().count() as f32,
        _ => 0.0,
    }
}
