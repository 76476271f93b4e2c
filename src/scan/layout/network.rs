//! The three small perceptrons that look at edges, crossings and cells. `models/train/layout.py` fits them.
//!
//! They run on some 250 windows of every scan, and are too small to repay a call into tract.

use std::sync::LazyLock;

use crate::scan::perceptron::layer;

/// The width of the two hidden layers.
const WIDTH: usize = 32;
/// A weight of 1 in the file, which holds little-endian 16-bit integers.
const ONE: f32 = 2048.0;
/// A window counts as having at least this mean deviation, plus `RELATIVE_FLOOR` of its mean, so that
/// the noise on bare paper stays faint.
const FLOOR: f32 = 4.0;
const RELATIVE_FLOOR: f32 = 0.015;

/// Says whether an edge has a cage's wall, has a mark on it, and is torn.
pub static EDGES: LazyLock<Network<160, 3>> =
    LazyLock::new(|| Network::parse(include_bytes!("../../../models/layout/edges.i16")));
/// Says whether a line falls, and whether one rises, through a crossing from left to right.
pub static CORNERS: LazyLock<Network<144, 2>> =
    LazyLock::new(|| Network::parse(include_bytes!("../../../models/layout/corners.i16")));
/// Says whether a cell has a sum in each of its corners, and whether it holds only a disc or a square.
pub static CELLS: LazyLock<Network<256, 5>> =
    LazyLock::new(|| Network::parse(include_bytes!("../../../models/layout/cells.i16")));

/// Each layer has a row of weights for each input, and then one of biases.
pub struct Network<const INPUTS: usize, const OUTPUTS: usize> {
    /// Turned to a row for each unit, with its bias.
    first: Vec<([i16; INPUTS], i16)>,
    second: Vec<[f32; WIDTH]>,
    last: Vec<[f32; OUTPUTS]>,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Network<INPUTS, OUTPUTS> {
    fn parse(file: &[u8]) -> Self {
        let weights: Vec<_> = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect();
        let (first, rest) = weights.split_at((INPUTS + 1) * WIDTH);
        let rest: Vec<_> = rest.iter().map(|&weight| f32::from(weight) / ONE).collect();
        let (second, last) = rest.split_at((WIDTH + 1) * WIDTH);
        let unit =
            |unit: usize| (std::array::from_fn(|input| first[input * WIDTH + unit]), first[INPUTS * WIDTH + unit]);
        Self {
            first: (0..WIDTH).map(unit).collect(),
            second: second.as_chunks().0.to_vec(),
            last: last.as_chunks().0.to_vec(),
        }
    }

    /// The natural logarithm of the odds of each output.
    pub fn run(&self, window: &[i16; INPUTS]) -> [f32; OUTPUTS] {
        let mean = (window.iter().map(|&value| i32::from(value)).sum::<i32>() / INPUTS as i32) as i16;
        let centred = window.map(|value| value - mean);
        let deviation = centred.iter().map(|&value| i32::from(value.abs())).sum::<i32>() as f32 / INPUTS as f32;
        let gain = 1.0 / (deviation + FLOOR + RELATIVE_FLOOR * f32::from(mean));
        let mut hidden = [0.0f32; WIDTH];
        for (unit, (weights, bias)) in hidden.iter_mut().zip(&self.first) {
            let sum =
                centred.iter().zip(weights).map(|(&value, &weight)| i32::from(value) * i32::from(weight)).sum::<i32>();
            *unit = (sum as f32 * gain + f32::from(*bias)).max(0.0) / ONE;
        }
        layer(&layer(&hidden, &self.second).map(|sum| sum.max(0.0)), &self.last)
    }
}
