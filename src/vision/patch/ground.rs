//! The ground under a cell's marks: what is left of a patch without anything as narrow as a digit's stroke.

use std::ops::Range;

use super::Patch;

impl Patch {
    /// The patch with its narrow dark marks filled in. The edge of a shadow stays where it is.
    pub fn ground(&self) -> Self {
        self.spread(u8::max, 0).spread(u8::min, 255)
    }

    /// The patch as it would look with the same ground all over, at the grey level `paper`.
    pub fn evened(&self, paper: f32) -> Self {
        let even = |(&pixel, &ground): (&u8, &u8)| (paper * (f32::from(pixel) + 1.0) / (f32::from(ground) + 1.0)) as u8;
        Self { side: self.side, pixels: self.pixels.iter().zip(&self.ground().pixels).map(even).collect() }
    }

    /// The lightest level in each row and in each column, within `span` of it. Where that is dark, a line runs
    /// right across.
    pub fn lightest(&self, span: Range<usize>) -> [Vec<u8>; 2] {
        let rows = self.pixels.chunks_exact(self.side);
        let mut columns = vec![0; self.side];
        for row in rows.clone().take(span.end).skip(span.start) {
            columns.iter_mut().zip(row).for_each(|(lightest, &pixel)| *lightest = pixel.max(*lightest));
        }
        [rows.map(|row| row[span.clone()].iter().copied().max().unwrap_or(0)).collect(), columns]
    }

    /// Gives each pixel the extreme of the square around it; `neutral` is the value that never wins.
    fn spread(&self, extreme: impl Fn(u8, u8) -> u8, neutral: u8) -> Self {
        let (side, radius) = (self.side, self.side * 3 / 16);
        let (stride, reach) = (side + radius, 2 * radius + 1);
        // With a margin between the rows, the whole patch can be shifted at once.
        let mut padded = vec![neutral; stride * (side + reach)];
        for (row, source) in padded.chunks_exact_mut(stride).skip(radius).zip(self.pixels.chunks_exact(side)) {
            row[radius..].copy_from_slice(source);
        }
        for unit in [1, stride] {
            let mut covered = 1;
            while covered < reach {
                let shift = covered.min(reach - covered);
                padded = padded.iter().zip(&padded[shift * unit..]).map(|(&a, &b)| extreme(a, b)).collect();
                covered += shift;
            }
        }
        let mut pixels = Vec::with_capacity(side * side);
        padded.chunks(stride).take(side).for_each(|row| pixels.extend_from_slice(&row[..side]));
        Self { side, pixels }
    }
}

#[cfg(test)]
mod tests {
    use image::GrayImage;
    use imageproc::morphology::{Mask, grayscale_close};

    use super::*;

    #[test]
    fn the_ground_is_imageprocs_closing() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise = GrayImage::from_fn(32, 32, |x, y| [(3 * x + y) as u8 + random.u8(..100)].into());
        let expected = grayscale_close(&noise, &Mask::square(6)).into_raw();
        assert_eq!(Patch { side: 32, pixels: noise.into_raw() }.ground().pixels, expected);
    }
}
