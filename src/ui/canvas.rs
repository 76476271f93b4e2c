//! The off-screen picture that every screen is drawn on.

use std::convert::Infallible;
use std::sync::Arc;

use embedded_graphics::pixelcolor::{Rgb565, Rgb888};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::area::Area;
use super::pictures::Pictures;
use super::proof::Proof;
use crate::language::Language;
use crate::scan::Glyphs;

/// A panel's worth of RGB565 pixels. It counts what did not fit or was drawn over, so that tests can fail on it.
#[derive(Clone)]
pub struct Canvas {
    size: Size,
    pixels: Vec<Rgb565>,
    off_screen: usize,
    cut_off: usize,
    language: Language,
    words: Vec<String>,
    /// Whether text is being kept out of `words`.
    muted: bool,
    pub(super) pictures: Option<Pictures>,
    proof: Option<Proof>,
}

impl Canvas {
    /// A black canvas. The layouts are made for 240x240 and 320x240.
    pub fn new(width: u32, height: u32) -> Self {
        let pixels = vec![Rgb565::BLACK; width as usize * height as usize];
        let (off_screen, cut_off, language, words, muted) = Default::default();
        Self {
            size: Size::new(width, height),
            pixels,
            off_screen,
            cut_off,
            language,
            words,
            muted,
            pictures: None,
            proof: None,
        }
    }

    /// The same, but slower, since it keeps track of which pixels hold text.
    #[cfg(test)]
    pub fn with_proof(width: u32, height: u32) -> Self {
        Self { proof: Some(Proof::new(width as usize * height as usize)), ..Self::new(width, height) }
    }

    #[cfg(test)]
    pub fn proof(&self) -> &Proof {
        self.proof.as_ref().expect("the canvas was made with a proof")
    }

    pub fn width(&self) -> u32 {
        self.size.width
    }

    pub fn height(&self) -> u32 {
        self.size.height
    }

    /// Row by row from the top left.
    pub fn pixels(&self) -> &[Rgb565] {
        &self.pixels
    }

    /// Row by row from the top left.
    pub fn pixels_mut(&mut self) -> &mut [Rgb565] {
        &mut self.pixels
    }

    /// Red, green and blue bytes, row by row.
    pub fn to_rgb(&self) -> Vec<u8> {
        self.pixels.iter().map(|&pixel| Rgb888::from(pixel)).flat_map(|c| [c.r(), c.g(), c.b()]).collect()
    }

    /// How many pixels have ever been drawn outside the canvas.
    pub fn off_screen(&self) -> usize {
        self.off_screen
    }

    /// How many times text has been shortened to fit, or has held a character that the font lacks.
    pub fn cut_off(&self) -> usize {
        self.cut_off
    }

    /// The text of the last screen, a line or a paragraph at a time, without the grid's digits.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Starts a screen.
    pub(super) fn begin(&mut self, language: Language, glyphs: Option<Arc<Glyphs>>) {
        self.language = language;
        self.pictures = glyphs.map(Pictures::new);
        self.words.clear();
        self.proof = self.proof.as_ref().map(|_| Proof::new(self.pixels.len()));
    }

    /// Draws one piece of text, whose capitals have this height.
    pub(super) fn as_text(&mut self, text: &str, height: i32, draw: impl FnOnce(&mut Self)) {
        self.proof.iter_mut().for_each(|proof| proof.begin_text(text, height));
        draw(self);
        self.proof.iter_mut().for_each(Proof::end_text);
    }

    /// Draws something that is meant to lie over text, such as a banner or the stroke through a candidate.
    pub(super) fn covering(&mut self, draw: impl FnOnce(&mut Self)) {
        self.proof.iter_mut().for_each(|proof| proof.covering = true);
        draw(self);
        self.proof.iter_mut().for_each(|proof| proof.covering = false);
    }

    /// A message in the screen's language.
    pub(super) fn say(&self, id: &str) -> String {
        self.language.say(id)
    }

    pub(super) fn note_words(&mut self, text: &str) {
        if !self.muted && !text.is_empty() {
            self.words.push(text.replace(['\n', '\u{a0}'], " "));
        }
    }

    /// Draws text that is not among the screen's words.
    pub(super) fn unspoken(&mut self, draw: impl FnOnce(&mut Self)) {
        let muted = std::mem::replace(&mut self.muted, true);
        draw(self);
        self.muted = muted;
    }

    pub(super) fn note_cut_off(&mut self) {
        self.cut_off += 1;
    }

    pub(super) fn area(&self) -> Area {
        Area::new(0, 0, self.size.width as i32, self.size.height as i32)
    }

    /// Lays a colour over a pixel; a `coverage` of 255 hides what was there.
    pub(super) fn blend(&mut self, x: i32, y: i32, colour: Rgb565, coverage: u8) {
        if coverage == 0 {
            return;
        }
        let Some(index) = self.index(Point::new(x, y)) else { return };
        if let Some(proof) = &mut self.proof {
            proof.paint(index, coverage);
        }
        let (under, share) = (self.pixels[index], u32::from(coverage));
        let mix = |old: u8, new: u8| ((u32::from(old) * (255 - share) + u32::from(new) * share + 127) / 255) as u8;
        self.pixels[index] =
            Rgb565::new(mix(under.r(), colour.r()), mix(under.g(), colour.g()), mix(under.b(), colour.b()));
    }

    fn index(&mut self, point: Point) -> Option<usize> {
        let (x, y) = (point.x as u32, point.y as u32);
        let inside = x < self.size.width && y < self.size.height;
        self.off_screen += usize::from(!inside);
        inside.then(|| (y * self.size.width + x) as usize)
    }
}

/// Canvases are equal when they look the same.
impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.pixels == other.pixels
    }
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Canvas({}x{})", self.size.width, self.size.height)
    }
}

impl OriginDimensions for Canvas {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Canvas {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(point, colour) in pixels {
            if let Some(index) = self.index(point) {
                self.pixels[index] = colour;
                if let Some(proof) = &mut self.proof {
                    proof.paint(index, 255);
                }
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Rgb565) -> Result<(), Infallible> {
        let inside = area.intersection(&self.bounding_box());
        let count = |size: Size| size.width as usize * size.height as usize;
        self.off_screen += count(area.size) - count(inside.size);
        if !inside.is_zero_sized() {
            for y in inside.rows() {
                let start = y as usize * self.size.width as usize + inside.top_left.x as usize;
                self.pixels[start..][..inside.size.width as usize].fill(colour);
                if let Some(proof) = &mut self.proof {
                    proof.cover(start..start + inside.size.width as usize);
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_past_an_edge_is_clipped_and_counted() {
        let mut canvas = Canvas::new(4, 4);
        canvas.fill(Area::new(3, -1, 2, 2), Rgb565::RED);
        canvas.blend(-1, 0, Rgb565::RED, 255);
        assert_eq!(canvas.off_screen(), 4);
        assert_eq!(canvas.pixels().iter().filter(|&&pixel| pixel == Rgb565::RED).count(), 1);
    }
}
