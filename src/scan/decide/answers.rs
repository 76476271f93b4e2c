//! Checking the person's answers against the solution.

use crate::scan::Reading;
use crate::scan::evidence::{Evidence, View};
use crate::sudoku::Grid;

/// A wrong handwritten digit is a mistake only if it is read with this probability, and the right
/// digit has no more than this one.
const ACCUSE: f32 = 0.85;
const EXCUSE: f32 = 0.0012;
/// A digit that looks right is still in doubt if it is this likely to be a symbol that the puzzle does not use.
const STRANGE: f32 = 0.35;

/// Notes the written digits that are surely wrong, and the cells in which that cannot be told.
pub fn check(evidence: &Evidence, solution: &Grid, page: &mut Reading) {
    // Show-through is faint and nearly all wrong, so a faint digit is accused only among right ones.
    let right = page.written.iter().filter(|&(place, digit)| solution[place] == Some(digit)).count();
    // Under rules that we do not know, it may be one of their marks.
    let mostly_right = 2 * right > page.written.iter().count();
    for (place, right) in solution.iter().filter(|&(place, _)| page.printed[place].is_none()) {
        let belief = evidence.at(place);
        match page.written[place] {
            Some(digit) if digit == right && belief.other < STRANGE => {}
            Some(digit)
                if (mostly_right || belief.view >= View::Clear)
                    && !(belief.unmeant || evidence.ruling.unknown)
                    && belief.digit(digit) >= ACCUSE
                    && belief.digit(right) <= EXCUSE =>
            {
                page.mistakes.push(place)
            }
            None if belief.other < 0.5 && !belief.unmeant => {}
            _ => page.doubtful.push(place),
        }
    }
}
