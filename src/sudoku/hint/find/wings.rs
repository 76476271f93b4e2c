//! Wings: two cells with two candidates each, tied so that a digit they share must be in the pattern.

use super::Search;
use crate::language::Phrase;
use crate::sudoku::hint::{Block, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

/// Each two of `cells`, once.
fn twos(cells: CellSet) -> impl Iterator<Item = (Cell, Cell)> {
    cells.iter().flat_map(move |a| cells.iter().filter(move |&b| a < b).map(move |b| (a, b)))
}

/// A pivot XY (XY-Wing) or XYZ (XYZ-Wing) that sees the cells XZ and YZ.
pub fn pivoted(search: &Search, technique: Technique, pivot_size: usize) -> Vec<Step> {
    let pairs = search.cells_with(2);
    let wing = |pivot, (a, b)| {
        let shared = search.candidates(a) & search.candidates(b);
        let (digit, all) = (shared.only()?, search.candidates(a) | search.candidates(b));
        if search.candidates(pivot) | shared != all {
            return None;
        }
        let pattern = CellSet::from_iter([pivot, a, b]);
        let gone = search.seen_by_all(digit, pattern & search.places(digit))?;
        let reason = Phrase::new(if pivot_size == 2 { "say-xy-wing" } else { "say-xyz-wing" })
            .with("pivot", pivot)
            .with("a", a)
            .with("b", b)
            .with("x", search.names(search.candidates(a) - shared))
            .with("y", search.names(search.candidates(b) - shared))
            .with("digit", search.name(digit));
        let step = Step { contrast: CellSet::of(pivot), ..Step::new(search, technique, Look::Around(pivot), reason) };
        Some(step.given(search, [Block::cells(pattern)]).excluding(search, [gone]))
    };
    let wings = |pivot| twos(pairs & search.peers(pivot)).filter_map(move |ends| wing(pivot, ends));
    search.cells_with(pivot_size).iter().flat_map(wings).collect()
}

/// Two cells XY that between them see both places of X in a unit: they cannot both be X, so one is Y.
pub fn w_wing(search: &Search) -> Vec<Step> {
    let twins = twos(search.cells_with(2)).filter(|&(a, b)| search.candidates(a) == search.candidates(b));
    twins.flat_map(|(a, b)| search.candidates(a).iter().filter_map(move |link| bridged(search, a, b, link))).collect()
}

fn bridged(position: &Position, a: Cell, b: Cell, link: Digit) -> Option<Step> {
    let (digit, wings) = ((position.candidates(a) - DigitSet::of(link)).only()?, CellSet::from_iter([a, b]));
    let gone = position.seen_by_all(digit, wings)?;
    let seen = (position.peers(a) | position.peers(b)) - wings;
    let (unit, cells, bridge) = position.conjugate_pairs(link).find(|&(.., places)| places.is_within(seen))?;
    let reason = Phrase::new("say-w-wing")
        .with("a", a)
        .with("b", b)
        .with("unit", unit)
        .with("link", position.name(link))
        .with("digit", position.name(digit));
    let step = Step { contrast: bridge, ..Step::new(position, Technique::WWing, Look::Pairs, reason) };
    Some(step.given(position, [Block::cells(wings), Block::digit(link, cells)]).excluding(position, [gone]))
}
