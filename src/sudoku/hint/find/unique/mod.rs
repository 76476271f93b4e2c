//! Steps that count on the puzzle having one solution.
//!
//! Some sets of candidates, if nothing else were left in their cells, could be filled in two ways or in none. So one
//! of the extra candidates of those cells is true. Any constraint but a row, a column or a box may forbid the second
//! way, so beside one it proves nothing.

mod escape;
mod rectangles;

use self::escape::{Escape, Trap};
pub use self::rectangles::{hidden, loops};
use super::Search;
use crate::language::Phrase;
use crate::sudoku::hint::{Position, Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet};

/// The most cells with more than two candidates in a grave that a person would notice.
const MOST_EXTRAS: usize = 4;

fn applies(position: &Position) -> bool {
    position.rules().has_only_lines_and_blocks()
}

/// The bivalue universal grave: but for a few extras, every cell has two candidates, and each of them twice a unit.
pub fn grave(search: &Search) -> Vec<Step> {
    let roof = search.open() - search.cells_with(2);
    if !applies(search) || roof.len() > MOST_EXTRAS {
        return Vec::new();
    }
    let extras_of = |cell: Cell| -> DigitSet {
        let is_extra = |&digit: &_| search.groups_of(cell).all(|(_, unit)| (search.places(digit) & unit).len() > 2);
        search.candidates(cell).iter().filter(is_extra).collect()
    };
    let extras: Vec<_> = roof.iter().map(|cell| (cell, extras_of(cell))).collect();
    let is_paired = |digit| {
        let extra: CellSet = extras.iter().filter(|(_, set)| set.contains(digit)).map(|&(cell, _)| cell).collect();
        search.rules().units().iter().all(|&(_, unit)| matches!(((search.places(digit) - extra) & unit).len(), 0 | 2))
    };
    if !extras.iter().all(|&(cell, set)| (search.candidates(cell) - set).len() == 2) || !search.digits().all(is_paired)
    {
        return Vec::new();
    }
    let trap = Trap { cells: search.open(), extras, lead: Phrase::new("say-grave") };
    trap.steps(search, |escape| match escape {
        Escape::OneCell => (Technique::Bug, Technique::Bug.rating()),
        Escape::Subset(cells) => (Technique::BugWithMore, Rating(57 + cells)),
        _ => (Technique::BugWithMore, Technique::BugWithMore.rating()),
    })
}
