//! The model of marks, which reads what a rule draws on edges, through crossings and in cells.

use super::model::softmax;
use super::{Model, ModelError};
use crate::vision::{Mesh, Orientation, PATCH_SPAN, Patch, Pyramid};

/// The side of its patches.
pub const MARK_SIDE: usize = 24;
/// The side of the window on an edge, in cells. Signs are small, so it is narrower than the others.
const EDGE_SPAN: f32 = 0.8;

/// What may stand at one place of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Nothing,
    /// An open dot, or a bar of any colour.
    OpenDot,
    SolidDot,
    /// The letter X.
    Cross,
    /// A V or a greater-than sign, which points at this cell of a 3x3 block from its middle one.
    Wedge(u8),
    /// Any other small glyph on an edge.
    Stranger,
    /// A broad line from one cell to the next, as a thermometer's tube is.
    Band,
    /// A thin one, as an arrow's shaft is.
    Thread,
    /// A circle or a triangle.
    Round,
    Square,
}

/// Signs that exclude each other. An edge has three layers, since a sign can stand on a bar and a tube run under both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Dot,
    Glyph,
    Link,
    /// A link through a crossing that falls from left to right, and one that rises.
    Falling,
    Rising,
    Shape,
}

impl Layer {
    /// In the order of the model's outputs. One more follows them: the log odds that a cell holds a symbol.
    pub const ALL: [Self; 6] = [Self::Dot, Self::Glyph, Self::Link, Self::Falling, Self::Rising, Self::Shape];

    pub fn signs(self) -> &'static [Sign] {
        use Sign::*;
        match self {
            Self::Dot => &[Nothing, OpenDot, SolidDot],
            Self::Glyph => &[Nothing, Cross, Wedge(1), Wedge(3), Wedge(5), Wedge(7), Stranger],
            Self::Link | Self::Falling | Self::Rising => &[Nothing, Band, Thread],
            Self::Shape => &[Nothing, Round, Square],
        }
    }

    /// The layers that lie between two cells of a grid, the earlier first, or in one cell if it is given twice.
    pub fn between([a, b]: [usize; 2], size: usize) -> &'static [Self] {
        match (a / size == b / size, (a % size).cmp(&(b % size))) {
            _ if a == b => &[Self::Shape],
            (true, _) | (_, std::cmp::Ordering::Equal) => &[Self::Dot, Self::Glyph, Self::Link],
            (_, std::cmp::Ordering::Less) => &[Self::Falling],
            (_, std::cmp::Ordering::Greater) => &[Self::Rising],
        }
    }
}

impl Sign {
    /// The same sign, as it reads after `turn`.
    pub fn turned(self, turn: Orientation) -> Self {
        match self {
            Self::Wedge(way) => Self::Wedge(turn.inverse().source_cell(way.into(), 3) as u8),
            other => other,
        }
    }
}

/// The model's logits for one window.
#[derive(Clone, Debug)]
pub struct MarkScores(pub Vec<f32>);

impl MarkScores {
    /// The probability of each of a layer's signs.
    pub fn of(&self, layer: Layer) -> Vec<(Sign, f32)> {
        let start = Layer::ALL[..layer as usize].iter().map(|earlier| earlier.signs().len()).sum();
        let mut logits = [f32::NEG_INFINITY; 7];
        logits[..layer.signs().len()].copy_from_slice(&self.0[start..][..layer.signs().len()]);
        layer.signs().iter().copied().zip(softmax::<7>(&logits)).collect()
    }

    /// The log odds that a cell holds a digit, in print or by pen.
    pub fn symbol(&self) -> f32 {
        self.0[self.0.len() - 1] - self.0[self.0.len() - 2]
    }
}

/// The window halfway between two cells that touch, or on one cell if it is given twice.
pub fn mark_patch(pyramid: &Pyramid, mesh: &Mesh, cells @ [a, b]: [usize; 2], inverted: bool) -> Patch {
    let size = mesh.size();
    let [x, y] = [a % size + b % size, a / size + b / size].map(|sum| (sum + 1) as f32 / 2.0);
    let half = if Layer::between(cells, size).contains(&Layer::Dot) { EDGE_SPAN / PATCH_SPAN / 2.0 } else { 0.5 };
    let (middle, across, down) =
        (mesh.at(x, y), mesh.at(x + half, y) - mesh.at(x - half, y), mesh.at(x, y + half) - mesh.at(x, y - half));
    let corners = [(-0.5, -0.5), (0.5, -0.5), (-0.5, 0.5), (0.5, 0.5)].map(|(x, y)| middle + across * x + down * y);
    let mut patch = Patch::cut_between(pyramid, corners, MARK_SIDE);
    if inverted {
        patch.invert();
    }
    patch
}

/// The int8 network.
pub struct MarkModel(pub Model);

impl MarkModel {
    pub fn new() -> Result<Self, ModelError> {
        Model::from_onnx(include_bytes!("../../models/marks.onnx")).map(Self)
    }

    pub fn score(&self, patches: &[Patch]) -> Result<Vec<MarkScores>, ModelError> {
        self.0.run(patches, |logits| MarkScores(logits.to_vec()))
    }
}
