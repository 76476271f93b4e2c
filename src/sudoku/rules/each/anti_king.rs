//! Anti-king: cells that a chess king's move joins hold different digits.

use crate::sudoku::rules::constraint::Constraint;
use crate::sudoku::rules::plan::{Definition, Plan};

pub const RULE: Definition = Definition { name: "anti-king", is_unmarked: true, constraints, ..Definition::BLANK };

/// Half of a king's moves, as rows down and columns across. The others join the same cells the other way round.
const MOVES: [(isize, isize); 4] = [(0, 1), (1, -1), (1, 0), (1, 1)];

fn constraints(plan: &Plan) -> Vec<Constraint> {
    plan.shape.pairs(&MOVES).map(|(a, b)| Constraint::Apart(a, b, "apart-king")).collect()
}
