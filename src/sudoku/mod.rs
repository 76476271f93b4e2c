//! The puzzle itself: grids, their text forms and the logic that solves them.

mod grid;
mod solve;

pub use grid::{Cell, Digit, Grid, ParseGridError};
pub use solve::{Solutions, solve};
