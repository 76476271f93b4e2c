//! What the program, rather than the owner, decides about a run.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;

use super::{MakeScanner, Scanned, Scanning, Timing};
use crate::scan::Scanner;

/// How to run a handheld.
#[derive(Clone)]
pub struct Options {
    pub scanner: MakeScanner,
    pub timing: Timing,
    /// Decides the puzzles that are generated.
    pub seed: u64,
    /// Overrules both the configuration and the choice saved from the menu.
    pub auto_capture: Option<bool>,
    /// Raising it ends the run.
    pub stop: Arc<AtomicBool>,
    /// Receives every scan that reaches the screen.
    pub scans: Option<Sender<Scanned>>,
    /// Is kept up to date with how each part stands.
    pub findings_file: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            scanner: Arc::new(|| {
                let mut scanner = Scanner::new()?;
                scanner.set_threads(std::thread::available_parallelism().unwrap_or(std::num::NonZeroUsize::MIN));
                Ok(Box::new(scanner) as Box<dyn Scanning>)
            }),
            timing: Timing::default(),
            seed: fastrand::u64(..),
            auto_capture: None,
            stop: Arc::default(),
            scans: None,
            findings_file: None,
        }
    }
}
