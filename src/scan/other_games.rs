//! Recognising grids that are no 9x9 Sudoku.

use super::evidence::{Evidence, View};
use super::sheet::Sheet;
use crate::ocr::Class;
use crate::sudoku::{Grid, Solutions, solve};

/// Whether a grid that does not solve is a smaller Sudoku or part of a larger one.
pub fn is_another_size(sheet: &Sheet, evidence: &Evidence) -> bool {
    let clues = evidence.clues(0.99);
    let smaller = sheet.grid.seen < 0.68 && clues.digits().all(|(_, digit)| digit.get() <= 6);
    let illegible = evidence.count(|belief| belief.view == View::Hidden || belief.of(Class::Other) > 0.5);
    let larger = sheet.grid.open_sides >= 2 && illegible >= 5;
    smaller || larger
}

/// Whether its digits clash throughout, as those of a table do.
pub fn is_a_table(sheet: &Sheet, evidence: &Evidence) -> bool {
    let mut digits = Grid::EMPTY;
    evidence.beliefs().for_each(|(cell, belief)| digits[cell] = belief.likeliest_digit());
    let full = sheet.inked().len() >= 78;
    clashing_share(&evidence.clues(0.99)) > 0.5 || (full && clashing_share(&digits) > 0.7)
}

/// The share of the digits that clash with another, or 0 if too few do to tell.
fn clashing_share(digits: &Grid) -> f32 {
    match solve(digits) {
        Solutions::None(clashes) if clashes.len() >= 10 => clashes.len() as f32 / digits.digits().count() as f32,
        _ => 0.0,
    }
}

/// Whether dark and light cells mingle all over the grid, as on a chessboard or in a crossword.
pub fn is_chequered(sheet: &Sheet) -> bool {
    let sides = (0..72).flat_map(|i| [[i, i + 9], [i / 8 * 9 + i % 8, i / 8 * 9 + i % 8 + 1]]);
    let grounds = sides.map(|cells| cells.map(|cell| sheet.tiles[cell].ground()));
    grounds.filter(|&[a, b]| a.min(b) < 0.6 * a.max(b)).count() > 48
}
