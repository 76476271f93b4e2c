//! The puzzle itself: grids, their text forms and the logic that solves them.

mod grid;
mod sets;
mod solve;
mod unit;

pub use grid::{Cell, Digit, Grid, ParseGridError};
pub use sets::{CellSet, DigitSet};
pub use solve::{Solutions, solve};
pub use unit::Unit;
