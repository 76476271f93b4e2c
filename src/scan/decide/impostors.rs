//! Recognising a grid that holds no Sudoku, by what its cells hold.

use crate::scan::evidence::{Evidence, Role};
use crate::scan::report::Cause;
use crate::sudoku::{Grid, Solutions, solve};

/// So few marks say nothing of a grid, and so many of a kind are no accident.
const SEVERAL: usize = 8;

/// Why a grid that was not solved is no Sudoku at all; `None` if it may be one.
pub fn impostor(evidence: &Evidence) -> Option<Cause> {
    let (mut clues, mut digits) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, belief) in evidence.beliefs() {
        (clues[cell], digits[cell]) = (belief.clue(0.9), belief.digit());
    }
    let count = digits.digits().count();
    if evidence.count(|belief| belief.is(Role::Foreign)) >= SEVERAL.max(count / 3) {
        Some(Cause::Symbols)
    } else if count < SEVERAL {
        Some(Cause::FewClues(count))
    } else {
        // A misread hand clashes here and there, and a table of numbers nearly everywhere.
        (clashing_share(&clues) > 0.5 || clashing_share(&digits) > 0.8).then_some(Cause::Clashing)
    }
}

/// The share of the digits that clash with another, or 0 if too few do to tell.
fn clashing_share(digits: &Grid) -> f32 {
    match solve(digits) {
        Solutions::None(clashes) if clashes.len() > SEVERAL => clashes.len() as f32 / digits.digits().count() as f32,
        _ => 0.0,
    }
}
