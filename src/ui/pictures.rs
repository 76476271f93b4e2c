//! Drawing a page's own symbols. In text each has a stand-in character, which is drawn as its picture.

use std::collections::BTreeMap;
use std::sync::Arc;

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};

use super::Canvas;
use super::area::Area;
use super::glyphs::Font;
use super::style::STRONG;
use super::text::Align;
use crate::scan::Glyphs;
use crate::sudoku::{Digit, Symbols};

/// By `Digit::index`. The fonts hold none of these characters, and an alphabet may.
const STAND_INS: &str = "⣰⣱⣲⣳⣴⣵⣶⣷⣸⣹⣺⣻⣼⣽⣾⣿";

/// The symbols in which to write a grid of this size, so that its digits are drawn as the screen's [`Glyphs`].
pub fn stand_ins(size: usize) -> Symbols {
    let alphabet = STAND_INS.chars().take(size).collect::<String>().parse();
    Symbols::Alphabet(alphabet.expect("every size of grid has an alphabet"))
}

/// The digit whose picture a character stands in for.
pub fn stood_for(character: char) -> Option<Digit> {
    if character.is_ascii() { None } else { Digit::from_index(STAND_INS.chars().position(|it| it == character)?) }
}

/// Whether these symbols are drawn as pictures.
pub fn are_pictures(symbols: Symbols) -> bool {
    Digit::all(1).any(|digit| stood_for(symbols.character(digit)).is_some())
}

/// Red, green, blue and opacity, row by row.
type Picture = Arc<[[u8; 4]]>;

/// A screen's glyphs, with each size that has been drawn.
#[derive(Clone)]
pub struct Pictures {
    glyphs: Arc<Glyphs>,
    scaled: BTreeMap<(Digit, i32), Option<Picture>>,
}

impl Pictures {
    pub fn new(glyphs: Arc<Glyphs>) -> Self {
        Self { glyphs, scaled: BTreeMap::new() }
    }
}

impl Canvas {
    /// A digit in the middle of `area`: as text in this font, or as a picture as large as fits.
    pub(super) fn symbol(&mut self, symbols: Symbols, digit: Digit, area: Area, font: Font, colour: Rgb565) {
        if are_pictures(symbols) {
            let side = area.width.min(area.height);
            self.as_text(&symbols.text(digit), side, |canvas| canvas.picture(digit, area, colour));
        } else {
            self.line(&symbols.text(digit), area, Align::Centre, font, colour);
        }
    }

    /// Whether pictures keep their own colours, and so cannot show by their ink where they came from.
    pub(super) fn has_coloured_pictures(&self) -> bool {
        self.pictures.as_ref().is_some_and(|pictures| !pictures.glyphs.is_one_ink())
    }

    /// A digit's picture in the middle of `area`, or a question mark if the page never prints it.
    pub(super) fn picture(&mut self, digit: Digit, area: Area, pen: Rgb565) {
        let side = area.width.min(area.height).max(1);
        let (square, is_coloured) = (area.centred(side, side), self.has_coloured_pictures());
        let Some(Pictures { glyphs, scaled }) = &mut self.pictures else { return self.note_cut_off() };
        let scale = || glyphs.scaled(digit, side as usize).map(Arc::from);
        let Some(pixels) = scaled.entry((digit, side)).or_insert_with(scale).clone() else {
            let font = STRONG.sized((side * 3 / 4).max(6).min(side));
            return self.unspoken(|canvas| canvas.line("?", square, Align::Centre, font, pen));
        };
        for (&[red, green, blue, opacity], at) in pixels.iter().zip(0..) {
            let (colour, opacity) = match is_coloured {
                true => (Rgb888::new(red, green, blue).into(), opacity),
                // Strokes that have become thinner than a pixel are darkened, or they would fade away.
                false => (pen, opacity.saturating_add(opacity / 3)),
            };
            self.blend(square.x + at % side, square.y + at / side, colour, opacity);
        }
    }
}
