//! The checks that need nobody's help.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Findings;
use crate::config::{Config, SYSTEM_STATE_DIR};
use crate::hal::{Board, ButtonSpec, CameraSpec, HalError, Panel, SAMPLE_PERIOD, camera};
use crate::runtime::{Timing, checkup};
use crate::scan::Scanner;

/// How the names of device nodes begin, and the group that Raspberry Pi OS gives them to.
const NODES: [(&str, &str); 5] =
    [("spidev", "spi"), ("gpiomem", "gpio"), ("gpiochip", "gpio"), ("video", "video"), ("media", "video")];

/// Which parts passed.
#[derive(Clone, Copy, Default)]
pub struct Sound {
    pub panel: bool,
    pub buttons: bool,
    pub camera: bool,
}

/// systemd keeps this link for as long as a unit runs.
pub fn service_is_running() -> bool {
    Path::new("/run/systemd/units/invocation:sudokam.service").is_symlink()
}

/// How the running service finds the parts that it is using.
pub fn findings_of_the_service() -> io::Result<String> {
    std::fs::read_to_string(Path::new("/run/sudokam").join(checkup::FILE_NAME))
}

/// Tries the device nodes themselves: without the video group, `rpicam-vid` only says that there is no camera.
pub fn permissions(findings: &mut Findings) -> io::Result<()> {
    let mut nodes: Vec<PathBuf> =
        Path::new("/dev").read_dir().into_iter().flatten().flatten().map(|n| n.path()).collect();
    nodes.sort();
    let (mut tried, mut missing) = (0, Vec::new());
    for (start, group) in NODES {
        let named = |node: &&PathBuf| node.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start));
        let Some(node) = nodes.iter().find(named).filter(|_| !missing.contains(&group)) else { continue };
        tried += 1;
        let refusal = File::options().read(true).write(true).open(node).err();
        if let Some(error) = refusal.and_then(|error| HalError::denied(&error, node, group)) {
            findings.fault("permissions", &error)?;
            missing.push(group);
        }
    }
    match (tried, missing.len()) {
        (0, _) => findings.skip("permissions", "there are no SPI, GPIO or video devices"),
        (_, 0) => findings.pass("permissions", "this user may open the devices that are present"),
        _ => Ok(()),
    }
}

pub fn parts(
    board: Option<&dyn Board>,
    config: &Config,
    stop: &AtomicBool,
    findings: &mut Findings,
) -> io::Result<Sound> {
    let mut sound = Sound::default();
    let panel = &config.panel;
    if let Some(board) = board {
        let speed =
            format!("{} at {} MHz, mode {}", panel.spi_device.display(), panel.spi_hz / 1_000_000, panel.spi_mode);
        let spi = findings.check("SPI", board.spi(panel), |_| speed)?.is_some();
        sound.buttons = findings.check("GPIO", buttons(board, &config.buttons), String::clone)?.is_some();
        if spi {
            let size = panel.view();
            let detail = format!(
                "{:?}, {}x{}; only the test card shows that it works",
                panel.controller, size.width, size.height
            );
            sound.panel = findings.check("panel", Panel::open(board, panel), |_| detail)?.is_some();
        } else {
            findings.skip("panel", "it needs SPI")?;
        }
        if board.undervoltage() {
            findings.fail("supply", "The voltage is too low.", "Use a stronger power supply or a shorter cable.")?;
        } else {
            findings.pass("supply", "no undervoltage is reported")?;
        }
        findings.add(&checkup::battery(board.battery().is_some()))?;
        let folder = config.storage.state_dir.as_deref().unwrap_or(Path::new(SYSTEM_STATE_DIR));
        findings.add(&checkup::storage(board, Some(folder)))?;
    } else {
        findings.skip("SPI", "it needs a Pi, with dtparam=spi=on in /boot/firmware/config.txt")?;
        findings.skip("GPIO", "it needs a Pi")?;
    }
    sound.camera = findings.check("camera", frames(&config.camera, stop), String::clone)?.is_some();
    match Scanner::new() {
        Ok(_) => findings.pass("model", "the digit reader loads")?,
        Err(error) => findings.fail("model", &error.to_string(), "Install sudokam again.")?,
    }
    Ok(sound)
}

fn buttons(board: &dyn Board, spec: &ButtonSpec) -> Result<String, HalError> {
    for &(key, pin) in &spec.pins {
        let mut input = board.input(pin)?;
        // The pull-up takes a moment to charge the wire.
        board.delay(SAMPLE_PERIOD);
        if input.is_low()? {
            return Err(HalError::Stuck { key, pin });
        }
    }
    let pins: Vec<_> = spec.pins.iter().map(|(key, pin)| format!("{key} {pin}")).collect();
    Ok(format!("buttons: {}", pins.join(", ")))
}

/// Waits for the camera to start, and then times its frames for a second.
fn frames(spec: &CameraSpec, stop: &AtomicBool) -> Result<String, HalError> {
    let mut camera = camera::open(spec)?;
    let mut next = |limit: Duration| {
        let deadline = Instant::now() + limit;
        while Instant::now() < deadline && !stop.load(Ordering::Relaxed) {
            if let Some(capture) = camera.next(Duration::from_millis(50))? {
                return Ok(capture.frame);
            }
        }
        Err(HalError::CameraSilent)
    };
    let frame = next(spec.timeout + Timing::default().camera_start)?;
    let (started, mut count) = (Instant::now(), 0_u16);
    while started.elapsed() < Duration::from_secs(1) {
        next(spec.timeout)?;
        count = count.saturating_add(1);
    }
    let fps = f32::from(count) / started.elapsed().as_secs_f32();
    Ok(format!("{}: {}x{} at {fps:.0} frames a second", spec.source, frame.width(), frame.height()))
}
