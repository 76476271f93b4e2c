//! Anti-knight: cells that a chess knight's move joins hold different digits.

use crate::sudoku::rules::constraint::Constraint;
use crate::sudoku::rules::plan::{Definition, Plan};

pub const RULE: Definition = Definition { name: "anti-knight", is_unmarked: true, constraints, ..Definition::BLANK };

/// Half of a knight's moves, as rows down and columns across. The others join the same cells the other way round.
const MOVES: [(isize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

fn constraints(plan: &Plan) -> Vec<Constraint> {
    plan.shape.pairs(&MOVES).map(|(a, b)| Constraint::Apart(a, b, "apart-knight")).collect()
}
