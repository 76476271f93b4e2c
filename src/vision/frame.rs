//! A picture in memory.

use std::fmt;

use image::{GrayImage, RgbImage};

use super::picture::how_to_install;

/// Why pixels or a file could not become a [`Frame`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FrameError {
    /// The pixel data does not have the length that the size implies, or the size is zero.
    #[error("{length} bytes are not a picture of {width}x{height} pixels")]
    Size {
        /// The stated width, in pixels.
        width: u32,
        /// The stated height, in pixels.
        height: u32,
        /// The number of bytes given.
        length: usize,
    },
    /// There are no bytes at all.
    #[error("the file is empty")]
    Empty,
    /// The bytes are no kind of picture that is known.
    #[error("this is not a JPEG, PNG, WebP, BMP, GIF, PNM, TIFF, PDF, HEIC or AVIF file")]
    NotAPicture,
    /// A known kind of file that has to be converted first.
    #[error("{format} files cannot be read; {remedy}")]
    Unsupported {
        /// The format's usual name.
        format: &'static str,
        /// How to convert it.
        remedy: &'static str,
    },
    /// The file ends before its picture does.
    #[error("the {format} file is truncated; copy or download it again")]
    Truncated {
        /// The format's usual name.
        format: &'static str,
    },
    /// The file is damaged, or uses a rare variant of its format.
    #[error("the {format} file cannot be decoded ({cause}); save it again as a plain JPEG or PNG")]
    Undecodable {
        /// The format's usual name.
        format: &'static str,
        /// The decoder's complaint.
        cause: String,
    },
    /// The header states more pixels than the limit.
    #[error(
        "the picture is too large: {width}x{height} pixels, past the limit of {megapixels} megapixels; scale it down"
    )]
    TooManyPixels {
        /// The stated width, in pixels.
        width: u32,
        /// The stated height, in pixels.
        height: u32,
        /// The limit.
        megapixels: u32,
    },
    /// The file is longer than 100 MB.
    #[error("the file is too large: past the limit of 100 MB; scale it down or save it as a JPEG")]
    TooManyBytes,
    /// The file has more than 10,000 pages.
    #[error("the file is too long: past the limit of 10,000 pages; split it")]
    TooManyPages,
    /// The file is read through a program that is not on the `PATH`.
    #[error("this {format} file needs `{program}`, which is not installed; {}", how_to_install(package))]
    NotInstalled {
        /// The format's usual name.
        format: &'static str,
        /// The program's name.
        program: &'static str,
        /// The Debian package that holds it.
        package: &'static str,
    },
    /// That program was installed without the decoder for this format.
    #[error("`{program}` has no decoder for this {format} file ({cause}); {}", how_to_install(package))]
    NoDecoder {
        /// The format's usual name.
        format: &'static str,
        /// The program's name.
        program: &'static str,
        /// Its complaint.
        cause: String,
        /// The Debian package that holds the decoder.
        package: &'static str,
    },
    /// That program refused the file, or was stopped for taking too long or writing too much.
    #[error("`{program}` cannot convert the {format} file ({cause}); save it again, or as a JPEG or PNG")]
    Conversion {
        /// The format's usual name.
        format: &'static str,
        /// The program's name.
        program: &'static str,
        /// Its complaint, or why it was stopped.
        cause: String,
    },
}

/// A picture to scan, from a camera or a file.
#[derive(Clone)]
pub struct Frame {
    luma: GrayImage,
    colour: Colour,
}

/// Colour stays in its source's form: few pixels are ever asked for it.
#[derive(Clone)]
enum Colour {
    Grey,
    Rgb(Vec<u8>),
    /// Full-range chroma planes, with the width and height halved `halvings` times and rounded up.
    Chroma {
        u: Vec<u8>,
        v: Vec<u8>,
        halvings: [u32; 2],
    },
}

impl Frame {
    /// A grey frame from one byte a pixel, row by row.
    pub fn from_luma(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, FrameError> {
        let length = pixels.len();
        GrayImage::from_raw(width, height, pixels)
            .filter(|_| length > 0 && length as u64 == u64::from(width) * u64::from(height))
            .map(|luma| Self { luma, colour: Colour::Grey })
            .ok_or(FrameError::Size { width, height, length })
    }

    /// A colour frame from red, green and blue bytes, row by row.
    pub fn from_rgb(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, FrameError> {
        let wrong_size = FrameError::Size { width, height, length: pixels.len() };
        let (triples, rest) = pixels.as_chunks::<3>();
        let luma = triples
            .iter()
            .map(|&[r, g, b]| ((77 * u16::from(r) + 150 * u16::from(g) + 29 * u16::from(b) + 128) >> 8) as u8);
        match Self::from_luma(width, height, luma.collect()) {
            Ok(grey) if rest.is_empty() => Ok(Self { colour: Colour::Rgb(pixels), ..grey }),
            _ => Err(wrong_size),
        }
    }

    /// A colour frame from unpadded, full-range YUV 4:2:0 planes.
    pub(crate) fn from_yuv420(width: u32, height: u32, y: Vec<u8>, u: Vec<u8>, v: Vec<u8>) -> Result<Self, FrameError> {
        Self::from_planes(width, height, [y, u, v], [1, 1])
    }

    /// A colour frame from unpadded, full-range planes; the chroma is halved this often across and down.
    pub(super) fn from_planes(
        width: u32,
        height: u32,
        [y, u, v]: [Vec<u8>; 3],
        halvings: [u32; 2],
    ) -> Result<Self, FrameError> {
        let chroma = width.div_ceil(1 << halvings[0]) as usize * height.div_ceil(1 << halvings[1]) as usize;
        if u.len() != chroma || v.len() != chroma {
            return Err(FrameError::Size { width, height, length: y.len() + u.len() + v.len() });
        }
        Ok(Self { colour: Colour::Chroma { u, v, halvings }, ..Self::from_luma(width, height, y)? })
    }

    /// The memory of its planes, emptied, for another frame to use.
    pub(crate) fn into_buffers(self) -> [Vec<u8>; 3] {
        let (u, v) = if let Colour::Chroma { u, v, .. } = self.colour { (u, v) } else { Default::default() };
        let mut buffers = [self.luma.into_raw(), u, v];
        buffers.iter_mut().for_each(Vec::clear);
        buffers
    }

    /// Its width in pixels.
    pub fn width(&self) -> u32 {
        self.luma.width()
    }

    /// Its height in pixels.
    pub fn height(&self) -> u32 {
        self.luma.height()
    }

    pub(crate) fn luma(&self) -> &GrayImage {
        &self.luma
    }

    /// The colour of a pixel; places outside the frame take the nearest one.
    #[inline]
    pub(crate) fn rgb(&self, x: i32, y: i32) -> [u8; 3] {
        let width = self.width() as usize;
        let x = (x.max(0) as usize).min(width - 1);
        let y = (y.max(0) as usize).min(self.height() as usize - 1);
        let at = y * width + x;
        match &self.colour {
            Colour::Grey => [self.luma.as_raw()[at]; 3],
            Colour::Rgb(pixels) => pixels.as_chunks().0[at],
            Colour::Chroma { u, v, halvings: [across, down] } => {
                let shared = (y >> down) * (((width - 1) >> across) + 1) + (x >> across);
                from_yuv(self.luma.as_raw()[at], u[shared], v[shared])
            }
        }
    }

    /// The whole frame in colour.
    pub(crate) fn to_image(&self) -> RgbImage {
        let (width, mut picture) = (self.width() as usize, RgbImage::new(self.width(), self.height()));
        let rows = picture.as_chunks_mut().0.chunks_exact_mut(width).zip(self.luma.chunks_exact(width));
        let mut tints = vec![[0; 3]; width];
        for (y, (row, luma)) in rows.enumerate() {
            match &self.colour {
                Colour::Grey => {}
                Colour::Rgb(pixels) => {
                    row.copy_from_slice(&pixels.as_chunks().0[y * width..][..width]);
                    continue;
                }
                Colour::Chroma { u, v, halvings: [across, down] } if y % (1 << down) == 0 => {
                    let start = (y >> down) * width.div_ceil(1 << across);
                    for ((shared, &u), &v) in tints.chunks_mut(1 << across).zip(&u[start..]).zip(&v[start..]) {
                        shared.fill(tint(u, v));
                    }
                }
                Colour::Chroma { .. } => {}
            }
            row.iter_mut().zip(luma).zip(&tints).for_each(|((pixel, &luma), &tint)| *pixel = tinted(luma, tint));
        }
        picture
    }
}

/// Full-range BT.601, as in JPEG.
#[inline]
pub(super) fn from_yuv(luma: u8, u: u8, v: u8) -> [u8; 3] {
    tinted(luma, tint(u, v))
}

/// What this chroma adds to the luma, for red, green and blue.
#[inline]
fn tint(u: u8, v: u8) -> [i16; 3] {
    let (u, v) = (i32::from(u) - 128, i32::from(v) - 128);
    [((359 * v) >> 8) as i16, ((-88 * u - 183 * v) >> 8) as i16, ((454 * u) >> 8) as i16]
}

#[inline]
fn tinted(luma: u8, [red, green, blue]: [i16; 3]) -> [u8; 3] {
    let level = |tint: i16| tint.wrapping_add(luma.into()).clamp(0, 255) as u8;
    [level(red), level(green), level(blue)]
}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Frame({}x{})", self.width(), self.height())
    }
}

/// The colour of a pixel. A function, to keep it out of the public methods of [`Frame`].
#[inline]
pub fn rgb_at(frame: &Frame, x: i32, y: i32) -> [u8; 3] {
    frame.rgb(x, y)
}
