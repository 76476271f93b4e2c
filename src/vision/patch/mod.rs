//! Cutting square grey patches out of a located grid.

mod ground;
mod tone;

pub use tone::Tone;

use super::{Mesh, Orientation, Point, Pyramid};

/// A patch's side, in cells. The margin keeps handwriting that strays over a line.
pub const PATCH_SPAN: f32 = 1.125;

/// One cell with its margin, straightened into a grey square.
#[derive(Clone, Debug)]
pub struct Patch {
    pub side: usize,
    /// Row by row.
    pub pixels: Vec<u8>,
}

impl Patch {
    /// Samples cell number `cell` from its own four corners, at `side` pixels a side.
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, cell: usize, side: usize) -> Self {
        Self::cut_between(pyramid, mesh.cell_corners(cell), side)
    }

    /// Samples the cell with these corners: top left, top right, bottom left, bottom right.
    pub fn cut_between(pyramid: &Pyramid, [a, b, c, d]: [Point; 4], side: usize) -> Self {
        let step = PATCH_SPAN / side as f32;
        let first = 0.5 - PATCH_SPAN / 2.0 + step / 2.0;
        let sampler = pyramid.sampler((b - a).cross(c - a).abs().sqrt() * step);
        let mut pixels = vec![0; side * side];
        for (y, line) in pixels.chunks_exact_mut(side).enumerate() {
            let down = first + y as f32 * step;
            let (left, right) = (a.towards(c, down), b.towards(d, down));
            sampler.line(left.towards(right, first), (right - left) * step, line);
        }
        Self { side, pixels }
    }

    /// The patch that the mesh would have given after `turn`.
    pub fn turned(&self, turn: Orientation) -> Self {
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for y in 0..self.side {
            pixels.extend((0..self.side).map(|x| {
                let (row, column) = turn.source(y, x, self.side);
                self.pixels[row * self.side + column]
            }));
        }
        Self { side: self.side, pixels }
    }

    /// Swaps light and dark.
    pub fn invert(&mut self) {
        self.pixels.iter_mut().for_each(|pixel| *pixel = !*pixel);
    }
}
