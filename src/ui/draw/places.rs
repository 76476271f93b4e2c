//! The place of each candidate in a hint's cells, which is that of its key on a phone, and the room that they need.

use crate::sudoku::{Digit, Figure, Symbols};
use crate::ui::area::Area;
use crate::ui::glyphs::{Face, Font};
use crate::ui::pictures::are_pictures;
use crate::ui::{Board, Notes};

/// The least height of a candidate that is easily read, and the least at which one is drawn at all, in pixels.
pub const LEGIBLE: i32 = 6;
const SMALLEST: i32 = 5;
/// The least pitch of cells that hold a digit, and of those that hold a sum as well, in pixels.
const FOR_DIGITS: i32 = 12;
const FOR_SUMS: i32 = 21;
/// The height that a sum takes from the top of its cell, and the width that an outline or a sign takes from a side.
pub const SUM_STRIP: i32 = 9;
pub const OUTLINE: i32 = 2;
const SIGN: i32 = 5;

/// The rows and columns of candidates in a cell.
#[derive(Clone, Copy)]
pub struct Places {
    symbols: Symbols,
    size: usize,
    abreast: i32,
    deep: i32,
}

/// The pitches at which a hint's board can be drawn, in pixels.
#[derive(Clone, Copy)]
pub struct Pitches {
    /// With this, sums, outlines and signs have room beside the candidates.
    pub roomy: i32,
    /// With this, the candidates can be read, and those other things give way to them.
    pub least: i32,
}

impl Places {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let abreast = (size - 1).isqrt() + 1;
        Self { symbols: board.symbols, size, abreast: abreast as i32, deep: size.div_ceil(abreast) as i32 }
    }

    /// The width of the widest candidate in type of this height.
    fn width(self, height: i32) -> i32 {
        let width = |digit| Font::new(Face::Bold, height).width(&self.symbols.text(digit));
        if are_pictures(self.symbols) { height } else { Digit::all(self.size).map(width).max().unwrap_or(height) }
    }

    pub fn pitches(self, board: &Board, notes: Notes) -> Pitches {
        let (across, down) = (self.abreast * self.width(LEGIBLE) + 1, self.deep * (LEGIBLE + 1));
        let has_sums = !board.drawing.sums.is_empty();
        let has_signs = board.drawing.figures().iter().any(|figure| matches!(figure, Figure::OnEdge(..)));
        let least = match notes {
            Notes::Many => across.max(down).max(if has_sums { FOR_SUMS } else { 0 }),
            _ if has_sums => FOR_SUMS,
            _ => FOR_DIGITS,
        };
        let roomy = match notes {
            Notes::None => least,
            _ if has_signs => across.max(down + if has_sums { SUM_STRIP } else { 0 }) + 2 * SIGN,
            _ if has_sums => (across + 2 * OUTLINE).max(down + SUM_STRIP + OUTLINE),
            _ if !board.drawing.caged.is_empty() => across.max(down) + 2 * OUTLINE,
            _ => least,
        };
        Pitches { roomy, least }
    }

    /// The type for candidates in this room, and the size of each one's slot. One that is `alone` may take more than
    /// its share.
    pub fn fitted(self, room: Area, alone: bool) -> (Font, [i32; 2]) {
        let share = [room.width / self.abreast, (room.height + 1) / self.deep];
        let half = (room.height / 2).clamp(LEGIBLE + 3, 12).min(room.height);
        let lone = [(self.width(half - 2) + 2).max(half).min(room.width), half];
        let [width, height] = if alone && half > share[1] { lone } else { share };
        // Larger type leaves room for its chip.
        let tallest = height - if height > LEGIBLE + 2 { (height / 4).max(2) } else { 1 };
        let size = (SMALLEST..=tallest).rfind(|&size| self.width(size) <= width).unwrap_or(SMALLEST);
        (Font::new(Face::Bold, size), [width.max(self.width(size)), height])
    }

    /// Where a candidate stands in the room.
    pub fn slot(self, digit: Digit, room: Area, [width, height]: [i32; 2]) -> Area {
        let (column, row) = (digit.index() as i32 % self.abreast, digit.index() as i32 / self.abreast);
        // The gap under the last row may lie on the cell's line.
        let spare_height = (room.height - height).max((self.deep - 1) * height.min((room.height + 1) / self.deep));
        let x = room.x + column * (room.width - width) / (self.abreast - 1);
        Area::new(x, room.y + row * spare_height.min(room.height + 1 - height) / (self.deep - 1), width, height)
    }
}
