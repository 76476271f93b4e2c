//! What a reader of the digits 1 to 9 makes of one cell.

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
}

impl CellScores {
    pub fn of(&self, class: Class) -> f32 {
        self.class[class.index()]
    }

    /// The probability of a digit, printed or written.
    pub fn digit(&self, digit: Digit) -> f32 {
        self.of(Class::Printed(digit)) + self.of(Class::Written(digit))
    }

    /// The probability of any printed digit, and of any written one.
    pub fn forms(&self) -> [f32; 2] {
        [Class::Printed, Class::Written].map(|form| Digit::all(9).map(|digit| self.of(form(digit))).sum())
    }
}
