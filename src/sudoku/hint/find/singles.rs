//! Cells whose digit is certain.

use super::Search;
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Candidate, Look, Position, Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet, Unit};

/// More singles than this are not worth weighing against each other.
const MOST: usize = 4;

/// A digit with one place left in a unit. A unit's last cell is the easiest to see, then boxes, then fuller units.
pub fn hidden(search: &Search) -> Vec<Step> {
    // Before any elimination, no single needs fewer steps than another.
    easiest_hidden(search, if search.accepted == Rating::default() { 1 } else { MOST })
}

/// Every hidden and naked single.
pub fn all(search: &Search) -> Vec<Step> {
    easiest_hidden(search, usize::MAX).into_iter().chain(each_naked(search)).collect()
}

/// The same single, as it reads in this position; `None` for any other step.
pub fn afresh(position: &Position, step: &Step) -> Option<Step> {
    match (step.technique, step.look, step.place.first()) {
        (Technique::HiddenSingle, Look::Unit(unit, cells), Some(&single)) => {
            Some(in_unit(position, unit, cells, single))
        }
        (Technique::NakedSingle, _, Some(&single)) => Some(in_cell(position, single)),
        _ => None,
    }
}

fn rating(unit: Unit, empty: usize) -> Rating {
    match unit {
        _ if empty == 1 => Rating(10),
        _ if unit.is_block() => Rating(12),
        _ => Technique::HiddenSingle.rating(),
    }
}

fn easiest_hidden(search: &Search, most: usize) -> Vec<Step> {
    let mut singles = Vec::new();
    for &(unit, cells) in search.rules().units() {
        let empty = (search.open() & cells).len();
        let rating = rating(unit, empty);
        let single = |digit| Some(Candidate { cell: (search.places(digit) & cells).only()?, digit });
        singles.extend(search.digits().filter_map(single).map(|single| (rating, empty, unit, cells, single)));
    }
    singles.sort_by_key(|&(rating, empty, ..)| (rating, empty));
    singles.into_iter().take(most).map(|(_, _, unit, cells, single)| in_unit(search, unit, cells, single)).collect()
}

fn in_unit(position: &Position, unit: Unit, cells: CellSet, single: Candidate) -> Step {
    let mut others = (position.open() & cells) - CellSet::of(single.cell);
    let filled = position.rules().places() - position.open();
    let twins: CellSet = filled.iter().filter(|&cell| position.digit(cell) == Some(single.digit)).collect();
    let blocked = |twin: Cell, others: CellSet| (position.peers(twin) & others).len();
    let mut blockers = CellSet::EMPTY;
    while let Some(twin) = twins.iter().max_by_key(|&twin| blocked(twin, others)).filter(|&t| blocked(t, others) > 0) {
        blockers |= CellSet::of(twin);
        others -= position.peers(twin);
    }
    let id = match (blockers.is_empty(), others.is_empty()) {
        (true, true) => "say-last-cell",
        (false, true) => "say-blocked",
        (false, false) => "say-blocked-and-struck",
        (true, false) => "say-struck",
    };
    // The digits block the cells between them, but each cell sees only one or another.
    let list = if others.is_empty() { Argument::all(blockers.iter()) } else { Argument::any(blockers.iter()) };
    let reason = Phrase::new(id)
        .with("unit", unit)
        .with("digit", position.name(single.digit))
        .with("count", blockers.len())
        .with("blockers", list);
    let step = Step::new(position, Technique::HiddenSingle, Look::Unit(unit, cells), reason);
    let rating = rating(unit, (position.open() & cells).len());
    Step { contrast: blockers, rating, ..step }.given(position, [Block::digit(single.digit, cells)]).placing(single)
}

/// A cell with one candidate left.
pub fn naked(search: &Search) -> Vec<Step> {
    each_naked(search).take(MOST).collect()
}

fn each_naked(position: &Position) -> impl Iterator<Item = Step> {
    let single = |cell| Some(in_cell(position, Candidate { cell, digit: position.candidates(cell).only()? }));
    position.open().iter().filter_map(single)
}

fn in_cell(position: &Position, single: Candidate) -> Step {
    let (mut seen, mut blockers) = (DigitSet::EMPTY, CellSet::EMPTY);
    for peer in
        position.groups_of(single.cell).flat_map(|(_, cells)| cells.iter()).chain(position.peers(single.cell).iter())
    {
        if let Some(digit) = position.digit(peer).filter(|&digit| !seen.contains(digit)) {
            seen |= DigitSet::of(digit);
            blockers |= CellSet::of(peer);
        }
    }
    let struck = DigitSet::up_to(position.rules().size()) - seen - DigitSet::of(single.digit);
    let reason = Phrase::new(if struck.is_empty() { "say-sees-all" } else { "say-sees-or-struck" })
        .with("cell", single.cell)
        .with("struck", position.names(struck));
    let step = Step::new(position, Technique::NakedSingle, position.look_around(single.cell), reason);
    Step { contrast: blockers, ..step }.given(position, [Block::cells(CellSet::of(single.cell))]).placing(single)
}
