//! Candidates. They are packed from a cell's top left corner, as large as fits, and so never sit where an answer does.

use embedded_graphics::pixelcolor::Rgb565;

use crate::sudoku::{Digit, Symbols};
use crate::ui::area::Area;
use crate::ui::glyphs::{Face, Font};
use crate::ui::pictures::are_pictures;
use crate::ui::style::{AMBER, GREEN, NIGHT, PAPER, PLUM, RED};
use crate::ui::{Canvas, Note, Tone};

/// The least height of a digit that can be read, in pixels.
const SMALLEST: i32 = 6;

/// Where the notes of one cell go.
pub struct Packing {
    font: Font,
    slots: Vec<(Note, Area)>,
    /// How many had no room, and where the dots that stand for them go.
    rest: (usize, Area),
}

impl Packing {
    /// Where all do not fit, the plain ones give way first.
    pub fn new(notes: &[Note], symbols: Symbols, area: Area) -> Self {
        let all = Self::of(notes, symbols, area, SMALLEST);
        all.unwrap_or_else(|| {
            let toned: Vec<Note> = notes.iter().copied().filter(|note| note.tone != Tone::Plain).collect();
            let (mut room, hidden) = (area, notes.len() - toned.len());
            let dots = if toned.is_empty() { area } else { room.cut_right(if hidden > 0 { 3 } else { 0 }) };
            match Self::of(&toned, symbols, room, SMALLEST - 1) {
                Some(packing) => Self { rest: (hidden, dots), ..packing },
                None => Self { font: Font::new(Face::Bold, SMALLEST), slots: Vec::new(), rest: (notes.len(), area) },
            }
        })
    }

    fn of(notes: &[Note], symbols: Symbols, area: Area, smallest: i32) -> Option<Self> {
        let tallest = (area.height * 3 / 5).clamp(SMALLEST, 9).max(area.height.min(area.width) / 5);
        // In a low cell only a chip tells a large candidate from a small answer.
        let is_plain = notes.iter().all(|note| note.tone == Tone::Plain);
        let tallest = if is_plain && area.height < 18 { SMALLEST } else { tallest };
        (smallest..=tallest).rev().find_map(|height| {
            let font = Font::new(Face::Bold, height);
            let widest = notes.iter().map(|note| font.width(&symbols.text(note.digit))).max().unwrap_or(1);
            let widest = if are_pictures(symbols) { height + 1 } else { widest };
            // Small type is set tight, and larger type leaves room for its chip.
            let width = widest + if height > SMALLEST { height / 4 } else { i32::from(symbols == Symbols::Numbers) };
            let columns = (area.width / width).clamp(1, (notes.len() as i32).max(1));
            let rows = (notes.len() as i32 + columns - 1) / columns;
            if width > area.width || rows * (height + 1 + height / 8) > area.height {
                return None;
            }
            let (width, pitch) =
                ((area.width / columns).min(width + 2), (area.height / rows.max(1)).min(height * 3 / 2));
            let slot = |index: i32| {
                Area::new(area.x + index % columns * width, area.y + index / columns * pitch, width, pitch)
            };
            Some(Self { font, slots: notes.iter().copied().zip((0..).map(slot)).collect(), rest: (0, area) })
        })
    }

    /// Whether every note has room.
    pub fn is_whole(&self) -> bool {
        self.rest.0 == 0
    }

    pub fn slot(&self, digit: Digit) -> Option<Area> {
        self.slots.iter().find(|(note, _)| note.digit == digit).map(|&(_, slot)| slot)
    }

    /// `plain` is the colour of those that play no part.
    pub fn draw(&self, symbols: Symbols, plain: Rgb565, canvas: &mut Canvas) {
        for &(Note { digit, tone }, slot) in &self.slots {
            let round = slot.width.min(slot.height) / 2;
            let (chip, ink) = match tone {
                Tone::Plain => (None, plain),
                Tone::Key => (Some((AMBER, 1)), NIGHT),
                Tone::Second => (Some((PLUM, 0)), PAPER),
                Tone::True => (Some((GREEN, round)), PAPER),
                Tone::False => (Some((PAPER, 1)), RED),
                Tone::Gone => (Some((RED, 1)), PAPER),
            };
            if let Some((colour, radius)) = chip {
                canvas.rounded(slot, radius, colour);
            }
            let font = if tone == Tone::Plain { Font::new(Face::Medium, self.font.height) } else { self.font };
            canvas.symbol(symbols, digit, slot, font, ink);
            if matches!(tone, Tone::False | Tone::Gone) {
                let (left, top, right, bottom) =
                    (slot.x as f32, slot.y as f32, slot.right() as f32, slot.bottom() as f32);
                let colour = if tone == Tone::False { RED } else { NIGHT };
                canvas.stroke(
                    (left + 0.5, bottom - 1.0),
                    (right - 0.5, top + 1.0),
                    self.font.height as f32 / 11.0,
                    colour,
                );
            }
        }
        let (count, area) = self.rest;
        let columns = (area.width / 3).clamp(1, 5);
        for index in 0..(count as i32).min(columns * (area.height / 3)) {
            canvas.fill(Area::new(area.x + 1 + index % columns * 3, area.y + 1 + index / columns * 3, 1, 2), plain);
        }
    }
}
