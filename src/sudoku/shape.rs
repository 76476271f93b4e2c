//! Which cells a puzzle has.

use super::cell::{Cell, CellSet, LARGEST, SHEET, SMALLEST};

/// The cells of a puzzle, and the sheet across which they are numbered. That is a square, unless grids overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: u8,
    width: u8,
    height: u8,
    cells: CellSet,
}

impl Shape {
    /// A single grid of `size` cells a side, which is brought within 4 to 16.
    pub const fn square(size: usize) -> Self {
        let size = match size {
            ..SMALLEST => SMALLEST,
            LARGEST.. => LARGEST,
            _ => size,
        };
        Self { size: size as u8, width: size as u8, height: size as u8, cells: CellSet::square(0, size) }
    }

    /// These cells of a larger sheet, whose sides must not pass [`SHEET`].
    pub(super) fn sheet(size: usize, width: usize, height: usize, cells: CellSet) -> Self {
        Self { size: size as u8, width: width.min(SHEET) as u8, height: height.min(SHEET) as u8, cells }
    }

    /// How many digits there are, which is also how many cells a row of one grid has.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The sheet's width in cells.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The sheet's height in cells.
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// Whether the puzzle has this cell.
    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    /// A cell's number, counting row by row across the sheet from 0.
    pub fn number(&self, cell: Cell) -> usize {
        cell.number(self.width())
    }

    /// The cell with this number, if the puzzle has it.
    pub fn cell(&self, number: usize) -> Option<Cell> {
        Cell::new(number / self.width(), number % self.width()).filter(|&cell| self.contains(cell))
    }

    /// Every position of the sheet, row by row: its cell, or `None` where it lies outside every grid.
    pub fn positions(&self) -> impl Iterator<Item = Option<Cell>> + Clone + use<> {
        let shape = *self;
        (0..self.width() * self.height()).map(move |number| shape.cell(number))
    }

    #[doc(hidden)]
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The cell this many rows down and columns across, if the puzzle has it.
    pub(crate) fn shifted(&self, cell: Cell, down: isize, across: isize) -> Option<Cell> {
        cell.shifted(down, across, SHEET).filter(|&next| self.contains(next))
    }

    /// The puzzle's cells that share a side with this one.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        cell.neighbours(SHEET).filter(|&next| self.contains(next))
    }

    /// Each cell with the one that each of these moves leads to. A move is so many rows down and columns across.
    pub(crate) fn pairs(&self, moves: &[(isize, isize)]) -> impl Iterator<Item = (Cell, Cell)> {
        self.cells.iter().flat_map(move |cell| {
            moves.iter().filter_map(move |&(down, across)| Some((cell, self.shifted(cell, down, across)?)))
        })
    }

    /// Every two cells that share a side, the upper or left one first.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.pairs(&[(0, 1), (1, 0)])
    }
}
