//! Greater-than: a sign between two cells points at the smaller digit.
//!
//! One of any two digits in a line is the greater, so a missing sign says nothing, even where all marks are given.

use fastrand::Rng;

use crate::sudoku::rules::constraint::{Constraint, Relation};
use crate::sudoku::rules::figure::Glyph;
use crate::sudoku::rules::mark::{MarkKind, Span};
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::{Grid, Level};

pub const RULE: Definition = Definition { name: "greater", marks: &[&SIGN], constraints, fit, ..Definition::BLANK };

const SIGN: MarkKind = MarkKind {
    name: "greater",
    span: Span::DirectedEdge,
    values: &[],
    figure: |mark| mark.on_edge(Glyph::PointingAt(mark.cells()[1])),
};

const GREATER: Relation = Relation { holds: |a, b| a > b, words: "rule-greater" };

fn constraints(plan: &Plan) -> Vec<Constraint> {
    plan.marks_of(&SIGN).map(|mark| GREATER.between(mark.cells()[0], mark.cells()[1])).collect()
}

/// Puts signs on the edges inside each box, as printed puzzles do.
fn fit(plan: &mut Plan, solution: &Grid, _: Level, rng: &mut Rng) {
    let blocks = plan.block_cells();
    plan.mark_edges(solution, rng, |[first, second], a, b| {
        let is_inside = blocks.iter().any(|block| block.contains(first) && block.contains(second));
        is_inside.then(|| SIGN.on(if a > b { [first, second] } else { [second, first] }, None))
    });
}
