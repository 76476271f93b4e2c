//! A frame's luma at halved sizes, and sampling from the size that suits.

use std::cell::OnceCell;

use image::GrayImage;

use super::{Frame, Point};

/// Enough halvings for the largest frame that is accepted.
const LEVELS: usize = 10;

/// A frame with its reductions, each made when it is first needed.
pub struct Pyramid<'a> {
    frame: &'a Frame,
    reduced: [OnceCell<GrayImage>; LEVELS],
}

impl<'a> Pyramid<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        Self { frame, reduced: Default::default() }
    }

    pub fn frame(&self) -> &'a Frame {
        self.frame
    }

    pub fn centre(&self) -> Point {
        Point::new(self.frame.width() as f32, self.frame.height() as f32) * 0.5
    }

    /// Whether a point is in the frame, or at most `slack` pixels outside it.
    pub fn frame_holds(&self, point: Point, slack: f32) -> bool {
        let (half, offset) = (self.centre(), point - self.centre());
        offset.x.abs() <= half.x + slack && offset.y.abs() <= half.y + slack
    }

    /// The luma, halved `level` times.
    pub fn level(&self, level: usize) -> &GrayImage {
        match level.min(LEVELS) {
            0 => self.frame.luma(),
            level => self.reduced[level - 1].get_or_init(|| halve(self.level(level - 1))),
        }
    }

    /// A sampler for points that lie about `spacing` pixels apart, reduced enough not to alias.
    pub fn sampler(&self, spacing: f32) -> Sampler<'_> {
        let level = (((spacing * 1.25) as u32).max(1).ilog2() as usize).min(LEVELS);
        Sampler { image: self.level(level), scale: 1.0 / (1 << level) as f32 }
    }
}

/// Bilinear sampling from one level, in the full frame's coordinates.
#[derive(Clone, Copy)]
pub struct Sampler<'a> {
    image: &'a GrayImage,
    scale: f32,
}

impl Sampler<'_> {
    /// Fills `out` with the luma at `start`, `start + step` and so on. Places outside the frame
    /// take the nearest pixel.
    pub fn line(&self, start: Point, step: Point, out: &mut [u8]) {
        const ONE: f32 = 65536.0;
        let (width, height) = (self.image.width() as usize, self.image.height() as usize);
        let pixels = self.image.as_raw();
        let fixed = |value: f32| (value.clamp(-1e7, 1e7) * ONE) as i64;
        let (mut x, mut y) = (fixed(start.x * self.scale - 0.5), fixed(start.y * self.scale - 0.5));
        let (dx, dy) = (fixed(step.x * self.scale), fixed(step.y * self.scale));
        let (right, bottom) = ((width as i64 - 1) << 16, (height as i64 - 1) << 16);
        let inside = |x: i64, y: i64| (0..right).contains(&x) && (0..bottom).contains(&y);
        let steps = out.len() as i64;
        if inside(x, y) && inside(x + dx * steps, y + dy * steps) {
            for sample in out {
                let at = (y >> 16) as usize * width + (x >> 16) as usize;
                let square = &pixels[at..][..width + 2];
                *sample = blend([square[0], square[1], square[width], square[width + 1]], x, y);
                (x, y) = (x + dx, y + dy);
            }
            return;
        }
        for sample in out {
            let (cx, cy) = (x.clamp(0, right), y.clamp(0, bottom));
            let (left, top) = ((cx >> 16) as usize, (cy >> 16) as usize);
            let (next, above, below) = ((left + 1).min(width - 1), top * width, (top + 1).min(height - 1) * width);
            *sample = blend([above + left, above + next, below + left, below + next].map(|at| pixels[at]), cx, cy);
            (x, y) = (x + dx, y + dy);
        }
    }
}

/// Interpolates four neighbouring pixels by the fractions of 16.16 fixed-point coordinates.
#[inline(always)]
fn blend(square: [u8; 4], x: i64, y: i64) -> u8 {
    let [a, b, c, d] = square.map(i32::from);
    let (fx, fy) = ((x >> 8) as i32 & 255, (y >> 8) as i32 & 255);
    let (top, low) = ((a << 8) + (b - a) * fx, (c << 8) + (d - c) * fx);
    (((top << 8) + (low - top) * fy + (1 << 15)) >> 16) as u8
}

/// Averages each 2x2 square. A picture one pixel across stays as it is.
fn halve(image: &GrayImage) -> GrayImage {
    let (width, height) = image.dimensions();
    if width < 2 || height < 2 {
        return image.clone();
    }
    let mut half = GrayImage::new(width / 2, height / 2);
    let rows = image.as_raw().chunks_exact(2 * width as usize);
    for (out, pair) in half.chunks_exact_mut(width as usize / 2).zip(rows) {
        let (upper, lower) = pair.split_at(width as usize);
        for ((out, &[a, b]), &[c, d]) in out.iter_mut().zip(upper.as_chunks().0).zip(lower.as_chunks().0) {
            *out = ((u16::from(a) + u16::from(b) + u16::from(c) + u16::from(d) + 2) >> 2) as u8;
        }
    }
    half
}
