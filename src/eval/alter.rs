//! Turning, mirroring and inverting a picture, none of which should change its score.

use image::{Rgb, RgbImage, imageops};
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp_into};

use crate::vision::{Frame, FrameError};

/// What is done to each picture before it is scanned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alteration {
    /// Clockwise, in degrees.
    pub turn: i16,
    pub mirror: bool,
    pub invert: bool,
}

impl Alteration {
    pub fn apply(self, frame: Frame) -> Result<Frame, FrameError> {
        if self == Self::default() {
            return Ok(frame);
        }
        let mut picture = frame.to_image();
        if self.mirror {
            imageops::flip_horizontal_in_place(&mut picture);
        }
        if self.invert {
            imageops::invert(&mut picture);
        }
        let picture = match self.turn.rem_euclid(360) {
            0 => picture,
            90 => imageops::rotate90(&picture),
            180 => imageops::rotate180(&picture),
            270 => imageops::rotate270(&picture),
            degrees => turned(&picture, f32::from(degrees).to_radians()),
        };
        Frame::from_rgb(picture.width(), picture.height(), picture.into_raw())
    }
}

/// On a grey ground that holds all of it.
fn turned(picture: &RgbImage, angle: f32) -> RgbImage {
    let (width, height) = (picture.width() as f32, picture.height() as f32);
    let (sin, cos) = (angle.sin().abs(), angle.cos().abs());
    let (wide, high) = ((width * cos + height * sin).round(), (width * sin + height * cos).round());
    let centre = |width: f32, height: f32| Projection::translate((width - 1.0) / 2.0, (height - 1.0) / 2.0);
    let projection = centre(wide, high) * Projection::rotate(angle) * centre(width, height).invert();
    let mut out = RgbImage::new(wide as u32, high as u32);
    warp_into(picture, projection, Interpolation::Bilinear, Border::Constant(Rgb([102; 3])), &mut out);
    out
}
