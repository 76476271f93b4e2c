//! Candidates, singly and in blocks.

use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// Each of some digits in each of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub digits: DigitSet,
    pub cells: CellSet,
}

impl Block {
    /// Every digit of these cells.
    pub fn cells(cells: CellSet) -> Self {
        Self { digits: DigitSet::ALL, cells }
    }

    pub fn digit(digit: Digit, cells: CellSet) -> Self {
        Self { digits: DigitSet::of(digit), cells }
    }

    pub fn contains(self, candidate: Candidate) -> bool {
        self.digits.contains(candidate.digit) && self.cells.contains(candidate.cell)
    }
}

impl From<Candidate> for Block {
    fn from(candidate: Candidate) -> Self {
        Self::digit(candidate.digit, CellSet::of(candidate.cell))
    }
}
