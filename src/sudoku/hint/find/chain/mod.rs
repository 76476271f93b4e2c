//! Alternating inference chains.
//!
//! Two nodes are strongly linked if one must be true (the last two candidates of a cell, or places of a digit in a
//! unit), and weakly linked if they cannot both be. A chain of strong, weak, ..., strong links proves that one of its
//! ends is true, which rules out whatever clashes with both. If its ends clash it is a loop, and every weak link has a
//! true end.

mod walk;
mod web;

use self::walk::{Chain, Shape};
pub use self::web::Web;
use super::Search;
use crate::language::Phrase;
use crate::sudoku::Unit;
use crate::sudoku::hint::{Block, Choice, Claim, Link, Look, Loss, Rating, Step, Technique, branch};

/// In strong links. Beyond this a net is shorter.
const LONGEST: usize = 12;

/// Skyscrapers, kites and X-Chains of at most so many strong links.
pub fn of_one_digit(search: &Search, longest: usize) -> Vec<Step> {
    steps(search, Shape { in_cells: false, in_units: true, grouped: false, open: true, longest })
}

pub fn of_one_digit_grouped(search: &Search, longest: usize) -> Vec<Step> {
    steps(search, Shape { in_cells: false, in_units: true, grouped: true, open: true, longest })
}

/// Loops through cells with two candidates.
pub fn loops_of_pairs(search: &Search) -> Vec<Step> {
    steps(search, Shape { in_cells: true, in_units: false, grouped: false, open: false, longest: 7 })
}

pub fn plain(search: &Search) -> Vec<Step> {
    steps(search, Shape { in_cells: true, in_units: true, grouped: false, open: true, longest: LONGEST })
}

pub fn grouped(search: &Search) -> Vec<Step> {
    steps(search, Shape { in_cells: true, in_units: true, grouped: true, open: true, longest: 6 })
}

/// The easiest chains of a shape, each removing something that no easier one does.
fn steps(search: &Search, shape: Shape) -> Vec<Step> {
    let mut chains: Vec<_> =
        walk::chains(search, shape).into_iter().map(|chain| (name(search, &chain), chain)).collect();
    chains.sort_by_key(|((_, rating), chain)| (*rating, chain.links.len(), usize::MAX - chain.gone.len()));
    let hardest = chains.first().map_or(search.accepted, |&((_, least), _)| least.max(search.accepted));
    let (mut is_gone, mut steps) = (vec![false; search.graph().candidates.len()], Vec::new());
    for ((technique, rating), chain) in chains.into_iter().take_while(|&((_, rating), _)| rating <= hardest) {
        if chain.gone.iter().any(|&candidate| !is_gone[candidate]) {
            chain.gone.iter().for_each(|&candidate| is_gone[candidate] = true);
            steps.extend(step(search, &chain, technique).map(|step| Step { rating, ..step }));
        }
    }
    steps
}

fn name(search: &Search, chain: &Chain) -> (Technique, Rating) {
    let choices = || chain.links.iter().map(|link| search.graph().choices[link.choice]);
    let is_grouped = chain.links.iter().any(|link| link.off.cells.len() + link.on.cells.len() > 2);
    let is_of_pairs = choices().all(|choice| matches!(choice, Choice::Cell(_)));
    let (links, nodes) = (chain.links.len(), 2 * chain.links.len());
    let usual = |technique: Technique| (technique, technique.rating());
    let by_length = |technique: Technique, nodes| (technique, technique.rating().lengthened(nodes));
    match (chain.is_of_one_digit(), links) {
        (true, 2) => {
            let count =
                |test: fn(Unit) -> bool| choices().filter(|c| matches!(c, Choice::Unit(_, u, _) if test(*u))).count();
            let has_bent_box = chain.links.iter().zip(choices()).any(|(link, choice)| {
                matches!(choice, Choice::Unit(_, unit, _) if unit.is_block())
                    && (link.off.cells | link.on.cells).len() > 2
            });
            usual(match (count(|unit| matches!(unit, Unit::Row(_))), count(|unit| matches!(unit, Unit::Column(_)))) {
                (1, 0) | (0, 1) if has_bent_box => Technique::EmptyRectangle,
                _ if is_grouped => Technique::GroupedTurbotFish,
                (2, 0) | (0, 2) => Technique::Skyscraper,
                (1, 1) => Technique::Kite,
                _ => Technique::TurbotFish,
            })
        }
        (true, 3 | 4) => {
            let technique = if is_grouped { Technique::GroupedXChain } else { Technique::XChain };
            (technique, Rating(technique.rating().0 + 4 * (links as u8 - 3)))
        }
        // The scale has no groups, and would fork the chain at each.
        _ if is_grouped => by_length(Technique::GroupedChain, nodes + 4),
        (true, _) => (Technique::XChain, Rating(66).lengthened(nodes)),
        _ if chain.is_loop && is_of_pairs => by_length(Technique::Loop, nodes - 2),
        _ if chain.is_loop => (Technique::Loop, Technique::Chain.rating().lengthened(nodes - 2)),
        _ if is_of_pairs => by_length(Technique::XyChain, nodes),
        _ => by_length(Technique::Chain, nodes),
    }
}

fn step(search: &Search, chain: &Chain, technique: Technique) -> Option<Step> {
    let (graph, symbols) = (search.graph(), search.clues().symbols());
    let (first, last, mut by) = (chain.links.first()?.off, chain.links.last()?.on, None);
    let link = |link: &walk::Strong| Link {
        lost: vec![Loss { group: link.off, by: by.replace(link.on) }],
        claim: Claim::Force(link.on, graph.choices[link.choice]),
    };
    let branches = vec![chain.links.iter().map(link).collect()];
    let reason = Phrase::new(if chain.is_loop { "say-loop" } else { "say-either" })
        .with("first", first.fact(symbols))
        .with("last", last.fact(symbols));
    let look = if chain.is_of_one_digit() { Look::Digit(first.digit) } else { Look::Around(first.cells.first()?) };
    let step = Step::new(search, technique, look, reason).given(search, branch::premises(&branches));
    Some(Step { branches, ..step }.excluding(search, chain.gone.iter().map(|&at| Block::from(graph.candidates[at]))))
}
