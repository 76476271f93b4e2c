//! XV: digits add up to 10 across an X, and to 5 across a V.

use fastrand::Rng;

use crate::sudoku::rules::constraint::{Constraint, Relation};
use crate::sudoku::rules::figure::Glyph;
use crate::sudoku::rules::mark::{MarkKind, Span};
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::{Grid, Level};

pub const RULE: Definition = Definition { name: "xv", marks: &[&LETTER], constraints, fit, ..Definition::BLANK };

const LETTER: MarkKind = MarkKind {
    name: "sum",
    span: Span::Edge,
    values: &[5, 10],
    figure: |mark| mark.on_edge(Glyph::Letter(if mark.value() == Some(10) { 'X' } else { 'V' })),
};

const X: Relation = Relation { holds: |a, b| a + b == 10, words: "rule-x" };
const V: Relation = Relation { holds: |a, b| a + b == 5, words: "rule-v" };
const NO_LETTER: Relation = Relation { holds: |a, b| a + b != 10 && a + b != 5, words: "rule-no-letter" };

fn constraints(plan: &Plan) -> Vec<Constraint> {
    let lettered = plan.marks_of(&LETTER).map(|mark| {
        let relation = if mark.value() == Some(10) { &X } else { &V };
        relation.between(mark.cells()[0], mark.cells()[1])
    });
    lettered.chain(plan.bare_edges().into_iter().map(|(a, b)| NO_LETTER.between(a, b))).collect()
}

fn fit(plan: &mut Plan, solution: &Grid, _: Level, rng: &mut Rng) {
    plan.mark_edges(solution, rng, |cells, a, b| {
        (!(NO_LETTER.holds)(a, b)).then(|| LETTER.on(cells, Some((a + b).into())))
    });
}
