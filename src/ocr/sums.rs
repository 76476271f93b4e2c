//! The patches in which a killer's sums and outlines are read, and what a corner may hold.

use super::PRINT_SIDE;
use crate::vision::{Mesh, Patch, Point, Pyramid};

/// The part of a cell in which a sum is sought, in cells across and down from its corner.
pub const SUM_EXTENT: Point = Point::new(0.6, 0.44);
/// How far on either side of an edge a cage's outline is sought, in cells.
const EDGE_REACH: f32 = 0.26;

/// One corner of a cell, `zoom` times as large as usual. The corners are top left, top right, bottom left and bottom
/// right.
pub fn sum_patch(pyramid: &Pyramid, mesh: &Mesh, cell: usize, corner: usize, zoom: f32) -> Patch {
    let [a, b, c, d] = mesh.cell_corners(cell);
    let at = |x: f32, y: f32| a.towards(b, x).towards(c.towards(d, x), y);
    let span = |extent: f32, bit: usize| if corner & bit == 0 { [0.0, extent] } else { [1.0 - extent, 1.0] };
    let ([left, right], [top, bottom]) = (span(SUM_EXTENT.x / zoom, 1), span(SUM_EXTENT.y / zoom, 2));
    Patch::cut_between(pyramid, [at(left, top), at(right, top), at(left, bottom), at(right, bottom)], PRINT_SIDE)
}

/// The edge between two cells, running across the middle of the patch.
pub fn edge_patch(pyramid: &Pyramid, mesh: &Mesh, [first, second]: [usize; 2]) -> Patch {
    let (row, column) = ((second / mesh.size()) as f32, (second % mesh.size()) as f32);
    let at = |along: f32, across: f32| match second - first {
        1 => mesh.at(column + across, row + along),
        _ => mesh.at(column + along, row + across),
    };
    let corners = [at(0.0, -EDGE_REACH), at(1.0, -EDGE_REACH), at(0.0, EDGE_REACH), at(1.0, EDGE_REACH)];
    Patch::cut_between(pyramid, corners, PRINT_SIDE)
}

/// The probabilities of what a cell's corner holds.
#[derive(Clone, Debug)]
pub struct SumScores {
    /// 0 to 4, no sum, and a sum that is not upright.
    pub(super) tens: [f32; 7],
    pub(super) units: [f32; 10],
}

impl SumScores {
    /// The probability that there is an upright sum.
    pub fn any(&self) -> f32 {
        self.tens[..5].iter().sum()
    }

    /// The probability that there is a sum, but turned or mirrored.
    pub fn turned(&self) -> f32 {
        self.tens[6]
    }

    /// The same once the page is known to be upright, so that a sum that looks turned is only an odd one.
    pub fn upright(mut self) -> Self {
        let (any, turned) = (self.any().max(f32::MIN_POSITIVE), std::mem::take(&mut self.tens[6]));
        self.tens[..5].iter_mut().for_each(|tens| *tens += *tens / any * turned);
        self
    }

    /// The probability of the likeliest sum.
    pub fn legibility(&self) -> f32 {
        self.sums().map(|(_, probability)| probability).fold(0.0, f32::max)
    }

    /// The likeliest sum, if there is any.
    pub fn likeliest(&self) -> u16 {
        self.sums().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(sum, _)| sum)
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
