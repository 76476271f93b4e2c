//! Where a reading of the clues departs from what was seen.

use super::decode::Candidate;
use crate::scan::evidence::{Belief, Evidence, View};
use crate::sudoku::{Cell, Grid};

/// On a written-on page, a wrong digit in clear view that is this likely to be print casts doubt on the puzzle.
const MAYBE_PRINT: f32 = 0.1;

/// The most cells that may be repaired.
pub const MOST_REPAIRS: usize = 3;

pub fn differences<'a>(a: &'a Grid, b: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
    a.shape().cells().iter().filter(|&place| a[place] != b[place])
}

/// The digits that the solution contradicts and that may be print. Each is either a wrong answer or
/// a misprint, and a misprint has no solution to show.
pub fn misfits(evidence: &Evidence, candidate: &Candidate) -> Vec<Cell> {
    let written_on = evidence.is_well_written_on();
    let is_fading = evidence.count(|belief| belief.printed() > 0.5 && belief.empty > MAYBE_PRINT) > MOST_REPAIRS;
    let misfit = |&(place, belief): &(Cell, &Belief)| {
        let limit = if written_on && belief.view >= View::Clear { MAYBE_PRINT } else { MAYBE_PRINT / 20.0 };
        let wrong = belief.likeliest_digit().filter(|&digit| candidate.solution[place] != Some(digit));
        // Where blur has several clues half pass for empty cells, one may have done so wholly.
        let fitting = candidate.solution[place].map_or(0.0, |digit| belief.print[digit.index()]);
        let is_lost = is_fading && belief.printed() > MAYBE_PRINT.max(fitting / MAYBE_PRINT);
        candidate.clues[place].is_none() && wrong.map_or(is_lost, |digit| belief.print[digit.index()] > limit)
    };
    evidence.beliefs().filter(misfit).map(|(place, _)| place).collect()
}
