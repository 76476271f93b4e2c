//! What a cell of any size of grid holds, and how that is written.

use std::fmt;
use std::num::NonZeroU8;

use super::LARGEST;

/// One of a puzzle's symbols, by its rank from 1 to 16. [`Symbols`] says how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit of this rank, or `None` outside 1-16.
    pub fn new(rank: u8) -> Option<Self> {
        NonZeroU8::new(rank).filter(|_| usize::from(rank) <= LARGEST).map(Self)
    }

    /// Its rank, 1-16, which is also what it adds to a cage.
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// The digits of a grid of `size` cells a side, in rising order.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size.min(LARGEST)).filter_map(Self::from_index)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.get() - 1)
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Option<Self> {
        Self::new(u8::try_from(index + 1).ok()?)
    }

    /// This digit, if a grid of `size` cells a side has it.
    pub(crate) fn within(self, size: usize) -> Option<Self> {
        (self.index() < size).then_some(self)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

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
}

impl Symbols {
    /// A digit as one character.
    pub fn character(self, digit: Digit) -> char {
        char::from(self.alphabet()[digit.index()])
    }

    /// The digit of a character in either case, if it is one of these symbols.
    pub fn value(self, character: char) -> Option<Digit> {
        Digit::from_index(
            self.alphabet().iter().position(|&symbol| char::from(symbol) == character.to_ascii_uppercase())?,
        )
    }

    /// A digit as the page shows it.
    pub fn text(self, digit: Digit) -> String {
        if self == Self::Numbers { digit.get().to_string() } else { self.character(digit).to_string() }
    }

    fn alphabet(self) -> &'static [u8; LARGEST] {
        match self {
            Self::FromOne | Self::Numbers => b"123456789ABCDEFG",
            Self::FromZero => b"0123456789ABCDEF",
            Self::Letters => b"ABCDEFGHIJKLMNOP",
        }
    }
}
