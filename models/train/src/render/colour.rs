//! Colours of paper, ink and light.

use std::array;
use std::ops::{Add, Mul, Sub};

use super::Dice;

/// Red, green and blue from 0 to 1. The fourth lane is idle: it makes each operation one vector
/// instruction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([f32; 4]);

impl Colour {
    pub const BLACK: Self = Self::grey(0.0);
    pub const WHITE: Self = Self::grey(1.0);

    pub const fn new(red: f32, green: f32, blue: f32) -> Self {
        Self([red, green, blue, 0.0])
    }

    pub const fn grey(level: f32) -> Self {
        Self::new(level, level, level)
    }

    /// A grey of this level with each channel off by about `spread`.
    pub fn tinted(level: f32, spread: f32, dice: &mut Dice) -> Self {
        let mut channel = || (level + dice.normal(spread)).clamp(0.0, 1.0);
        Self::new(channel(), channel(), channel())
    }

    pub fn from_bytes([red, green, blue]: [u8; 3]) -> Self {
        Self::new(red.into(), green.into(), blue.into()) * (1.0 / 255.0)
    }

    #[inline]
    pub fn to_bytes(self) -> [u8; 3] {
        array::from_fn(|lane| (self.0[lane] * 255.0 + 0.5) as u8)
    }

    /// The colour this share of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// What is left of this colour under a transparent layer of `ink`.
    #[inline]
    pub fn filtered(self, ink: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] * ink.0[lane]))
    }
}

impl Add for Colour {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] + other.0[lane]))
    }
}

impl Sub for Colour {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|lane| self.0[lane] - other.0[lane]))
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self(array::from_fn(|lane| self.0[lane] * factor))
    }
}
