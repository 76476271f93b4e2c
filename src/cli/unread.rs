//! What may be said of a typed puzzle whose text leaves something open.

use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::parse::{Bearing, Typed};

/// The verdict, with the unread parts named that bear on it at least so much. With any of those it blames nothing, and
/// keeps a solution only if they cannot change it.
pub fn qualified(mut scan: Scan, typed: &Typed, least: Bearing) -> Scan {
    let (Some(names), Some(reading)) = (typed.unread_names(least), scan.reading()) else { return scan };
    let has = |bearing| typed.unread.iter().any(|part| part.bearing == bearing);
    if scan.solution().is_some_and(|solution| typed.vouches_for(solution)) {
        // A field that only might have been a rule is not called one.
        scan.unknown_rules &= has(Bearing::Adds) || !has(Bearing::Alters);
        scan.wording =
            typed.unread_names(Bearing::Remark).map(|names| format!("{} Not read: {names}.", scan.message()));
        return scan;
    }
    let mut unsure = Scan::new(Verdict::Unsure, Reading { mistakes: Vec::new(), ..reading.clone() });
    unsure.unknown_rules = true;
    unsure.wording = Some(if has(Bearing::Adds) {
        format!("The puzzle has rules that sudokam does not know, and is not solved without them. Not read: {names}.")
    } else if typed.unread_names(Bearing::Remark).is_some() {
        format!("The puzzle may have a rule that was not applied, so no more can be said of it. Not read: {names}.")
    } else {
        format!("The text mentions {names}, so the puzzle may have a rule that its grid does not show: give --rules.")
    });
    unsure
}

/// The verdict, saying so if one of the letters in its solution is our own choice.
pub fn with_stand_in(mut scan: Scan, typed: &Typed) -> Scan {
    if let Some(letter) = typed.stand_in.filter(|_| scan.verdict().full_grid().is_some()) {
        scan.wording = Some(format!("{} No clue shows one of the letters, so {letter} stands for it.", scan.message()));
    }
    scan
}
