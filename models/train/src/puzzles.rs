//! A fixed stock of sound puzzles, so that the pages drawn from them do not change with the generator.

use std::sync::LazyLock;

use sudokam::{Grid, Puzzle, Solutions};

use crate::render::Dice;
use crate::variants::Sort;

/// One puzzle a line, as `sudokam generate` printed them.
static STOCK: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("puzzles.txt").lines().map(|line| line.parse().expect("a puzzle")).collect());

/// Any puzzle of the stock that has this size and exactly these rules.
pub fn pick((size, rules): Sort, dice: &mut Dice) -> Puzzle {
    let fits = |puzzle: &&Puzzle| puzzle.rules().size() == size && puzzle.rules().names() == rules;
    Puzzle::clone(dice.pick::<&Puzzle>(&STOCK.iter().filter(fits).collect::<Vec<_>>()))
}

/// The solution of a sound puzzle.
pub fn solution(puzzle: &Puzzle) -> Grid {
    let Solutions::One(solution) = puzzle.solve() else { panic!("{} is not sound", puzzle.clues()) };
    solution
}
