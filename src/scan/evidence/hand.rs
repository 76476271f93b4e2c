//! Telling the person's answers from their pencil marks and from show-through, and reading the small ones.

use super::{Evidence, View, strokes};
use crate::scan::cells::{Cells, Cut, Ink, Lens, Sheet};
use crate::vision::{Pyramid, median};

/// The fewest digits that show a person's hand.
pub const SAMPLE: usize = 6;
/// The height at which the large model reads best, in cells.
const READABLE: f32 = 0.62;
/// Show-through stays below this share of a clue's contrast.
pub const FAINT: f32 = 0.35;
/// What an eraser leaves is below this share of the contrast of the person's answers.
const ERASED: f32 = 0.42;
/// A mark with this share of a clue's contrast may be one.
const AS_DARK_AS_PRINT: f32 = 0.85;
/// A written digit this likely needs no second look.
pub const PLAIN: f32 = 0.999;

/// The inks of the digits that are plainly written.
pub fn sample(inks: &[Option<Ink>], evidence: &Evidence) -> Vec<Ink> {
    inks.iter().zip(&evidence.cells).filter_map(|(ink, belief)| ink.filter(|_| belief.written() > 0.9)).collect()
}

/// Takes a mark as large as the person's answers for an answer, though it lies where a pencil mark
/// might, and a low, wide one for candidates side by side, though it lies in the middle. With no answers to
/// go by, a low mark well off the middle is a pencil mark too.
pub fn weigh_size(inks: &[Option<Ink>], evidence: &mut Evidence) {
    const ODDS: f32 = 30.0;
    let written = sample(inks, evidence);
    let usual = |of: fn(&Ink) -> f32| median(written.iter().map(of)).filter(|_| written.len() >= SAMPLE);
    let hand = usual(|ink| ink.height).zip(usual(|ink| ink.weight));
    let low = hand.map_or(0.38, |(height, _)| 0.7 * height);
    for (belief, ink) in evidence.cells.iter_mut().zip(inks).filter_map(|(belief, ink)| Some((belief, (*ink)?))) {
        let like_answers = hand.is_some_and(|(height, weight)| ink.height > 0.88 * height && ink.weight > weight - 0.6);
        let is_row = ink.height < low && ink.width > ink.height;
        let is_aside = hand.is_none() && ink.height < 1.1 * low && ink.x.hypot(ink.y) > 0.2;
        if like_answers && ink.width < ink.height {
            belief.weigh_empty(1.0 / ODDS);
        } else if (is_row || is_aside) && belief.written() > belief.printed() {
            belief.weigh_empty(ODDS);
        }
    }
}

/// Leans towards show-through for marks far fainter than the clues and than the person's pencil, and notes the
/// digits that are so much fainter than the other answers that they may have been erased.
pub fn weigh_faintness(sheet: &Sheet, evidence: &mut Evidence) {
    let written = || sheet.cells().filter(|&cell| evidence.cells[cell].written() > 0.9);
    let usual = median(written().map(|cell| sheet.inkiness(cell)));
    let faint = usual.filter(|_| written().count() >= SAMPLE).map_or(FAINT, |pencil| FAINT.min(0.6 * pencil));
    for (cell, belief) in evidence.cells.iter_mut().enumerate() {
        let fainter = (25.0 * (faint - sheet.inkiness(cell))).clamp(0.0, 3.0);
        belief.weigh_empty(fainter.exp());
        if belief.written() > belief.printed() {
            belief.weigh_print((-fainter).exp());
        }
        belief.unmeant |= belief.written() > 0.5 && usual.is_some_and(|usual| sheet.inkiness(cell) < ERASED * usual);
    }
}

/// If most of the faint marks that have a way round are in mirror writing, they are the back of the page, and so
/// are the others that are as faint.
pub fn drop_show_through(Cells { sheet, scores, .. }: &Cells, evidence: &mut Evidence) {
    let facing = |way: usize| -> Vec<_> {
        let faces = |&cell: &usize| scores.turn(cell).is_some_and(|turn| turn[way] > 0.5);
        sheet.cells().filter(faces).map(|cell| sheet.inkiness(cell)).filter(|&ink| ink < 2.0 * FAINT).collect()
    };
    let (upright, mirrored) = (facing(0), facing(1));
    let Some(limit) = median(mirrored.iter().map(|ink| 1.5 * ink)).filter(|_| mirrored.len() >= 3) else { return };
    if upright.iter().filter(|&&ink| ink < limit).count() <= mirrored.len() {
        for (cell, belief) in evidence.cells.iter_mut().enumerate().filter(|&(cell, _)| sheet.inkiness(cell) < limit) {
            belief.weigh_empty(if scores.turn(cell).is_some_and(|turn| turn[0] > 0.9) { 30.0 } else { 1e6 });
            belief.unmeant = belief.written() > 0.5;
        }
    }
}

/// Notes the cells that were read as empty and yet hold a mark as dark as the person's answers, in the middle, if it
/// is as tall as they are or few other cells are left open.
pub fn doubt_unread(pyramid: &Pyramid, inks: &[Option<Ink>], sheet: &Sheet, evidence: &mut Evidence) -> Option<()> {
    let answers = Some(sample(inks, evidence)).filter(|answers| answers.len() >= SAMPLE)?;
    let height = median(answers.iter().map(|ink| ink.height))?;
    let pencil =
        median(sheet.cells().filter(|&cell| evidence.cells[cell].written() > 0.9).map(|cell| sheet.inkiness(cell)))?;
    let is_nearly_full = 4 * evidence.count(|belief| belief.empty > 0.5) < answers.len();
    for (cell, belief) in evidence.cells.iter_mut().enumerate().filter(|(_, belief)| belief.empty > 0.5) {
        let is_like_one = |ink: Ink| match ink.x.hypot(ink.y) {
            offset if is_nearly_full => offset < 0.22,
            offset => offset < 0.175 && ink.height > 0.7 * height,
        };
        belief.unmeant |= sheet.inkiness(cell) > 0.55 * pencil
            && (belief.written() > 0.2 || Ink::of(pyramid, sheet, cell).is_some_and(is_like_one));
    }
    Some(())
}

/// On a page that nobody has written on, a mark as dark as print that is neither a digit nor nothing may be a clue
/// with a line through it. What lies under it is hidden.
pub fn doubt_lone_mark(sheet: &Sheet, evidence: &mut Evidence) {
    let is_odd = |&cell: &usize| evidence.cells[cell].unmeant || evidence.cells[cell].other > 0.5;
    let is_marked = |cell: &usize| is_odd(cell) || evidence.cells[*cell].written() > 0.5;
    if let [cell] = sheet.cells().filter(is_marked).collect::<Vec<_>>()[..]
        && is_odd(&cell)
        && median(sheet.grid.outlined.iter().copied()).is_some_and(|usual| sheet.grid.outlined[cell] > 0.9 * usual)
        && sheet.inkiness(cell) > AS_DARK_AS_PRINT
    {
        evidence.cells[cell].view = View::Hidden;
    }
}

/// Doubts each written 6, 8 or 9 that has the shape of a 0, which the digit models do not know.
pub fn doubt_zeros(inks: &[Option<Ink>], sheet: &Sheet, evidence: &mut Evidence) {
    for (cell, belief) in evidence.cells.iter_mut().enumerate().filter(|(_, belief)| belief.written() > 0.5) {
        let is_round = belief.likeliest_digit().is_some_and(|digit| [6, 8, 9].contains(&digit.get()));
        if is_round && inks[cell].is_some_and(|ink| strokes::is_ring(sheet, cell, &ink)) {
            belief.suspect_other(0.4);
        }
    }
}

/// The written cells whose digit is in doubt, each with a lens that centres it and enlarges small writing.
pub fn closer_looks(inks: &[Option<Ink>], sheet: &Sheet, evidence: &Evidence) -> Vec<Cut> {
    let usual = median(sample(inks, evidence).iter().map(|ink| ink.height)).unwrap_or(0.0);
    let look = |cell: usize| {
        let (belief, ink) = (&evidence.cells[cell], inks[cell]?);
        let share = belief.digit(belief.likeliest_digit()?) / (belief.printed() + belief.written());
        // A faint stroke may be traced only in part, so no digit counts as much smaller than the rest.
        let zoom = (READABLE / ink.height.max(0.9 * usual)).clamp(1.1, 1.8);
        let lens = Lens { centre: sheet.place(cell, 0.8 * ink.x, 0.8 * ink.y), zoom };
        (belief.written() > 0.5 && share < PLAIN).then_some((cell, Some(lens)))
    };
    sheet.cells().filter_map(look).collect()
}
