//! Candidates. A hint's each have a place of their own. A player's are packed from the top left, as large as fits.

use embedded_graphics::pixelcolor::Rgb565;

use super::places::{LEGIBLE, Places};
use crate::sudoku::{Digit, Symbols};
use crate::ui::area::Area;
use crate::ui::glyphs::{Face, Font};
use crate::ui::pictures::are_pictures;
use crate::ui::style::{AMBER, MINT, NIGHT, ORCHID, PAPER, RED};
use crate::ui::{Canvas, Note, Tone};

/// From this height on, in pixels, a candidate can still be read with a stroke through it.
const STRIKABLE: i32 = 8;

/// Where the notes of one cell go.
pub struct Packing {
    font: Font,
    slots: Vec<(Note, Area)>,
    /// How many had no room, and where the dots that stand for them go.
    rest: (usize, Area),
}

impl Packing {
    /// Each in its own place.
    pub fn placed(notes: &[Note], places: Places, (font, size): (Font, [i32; 2]), room: Area) -> Self {
        let slots = notes.iter().map(|&note| (note, places.slot(note.digit, room, size))).collect();
        Self { font, slots, rest: (0, room) }
    }

    /// Where all do not fit, the plain ones give way first.
    pub fn new(notes: &[Note], symbols: Symbols, area: Area) -> Self {
        let all = Self::of(notes, symbols, area, LEGIBLE);
        all.unwrap_or_else(|| {
            let toned: Vec<Note> = notes.iter().copied().filter(|note| note.tone != Tone::Plain).collect();
            let (mut room, hidden) = (area, notes.len() - toned.len());
            let dots = if toned.is_empty() { area } else { room.cut_right(if hidden > 0 { 3 } else { 0 }) };
            match Self::of(&toned, symbols, room, LEGIBLE - 1) {
                Some(packing) => Self { rest: (hidden, dots), ..packing },
                None => Self { font: Font::new(Face::Bold, LEGIBLE), slots: Vec::new(), rest: (notes.len(), area) },
            }
        })
    }

    fn of(notes: &[Note], symbols: Symbols, area: Area, smallest: i32) -> Option<Self> {
        let tallest = (area.height * 3 / 5).clamp(LEGIBLE, 9).max(area.height.min(area.width) / 5);
        // In a low cell only a chip tells a large candidate from a small answer.
        let is_plain = notes.iter().all(|note| note.tone == Tone::Plain);
        let tallest = if is_plain && area.height < 18 { LEGIBLE } else { tallest };
        (smallest..=tallest).rev().find_map(|height| {
            let font = Font::new(Face::Bold, height);
            let widest = notes.iter().map(|note| font.width(&symbols.text(note.digit))).max().unwrap_or(1);
            let widest = if are_pictures(symbols) { height + 1 } else { widest };
            // Small type is set tight, and larger type leaves room for its chip.
            let width = widest + if height > LEGIBLE { height / 4 } else { i32::from(symbols == Symbols::Numbers) };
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

    pub fn slots(&self) -> impl Iterator<Item = Area> {
        self.slots.iter().map(|&(_, slot)| slot)
    }

    pub fn slot(&self, digit: Digit) -> Option<Area> {
        self.slots.iter().find(|(note, _)| note.digit == digit).map(|&(_, slot)| slot)
    }

    /// `plain` is the colour of those that play no part.
    pub fn draw(&self, symbols: Symbols, plain: Rgb565, canvas: &mut Canvas) {
        for &(Note { tone, .. }, slot) in &self.slots {
            let is_large = self.font.height >= STRIKABLE;
            let (colour, radius) = match tone {
                Tone::Plain => continue,
                Tone::Key => (AMBER, 1),
                Tone::Second => (ORCHID, 0),
                Tone::True => (MINT, if is_large { slot.width.min(slot.height) / 2 } else { 2 }),
                Tone::False => (PAPER, 1),
                Tone::Gone => (RED, 1),
            };
            // A chip needs a margin above its digit, which a tight slot does not leave.
            let above = i32::from(slot.height <= self.font.height + 1 && tone != Tone::Key);
            canvas.rounded(Area { y: slot.y - above, height: slot.height + above, ..slot }, radius, colour);
        }
        for &(Note { digit, tone }, slot) in &self.slots {
            let (face, ink) = match tone {
                Tone::Plain => (Face::Medium, plain),
                Tone::Key | Tone::Second | Tone::True => (Face::Bold, NIGHT),
                Tone::False => (Face::Bold, RED),
                Tone::Gone => (Face::Bold, PAPER),
            };
            canvas.symbol(symbols, digit, slot, Font::new(face, self.font.height), ink);
            if tone == Tone::False && self.font.height >= STRIKABLE {
                let (from, to) = (
                    (slot.x as f32 + 0.5, slot.bottom() as f32 - 1.0),
                    (slot.right() as f32 - 0.5, slot.y as f32 + 1.0),
                );
                canvas.covering(|canvas| canvas.stroke(from, to, self.font.height as f32 / 11.0, RED));
            }
        }
        let (count, area) = self.rest;
        let columns = (area.width / 3).clamp(1, 5);
        for index in 0..(count as i32).min(columns * (area.height / 3)) {
            canvas.fill(Area::new(area.x + 1 + index % columns * 3, area.y + 1 + index / columns * 3, 1, 2), plain);
        }
    }
}
