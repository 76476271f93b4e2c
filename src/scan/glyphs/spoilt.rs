//! Twins that do not look alike. If one of them passes for a symbol that the page never prints, the puzzle still solves,
//! and wrongly.

use std::ops::Range;

use crate::scan::cells::Sheet;

/// A symbol that is larger than this, in cells, merges with its lines, and looks different beside each weight of line.
const FILLING: f32 = 0.8;
/// The shares of its page's usual contrast at which a symbol's shape is measured well.
const SOUND: Range<f32> = 0.75..1.2;
/// Twins differ in height and width by less than this, in cells.
const SAME_SIZE: f32 = 0.06;

/// Whether a mark's shape may be far from its symbol's. In a photo the edge of a shadow can do that to any.
pub fn may_be_spoilt(sheet: &Sheet, cell: usize) -> bool {
    !sheet.is_screenshot() || sheet.tiles[cell].ink.is_none() || !SOUND.contains(&sheet.inkiness(cell))
}

/// The log odds that the first of two marks is a spoilt twin of the second. `seen` are those of their shapes, and
/// `singles` are the marks that have no twin.
pub fn link(sheet: &Sheet, singles: &[usize], [a, b]: [usize; 2], seen: f32) -> f32 {
    let [own, other] = [a, b].map(|cell| sheet.tiles[cell].ink);
    // A symbol that is far larger than the rest reaches out of the window in which they are compared.
    let is_large = own.is_some_and(|ink| ink.size() > FILLING.max(sheet.setting.size + 2.0 * SAME_SIZE));
    let is_same_size =
        own.zip(other).is_none_or(|(a, b)| (a.height - b.height).abs().max((a.width - b.width).abs()) < SAME_SIZE);
    let [is_single, is_other_single] = [a, b].map(|cell| singles.contains(&cell));
    let is_odd = sheet.is_screenshot() && may_be_spoilt(sheet, a);
    let is_split = is_same_size && (is_odd || (is_large && is_single && is_other_single));
    if is_split || (is_single && !sheet.is_screenshot()) {
        0.0
    } else if is_large || sheet.setting.size > FILLING || !sheet.is_screenshot() {
        seen
    } else {
        f32::NEG_INFINITY
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::{Frame, LocatedGrid, Mesh, Point, Pyramid};

    /// A screenshot of a 4x4 whose first cells each hold a bar of this height, in pixels of 40 a cell, and grey level.
    fn sheet(bars: &[(usize, u8)]) -> Sheet {
        let pixel = |at: usize| {
            let (x, y) = (at % 160, at / 160);
            let covers = |bar: &&(usize, u8)| (x % 40).abs_diff(20) < 3 && (y % 40).abs_diff(20) <= bar.0 / 2;
            bars.get(y / 40 * 4 + x / 40).filter(covers).map_or(255, |bar| bar.1)
        };
        let frame = Frame::from_luma(160, 160, (0..160 * 160).map(pixel).collect()).unwrap();
        let mesh = Mesh::from_fn(4, |row, column| Point::new(column as f32, row as f32) * 40.0);
        Sheet::cut_to_read(&Pyramid::new(&frame), LocatedGrid::whole(mesh), false, None)
    }

    #[test]
    fn two_lone_marks_of_one_size_may_be_twins_if_they_are_faint_or_very_large() {
        let (usual, faint, small, large) = ((20, 0), (20, 170), (12, 170), (34, 0));
        let sheet = sheet(&[usual, usual, usual, usual, faint, faint, small, usual, usual, large, large]);
        let link = |marks| link(&sheet, &[0, 1, 4, 5, 6, 9, 10], marks, -30.0);
        assert_eq!([[4, 5], [9, 10], [0, 1], [4, 6]].map(link), [0.0, 0.0, f32::NEG_INFINITY, f32::NEG_INFINITY]);
    }
}
