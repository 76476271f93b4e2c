//! Points and displacements in a picture.

use std::ops::{Add, Mul, Neg, Sub};

use imageproc::geometric_transformations::Projection;

/// A position or a displacement, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// The flat map from cells to pixels that takes four places to four points; `None` if they are degenerate.
pub fn perspective(places: [(f32, f32); 4], points: [Point; 4]) -> Option<impl Fn(f32, f32) -> Point + Copy> {
    let projection = Projection::from_control_points(places, points.map(|p| (p.x, p.y)))?;
    Some(move |x, y| {
        let (x, y) = projection * (x, y);
        Point::new(x, y)
    })
}

impl Point {
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The signed area of the parallelogram of two displacements.
    #[inline]
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point this share of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1.0
    }
}
