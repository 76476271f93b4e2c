//! Combining video frames of one puzzle, so that a moving thumb or glare hides nothing for long.

use super::evidence::{Belief, Evidence, View};
use crate::ocr::Class;

/// The clues that two frames must share to count as one puzzle. Unrelated puzzles share one or two.
const SHARED_CLUES: usize = 8;
const CONFIDENT: f32 = 0.98;

/// The evidence of both frames, or `None` unless they plainly show the same puzzle.
pub fn fuse(earlier: &Evidence, latest: &Evidence) -> Option<Evidence> {
    let pairs = || earlier.cells.iter().zip(&latest.cells);
    let clue = |belief: &Belief| belief.clue(CONFIDENT).filter(|_| belief.view > View::Hidden);
    let shared = pairs().filter(|(a, b)| clue(a).is_some() && clue(a) == clue(b)).count();
    let denies = |a: &Belief, b: &Belief| {
        let plain = a.view >= View::Clear && b.view >= View::Clear;
        plain && clue(a).is_some_and(|digit| b.digit(digit) < 1.0 - CONFIDENT)
    };
    if shared < SHARED_CLUES || !latest.oriented || pairs().any(|(a, b)| denies(a, b) || denies(b, a)) {
        return None;
    }
    Some(Evidence {
        cells: std::array::from_fn(|cell| better(earlier.cells[cell], latest.cells[cell])),
        oriented: earlier.oriented,
        well_ruled: earlier.well_ruled || latest.well_ruled,
    })
}

/// The better view of a cell, or the mean of two equal ones. Frames share their flaws, so agreeing
/// adds no confidence.
fn better(mut earlier: Belief, latest: Belief) -> Belief {
    // Glare can erase a digit but not invent one.
    let rank = |belief: &Belief| {
        (belief.view, belief.view == View::Suspect && belief.of(Class::Empty) + belief.of(Class::Other) < 0.5)
    };
    if rank(&latest) > rank(&earlier) {
        return latest;
    }
    if rank(&latest) == rank(&earlier) {
        earlier.blend(&latest.class, 0.4);
    }
    earlier
}
