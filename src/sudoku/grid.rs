//! A grid of any size.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::cell::{Cell, CellSet, SLOTS};
use super::digit::Digit;
use super::shape::Shape;
use super::symbols::Symbols;

/// A grid of any size and shape whose cells hold a digit or nothing. As text it is one character a cell, with `.` for
/// an empty one, and `#` for a position outside overlapping grids.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    symbols: Symbols,
    /// By `Cell::slot`.
    cells: [Option<Digit>; SLOTS],
}

impl Grid {
    /// The 9x9 with no digits.
    pub const EMPTY: Self = Self::empty(9, Symbols::FromOne);

    /// The empty grid of `size` cells a side, which is brought within 4 to 16.
    pub const fn empty(size: usize, symbols: Symbols) -> Self {
        Self::of_shape(Shape::square(size), symbols)
    }

    pub(crate) const fn of_shape(shape: Shape, symbols: Symbols) -> Self {
        Self { shape, symbols, cells: [None; SLOTS] }
    }

    /// How many digits there are, which is also how many cells a row has.
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// The cells that it has.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// How its digits are written.
    pub fn symbols(&self) -> Symbols {
        self.symbols
    }

    /// The cells that hold a digit, with that digit.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        self.shape.cells().iter().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// An empty grid of the same shape and symbols.
    pub(crate) fn cleared(&self) -> Self {
        Self::of_shape(self.shape, self.symbols)
    }

    /// The same digits, written another way.
    pub fn written_in(self, symbols: Symbols) -> Self {
        Self { symbols, ..self }
    }

    /// The cells that hold a digit.
    pub(crate) fn filled(&self) -> CellSet {
        self.iter().map(|(cell, _)| cell).collect()
    }

    /// Whether no digit is too large for its size.
    pub(crate) fn is_in_range(&self) -> bool {
        let largest = self.cells.iter().map(|digit| digit.map_or(0, Digit::get)).fold(0, u8::max);
        usize::from(largest) <= self.size()
    }

    /// This grid with its empty cells taken from `other`.
    pub(crate) fn over(&self, other: &Self) -> Self {
        Self { cells: std::array::from_fn(|slot| self.cells[slot].or(other.cells[slot])), ..*self }
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.cells[cell.slot()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.cells[cell.slot()]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let character = |cell: Cell| self[cell].map_or('.', |digit| self.symbols.character(digit));
        f.pad(&self.shape.positions().map(|cell| cell.map_or('#', character)).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// Why a string is not a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters, which make no square of 4 to 16 cells a side.
    #[error("a grid has 81 cells, or another square from 16 to 256, and this has {0}")]
    Length(usize),
    /// It holds this character, which is neither a digit of its size nor an empty cell.
    #[error("{0:?} is neither a digit nor an empty cell (one of . 0 _ *)")]
    Character(char),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Reads one character a cell: 1 to 9, and then A to G. Parse a [`Puzzle`](super::Puzzle) for any other form.
    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let length = text.chars().count();
        let mut grid = Self::empty(length.isqrt(), Symbols::FromOne);
        if grid.size().pow(2) != length {
            return Err(ParseGridError::Length(length));
        }
        for (cell, character) in Cell::all(grid.size()).zip(text.chars()).filter(|&(_, it)| !".0_*".contains(it)) {
            let digit = grid.symbols.value(character).and_then(|digit| digit.within(grid.size()));
            grid[cell] = Some(digit.ok_or(ParseGridError::Character(character))?);
        }
        Ok(grid)
    }
}
