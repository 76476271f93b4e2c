//! Telling the person's answers from their pencil marks and from show-through, and reading the small ones.

use super::evidence::Evidence;
use super::ink::Ink;
use super::sheet::{Lens, Sheet};
use crate::ocr::Class;
use crate::vision::median;

/// The fewest digits that show a person's hand.
pub const SAMPLE: usize = 6;
/// The height at which the large model reads best, in cells.
const READABLE: f32 = 0.62;
/// Show-through stays below this share of a clue's contrast.
pub const FAINT: f32 = 0.35;
/// A written digit this likely needs no second look.
pub const PLAIN: f32 = 0.999;

/// The inks of the digits that are plainly written.
pub fn sample(inks: &[Option<Ink>; 81], evidence: &Evidence) -> Vec<Ink> {
    inks.iter().zip(&evidence.cells).filter_map(|(ink, belief)| ink.filter(|_| belief.written() > 0.9)).collect()
}

/// Takes a mark as large as the person's answers for an answer, though it lies where a pencil mark
/// might, and a low, wide one for candidates side by side, though it lies in the middle.
pub fn weigh_size(inks: &[Option<Ink>; 81], evidence: &mut Evidence) {
    const ODDS: f32 = 30.0;
    let written = sample(inks, evidence);
    let usual = |of: fn(&Ink) -> f32| median(written.iter().map(of)).filter(|_| written.len() >= SAMPLE);
    let hand = usual(|ink| ink.height).zip(usual(|ink| ink.weight));
    let low = hand.map_or(0.38, |(height, _)| 0.7 * height);
    for (belief, ink) in evidence.cells.iter_mut().zip(inks).filter_map(|(belief, ink)| Some((belief, (*ink)?))) {
        let like_answers = hand.is_some_and(|(height, weight)| ink.height > 0.88 * height && ink.weight > weight - 0.6);
        if like_answers && ink.width < ink.height {
            belief.weigh(Class::Empty, 1.0 / ODDS);
        } else if ink.height < low && ink.width > ink.height && belief.written() > belief.printed() {
            belief.weigh(Class::Empty, ODDS);
        }
    }
}

/// Leans towards show-through for marks far fainter than the clues and than the person's pencil.
pub fn weigh_faintness(sheet: &Sheet, evidence: &mut Evidence) {
    let written = evidence.select(|belief| belief.written() > 0.9);
    let pencil = median(written.iter().map(|cell| sheet.inkiness(cell.index()))).filter(|_| written.len() >= SAMPLE);
    let faint = pencil.map_or(FAINT, |pencil| FAINT.min(0.6 * pencil));
    for (cell, belief) in evidence.cells.iter_mut().enumerate() {
        belief.weigh(Class::Empty, (25.0 * (faint - sheet.inkiness(cell))).clamp(0.0, 3.0).exp());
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
