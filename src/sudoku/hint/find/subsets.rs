//! Pairs, triples and quads: as many cells of a unit as digits, tied to each other.

use super::{bits, confined, mask};
use crate::sudoku::hint::step::list;
use crate::sudoku::hint::{Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet, Unit};

/// `size` cells with only `size` candidates between them, which no other cell of the unit can have.
pub fn naked(position: &Position, technique: Technique, size: usize) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let members: Vec<Cell> = unit.cells().iter().collect();
        confined(std::array::from_fn(|index| position.candidates(members[index]).0), size).find_map(
            |(cells, digits)| {
                let (cells, digits) = (bits(cells).map(|index| members[index]).collect::<CellSet>(), DigitSet(digits));
                let remove = position.removable(digits, unit.cells() - cells)?;
                let reason = format!("{} use up {} in {unit}.", list(cells.iter(), "and"), list(digits.iter(), "and"));
                Some(Step::removing(technique, Look::Unit(unit), cells, remove, format!("Between them, {reason}")))
            },
        )
    })
}

/// `size` digits with only `size` places in a unit, which can hold no other digit.
pub fn hidden(position: &Position, technique: Technique, size: usize) -> Option<Step> {
    Unit::all().find_map(|unit| {
        let places = |digit: usize| mask(unit.cells().iter().map(|cell| position.candidates(cell).0 >> digit & 1 != 0));
        confined(std::array::from_fn(places), size).find_map(|(digits, _)| {
            let digits = DigitSet(digits);
            let cells = position.places_of_any(digits) & unit.cells();
            let remove = position.removable(DigitSet::ALL - digits, cells)?;
            let (named_digits, named_cells) = (list(digits.iter(), "and"), list(cells.iter(), "and"));
            let reason = format!("In {unit}, {named_digits} fit only in {named_cells}, and so fill them.");
            Some(Step::removing(technique, Look::Unit(unit), cells, remove, reason))
        })
    })
}
