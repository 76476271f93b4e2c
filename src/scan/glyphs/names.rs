//! How likely each name is for a mark, by both readers, or for a group, by all its members.

use std::ops::Index;

use crate::ocr::{CellScores, GlyphScores, NAMES, Name};
use crate::sudoku::Digit;

/// The handwriting model's weight on which digit it is, where it was asked.
const SECOND_OPINION: f32 = 0.65;
/// No opinion gives a name less than this probability, so that another can outvote it.
const FLOOR: f32 = 1e-7;

/// A probability for each name, with none presumed commoner than another.
#[derive(Clone, Copy)]
pub struct Names([f32; NAMES]);

impl Index<Name> for Names {
    type Output = f32;

    fn index(&self, name: Name) -> &f32 {
        &self.0[name.index()]
    }
}

impl Names {
    /// The second reader knows only the digits 1 to 9, so it has a say only among those.
    pub fn of_mark(first: &GlyphScores, second: Option<&CellScores>) -> Self {
        let mut names = first.names.map(|probability| probability + FLOOR);
        if let Some(second) = second {
            let digits = &mut names[1..=9];
            let total: f32 = digits.iter().sum();
            let share = SECOND_OPINION * second.forms().iter().sum::<f32>().sqrt();
            for (own, digit) in digits.iter_mut().zip(Digit::all(9)) {
                *own = own.powf(1.0 - share) * (second.digit(digit) + FLOOR).powf(share);
            }
            scale_to(digits, total);
        }
        Self(names)
    }

    #[cfg(test)]
    pub fn only(name: Name) -> Self {
        Self(std::array::from_fn(|at| f32::from(at == name.index()) + FLOOR))
    }

    /// The geometric mean. Twins share their typeface's oddities, so their agreeing adds no confidence.
    pub fn of_group(members: &[Self]) -> Self {
        let product = |at: usize| members.iter().map(|names| f64::from(names.0[at])).product::<f64>();
        let mut names = std::array::from_fn(|at| product(at).powf(1.0 / members.len() as f64) as f32 + FLOOR / 16.0);
        scale_to(&mut names, 1.0);
        Self(names)
    }

    /// The probability that two marks have one name.
    pub fn agreement(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(own, other)| own * other).sum()
    }

    /// The probability of any of these names.
    pub fn any_of(&self, names: impl IntoIterator<Item = Name>) -> f32 {
        names.into_iter().map(|name| self[name]).sum()
    }
}

/// Scales some weights so that they add up to `total`.
pub fn scale_to(weights: &mut [f32], total: f32) {
    let factor = total / weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.iter_mut().for_each(|weight| *weight *= factor);
}
