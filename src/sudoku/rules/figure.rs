//! What marks look like. Everything that draws knows these, and no rule by name.

use crate::sudoku::{Cell, CellSet};

/// Something to draw on a grid, besides its lines, cages and digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A small sign on the side that two cells share.
    OnEdge(Edge, Glyph),
    /// A pale shape behind a cell's digit.
    InCell(Cell, Glyph),
    /// A pale line through the centres of these cells, with a shape in the first.
    Path(Vec<Cell>, Glyph),
    /// A tint over cells that belong together.
    Shade(CellSet),
}

/// A shape or a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Circle,
    Square,
    WhiteDot,
    BlackDot,
    Letter(char),
    /// The sign `>`, turned so that it points at this cell.
    PointingAt(Cell),
}

/// The side that two cells share, named from the upper or left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Right(Cell),
    Below(Cell),
}

impl Edge {
    /// The edge between two neighbours.
    pub fn between(a: Cell, b: Cell) -> Self {
        if a.row() == b.row() { Self::Right(a.min(b)) } else { Self::Below(a.min(b)) }
    }

    /// The upper or left cell, and the other.
    pub fn places(self) -> [Cell; 2] {
        let (first, second) = match self {
            Self::Right(cell) => (cell, Cell::new(cell.row(), cell.column() + 1)),
            Self::Below(cell) => (cell, Cell::new(cell.row() + 1, cell.column())),
        };
        [first, second.unwrap_or(first)]
    }
}
