//! Whether a grid is a Sudoku at all, and which of its cells the camera could not see.

use super::{Evidence, Odds, View};
use crate::scan::Cause;
use crate::scan::cells::{Shapes, Sheet};
use crate::vision::{Pyramid, median, quantile};

/// Show-through stays below this share of a clue's contrast.
const FAINT: f32 = 0.35;
/// A mark with this share of a clue's contrast may be one.
const AS_DARK_AS_PRINT: f32 = 0.8;

/// A printed digit is a stranger if it differs from its most alike twin this many times as much as its page's do.
const STRANGER: f32 = 8.0;

/// Whether the cells hold what a Sudoku's do, as against nothing, words or black squares. If not, what they
/// hold, where that is plain.
pub fn looks_like_sudoku(sheet: &Sheet, evidence: &Evidence) -> Result<(), Option<Cause>> {
    // Fewer marks say nothing of a grid, and so many of a kind are no accident.
    let several = sheet.size() - 1;
    let digits = evidence.count(|belief| belief.printed() + belief.written() > 0.5);
    // Marks with no way up are not digits, unless the lines leave no doubt and they are only blurred.
    let legible = evidence.oriented || sheet.is_plainly_ruled();
    // A thumb is foreign too, but it covers the lines.
    let foreign = sheet.cells().filter(|&cell| evidence.cells[cell].other > 0.5 && sheet.grid.outlined[cell] > 0.6);
    match foreign.count() {
        foreign if foreign >= digits.clamp(several, sheet.tiles.len() * 5 / 16) => Err(Some(Cause::Symbols)),
        _ if digits < several.min(evidence.fewest_clues()) => Err(evidence.few_clues(digits)),
        _ if !legible => Err(None),
        _ => Ok(()),
    }
}

/// Whether the frame's edge leaves this much of a cell around its middle, in cells.
pub fn is_in_frame(pyramid: &Pyramid, sheet: &Sheet, cell: usize, reach: f32) -> bool {
    let (x, y) = ((cell % sheet.size()) as f32 + 0.5, (cell / sheet.size()) as f32 + 0.5);
    let offsets = [(-reach, 0.0), (reach, 0.0), (0.0, -reach), (0.0, reach)];
    offsets.into_iter().all(|(dx, dy)| pyramid.frame_holds(sheet.grid.mesh.at(x + dx, y + dy), 0.0))
}

/// The cells whose lines have vanished from a grid that has them elsewhere.
pub fn unlined(sheet: &Sheet) -> Vec<bool> {
    let usual = quantile(sheet.grid.outlined.iter().copied(), 0.7).unwrap_or(0.0);
    let outlined = &sheet.grid.outlined;
    // What wipes out a cell's outline takes some of its neighbours' too, beyond the shared sides.
    let spreads = |cell: usize| sheet.neighbours(cell).filter(|&other| outlined[other] < 0.5).count() >= 2;
    sheet.cells().map(|cell| usual > 0.75 && outlined[cell] < 0.25 && spreads(cell)).collect()
}

/// Whether a cell is so much brighter than the rest of the page that a clue could be washed out.
pub fn is_glaring(sheet: &Sheet, cell: usize, usual: f32) -> bool {
    let ground = sheet.tiles[cell].ground();
    ground > usual + 6.0 && ground > usual + 0.6 * (255.0 - usual)
}

/// Sets every cell's `View`.
pub fn assess(pyramid: &Pyramid, sheet: &Sheet, evidence: &mut Evidence) {
    let (unlined, usual) = (unlined(sheet), sheet.ground());
    let foreign: Vec<_> = evidence.cells.iter().map(|belief| belief.other > 0.5).collect();
    let outlined = median(sheet.grid.outlined.iter().copied()).unwrap_or(0.0);
    // A clue at full strength with no lines round it shows that there are none on such ground.
    let is_witness = |&cell: &usize| {
        sheet.grid.outlined[cell] < 0.4
            && evidence.cells[cell].printed() > 0.99
            && sheet.inkiness(cell) > AS_DARK_AS_PRINT
    };
    let unruled: Vec<_> = sheet.cells().filter(is_witness).map(|cell| sheet.tiles[cell].ground()).collect();
    for (cell, belief) in evidence.cells.iter_mut().enumerate() {
        let is_unruled =
            unruled.iter().filter(|&&ground| (ground - sheet.tiles[cell].ground()).abs() < 3.0).count() >= 2;
        let (other, legible) = (belief.other, belief.printed() + belief.written() > 0.9);
        let broken = sheet.grid.outlined[cell] < 0.9 * outlined - 0.1;
        let glaring = is_glaring(sheet, cell, usual);
        // A blot that stays inside its lines is a crossing-out or an app's cursor, and only suspect.
        let covered =
            broken && (other > 0.97 || (foreign[cell] && sheet.neighbours(cell).any(|beside| foreign[beside])));
        let cut = !is_in_frame(pyramid, sheet, cell, 0.3);
        let around = median(sheet.neighbours(cell).map(|other| sheet.tiles[other].ground())).unwrap_or(usual);
        let patchy = (sheet.tiles[cell].ground() - around).abs() > 0.08 * around + 3.0;
        let ghostly = belief.written() > 0.5 && sheet.inkiness(cell) < FAINT;
        belief.view =
            if covered || (unlined[cell] && !(legible || is_unruled)) || !is_in_frame(pyramid, sheet, cell, 0.1) {
                View::Hidden
            } else if cut
                || ghostly
                || other > 0.02
                || sheet.tiles[cell].evened
                || (!legible && (broken || glaring || patchy || sheet.inkiness(cell) > 0.4))
            {
                View::Suspect
            } else {
                View::Clear
            };
        if cut {
            // Part of one digit can be all of another.
            belief.blend(Odds::even(sheet.size()), 0.4);
        }
    }
    // On a page that nobody has written on, one dark mark that is neither a digit nor nothing may be a clue with a line
    // through it.
    if let [cell] = sheet.cells().filter(|&cell| foreign[cell]).collect::<Vec<_>>()[..]
        && !evidence.has_handwriting()
        && sheet.inkiness(cell) > AS_DARK_AS_PRINT
    {
        evidence.cells[cell].view = View::Hidden;
    }
    for cell in sheet.cells() {
        if sheet.neighbours(cell).any(|other| evidence.cells[other].view == View::Hidden) {
            evidence.cells[cell].view = evidence.cells[cell].view.min(View::Suspect);
        }
    }
}

/// Casts suspicion on the print that is not the image of any other of its value. It may be a very neat hand's.
pub fn suspect_strangers(shapes: &Shapes, evidence: &mut Evidence) {
    let clues: Vec<_> =
        evidence.cells.iter().enumerate().filter_map(|(cell, it)| Some((cell, it.clue(0.5)?))).collect();
    let from_twins = |&(cell, value): &(usize, _)| {
        let twins = clues.iter().filter(|it| it.0 != cell && it.1 == value);
        twins.map(|twin| shapes.difference(cell, twin.0)).min_by(f32::total_cmp).map(|least| (cell, least))
    };
    let differences: Vec<_> = clues.iter().filter_map(from_twins).collect();
    let usual = median(differences.iter().map(|it| it.1)).unwrap_or(0.0);
    for &(cell, _) in differences.iter().filter(|it| it.1 > STRANGER * usual) {
        evidence.cells[cell].view = evidence.cells[cell].view.min(View::Suspect);
    }
}
