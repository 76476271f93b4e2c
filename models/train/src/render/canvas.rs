//! A picture while it is being made.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageFormat};

use super::Colour;
use sudokam::internal::vision::{Frame, Point, rgb_at};

/// Pixels in floating point, row by row. It has at least one.
#[derive(Clone, Debug)]
pub struct Canvas {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) pixels: Vec<Colour>,
}

impl Canvas {
    /// The canvas whose pixels have the colour that `colour` gives for their centres.
    pub fn from_fn(width: usize, height: usize, mut colour: impl FnMut(Point) -> Colour) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| colour(Point::new(x as f32 + 0.5, y as f32 + 0.5))));
        }
        Self { width, height, pixels }
    }

    pub fn from_frame(frame: &Frame) -> Self {
        let (width, height) = (frame.width() as usize, frame.height() as usize);
        Self::from_fn(width, height, |at| Colour::from_bytes(rgb_at(frame, at.x as i32, at.y as i32)))
    }

    pub fn to_frame(&self) -> Frame {
        self.frame_of(self.bytes())
    }

    /// The frame that is left after saving as a JPEG of this quality, 1-100.
    pub fn to_frame_through_jpeg(&self, quality: u8) -> Frame {
        let decoded = image::load_from_memory_with_format(&self.to_jpeg(quality), ImageFormat::Jpeg);
        self.frame_of(decoded.expect("a JPEG that was just encoded").into_rgb8().into_raw())
    }

    /// A JPEG file of this quality, 1-100.
    pub fn to_jpeg(&self, quality: u8) -> Vec<u8> {
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, quality)
            .encode(&self.bytes(), self.width as u32, self.height as u32, ExtendedColorType::Rgb8)
            .expect("a canvas is less than 65,536 pixels a side");
        file
    }

    fn bytes(&self) -> Vec<u8> {
        self.pixels.iter().map(|pixel| pixel.to_bytes()).collect::<Vec<_>>().into_flattened()
    }

    fn frame_of(&self, bytes: Vec<u8>) -> Frame {
        Frame::from_rgb(self.width as u32, self.height as u32, bytes).expect("three bytes for each pixel")
    }

    pub fn contains(&self, at: Point) -> bool {
        (0.0..self.width as f32).contains(&at.x) && (0.0..self.height as f32).contains(&at.y)
    }

    /// The interpolated colour at a place; places outside take the nearest pixel.
    #[inline]
    pub fn sample(&self, at: Point) -> Colour {
        let (x, y) = ((at.x - 0.5).max(0.0), (at.y - 0.5).max(0.0));
        let (left, top) = ((x as u32 as usize).min(self.width - 1), (y as u32 as usize).min(self.height - 1));
        let (right, bottom) = ((left + 1).min(self.width - 1), (top + 1).min(self.height - 1));
        let along = |row: usize| {
            self.pixels[row * self.width + left].towards(self.pixels[row * self.width + right], x - left as i32 as f32)
        };
        along(top).towards(along(bottom), y - top as i32 as f32)
    }

    /// Replaces each pixel by what `change` makes of it.
    pub fn map(&mut self, mut change: impl FnMut(Colour) -> Colour) {
        self.pixels.iter_mut().for_each(|pixel| *pixel = change(*pixel));
    }

    /// A Gaussian blur with a standard deviation of `sigma` pixels.
    pub fn blurred(&self, sigma: f32) -> Self {
        let radius = (sigma * 2.5).ceil() as isize;
        let taps = || (-radius..=radius).map(|i| (i, (-0.5 * (i as f32 / sigma.max(0.01)).powi(2)).exp()));
        self.convolved(taps().map(|(i, weight)| (i, 0, weight))).convolved(taps().map(|(i, weight)| (0, i, weight)))
    }

    /// The smear of a camera that moves by `path`, in pixels, while its shutter is open.
    pub fn smeared(&self, path: Point) -> Self {
        let steps = path.length().ceil().max(1.0);
        let places = (0..=steps as usize).map(|step| path * (step as f32 / steps - 0.5));
        self.convolved(places.map(|at| (at.x.round() as isize, at.y.round() as isize, 1.0)))
    }

    /// Sharpened as phones do it, with a halo around each edge.
    pub fn sharpened(&self, sigma: f32, amount: f32) -> Self {
        let mut result = self.blurred(sigma);
        for (soft, &sharp) in result.pixels.iter_mut().zip(&self.pixels) {
            *soft = sharp.towards(*soft, -amount);
        }
        result
    }

    /// The weighted mean of shifted copies; each tap is a shift in x and y, and a weight.
    fn convolved(&self, taps: impl Iterator<Item = (isize, isize, f32)>) -> Self {
        let taps: Vec<_> = taps.collect();
        let total: f32 = taps.iter().map(|tap| tap.2).sum();
        let width = self.width;
        let mut pixels = vec![Colour::BLACK; self.pixels.len()];
        for (y, out) in pixels.chunks_exact_mut(width).enumerate() {
            for &(dx, dy, weight) in &taps {
                let row = &self.pixels[y.saturating_add_signed(dy).min(self.height - 1) * width..][..width];
                let (weight, shift) = (weight / total, dx.unsigned_abs().min(width));
                let (edge, inside, edge_colour, source) = if dx < 0 {
                    let (edge, inside) = out.split_at_mut(shift);
                    (edge, inside, row[0], row)
                } else {
                    let (inside, edge) = out.split_at_mut(width - shift);
                    (edge, inside, row[width - 1], &row[shift..])
                };
                edge.iter_mut().for_each(|sum| *sum = *sum + edge_colour * weight);
                inside.iter_mut().zip(source).for_each(|(sum, &pixel)| *sum = *sum + pixel * weight);
            }
        }
        Self { width, height: self.height, pixels }
    }
}
