//! `--count`: how many solutions a puzzle has.

use crate::scan::{Scan, Verdict};
use crate::sudoku::{Cell, Digit};

/// The number of solutions, counted up to `most`, and a sentence that says it. `struck` candidates are ruled out.
///
/// There is no number where the puzzle is in doubt, or where the solver gives up.
pub fn solutions(scan: &Scan, struck: &[(Cell, Digit)], most: u64) -> (Option<u64>, String) {
    let count = match (scan.verdict(), scan.puzzle()) {
        (Verdict::Solved(_), _) => 1,
        (Verdict::NoSolution(_), _) => 0,
        (Verdict::ManySolutions(_), Some(puzzle)) => match puzzle.rules().count_without(puzzle.clues(), struck, most) {
            Some(count) => count,
            None => return (None, "The solver gave up counting them.".to_owned()),
        },
        _ => return (None, String::new()),
    };
    let sentence = match count {
        0 | 1 => String::new(),
        _ if count == most => format!("It has at least {count} solutions."),
        _ => format!("It has {count} solutions."),
    };
    (Some(count), sentence)
}
