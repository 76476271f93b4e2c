//! A frame's luma at halved sizes, and sampling from the size that suits.

use std::sync::OnceLock;

use image::GrayImage;

use super::{Frame, Point};

/// Enough halvings for the largest frame that is accepted.
const LEVELS: usize = 10;

/// How many samples are interpolated at once.
const BLOCK: usize = 32;
/// One pixel in 16.16 fixed point.
const ONE: f32 = 65536.0;

/// A frame with its reductions, each made when it is first needed.
pub struct Pyramid<'a> {
    frame: &'a Frame,
    reduced: [OnceLock<GrayImage>; LEVELS],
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
    #[inline]
    pub fn line(&self, start: Point, step: Point, out: &mut [u8]) {
        for (index, out) in out.chunks_mut(BLOCK).enumerate() {
            let start = (start + step * (index * BLOCK) as f32) * self.scale - Point::new(0.5, 0.5);
            out.copy_from_slice(&self.block(start, step * self.scale, out.len())[..out.len()]);
        }
    }

    /// The first `count` samples of a block, from a start and a step in this level's pixels. Fetching pixels cannot be
    /// vectorised but placing and blending them can, so the three are kept apart.
    fn block(&self, start: Point, step: Point, count: usize) -> [u8; BLOCK] {
        let (width, height) = (self.image.width() as usize, self.image.height() as usize);
        let (across, down) = (Walk::new(start.x, step.x), Walk::new(start.y, step.y));
        let is_inside = |i: usize| (across.pixel(i) as usize) < width - 1 && (down.pixel(i) as usize) < height - 1;
        let (pixels, mut squares) = (self.image.as_raw(), [0u32; BLOCK]);
        if is_inside(0)
            && is_inside(count - 1)
            && let Some(last) = pixels.len().checked_sub(width + 2)
        {
            let (upper, lower) = (&pixels[..last + 2], &pixels[width..][..last + 2]);
            for (i, place) in squares.iter_mut().enumerate() {
                *place = down.pixel(i).wrapping_mul(width as i32).wrapping_add(across.pixel(i)) as u32;
            }
            for four in &mut squares.as_chunks_mut::<4>().0[..count.div_ceil(4)] {
                for square in four {
                    // Never past the last, but saying so spares the checks.
                    let at = (*square as usize).min(last);
                    let pair = |row: &[u8]| u32::from(u16::from_le_bytes([row[at], row[at + 1]]));
                    *square = pair(upper) | pair(lower) << 16;
                }
            }
        } else {
            for (i, square) in squares.iter_mut().enumerate().take(count) {
                let within = |at: i32, size: usize| at.clamp(0, size as i32 - 1) as usize;
                let (x, y) = (across.pixel(i), down.pixel(i));
                let at = |x: i32, y: i32| pixels[within(y, height) * width + within(x, width)];
                let (right, below) = (x.saturating_add(1), y.saturating_add(1));
                *square = u32::from_le_bytes([at(x, y), at(right, y), at(x, below), at(right, below)]);
            }
        }
        let mut samples = [0; BLOCK];
        for (i, (sample, square)) in samples.iter_mut().zip(squares).enumerate() {
            *sample = blend(square, across.fraction(i), down.fraction(i));
        }
        samples
    }
}

/// Even steps along one axis: a whole pixel, and from there a start and a step in 16.16 fixed point.
#[derive(Clone, Copy)]
struct Walk {
    origin: i32,
    start: i32,
    step: i32,
}

impl Walk {
    fn new(start: f32, step: f32) -> Self {
        let start = (start * ONE) as i64;
        Self { origin: (start >> 16) as i32, start: i32::from(start as u16), step: (step * ONE) as i32 }
    }

    /// The pixel before sample `i`.
    fn pixel(self, i: usize) -> i32 {
        self.origin.wrapping_add(self.start.wrapping_add(self.step.wrapping_mul(i as i32)) >> 16)
    }

    /// How far past that pixel the sample lies, in 256ths.
    fn fraction(self, i: usize) -> u16 {
        (self.start as u16).wrapping_add((self.step as u16).wrapping_mul(i as u16)) >> 8
    }
}

/// Interpolates four pixels, which are the bytes of `square` in reading order.
fn blend(square: u32, across: u16, down: u16) -> u8 {
    let mix = |pair: u16| u32::from((pair & 0xff) * (256 - across) + (pair >> 8) * across);
    ((mix(square as u16) * u32::from(256 - down) + mix((square >> 16) as u16) * u32::from(down) + (1 << 15)) >> 16)
        as u8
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

#[cfg(test)]
mod tests {
    use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};

    use super::*;

    #[test]
    fn sampling_is_within_rounding_of_imageproc() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise = std::iter::repeat_with(|| random.u8(..)).take(90 * 70).collect();
        let frame = Frame::from_luma(90, 70, noise).unwrap();
        let slant = Projection::from_matrix([0.9, -0.2, 20.3, 0.2, 0.9, 4.6, 0.0, 0.0, 1.0]).unwrap();
        let expected = warp(frame.luma(), slant.invert(), Interpolation::Bilinear, Border::Constant([0].into()));
        for y in 0..50 {
            // imageproc puts a pixel at its whole coordinates, and this module half a pixel on.
            let (x0, y0) = slant * (0.0, y as f32);
            let mut line = [0; 50];
            Pyramid::new(&frame).sampler(1.0).line(Point::new(x0 + 0.5, y0 + 0.5), Point::new(0.9, 0.2), &mut line);
            assert!((0..50).all(|x| line[x as usize].abs_diff(expected[(x, y)].0[0]) <= 3), "row {y}");
        }
    }

    #[test]
    fn places_outside_take_the_nearest_pixel() {
        let frame = Frame::from_luma(2, 1, vec![10, 30]).unwrap();
        let mut line = [0; 5];
        Pyramid::new(&frame).sampler(1.0).line(Point::new(-1.0, 7.0), Point::new(1.0, 0.0), &mut line);
        assert_eq!(line, [10, 10, 20, 30, 30]);
    }
}
