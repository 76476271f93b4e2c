//! Why a text is not a puzzle.

use std::fmt;

use crate::sudoku::{AlphabetError, Cell, Rule, RulesError};

/// In bytes: the most that one JSON value may take, over any number of lines.
pub const LONGEST_JSON: usize = 1_000_000;

/// In bytes: the most that a compressed puzzle may unpack to.
pub const LONGEST_UNPACKED: usize = 1_000_000;

/// A fault in a typed puzzle. It displays as the line, the cause and what to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ParseError {
    /// From 1; `None` if the fault is in the text as a whole.
    pub line: Option<usize>,
    #[doc(hidden)]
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
    #[error("this is neither text nor a picture or PDF; save a spreadsheet as CSV")]
    NotText,
    #[error("reading failed: {0}")]
    Unreadable(String),
    #[error("the line is far too long; put each puzzle on a line of its own")]
    LongLine,
    #[error("the line does not end, so the rest of the input was not read")]
    EndlessLine,
    #[error("{0:?} is neither a digit nor an empty cell (one of . 0 _ * - x)")]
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
    #[error("{0} is not a symbol of this {1}x{1} puzzle")]
    Symbol(String, usize),
    #[error("a grid with rows of {0} cells has {0} rows, and the one that starts here has {1}")]
    Height(usize, usize),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("the JSON cannot be read: {0}")]
    Json(String),
    #[error("the JSON gives no {0:?}")]
    Missing(&'static str),
    #[error("{0:?} has {1} cells, which is not {2}x{3}")]
    Length(&'static str, usize, usize, usize),
    #[error("{0:?} has {1:?} in cell {2}, which lies outside every grid; put # there")]
    OutsideGrids(&'static str, char, usize),
    #[error("overlapping grids are 9x9, so \"size\" is 9 and not {0}")]
    OverlapSize(usize),
    #[error(transparent)]
    Alphabet(#[from] AlphabetError),
    #[error("the alphabet has {0} symbols, and a {1}x{1} puzzle needs {1}")]
    AlphabetLength(usize, usize),
    #[error("{0:?} is not a rule; the rules are {rules}", rules = Rule::listed())]
    Rule(String),
    #[error("{0} holds cell {1}, and cells are numbered 0 to {2}")]
    CellNumber(String, usize, usize),
    #[error("a killer's string has 81 cells, and this has {0}")]
    KillerCells(usize),
    #[error("{0:?} is neither a cage's sum nor an arrow")]
    KillerCharacter(char),
    #[error("the arrows from {0} lead to no sum")]
    Astray(Cell),
    #[error("{0:?} is not a sum times 256 plus a cage's number")]
    CageNumber(String),
    #[error("a killer has 81 colours and 162 digits of sums, and this has {0} and {1}")]
    ColoursAndSums(usize, usize),
    #[error("{0:?} is not a struck candidate, which is a digit, a row and a column")]
    Candidate(String),
    #[error("OpenSudoku's game cannot be read: {0}")]
    OpenSudoku(String),
    #[error("there are several puzzles here; give one")]
    Several,
    /// What it is, and what to do.
    #[error("this is {0}, which sudokam does not read; {1}")]
    Form(&'static str, &'static str),
    /// What it is, and what is wrong with it.
    #[error("{0} cannot be read: {1}")]
    Damaged(&'static str, String),
    #[error("the puzzle unpacks to more than the limit of {} MB", LONGEST_UNPACKED / 1_000_000)]
    Unpacked,
    #[error("the JSON is longer than the limit of {} MB; put each puzzle on a line of its own", LONGEST_JSON / 1_000_000)]
    LongJson,
    #[error("the link only names a puzzle on a server, and links are never fetched; export it there as a long link")]
    OnServer,
    #[error("sudokam finds no puzzle in the link itself, and links are never fetched; download the file and name that")]
    EmptyLink,
    #[error("the borders drawn in this grid do not enclose {0} regions of {0} cells")]
    Borders(usize),
    #[error("the clues show {0} different letters, and a {1}x{1} wordoku has {1}")]
    Letters(usize, usize),
    #[error("the text has {0}, which may be a rule that sudokam does not know")]
    Unread(String),
}

impl Cause {
    pub(super) fn of_json(error: &serde_json::Error) -> Self {
        let text = error.to_string();
        // A wrong type is found in a tidied copy of the text, where its position is another.
        let text = text.rsplit_once(" at line ").filter(|_| error.is_data()).map_or(&*text, |(cause, _)| cause);
        Self::Json(text.chars().take(160).collect())
    }
}
