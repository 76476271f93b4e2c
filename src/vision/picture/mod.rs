//! Decoding picture files.
//!
//! EXIF orientation is ignored: it is often wrong, and the digits tell which way is up.

mod format;
mod jpeg;
mod raster;

use std::panic;

use image::ImageFormat;

use super::{Frame, FrameError};
use format::Format;

/// The longest picture file that is read.
pub const MAX_BYTES: u64 = 100_000_000;

/// How many of a file's first bytes [`is_picture`] looks at.
pub const SIGNATURE_BYTES: usize = 32;

const MAX_MEGAPIXELS: u32 = 120;

/// A camera frame's limit is lower, so that one garbled header cannot exhaust a small board's memory.
const MAX_VIDEO_MEGAPIXELS: u32 = 20;

/// Whether a file that starts with these bytes is a picture, even one that must be converted first.
pub fn is_picture(start: &[u8]) -> bool {
    Format::of(start).is_some()
}

impl Frame {
    /// Decodes a JPEG, PNG, WebP, BMP or TIFF file, told apart by content.
    ///
    /// Transparency goes over white. Files past 100 MB or 120 megapixels are refused before any
    /// pixel is decoded.
    pub fn decode(bytes: &[u8]) -> Result<Self, FrameError> {
        decode(bytes, MAX_MEGAPIXELS)
    }

    /// Decodes a webcam's MJPEG frame, which may lack Huffman tables and may be followed by junk.
    pub(crate) fn from_mjpeg(bytes: &[u8]) -> Result<Self, FrameError> {
        decode(bytes, MAX_VIDEO_MEGAPIXELS)
    }
}

fn decode(bytes: &[u8], megapixels: u32) -> Result<Frame, FrameError> {
    if bytes.is_empty() {
        return Err(FrameError::Empty);
    }
    let (name, format) = match Format::of(bytes).ok_or(FrameError::NotAPicture)? {
        Format::Readable(name, format) => (name, format),
        Format::Foreign(format, remedy) => return Err(FrameError::Unsupported { format, remedy }),
    };
    if bytes.len() as u64 > MAX_BYTES {
        return Err(FrameError::TooManyBytes);
    }
    // A bug in a decoder must cost one picture, not the batch or the camera thread.
    panic::catch_unwind(|| match format {
        ImageFormat::Jpeg => jpeg::decode(bytes, megapixels),
        _ => raster::decode(bytes, name, format, megapixels),
    })
    .unwrap_or_else(|_| Err(FrameError::Undecodable { format: name, cause: "the decoder crashed".into() }))
}

fn check_size(width: u32, height: u32, megapixels: u32) -> Result<(), FrameError> {
    if u64::from(width) * u64::from(height) > u64::from(megapixels) * 1_000_000 {
        return Err(FrameError::TooManyPixels { width, height, megapixels });
    }
    Ok(())
}

#[cfg(test)]
mod tests;
