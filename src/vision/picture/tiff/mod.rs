//! TIFF: its pages, in the forms that scanners and fax machines write.

mod directory;
mod samples;

use std::borrow::Cow;

use super::MAX_PAGES;
use super::converter::{Converter, INPUT};
use super::format::Format;
use crate::vision::{Frame, FrameError};
use directory::Page;
use samples::{Failure, explain};

const TIFFCP: Converter = Converter::new("tiffcp", "libtiff-tools");

pub struct Tiff<'a> {
    bytes: Cow<'a, [u8]>,
    /// At least one.
    pages: Vec<Page>,
}

impl<'a> Tiff<'a> {
    pub fn open(mut bytes: Cow<'a, [u8]>) -> Result<Self, FrameError> {
        let mut pages = directory::pages(&bytes).map_err(|error| explain(&error))?;
        if pages.len() > MAX_PAGES {
            return Err(FrameError::TooManyPages);
        }
        if pages.iter().any(|page| !page.thumbnail) {
            pages.retain(|page| !page.thumbnail);
        }
        directory::mend(&mut bytes, &mut pages);
        Ok(Self { bytes, pages })
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    pub fn frame(&self, index: usize) -> Result<Frame, FrameError> {
        let page = &self.pages[index];
        match samples::decode(&self.bytes, page.index, page.palette) {
            Err(Failure::Compression(_)) => {
                let arguments = ["-s", "-c", "none", "-f", "msb2lsb", &format!("{INPUT},{}", page.index), "out"];
                samples::decode(&TIFFCP.convert(Format::Tiff, &self.bytes, &arguments, &["out"])?, 0, page.palette)
            }
            outcome => outcome,
        }
        .map_err(|(Failure::Compression(error) | Failure::Other(error))| error)
    }
}
