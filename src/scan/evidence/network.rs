//! The role model's network: a small perceptron in plain floating point.

use super::belief::ROLES;
use super::features::{FEATURES, RANKS};

/// The width of each layer, from the input to the logits of the roles and of the digit's rank.
pub const WIDTHS: [usize; 4] = [FEATURES, 64, 32, ROLES + RANKS];
/// For each layer, a row of weights for each input and then the biases.
pub const PARAMETERS: usize = (WIDTHS[0] + 1) * WIDTHS[1] + (WIDTHS[1] + 1) * WIDTHS[2] + (WIDTHS[2] + 1) * WIDTHS[3];

/// What each layer gives.
pub struct Activations {
    pub first: [f32; WIDTHS[1]],
    pub second: [f32; WIDTHS[2]],
    pub logits: [f32; WIDTHS[3]],
}

/// Runs the network that has these `PARAMETERS`.
pub fn forward(mut parameters: &[f32], features: &[f32]) -> Activations {
    let first = layer(&mut parameters, features).map(|sum: f32| sum.max(0.0));
    let second = layer(&mut parameters, &first).map(|sum: f32| sum.max(0.0));
    Activations { first, second, logits: layer(&mut parameters, &second) }
}

fn layer<const N: usize>(parameters: &mut &[f32], inputs: &[f32]) -> [f32; N] {
    let (own, rest) = parameters.split_at((inputs.len() + 1) * N);
    *parameters = rest;
    let (rows, _) = own.as_chunks::<N>();
    let mut sums = rows[inputs.len()];
    // A bare cell's features are mostly zero, and so are half of the hidden units.
    for (row, &input) in rows.iter().zip(inputs).filter(|&(_, &input)| input != 0.0) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}

pub fn softmax<const N: usize>(logits: [f32; N]) -> [f32; N] {
    let largest = logits.into_iter().fold(f32::MIN, f32::max);
    super::belief::normalised(logits.map(|logit| (logit - largest).exp()))
}
