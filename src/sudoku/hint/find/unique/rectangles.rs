//! Unique rectangles and loops: cells that share two digits and lie two to a unit, so that the digits could swap.

use super::{Escape, Search, Trap, applies};
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Position, Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet};

const LONGEST_LOOP: usize = 10;

/// Types 1 to 5, of rectangles and of longer loops.
pub fn loops(search: &Search) -> Vec<Step> {
    let mut steps = Vec::new();
    for (digits, cells) in rings(search, LONGEST_LOOP, 2) {
        let trap = trap(search, digits, cells);
        let in_one_unit = search.rules().units().iter().any(|&(_, unit)| trap.roof().is_within(unit));
        let base = [45, 46, 47, 50][cells.len() / 2 - 2];
        steps.extend(trap.steps(search, |escape| {
            let technique = match escape {
                _ if cells.len() > 4 => Technique::UniqueLoop,
                Escape::OneCell => Technique::UniqueRectangle,
                Escape::OneDigit if in_one_unit => Technique::UniqueRectangle2,
                Escape::OneDigit => Technique::UniqueRectangle5,
                Escape::Subset(_) => Technique::UniqueRectangle3,
                Escape::Conjugate => Technique::UniqueRectangle4,
            };
            (technique, Rating(base + if let Escape::Subset(others) = escape { others } else { 0 }))
        }));
    }
    steps
}

/// Type 6 and the hidden rectangle, where one digit has no other places in two of the rectangle's lines.
pub fn hidden(search: &Search) -> Vec<Step> {
    let (rules, mut steps) = (search.rules(), Vec::new());
    for (digits, corners) in rings(search, 4, 3) {
        let trap = trap(search, digits, corners);
        let (row, column) = (|at: Cell| rules.rows()[at.row()], |at: Cell| rules.columns()[at.column()]);
        let floor = corners - trap.roof();
        for (near, digit) in floor.iter().flat_map(|near| digits.iter().map(move |digit| (near, digit))) {
            let Some(far) = (corners - row(near).1 - column(near).1).only() else { continue };
            let (technique, id, gone, choices) = if floor.contains(far) {
                let choices = vec![[row(near), row(far)], [column(near), column(far)]];
                (Technique::UniqueRectangle6, "say-rectangle-6", Block::digit(digit, trap.roof()), choices)
            } else {
                let gone = Block { digits: digits - DigitSet::of(digit), cells: CellSet::of(far) };
                (Technique::HiddenRectangle, "say-rectangle-hidden", gone, vec![[row(far), column(far)]])
            };
            let is_closed = |line: CellSet| (search.places(digit) & line).is_within(corners);
            let Some([a, b]) = choices.into_iter().find(|[a, b]| is_closed(a.1) && is_closed(b.1)) else { continue };
            let reason = Phrase::new(id)
                .with("first", a.0)
                .with("second", b.0)
                .with("digit", search.name(digit))
                .with("other", search.names(gone.digits))
                .with("cells", Argument::any(gone.cells.iter()));
            let lines = [a, b].map(|(_, cells)| Block::digit(digit, cells));
            steps.push(trap.step(search, technique, reason, lines, vec![gone]));
        }
    }
    steps
}

fn trap(position: &Position, digits: DigitSet, cells: CellSet) -> Trap {
    let extras = cells.iter().map(|cell| (cell, position.candidates(cell) - digits));
    let lead = Phrase::new("say-swap")
        .with("count", cells.len())
        .with("cells", Argument::all(cells.iter()))
        .with("digits", position.names(digits));
    Trap { cells, extras: extras.filter(|(_, extras)| !extras.is_empty()).collect(), lead }
}

/// Every set of at most `longest` cells that could swap two digits. At most `most_roof` of them have other
/// candidates, unless that is the same one in all.
fn rings(search: &Search, longest: usize, most_roof: usize) -> Vec<(DigitSet, CellSet)> {
    let (pairs, mut found) = (search.cells_with(2), Vec::new());
    for start in pairs.iter().filter(|_| applies(search)) {
        let digits = search.candidates(start);
        let with_both = digits.iter().fold(search.open(), |cells, digit| cells & search.places(digit));
        // A ring is found from its first cell that has no other candidate.
        let usable = with_both - pairs.iter().take_while(|&cell| cell < start).collect();
        // The cells that would take one digit, and those that would take the other.
        let mut growing = vec![[CellSet::of(start), CellSet::EMPTY]];
        while let Some(sides) = growing.pop().filter(|_| !search.work.is_spent()) {
            search.work.spend(1_000);
            let cells = sides[0] | sides[1];
            let Some(&(_, unit)) = search.rules().units().iter().find(|&&(_, unit)| (unit & cells).len() == 1) else {
                found.push((digits, cells));
                continue;
            };
            let side = usize::from(!(unit & sides[0]).is_empty());
            for next in ((unit & usable) - cells).iter().filter(|_| cells.len() < longest) {
                let roof = (cells | CellSet::of(next)) - pairs;
                let is_plain = roof.len() <= most_roof || (search.candidates_of_any(roof) - digits).len() == 1;
                if is_plain && (search.peers(next) & sides[side]).is_empty() {
                    let mut grown = sides;
                    grown[side] |= CellSet::of(next);
                    growing.push(grown);
                }
            }
        }
    }
    found
}
