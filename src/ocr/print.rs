//! The print model, which gives the first word on every cell, and reads the sums and outlines of cages.

use std::fmt;

use super::model::softmax;
use super::{Model, ModelError, SumScores};
use crate::vision::Patch;

/// The side of its patches.
pub const PRINT_SIDE: usize = 32;
/// How many `Name`s there are.
pub const NAMES: usize = 70;
/// Where each group of its outputs starts. The first is a cell's `Content`.
const NAME: usize = 5;
const TURN: usize = NAME + NAMES;
const TENS: usize = TURN + 8;
const UNITS: usize = TENS + 7;
const WALL: usize = UNITS + 10;

/// What a cell holds, in the order of the model's outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing, or only notes, an erasure or show-through.
    Nothing,
    Print,
    Pen,
    /// A symbol that was struck out or written over.
    Cancelled,
    /// A thumb, glare or a blot.
    Hidden,
}

/// What a symbol is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    /// 0 to 16.
    Number(u8),
    /// A to Z or a to z.
    Letter(char),
    /// Another script's numeral or letter, or a picture.
    Foreign,
}

impl Name {
    /// All of them, in the order of `index`.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=16).map(Self::Number).chain(('A'..='Z').chain('a'..='z').map(Self::Letter)).chain([Self::Foreign])
    }

    /// Its place among the model's outputs.
    pub fn index(self) -> usize {
        match self {
            Self::Number(number) => number.into(),
            Self::Letter(capital @ 'A'..='Z') => 17 + capital as usize - 'A' as usize,
            Self::Letter(small) => 43 + small as usize - 'a' as usize,
            Self::Foreign => NAMES - 1,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Foreign => f.write_str("?"),
        }
    }
}

/// What the model makes of one cell. Each field sums to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GlyphScores {
    /// By `Content`.
    pub content: [f32; NAME],
    /// By `Name::index`, if the cell holds an upright symbol. No name is presumed commoner than another.
    pub names: [f32; NAMES],
    /// By `Orientation::index`: that turn is the one that makes the patch upright.
    pub turn: [f32; 8],
}

impl GlyphScores {
    pub fn holds(&self, content: Content) -> f32 {
        self.content[content as usize]
    }

    /// The probability of a symbol, in print or by pen.
    pub fn symbol(&self) -> f32 {
        self.holds(Content::Print) + self.holds(Content::Pen)
    }

    /// Among the digits 1 to 9: the likeliest one, and its share of their probability.
    pub fn likeliest_digit(&self) -> (usize, f32) {
        let best = (1..=9).max_by(|&a, &b| self.names[a].total_cmp(&self.names[b])).unwrap_or(1);
        (best, self.names[best] / self.names[1..=9].iter().sum::<f32>().max(f32::MIN_POSITIVE))
    }
}

pub struct PrintModel(pub Model);

impl PrintModel {
    pub fn new() -> Result<Self, ModelError> {
        Model::from_onnx(include_bytes!("../../models/print.onnx")).map(Self)
    }

    /// Scores whole cells, dark on light.
    pub fn glyphs(&self, patches: &[Patch]) -> Result<Vec<GlyphScores>, ModelError> {
        self.0.run(patches, |logits| GlyphScores {
            content: softmax(logits),
            names: softmax(&logits[NAME..]),
            turn: softmax(&logits[TURN..]),
        })
    }

    /// Scores the patches that [`sum_patch`](super::sum_patch) cuts, dark on light.
    pub fn sums(&self, patches: &[Patch]) -> Result<Vec<SumScores>, ModelError> {
        self.0.run(patches, |logits| SumScores { tens: softmax(&logits[TENS..]), units: softmax(&logits[UNITS..]) })
    }

    /// The log odds that a cage's outline runs along each of the edges that [`edge_patch`](super::edge_patch) cuts.
    pub fn walls(&self, patches: &[Patch]) -> Result<Vec<f32>, ModelError> {
        self.0.run(patches, |logits| logits[WALL + 1] - logits[WALL])
    }
}
