//! Checking the person's answers. They neither constrain the solution nor are corrected by it.

use super::decode::Candidate;
use crate::scan::Reading;
use crate::scan::evidence::{Evidence, Role};
use crate::sudoku::{Cell, Grid};

/// A wrong answer is a mistake only if it is read with this probability, and the right digit has no more than
/// `EXCUSE`: most answers are right, so a small chance of that is the likelier story.
const ACCUSE: f32 = 0.85;
const EXCUSE: f32 = 0.0012;
/// Nor may it be this likely to have been struck out or erased.
const TAKEN_BACK: f32 = 0.04;
/// A cell that is read as empty is doubtful if an answer, or what is left of one, is this likely.
const MAYBE_ANSWER: f32 = 0.05;

/// The reading with these clues, and the reader's own choice of answers everywhere else.
pub fn transcribe(evidence: &Evidence, printed: Grid) -> Reading {
    let mut written = Grid::EMPTY;
    for (cell, belief) in evidence.beliefs().filter(|&(cell, _)| printed[cell].is_none()) {
        written[cell] = belief.digit().filter(|_| belief.of(Role::Answer) > belief.of(Role::Nothing));
    }
    Reading { printed, written, by_hand: evidence.by_hand, ..Reading::default() }
}

/// The reading of a solved puzzle, with the answers checked against the solution.
pub fn check(evidence: &Evidence, chosen: &Candidate, first: &Grid) -> Reading {
    let mut reading = transcribe(evidence, chosen.clues);
    reading.repaired = Cell::all().filter(|&cell| chosen.clues[cell] != first[cell]).collect();
    for (cell, right) in chosen.solution.digits().filter(|&(cell, _)| chosen.clues[cell].is_none()) {
        let belief = &evidence[cell];
        match reading.written[cell] {
            Some(digit) if digit == right => {}
            Some(digit)
                if belief.of(Role::Struck) + belief.of(Role::Nothing)
                    < crate::scan::dev::t("TAKEN_BACK", TAKEN_BACK)
                    && belief.holds(Role::Answer, digit) >= crate::scan::dev::t("ACCUSE", ACCUSE)
                    && belief.digits[right.index()] <= crate::scan::dev::t("EXCUSE", EXCUSE) =>
            {
                reading.mistakes.push(cell);
            }
            None if 1.0 - belief.of(Role::Nothing) < crate::scan::dev::t("MAYBE_ANSWER", MAYBE_ANSWER) => {}
            _ => reading.doubtful.push(cell),
        }
    }
    reading
}
