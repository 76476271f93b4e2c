//! The puzzle itself: grids, rules, their text forms and the logic that solves them.

mod cell;
mod digit;
pub mod game;
mod generate;
mod grid;
pub mod hint;
pub mod parse;
mod puzzle;
mod rules;
mod sets;
mod solve;
mod suggest;
mod teach;
pub mod trace;

pub use cell::{Cell, CellSet, LARGEST, SMALLEST};
pub use digit::{Digit, Symbols};
pub use generate::{GenerateError, generate, generate_kind};
pub use grid::{Grid, ParseGridError};
pub use hint::Level;
pub use puzzle::Puzzle;
pub use rules::{Cage, Clash, Drawing, Edge, Kind, Outline, Rules, RulesError, Unit, Walls};
pub use sets::DigitSet;
pub use solve::{Solutions, solve};
pub use teach::Hint;
