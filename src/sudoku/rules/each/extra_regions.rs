//! Extra regions: no digit repeats among the cells of a shaded region.

use fastrand::Rng;

use crate::sudoku::random::{one_of, shuffled};
use crate::sudoku::rules::constraint::Constraint;
use crate::sudoku::rules::figure::Figure;
use crate::sudoku::rules::mark::{Mark, MarkKind, Span};
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::rules::unit::Unit;
use crate::sudoku::{Cell, CellSet, Grid, Level};

pub const RULE: Definition =
    Definition { name: "extra-regions", marks: &[&REGION], constraints, fit, ..Definition::BLANK };

const REGION: MarkKind =
    MarkKind { name: "region", span: Span::Area, values: &[], figure: |mark| Figure::Shade(mark.cell_set()) };

fn constraints(plan: &Plan) -> Vec<Constraint> {
    let differ = |cells: CellSet| Constraint::AllDifferent(Unit::Named("unit-extra-region", cells.head()), cells);
    plan.marks_of(&REGION).map(Mark::cell_set).map(differ).collect()
}

/// Grows regions that hold every digit, until they cover about a third of the puzzle. They share no side
/// with each other, so that one tint tells them apart.
fn fit(plan: &mut Plan, solution: &Grid, _: Level, rng: &mut Rng) {
    let (shape, blocks) = (plan.shape, plan.block_cells());
    let around = |cells: CellSet| cells.iter().flat_map(|cell| shape.neighbours(cell)).collect::<CellSet>();
    let mut used = CellSet::EMPTY;
    for start in shuffled(shape.cells().iter(), rng) {
        let (barred, mut region) = (used | around(used), CellSet::of(start));
        if barred.contains(start) || 3 * used.len() >= shape.cells().len() {
            continue;
        }
        let is_new = |region: CellSet, next: Cell| region.iter().all(|cell| solution[cell] != solution[next]);
        while let Some(next) = one_of((around(region) - barred).iter().filter(|&next| is_new(region, next)), rng) {
            region |= CellSet::of(next);
        }
        let is_in_line = |line: fn(Cell) -> usize| region.iter().all(|cell| line(cell) == line(start));
        if region.len() == shape.size()
            && !blocks.contains(&region)
            && !is_in_line(Cell::row)
            && !is_in_line(Cell::column)
        {
            used |= region;
            plan.marks.push(REGION.on(region.iter(), None));
        }
    }
}
