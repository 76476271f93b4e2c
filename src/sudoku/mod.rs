//! The puzzle itself: grids, their text forms and the logic that solves them.

pub mod game;
mod generate;
mod grid;
pub mod hint;
pub mod parse;
mod sets;
mod solve;
pub mod trace;
mod unit;

pub use generate::generate;
pub use grid::{Cell, Digit, Grid, ParseGridError};
pub use hint::Level;
pub use sets::{CellSet, DigitSet};
pub use solve::{Solutions, solve};
pub use unit::Unit;
