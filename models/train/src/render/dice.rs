//! Seeded chance.

use std::f32::consts::TAU;

use sudokam::internal::vision::Point;

/// The source of every random choice, so that one seed gives one picture.
#[derive(Clone, Debug)]
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// Between the two, and more often near `usual`.
    pub fn towards(&mut self, usual: f32, rare: f32) -> f32 {
        usual + (rare - usual) * self.0.f32().powi(2)
    }

    /// Between the two with this probability, and otherwise zero.
    pub fn sometimes(&mut self, probability: f32, low: f32, high: f32) -> f32 {
        if self.chance(probability) { self.between(low, high) } else { 0.0 }
    }

    /// Bell-shaped around zero with this standard deviation, and never past 3.5 of them.
    #[inline]
    pub fn normal(&mut self, deviation: f32) -> f32 {
        let sum: u32 = self.0.u32(..).to_le_bytes().into_iter().map(u32::from).sum();
        (sum as f32 - 510.0) * (deviation / 147.8)
    }

    /// A displacement with this standard deviation along each axis.
    pub fn offset(&mut self, deviation: f32) -> Point {
        Point::new(self.normal(deviation), self.normal(deviation))
    }

    /// A displacement of length 1.
    pub fn direction(&mut self) -> Point {
        let (y, x) = self.between(0.0, TAU).sin_cos();
        Point::new(x, y)
    }

    /// A place in the square from (0, 0) to (`side`, `side`).
    pub fn place(&mut self, side: f32) -> Point {
        Point::new(self.between(0.0, side), self.between(0.0, side))
    }

    /// A whole number below `count`, which must be positive.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    /// One of `items`, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }
}
