//! Almost locked sets: cells of one unit with one candidate more than there are cells, so they lack only one.
//!
//! If two sets cannot both hold X, one lacks it and holds all its other digits. So a digit Z of both is in one of them.

use super::Search;
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Look, Position, Rating, Step, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet};

#[derive(Clone, Copy)]
struct Set {
    cells: CellSet,
    digits: DigitSet,
}

fn sets(search: &Search, size: u32) -> Vec<Set> {
    let mut sets = Vec::new();
    for (index, &(_, unit)) in search.rules().units().iter().enumerate() {
        // All but one of a unit's empty cells are always such a set, and say nothing that the last does not.
        if (unit & search.open()).len() > size as usize + 1 {
            let earlier = &search.rules().units()[..index];
            let is_new = |cells: CellSet| size > 4 || !earlier.iter().any(|&(_, other)| cells.is_within(other));
            let found = search.cells_confined(unit, size, size + 1).into_iter();
            sets.extend(found.filter(|&(cells, _)| is_new(cells)).map(|(cells, digits)| Set { cells, digits }));
        }
    }
    search.work.spend(600 * sets.len());
    sets
}

/// A cell with two candidates, and a set of `size` cells that has both.
pub fn wing(search: &Search, size: u32) -> Vec<Step> {
    let (technique, rating) = match size {
        3 => (Technique::WxyzWing, Technique::WxyzWing.rating()),
        4 => (Technique::AlmostLockedSets, Rating(63)),
        _ => (Technique::AlmostLockedSets, Rating(66)),
    };
    let pairs = search.cells_with(2);
    let cells: Vec<_> = pairs.iter().map(|at| Set { cells: CellSet::of(at), digits: search.candidates(at) }).collect();
    linked(search, &cells, &sets(search, size), technique, rating)
}

/// Two sets of two or three cells.
pub fn pairs(search: &Search) -> Vec<Step> {
    let twos = sets(search, 2);
    linked(search, &twos, &[&twos[..], &sets(search, 3)].concat(), Technique::AlmostLockedSets, Rating(75))
}

fn linked(search: &Search, these: &[Set], those: &[Set], technique: Technique, rating: Rating) -> Vec<Step> {
    let mut steps = Vec::new();
    for &a in these.iter().take_while(|_| !search.work.is_spent()) {
        search.work.spend(60 * those.len());
        // By `Digit::index`: the digit's places that do not see all of its places in `a`.
        let mut clear = [CellSet::EMPTY; 16];
        for digit in a.digits.iter() {
            let places = search.places(digit);
            clear[digit.index()] = places - search.rules().seeing_all(places & a.cells);
        }
        for &b in those.iter().filter(|b| (a.digits & b.digits).has_several() && (a.cells & b.cells).is_empty()) {
            let is_restricted = |digit: &Digit| (clear[digit.index()] & b.cells).is_empty();
            let links: DigitSet = (a.digits & b.digits).iter().filter(is_restricted).collect();
            steps.extend(conclude(search, [a, b], links, technique).map(|step| Step { rating, ..step }));
        }
    }
    steps
}

/// `links` are the digits that cannot be in both sets.
fn conclude(position: &Position, [a, b]: [Set; 2], links: DigitSet, technique: Technique) -> Option<Step> {
    let (link, both) = (links.first()?, a.cells | b.cells);
    let within = |cells: CellSet, digit| position.seen_by_all(digit, cells & position.places(digit));
    let (gone, reason): (Vec<Block>, _) = if links.has_several() {
        // Each set lacks one of the two links, and so holds every other digit of its own.
        let own = |set: Set| (set.digits - links).iter().filter_map(move |digit| within(set.cells, digit));
        let gone = links.iter().filter_map(|digit| within(both, digit)).chain(own(a)).chain(own(b));
        (gone.collect(), "say-sets-twice")
    } else {
        (((a.digits & b.digits) - links).iter().find_map(|digit| within(both, digit)).into_iter().collect(), "say-sets")
    };
    let reason = Phrase::new(reason)
        .with("digit", position.names(gone.first()?.digits))
        .with("link", position.name(link))
        .with("links", position.names(links));
    let lead = Phrase::new("say-two-sets")
        .with("first", Argument::all(a.cells.iter()))
        .with("second", Argument::all(b.cells.iter()));
    let step = Step::new(position, technique, Look::Around(a.cells.first()?), reason);
    let step = Step { lead: Some(lead), contrast: b.cells, ..step };
    Some(step.given(position, [Block::cells(both)]).excluding(position, gone))
}
