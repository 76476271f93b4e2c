//! The eight ways in which a square can lie.

/// One of the eight ways to turn or mirror a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation(u8);

impl Orientation {
    /// Leaves the square as it is.
    pub const UPRIGHT: Self = Self(0);

    /// All eight, in the order of `index`.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// 0-7: bit 0 flips the columns, bit 1 flips the rows, and bit 2 then swaps the two.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The turn that undoes this one.
    pub fn inverse(self) -> Self {
        Self(match self.0 {
            5 => 6,
            6 => 5,
            other => other,
        })
    }

    /// Where a square of `side` items a side, once turned, takes its (row, column) from.
    pub fn source(self, row: usize, column: usize, side: usize) -> (usize, usize) {
        let column = if self.0 & 1 == 0 { column } else { side - 1 - column };
        let row = if self.0 & 2 == 0 { row } else { side - 1 - row };
        if self.swaps_axes() { (column, row) } else { (row, column) }
    }

    /// Whether rows become columns.
    pub fn swaps_axes(self) -> bool {
        self.0 & 4 != 0
    }

    /// Which cell of a grid `size` cells a side becomes `cell` once the grid is turned.
    pub fn source_cell(self, cell: usize, size: usize) -> usize {
        let (row, column) = self.source(cell / size, cell % size, size);
        row * size + column
    }
}
