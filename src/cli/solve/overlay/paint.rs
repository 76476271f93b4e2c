//! Painting shapes and text into a cell, in its perspective.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::{GrayImage, Luma, Rgb, RgbImage};

use crate::sudoku::Cell;
use crate::vision::{Mesh, Point};

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../ui/fonts/Inter-Bold.otf")).expect("the embedded font is valid")
});

/// The height of the font's digits, as a share of ab_glyph's scale.
const DIGIT_HEIGHT: f32 = 0.6;
/// In pixels. Along a row, places in a cell are worked out this far apart, and those between are interpolated.
const STRIDE: usize = 16;

/// One line of text as coverage, centred on the middle of its digits.
pub struct Lettering(GrayImage);

impl Lettering {
    /// `size` is the height of a digit, in pixels.
    fn new(text: &str, size: f32) -> Self {
        let font = FONT.as_scaled(size / DIGIT_HEIGHT);
        let mut mask = GrayImage::new(width(text, size) as u32 + 4, (2.0 * size) as u32 + 4);
        let mut pen = point(2.0, (mask.height() as f32 + size) / 2.0);
        for id in text.chars().map(|character| font.glyph_id(character)) {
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
        Self(mask)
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
        Point::new(self.0.width() as f32, self.0.height() as f32) * 0.5
    }

    /// How much ink there is, from 0 to 1, this many pixels from the centre.
    #[inline]
    fn coverage(&self, at: Point) -> f32 {
        let (width, at) = (self.0.width() as usize, at + self.reach() - Point::new(0.5, 0.5));
        let (x, y) = (at.x as i32, at.y as i32);
        if at.x < 0.0 || at.y < 0.0 || x as usize + 1 >= width || y as u32 + 1 >= self.0.height() {
            return 0.0;
        }
        let corner = y as usize * width + x as usize;
        let [a, b, c, d] = [0, 1, width, width + 1].map(|offset| self.0.as_raw()[corner + offset]);
        if a | b | c | d == 0 {
            return 0.0;
        }
        let between = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let across = |left: u8, right: u8| between(left.into(), right.into(), at.x - x as f32);
        between(across(a, b), across(c, d), at.y - y as f32) / 255.0
    }

    /// Paints it level, pixel for pixel.
    pub fn stamp(&self, picture: &mut RgbImage, centre: Point, colour: Rgb<u8>) {
        let corner = centre - self.reach();
        for (x, y, &Luma([level])) in self.0.enumerate_pixels().filter(|(_, _, level)| level[0] > 0) {
            let (x, y) = (x.wrapping_add_signed(corner.x as i32), y.wrapping_add_signed(corner.y as i32));
            if let Some(under) = picture.get_pixel_mut_checked(x, y) {
                blend(&mut under.0, colour, f32::from(level) / 255.0);
            }
        }
    }
}

fn width(text: &str, size: f32) -> f32 {
    let font = FONT.as_scaled(size / DIGIT_HEIGHT);
    text.chars().map(|character| font.h_advance(font.glyph_id(character))).sum()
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
        self.paint(colour, [centre - reach, centre + reach], |at| lettering.coverage((at - centre) * pixels));
    }

    /// Fills the shape whose edge is `distance` away, negative inside.
    pub fn fill(&mut self, colour: Rgb<u8>, distance: impl Fn(Point) -> f32) {
        let pixels = self.mesh.cell_size();
        self.paint(colour, [Point::new(-0.5, -0.5), Point::new(0.5, 0.5)], |at| {
            (0.5 - distance(at) * pixels).clamp(0.0, 1.0)
        });
    }

    /// Paints the part of the cell between the top left and bottom right `bounds`.
    fn paint(&mut self, colour: Rgb<u8>, [from, to]: [Point; 2], coverage: impl Fn(Point) -> f32) {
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
                        blend(under, colour, coverage(at));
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
