//! Every size and kind of Sudoku, in many publishers' styles.
//!
//! A [`Figure`] says what is printed and a [`Look`] how. A [`Leaf`] draws the two and photographs them.

mod cages;
mod extras;
mod figure;
mod leaf;
mod look;
mod notation;
mod ruling;
mod signs;

pub use extras::{Extra, Marked};
pub use figure::{Cage, Figure, Symbols};
pub use leaf::Leaf;
pub use look::{Division, Emphasis, Look, Outline};
pub use notation::Notation;
