//! What the symbol model reads: the symbols of large grids, cells that cages or diagonals run through, the sums and
//! outlines of cages, and whether a written digit was cancelled.

use super::model::softmax;
use super::{Model, ModelError};
use crate::sudoku::{Digit, Symbols};
use crate::vision::{Mesh, Patch, Pyramid};

/// The side of its patches.
pub const SYMBOL_SIDE: usize = 32;
/// How many `Symbol`s there are.
const SYMBOLS: usize = 26;
/// The part of a cell in which a sum is sought, in cells across and down from just outside its corner.
const SUM_EXTENT: (f32, f32) = (0.56, 0.42);
/// How far on either side of an edge a cage's outline is sought, in cells.
const EDGE_REACH: f32 = 0.26;

/// What is printed in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Nothing, or only notes.
    Empty,
    /// 0 to 16.
    Number(u8),
    /// A to G in either case, from 0.
    Letter(u8),
    /// A cancelled digit, a blot or any other character.
    Other,
}

impl Symbol {
    /// How a value is written in a puzzle with these symbols.
    pub fn of(value: Digit, symbols: Symbols) -> Self {
        match value.get() - u8::from(symbols == Symbols::FromZero) {
            number if number < 10 || symbols == Symbols::Numbers => Self::Number(number),
            number => Self::Letter(number - 10),
        }
    }

    /// Its place among the model's outputs.
    pub fn index(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Number(number) => 1 + usize::from(number),
            Self::Letter(letter) => 18 + usize::from(letter),
            Self::Other => SYMBOLS - 1,
        }
    }
}

/// The top left corner of a cell, `zoom` times as large as usual.
pub fn sum_patch(pyramid: &Pyramid, mesh: &Mesh, cell: usize, zoom: f32) -> Patch {
    let [a, b, c, d] = mesh.cell_corners(cell);
    let at = |x: f32, y: f32| a.towards(b, x).towards(c.towards(d, x), y);
    let (right, bottom) = (SUM_EXTENT.0 / zoom, SUM_EXTENT.1 / zoom);
    Patch::cut_between(pyramid, [at(0.0, 0.0), at(right, 0.0), at(0.0, bottom), at(right, bottom)], SYMBOL_SIDE)
}

/// The edge between two cells, running across the middle of the patch.
pub fn edge_patch(pyramid: &Pyramid, mesh: &Mesh, [first, second]: [usize; 2]) -> Patch {
    let (row, column) = ((second / mesh.size()) as f32, (second % mesh.size()) as f32);
    let at = |along: f32, across: f32| match second - first {
        1 => mesh.at(column + across, row + along),
        _ => mesh.at(column + along, row + across),
    };
    let corners = [at(0.0, -EDGE_REACH), at(1.0, -EDGE_REACH), at(0.0, EDGE_REACH), at(1.0, EDGE_REACH)];
    Patch::cut_between(pyramid, corners, SYMBOL_SIDE)
}

/// The probabilities of what a cell holds.
#[derive(Clone, Copy, Debug)]
pub struct SymbolScores {
    symbols: [f32; SYMBOLS],
    /// By `Orientation::index`: that turn is the one that makes the patch upright.
    pub turn: [f32; 8],
    /// Printed, written, or written and then cancelled.
    forms: [f32; 3],
}

/// The probabilities of what a cell's corner holds.
#[derive(Clone, Debug)]
pub struct SumScores {
    /// 0 to 4, no sum, and a sum on its side.
    tens: [f32; 7],
    units: [f32; 10],
}

/// The network that reads both. Its outputs are the fields of the two in order, and then an edge's two: open, walled.
pub struct SymbolModel(Model);

impl SymbolModel {
    pub fn new() -> Result<Self, ModelError> {
        Model::from_onnx(include_bytes!("../../models/symbols.onnx")).map(Self)
    }

    /// Scores whole cells, dark on light.
    pub fn symbols(&self, patches: &[Patch]) -> Result<Vec<SymbolScores>, ModelError> {
        self.0.run(patches, |logits| SymbolScores {
            symbols: softmax(logits),
            turn: softmax(&logits[SYMBOLS..]),
            forms: softmax(&logits[SYMBOLS + 8..]),
        })
    }

    /// Scores the patches that [`sum_patch`] cuts, dark on light.
    pub fn sums(&self, patches: &[Patch]) -> Result<Vec<SumScores>, ModelError> {
        let read = |logits: &[f32]| SumScores { tens: softmax(logits), units: softmax(&logits[7..]) };
        self.0.run(patches, |logits| read(&logits[SYMBOLS + 11..]))
    }

    /// The log odds that cages' outlines run along each of the edges that [`edge_patch`] cuts, dark on light.
    pub fn walls(&self, patches: &[Patch]) -> Result<Vec<f32>, ModelError> {
        self.0.run(patches, |logits| logits[SYMBOLS + 29] - logits[SYMBOLS + 28])
    }
}

impl SymbolScores {
    pub fn of(&self, symbol: Symbol) -> f32 {
        self.symbols[symbol.index()]
    }

    /// The probability that its symbol, if it has one, is printed.
    pub fn printed(&self) -> f32 {
        self.forms[0]
    }

    /// The probability that it was written and then struck out or written over.
    pub fn cancelled(&self) -> f32 {
        self.forms[2]
    }
}

impl SumScores {
    /// The probability that there is an upright sum.
    pub fn any(&self) -> f32 {
        self.tens[..5].iter().sum()
    }

    /// The probability of the likeliest sum.
    pub fn legibility(&self) -> f32 {
        self.sums().map(|(_, probability)| probability).fold(0.0, f32::max)
    }

    /// Each sum from 1 to 49 with its probability.
    pub fn sums(&self) -> impl Iterator<Item = (u16, f32)> {
        (1..50).map(|sum: u16| (sum, self.tens[usize::from(sum / 10)] * self.units[usize::from(sum % 10)]))
    }

    /// The probability of the likeliest sum, or of there being none.
    pub fn confidence(&self) -> f32 {
        self.tens[5].max(self.legibility())
    }

    /// The weighted geometric mean of two opinions; `share` is the other one's weight.
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        Self { tens: mean(&self.tens, &other.tens, share), units: mean(&self.units, &other.units, share) }
    }
}

fn mean<const N: usize>(a: &[f32; N], b: &[f32; N], share: f32) -> [f32; N] {
    let weights = std::array::from_fn(|index| (a[index] + 1e-7).powf(1.0 - share) * (b[index] + 1e-7).powf(share));
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
