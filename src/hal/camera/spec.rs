//! Which camera to use and how, as plain data.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::vision::Frame;

/// Where frames come from.
#[derive(Clone, Debug)]
pub enum Source {
    /// A ribbon camera, or else a USB one.
    Auto,
    /// A ribbon camera, through `rpicam-vid`.
    Csi,
    /// The first USB camera, or `/dev/videoN`.
    Usb(Option<u32>),
    /// A picture, or a folder of them played as video.
    Pictures(PathBuf),
    /// Frames in memory, played as video.
    Clip(Vec<Arc<Frame>>),
}

impl Source {
    /// A camera that always sees this frame.
    pub fn still(frame: Frame) -> Self {
        Self::Clip(vec![Arc::new(frame)])
    }
}

impl From<&str> for Source {
    fn from(text: &str) -> Self {
        match (text, text.strip_prefix("usb:").and_then(|number| number.parse().ok())) {
            ("auto", _) => Self::Auto,
            ("csi", _) => Self::Csi,
            ("usb", number) | (_, number @ Some(_)) => Self::Usb(number),
            (path, None) => Self::Pictures(path.into()),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Csi => f.write_str("csi"),
            Self::Usb(None) => f.write_str("usb"),
            Self::Usb(Some(number)) => write!(f, "usb:{number}"),
            Self::Pictures(path) => path.display().fmt(f),
            Self::Clip(_) => f.write_str("sample"),
        }
    }
}

/// How a ribbon camera with a motor focuses. One without ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Autofocus from 7 to 33 cm.
    Macro,
    /// Autofocus from 8 cm to infinity.
    Normal,
    /// Autofocus over all that the lens can do.
    Full,
    /// Fixed at this many centimetres.
    Fixed(u32),
}

/// A camera and its settings.
#[derive(Clone, Debug)]
pub struct CameraSpec {
    pub source: Source,
    /// In pixels. A Pi 5 pads rows to a multiple of 128 and older boards to 64, so only a multiple
    /// of 128 gives the same bytes on all of them.
    pub width: u32,
    /// In pixels; a multiple of 16.
    pub height: u32,
    pub fps: u32,
    /// The longest silence between two frames of a working camera.
    pub timeout: Duration,
    pub upside_down: bool,
    pub focus: Focus,
    /// Whether a ribbon camera raises its gain before it lengthens its exposure.
    pub short_exposure: bool,
    /// As `rpicam-vid --mode` takes it.
    pub sensor_mode: Option<String>,
    /// The only encoding to accept from a USB camera.
    pub usb_format: Option<Encoding>,
}

impl CameraSpec {
    pub fn frame_period(&self) -> Duration {
        Duration::from_secs(1) / self.fps.max(1)
    }
}

impl Default for CameraSpec {
    fn default() -> Self {
        Self {
            source: Source::Auto,
            width: 1280,
            height: 1024,
            fps: 15,
            timeout: Duration::from_secs(3),
            upside_down: false,
            focus: Focus::Macro,
            short_exposure: true,
            sensor_mode: None,
            usb_format: None,
        }
    }
}

/// How a camera packs its pixels, cheapest to read first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    Nv12,
    Yuyv,
    Mjpeg,
}
