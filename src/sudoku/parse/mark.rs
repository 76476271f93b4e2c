//! What a text has in one cell.

use super::Cause;
use crate::sudoku::{Digit, DigitSet};

/// What a text has in one cell's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A clue.
    Digit(Digit),
    /// A player's entry.
    Written(Digit),
    /// The candidates of an open cell.
    Notes(DigitSet),
    /// A character that stands for an empty cell.
    Empty,
    /// The same, unless it is part of a drawn line.
    Dash,
    /// Nothing, as in a spreadsheet: an empty cell, or the margin round the grid.
    Blank,
}

impl Mark {
    pub fn of(character: char) -> Result<Self, Cause> {
        match character {
            '.' | '0' | '_' | '*' | 'x' | 'X' => Ok(Self::Empty),
            '-' => Ok(Self::Dash),
            _ => character
                .to_digit(10)
                .and_then(|value| Digit::new(value as u8))
                .map(Self::Digit)
                .ok_or(Cause::Character(character)),
        }
    }

    /// The one cell in a table's field.
    pub fn of_field(field: &str) -> Result<Self, Cause> {
        let field = field.trim();
        // A column with gaps comes out of a data frame as floating point.
        let whole = field.strip_suffix(".0").filter(|whole| whole.parse::<u8>().is_ok()).unwrap_or(field);
        let mut characters = whole.chars();
        match (characters.next(), characters.next()) {
            (None, _) => Ok(Self::Blank),
            (Some(character), None) => Self::of(character),
            _ => Err(Cause::Field(field.chars().take(20).collect())),
        }
    }

    pub fn digit(self) -> Option<Digit> {
        if let Self::Digit(digit) = self { Some(digit) } else { None }
    }
}
