//! What a shared puzzle's QR code holds.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::sudoku::{Cell, Grid, Symbols};
use crate::ui::QrCode;

/// What may not stand in a URL as it is, besides everything beyond ASCII.
const UNSAFE: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>');

/// The operator's URL, with places for the puzzle and its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link(String);

impl Link {
    /// The error says what the text must be.
    pub fn new(text: &str) -> Result<Self, String> {
        let link = Self(utf8_percent_encode(text.trim(), UNSAFE).to_string());
        let largest = Grid::empty(16, Symbols::FromOne);
        let longest = link.to(&largest, &largest);
        let is_scheme = |name: &str| {
            name.starts_with(char::is_alphabetic) && name.chars().all(|it| it.is_alphanumeric() || "+-".contains(it))
        };
        if !longest.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme)) {
            Err("a URL that starts with https:// or the like, or \"none\"".into())
        } else if longest.contains(['{', '}']) {
            Err("a URL with no braces but those of {puzzle} and {solution}".into())
        } else if longest.len() > QrCode::MOST_BYTES {
            Err(format!("at most {} characters with a 16x16 in it, not {}", QrCode::MOST_BYTES, longest.len()))
        } else {
            Ok(link)
        }
    }

    /// A grid's characters are digits, letters and full stops, which mean nothing in any part of a URL.
    pub fn to(&self, clues: &Grid, solution: &Grid) -> String {
        self.0.replace("{puzzle}", &clues.to_string()).replace("{solution}", &solution.to_string())
    }
}

/// A full grid in the puzzle's own symbols, a row to a line.
pub fn rows(solution: &Grid) -> String {
    let (size, symbols) = (solution.size(), solution.symbols());
    let cells: Vec<String> = Cell::all(size).filter_map(|cell| solution[cell]).map(|it| symbols.text(it)).collect();
    let between = if symbols == Symbols::Numbers && size > 9 { " " } else { "" };
    cells.chunks(size).map(|row| row.join(between)).collect::<Vec<_>>().join("\n")
}
