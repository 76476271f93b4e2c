//! Template matching: a printed digit is the very image of the other clues of its value, and a written one never is.

use super::sheet::{SIDE, Tile};
use crate::vision::Point;

/// The side of the square that is compared, in patch pixels.
const WINDOW: usize = 20;
/// The length of a shape as a vector.
const LENGTH: f32 = 16384.0;

/// The ink of one mark around its centre of mass, less its mean and scaled to one length.
#[derive(Clone, Copy, Debug)]
pub struct Shape([i16; WINDOW * WINDOW]);

impl Shape {
    /// The shape of what lies in these columns and rows of a tile, which keeps the cell's lines out of it.
    pub(super) fn of(tile: &Tile, columns: std::ops::Range<usize>, rows: std::ops::Range<usize>) -> Self {
        const PADDED: usize = SIDE + WINDOW + 1;
        // The lightest part of a mark is the paper's own grain.
        let floor = tile.tone.paper - 0.15 * tile.tone.dark;
        let (mut ink, mut moment, mut mass) = ([0.0f32; PADDED * PADDED], Point::default(), f32::MIN_POSITIVE);
        for y in rows {
            for x in columns.clone() {
                let darkness = (floor - f32::from(tile.patch.pixels[y * SIDE + x])).max(0.0);
                ink[(y + WINDOW / 2) * PADDED + x + WINDOW / 2] = darkness;
                (moment, mass) = (moment + Point::new(x as f32, y as f32) * darkness, mass + darkness);
            }
        }
        let Point { x, y } = moment * mass.recip();
        let (start, across, down) = (y as usize * PADDED + x as usize, x.fract(), y.fract());
        let mut window = [0.0; WINDOW * WINDOW];
        for (row, line) in window.chunks_exact_mut(WINDOW).enumerate() {
            let [a, b, c, d] = [0, 1, PADDED, PADDED + 1].map(|step| &ink[start + row * PADDED + step..][..WINDOW]);
            for i in 0..WINDOW {
                let (upper, lower) = (a[i] + (b[i] - a[i]) * across, c[i] + (d[i] - c[i]) * across);
                line[i] = upper + (lower - upper) * down;
            }
        }
        let mean = window.iter().sum::<f32>() / window.len() as f32;
        let scale = LENGTH / window.iter().map(|level| (level - mean).powi(2)).sum::<f32>().sqrt().max(1.0);
        Self(window.map(|level| ((level - mean) * scale) as i16))
    }

    /// One less their correlation: 0 for the same shape, and about 1 for unrelated ones.
    pub fn distance(&self, other: &Self) -> f32 {
        let dot: i32 = self.0.iter().zip(&other.0).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
        1.0 - dot as f32 / (LENGTH * LENGTH)
    }
}
