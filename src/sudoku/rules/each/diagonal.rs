//! Diagonal: each of the two long diagonals holds every digit.

use crate::sudoku::CellSet;
use crate::sudoku::rules::constraint::Constraint;
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::rules::unit::Unit;

pub const RULE: Definition =
    Definition { name: "diagonal", is_unmarked: true, constraints, shading, ..Definition::BLANK };

/// The falling and then the rising diagonal of each grid.
fn shading(plan: &Plan) -> Vec<CellSet> {
    let both = |&corner| {
        let falling = plan.select(corner, |row, column| row == column);
        [falling, plan.select(corner, |row, column| row + column + 1 == plan.size())]
    };
    plan.grids.iter().flat_map(both).collect()
}

fn constraints(plan: &Plan) -> Vec<Constraint> {
    let names = [(Unit::Diagonal, "unit-diagonal-from"), (Unit::Antidiagonal, "unit-antidiagonal-from")];
    shading(plan)
        .into_iter()
        .zip(names.into_iter().cycle())
        .map(|(cells, (unit, id))| plan.unit(unit, id, cells))
        .collect()
}
