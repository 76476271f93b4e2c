//! The puzzle itself: grids, rules, their text forms and the logic that solves them.

mod cell;
mod digit;
pub mod game;
mod generate;
mod grid;
pub mod hint;
pub mod parse;
mod puzzle;
mod random;
mod rules;
mod sets;
mod shape;
mod solve;
mod suggest;
mod symbols;
mod teach;
pub mod trace;

pub use cell::{Cell, CellSet, LARGEST, SHEET, SMALLEST};
pub use digit::Digit;
pub use generate::{GenerateError, Recipe, generate, generate_kind};
pub use grid::{Grid, ParseGridError};
pub use hint::Level;
pub use puzzle::Puzzle;
pub use rules::{
    Arrangement, Cage, Clash, Drawing, Edge, Figure, Glyph, Kind, Mark, MarkFault, Outline, Rule, RuleSet, Rules,
    RulesError, Unit, Walls,
};
pub use sets::DigitSet;
pub use shape::Shape;
pub use solve::{Solutions, solve};
pub use symbols::{Alphabet, AlphabetError, Symbols};
pub use teach::Hint;
