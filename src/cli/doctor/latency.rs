//! The time from a button's release to the verdict's last byte, through the whole handheld: the debounce, what is
//! left of the wait for a fresh frame and of the scan, and the SPI transfer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::Findings;
use crate::app::Settings;
use crate::config::{Config, Storage};
use crate::hal::{Board, Source};
use crate::runtime::{Options, Remote, Scanned, Until};
use crate::ui::{Gesture, Key};

const PRESSES: u32 = 5;
/// An ordinary press.
const PRESS: Duration = Duration::from_millis(150);

pub fn measure(
    board: &Arc<dyn Board>,
    config: &Config,
    source: Source,
    stop: &AtomicBool,
    findings: &mut Findings,
) -> anyhow::Result<()> {
    let mut config = Config { settings: Settings::default(), storage: Storage::default(), ..config.clone() };
    config.camera.source = source;
    let (sender, scans) = mpsc::channel();
    let options = Options { auto_capture: Some(false), scans: Some(sender), ..Options::default() };
    let handheld = Remote::start(board.clone(), &config, options)?;
    handheld.wait(Until::CameraAnswers)?;

    let mut times = Vec::new();
    for press in (0..PRESSES).take_while(|_| !stop.load(Ordering::Relaxed)) {
        // Each verdict keeps time with the frames, so these pauses spread the presses over a frame's period.
        std::thread::sleep(config.camera.frame_period() * (PRESSES + press) / PRESSES);
        handheld.press(Key::Ok, PRESS, config.buttons.debounce);
        handheld.wait(Until::Idle)?;
        let Ok(Scanned { outcome: Ok(scan), elapsed, after_release: Some(after_release), .. }) = scans.try_recv()
        else {
            return Ok(findings.fail("speed", "A press gave no scan.", "Run `sudokam run` to see why.")?);
        };
        times.push((after_release.as_millis(), elapsed.as_millis(), scan.verdict().name()));
        // Back to the viewfinder.
        handheld.key(Key::Back, Gesture::Hold);
        handheld.wait(Until::Idle)?;
    }
    times.sort_unstable();
    if let (Some((median, whole, status)), Some((slowest, ..))) = (times.get(times.len() / 2), times.last()) {
        let (count, press, source) = (times.len(), PRESS.as_millis(), &config.camera.source);
        let detail = format!(
            "release to screen {median} ms (median of {count} presses of {press} ms, slowest {slowest}); \
             press to screen {whole} ms; {source}: {status}"
        );
        findings.pass("speed", &detail)?;
    }
    Ok(())
}
