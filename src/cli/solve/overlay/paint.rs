//! Painting shapes and text into a cell, in its perspective.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::{GrayImage, Luma, Rgb, RgbImage};

use crate::scan::Glyphs;
use crate::sudoku::{Cell, Digit};
use crate::ui::stood_for;
use crate::vision::{Mesh, Point};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../ui/fonts/Inter-Bold.otf")).expect("the embedded font is valid")
});

/// The height of the font's digits, as a share of ab_glyph's scale.
const DIGIT_HEIGHT: f32 = 0.6;
/// In pixels. Along a row, places in a cell are worked out this far apart, and those between are interpolated.
const STRIDE: usize = 16;
/// A page's symbol is scaled to at most this many pixels a side before it is painted.
const MOST_PIXELS: f32 = 256.0;

/// The side of a page's symbol in a line of text, as a multiple of the height of a digit.
const PICTURE: f32 = 1.6;

/// One line of text as coverage, centred on the middle of its digits.
pub struct Lettering {
    mask: GrayImage,
    /// The page's symbols that stand in it, each with its left edge in pixels.
    pictures: Vec<(Digit, f32)>,
    /// The height of a digit, in pixels.
    size: f32,
}

impl Lettering {
    /// `size` is the height of a digit, in pixels.
    fn new(text: &str, size: f32) -> Self {
        let font = FONT.as_scaled(size / DIGIT_HEIGHT);
        let mut mask = GrayImage::new(width(text, size) as u32 + 4, (2.0 * size) as u32 + 4);
        let mut pen = point(2.0, (mask.height() as f32 + size) / 2.0);
        let mut pictures = Vec::new();
        for character in text.chars() {
            if let Some(digit) = stood_for(character) {
                pictures.push((digit, pen.x));
                pen.x += PICTURE * size;
                continue;
            }
            let id = font.glyph_id(character);
            if let Some(glyph) = font.outline_glyph(id.with_scale_and_position(font.scale, pen)) {
                let corner = glyph.px_bounds().min;
                glyph.draw(|x, y, coverage| {
                    if let Some(Luma([level])) = mask.get_pixel_mut_checked(corner.x as u32 + x, corner.y as u32 + y) {
                        *level = level.saturating_add((coverage * 255.0 + 0.5) as u8);
                    }
                });
            }
            pen.x += font.h_advance(id);
        }
        Self { mask, pictures, size }
    }

    /// The text, broken at spaces into lines of at most `limit` pixels.
    pub fn wrapped(text: &str, size: f32, limit: f32) -> Vec<Self> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if width(&format!("{line} {word}"), size) <= limit => *line += &format!(" {word}"),
                _ => lines.push(word.into()),
            }
        }
        lines.iter().map(|line| Self::new(line, size)).collect()
    }

    /// Half its width and height, in pixels.
    fn reach(&self) -> Point {
        Point::new(self.mask.width() as f32, self.mask.height() as f32) * 0.5
    }

    /// How much ink there is, from 0 to 1, this many pixels from the centre.
    #[inline]
    fn coverage(&self, at: Point) -> f32 {
        let (width, at) = (self.mask.width() as usize, at + self.reach() - Point::new(0.5, 0.5));
        let (x, y) = (at.x as i32, at.y as i32);
        if at.x < 0.0 || at.y < 0.0 || x as usize + 1 >= width || y as u32 + 1 >= self.mask.height() {
            return 0.0;
        }
        let corner = y as usize * width + x as usize;
        let [a, b, c, d] = [0, 1, width, width + 1].map(|offset| self.mask.as_raw()[corner + offset]);
        if a | b | c | d == 0 {
            return 0.0;
        }
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let across = |left: u8, right: u8| between(left.into(), right.into(), at.x - x as f32);
        between(across(a, b), across(c, d), at.y - y as f32) / 255.0
    }

    /// Paints it level, pixel for pixel.
    pub fn stamp(&self, picture: &mut RgbImage, centre: Point, colour: Rgb<u8>, glyphs: Option<&Glyphs>) {
        let (corner, side) = (centre - self.reach(), (PICTURE * self.size) as usize);
        for (glyphs, &(digit, left)) in self.pictures.iter().filter_map(|it| glyphs.zip(Some(it))) {
            let middle = Point::new(corner.x + left + side as f32 / 2.0, centre.y);
            let Some(pixels) = glyphs.scaled(digit, side) else {
                Self::new("?", self.size).stamp(picture, middle, colour, None);
                continue;
            };
            let first = [middle.x, middle.y].map(|at| (at - side as f32 / 2.0) as usize);
            for (at, pixel) in pixels.into_iter().enumerate() {
                let (x, y) = (first[0] + at % side, first[1] + at / side);
                if let Some(under) = picture.get_pixel_mut_checked(x as u32, y as u32) {
                    let (colour, share) = inked(pixel, glyphs, colour);
                    blend(&mut under.0, colour, share);
                }
            }
        }
        for (x, y, &Luma([level])) in self.mask.enumerate_pixels().filter(|(_, _, level)| level[0] > 0) {
            let (x, y) = (x.wrapping_add_signed(corner.x as i32), y.wrapping_add_signed(corner.y as i32));
            if let Some(under) = picture.get_pixel_mut_checked(x, y) {
                blend(&mut under.0, colour, f32::from(level) / 255.0);
            }
        }
    }
}

fn width(text: &str, size: f32) -> f32 {
    let font = FONT.as_scaled(size / DIGIT_HEIGHT);
    let advance = |character| stood_for(character).map_or(font.h_advance(font.glyph_id(character)), |_| PICTURE * size);
    text.chars().map(advance).sum()
}

/// The colour and the opacity of one pixel of a page's symbol, where text would be in the colour of this pen.
fn inked([red, green, blue, opacity]: [u8; 4], glyphs: &Glyphs, pen: Rgb<u8>) -> (Rgb<u8>, f32) {
    (if glyphs.is_one_ink() { pen } else { Rgb([red, green, blue]) }, f32::from(opacity) / 255.0)
}

/// Paints one cell. Places and sizes are in cells, with the origin at this cell's centre.
pub struct Brush<'a> {
    picture: &'a mut RgbImage,
    mesh: &'a Mesh,
    centre: Point,
}

impl<'a> Brush<'a> {
    pub fn new(picture: &'a mut RgbImage, mesh: &'a Mesh, cell: Cell) -> Self {
        Self { picture, mesh, centre: Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5) }
    }

    pub fn text(&mut self, text: &str, centre: Point, size: f32, colour: Rgb<u8>) {
        let pixels = self.mesh.cell_size();
        let lettering = Lettering::new(text, size * pixels);
        // Digits and capitals leave the top and bottom of the lettering empty.
        let reach = Point::new(lettering.reach().x, 0.6 * lettering.reach().y + 2.0) * pixels.recip();
        self.paint([centre - reach, centre + reach], |at| (colour, lettering.coverage((at - centre) * pixels)));
    }

    /// One of the page's own symbols in a square of this `side`, or a question mark if the page never prints it.
    pub fn glyph(&mut self, glyphs: &Glyphs, digit: Digit, centre: Point, side: f32, pen: Rgb<u8>) {
        let count = (side * self.mesh.cell_size()).clamp(1.0, MOST_PIXELS) as usize;
        let Some(pixels) = glyphs.scaled(digit, count) else { return self.text("?", centre, 0.7 * side, pen) };
        let reach = Point::new(side, side) * 0.5;
        self.paint([centre - reach, centre + reach], |at| {
            let at = (at - centre + reach) * (count as f32 / side);
            let is_inside = [at.x, at.y].iter().all(|along| (0.0..count as f32).contains(along));
            if is_inside { inked(pixels[at.y as usize * count + at.x as usize], glyphs, pen) } else { (pen, 0.0) }
        });
    }

    /// Fills the shape whose edge is `distance` away, negative inside.
    pub fn fill(&mut self, colour: Rgb<u8>, distance: impl Fn(Point) -> f32) {
        let pixels = self.mesh.cell_size();
        self.paint([Point::new(-0.5, -0.5), Point::new(0.5, 0.5)], |at| {
            (colour, (0.5 - distance(at) * pixels).clamp(0.0, 1.0))
        });
    }

    /// Paints the part of the cell between the top left and bottom right corners. `ink` gives a colour and its opacity.
    fn paint(&mut self, [from, to]: [Point; 2], ink: impl Fn(Point) -> (Rgb<u8>, f32)) {
        let place = |at: Point| self.mesh.at(self.centre.x + at.x, self.centre.y + at.y);
        let corners = |from: Point, to: Point| {
            [(from.x, from.y), (to.x, from.y), (from.x, to.y), (to.x, to.y)].map(|(x, y)| place(Point::new(x, y)))
        };
        let [a, b, c, d] = corners(Point::new(-0.5, -0.5), Point::new(0.5, 0.5));
        let (across, down) = ((b - a + d - c) * 0.5, (c - a + d - b) * 0.5);
        // A cell is nearly a parallelogram, so a few corrections as if it were one find a pixel's place.
        let find = |x: usize, y: usize| {
            (0..3).fold(Point::default(), |at, _| {
                let miss = Point::new(x as f32 + 0.5, y as f32 + 0.5) - place(at);
                at + Point::new(miss.cross(down), across.cross(miss)) * across.cross(down).recip()
            })
        };
        let span = |of: fn(Point) -> f32, limit: u32| {
            let values = corners(from, to).map(of).into_iter();
            let end = (values.clone().fold(0.0, f32::max) as usize).saturating_add(1).min(limit as usize);
            (values.fold(f32::MAX, f32::min) as usize).min(end)..end
        };
        let (width, columns) = (self.picture.width() as usize, span(|at| at.x, self.picture.width()));
        for y in span(|at| at.y, self.picture.height()) {
            let row = &mut self.picture.as_chunks_mut().0[y * width..][columns.clone()];
            let mut start = find(columns.start, y);
            for (stretch, number) in row.chunks_mut(STRIDE).zip(1..) {
                let end = find(columns.start + number * STRIDE, y);
                let (mut at, step) = (start, (end - start) * (STRIDE as f32).recip());
                for under in stretch {
                    if at.x.abs() <= 0.5 && at.y.abs() <= 0.5 {
                        let (colour, share) = ink(at);
                        blend(under, colour, share);
                    }
                    at = at + step;
                }
                start = end;
            }
        }
    }
}

/// Moves a pixel this share of the way to `over`.
#[inline]
fn blend(under: &mut [u8; 3], over: Rgb<u8>, share: f32) {
    if share > 0.0 {
        let share = (share * 256.0 + 0.5) as u32;
        for (under, over) in under.iter_mut().zip(over.0) {
            *under = ((u32::from(*under) * (256 - share) + u32::from(over) * share + 128) >> 8) as u8;
        }
    }
}
