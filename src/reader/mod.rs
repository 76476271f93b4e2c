//! Reading single cells: patches in, probabilities out.

mod scores;
pub mod tesseract;

pub use scores::{CLASSES, CellScores, Class};
