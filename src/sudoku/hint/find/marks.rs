//! What a limit on a cell, or a relation between two cells, says of their candidates. Each rule brings its own words.

use super::search::Search;
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Group, Look, Position, Step, Technique};
use crate::sudoku::rules::Pair;
use crate::sudoku::{Cell, CellSet, DigitSet};

/// Candidates that their cell's mark does not allow, a box at a time.
pub fn limits(search: &Search) -> Vec<Step> {
    let mut steps = Vec::new();
    for limit in search.rules().allowed() {
        search.work.spend(300);
        let digits = DigitSet::up_to(search.rules().size()) - limit.digits;
        let mut offending = search.places_of_any(digits) & limit.cells;
        while let Some(first) = offending.first() {
            let around = search.look_around(first);
            let cells = offending & around.cells(search);
            let look = if cells.len() == 1 { Look::Around(first) } else { around };
            let step = Step::new(search, Technique::MarkedCell, look, limit.statement(search.clues().symbols()));
            steps.push(Step { pattern: cells, ..step }.excluding(search, [Block { digits, cells }]));
            offending -= cells;
        }
    }
    steps
}

/// Candidates that go with no digit that a related cell may hold.
pub fn pairs(search: &Search) -> Vec<Step> {
    let mut steps = Vec::new();
    for pair in search.rules().pairs() {
        for (from, to) in pair.sides().into_iter().filter(|&(_, to)| search.open().contains(to)) {
            search.work.spend(600);
            steps.extend(narrowed(search, pair, from, to));
        }
    }
    steps
}

fn narrowed(position: &Position, pair: &Pair, from: Cell, to: Cell) -> Option<Step> {
    let (rules, held) = (position.rules(), position.digit(from));
    let digits = held.map_or(position.candidates(from), DigitSet::of);
    let barred = DigitSet::up_to(rules.size()) - rules.partners_of_any(pair, from, digits);
    let gone = Some(position.candidates(to) & barred).filter(|gone| !gone.is_empty())?;
    let any = |digits: DigitSet| Argument::any(digits.iter().map(|digit| position.name(digit)));
    let reason = Phrase::new(if held.is_some() { "say-pair-filled" } else { "say-pair-open" })
        .with("cell", from)
        .with("digits", any(digits))
        .with("other", to)
        .with("gone", any(gone));
    let step = Step {
        lead: Some(pair.statement()),
        pattern: CellSet::from_iter([from, to]) & position.open(),
        contrast: CellSet::of(from),
        ..Step::new(position, Technique::RelatedPair, Look::Around(from), reason)
    };
    // The sentence lists every candidate of the one cell, so it counts on all the others being gone.
    let premise = held.is_none().then(|| Block::cells(CellSet::of(from)));
    Some(step.given(position, premise).excluding(position, [Block { digits: gone, cells: CellSet::of(to) }]))
}

/// The rule that a step of an ordinary technique leans on without saying so, if there is one: that two cells differ
/// though they share no unit, or that a digit rules out another one beside it.
pub fn reminder(position: &Position, step: &Step) -> Option<Phrase> {
    let (rules, open) = (position.rules(), position.open());
    if rules.has_only_lines_and_blocks() {
        return None;
    }
    let removed: CellSet = step.remove.iter().map(|gone| gone.cell).collect();
    let (seeing, seen) = match (step.technique, step.look) {
        (Technique::HiddenSingle, Look::Unit(_, unit)) => (step.contrast, (unit & open) - step.pattern),
        (Technique::NakedSingle, _) => (step.contrast, step.pattern),
        (Technique::LockedCandidates, _) if step.reason.id() != "say-locked" => (step.pattern, removed),
        (Technique::MarkedCell, _) | (_, Look::Unit(..) | Look::Zone(_) | Look::Cages(_)) => return None,
        _ => (step.pattern, step.pattern | removed),
    };
    let losses = step.branches.iter().flatten().flat_map(|link| &link.lost);
    let in_links = losses.filter_map(|loss| Some((loss.by?, loss.group)));
    let claims = || step.branches.iter().flatten().filter_map(|link| link.claim.group());
    let at_ends = step.remove.iter().flat_map(|&gone| claims().map(move |claim| (claim, Group::from(gone))));
    let by_a_pair = in_links.chain(at_ends).find_map(|(by, lost)| {
        let (from, to) = (by.cells.first()?, lost.cells.first()?);
        let forbids = |pair: &&Pair| {
            pair.sides().contains(&(from, to)) && !pair.partners(from, by.digit, rules.size()).contains(lost.digit)
        };
        rules.pairs().iter().filter(|_| by.digit != lost.digit).find(forbids)
    });
    by_a_pair.map(Pair::statement).or_else(|| rules.apart_statement(|a, b| seeing.contains(a) && seen.contains(b)))
}
