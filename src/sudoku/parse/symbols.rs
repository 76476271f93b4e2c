//! Cells of any size of grid, and telling which symbols a puzzle uses.

use super::Cause;
use crate::sudoku::{Cell, Digit, Grid, Symbols};

/// What a text has in one cell's place, before the puzzle's symbols are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Nothing, as in a spreadsheet.
    Blank,
    /// A character that stands for an empty cell.
    Empty,
    /// A digit or a capital. `0` is a symbol in some puzzles, and an empty cell in the others.
    Character(char),
    /// 10 to 16.
    Number(u8),
}

impl Token {
    pub fn of(character: char) -> Result<Self, Cause> {
        match character {
            '.' | '_' | '*' | '-' | 'x' | 'X' => Ok(Self::Empty),
            '0'..='9' | 'A'..='P' | 'a'..='p' => Ok(Self::Character(character.to_ascii_uppercase())),
            _ => Err(Cause::Character(character)),
        }
    }

    /// One for each character.
    pub fn each(text: &str) -> Result<Vec<Self>, Cause> {
        text.chars().map(Self::of).collect()
    }

    /// The one cell in a table's field, if that is what it holds.
    pub fn of_field(field: &str) -> Option<Self> {
        let field = field.trim();
        // A column with gaps comes out of a data frame as floating point.
        match (field.strip_suffix(".0").unwrap_or(field).parse::<u8>(), field.as_bytes()) {
            (_, []) => Some(Self::Blank),
            (_, [byte]) => Self::of(char::from(*byte)).ok(),
            (_, b".." | b"--" | b"__") => Some(Self::Empty),
            (Ok(digit @ ..=9), _) => Some(Self::Character(char::from(b'0' + digit))),
            (Ok(number @ ..=16), _) => Some(Self::Number(number)),
            _ => None,
        }
    }
}

/// The symbols that these cells of one grid are written in.
pub fn symbols_of(tokens: &[Token], size: usize) -> Symbols {
    let count = |wanted: &dyn Fn(char) -> bool| {
        tokens.iter().filter(|token| matches!(token, Token::Character(character) if wanted(*character))).count()
    };
    let is_last = |character| Symbols::FromOne.value(character).is_some_and(|value| value.index() + 1 == size);
    if tokens.iter().any(|token| matches!(token, Token::Number(_))) {
        Symbols::Numbers
    } else if count(&|character| matches!(character, '1'..='9')) == 0 && count(&char::is_alphabetic) > 0 {
        Symbols::Letters
    } else if size > 9 && (1..=size).contains(&count(&|character| character == '0')) && count(&is_last) == 0 {
        // As a symbol, 0 comes once a row at most. As the empty cell it comes far more often.
        Symbols::FromZero
    } else {
        Symbols::FromOne
    }
}

/// The grid of these cells, row by row.
pub fn values(tokens: &[Token], size: usize, symbols: Symbols) -> Result<Grid, Cause> {
    let mut values = Grid::empty(size, symbols);
    for (place, &token) in Cell::all(size).zip(tokens) {
        let (value, text) = match token {
            Token::Character('0') if symbols != Symbols::FromZero => continue,
            Token::Blank | Token::Empty => continue,
            Token::Character(character) => (symbols.value(character), character.to_string()),
            Token::Number(number) => (Digit::new(number), number.to_string()),
        };
        values[place] = Some(value.filter(|value| value.index() < size).ok_or(Cause::Symbol(text, size))?);
    }
    Ok(values)
}

/// The same, in whichever symbols they use.
pub fn clues(tokens: &[Token], size: usize) -> Result<Grid, Cause> {
    values(tokens, size, symbols_of(tokens, size))
}
