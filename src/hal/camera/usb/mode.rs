//! The kinds of video that a camera offers, and the order in which to try them.

use std::fmt;
use std::time::Duration;

use crate::hal::CameraSpec;
pub use crate::hal::camera::spec::Encoding;

/// Slower than this, a viewfinder stutters.
const SMOOTH_FPS: u32 = 10;

impl Encoding {
    /// The encoding that V4L2 names so, if it can be read.
    pub fn from_fourcc(fourcc: &[u8]) -> Option<Self> {
        [Self::Nv12, Self::Yuyv, Self::Mjpeg].into_iter().find(|encoding| encoding.fourcc() == fourcc)
    }

    pub fn fourcc(self) -> &'static [u8; 4] {
        match self {
            Self::Nv12 => b"NV12",
            Self::Yuyv => b"YUYV",
            Self::Mjpeg => b"MJPG",
        }
    }
}

/// So many frames in so many seconds. Neither is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub(super) frames: u32,
    pub(super) seconds: u32,
}

impl Rate {
    pub fn new(frames: u32, seconds: u32) -> Option<Self> {
        (frames > 0 && seconds > 0).then_some(Self { frames, seconds })
    }

    pub fn fps(self) -> f64 {
        f64::from(self.frames) / f64::from(self.seconds)
    }

    /// The frames in one second, if the rate is given so. nokhwa can open no other.
    pub fn whole(self) -> Option<u32> {
        (self.seconds == 1).then_some(self.frames)
    }

    pub fn period(self) -> Duration {
        Duration::from_secs(self.seconds.into()) / self.frames
    }
}

/// One of the kinds of video that a camera offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub encoding: Encoding,
    pub width: u32,
    pub height: u32,
    pub rate: Rate,
}

impl Mode {
    /// Lower is better: a smooth viewfinder first, then the wanted size, a whole rate, and the least work.
    fn rank(&self, wanted: &CameraSpec) -> impl Ord + use<> {
        let area = |width: u32, height: u32| f64::from(width) * f64::from(height);
        let size_off = (area(self.width, self.height) / area(wanted.width, wanted.height)).ln().abs();
        let too_slow = (f64::from(SMOOTH_FPS.min(wanted.fps)) - self.rate.fps()).max(0.0);
        let rate_off = (f64::from(wanted.fps) - self.rate.fps()).abs();
        let percent = |value: f64| (value * 100.0) as u32;
        (percent(too_slow), percent(size_off), self.rate.whole().is_none(), self.encoding, percent(rate_off))
    }

    fn same_picture(&self, other: &Self) -> bool {
        (self.encoding, self.width, self.height) == (other.encoding, other.width, other.height)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fps = (self.rate.fps() * 100.0).round() / 100.0;
        write!(f, "{}x{} {:?} at {fps} frames a second", self.width, self.height, self.encoding)
    }
}

/// The modes to try, best first, with one rate for each encoding and size.
///
/// `duds` have started and given no picture. They come last, and since the whole encoding may be
/// at fault, the one with the fewest duds goes first.
pub fn candidates(mut offered: Vec<Mode>, wanted: &CameraSpec, duds: &[Mode]) -> Vec<Mode> {
    offered.retain(|mode| wanted.usb_format.is_none_or(|encoding| encoding == mode.encoding));
    offered.sort_by_cached_key(|mode| {
        let own = duds.iter().filter(|dud| dud.same_picture(mode)).count();
        (own, duds.iter().filter(|dud| dud.encoding == mode.encoding).count(), mode.rank(wanted))
    });
    let mut chosen: Vec<Mode> = Vec::new();
    for mode in offered {
        if !chosen.iter().any(|better| better.same_picture(&mode)) {
            chosen.push(mode);
        }
    }
    chosen
}
