//! The solver for the plain 9x9: constraint propagation on bit boards, with search.

mod board;
mod boxes;
mod branch;
mod fewest;
mod squares;
mod triads;

use self::board::Board;
use self::branch::{Brancher, FailureLed, FewestCandidates};
use crate::sudoku::{Cell, Digit, Grid};

/// Guesses allowed to the quick search. It is enough for nearly every proper puzzle, however hard.
const QUICK_GUESSES: u64 = 3000;
/// Guesses allowed to the first failure-led search; each restart gets half as many again.
const FIRST_RESTART_GUESSES: u64 = 60;
/// Guesses allowed where candidates are ruled out. Such a puzzle can be thousands of times harder than any of clues.
const MOST_GUESSES: u64 = 5_000_000;

/// Up to two solutions that use none of the `struck` candidates; `None` if the guesses run out first.
pub fn find_two_without(clues: &Grid, struck: &[(Cell, Digit)]) -> Option<Vec<Grid>> {
    let mut board = Board::new(clues);
    struck.iter().for_each(|&(cell, digit)| board.strike(cell, digit));
    let mut search = Search { clues, found: Vec::new(), guesses_left: MOST_GUESSES };
    (search.explore(&mut board, &mut FewestCandidates) != Outcome::OutOfGuesses).then_some(search.found)
}

/// Up to two solutions.
///
/// A sparse grid can hide a contradiction in a few cells, which a fixed order of guesses finds again under each of
/// millions of irrelevant choices. So a search that runs long is restarted, guessing first where it failed before.
pub fn find_two(clues: &Grid) -> Vec<Grid> {
    let board = Board::new(clues);
    let mut search = Search { clues, found: Vec::new(), guesses_left: QUICK_GUESSES };
    if search.explore(&mut { board }, &mut FewestCandidates) == Outcome::OutOfGuesses {
        let (mut brancher, mut guesses) = (FailureLed::new(), FIRST_RESTART_GUESSES);
        search.guesses_left = guesses;
        while search.explore(&mut { board }, &mut brancher) == Outcome::OutOfGuesses {
            guesses += guesses / 2;
            search.guesses_left = guesses;
        }
    }
    search.found
}

#[derive(PartialEq)]
enum Outcome {
    Exhausted,
    FoundTwo,
    OutOfGuesses,
}

struct Search<'a> {
    clues: &'a Grid,
    found: Vec<Grid>,
    guesses_left: u64,
}

impl Search<'_> {
    fn explore(&mut self, board: &mut Board, brancher: &mut impl Brancher) -> Outcome {
        if !board.propagate() || brancher.refutes(board) {
            return Outcome::Exhausted;
        }
        let Some(choice) = brancher.choose(board) else { return self.record(board.grid(self.clues)) };
        let guesses_before = self.guesses_left;
        for (cell, digit) in choice.options() {
            if self.guesses_left == 0 {
                return Outcome::OutOfGuesses;
            }
            self.guesses_left -= 1;
            match self.explore(&mut board.with(cell, digit), brancher) {
                Outcome::Exhausted => {}
                stop => return stop,
            }
        }
        brancher.exhausted(&choice, guesses_before - self.guesses_left);
        Outcome::Exhausted
    }

    fn record(&mut self, solution: Grid) -> Outcome {
        // A restart may come upon the same solution again.
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        if self.found.len() < 2 { Outcome::Exhausted } else { Outcome::FoundTwo }
    }
}
