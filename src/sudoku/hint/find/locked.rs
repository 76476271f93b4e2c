//! Locked candidates: pointing and claiming.

use crate::sudoku::hint::{Look, Position, Step, Technique};
use crate::sudoku::{Digit, DigitSet, Unit};

/// A digit whose places in one unit all lie in a second, which can then have it nowhere else.
pub fn candidates(position: &Position) -> Option<Step> {
    Unit::all().find_map(|unit| Digit::all().find_map(|digit| locked(position, unit, digit)))
}

fn locked(position: &Position, unit: Unit, digit: Digit) -> Option<Step> {
    let places = position.places(digit) & unit.cells();
    let other =
        Unit::of(places.first()?).into_iter().find(|&other| other != unit && (places - other.cells()).is_empty())?;
    let remove = position.removable(DigitSet::of(digit), other.cells() - places)?;
    let reason = format!("The {digit} of {unit} must lie in {other}, so the rest of {other} has no {digit}.");
    Some(Step::removing(Technique::LockedCandidates, Look::Unit(unit), places, remove, reason))
}
