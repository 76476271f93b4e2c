//! The cells of a plain 9x9 as this solver numbers them, so that a set of them fits one word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use crate::sudoku::sets::bit_set;

/// One of the 81 cells, numbered row by row from 0.
#[derive(Clone, Copy, Debug)]
pub struct Square(u8);

impl Square {
    pub fn new(index: usize) -> Option<Self> {
        (index < 81).then_some(Self(index as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

bit_set! {
    /// A set of squares. Bit N stands for square N.
    SquareSet(u128) of 81 Square, Square::new
}

// In octal, three figures make one row of the grid.
const TOP_ROW: u128 = 0o777;
const LEFT_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
const FIRST_BOX: u128 = 0o007_007_007;

/// The nine boxes, the nine rows and the nine columns.
pub const HOUSES: [SquareSet; 27] = {
    let mut houses = [SquareSet::EMPTY; 27];
    let mut index = 0;
    while index < 9 {
        houses[index] = SquareSet(FIRST_BOX << (index / 3 * 27 + index % 3 * 3));
        houses[9 + index] = SquareSet(TOP_ROW << (9 * index));
        houses[18 + index] = SquareSet(LEFT_COLUMN << index);
        index += 1;
    }
    houses
};
