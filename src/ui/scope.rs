//! What a hint needs of its board.

use crate::sudoku::CellSet;

/// The stages of a step share one, so that the board holds still from one stage to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope {
    /// The cells that have to be in view. The rest of the board gives way where room is short.
    pub cells: CellSet,
    pub notes: Notes,
}

/// How many candidates a step draws in one cell, at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notes {
    None,
    One,
    Many,
}
