//! Positions for the lessons. The hint engine finds each step afresh, so an example is as sound as a hint.

use crate::sudoku::hint::{Position, Step, Technique};
use crate::sudoku::{Cell, Digit, Grid, Kind, Level, Puzzle, generate_kind};

/// For each lesson of a classic technique: the name of its message, and a generated 9x9 that needs it.
const PUZZLES: &str = include_str!("puzzles.tsv");
/// How many puzzles are tried for a lesson.
const TRIES: usize = 24;

/// A step, and the position that it is taken in.
#[derive(Clone, Debug)]
pub struct Example {
    pub position: Position,
    pub step: Step,
}

/// A lesson's two positions.
#[derive(Clone, Debug)]
pub struct Examples {
    pub shown: Example,
    /// For the person to try.
    pub exercise: Example,
}

impl Examples {
    /// Solves puzzles until two have needed this technique, or another of its lesson. `None` for a trial, whose
    /// hundreds of links teach nothing.
    pub fn find(technique: Technique) -> Option<Self> {
        let mut found = (0..TRIES).filter_map(|index| Example::in_puzzle(&puzzle(technique, index)?, technique));
        Some(Self { shown: found.next()?, exercise: found.next()? })
    }
}

impl Example {
    fn in_puzzle(puzzle: &Puzzle, technique: Technique) -> Option<Self> {
        let mut position = Position::new(puzzle, puzzle.clues()).ok()?;
        for step in position.clone().steps() {
            // The last cell of a house is a hidden single too, but shows nothing of how one is found.
            let is_telling = step.technique != Technique::HiddenSingle || step.contrast.len() > 1;
            let is_alike = step.technique.lesson() == technique.lesson() && step.technique.level() == technique.level();
            if is_alike && is_telling {
                return Some(Self { position, step });
            }
            position.apply(&step);
        }
        None
    }
}

/// One of the puzzles that may need a technique.
fn puzzle(technique: Technique, index: usize) -> Option<Puzzle> {
    let generated = |size, rule| Some(generate_kind(Kind::plain(size).with(rule)?, Level::Easy, index as u64).ok()?.0);
    match technique {
        Technique::MarkedCell => generated(6, "thermo"),
        Technique::RelatedPair => generated(6, "kropki"),
        Technique::RuleOf45 => Some(generate_kind(Kind::CLASSIC.with("killer")?, Level::Medium, index as u64).ok()?.0),
        _ if technique.needs_cages() && technique.level() == Level::Easy => generated(6, "killer"),
        _ if technique.needs_cages() => {
            Some(generate_kind(Kind::plain(6).with("killer")?, technique.level(), index as u64).ok()?.0)
        }
        _ => {
            let mut rows = PUZZLES.lines().filter_map(|row| row.split_once('\t'));
            let (_, clues) = rows.find(|&(lesson, _)| lesson == technique.lesson().id())?;
            Some(disguised(&clues.parse().ok()?, index).into())
        }
    }
}

/// The same 9x9 with its digits renamed and its bands moved, and on its side if `index` is odd. Index 0 leaves it alone.
fn disguised(clues: &Grid, index: usize) -> Grid {
    let mut disguised = clues.cleared();
    for (cell, digit) in clues.iter() {
        let (row, column) = ((cell.row() + 3 * index) % 9, (cell.column() + 3 * (index / 3)) % 9);
        let moved = if index % 2 == 1 { Cell::new(column, row) } else { Cell::new(row, column) };
        disguised[moved.expect("a 9x9 holds it")] = Digit::from_index((digit.index() + 4 * index) % 9);
    }
    disguised
}
