//! Typed puzzles, as people save and paste them. Whatever could be read in two ways is an error.
//!
//! `lines` decodes the bytes and `tidy` makes them plain. `reader` offers each line to the forms in turn: first those
//! that span lines (`opensudoku`, `objects` for JSON, `markup`, `drawn`), then `foreign`, `link`, `hodoku`, `exchange`
//! (killers and jigsaws), `wordoku` and `sizes`. What they leave goes to `classic`, where `line` says what it is,
//! `beside` passes over words, `cells` and `pencil` split it, and `rows` makes grids of runs of rows.
//!
//! No rule is dropped in silence. Whatever may be one, and is not applied, stays with the puzzle as `unread`.

mod beside;
mod cells;
mod classic;
mod context;
mod drawn;
mod error;
mod exchange;
mod foreign;
mod hodoku;
mod json;
mod line;
mod lines;
mod link;
mod mark;
mod markup;
mod objects;
mod opensudoku;
mod pencil;
mod reader;
mod rows;
mod sizes;
mod symbols;
mod tidy;
mod typed;
mod unread;
mod vocabulary;
mod wordoku;

use std::io::Read;
use std::str::FromStr;

pub use self::error::{Cause, ParseError};
pub use self::foreign::is_code;
pub use self::json::{Record, UNKNOWN};
pub use self::link::is_link;
use self::reader::Puzzles;
use self::typed::Parsed;
pub use self::typed::Typed;
pub(crate) use self::unread::Bearing;
use super::Puzzle;

/// Every puzzle in a text, in any mix of the forms that `sudokam solve` takes, in order and in bounded memory.
///
/// It carries on after a bad puzzle, and yields at least one item: a text with no puzzle is an error.
///
/// ```
/// let text = "# Monday\n1...\n..2.\n.3..\n...4\n\nhttps://example.org/?p=530070000600195000098000060800060003400803001700020006060000280000419005000080079\n";
/// let found = sudokam::read_puzzles(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// let sizes: Vec<_> = found.iter().map(|typed| (typed.line, typed.puzzle.rules().size())).collect();
/// assert_eq!(sizes, [(2, 4), (7, 9)]);
/// # Ok::<(), sudokam::ParseError>(())
/// ```
pub fn puzzles(source: impl Read) -> impl Iterator<Item = Result<Typed, ParseError>> {
    Puzzles::new(source)
}

impl FromStr for Puzzle {
    type Err = ParseError;

    /// Reads one puzzle, in any form that `sudokam solve` takes.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut found = puzzles(text.as_bytes());
        let first = found.next().unwrap_or(Err(ParseError { line: None, cause: Cause::NoPuzzle }))?;
        match found.next().transpose()? {
            Some(second) => Err(ParseError::at(second.line, Cause::Several)),
            None if first.unknown_rules => {
                let cause = first.unread_names(Bearing::Adds).map_or(Cause::Rule(UNKNOWN.to_owned()), Cause::Unread);
                Err(ParseError::at(first.line, cause))
            }
            None => Ok(first.puzzle),
        }
    }
}
