//! How surely the arms of a grid's crossings show.

use super::crossing::Crossing;
use crate::vision::{median, quantile};

/// The lines of a side run on if this share of them shows.
pub const MOST: f32 = 0.7;

/// The contrast at which an arm counts in full, in a grid of this size. Show-through is far fainter than a grid's own
/// lines. A 9x9's usual line is a thin one, but in a small grid or a jigsaw half of them are heavy.
pub fn clear_contrast<'a>(crossings: impl Iterator<Item = &'a Crossing> + Clone, size: usize) -> Option<f32> {
    let arms = crossings.flat_map(Crossing::arms).filter(|&arm| arm > 0.0);
    let usual = 0.3 * median(arms.clone())?;
    Some(if size == 9 { usual } else { usual.min(0.6 * quantile(arms, 0.25)?) })
}

/// How surely each arm is there, from 0 to 1.
pub fn credits(crossing: &Crossing, clear: f32) -> [f32; 4] {
    crossing.arms().map(|arm| (arm / clear).min(1.0))
}
