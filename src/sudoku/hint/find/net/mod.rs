//! Forcing nets: suppose a candidate, and follow what it forces until a cell or a unit has nothing left.
//!
//! Unlike a chain's, each link may draw on several earlier ones.

mod proof;
mod spread;
mod trial;

use self::spread::{Scope, Spread};
pub use self::trial::trial;
use super::Search;
use crate::language::Phrase;
use crate::sudoku::CellSet;
use crate::sudoku::hint::{Branch, Candidate, Look, Rating, Step, Technique, branch};

/// A net that keeps to one digit.
pub fn nishio(search: &Search) -> Vec<Step> {
    nets(search, Scope::OneDigit, Technique::Nishio)
}

pub fn plain(search: &Search) -> Vec<Step> {
    nets(search, Scope::Singles, Technique::ForcingNet)
}

/// A net that may use locked candidates on its way.
pub fn grouped(search: &Search) -> Vec<Step> {
    nets(search, Scope::Groups, Technique::GroupedNet)
}

/// The scale counts the candidates that turn true or false, which comes to about three for each link.
fn rating(technique: Technique, links: usize) -> Rating {
    technique.rating().lengthened(links * 3)
}

fn nets(search: &Search, scope: Scope, technique: Technique) -> Vec<Step> {
    let (graph, mut found) = (search.graph(), Vec::new());
    let (mut spread, mut longest) = (Spread::new(search, scope), Spread::MOST_LINKS);
    for &target in graph.wrong.iter().take_while(|_| !search.work.is_spent()) {
        spread.start(target);
        if let Some(links) = spread.run(longest) {
            let hardest = rating(technique, links).max(search.accepted);
            longest = (links..=longest).take_while(|&more| rating(technique, more) <= hardest).last().unwrap_or(links);
            found.push((links, target));
        }
    }
    let step = |(links, target)| {
        spread.start(target);
        spread.run(longest);
        Step {
            rating: rating(technique, links),
            ..refuted(search, technique, graph.candidates[target], vec![spread.proof()])
        }
    };
    found.into_iter().filter(|&(links, _)| links <= longest).map(step).collect()
}

/// The step that removes a candidate whose branches all come to a dead end.
fn refuted(search: &Search, technique: Technique, target: Candidate, branches: Vec<Branch>) -> Step {
    let reason = Phrase::new("say-refuted").with("cell", target.cell).with("digit", search.name(target.digit));
    let step = Step::new(search, technique, Look::Around(target.cell), reason.with("count", branches.len()));
    let mut step = step.given(search, branch::premises(&branches)).excluding(search, [target.into()]);
    step.pattern |= CellSet::of(target.cell);
    Step { branches, ..step }
}
