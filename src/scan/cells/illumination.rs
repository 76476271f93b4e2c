//! Evening out the cells that the edge of a shadow crosses, or that an app has put a disc in.

use super::sheet::Sheet;
use crate::vision::{Patch, Tone, median};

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
        let is_outer = sheet.neighbours(cell).count() < 8 && !sheet.is_screenshot();
        let tile = &mut sheet.tiles[cell];
        if (near_an_edge || is_outer && tile.tone.dark > 0.5 * own && !tile.is_filled())
            && sheet.grid.outlined[cell] >= LINED * outlined
            && is_uneven(&tile.patch.ground(), if near_an_edge { UNEVEN } else { BORDERED })
        {
            tile.patch = tile.patch.evened(own);
            (tile.tone, tile.evened) = (Tone::of(&tile.patch), true);
        }
    }
}

/// Judged along the rim of the cell's inside, since a blurred digit darkens the middle.
fn is_uneven(ground: &Patch, share: f32) -> bool {
    let (darkest, lightest) = ground.rim().fold((255, 0), |(low, high), level| (level.min(low), level.max(high)));
    f32::from(darkest) + 3.0 < share * f32::from(lightest)
}
