//! The handwriting model, which gives a second opinion on the digits 1 to 9.

use super::model::softmax;
use super::{CellScores, Model, ModelError};
use crate::vision::Patch;

/// The side of its patches, in pixels.
pub const HAND_SIDE: usize = 40;

pub struct HandModel(pub Model);

impl HandModel {
    pub fn new() -> Result<Self, ModelError> {
        Model::from_onnx(include_bytes!("../../models/handwriting.onnx")).map(Self)
    }

    /// Scores upright cells, dark on light.
    pub fn score(&self, patches: &[Patch]) -> Result<Vec<CellScores>, ModelError> {
        self.0.run(patches, |logits| CellScores { class: softmax(logits) })
    }
}
