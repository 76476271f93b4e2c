//! V4L2 capture through nokhwa, on a thread of its own: its reads have no timeout, its camera
//! cannot move between threads, and it panics on some errors.

use std::os::unix::thread::JoinHandleExt;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Once};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use nokhwa::NokhwaError;
use nokhwa::utils::{ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};

use super::{Encoding, Mode};
use crate::hal::{Camera, CameraSpec, Capture, HalError};

const FORMATS: [FrameFormat; 3] = [FrameFormat::NV12, FrameFormat::YUYV, FrameFormat::MJPEG];
/// The first frames after a start are often dark or torn.
const WARM_UP_FRAMES: usize = 4;
/// Interrupts a read that a silent camera would never end. Nothing else here uses it.
const WAKE_SIGNAL: libc::c_int = libc::SIGURG;

/// A driver's buffer, with its mode and the earliest time that it may have been exposed.
type Raw = (nokhwa::Buffer, Mode, Instant);

pub struct Stream {
    buffers: Receiver<Result<Raw, HalError>>,
    stop: Arc<AtomicBool>,
    reader: JoinHandle<()>,
}

impl Stream {
    /// Starts reading `/dev/video{number}`.
    pub fn open(number: u32, spec: &CameraSpec) -> Result<Self, HalError> {
        // nokhwa's errors are only text, so the common ones are told apart here.
        let node = PathBuf::from(format!("/dev/video{number}"));
        if let Err(error) = std::fs::File::options().read(true).write(true).open(&node) {
            return Err(HalError::denied(&error, &node, "video").unwrap_or(HalError::NoUsbCamera));
        }
        static HANDLER: Once = Once::new();
        // A signal interrupts a system call only if it has a handler.
        HANDLER.call_once(|| drop(signal_hook::flag::register(WAKE_SIGNAL, Arc::default())));

        let (sender, buffers) = mpsc::sync_channel(1);
        let stop = Arc::new(AtomicBool::new(false));
        let (spec, stopped) = (spec.clone(), stop.clone());
        let reader = thread::Builder::new().name("usb-camera".into()).spawn(move || {
            if let Err(error) = read(number, &spec, &sender, &stopped) {
                // If the queue is full, its closing tells of the failure.
                drop(sender.try_send(Err(error)));
            }
        });
        let reader = reader.map_err(|error| HalError::CameraStopped(error.to_string()))?;
        Ok(Self { buffers, stop, reader })
    }
}

impl Camera for Stream {
    fn next(&mut self, wait: Duration) -> Result<Option<Capture>, HalError> {
        let (buffer, mode, taken) = match self.buffers.recv_timeout(wait) {
            Ok(raw) => raw?,
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(HalError::CameraStopped("its driver failed".into())),
        };
        Ok(mode.frame(buffer.buffer()).map(|frame| Capture { frame: Arc::new(frame), taken }))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        let deadline = Instant::now() + Duration::from_secs(2);
        while !self.reader.is_finished() && Instant::now() < deadline {
            // SAFETY: the thread has been neither joined nor detached, so its id is valid.
            unsafe { libc::pthread_kill(self.reader.as_pthread_t(), WAKE_SIGNAL) };
            thread::sleep(Duration::from_millis(20));
        }
    }
}

/// Reads without pause, because the driver's four buffers would otherwise hold old frames.
fn read(
    number: u32,
    spec: &CameraSpec,
    sender: &SyncSender<Result<Raw, HalError>>,
    stop: &AtomicBool,
) -> Result<(), HalError> {
    // nokhwa's own choices fail or pick the smallest mode, so: open, list, choose and reopen.
    let offered = camera(number, RequestedFormatType::None)?.compatible_camera_formats();
    let modes = offered.map_err(|error| cause(number, &error))?.into_iter().filter_map(|f| Some((f, mode(f)?)));
    let modes = modes.filter(|(_, mode)| spec.usb_format.is_none_or(|wanted| wanted == mode.encoding));
    let (format, mode) = modes.min_by_key(|(_, mode)| mode.rank(spec)).ok_or(HalError::UsbFormat(number))?;
    let mut camera = camera(number, RequestedFormatType::Exact(format))?;
    camera.open_stream().map_err(|error| cause(number, &error))?;
    log::info!(
        "/dev/video{number}: {}x{} {:?} at {} frames a second",
        mode.width,
        mode.height,
        mode.encoding,
        mode.fps
    );

    let exposure = Duration::from_secs(1) / mode.fps.max(1);
    for count in (0..).take_while(|_| !stop.load(Ordering::Relaxed)) {
        let buffer = camera.frame().map_err(|error| cause(number, &error))?;
        let stamp = buffer.capture_timestamp().map(|since_epoch| SystemTime::UNIX_EPOCH + since_epoch);
        let age = stamp.and_then(|stamp| stamp.elapsed().ok()).unwrap_or_default();
        // The cap is for drivers whose stamps are on some other clock.
        let taken = Instant::now().checked_sub(age.min(Duration::from_secs(1)) + exposure);
        if let Some(taken) = taken.filter(|_| count >= WARM_UP_FRAMES) {
            // A full queue means that decoding is behind, and this frame is dropped.
            drop(sender.try_send(Ok((buffer, mode, taken))));
        }
    }
    Ok(())
}

fn camera(number: u32, request: RequestedFormatType) -> Result<nokhwa::Camera, HalError> {
    let request = RequestedFormat::with_formats(request, &FORMATS);
    nokhwa::Camera::with_backend(CameraIndex::Index(number), request, ApiBackend::Video4Linux)
        .map_err(|error| cause(number, &error))
}

fn mode(format: CameraFormat) -> Option<Mode> {
    let encoding = match format.format() {
        FrameFormat::NV12 => Encoding::Nv12,
        FrameFormat::YUYV => Encoding::Yuyv,
        FrameFormat::MJPEG => Encoding::Mjpeg,
        _ => return None,
    };
    Some(Mode { encoding, width: format.width(), height: format.height(), fps: format.frame_rate() })
}

fn cause(number: u32, error: &NokhwaError) -> HalError {
    let text = error.to_string();
    let is = |errno: libc::c_int| text.contains(&format!("(os error {errno})"));
    if is(libc::EBUSY) {
        HalError::CameraBusy
    } else if is(libc::ENODEV) {
        HalError::CameraStopped("it was unplugged".into())
    } else if text.contains("Failed to Fufill") {
        // Spelt as nokhwa spells it.
        HalError::UsbFormat(number)
    } else {
        HalError::CameraStopped(text)
    }
}
