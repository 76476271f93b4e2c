//! Kropki: digits differ by one across a white dot, and one is twice the other across a black dot.
//!
//! A 1 beside a 2 may have either dot.

use fastrand::Rng;

use super::consecutive::{WHITE_DOT, dotted};
use crate::sudoku::rules::constraint::{Constraint, Relation};
use crate::sudoku::rules::figure::Glyph;
use crate::sudoku::rules::mark::{MarkKind, Span};
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::{Grid, Level};

pub const RULE: Definition =
    Definition { name: "kropki", marks: &[&WHITE_DOT, &BLACK_DOT], constraints, fit, ..Definition::BLANK };

const BLACK_DOT: MarkKind =
    MarkKind { name: "double", span: Span::Edge, values: &[], figure: |mark| mark.on_edge(Glyph::BlackDot) };

const DOUBLE: Relation = Relation { holds: is_double, words: "rule-black-dot" };
const NO_DOT: Relation = Relation { holds: |a, b| a.abs_diff(b) != 1 && !is_double(a, b), words: "rule-no-dot" };

fn is_double(a: u8, b: u8) -> bool {
    a.max(b) == 2 * a.min(b)
}

fn constraints(plan: &Plan) -> Vec<Constraint> {
    let black = plan.marks_of(&BLACK_DOT).map(|mark| DOUBLE.between(mark.cells()[0], mark.cells()[1]));
    dotted(plan).chain(black).chain(plan.bare_edges().into_iter().map(|(a, b)| NO_DOT.between(a, b))).collect()
}

fn fit(plan: &mut Plan, solution: &Grid, _: Level, rng: &mut Rng) {
    plan.mark_edges(solution, rng, |cells, a, b| match a.abs_diff(b) {
        1 => Some(WHITE_DOT.on(cells, None)),
        _ => is_double(a, b).then(|| BLACK_DOT.on(cells, None)),
    });
}
