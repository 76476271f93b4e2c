//! The cells of a grid of any size, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// The fewest cells a side.
pub const SMALLEST: usize = 4;
/// The most cells a side of one grid, which is also the most digits.
pub const LARGEST: usize = 16;
/// The most cells a side of a sheet of overlapping grids.
pub const SHEET: usize = 21;
/// The length of a table that has an entry for each cell of the largest sheet.
pub const SLOTS: usize = SHEET * SHEET;
/// The 64-bit words that a set of cells takes.
const WORDS: usize = SLOTS.div_ceil(64);

/// A cell of a grid of any size. It displays as `r1c1` to `r21c21`, and sorts row by row.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    /// The cell in this row and column, both from 0; `None` past 20.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < SHEET && column < SHEET).then(|| Self((row * SHEET + column) as u16))
    }

    /// The cell with this number, counting row by row from 0 in a grid of `size` cells a side.
    pub fn numbered(number: usize, size: usize) -> Option<Self> {
        Self::new(number.checked_div(size).filter(|&row| row < size)?, number % size)
    }

    /// The cells of a grid of `size` cells a side, row by row.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..size).flat_map(move |row| (0..size).filter_map(move |column| Self::new(row, column)))
    }

    /// Its row, from 0 at the top.
    pub fn row(self) -> usize {
        self.slot() / SHEET
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> usize {
        self.slot() % SHEET
    }

    /// Its number, counting row by row from 0 in a grid of `size` cells a side.
    pub fn number(self, size: usize) -> usize {
        self.row() * size + self.column()
    }

    /// Its index in a table of [`SLOTS`], which is the same in every size.
    #[inline]
    pub(crate) fn slot(self) -> usize {
        usize::from(self.0)
    }

    /// The cell this many rows down and columns across, if a grid of `size` cells a side has it.
    pub(crate) fn shifted(self, down: isize, across: isize, size: usize) -> Option<Self> {
        let shift = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < size);
        Self::new(shift(self.row(), down)?, shift(self.column(), across)?)
    }

    /// The cells that share a side with it.
    pub(crate) fn neighbours(self, size: usize) -> impl Iterator<Item = Self> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, across)| self.shifted(down, across, size))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of cells. Bit N stands for the cell with slot N.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The square of `size` cells a side whose top left cell has this slot. It must lie on the sheet.
    pub(super) const fn square(corner: usize, size: usize) -> Self {
        let (mut words, mut row) = ([0; WORDS], 0);
        while row < size {
            let first = corner + row * SHEET;
            let bits = ((1_u128 << size) - 1) << (first % 64);
            words[first / 64] |= bits as u64;
            if bits >> 64 != 0 {
                words[first / 64 + 1] |= (bits >> 64) as u64;
            }
            row += 1;
        }
        Self(words)
    }

    /// The set of this cell alone.
    #[inline]
    pub fn of(cell: Cell) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == cell.slot() / 64) << (cell.slot() % 64)))
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.slot() / 64] >> (cell.slot() % 64) & 1 != 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether all of it lies in `other`.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The first cell of a group that cannot be empty, by which it is named.
    pub(crate) fn head(self) -> Cell {
        self.first().unwrap_or_default()
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn only(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The cells in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = Cell((word * 64) as u16 + bits.trailing_zeros() as u16);
            bits &= bits - 1;
            Some(cell)
        })
    }

    /// The cells that can be reached from `start` by any number of steps.
    pub fn flood<I: Iterator<Item = Cell>>(start: Cell, steps: impl Fn(Cell) -> I) -> Self {
        let (mut reached, mut done) = (Self::of(start), Self::EMPTY);
        while let Some(cell) = (reached - done).first() {
            done |= Self::of(cell);
            reached |= steps(cell).collect();
        }
        reached
    }

    /// Whether it is in one piece, joined side to side.
    pub fn is_connected(self) -> bool {
        let steps = |cell: Cell| cell.neighbours(SHEET).filter(move |&next| self.contains(next));
        self.first().is_none_or(|start| Self::flood(start, steps) == self)
    }

    #[inline]
    fn combined(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| operation(self.0[word], other.0[word])))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, u64::bitand)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, u64::bitor)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |kept, gone| kept & !gone)
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.0[cell.slot() / 64] |= 1 << (cell.slot() % 64));
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
