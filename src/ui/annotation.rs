//! What a hint or a player draws on a board, beyond its digits.

use crate::sudoku::Digit;
use crate::sudoku::hint::Candidate;

/// A small digit in an empty cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub digit: Digit,
    pub tone: Tone,
}

/// The part that a candidate plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// The reasoning is about it: dark on a bright chip.
    Key,
    /// So it is about this, in another part: dark on a square chip.
    Second,
    /// True, if the supposition is: dark on a round chip.
    True,
    /// False, if the supposition is, or ruled out earlier: red, and struck through where it is large enough.
    False,
    /// Ruled out now: light on a red chip.
    Gone,
}

/// A line from one candidate or digit to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub from: Candidate,
    pub to: Candidate,
    pub kind: ArrowKind,
    /// Whether it belongs to an earlier link.
    pub faint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowKind {
    /// If that is false, this is true: solid.
    Forces,
    /// If that is true, this is false: dashed.
    RulesOut,
    /// A digit's line along its row, column or diagonal: straight, with no head.
    Blocks,
}
