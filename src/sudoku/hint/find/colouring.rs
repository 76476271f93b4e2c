//! Simple colouring.
//!
//! Where a digit has two places in a unit, exactly one is true. Linked pairs of that kind form a net of two
//! alternating colours, of which one is wholly true and the other wholly false.

use super::Search;
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

/// A larger net is better walked as a chain, which leaves out the cells that do not matter.
const MOST_CELLS: usize = 6;

pub fn simple(search: &Search) -> Vec<Step> {
    let mut steps = Vec::new();
    for digit in search.digits() {
        let links: Vec<CellSet> = search.conjugate_pairs(digit).map(|(.., pair)| pair).collect();
        let mut left = links.iter().fold(CellSet::EMPTY, |cells, &link| cells | link);
        while let Some(start) = left.first() {
            let colours = colour(start, &links);
            left -= colours[0] | colours[1];
            steps.extend(conclude(search, digit, colours));
        }
    }
    steps
}

/// The two colours of the net that `start` belongs to.
fn colour(start: Cell, links: &[CellSet]) -> [CellSet; 2] {
    let mut colours = [CellSet::of(start), CellSet::EMPTY];
    loop {
        let before = colours;
        for &link in links {
            for side in 0..2 {
                if !(link & colours[side]).is_empty() {
                    colours[1 - side] |= link - colours[side];
                }
            }
        }
        if colours == before {
            return colours;
        }
    }
}

fn conclude(position: &Position, digit: Digit, colours: [CellSet; 2]) -> Option<Step> {
    let seeing_any = |cells: CellSet| cells.iter().fold(CellSet::EMPTY, |seeing, cell| seeing | position.peers(cell));
    let net = Some(colours[0] | colours[1]).filter(|net| net.len() <= MOST_CELLS)?;
    let clash = colours.into_iter().map(|colour| (colour, seeing_any(colour) & colour)).find(|(_, at)| !at.is_empty());
    let (cells, reason) = match clash {
        Some((colour, at)) => (colour, Phrase::new("say-colour-wrap").with("cells", Argument::all(at.iter()))),
        None => ((seeing_any(colours[0]) & seeing_any(colours[1])) - net, Phrase::new("say-colour-trap")),
    };
    let gone = position.removable(DigitSet::of(digit), cells)?;
    let name = position.name(digit);
    let lead = Phrase::new("say-colours")
        .with("digit", name.clone())
        .with("first", Argument::all(colours[0].iter()))
        .with("second", Argument::all(colours[1].iter()));
    let step = Step::new(position, Technique::Colouring, Look::Digit(digit), reason.with("digit", name));
    let links = position.conjugate_pairs(digit).filter(|(.., pair)| pair.is_within(net));
    let step = step.given(position, links.map(|(_, cells, _)| Block::digit(digit, cells)));
    Some(Step { lead: Some(lead), contrast: colours[1], ..step }.excluding(position, [gone]))
}
