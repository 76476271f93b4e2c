//! Decoding picture files.
//!
//! EXIF orientation is ignored: it is often wrong, and the digits tell which way is up.

mod converter;
mod document;
mod format;
mod heif;
mod install;
mod jpeg;
mod pdf;
mod raster;
mod tiff;

use std::panic::{self, UnwindSafe};

pub use document::Document;
use format::Format;
pub use format::SIGNATURE_BYTES;
pub use install::how_to_install;

use super::{Frame, FrameError};

/// The longest picture file that is read into memory.
pub const MAX_BYTES: u64 = 100_000_000;

const MAX_MEGAPIXELS: u32 = 120;
const MAX_PAGES: usize = 10_000;

/// A camera frame's limit is lower, so that one garbled header cannot exhaust a small board's memory.
const MAX_VIDEO_MEGAPIXELS: u32 = 20;

/// Whether a file that starts with these bytes is a picture, even one that must be converted first.
pub fn is_picture(start: &[u8]) -> bool {
    Format::of(start).is_some()
}

impl Frame {
    /// Decodes a JPEG, PNG, WebP, BMP, GIF, PNM, TIFF, PDF, HEIC or AVIF file, told apart by content. Of a file with
    /// pages, this is the first.
    ///
    /// The last three, and rare forms of JPEG and TIFF, go through an installed program, which is stopped after a
    /// minute. Where it is missing, [`FrameError::NotInstalled`] names it.
    ///
    /// Transparency goes over white. Files past 100 MB or 120 megapixels are refused before any
    /// pixel is decoded.
    pub fn decode(bytes: &[u8]) -> Result<Self, FrameError> {
        Document::of(bytes)?.frame(0)
    }

    /// Decodes a webcam's MJPEG frame, which may lack Huffman tables and may be followed by junk.
    pub(crate) fn from_mjpeg(bytes: &[u8]) -> Result<Self, FrameError> {
        guarded(Format::Jpeg, || jpeg::decode(bytes, MAX_VIDEO_MEGAPIXELS))
    }
}

/// A bug in a decoder must cost one picture, not the batch or the camera thread.
fn guarded<T>(format: Format, decode: impl FnOnce() -> Result<T, FrameError> + UnwindSafe) -> Result<T, FrameError> {
    panic::catch_unwind(decode)
        .unwrap_or_else(|_| Err(FrameError::Undecodable { format: format.name(), cause: "the decoder crashed".into() }))
}

fn check_size(width: u32, height: u32, megapixels: u32) -> Result<(), FrameError> {
    if u64::from(width) * u64::from(height) > u64::from(megapixels) * 1_000_000 {
        return Err(FrameError::TooManyPixels { width, height, megapixels });
    }
    Ok(())
}

#[cfg(test)]
mod tests;
