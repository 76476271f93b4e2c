//! Consecutive: the digits on either side of a white dot or a bar differ by one.

use fastrand::Rng;

use crate::sudoku::rules::constraint::{Constraint, Relation};
use crate::sudoku::rules::figure::Glyph;
use crate::sudoku::rules::mark::{MarkKind, Span};
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::{Grid, Level};

pub const RULE: Definition =
    Definition { name: "consecutive", marks: &[&WHITE_DOT], constraints, fit, ..Definition::BLANK };

pub const WHITE_DOT: MarkKind =
    MarkKind { name: "consecutive", span: Span::Edge, values: &[], figure: |mark| mark.on_edge(Glyph::WhiteDot) };

const BY_ONE: Relation = Relation { holds: |a, b| a.abs_diff(b) == 1, words: "rule-white-dot" };
const NO_DOT: Relation = Relation { holds: |a, b| a.abs_diff(b) != 1, words: "rule-no-white-dot" };

/// What the white dots demand.
pub fn dotted(plan: &Plan) -> impl Iterator<Item = Constraint> {
    plan.marks_of(&WHITE_DOT).map(|mark| BY_ONE.between(mark.cells()[0], mark.cells()[1]))
}

fn constraints(plan: &Plan) -> Vec<Constraint> {
    dotted(plan).chain(plan.bare_edges().into_iter().map(|(a, b)| NO_DOT.between(a, b))).collect()
}

fn fit(plan: &mut Plan, solution: &Grid, _: Level, rng: &mut Rng) {
    plan.mark_edges(solution, rng, |cells, a, b| (BY_ONE.holds)(a, b).then(|| WHITE_DOT.on(cells, None)));
}
