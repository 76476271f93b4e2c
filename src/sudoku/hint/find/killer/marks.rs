//! Candidates in a form that is cheap to copy, for trying many ways to a digit.

use std::ops::{Index, IndexMut};

use crate::sudoku::cell::SLOTS;
use crate::sudoku::hint::{Candidate, Position};
use crate::sudoku::{Cell, CellSet, DigitSet};

/// Some digits for each cell.
#[derive(Clone)]
pub struct Marks([DigitSet; SLOTS]);

/// Candidates that go, a cell at a time.
pub type Cuts = Vec<(Cell, DigitSet)>;

impl Marks {
    pub const NONE: Self = Self([DigitSet::EMPTY; SLOTS]);

    pub fn of(position: &Position) -> Self {
        let mut marks = Self::NONE;
        position.open().iter().for_each(|cell| marks[cell] = position.candidates(cell));
        marks
    }

    pub fn add(&mut self, cuts: &Cuts) {
        cuts.iter().for_each(|&(cell, digits)| self[cell] |= digits);
    }

    pub fn cut(&mut self, cuts: &Cuts) {
        cuts.iter().for_each(|&(cell, digits)| self[cell] -= digits);
    }

    /// Those of some candidates that are here.
    pub fn among(&self, cuts: impl IntoIterator<Item = (Cell, DigitSet)>) -> Cuts {
        cuts.into_iter().map(|(cell, digits)| (cell, digits & self[cell])).filter(|cut| !cut.1.is_empty()).collect()
    }

    /// The digits of any of these cells.
    pub fn of_any(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self[cell])
    }

    /// Each naked and hidden single, as the candidates of `start` that had to go for it.
    pub fn singles<'a>(&'a self, start: &'a Position) -> impl Iterator<Item = Cuts> + 'a {
        let naked = start.open().iter().filter(|&cell| self[cell].len() == 1);
        let hidden = start.rules().units().iter().flat_map(move |&(_, cells)| {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in cells.iter() {
                twice |= once & self[cell];
                once |= self[cell];
            }
            (once - twice).iter().map(move |digit| {
                let lost = (start.places(digit) & cells).iter().filter(|&cell| !self[cell].contains(digit));
                lost.map(|cell| (cell, DigitSet::of(digit))).collect()
            })
        });
        naked.map(|cell| vec![(cell, start.candidates(cell) - self[cell])]).chain(hidden)
    }
}

pub fn cuts_of(candidates: impl IntoIterator<Item = Candidate>) -> Cuts {
    candidates.into_iter().map(|Candidate { cell, digit }| (cell, DigitSet::of(digit))).collect()
}

pub fn candidates_of(cuts: &[(Cell, DigitSet)]) -> impl Iterator<Item = Candidate> {
    cuts.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| Candidate { cell, digit }))
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.slot()]
    }
}

impl IndexMut<Cell> for Marks {
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.slot()]
    }
}
