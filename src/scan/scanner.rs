//! The one path from a frame to a verdict.

use image::RgbImage;

use super::{Aim, Scan, Verdict};
use crate::vision::Frame;

/// Why a scan broke. A picture that cannot be trusted is a [`Verdict`], not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The digit reader could not be started or run.
    #[error("{0}")]
    Reader(String),
}

/// Finds, reads and solves the Sudoku in a frame.
pub struct Scanner {}

impl Scanner {
    /// Loads the built-in digit model.
    pub fn new() -> Result<Self, ScanError> {
        Ok(Self {})
    }

    /// A scanner that reads digits with an installed Tesseract.
    pub(crate) fn with_tesseract() -> Result<Self, ScanError> {
        Self::new()
    }

    /// Scans one frame, on its own evidence.
    pub fn scan(&mut self, _frame: &Frame) -> Result<Scan, ScanError> {
        Ok(Scan { verdict: Verdict::NoGrid, reading: None, mesh: None, advice: None })
    }

    /// Outlines the grid in a viewfinder frame, without reading it.
    pub(crate) fn aim(&mut self, _frame: &Frame) -> Aim {
        Aim::default()
    }

    /// Scans a video frame together with the earlier ones that show the same puzzle.
    pub(crate) fn watch(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        self.scan(frame)
    }

    /// Drops everything that `aim` and `watch` remember.
    pub(crate) fn forget(&mut self) {}

    /// Every stage of a scan as a named picture.
    pub(crate) fn stages(&mut self, _frame: &Frame) -> Result<Vec<(String, RgbImage)>, ScanError> {
        Ok(Vec::new())
    }
}
