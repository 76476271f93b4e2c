//! Parity: a cell with a circle is odd, and one with a square is even.

use fastrand::Rng;

use crate::language::Phrase;
use crate::sudoku::rules::constraint::{Allowed, Constraint};
use crate::sudoku::rules::figure::{Figure, Glyph};
use crate::sudoku::rules::mark::{MarkKind, Span};
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::{Digit, Grid, Level};

pub const RULE: Definition =
    Definition { name: "parity", marks: &[&ODD, &EVEN], constraints, fit, ..Definition::BLANK };

const ODD: MarkKind = MarkKind {
    name: "odd",
    span: Span::Cell,
    values: &[],
    figure: |mark| Figure::InCell(mark.cells()[0], Glyph::Circle),
};
const EVEN: MarkKind = MarkKind {
    name: "even",
    span: Span::Cell,
    values: &[],
    figure: |mark| Figure::InCell(mark.cells()[0], Glyph::Square),
};

fn constraints(plan: &Plan) -> Vec<Constraint> {
    let limit = |kind, remainder, words| {
        Constraint::Allowed(Allowed {
            cells: plan.marks_of(kind).map(|mark| mark.cells()[0]).collect(),
            digits: Digit::all(plan.size()).filter(|digit| digit.get() % 2 == remainder).collect(),
            words: Phrase::new(words),
        })
    };
    vec![limit(&ODD, 1, "rule-odd"), limit(&EVEN, 0, "rule-even")]
}

/// Marks about a third of the cells.
fn fit(plan: &mut Plan, solution: &Grid, _: Level, rng: &mut Rng) {
    for (cell, digit) in solution.iter().filter(|_| rng.u32(..3) == 0) {
        let kind = if digit.get() % 2 == 1 { &ODD } else { &EVEN };
        plan.marks.push(kind.on([cell], None));
    }
}
