//! Cells whose digit is certain.

use crate::sudoku::hint::{Candidate, Look, Position, Step, Technique};
use crate::sudoku::{Digit, Unit};

/// A digit with one place left in a unit. A unit's last cell is the easiest to see, then boxes, then fuller units.
pub fn hidden(position: &Position) -> Option<Step> {
    let open = position.open();
    let singles = Unit::all().filter_map(|unit| {
        let single = |digit| Some(Candidate { cell: (position.places(digit) & unit.cells()).only()?, digit });
        Some((unit, Digit::all().find_map(single)?, (open & unit.cells()).len()))
    });
    let (unit, single, empty) =
        singles.min_by_key(|&(unit, _, empty)| (empty > 1, !matches!(unit, Unit::Box(_)), empty))?;
    let reason = match empty {
        1 => format!("The last empty cell of {unit} is {}, so it takes the missing digit.", single.cell),
        _ => format!("One of the digits missing from {unit} fits only in {}.", single.cell),
    };
    Some(Step::placing(Technique::HiddenSingle, Look::Unit(unit), single, reason))
}

/// A cell with one candidate left.
pub fn naked(position: &Position) -> Option<Step> {
    let cell = position.cells_with(1).first()?;
    let single = Candidate { cell, digit: position.candidates(cell).only()? };
    let reason = format!("Every digit but one is ruled out in {cell}.");
    Some(Step::placing(Technique::NakedSingle, Look::Unit(Unit::box_of(cell)), single, reason))
}
