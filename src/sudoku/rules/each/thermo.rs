//! Thermo: digits rise along a thermometer, from its bulb. A fork is two thermometers that start alike.

use fastrand::Rng;

use crate::language::Phrase;
use crate::sudoku::random::{one_of, shuffled};
use crate::sudoku::rules::constraint::{Allowed, Constraint, Relation};
use crate::sudoku::rules::figure::{Figure, Glyph};
use crate::sudoku::rules::mark::{Mark, MarkKind, Span};
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::{Cell, CellSet, Digit, Grid, Level};

pub const RULE: Definition =
    Definition { name: "thermo", marks: &[&THERMOMETER], constraints, fit, ..Definition::BLANK };

const THERMOMETER: MarkKind = MarkKind {
    name: "thermo",
    span: Span::Path,
    values: &[],
    figure: |mark| Figure::Path(mark.cells().to_vec(), Glyph::Circle),
};

const RISING: Relation = Relation { holds: |a, b| a < b, words: "rule-thermo" };

/// The fewest cells of a thermometer that the generator draws.
const SHORTEST: usize = 3;
/// The largest rise from one cell to the next that the generator draws. Small rises leave room for long thermometers.
const STEEPEST: u8 = 3;

fn constraints(plan: &Plan) -> Vec<Constraint> {
    let mut constraints = Vec::new();
    for cells in plan.marks_of(&THERMOMETER).map(Mark::cells) {
        // The rises imply these ranges, but a person sees them at a glance.
        for (before, &cell) in cells.iter().enumerate() {
            let words = match before {
                0 => "rule-thermo-bulb",
                _ if before + 1 == cells.len() => "rule-thermo-tip",
                _ => "rule-thermo-middle",
            };
            constraints.push(Constraint::Allowed(Allowed {
                cells: CellSet::of(cell),
                digits: Digit::all(plan.size()).skip(before).take(plan.size() + 1 - cells.len()).collect(),
                words: Phrase::new(words).with("length", cells.len()).with("position", before + 1),
            }));
        }
        constraints.extend(cells.windows(2).map(|pair| RISING.between(pair[0], pair[1])));
    }
    constraints
}

/// Draws thermometers that share no cell, from side to side, until they cover about a third of the puzzle.
fn fit(plan: &mut Plan, solution: &Grid, _: Level, rng: &mut Rng) {
    let number = |cell: Cell| solution[cell].map_or(0, Digit::get);
    let mut used = CellSet::EMPTY;
    for bulb in shuffled(plan.shape.cells().iter(), rng) {
        if used.contains(bulb) || 3 * used.len() >= plan.shape.cells().len() {
            continue;
        }
        let (mut cells, mut tip) = (vec![bulb], bulb);
        let rises = |from, to| !used.contains(to) && (number(from) + 1..=number(from) + STEEPEST).contains(&number(to));
        while let Some(next) = one_of(plan.shape.neighbours(tip).filter(|&next| rises(tip, next)), rng) {
            cells.push(next);
            tip = next;
        }
        if cells.len() >= SHORTEST {
            used |= cells.iter().copied().collect();
            plan.marks.push(THERMOMETER.on(cells, None));
        }
    }
}
