//! Making a plain 9x9.

use fastrand::Rng;

use crate::sudoku::hint::{Level, Position};
use crate::sudoku::random::shuffled;
use crate::sudoku::{Cell, Digit, Grid, Rules, Solutions, solve};

/// A puzzle with one solution and half-turn symmetry, whose hardest technique is of this level and is no forcing chain.
/// The same seed gives the same puzzle on every machine.
///
/// ```
/// use sudokam::{Level, Solutions, generate, solve};
///
/// assert!(matches!(solve(&generate(Level::Medium, 42)), Solutions::One(_)));
/// ```
pub fn generate(level: Level, seed: u64) -> Grid {
    let mut rng = Rng::with_seed(seed);
    // An attempt takes a fraction of a millisecond, and every level comes up within some tens of them.
    loop {
        let puzzle = thin_out(full_grid(&mut rng), fewest_clues(level), &mut rng);
        if is_of_level(puzzle, level) {
            return puzzle;
        }
    }
}

/// Singles are found sooner on a fuller grid, which is most of what makes a puzzle feel easy.
fn fewest_clues(level: Level) -> usize {
    if level == Level::Easy { 36 } else { 17 }
}

fn full_grid(rng: &mut Rng) -> Grid {
    loop {
        // The boxes on the diagonal share no line, so they can be filled freely.
        let mut grid = Grid::EMPTY;
        for unit in [0, 4, 8].map(|index| Rules::classic().regions()[index].1) {
            for (cell, digit) in unit.iter().zip(shuffled(Digit::all(9), rng)) {
                grid[cell] = Some(digit);
            }
        }
        if let Solutions::One(full) | Solutions::Many(full, _) = solve(&grid) {
            return full;
        }
    }
}

/// Takes opposite pairs of clues away, in random order, as long as one solution remains.
fn thin_out(mut puzzle: Grid, fewest_clues: usize, rng: &mut Rng) -> Grid {
    let cells: Vec<Cell> = Cell::all(9).collect();
    for index in shuffled(0..=40, rng) {
        let mut thinner = puzzle;
        (thinner[cells[index]], thinner[cells[80 - index]]) = (None, None);
        if thinner.iter().count() >= fewest_clues && matches!(solve(&thinner), Solutions::One(_)) {
            puzzle = thinner;
        }
    }
    puzzle
}

fn is_of_level(clues: Grid, level: Level) -> bool {
    let position = Position::new(&clues.into(), &Grid::EMPTY);
    position.is_ok_and(|start| {
        let mut position = start.clone();
        position.follow(level) == level && position.open().is_empty() && start.hinted_level() == Some(level)
    })
}
