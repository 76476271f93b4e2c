//! Why a text is not a puzzle.

use std::fmt;

use crate::sudoku::Cell;

/// A fault in a typed puzzle. It displays as the line, the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    /// From 1; `None` if the fault is in the text as a whole.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl ParseError {
    pub(super) fn at(line: usize, cause: Cause) -> Self {
        Self { line: Some(line).filter(|_| cause != Cause::NotText), cause }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

/// What is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("no puzzle found; type 81 cells on one line, or nine rows of nine, with . or 0 for an empty cell")]
    NoPuzzle,
    #[error("this is neither text nor a JPEG, PNG, WebP, BMP or TIFF picture; save a spreadsheet as CSV")]
    NotText,
    #[error("reading failed: {0}")]
    Unreadable(String),
    #[error("the line is far too long; put each puzzle on a line of its own")]
    LongLine,
    #[error("the line does not end, so the rest of the input was not read")]
    EndlessLine,
    #[error("{0:?} is neither a digit nor an empty cell (one of . 0 _ *)")]
    Character(char),
    #[error("{0:?} is not one cell; each cell is a single digit, or . for empty")]
    Field(String),
    #[error("a spreadsheet has rounded the puzzle to the number {0}; format the column as text and enter it again")]
    Rounded(String),
    #[error("a row has 9 cells and a whole puzzle 81, but this has {0}; mark every empty cell with . or 0")]
    Cells(usize),
    #[error("a grid has 9 rows, and the one that starts here has {0}; put an empty line between puzzles")]
    Rows(usize),
    #[error("blank rows or columns leave it open where this grid starts; delete them, or put 0 in its empty cells")]
    Margins,
    #[error("the [State] changes the clue in {0}, so it belongs to another puzzle")]
    StateChangesClue(Cell),
}
