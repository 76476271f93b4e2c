//! Evening out the cells that the edge of a shadow crosses, or that an app has put a disc in.

use super::sheet::{Shading, Sheet, Tile};
use super::{Readers, SURE, Scores};
use crate::scan::ScanError;
use crate::vision::{Patch, Pyramid, Tone, median};

/// A ground is uneven if its dark part is below this share of its light part.
const UNEVEN: f32 = 0.8;
/// The same where no shadow is near, and only a thick border may reach into the cell. A large, blurred digit stays above.
const BORDERED: f32 = 0.5;
/// The least share of the usual outline that a cell in shadow keeps. A thumb leaves less.
const LINED: f32 = 0.6;

pub fn even_out(sheet: &mut Sheet) {
    let papers: Vec<_> = sheet.tiles.iter().map(|tile| tile.tone.paper).collect();
    let outlined = median(sheet.grid.outlined.iter().copied()).unwrap_or(0.0);
    for (cell, &own) in papers.iter().enumerate() {
        let near_an_edge = sheet.neighbours(cell).any(|other| own.min(papers[other]) < 0.88 * own.max(papers[other]));
        let is_outer = sheet.neighbours(cell).count() < 8;
        let tile = &mut sheet.tiles[cell];
        if (near_an_edge || is_outer && tile.tone.dark > 0.5 * own)
            && sheet.grid.outlined[cell] >= LINED * outlined
            && is_uneven(&tile.patch.ground(), if near_an_edge { UNEVEN } else { BORDERED })
        {
            let evened = tile.patch.evened(own);
            tile.tone = Tone::of(&evened);
            tile.shading = Shading::Evened(std::mem::replace(&mut tile.patch, evened));
        }
    }
}

/// Evening eats into a blurred digit, which is as broad as a shadow. So where it has left a digit in
/// doubt, the cell goes back to how it was if that reads as a clue.
pub fn spare_clues(
    pyramid: &Pyramid,
    readers: &mut Readers,
    sheet: &mut Sheet,
    scores: &mut Scores,
) -> Result<(), ScanError> {
    for cell in sheet.cells() {
        let tile = &mut sheet.tiles[cell];
        let Shading::Evened(cut) = &tile.shading else { continue };
        let before = scores.odds(cell);
        if before.likeliest_digit().is_none() || before.clue(SURE).is_some() {
            continue;
        }
        let uneven = Tile { patch: cut.clone(), tone: Tone::of(cut), shading: Shading::Uneven, ..*tile };
        let (evened, read) = (std::mem::replace(tile, uneven), scores.cells[cell].take());
        readers.score(pyramid, sheet, sheet.inked(), scores)?;
        if scores.odds(cell).clue(0.9).is_none() {
            (sheet.tiles[cell], scores.cells[cell]) = (evened, read);
        }
    }
    Ok(())
}

/// Judged along the rim of the cell's inside, since a blurred digit darkens the middle.
fn is_uneven(ground: &Patch, share: f32) -> bool {
    let (darkest, lightest) = ground.rim().fold((255, 0), |(low, high), level| (level.min(low), level.max(high)));
    f32::from(darkest) + 3.0 < share * f32::from(lightest)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::{self, SAMPLE_JPEG};
    use crate::scan::cells::Cells;
    use crate::vision::{Frame, locate};

    #[test]
    fn a_clue_that_evening_spoilt_is_read_as_it_was_cut() {
        let frame = Frame::decode(SAMPLE_JPEG).unwrap();
        let pyramid = Pyramid::new(&frame);
        let grid = locate(&pyramid).unwrap();
        let mut sheet = Sheet::cut(&pyramid, grid.turned_to_frame());
        let (cell, digit) = sample::puzzle().iter().next().unwrap();
        // Bands of bare paper stand for what evening eats away.
        let tile = &mut sheet.tiles[cell.number(9)];
        let cut = tile.patch.clone();
        tile.patch.pixels.chunks_mut(3 * cut.side).step_by(2).for_each(|rows| rows.fill(tile.tone.paper as u8));
        tile.shading = Shading::Evened(cut.clone());

        let Cells { sheet, scores, .. } = Cells::classic(&pyramid, sheet);
        assert_eq!(sheet.tiles[cell.number(9)].patch.pixels, cut.pixels);
        assert_eq!(scores.odds(cell.number(9)).clue(SURE), Some(digit));
    }
}
