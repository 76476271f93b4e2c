//! Where a person stands in a puzzle.

use super::{Block, Candidate};
use crate::sudoku::cell::{LARGEST, SLOTS};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rules, Solutions, Symbols};

/// Why a puzzle can be neither hinted nor played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolvable {
    /// Its clues contradict each other.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has too few clues.
    #[error("the puzzle has several solutions")]
    ManySolutions,
    /// The search reached its limit.
    #[error("the solver gave up on the puzzle")]
    GaveUp,
}

/// A puzzle with the person's digits, and the candidates that are left after the steps applied so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    puzzle: Puzzle,
    written: Grid,
    /// It tells mistakes, and spares the search from trying to refute a right digit. No proof rests on it.
    solution: Grid,
    open: CellSet,
    /// By `Digit::index`: the cells where steps have ruled the digit out. That stays true whatever is erased later.
    ruled_out: [CellSet; LARGEST],
    /// By `Digit::index`: the empty cells where the digit is a candidate.
    places: [CellSet; LARGEST],
    /// By `Cell::slot`: the same, the other way round.
    candidates: [DigitSet; SLOTS],
}

impl Position {
    /// The position with this puzzle and these digits of the person's own, which may be wrong.
    pub fn new(puzzle: &Puzzle, written: &Grid) -> Result<Self, Unsolvable> {
        match puzzle.solve() {
            Solutions::One(solution) => Ok(Self::solved_by(puzzle, written, solution)),
            Solutions::None(_) => Err(Unsolvable::NoSolution),
            Solutions::Many(..) => Err(Unsolvable::ManySolutions),
            Solutions::GaveUp => Err(Unsolvable::GaveUp),
        }
    }

    /// The same, for a caller who knows the puzzle's only solution.
    pub(crate) fn solved_by(puzzle: &Puzzle, written: &Grid, solution: Grid) -> Self {
        let mut position = Self {
            puzzle: puzzle.clone(),
            written: puzzle.clues().cleared(),
            solution,
            open: CellSet::EMPTY,
            ruled_out: [CellSet::EMPTY; LARGEST],
            places: [CellSet::EMPTY; LARGEST],
            candidates: [DigitSet::EMPTY; SLOTS],
        };
        let size = puzzle.rules().size();
        for cell in puzzle.rules().places().iter().filter(|&cell| puzzle.clues()[cell].is_none()) {
            position.written[cell] = written[cell].filter(|digit| digit.index() < size);
        }
        position.find_candidates();
        position
    }

    /// The same puzzle with nothing written or ruled out.
    pub fn restarted(&self) -> Self {
        Self::solved_by(&self.puzzle, &self.clues().cleared(), self.solution)
    }

    /// The same position in other symbols. It stays as it is if they are an alphabet of another size.
    pub fn written_in(&self, symbols: Symbols) -> Self {
        let Ok(puzzle) = Puzzle::new(self.rules().clone(), self.clues().written_in(symbols)) else {
            return self.clone();
        };
        Self { puzzle, written: self.written.written_in(symbols), solution: self.solution.written_in(symbols), ..*self }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    pub fn clues(&self) -> &Grid {
        self.puzzle.clues()
    }

    /// The person's digits, and those that steps have placed.
    pub fn written(&self) -> &Grid {
        &self.written
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The clues and the written digits together.
    pub fn grid(&self) -> Grid {
        self.clues().over(&self.written)
    }

    /// The digits that may still go in a cell; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.slot()]
    }

    /// The empty cells where a digit may still go.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The cells whose written digit is wrong.
    pub fn mistakes(&self) -> CellSet {
        self.written.iter().filter(|&(cell, digit)| self.solution[cell] != Some(digit)).map(|(cell, _)| cell).collect()
    }

    /// Writes or erases a digit. A clue stays as it is.
    pub fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.clues()[cell].is_none() {
            self.written[cell] = digit;
            self.find_candidates();
        }
    }

    /// The digits that steps or the person's own pencil marks have ruled out in a cell.
    pub fn ruled_out(&self, cell: Cell) -> DigitSet {
        self.digits().filter(|digit| self.ruled_out[digit.index()].contains(cell)).collect()
    }

    /// Rules candidates out on the person's word. If a right one is among them, the next step is that mistake.
    pub fn strike(&mut self, struck: impl IntoIterator<Item = Candidate>) {
        for Candidate { cell, digit } in struck {
            self.ruled_out[digit.index()] |= CellSet::of(cell);
            self.places[digit.index()] -= CellSet::of(cell);
            self.candidates[cell.slot()] -= DigitSet::of(digit);
        }
    }

    /// Forgets what has been ruled out in these cells.
    pub(super) fn restore(&mut self, cells: CellSet) {
        self.ruled_out.iter_mut().for_each(|ruled_out| *ruled_out -= cells);
        self.find_candidates();
    }

    /// The candidates within a block.
    pub fn within(&self, block: Block) -> impl Iterator<Item = Candidate> {
        let of_digit =
            move |digit| (self.places(digit) & block.cells).iter().map(move |cell| Candidate { cell, digit });
        block.digits.iter().flat_map(of_digit)
    }

    /// The empty cells.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The cells that have exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// The digit that a cell holds, printed or written.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.clues()[cell].or(self.written[cell])
    }

    /// The digits of this size of grid.
    pub(super) fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        Digit::all(self.rules().size())
    }

    fn find_candidates(&mut self) {
        let grid = self.grid();
        let empty = self.rules().places() - grid.filled();
        self.open = empty;
        self.digits().for_each(|digit| self.places[digit.index()] = empty - self.ruled_out[digit.index()]);
        for (cell, digit) in grid.iter() {
            self.places[digit.index()] -= self.puzzle.rules().peers(cell);
        }
        self.candidates = [DigitSet::EMPTY; SLOTS];
        for digit in self.digits() {
            for cell in self.places(digit).iter() {
                self.candidates[cell.slot()] |= DigitSet::of(digit);
            }
        }
    }
}
