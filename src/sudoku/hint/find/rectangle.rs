//! Unique rectangles, of types 1, 2 and 4.
//!
//! Four empty cells in two rows, two columns and two boxes cannot end up holding just two digits: swapping those
//! would give a second solution.

use super::seeing_all;
use crate::sudoku::hint::step::list;
use crate::sudoku::hint::{Candidate, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet, Unit};

pub fn unique(position: &Position) -> Option<Step> {
    let pairs = position.cells_with(2);
    pairs.iter().find_map(|corner| {
        let digits = position.candidates(corner);
        let with_both = digits.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        let rectangles = with_both.iter().filter_map(|opposite| rectangle(corner, opposite));
        rectangles.filter(|&corners| (corners - with_both).is_empty()).find_map(|corners| {
            let (remove, escape) = escape(position, digits, corners - pairs)?;
            let reason = format!("Four corners of just {} could swap, so {escape}.", list(digits.iter(), "and"));
            Some(Step::removing(Technique::UniqueRectangle, Look::Pairs(pairs), corners, remove, reason))
        })
    })
}

/// The corners of the rectangle with this diagonal, if they lie in exactly two boxes.
fn rectangle(a: Cell, b: Cell) -> Option<CellSet> {
    let rows = Unit::Row(a.row()).cells() | Unit::Row(b.row()).cells();
    let corners = rows & (Unit::Column(a.column()).cells() | Unit::Column(b.column()).cells());
    let (same_band, same_stack) = (a.row() / 3 == b.row() / 3, a.column() / 3 == b.column() / 3);
    (corners.len() == 4 && same_band != same_stack).then_some(corners)
}

/// What follows from one of the `roof` corners, those with further candidates, holding neither of `digits`.
fn escape(position: &Position, digits: DigitSet, roof: CellSet) -> Option<(Vec<Candidate>, String)> {
    if let Some(cell) = roof.only() {
        return Some((position.removable(digits, roof)?, format!("{cell} is neither")));
    }
    if roof.len() != 2 {
        return None;
    }
    let extras = roof.iter().fold(DigitSet::EMPTY, |extras, cell| extras | position.candidates(cell)) - digits;
    let same_extra = extras.only().and_then(|extra| {
        Some((position.removable(extras, seeing_all(roof))?, format!("{} is {extra}", list(roof.iter(), "or"))))
    });
    same_extra.or_else(|| {
        // One roof cell must take a digit that has no other place in their unit, so the other digit would close the trap.
        let locked = digits.iter().find(|&digit| position.conjugate_pairs(digit).any(|(_, places)| places == roof))?;
        let other = digits - DigitSet::of(locked);
        let escape = format!("as {} must be {locked}, neither is {}", list(roof.iter(), "or"), other.only()?);
        Some((position.removable(other, roof)?, escape))
    })
}
