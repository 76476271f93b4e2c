//! Backing out of a scan.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use sudokam::internal::config::Preset;
use sudokam::internal::hal::Source;
use sudokam::internal::runtime::{Scanning, Simulator};
use sudokam::{Frame, Scan, ScanError, Scanner};
use sudokam_train::render::SAMPLE_JPEG;

use crate::support::{config, eventually, options};

#[test]
fn a_scan_cancelled_while_it_waits_never_starts() {
    let (gate, started) = (Arc::new(Mutex::new(())), Arc::new(AtomicUsize::new(0)));
    let (shut, waiting, count) = (gate.lock().unwrap(), gate.clone(), started.clone());
    let mut options = options(move |_| {
        count.fetch_add(1, Ordering::Relaxed);
        drop(waiting.lock());
    });
    options.timing.job_limit = Duration::MAX;
    let sim = Simulator::start(&config(Preset::MiniPitft), options).unwrap();
    sim.run("press ok").unwrap();
    eventually(|| started.load(Ordering::Relaxed) == 1);
    sim.run(&"press back; press ok; wait 50;".repeat(3)).unwrap();
    drop(shut);
    sim.run("idle").unwrap();
    assert_eq!((started.load(Ordering::Relaxed), sim.scans().len()), (2, 1));
}

/// The real scanner, which starts its first scan only once that is cancelled.
struct Late {
    scanner: Scanner,
    cancelled: Arc<AtomicBool>,
    /// Whether each scan begun has been cut short.
    stopped: Arc<Mutex<Vec<bool>>>,
}

impl Scanning for Late {
    fn scan(&mut self, frame: &Frame) -> Result<Scan, ScanError> {
        self.stopped.lock().unwrap().push(false);
        eventually(|| self.cancelled.load(Ordering::Relaxed) || self.stopped.lock().unwrap().len() > 1);
        let scan = self.scanner.scan(frame);
        *self.stopped.lock().unwrap().last_mut().unwrap() = matches!(scan, Err(ScanError::Cancelled));
        scan
    }

    fn heed(&mut self, cancelled: Arc<AtomicBool>) {
        Scanning::heed(&mut self.scanner, cancelled.clone());
        self.cancelled = cancelled;
    }
}

#[test]
fn a_running_scan_stops_and_the_next_one_works() {
    let (mut config, mut options) = (config(Preset::MiniPitft), options(|_| {}));
    (config.camera.source, config.camera.fps) = (Source::still(Frame::decode(SAMPLE_JPEG).unwrap()), 15);
    let stopped = Arc::new(Mutex::new(Vec::new()));
    let shared = stopped.clone();
    options.timing.job_limit = Duration::MAX;
    options.scanner = Arc::new(move || {
        Ok(Box::new(Late { scanner: Scanner::new()?, cancelled: Arc::default(), stopped: shared.clone() }) as _)
    });
    let sim = Simulator::start(&config, options).unwrap();
    sim.run("press ok").unwrap();
    eventually(|| !stopped.lock().unwrap().is_empty());
    sim.run("press back; press ok; idle").unwrap();
    assert_eq!(*stopped.lock().unwrap(), [true, false]);
    assert!(matches!(&sim.scans()[..], [scanned] if scanned.outcome.is_ok()));
}
