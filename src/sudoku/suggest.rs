//! Rules that a page may give only in its caption.

use super::{Puzzle, Solutions};

/// The solver steps allowed for each list of rules that is tried.
const STEPS_A_LIST: u64 = 300_000;

impl Puzzle {
    /// Where the clues have several solutions: each list of further rules that need no marks, and under which they have
    /// exactly one. The shortest lists come first, and each is in alphabetical order. The effort is bounded, so a list
    /// that needs a long search is left out.
    pub fn suggested_rules(&self) -> Vec<Vec<&'static str>> {
        let (rules, kind) = (self.rules(), self.rules().kind());
        if !matches!(rules.solve_within(self.clues(), &mut { STEPS_A_LIST }), Solutions::Many(..)) {
            return Vec::new();
        }
        let lists = [vec!["diagonal"], vec!["windoku"], vec!["diagonal", "windoku"]];
        let settles = |list: &Vec<&str>| {
            let more = rules.with_diagonals(kind.diagonal || list.contains(&"diagonal"));
            let more = more.with_windows(kind.windoku || list.contains(&"windoku"));
            list.iter().all(|rule| !kind.rules().contains(rule))
                && more.is_ok_and(|more| {
                    matches!(more.solve_within(self.clues(), &mut { STEPS_A_LIST }), Solutions::One(_))
                })
        };
        lists.into_iter().filter(settles).collect()
    }
}
