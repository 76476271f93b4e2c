//! The names of the groups of cells in which no digit repeats.

use std::fmt;

use crate::language::{Argument, Language, Phrase};
use crate::sudoku::Cell;

/// The name of some cells that hold no digit twice. Each kind is numbered from 0 in reading order, and displays from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Row(usize),
    Column(usize),
    Box(usize),
    /// A box among overlapping grids, by its first cell.
    BoxAt(Cell),
    /// A jigsaw's region, by its first cell, since its number is not plain to see.
    Region(Cell),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    Antidiagonal,
    Window(usize),
    /// By its first cell, where its sum is printed.
    Cage(Cell),
    /// Any other: the id of the message that names it, and the `$cell` for that message.
    Named(&'static str, Cell),
}

impl Unit {
    /// Whether it is a box or a jigsaw's region.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Box(_) | Self::BoxAt(_) | Self::Region(_))
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        Phrase::new("hint-cell").with("row", cell.row() + 1).with("column", cell.column() + 1).into()
    }
}

impl From<Unit> for Argument {
    fn from(unit: Unit) -> Self {
        let numbered = |id, index: usize| Phrase::new(id).with("number", index + 1);
        Self::Phrase(match unit {
            Unit::Row(index) => numbered("unit-row", index),
            Unit::Column(index) => numbered("unit-column", index),
            Unit::Box(index) => numbered("unit-box", index),
            Unit::Window(index) => numbered("unit-window", index),
            Unit::BoxAt(first) => Phrase::new("unit-box-at").with("cell", first),
            Unit::Region(first) => Phrase::new("unit-region").with("cell", first),
            Unit::Cage(first) => Phrase::new("unit-cage").with("cell", first),
            Unit::Named(id, cell) => Phrase::new(id).with("cell", cell),
            Unit::Diagonal => Phrase::new("unit-diagonal"),
            Unit::Antidiagonal => Phrase::new("unit-antidiagonal"),
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Argument::from(*self).say(Language::English))
    }
}
