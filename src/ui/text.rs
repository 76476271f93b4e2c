//! Measuring, wrapping and drawing text.

use embedded_graphics::pixelcolor::Rgb565;

use super::Canvas;
use super::area::Area;
use super::glyphs::Font;
use super::pictures::stood_for;
use super::style::{BODY, SMALL, STRONG};

/// The height of capitals in large print, in pixels, where there is room.
const LARGE_PRINT: i32 = 20;

/// Where a line sits in a box that is wider than it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Font {
    fn span(self, text: &str) -> f32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// The width of one line, in whole pixels.
    pub fn width(self, text: &str) -> i32 {
        self.span(text).ceil() as i32
    }

    /// This font if the line fits in `width`, and otherwise the smaller one.
    pub fn or(self, smaller: Self, text: &str, width: i32) -> Self {
        if self.width(text) <= width { self } else { smaller }
    }

    /// This font, made as much smaller as the line needs, but no smaller than small print.
    pub fn shrunk(self, text: &str, width: i32) -> Self {
        let mut sizes = (SMALL.height..=self.height).rev().map(|height| self.sized(height));
        sizes.find(|font| font.width(text) <= width).unwrap_or(self.sized(SMALL.height))
    }

    /// Whether every word of the text fits in a line of this width.
    fn holds_words(self, text: &str, width: i32) -> bool {
        text.split([' ', '\n']).all(|word| self.width(word) <= width)
    }

    /// How many bytes from the start of `text` fit in `width`; at least one character.
    fn fitting(self, text: &str, width: f32) -> usize {
        let mut used = 0.0;
        let over = text.char_indices().find(|&(at, character)| {
            used += self.advance(character);
            at > 0 && used > width
        });
        over.map_or(text.len(), |(at, _)| at)
    }

    /// Breaks text at spaces and line breaks, and within a word that is too long for a line, such as a path.
    pub fn wrap(self, text: &str, width: i32) -> Paragraph<'_> {
        let mut lines = Vec::new();
        for mut rest in text.lines().map(str::trim) {
            while !rest.is_empty() {
                let mut end = self.fitting(rest, width as f32);
                if end < rest.len() && !rest[end..].starts_with(' ') {
                    end = rest[..end].rfind(' ').unwrap_or(end);
                }
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
        }
        Paragraph { text, font: self, leading: self.leading(), lines }
    }
}

/// Wrapped text.
pub struct Paragraph<'a> {
    text: &'a str,
    font: Font,
    /// The distance from one baseline to the next, in pixels.
    leading: i32,
    lines: Vec<&'a str>,
}

impl<'a> Paragraph<'a> {
    /// Body text, set smaller and then closer if that is what it takes to fit.
    pub fn fitted(text: &'a str, width: i32, height: i32) -> Self {
        Some(BODY.wrap(text, width))
            .filter(|body| body.height() <= height && BODY.holds_words(text, width))
            .unwrap_or_else(|| {
                let small = SMALL.wrap(text, width);
                if small.height() <= height { small } else { small.with_leading(SMALL.leading() - 1) }
            })
    }

    pub fn with_leading(self, leading: i32) -> Self {
        Self { leading, ..self }
    }

    /// The same in large print, where no word is broken to make it fit.
    pub fn large(text: &'a str, width: i32, height: i32) -> Self {
        let fonts = (STRONG.height..=LARGE_PRINT).rev().map(|size| STRONG.sized(size));
        let whole = fonts.filter(|font| font.holds_words(text, width));
        let fitting = whole.map(|font| font.wrap(text, width)).find(|paragraph| paragraph.height() <= height);
        fitting.unwrap_or_else(|| Self::fitted(text, width, height))
    }

    /// The same number of lines made about equally long, which centred text needs to look right.
    pub fn balanced(self) -> Self {
        let longest =
            |parts: &mut dyn Iterator<Item = &str>| parts.map(|part| self.font.width(part)).max().unwrap_or(0);
        let widths = longest(&mut self.text.split_whitespace())..longest(&mut self.lines.iter().copied());
        let mut narrower = widths.step_by(8).map(|width| self.font.wrap(self.text, width).with_leading(self.leading));
        narrower.find(|other| other.lines.len() == self.lines.len()).unwrap_or(self)
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32 * self.leading
    }
}

impl Canvas {
    /// Draws one line with its capitals centred in the height of `area`. One that is too wide ends in an ellipsis.
    pub(super) fn line(&mut self, text: &str, area: Area, align: Align, font: Font, colour: Rgb565) {
        self.note_words(text);
        let spare = area.width as f32 - font.span(text);
        if spare < 0.0 {
            return self.shortened(text, area, font, colour);
        }
        let indent = match align {
            Align::Left => 0.0,
            Align::Centre => spare / 2.0,
            Align::Right => spare,
        };
        self.write(text, area.x as f32 + indent, area, font, colour);
    }

    /// Draws from the top of `area` down, as many lines as fit.
    pub(super) fn paragraph(&mut self, paragraph: &Paragraph, area: Area, align: Align, colour: Rgb565) {
        self.note_words(paragraph.text);
        self.unspoken(|canvas| canvas.lines(paragraph, area, align, colour));
    }

    fn lines(&mut self, paragraph: &Paragraph, mut area: Area, align: Align, colour: Rgb565) {
        let Paragraph { font, leading, ref lines, .. } = *paragraph;
        for (index, text) in lines.iter().enumerate() {
            let row = area.cut_top(leading);
            if area.height < 0 || (area.height < leading && index + 1 < lines.len()) {
                return self.shortened(text, row, font, colour);
            }
            self.line(text, row, align, font, colour);
        }
    }

    fn shortened(&mut self, text: &str, area: Area, font: Font, colour: Rgb565) {
        self.note_cut_off();
        let kept = &text[..font.fitting(text, area.width as f32 - font.advance('…'))];
        self.write(&format!("{kept}…"), area.x as f32, area, font, colour);
    }

    fn write(&mut self, text: &str, pen: f32, row: Area, font: Font, colour: Rgb565) {
        if !text.is_empty() {
            self.as_text(text, font.height, |canvas| canvas.characters(text, pen, row, font, colour));
        }
    }

    fn characters(&mut self, text: &str, mut pen: f32, row: Area, font: Font, colour: Rgb565) {
        let baseline = row.y + (row.height + font.height) / 2;
        for character in text.chars() {
            if let Some(digit) = stood_for(character) {
                let side = font.advance(character) as i32;
                self.picture(digit, Area { x: pen.round() as i32, width: side, ..row }, colour);
                pen += side as f32;
                continue;
            }
            if !font.has(character) {
                self.note_cut_off();
            }
            let glyph = font.glyph(character, pen - pen.floor());
            for (line, y) in glyph.coverage.chunks(glyph.width.max(1)).zip(baseline + glyph.top..) {
                for (&coverage, x) in line.iter().zip(pen.floor() as i32 + glyph.left..) {
                    self.blend(x, y, colour, coverage);
                }
            }
            pen += font.advance(character);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::style::PAPER;
    use super::*;

    #[test]
    fn wrapping_keeps_every_character_within_the_width() {
        let text = "Cannot open /dev/a-very-long-device-name/that-has-no-spaces-in-it.\nCheck   the cable.";
        for width in [1, 40, 100, 224] {
            let lines = BODY.wrap(text, width).lines;
            assert!(lines.iter().all(|line| line.len() == 1 || BODY.width(line) <= width), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }

    #[test]
    fn text_that_is_drawn_over_is_named() {
        let mut canvas = Canvas::with_proof(100, 60);
        let row = |y| Area::new(0, y, 100, 12);
        for (text, y) in [("Clear", 0), ("Under text", 14), ("Over", 17), ("Under a line", 32), ("Covered", 46)] {
            canvas.line(text, row(y), Align::Left, BODY, PAPER);
        }
        canvas.stroke((1.0, 38.0), (90.0, 38.0), 1.5, PAPER);
        canvas.covering(|canvas| canvas.fill(row(46), PAPER));
        assert_eq!(canvas.proof().overprinted, ["Under text", "Under a line"]);
        canvas.fill(Area::new(10, 0, 20, 4), PAPER);
        assert_eq!(canvas.proof().overprinted.last().unwrap(), "Clear");
    }

    #[test]
    fn text_that_is_too_wide_too_long_or_not_in_the_font_is_counted() {
        let mut canvas = Canvas::new(100, 40);
        let area = Area::new(2, 2, 96, 36);
        canvas.line("Fits", area, Align::Left, BODY, PAPER);
        assert_eq!(canvas.cut_off(), 0);
        canvas.line("Much too wide for this panel", area, Align::Left, BODY, PAPER);
        canvas.paragraph(&BODY.wrap("one\ntwo\nthree", 96), area, Align::Left, PAPER);
        canvas.line("数", area, Align::Left, BODY, PAPER);
        assert_eq!((canvas.cut_off(), canvas.off_screen()), (3, 0));
    }
}
