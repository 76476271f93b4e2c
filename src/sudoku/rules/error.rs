//! Why regions or cages make no puzzle.

use crate::sudoku::Cell;

/// Why these are not the rules of a Sudoku. A sum that cannot be made is no error: that puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// This size is outside 4-16.
    #[error("a grid has 4 to 16 cells a side, not {0}")]
    Size(usize),
    /// This size does not divide into the boxes asked for, or into any.
    #[error("a {0}x{0} grid does not divide into such boxes; give its regions")]
    Boxes(usize),
    /// There are this many region labels, and this many cells.
    #[error("the regions name {0} cells, and the grid has {1}")]
    RegionLabels(usize, usize),
    /// The region that starts here has this many cells, in place of this many.
    #[error("the region at {0} has {1} cells, and each must have {2}")]
    RegionSize(Cell, usize, usize),
    /// The region that starts here is in several pieces.
    #[error("the region at {0} is in pieces; its cells must join side to side")]
    RegionSplit(Cell),
    /// This size has no windows.
    #[error("a {0}x{0} grid has no windows; only sizes 4, 9 and 16 do")]
    Windows(usize),
    /// The cage with this sum has no cells.
    #[error("the cage with the sum {0} has no cells")]
    EmptyCage(u16),
    /// A cage holds this cell, which the grid does not have.
    #[error("a cage holds {0}, which is outside the grid")]
    CageOutside(Cell),
    /// This cell is in two cages, or twice in one.
    #[error("{0} is caged twice; a cell belongs to one cage at most")]
    CagesOverlap(Cell),
    /// The cage that starts here has this many cells, more than there are values.
    #[error("the cage at {0} has {1} cells, too many to hold different digits")]
    CageSize(Cell, usize),
    /// The cage that starts here is drawn with this many sums.
    #[error("the cage at {0} has {1} sums, and must have one")]
    CageSums(Cell, usize),
    /// The clues are of another size than the rules, or hold a value too large for it.
    #[error("the clues do not fit a {0}x{0} grid")]
    Clues(usize),
}
