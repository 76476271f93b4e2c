//! Pairs, triples and quads: as many cells of a unit as digits, tied to each other.

use super::Search;
use super::masks::{confined, mask};
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Look, Step, Technique};
use crate::sudoku::{CellSet, Digit, DigitSet, Unit};

/// `size` cells with only `size` candidates between them, which no other cell of the unit or cage can have.
pub fn naked(search: &Search, technique: Technique, size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for &(unit, all) in search.rules().groups() {
        for (cells, digits) in search.cells_confined(all, size, size) {
            let Some(gone) = search.removable(digits, all - cells) else { continue };
            let reason = reason(search, "say-naked", unit, cells, digits);
            let step = Step::new(search, technique, Look::Unit(unit, all), reason);
            steps.push(step.given(search, [Block::cells(cells)]).excluding(search, [gone]));
        }
    }
    steps
}

/// `size` digits with only `size` places in a unit, which can hold no other digit.
pub fn hidden(search: &Search, technique: Technique, size: u32) -> Vec<Step> {
    let mut steps = Vec::new();
    for &(unit, all) in search.rules().units() {
        let open = all & search.open();
        if open.len() <= size as usize {
            continue;
        }
        let places = |digit: Digit| mask(open.iter().map(|cell| search.candidates(cell).contains(digit)));
        for digits in confined(search.digits().map(places), size, size).map(|(digits, _)| DigitSet(digits)) {
            let cells = search.places_of_any(digits) & all;
            let Some(gone) = search.removable(DigitSet::ALL - digits, cells) else { continue };
            let reason = reason(search, "say-hidden", unit, cells, digits);
            let step = Step::new(search, technique, Look::Unit(unit, all), reason);
            steps.push(step.given(search, [Block { digits, cells: all }]).excluding(search, [gone]));
        }
    }
    steps
}

fn reason(search: &Search, id: &'static str, unit: Unit, cells: CellSet, digits: DigitSet) -> Phrase {
    Phrase::new(id).with("unit", unit).with("cells", Argument::all(cells.iter())).with("digits", search.names(digits))
}
