//! Blur, adaptive threshold and dilation, as whole-row integer loops that vectorise.
//!
//! Each does what its namesake in imageproc does at a small part of the cost, and is tested
//! against it.

use image::GrayImage;

/// Half the side of the square whose mean is a pixel's threshold.
const RADIUS: usize = 5;
/// How many grey levels darker than that mean a pixel must be to count as ink.
const MARGIN: u16 = 2;

/// Marks the strokes that are darker than their surroundings, with small gaps in them closed.
pub fn dark_strokes(image: &GrayImage) -> GrayImage {
    dilate(&threshold(&blur(image)))
}

/// A 3x3 binomial blur.
fn blur(image: &GrayImage) -> GrayImage {
    let mut sums = vec![0u16; image.width() as usize + 2];
    map_rows(image, |[above, row, below], out| {
        for (((sum, &a), &b), &c) in sums[1..].iter_mut().zip(above).zip(row).zip(below) {
            *sum = u16::from(a) + 2 * u16::from(b) + u16::from(c);
        }
        repeat_edges(&mut sums, 1);
        for (((out, &a), &b), &c) in out.iter_mut().zip(&sums).zip(&sums[1..]).zip(&sums[2..]) {
            *out = ((a + 2 * b + c + 8) >> 4) as u8;
        }
    })
}

/// 255 where a pixel is darker than the mean around it by more than `MARGIN`, otherwise 0.
fn threshold(image: &GrayImage) -> GrayImage {
    const SIDE: usize = 2 * RADIUS + 1;
    let width = image.width() as usize;
    let mut columns = vec![0u16; width + 2 * RADIUS];
    for y in -(RADIUS as isize) - 1..RADIUS as isize {
        columns[RADIUS..].iter_mut().zip(row(image, y)).for_each(|(sum, &pixel)| *sum += u16::from(pixel));
    }
    let (mut sums, mut y) = (vec![0u16; width], 0);
    map_rows(image, |[_, pixels, _], out| {
        let (entering, leaving) = (row(image, y + RADIUS as isize), row(image, y - RADIUS as isize - 1));
        y += 1;
        for ((sum, &new), &old) in columns[RADIUS..].iter_mut().zip(entering).zip(leaving) {
            *sum = *sum + u16::from(new) - u16::from(old);
        }
        repeat_edges(&mut columns, RADIUS);
        let shifted: [_; SIDE] = std::array::from_fn(|shift| &columns[shift..][..width]);
        sums[..width].iter_mut().enumerate().for_each(|(x, sum)| *sum = shifted.iter().map(|columns| columns[x]).sum());
        for ((out, &pixel), &sum) in out.iter_mut().zip(pixels).zip(&sums) {
            *out = if (u16::from(pixel) + MARGIN + 1) * (SIDE * SIDE) as u16 <= sum { 255 } else { 0 };
        }
    })
}

/// Grows the marked pixels into their four neighbours.
fn dilate(mask: &GrayImage) -> GrayImage {
    map_rows(mask, |[above, row, below], out| {
        for (((out, &a), &b), &c) in out.iter_mut().zip(above).zip(row).zip(below) {
            *out = a | b | c;
        }
        out.iter_mut().zip(&row[1..]).for_each(|(out, &right)| *out |= right);
        out[1..].iter_mut().zip(row).for_each(|(out, &left)| *out |= left);
    })
}

/// Builds an image from the top down, each row from the source's rows above, at and below it.
fn map_rows(image: &GrayImage, mut fill: impl FnMut([&[u8]; 3], &mut [u8])) -> GrayImage {
    let mut result = GrayImage::new(image.width(), image.height());
    for (y, out) in result.chunks_exact_mut(image.width() as usize).enumerate() {
        fill([-1, 0, 1].map(|step| row(image, y as isize + step)), out);
    }
    result
}

/// Row `y`, or the nearest one.
fn row(image: &GrayImage, y: isize) -> &[u8] {
    let width = image.width() as usize;
    &image.as_raw()[y.clamp(0, image.height() as isize - 1) as usize * width..][..width]
}

fn repeat_edges(values: &mut [u16], margin: usize) {
    let end = values.len() - margin;
    let (first, last) = (values[margin], values[end - 1]);
    values[..margin].fill(first);
    values[end..].fill(last);
}

#[cfg(test)]
mod tests {
    use imageproc::distance_transform::Norm;

    use super::*;

    fn noise() -> GrayImage {
        let mut random = fastrand::Rng::with_seed(1);
        GrayImage::from_fn(61, 47, |x, _| [x as u8 * 3 + random.u8(..60)].into())
    }

    #[test]
    fn blur_is_within_rounding_of_imageproc() {
        let expected = imageproc::filter::separable_filter_equal(&noise(), &[0.25f32, 0.5, 0.25]);
        assert!(blur(&noise()).iter().zip(expected.iter()).all(|(ours, theirs)| ours.abs_diff(*theirs) <= 2));
    }

    #[test]
    fn threshold_equals_imageproc_away_from_the_border() {
        // imageproc marks the paper, not the ink, and shrinks its square at the border.
        let paper = imageproc::contrast::adaptive_threshold(&noise(), RADIUS as u32, i32::from(MARGIN));
        let ink = threshold(&noise());
        for (x, y) in (5..56).flat_map(|x| (5..42).map(move |y| (x, y))) {
            assert_eq!(ink[(x, y)].0[0], !paper[(x, y)].0[0], "at {x}, {y}");
        }
    }

    #[test]
    fn dilation_equals_imageproc() {
        let mask = threshold(&blur(&noise()));
        assert_eq!(dilate(&mask), imageproc::morphology::dilate(&mask, Norm::L1, 1));
    }
}
