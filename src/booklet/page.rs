//! A page as a list of things to draw. Lengths are in points, from its top left corner.

use std::rc::Rc;

use zeno::{Cap, Command, Point};

use super::fonts::Letter;
use super::text::Text;

/// Lines and curves. `zeno::PathBuilder` adds to one.
pub type Path = Vec<Command>;

/// A shade of grey, from 0 for black to 255 for white. Sheets have no colour, so that any printer or copier will do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grey(pub u8);

impl Grey {
    pub const BLACK: Self = Self(0);
    /// For words that matter less than the puzzle.
    pub const QUIET: Self = Self(70);
    pub const WHITE: Self = Self(255);
}

/// What a line is drawn with. Its corners are always round.
#[derive(Clone, Copy)]
pub struct Pen {
    pub width: f32,
    pub cap: Cap,
}

/// One thing to draw, over those before it.
pub enum Item {
    Fill(Path),
    Stroke(Path, Pen),
    /// A letter of this size, whose baseline starts at this point.
    Letter(Rc<Letter>, f32, Point),
}

pub struct Page {
    pub(super) width: f32,
    pub(super) height: f32,
    pub(super) items: Vec<(Item, Grey)>,
}

impl Page {
    pub(super) fn fill(&mut self, path: Path, grey: Grey) {
        if !path.is_empty() {
            self.items.push((Item::Fill(path), grey));
        }
    }

    pub(super) fn stroke(&mut self, path: Path, pen: Pen, grey: Grey) {
        if !path.is_empty() {
            self.items.push((Item::Stroke(path, pen), grey));
        }
    }

    /// Writes one line, whose baseline starts at `start`.
    pub(super) fn write(&mut self, text: &Text, size: f32, mut start: Point, grey: Grey) {
        for letter in text.letters() {
            self.items.push((Item::Letter(letter.clone(), size, start), grey));
            start.x += size * letter.advance;
        }
    }

    /// The same, with the middle of the baseline at `middle`.
    pub(super) fn write_centred(&mut self, text: &Text, size: f32, middle: Point, grey: Grey) {
        self.write(text, size, middle - Point::new(size * text.width() / 2.0, 0.0), grey);
    }
}
