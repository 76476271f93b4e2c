//! Rows, columns and boxes.

use std::fmt;

use super::{Cell, CellSet};

/// Nine cells that hold each digit once. Each kind is numbered 0-8, boxes row by row; it displays from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
}

// In octal, three figures make one row of the grid.
const TOP_ROW: u128 = 0o777;
const LEFT_COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
const FIRST_BOX: u128 = 0o007_007_007;

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let lines = Unit::Row(row).cells().0 | Unit::Column(column).cells().0;
        peers[cell] = CellSet((lines | Unit::Box(row / 3 * 3 + column / 3).cells().0) & !(1 << cell));
        cell += 1;
    }
    peers
};

impl Unit {
    /// All 27. Boxes come first, since that is where people look first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Box).chain(Self::lines())
    }

    /// The rows, then the columns.
    pub fn lines() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self::Row).chain((0..9).map(Self::Column))
    }

    /// The box, row and column of a cell.
    pub fn of(cell: Cell) -> [Self; 3] {
        [Self::box_of(cell), Self::Row(cell.row()), Self::Column(cell.column())]
    }

    pub fn box_of(cell: Cell) -> Self {
        Self::Box(cell.row() / 3 * 3 + cell.column() / 3)
    }

    #[inline]
    pub const fn cells(self) -> CellSet {
        CellSet(match self {
            Self::Row(row) => TOP_ROW << (9 * row),
            Self::Column(column) => LEFT_COLUMN << column,
            Self::Box(index) => FIRST_BOX << (index / 3 * 27 + index % 3 * 3),
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
        }
    }
}

impl Cell {
    /// The 20 other cells that share a unit with this one.
    #[inline]
    pub(crate) fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}
