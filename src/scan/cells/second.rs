//! A second look at a page that is written on, or whose print is in doubt.

use super::sheet::{FAINTEST, Lens};
use super::{Cells, Readers, Setting};
use crate::ocr::{Content, GlyphScores};
use crate::scan::ScanError;
use crate::vision::Pyramid;

/// The print model's word is enough at this probability for an empty cell, and for print and its digit.
const SURE: f32 = 0.99;
/// The same for a written digit, which nothing else on the page confirms.
const PLAIN: f32 = 0.9995;

/// Reads the faintest marks, since pencil can be fainter than any clue, and asks the handwriting model about the
/// digits that are in doubt.
pub fn look(pyramid: &Pyramid, readers: &mut Readers, cells: &mut Cells) -> Result<(), ScanError> {
    let written: Vec<_> = cells.scored().filter(|(_, it)| it.holds(Content::Pen) > 0.5).map(|(cell, _)| cell).collect();
    if !written.is_empty() {
        let faint: Vec<_> = cells.sheet.cells().filter(|&cell| cells.sheet.inkiness(cell) > FAINTEST).collect();
        cells.score(pyramid, readers, &faint)?;
    }
    let (sheet, layout) = (&cells.sheet, &cells.layout);
    let hand = Setting::usual(written.iter().filter_map(|&cell| sheet.tiles[cell].ink));
    let cut = |(cell, scores): (usize, &GlyphScores)| {
        let is_print = scores.holds(Content::Print) > 0.5;
        let lens = if is_print { sheet.tiles[cell].lens } else { hand.lens(sheet, cell) };
        // That model has never seen a cell reduced.
        (cell, lens.map(|lens| Lens { zoom: lens.zoom.max(1.0), ..lens }))
    };
    let is_its_job = |&(cell, scores): &(usize, _)| sheet.size() <= 9 && !layout.crosses(cell) && is_in_doubt(scores);
    let cuts: Vec<_> = cells.scored().filter(is_its_job).map(cut).collect();
    let opinions = readers.digits(pyramid, sheet, &cuts)?;
    cuts.into_iter().zip(opinions).for_each(|((cell, _), scores)| cells.second[cell] = Some(scores));
    Ok(())
}

fn is_in_doubt(scores: &GlyphScores) -> bool {
    let (is_sure, (_, share)) = (|content| scores.holds(content) > SURE, scores.likeliest_digit());
    let is_no_digit = scores.names[1..=9].iter().sum::<f32>() < 1.0 - SURE;
    let is_print = is_sure(Content::Print) && (share > SURE || is_no_digit);
    !(is_sure(Content::Nothing) || is_print || (is_sure(Content::Pen) && share > PLAIN))
}
