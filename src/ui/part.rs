//! As much of a puzzle as the panel shows legibly: a quarter of a large grid, one of several grids, or a box in large print.

use std::ops::Range;

use crate::sudoku::{Cell, CellSet, Drawing};

/// The most cells a side that are legible at once.
const LARGEST_WHOLE: usize = 9;

/// A square of cells, which is one of several that cover the puzzle between them. They may overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// Its top left cell.
    corner: Cell,
    /// The top left cells of all the parts.
    corners: CellSet,
    /// In cells.
    side: usize,
}

impl Part {
    /// The grids of a sheet or the quarters of a large grid, in reading order; none if the puzzle is shown whole.
    pub fn all(drawing: &Drawing) -> impl Iterator<Item = Self> + use<> {
        let size = drawing.size();
        let is_split = size > LARGEST_WHOLE || drawing.grids.len() > 1;
        Self::tiling(drawing, if size > LARGEST_WHOLE { size.div_ceil(2) } else { size }).filter(move |_| is_split)
    }

    /// A few parts that hold all of these cells between them, in reading order.
    pub fn covering(cells: CellSet, drawing: &Drawing) -> Vec<Self> {
        Self::fewest(cells, &Self::all(drawing).collect::<Vec<_>>())
    }

    /// The same, in parts small enough that a large grid's cells have room for every candidate.
    pub fn covering_closely(cells: CellSet, drawing: &Drawing) -> Vec<Self> {
        match drawing.size() {
            ..=LARGEST_WHOLE => Self::covering(cells, drawing),
            _ => Self::fewest(cells, &Self::tiling(drawing, LARGEST_WHOLE / 2).collect::<Vec<_>>()),
        }
    }

    fn fewest(mut cells: CellSet, all: &[Self]) -> Vec<Self> {
        let mut parts = Vec::new();
        while let Some(&part) =
            all.iter().filter(|part| !(cells & part.cells()).is_empty()).min_by_key(|part| (cells - part.cells()).len())
        {
            cells -= part.cells();
            parts.push(part);
        }
        parts.sort_by_key(|part| part.corner);
        parts
    }

    pub fn holding(cell: Cell, drawing: &Drawing) -> Option<Self> {
        Self::all(drawing).find(|part| part.contains(cell))
    }

    /// The part in large print that holds all of these cells, if one does.
    pub fn large_print(cells: CellSet, drawing: &Drawing) -> Option<Self> {
        let side = match drawing.size() {
            4 => 2,
            8 | 16 => 4,
            _ => 3,
        };
        Self::tiling(drawing, side).find(|part| cells.is_within(part.cells()))
    }

    pub fn is_large_print(self) -> bool {
        self.side <= LARGEST_WHOLE / 2
    }

    pub fn rows(self) -> Range<usize> {
        self.corner.row()..self.corner.row() + self.side
    }

    pub fn columns(self) -> Range<usize> {
        self.corner.column()..self.corner.column() + self.side
    }

    pub fn cells(self) -> CellSet {
        self.rows().flat_map(|row| self.columns().filter_map(move |column| Cell::new(row, column))).collect()
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.rows().contains(&cell.row()) && self.columns().contains(&cell.column())
    }

    /// The next in reading order, going round.
    pub fn next(self) -> Self {
        Self { corner: self.corners.iter().find(|&corner| corner > self.corner).unwrap_or(self.corners.head()), ..self }
    }

    /// The next one down or across, going round. One of the two is 0, and the other 1 or -1.
    pub fn shifted(self, down: isize, across: isize) -> Self {
        let line = |corner: &Cell| if down == 0 { corner.row() } else { corner.column() };
        let mut corners: Vec<Cell> = self.corners.iter().collect();
        corners.sort_by_key(line);
        // Overlapping grids seldom stand in line, so a move goes on into the next line and reaches them all.
        if self.side < LARGEST_WHOLE {
            corners.retain(|corner| line(corner) == line(&self.corner));
        }
        let at = corners.iter().position(|&corner| corner == self.corner).unwrap_or(0);
        Self { corner: corners[(at + corners.len()).wrapping_add_signed(down + across) % corners.len()], ..self }
    }

    /// "1/4".
    pub fn label(self) -> String {
        format!("{}/{}", self.corners.iter().filter(|&corner| corner <= self.corner).count(), self.corners.len())
    }

    /// Cuts each grid into squares. Where their side does not divide the grid's, the last overlaps the one before.
    fn tiling(drawing: &Drawing, side: usize) -> impl Iterator<Item = Self> + use<> {
        let size = drawing.size();
        let start = |first: usize, index: usize| first + (index * side).min(size - side);
        let corners_of = |&grid: &Cell| {
            Cell::all(size.div_ceil(side))
                .filter_map(move |tile| Cell::new(start(grid.row(), tile.row()), start(grid.column(), tile.column())))
        };
        let corners: CellSet = drawing.grids.iter().flat_map(corners_of).collect();
        corners.iter().map(move |corner| Self { corner, corners, side })
    }
}
