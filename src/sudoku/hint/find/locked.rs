//! Locked candidates: pointing and claiming.

use std::mem::discriminant;

use super::{Finder, Search, subsets};
use crate::language::Phrase;
use crate::sudoku::hint::{Block, Look, Position, Rating, Step, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

/// A digit whose places in one unit all lie in a second or in a cage, which can then have it nowhere else. With
/// diagonals, windows or cages, a cell may also see all those places by different ways.
pub fn candidates(search: &Search) -> Vec<Step> {
    let in_unit = |&(unit, cells)| search.digits().filter_map(move |digit| locked(search, unit, cells, digit));
    search.rules().units().iter().flat_map(in_unit).collect()
}

fn locked(position: &Position, unit: Unit, cells: CellSet, digit: Digit) -> Option<Step> {
    let places = Some(position.places(digit) & cells).filter(|places| !places.is_empty())?;
    let seeing_all = position.seen_by_all(digit, places)?;
    let mut holders = position.rules().groups().iter().filter(|&&(_, other)| places.is_within(other));
    let in_other = holders.find_map(|&(other, rest)| {
        Some((position.removable(DigitSet::of(digit), rest - cells)?, Phrase::new("say-locked").with("other", other)))
    });
    let (gone, reason) = in_other.unwrap_or((seeing_all, Phrase::new("say-locked-seen")));
    let reason = reason.with("unit", unit).with("digit", position.name(digit));
    let step = Step::new(position, Technique::LockedCandidates, Look::Unit(unit, cells), reason);
    let rating = if unit.is_block() { step.rating } else { Rating(28) };
    Some(Step { rating, ..step }.given(position, [Block::digit(digit, cells)]).excluding(position, [gone]))
}

/// Locked candidates, hidden pairs and hidden triples that at once leave a hidden single close by. They can be seen
/// without pencil marks, so the scale rates them lower.
pub fn direct(search: &Search) -> Vec<Step> {
    let finders: [(Finder, u8); 3] = [
        (candidates, 9),
        (|search| subsets::hidden(search, Technique::HiddenPair, 2), 14),
        (|search| subsets::hidden(search, Technique::HiddenTriple, 3), 15),
    ];
    let found = finders.into_iter().map(|(finder, discount)| {
        let steps = finder(search).into_iter().filter(|step| leaves_a_single(search, step));
        steps.map(|step| Step { rating: Rating(step.rating.0 - discount), ..step }).collect::<Vec<_>>()
    });
    { found }.find(|steps| !steps.is_empty()).unwrap_or_default()
}

fn leaves_a_single(position: &Position, step: &Step) -> bool {
    let Look::Unit(own, _) = step.look else { return false };
    let is_close = |unit: &Unit| match step.technique {
        Technique::LockedCandidates => discriminant(unit) == discriminant(&own),
        _ => *unit == own,
    };
    position.rules().units().iter().filter(|(unit, _)| is_close(unit)).any(|&(_, cells)| {
        let left = |digit, gone: CellSet| ((position.places(digit) & cells) - gone).len();
        step.excludes.iter().any(|gone| gone.digits.iter().any(|digit| left(digit, gone.cells) == 1))
    })
}
