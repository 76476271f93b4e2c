//! The ground under a cell's marks: what is left of a patch without anything as narrow as a digit's stroke.

use super::Patch;

impl Patch {
    /// The patch with its narrow dark marks filled in. The edge of a shadow stays where it is.
    pub fn ground(&self) -> Self {
        self.spread(u8::max).spread(u8::min)
    }

    /// The patch as it would look with the same ground all over, at the grey level `paper`.
    pub fn evened(&self, paper: f32) -> Self {
        let even = |(&pixel, &ground): (&u8, &u8)| (paper * (f32::from(pixel) + 1.0) / (f32::from(ground) + 1.0)) as u8;
        Self { side: self.side, pixels: self.pixels.iter().zip(&self.ground().pixels).map(even).collect() }
    }

    /// Gives each pixel the extreme of the square around it.
    fn spread(&self, extreme: impl Fn(u8, u8) -> u8) -> Self {
        let (side, radius) = (self.side, self.side * 3 / 16);
        let fold = |into: &mut [u8], from: &[u8]| into.iter_mut().zip(from).for_each(|(a, &b)| *a = extreme(*a, b));
        let mut columns = self.pixels.clone();
        for shift in (1..=radius).map(|rows| rows * side) {
            fold(&mut columns, &self.pixels[shift..]);
            fold(&mut columns[shift..], &self.pixels);
        }
        let mut pixels = columns.clone();
        let mut padded = vec![0; side + 2 * radius];
        for (out, row) in pixels.chunks_exact_mut(side).zip(columns.chunks_exact(side)) {
            padded[..radius].fill(row[0]);
            padded[radius..radius + side].copy_from_slice(row);
            padded[radius + side..].fill(row[side - 1]);
            padded.windows(side).for_each(|shifted| fold(out, shifted));
        }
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
