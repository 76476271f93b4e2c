//! Choosing the digit reader, and keeping a scanner from one picture to the next.

use std::panic::{self, AssertUnwindSafe};

use anyhow::anyhow;

use crate::scan::{ScanError, Scanner};

/// What reads the digits.
#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum Reader {
    /// The built-in model
    #[default]
    Tract,
    /// An installed Tesseract (print only)
    Tesseract,
}

/// A scanner that is loaded on first use, so that typed puzzles never pay for a model.
#[derive(Default)]
pub struct LazyScanner(Option<Scanner>);

impl LazyScanner {
    /// Runs `task` on the scanner. A panic costs this picture only, and the next gets a fresh scanner.
    pub fn with<T>(
        &mut self,
        reader: Reader,
        task: impl FnOnce(&mut Scanner) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let mut scanner = self.0.take().map_or_else(|| load(reader), Ok)?;
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| task(&mut scanner)))
            .map_err(|_| anyhow!("the scanner crashed on this picture, which is a bug in sudokam"))?;
        self.0 = Some(scanner);
        outcome
    }
}

fn load(reader: Reader) -> Result<Scanner, ScanError> {
    match reader {
        Reader::Tract => Scanner::new(),
        Reader::Tesseract => Scanner::with_tesseract(),
    }
}
