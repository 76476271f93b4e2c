//! A small network on measurements, as `models/train/page.py` fits it. It is too small to repay a call into tract.

/// Two hidden layers of `WIDTH` units. Each layer has a row of weights for each of its inputs, and then one of biases.
pub struct Perceptron<const INPUTS: usize, const WIDTH: usize, const OUTPUTS: usize> {
    /// The least and the greatest value of each input that it was fitted on.
    range: Vec<[f32; INPUTS]>,
    first: Vec<[f32; WIDTH]>,
    second: Vec<[f32; WIDTH]>,
    last: Vec<[f32; OUTPUTS]>,
}

impl<const INPUTS: usize, const WIDTH: usize, const OUTPUTS: usize> Perceptron<INPUTS, WIDTH, OUTPUTS> {
    /// The file holds its fields in order, as little-endian 32-bit floats.
    pub fn parse(file: &[u8]) -> Self {
        let numbers: Vec<_> = file.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        let (range, rest) = numbers.split_at(2 * INPUTS);
        let (first, rest) = rest.split_at((INPUTS + 1) * WIDTH);
        let (second, last) = rest.split_at((WIDTH + 1) * WIDTH);
        let (first, second) = (first.as_chunks().0.to_vec(), second.as_chunks().0.to_vec());
        Self { range: range.as_chunks().0.to_vec(), first, second, last: last.as_chunks().0.to_vec() }
    }

    pub fn run(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let known: [_; INPUTS] = std::array::from_fn(|at| inputs[at].max(self.range[0][at]).min(self.range[1][at]));
        let positive = |sums: [f32; WIDTH]| sums.map(|sum| sum.max(0.0));
        layer(&positive(layer(&positive(layer(&known, &self.first)), &self.second)), &self.last)
    }
}

/// A dense layer. The row of weights after those of the inputs holds the biases.
pub fn layer<const OUTPUTS: usize>(inputs: &[f32], weights: &[[f32; OUTPUTS]]) -> [f32; OUTPUTS] {
    let mut sums = weights[inputs.len()];
    for (input, weights) in inputs.iter().zip(weights).filter(|&(&input, _)| input != 0.0) {
        sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}

/// The natural logarithm of a probability or a small measure, which stays finite at zero.
pub fn log(value: f32) -> f32 {
    (value.max(0.0) + 1e-5).ln()
}
