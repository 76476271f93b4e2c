//! What the program, rather than the owner, decides about a run.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;
use std::time::Duration;

use super::{MakeScanner, Scanned, Scanning};
use crate::hal::SAMPLE_PERIOD;
use crate::scan::Scanner;

/// The runtime's patience. Tests shorten it.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    /// The pause between two readings of the buttons.
    pub button_poll: Duration,
    /// The pause before a failed part is tried again. A camera's doubles, up to eight times this.
    pub retry: Duration,
    /// How much longer than usual a camera may be silent before its first frame.
    pub camera_start: Duration,
    /// A job that takes longer has hung.
    pub job_limit: Duration,
    /// The pause between two looks at the supply voltage, the battery and the date.
    pub supply_poll: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            button_poll: SAMPLE_PERIOD,
            retry: Duration::from_millis(250),
            camera_start: Duration::from_secs(5),
            job_limit: Duration::from_secs(20),
            supply_poll: Duration::from_secs(1),
        }
    }
}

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
