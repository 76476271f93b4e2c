//! How a puzzle writes its digits.

use std::fmt;
use std::str::FromStr;

use super::cell::{LARGEST, SMALLEST};
use super::digit::Digit;

/// How a puzzle writes its digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 9, then A to G.
    #[default]
    FromOne,
    /// 0 to 9, then A to F.
    FromZero,
    /// 1 to 16. Where a cell is one character, 10 to 16 are A to G.
    Numbers,
    /// A to P.
    Letters,
    /// The puzzle's own characters, as in a wordoku.
    Alphabet(Alphabet),
    /// Symbols that have no name. They are written as [`Symbols::FromOne`], in the order in which they first appear.
    Unnamed,
}

impl Symbols {
    /// A digit as one character; `?` if an alphabet is too short for it.
    pub fn character(self, digit: Digit) -> char {
        let of = |symbols: &[u8; LARGEST]| char::from(symbols[digit.index()]);
        match self {
            Self::FromOne | Self::Numbers | Self::Unnamed => of(b"123456789ABCDEFG"),
            Self::FromZero => of(b"0123456789ABCDEF"),
            Self::Letters => of(b"ABCDEFGHIJKLMNOP"),
            Self::Alphabet(alphabet) => alphabet.characters().get(digit.index()).copied().unwrap_or('?'),
        }
    }

    /// The digit that a character stands for, in either case, if it is one of these symbols.
    pub fn value(self, character: char) -> Option<Digit> {
        let count = if let Self::Alphabet(alphabet) = self { alphabet.characters().len() } else { LARGEST };
        let is_alike = |&digit: &Digit| self.character(digit).to_lowercase().eq(character.to_lowercase());
        Digit::all(count).find(|&digit| self.character(digit) == character).or_else(|| Digit::all(count).find(is_alike))
    }

    /// A digit as the page shows it.
    pub fn text(self, digit: Digit) -> String {
        if self == Self::Numbers { digit.to_string() } else { self.character(digit).to_string() }
    }
}

/// A wordoku's symbols, in order. Where a rule compares or adds them, the Nth counts as N.
///
/// ```
/// use sudokam::{Digit, Symbols};
///
/// let symbols = Symbols::Alphabet("DANGEROUS".parse()?);
/// assert_eq!(symbols.value('n'), Digit::new(3));
/// # Ok::<(), sudokam::AlphabetError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    characters: [char; LARGEST],
    length: u8,
}

impl Alphabet {
    /// Its characters, in order.
    pub fn characters(&self) -> &[char] {
        &self.characters[..self.length.into()]
    }
}

/// Why a string is not an alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AlphabetError {
    /// It has this many characters.
    #[error("an alphabet has 4 to 16 symbols, and this has {0}")]
    Length(usize),
    /// It has this character more than once.
    #[error("the alphabet has {0:?} twice")]
    Repeat(char),
    /// This character cannot be seen, or has another meaning in a grid.
    #[error("{0:?} cannot be a symbol of an alphabet")]
    Character(char),
}

impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(text: &str) -> Result<Self, AlphabetError> {
        let length = text.chars().count();
        if !(SMALLEST..=LARGEST).contains(&length) {
            return Err(AlphabetError::Length(length));
        }
        let mut characters = [' '; LARGEST];
        for (index, character) in text.chars().enumerate() {
            let is_picture = matches!(character, '\u{25a0}'..='\u{2bff}' | '\u{1f300}'..='\u{1faff}');
            if !(character.is_alphanumeric() || character.is_ascii_graphic() || is_picture) || ".#".contains(character)
            {
                return Err(AlphabetError::Character(character));
            }
            if characters.contains(&character) {
                return Err(AlphabetError::Repeat(character));
            }
            characters[index] = character;
        }
        Ok(Self { characters, length: length as u8 })
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.characters().iter().collect::<String>())
    }
}
