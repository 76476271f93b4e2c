//! Reading single cells: patches in, probabilities out.

mod handwriting;
mod input;
mod marks;
mod model;
mod operators;
mod print;
mod scores;
mod sums;
pub mod tesseract;
mod unfold;

pub use handwriting::{HAND_SIDE, HandModel};
pub use input::normalise;
pub use marks::{Layer, MARK_SIDE, MarkModel, MarkScores, Sign, mark_patch};
pub use model::{Model, ModelError, softmax};
pub use print::{Content, GlyphScores, NAMES, Name, PRINT_SIDE, PrintModel};
pub use scores::{CLASSES, CellScores, Class};
pub use sums::{SUM_EXTENT, SumScores, edge_patch, sum_patch};
