//! Windoku: each window holds every digit. Windows are as large as boxes, with one line of cells between and round them.

use crate::sudoku::CellSet;
use crate::sudoku::rules::constraint::Constraint;
use crate::sudoku::rules::error::RulesError;
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::rules::unit::Unit;

pub const RULE: Definition =
    Definition { name: "windoku", is_unmarked: true, check, constraints, shading, ..Definition::BLANK };

fn check(plan: &Plan) -> Result<(), RulesError> {
    if plan.size().isqrt().pow(2) == plan.size() { Ok(()) } else { Err(RulesError::Windows(plan.size())) }
}

/// The windows of each grid, in reading order.
fn shading(plan: &Plan) -> Vec<CellSet> {
    let (pitch, across) = (plan.size().isqrt() + 1, plan.size().isqrt() - 1);
    let within = |line: usize, window| !line.is_multiple_of(pitch) && line / pitch == window;
    let window =
        |corner, at| plan.select(corner, |row, column| within(row, at / across) && within(column, at % across));
    plan.grids.iter().flat_map(|&corner| (0..across * across).map(move |at| window(corner, at))).collect()
}

fn constraints(plan: &Plan) -> Vec<Constraint> {
    shading(plan)
        .into_iter()
        .enumerate()
        .map(|(at, cells)| plan.unit(Unit::Window(at), "unit-window-at", cells))
        .collect()
}
