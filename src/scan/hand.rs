//! What the size of the person's own writing says about each mark on the page.

use super::evidence::Evidence;
use super::ink::Ink;
use super::sheet::{Lens, Sheet};
use crate::vision::median;

/// The fewest digits that show a person's hand.
pub const SAMPLE: usize = 6;
/// The height at which the large model reads best, in cells.
const READABLE: f32 = 0.62;
/// A digit this likely needs no closer look.
const PLAIN: f32 = 0.999;

/// The inks of the digits that are plainly written.
pub fn sample(inks: &[Option<Ink>; 81], evidence: &Evidence) -> Vec<Ink> {
    inks.iter().zip(&evidence.cells).filter_map(|(ink, belief)| ink.filter(|_| belief.written() > 0.9)).collect()
}

/// Takes a mark as large as the person's answers for an answer, though it lies where a pencil mark might.
pub fn weigh_size(inks: &[Option<Ink>; 81], evidence: &mut Evidence) {
    let written = sample(inks, evidence);
    let Some(height) = median(written.iter().map(|ink| ink.height)).filter(|_| written.len() >= SAMPLE) else { return };
    let Some(weight) = median(written.iter().map(|ink| ink.weight)) else { return };
    for (belief, ink) in evidence.cells.iter_mut().zip(inks) {
        // Two candidates side by side are as tall as an answer in a small hand, but wider.
        if ink.is_some_and(|ink| ink.height > 0.88 * height && ink.width < ink.height && ink.weight > weight - 0.6) {
            belief.weigh_empty(0.03);
        }
    }
}

/// The written cells whose digit is in doubt, each with a lens that centres it and enlarges small writing.
pub fn closer_looks(inks: &[Option<Ink>; 81], sheet: &Sheet, evidence: &Evidence) -> Vec<(usize, Option<Lens>)> {
    let usual = median(sample(inks, evidence).iter().map(|ink| ink.height)).unwrap_or(0.0);
    let look = |cell: usize| {
        let (belief, ink) = (&evidence.cells[cell], inks[cell]?);
        let share = belief.digit(belief.likeliest_digit()?) / (belief.printed() + belief.written());
        // A faint stroke may be traced only in part, so no digit counts as much smaller than the rest.
        let zoom = (READABLE / ink.height.max(0.9 * usual)).clamp(1.1, 1.8);
        let lens = Lens { centre: sheet.place(cell, 0.8 * ink.x, 0.8 * ink.y), zoom };
        (belief.written() > 0.5 && share < PLAIN).then_some((cell, Some(lens)))
    };
    (0..81).filter_map(look).collect()
}
