//! Measuring what is wrong with a picture, so that advice has a reason.

use super::Advice;
use crate::scan::cells::Sheet;
use crate::scan::evidence::visibility::{is_glaring, is_in_frame, unlined};
use crate::scan::evidence::{Evidence, View};
use crate::vision::{Pyramid, median, quantile};

/// The limits past which the viewfinder complains: a cell's side in pixels, the paper's grey level,
/// and `Patch::sharpness`.
const SMALL: f32 = 16.0;
const DIM: f32 = 45.0;
const BLURRED: f32 = 0.17;

/// What would help with a grid that has not been read; `None` if nothing is plainly wrong.
pub fn while_aiming(pyramid: &Pyramid, sheet: &Sheet) -> Option<Advice> {
    obstacle(pyramid, sheet, unlined(sheet)).or_else(|| weakness(sheet, 1.0))
}

/// What would help with a grid that was refused.
pub fn after_refusal(pyramid: &Pyramid, sheet: &Sheet, evidence: &Evidence) -> Option<Advice> {
    let usual = sheet.ground();
    let lost = |cell: usize| match evidence.cells[cell].view {
        View::Suspect => is_glaring(sheet, cell, usual),
        view => view == View::Hidden,
    };
    let poor = weakness(sheet, 1.0).filter(|_| !is_cropped(pyramid, sheet));
    // Since the reading failed, even a camera's mild weakness is worth mending.
    let mild = || weakness(sheet, 2.2).filter(|_| !sheet.is_screenshot());
    poor.or_else(|| obstacle(pyramid, sheet, sheet.cells().map(lost).collect())).or_else(mild)
}

/// What would help when no grid was found.
pub fn without_grid(pyramid: &Pyramid) -> Option<Advice> {
    let width = pyramid.frame().width();
    let image = pyramid.level((width / 200).max(1).ilog2() as usize);
    let rows = || image.as_raw().chunks_exact(image.width() as usize).step_by((image.height() as usize / 24).max(1));
    let level = |share| quantile(rows().flat_map(|row| row.iter().step_by(8)).map(|&pixel| f32::from(pixel)), share);
    let steepest = |row: &[u8]| f32::from(row.iter().zip(&row[1..]).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0));
    let (darkest, brightest, edge) = (level(0.05)?, level(0.95)?, quantile(rows().map(steepest), 0.8)?);
    if brightest < DIM {
        return Some(Advice::MoreLight);
    }
    // There is something in view, and no edge of it is crisp.
    (brightest - darkest > 40.0 && edge < BLURRED * (brightest - darkest)).then_some(Advice::Steadier)
}

/// Whether the frame's edge cuts off any cell.
pub fn is_cropped(pyramid: &Pyramid, sheet: &Sheet) -> bool {
    let (size, lines) = (sheet.size(), [0, sheet.size() / 2, sheet.size() - 1]);
    lines.into_iter().any(|row| lines.into_iter().any(|column| !is_in_frame(pyramid, sheet, row * size + column, 0.1)))
}

/// Whether the grid's lines run on to the frame's edge. A mesh that only overshoots its grid has none there.
fn runs_out_of_frame(pyramid: &Pyramid, sheet: &Sheet) -> bool {
    let is_in = |cell: usize| is_in_frame(pyramid, sheet, cell, 0.1);
    let last = sheet.cells().filter(|&cell| is_in(cell) && !sheet.neighbours(cell).all(is_in));
    is_cropped(pyramid, sheet) && median(last.map(|cell| sheet.grid.outlined[cell])).is_none_or(|share| share > 0.5)
}

fn obstacle(pyramid: &Pyramid, sheet: &Sheet, lost: Vec<bool>) -> Option<Advice> {
    if runs_out_of_frame(pyramid, sheet) {
        return Some(Advice::WholeGrid);
    }
    // Where so much of a screenshot has no lines, the mesh is too large for its grid.
    if sheet.is_screenshot() && 6 * lost.iter().filter(|&&is_lost| is_lost).count() > lost.len() {
        return None;
    }
    // A cell that was lost on the page's own paper is under neither glare nor a thumb.
    let usual = sheet.ground();
    let is_covered = |&cell: &usize| {
        lost[cell]
            && is_in_frame(pyramid, sheet, cell, 0.1)
            && (sheet.tiles[cell].ground() - usual).abs() > 0.02 * usual
    };
    let (bright, dark): (Vec<_>, Vec<_>) =
        sheet.cells().filter(is_covered).partition(|&cell| sheet.tiles[cell].ground() > usual);
    match (bright.len(), dark.len()) {
        (0, 0) => None,
        (bright, dark) if 2 * bright >= dark => Some(Advice::AvoidGlare),
        _ => Some(Advice::Uncover),
    }
}

/// The measure furthest below its limit, if it is below `strictness` times that limit.
fn weakness(sheet: &Sheet, strictness: f32) -> Option<Advice> {
    let size = sheet.grid.mesh.cell_size();
    let light = quantile(
        sheet.tiles.iter().map(|tile| tile.ground().max(if tile.inverted { tile.tone.dark } else { 0.0 })),
        0.85,
    )?;
    let sharpness = median(sheet.inked().into_iter().take(12).map(|cell| sheet.tiles[cell].patch.sharpness()));
    // A small cell is blurred by enlargement alone, which holding still does not cure.
    let sharpness = sharpness.unwrap_or(1.0) * (28.0 / size).max(1.0);
    let margins =
        [(size / SMALL, Advice::Closer), (light / DIM, Advice::MoreLight), (sharpness / BLURRED, Advice::Steadier)];
    margins
        .into_iter()
        .filter(|&(margin, _)| margin < strictness)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, advice)| advice)
}
