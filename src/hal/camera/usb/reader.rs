//! Taking a camera's buffers: through nokhwa, or through `v4l` for a mode that nokhwa cannot open.

use std::io;
use std::time::{Duration, SystemTime};

use nokhwa::NokhwaError;
use nokhwa::utils::{ApiBackend, CameraFormat, CameraIndex, FrameFormat, RequestedFormat, RequestedFormatType};
use rustix::time::{ClockId, clock_gettime};
use v4l::Device;
use v4l::buffer::Type;
use v4l::io::traits::CaptureStream;
use v4l::prelude::MmapStream;

use super::{Encoding, Format, Mode, driver};

pub enum Reader {
    Nokhwa(nokhwa::Camera),
    V4l(MmapStream<'static>),
}

impl Reader {
    /// Sets a mode of `/dev/video{number}`. The camera starts with the first read.
    pub fn open(number: u32, mode: Mode) -> io::Result<(Self, Format)> {
        // uvcvideo serves one handle at a time, so this one is closed before the next is opened.
        let format = driver::set(&Device::new(number as usize)?, mode)?;
        let (reader, name) = match format.mode.rate.whole().map(|fps| open_nokhwa(number, format.mode, fps)) {
            Some(Ok(camera)) => (Self::Nokhwa(camera), "nokhwa"),
            refusal => {
                if let Some(Err(error)) = refusal {
                    log::debug!("nokhwa cannot open {}: {error}", format.mode);
                }
                (Self::V4l(MmapStream::new(&Device::new(number as usize)?, Type::VideoCapture)?), "v4l")
            }
        };
        log::info!("/dev/video{number}: {}, through {name}", format.mode);
        Ok((reader, format))
    }

    /// Waits for a buffer, and gives it with the time since it began to arrive, if that is known.
    pub fn read(&mut self) -> io::Result<(Vec<u8>, Option<Duration>)> {
        match self {
            Self::Nokhwa(camera) => {
                let buffer = camera.frame().map_err(os_error)?;
                let stamp = buffer.capture_timestamp().map(|since_epoch| SystemTime::UNIX_EPOCH + since_epoch);
                let bytes = buffer.buffer_bytes();
                // With one owner, the bytes become a vector without being copied.
                drop(buffer);
                Ok((bytes.into(), stamp.and_then(|stamp| stamp.elapsed().ok())))
            }
            Self::V4l(stream) => {
                let (bytes, metadata) = stream.next()?;
                let stamp = Some(Duration::from(metadata.timestamp)).filter(|stamp| !stamp.is_zero());
                let now = Duration::try_from(clock_gettime(ClockId::Monotonic)).unwrap_or_default();
                let used = &bytes[..bytes.len().min(metadata.bytesused as usize)];
                Ok((used.to_vec(), stamp.and_then(|stamp| now.checked_sub(stamp))))
            }
        }
    }
}

fn open_nokhwa(number: u32, mode: Mode, fps: u32) -> Result<nokhwa::Camera, NokhwaError> {
    let encoding = [match mode.encoding {
        Encoding::Nv12 => FrameFormat::NV12,
        Encoding::Yuyv => FrameFormat::YUYV,
        Encoding::Mjpeg => FrameFormat::MJPEG,
    }];
    let exact = RequestedFormatType::Exact(CameraFormat::new_from(mode.width, mode.height, encoding[0], fps));
    let request = RequestedFormat::with_formats(exact, &encoding);
    let mut camera = nokhwa::Camera::with_backend(CameraIndex::Index(number), request, ApiBackend::Video4Linux)?;
    camera.open_stream().map(|()| camera)
}

/// nokhwa passes on the system's errors only as text.
fn os_error(error: NokhwaError) -> io::Error {
    let text = error.to_string();
    let code = text.rsplit_once("(os error ").and_then(|(_, rest)| rest.split_once(')')?.0.parse().ok());
    code.map_or_else(|| io::Error::other(text), io::Error::from_raw_os_error)
}
