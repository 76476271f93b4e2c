//! As much of a grid as the panel shows legibly: a quarter of a large one, or a box in large print.

use std::ops::Range;

use crate::sudoku::{Cell, CellSet};

/// The largest grid that is legible whole.
const LARGEST_WHOLE: usize = 9;

/// A square of cells. Where its side does not divide the grid's, the last overlaps the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// In reading order.
    index: usize,
    size: usize,
    side: usize,
}

impl Part {
    /// The quarters of a grid of this size: none if it is shown whole.
    pub fn all(size: usize) -> impl Iterator<Item = Self> {
        Self::tiling(size, size.div_ceil(2)).filter(move |_| size > LARGEST_WHOLE)
    }

    /// Those that hold any of these cells.
    pub fn touching(cells: CellSet, size: usize) -> impl Iterator<Item = Self> {
        Self::all(size).filter(move |part| cells.iter().any(|cell| part.contains(cell)))
    }

    pub fn holding(cell: Cell, size: usize) -> Option<Self> {
        Self::all(size).find(|part| part.contains(cell))
    }

    /// The part in large print that holds all of these cells, if one does.
    pub fn large_print(cells: CellSet, size: usize) -> Option<Self> {
        let side = match size {
            4 => 2,
            8 | 16 => 4,
            _ => 3,
        };
        Self::tiling(size, side).find(|part| cells.iter().all(|cell| part.contains(cell)))
    }

    pub fn is_large_print(self) -> bool {
        self.side <= LARGEST_WHOLE / 2
    }

    pub fn rows(self) -> Range<usize> {
        self.lines(self.index / self.abreast())
    }

    pub fn columns(self) -> Range<usize> {
        self.lines(self.index % self.abreast())
    }

    /// The next in reading order, going round.
    pub fn next(self) -> Self {
        Self { index: (self.index + 1) % self.abreast().pow(2), ..self }
    }

    /// The one so many parts down and across, going round.
    pub fn shifted(self, down: isize, across: isize) -> Self {
        let count = self.abreast();
        let moved = |from: usize, by: isize| (from + count).wrapping_add_signed(by) % count;
        Self { index: moved(self.index / count, down) * count + moved(self.index % count, across), ..self }
    }

    /// "1/4".
    pub fn label(self) -> String {
        format!("{}/{}", self.index + 1, self.abreast().pow(2))
    }

    fn tiling(size: usize, side: usize) -> impl Iterator<Item = Self> {
        (0..size.div_ceil(side).pow(2)).map(move |index| Self { index, size, side })
    }

    fn abreast(self) -> usize {
        self.size.div_ceil(self.side)
    }

    fn contains(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row()) && self.columns().contains(&cell.column())
    }

    fn lines(self, which: usize) -> Range<usize> {
        let start = (which * self.side).min(self.size - self.side);
        start..start + self.side
    }
}
