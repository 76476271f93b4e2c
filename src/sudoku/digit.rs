//! What a cell holds.

use std::fmt;
use std::num::NonZeroU8;

use super::cell::LARGEST;

/// One of a puzzle's symbols, by its rank from 1 to 16. [`Symbols`](super::Symbols) says how it is written.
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
