//! Taking a rule's marks out of the cells, so that the readers see only digits.

use super::Sheet;
use crate::scan::marks::Signs;
use crate::sudoku::Cell;
use crate::vision::{Patch, Tone, median};

/// A cell holds nothing but marks at these log odds of a digit.
const NO_DIGIT: f32 = -3.0;
/// A mark that is darker than this share of its paper cannot be told from a digit by its shade.
const DARKEST: f32 = 0.4;

/// Empties the cells that hold only marks, and bleaches the shapes and lines behind the digits of the others.
pub fn clear(sheet: &mut Sheet, signs: &Signs) {
    let covered: Vec<_> = signs.covered().iter().map(|cell: Cell| cell.number(sheet.size())).collect();
    let lightest = |tone: Tone| (tone.paper + tone.light).max(1.0);
    let bare = covered.iter().filter(|&&cell| signs.digits[cell] < 0.0).map(|&cell| sheet.tiles[cell].tone);
    let shade = median(bare.map(|tone| (tone.paper - tone.dark) / lightest(tone))).filter(|&shade| shade > DARKEST);
    for (cell, tile) in sheet.tiles.iter_mut().enumerate() {
        if signs.digits[cell] < NO_DIGIT {
            tile.tone = Tone { paper: lightest(tile.tone), dark: 0.0, light: 0.0 };
            tile.patch.pixels.fill(tile.tone.paper as u8);
        } else if let Some(shade) = shade.filter(|_| covered.contains(&cell)) {
            let bleach = Bleach { shade, paper: lightest(tile.tone) };
            bleach.apply(&mut tile.patch);
            (tile.tone, tile.bleach) = (Tone::of(&tile.patch), Some(bleach));
        }
    }
    let depths = sheet.cells().filter(|&cell| signs.digits[cell] > 0.0).map(|cell| sheet.tiles[cell].depth());
    sheet.clue_depth = depths.reduce(f32::max).unwrap_or(sheet.clue_depth);
}

/// Turns all that is no darker than a mark into paper.
#[derive(Clone, Copy)]
pub struct Bleach {
    /// The mark's grey level, as a share of the paper's.
    shade: f32,
    paper: f32,
}

impl Bleach {
    pub fn apply(self, patch: &mut Patch) {
        patch.pixels.iter_mut().for_each(|pixel| *pixel = (f32::from(*pixel) / self.shade).min(self.paper) as u8);
    }
}
