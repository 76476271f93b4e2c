//! Killer: the digits of a cage all differ and add up to its sum.

use fastrand::Rng;

use crate::sudoku::random::{one_of, shuffled};
use crate::sudoku::rules::cage::Cage;
use crate::sudoku::rules::constraint::Constraint;
use crate::sudoku::rules::error::RulesError;
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::{Cell, CellSet, DigitSet, Grid, Level};

pub const RULE: Definition = Definition { name: "killer", check, constraints, fit, ..Definition::BLANK };

fn check(plan: &Plan) -> Result<(), RulesError> {
    let mut free = plan.shape.cells();
    for cage in &plan.cages {
        for &cell in &cage.places {
            match (plan.shape.contains(cell), free.contains(cell)) {
                (false, _) => return Err(RulesError::CageOutside(cell)),
                (_, false) => return Err(RulesError::CagesOverlap(cell)),
                _ => free -= CellSet::of(cell),
            }
        }
        match cage.places.len() {
            0 => return Err(RulesError::EmptyCage(cage.sum)),
            length if length > plan.size() => return Err(RulesError::CageSize(cage.head(), length)),
            _ => {}
        }
    }
    Ok(())
}

fn constraints(plan: &Plan) -> Vec<Constraint> {
    plan.cages.iter().cloned().map(Constraint::Sum).collect()
}

/// Covers the puzzle with cages. Larger ones have more combinations, and make it harder.
fn fit(plan: &mut Plan, solution: &Grid, level: Level, rng: &mut Rng) {
    let largest = (2 + level as u32).clamp(2, plan.size() as u32 / 2 + 1);
    let digits = |cells: CellSet| cells.iter().filter_map(|cell| solution[cell]).collect::<DigitSet>();
    let fits = |cage: CellSet, cell: Cell| {
        plan.shape.neighbours(cell).any(|next| cage.contains(next))
            && solution[cell].is_some_and(|digit| !digits(cage).contains(digit))
    };
    let (mut cages, mut free) = (Vec::<CellSet>::new(), plan.shape.cells());
    for start in shuffled(free.iter(), rng) {
        if !free.contains(start) {
            continue;
        }
        let mut cage = CellSet::of(start);
        for _ in 1..rng.u32(2..=largest) {
            cage |= one_of(free.iter().filter(|&cell| fits(cage, cell)), rng).into_iter().collect();
        }
        free -= cage;
        // A cage of one cell is only a clue, so it joins its smallest neighbour if it can.
        match cages.iter_mut().filter(|other| cage.len() == 1 && fits(**other, start)).min_by_key(|other| other.len()) {
            Some(neighbour) => *neighbour |= cage,
            None => cages.push(cage),
        }
    }
    plan.cages = cages
        .into_iter()
        .map(|cells| Cage { sum: digits(cells).sum() as u16, places: cells.iter().collect() })
        .collect();
}
