//! Checking the person's answers against the solution.

use crate::scan::Reading;
use crate::scan::evidence::{Evidence, View};
use crate::sudoku::Grid;

/// A wrong handwritten digit is a mistake only if it is read with this probability, and the right
/// digit has no more than this one.
const ACCUSE: f32 = 0.85;
const EXCUSE: f32 = 0.0012;
/// Where over a quarter of the writing seems wrong, the reading may be at fault, and a mistake needs this probability.
const ACCUSE_AMONG_MANY: f32 = 0.995;
/// A digit is called right only if it has this share of the probability of any digit.
const CREDIT: f32 = 0.65;
/// A digit that looks right is still in doubt if it is this likely to be a symbol that the puzzle does not use.
const STRANGE: f32 = 0.35;

/// Notes the written digits that are surely wrong, and the cells in which that cannot be told.
pub fn check(evidence: &Evidence, solution: &Grid, page: &mut Reading) {
    // Show-through is faint and nearly all wrong, so a faint digit is accused only among right ones.
    let right = page.written.iter().filter(|&(place, digit)| solution[place] == Some(digit)).count();
    let mostly_right = 2 * right > page.written.iter().count();
    let wrong = page.written.iter().count() - right;
    let least = if wrong > 3 && 3 * wrong > right { ACCUSE_AMONG_MANY } else { ACCUSE };
    for (place, right) in solution.iter().filter(|&(place, _)| page.printed[place].is_none()) {
        let belief = evidence.at(place);
        match page.written[place] {
            Some(digit)
                if digit == right
                    && belief.other < STRANGE
                    && belief.digit(digit) > CREDIT * (belief.printed() + belief.written()) => {}
            Some(digit)
                if (mostly_right || belief.view >= View::Clear)
                    && !(belief.unmeant || evidence.ruling.unknown)
                    && belief.digit(digit) >= least
                    && belief.digit(right) <= EXCUSE =>
            {
                page.mistakes.push(place)
            }
            None if belief.other < 0.5 && !belief.unmeant => {}
            _ => page.doubtful.push(place),
        }
    }
}
