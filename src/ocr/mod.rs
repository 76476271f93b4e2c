//! Reading single cells: patches in, probabilities out.

mod input;
mod model;
mod operators;
mod scores;
pub mod tesseract;

pub use input::normalise;
pub use model::{Model, ModelError};
pub use scores::{CLASSES, CellScores, Class};
