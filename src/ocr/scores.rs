//! What a reader makes of one cell.

use crate::sudoku::Digit;

/// How many classes there are.
pub const CLASSES: usize = 20;

/// What a cell may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Nothing, or only pencil marks, an erasure or show-through.
    Empty,
    Printed(Digit),
    Written(Digit),
    /// Something that is no Sudoku cell or hides one: a thumb, a blot, a letter, a number past 9.
    Other,
}

impl Class {
    /// All classes, in the order of `index`.
    pub fn all() -> impl Iterator<Item = Self> {
        let digits = Digit::all(9).map(Self::Printed).chain(Digit::all(9).map(Self::Written));
        [Self::Empty].into_iter().chain(digits).chain([Self::Other])
    }

    /// Its place among a model's outputs.
    pub fn index(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Printed(digit) => 1 + digit.index(),
            Self::Written(digit) => 10 + digit.index(),
            Self::Other => 19,
        }
    }
}

/// Calibrated probabilities for one patch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellScores {
    /// By `Class::index`, for a patch that is upright. Sums to 1.
    pub class: [f32; CLASSES],
    /// By `Orientation::index`: that turn is the one that makes the patch upright. Sums to 1.
    pub turn: [f32; 8],
}
