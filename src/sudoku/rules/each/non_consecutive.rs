//! Non-consecutive: cells that share a side do not differ by one.

use crate::sudoku::rules::constraint::{Constraint, Relation};
use crate::sudoku::rules::plan::{Definition, Plan};

pub const RULE: Definition =
    Definition { name: "non-consecutive", is_unmarked: true, constraints, ..Definition::BLANK };

const NOT_BY_ONE: Relation = Relation { holds: |a, b| a.abs_diff(b) != 1, words: "rule-non-consecutive" };

fn constraints(plan: &Plan) -> Vec<Constraint> {
    plan.shape.edges().map(|(a, b)| NOT_BY_ONE.between(a, b)).collect()
}
