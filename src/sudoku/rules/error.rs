//! Why regions, cages or marks make no puzzle.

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
    /// This word names no rule. The second text lists those that there are.
    #[error("{0:?} is not a rule; the rules are {1}")]
    UnknownRule(String, String),
    /// This rule follows from regions, cages or grids, and none were given.
    #[error("the rule {0} cannot be added by its name alone; give its regions, cages or grids")]
    NotByName(&'static str),
    /// This word names no kind of mark. The second text lists those that there are.
    #[error("{0:?} is not a kind of mark; the kinds are {1}")]
    UnknownMark(String, String),
    /// The mark that is named so makes no sense.
    #[error("{0} {1}")]
    Mark(String, MarkFault),
    /// There are more marks than a puzzle may have.
    #[error("a puzzle has at most {marks} marks, of which at most {areas} are regions")]
    TooManyMarks {
        /// The most marks.
        marks: usize,
        /// The most regions among them.
        areas: usize,
    },
    /// A sheet of this width and height is too large.
    #[error("overlapping grids lie on a sheet of up to 21x21, not {0}x{1}")]
    Sheet(usize, usize),
    /// There are too few or too many overlapping grids.
    #[error("an overlap has 2 to {most} different grids, not {given}")]
    Grids {
        /// How many there are.
        given: usize,
        /// The most that there may be.
        most: usize,
    },
    /// The grid that starts in this row and column, both from 0, does not fit on its sheet.
    #[error("the 9x9 at [{0}, {1}] reaches past the edge of the sheet")]
    GridOutside(usize, usize),
}

impl RulesError {
    pub(super) fn unknown_rule(name: &str, known: &str) -> Self {
        Self::UnknownRule(name.chars().take(20).collect(), known.to_owned())
    }
}

/// What is wrong with a mark. It displays as the rest of a sentence that starts with the mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MarkFault {
    /// It has too few or too many cells.
    #[error("has {cells} {}, and must have {}", if *cells == 1 { "cell" } else { "cells" }, range(*fewest, *most))]
    Length {
        /// How many it has.
        cells: usize,
        /// The fewest that it may have.
        fewest: usize,
        /// The most that it may have.
        most: usize,
    },
    /// It lies on this cell, which the puzzle does not have.
    #[error("holds {0}, which is outside the grid")]
    Outside(Cell),
    /// It lists this cell more than once.
    #[error("holds {0} twice")]
    Twice(Cell),
    /// It lies between these cells, which share no side.
    #[error("joins {0} and {1}, which share no side")]
    NoSide(Cell, Cell),
    /// It goes from one of these cells to the other, and they do not touch even at a corner.
    #[error("jumps from {0} to {1}, which do not touch")]
    NoTouch(Cell, Cell),
    /// Its value is not one of these.
    #[error("{}", wanted(.0))]
    Value(&'static [u16]),
}

fn range(fewest: usize, most: usize) -> String {
    if fewest == most { most.to_string() } else { format!("{fewest} to {most}") }
}

fn wanted(values: &[u16]) -> String {
    match values.iter().map(u16::to_string).collect::<Vec<_>>().join(" or ") {
        none if none.is_empty() => "takes no value".to_owned(),
        values => format!("needs the value {values}"),
    }
}
