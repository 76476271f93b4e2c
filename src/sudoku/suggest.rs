//! Rules that a page may give only in its caption.

use super::{Kind, Puzzle, Rule, RuleSet, Solutions};

/// The solver steps allowed for each list of rules that is tried.
const STEPS_A_LIST: u64 = 1_000_000;
/// The solver steps allowed for all the lists together.
const STEPS_IN_ALL: u64 = 8_000_000;

impl Puzzle {
    /// Where the clues have several solutions: each list of further rules that need no marks, and under which they have
    /// exactly one. The shortest lists come first, and each is in alphabetical order. The effort is bounded, so a list
    /// that needs a long search is left out.
    pub fn suggested_rules(&self) -> Vec<Vec<&'static str>> {
        let (kind, mut steps_left) = (self.rules().kind(), STEPS_IN_ALL);
        let mut solve_with = |list: RuleSet| {
            let Ok(rules) = self.rules().of_kind(Kind { added: kind.added | list, ..kind }) else {
                return Solutions::None(Vec::new());
            };
            let mut steps = STEPS_A_LIST.min(steps_left);
            steps_left -= steps;
            let solutions = rules.solve_within(self.clues(), &mut steps);
            steps_left += steps;
            solutions
        };
        if !matches!(solve_with(RuleSet::EMPTY), Solutions::Many(..)) {
            return Vec::new();
        }
        let mut lists = vec![RuleSet::EMPTY];
        for rule in Rule::all().filter(|&rule| rule.is_unmarked() && !kind.has(rule)) {
            lists.extend(lists.clone().into_iter().map(|list| list.with(rule, true)));
        }
        let names = |list: RuleSet| list.iter().map(Rule::name).collect::<Vec<_>>();
        lists.sort_by_key(|&list| (list.len(), names(list)));

        let (mut suggested, mut impossible) = (Vec::new(), Vec::<RuleSet>::new());
        for list in lists.into_iter().skip(1) {
            // More rules never bring a solution back.
            if impossible.iter().all(|&fewer| !(fewer - list).is_empty()) {
                match solve_with(list) {
                    Solutions::One(_) => suggested.push(names(list)),
                    Solutions::None(_) => impossible.push(list),
                    Solutions::Many(..) | Solutions::GaveUp => {}
                }
            }
        }
        suggested
    }
}
