//! Counting and finding solutions.

use super::{Cell, Digit, Grid};

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// None. Holds the clues that repeat a digit in a row, column or box, if any do.
    None(Vec<Cell>),
    /// Exactly this one.
    One(Grid),
    /// At least these two.
    Many(Grid, Grid),
}

/// Solves a puzzle, looking far enough to tell none, one and several solutions apart.
pub fn solve(puzzle: &Grid) -> Solutions {
    let clashes: Vec<Cell> = puzzle.digits().filter(|&(c, d)| !allows(puzzle, c, d)).map(|(c, _)| c).collect();
    let mut found = Vec::new();
    if clashes.is_empty() {
        search(&mut { *puzzle }, &mut found);
    }
    match found[..] {
        [] => Solutions::None(clashes),
        [only] => Solutions::One(only),
        [first, second, ..] => Solutions::Many(first, second),
    }
}

fn allows(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let block = |c: Cell| (c.row() / 3, c.column() / 3);
    !grid.digits().any(|(c, d)| {
        d == digit && c != cell && (c.row() == cell.row() || c.column() == cell.column() || block(c) == block(cell))
    })
}

fn search(grid: &mut Grid, found: &mut Vec<Grid>) {
    let open = Cell::all().filter(|&c| grid[c].is_none());
    let Some(cell) = open.min_by_key(|&c| Digit::all().filter(|&d| allows(grid, c, d)).count()) else {
        return found.push(*grid);
    };
    for digit in Digit::all() {
        if found.len() < 2 && allows(grid, cell, digit) {
            grid[cell] = Some(digit);
            search(grid, found);
            grid[cell] = None;
        }
    }
}
