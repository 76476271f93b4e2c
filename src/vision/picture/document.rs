//! A picture file, whose pages are decoded one at a time.

use std::borrow::Cow;
use std::path::Path;

use super::format::Format;
use super::pdf::Pdf;
use super::tiff::Tiff;
use super::{MAX_BYTES, guarded, heif, jpeg, raster};
use crate::vision::{Frame, FrameError};

/// An open picture file. Any number of threads may decode its pages.
pub struct Document<'a> {
    format: Format,
    content: Content<'a>,
}

enum Content<'a> {
    Single(Cow<'a, [u8]>),
    /// A HEIC or AVIF file, and how many pictures it holds.
    Heif(Cow<'a, [u8]>, usize),
    Tiff(Tiff<'a>),
    Pdf(Pdf),
}

impl<'a> Document<'a> {
    /// Opens a whole file in memory.
    pub fn of(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, FrameError> {
        let bytes = bytes.into();
        if bytes.is_empty() {
            return Err(FrameError::Empty);
        }
        let format = Format::of(&bytes).ok_or(FrameError::NotAPicture)?;
        let content = match format {
            Format::Foreign(format, remedy) => return Err(FrameError::Unsupported { format, remedy }),
            _ if bytes.len() as u64 > MAX_BYTES => return Err(FrameError::TooManyBytes),
            Format::Tiff => Content::Tiff(guarded(format, || Tiff::open(bytes))?),
            Format::Pdf => Content::Pdf(Pdf::of(&bytes)?),
            Format::Heic | Format::Avif => {
                let pictures = heif::count(&bytes, format)?;
                Content::Heif(bytes, pictures)
            }
            _ => Content::Single(bytes),
        };
        Ok(Self { format, content })
    }

    /// Opens a regular file where it lies, however long, if its first bytes show a format that can be read so.
    pub fn in_place(path: &Path, start: &[u8]) -> Option<Result<Self, FrameError>> {
        let format = Format::of(start).filter(|&format| format == Format::Pdf)?;
        Some(Pdf::at(path).map(|pdf| Self { format, content: Content::Pdf(pdf) }))
    }

    /// How many pages it has; `None` for a plain picture.
    pub fn pages(&self) -> Option<usize> {
        match &self.content {
            Content::Single(_) => None,
            Content::Heif(_, pictures) => Some(*pictures).filter(|&pictures| pictures > 1),
            Content::Tiff(tiff) => Some(tiff.pages()).filter(|&pages| pages > 1),
            Content::Pdf(pdf) => Some(pdf.pages()),
        }
    }

    /// Decodes the page with this index, from 0. A plain picture is its own first page.
    pub fn frame(&self, index: usize) -> Result<Frame, FrameError> {
        guarded(self.format, || match (&self.content, self.format) {
            (Content::Pdf(pdf), _) => pdf.frame(index),
            (Content::Tiff(tiff), _) => tiff.frame(index),
            (Content::Heif(bytes, _), format) => heif::decode(bytes, format, self.pages().map(|_| index + 1)),
            (Content::Single(bytes), Format::Raster(name, format)) => raster::decode(bytes, name, format),
            (Content::Single(bytes), _) => jpeg::decode_any(bytes),
        })
    }
}
