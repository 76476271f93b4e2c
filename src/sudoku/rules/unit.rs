//! The names of the groups of cells in which no value repeats.

use std::fmt;

use crate::sudoku::Cell;

/// Cells that hold no value twice. All but a cage hold every value. Each kind is numbered from 0 in reading order,
/// and displays from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
    /// A jigsaw's, by its first cell, since its number is not plain to see.
    Region(Cell),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    Antidiagonal,
    Window(usize),
    /// By its first cell, where its sum is printed.
    Cage(Cell),
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
            Self::Region(first) => write!(f, "the region at {first}"),
            Self::Diagonal => write!(f, "the falling diagonal"),
            Self::Antidiagonal => write!(f, "the rising diagonal"),
            Self::Window(index) => write!(f, "window {}", index + 1),
            Self::Cage(first) => write!(f, "the cage at {first}"),
        }
    }
}
