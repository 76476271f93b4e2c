//! A small grey picture in floating point, with the arithmetic that comparing two of them needs.

use std::ops::Range;

/// Some columns, and some rows.
pub type Rectangle = [Range<usize>; 2];

/// The sum of the products, as far as the shorter goes. Adding in several lanes lets it be vectorised.
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    let length = a.len().min(b.len());
    let ((a, last_a), (b, last_b)) = (a[..length].as_chunks::<8>(), b[..length].as_chunks::<8>());
    let mut lanes = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.into_iter().chain(last_a.iter().zip(last_b).map(|(a, b)| a * b)).sum()
}

/// Levels row by row. Axis 0 runs across and axis 1 down.
#[derive(Clone)]
pub struct Levels {
    pub width: usize,
    pub pixels: Vec<f32>,
}

impl Levels {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn part(&self, [across, down]: &Rectangle) -> Self {
        let rows = self.pixels.chunks(self.width).skip(down.start).take(down.len());
        let rows: Vec<_> = rows.filter_map(|row| row.get(across.clone())).collect();
        Self { width: across.len().max(1), pixels: rows.concat() }
    }

    /// One number for each column, or for each row.
    pub fn fold(&self, axis: usize, start: f32, add: impl Fn(f32, f32) -> f32) -> Vec<f32> {
        let rows = self.pixels.chunks(self.width);
        if axis == 1 {
            return rows.map(|row| row.iter().copied().fold(start, &add)).collect();
        }
        let mut columns = vec![start; self.width];
        rows.for_each(|row| columns.iter_mut().zip(row).for_each(|(column, &level)| *column = add(*column, level)));
        columns
    }

    pub fn contrast(&self) -> f32 {
        self.pixels.iter().copied().fold(f32::MIN, f32::max) - self.pixels.iter().copied().fold(f32::MAX, f32::min)
    }

    pub fn mean(&self) -> f32 {
        self.fold(0, 0.0, |sum, level| sum + level).iter().sum::<f32>() / self.pixels.len().max(1) as f32
    }

    /// The sum of the squares of its levels.
    pub fn energy(&self) -> f32 {
        dot(&self.pixels, &self.pixels)
    }

    /// Takes its mean away, and returns the root of the energy that is left.
    pub fn centre(&mut self) -> f32 {
        let mean = self.mean();
        self.pixels.iter_mut().for_each(|level| *level -= mean);
        self.energy().sqrt()
    }

    pub fn with(&self, other: &Self, mix: impl Fn(f32, f32) -> f32) -> Self {
        Self { width: self.width, pixels: self.pixels.iter().zip(&other.pixels).map(|(&a, &b)| mix(a, b)).collect() }
    }

    /// Takes away the multiple of another picture that leaves the least. That one's energy must be 1.
    pub fn take_out(&mut self, other: &Self) {
        let amount = dot(&self.pixels, &other.pixels);
        self.pixels.iter_mut().zip(&other.pixels).for_each(|(own, other)| *own -= amount * other);
    }

    /// Each pixel's distance from the middle.
    pub fn ramp(&self, axis: usize) -> Self {
        let places = (0..self.height()).flat_map(|y| (0..self.width).map(move |x| [x, y][axis] as f32));
        let mut ramp = Self { width: self.width, pixels: places.collect() };
        ramp.centre();
        ramp
    }

    pub fn blurred(&self) -> Self {
        self.filtered(0, [0.25, 0.5, 0.25]).filtered(1, [0.25, 0.5, 0.25])
    }

    pub fn slope(&self, axis: usize) -> Self {
        self.filtered(axis, [-0.5, 0.0, 0.5])
    }

    pub fn bend(&self, axis: usize) -> Self {
        self.filtered(axis, [1.0, -2.0, 1.0])
    }

    /// Each pixel weighed with the one before it and the one after it. At an edge it stands in for the missing one.
    fn filtered(&self, axis: usize, weights: [f32; 3]) -> Self {
        let (mut before, mut after) = (self.clone(), self.clone());
        let (run, step) = [(self.width, 1), (self.pixels.len().max(1), self.width)][axis];
        before.pixels.chunks_mut(run).for_each(|run| run.copy_within(..run.len() - step, step));
        after.pixels.chunks_mut(run).for_each(|run| run.copy_within(step.., 0));
        before
            .with(&after, |before, after| weights[0] * before + weights[2] * after)
            .with(self, |sum, own| sum + weights[1] * own)
    }
}

pub fn overlap(a: &Rectangle, b: &Rectangle) -> Rectangle {
    [0, 1].map(|axis| {
        let start = a[axis].start.max(b[axis].start);
        start..a[axis].end.min(b[axis].end).max(start)
    })
}
