//! Puzzles set out on pages for printing.
//!
//! A [`Booklet`] draws each page once, as shapes and letters. The files in `format` only write those down.

mod caption;
mod fonts;
pub mod format;
mod grid;
mod layout;
mod page;
#[cfg(test)]
mod tests;
mod text;
mod title;

use crate::sudoku::{Cell, Digit, Grid, Level, Puzzle};
pub use fonts::{Fonts, Weight};
pub use layout::{Booklet, MOST_TO_A_PAGE, Paper};
pub use title::Title;

/// A puzzle with one solution, and all else that is printed of it.
pub struct Entry {
    /// If it has an alphabet, [`Fonts::set`] must be able to set it.
    pub puzzle: Puzzle,
    pub solution: Grid,
    /// `None` if no cell is left to fill.
    pub level: Option<Level>,
    /// The candidates that are ruled out, where the puzzle needs that to have one solution, as a Sukaku does.
    pub struck: Vec<(Cell, Digit)>,
}
