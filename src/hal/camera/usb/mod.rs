//! USB cameras: finding one, choosing its mode, and reading its pixels.

mod pixels;
#[cfg(all(target_os = "linux", any(feature = "usb", target_arch = "aarch64")))]
mod stream;

use std::path::Path;

use super::{Camera, CameraSpec};
use crate::hal::HalError;

/// Slower than this, a viewfinder stutters.
const SMOOTH_FPS: u32 = 10;

/// How a camera packs its pixels, cheapest to read first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    Nv12,
    Yuyv,
    Mjpeg,
}

/// One of the kinds of video that a camera offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mode {
    pub encoding: Encoding,
    pub width: u32,
    pub height: u32,
    pub fps: u32,
}

impl Mode {
    /// Lower is better: a smooth viewfinder first, then the wanted size, then the least work.
    pub fn rank(&self, wanted: &CameraSpec) -> impl Ord + use<> {
        let area = |width: u32, height: u32| f64::from(width) * f64::from(height);
        let percent_off = (area(self.width, self.height) / area(wanted.width, wanted.height)).ln().abs() * 100.0;
        let too_slow = SMOOTH_FPS.min(wanted.fps).saturating_sub(self.fps);
        (too_slow, percent_off as u32, self.encoding, self.fps.abs_diff(wanted.fps))
    }
}

/// The number of the first USB capture node under a sysfs root.
///
/// A Pi has a dozen other video nodes: codecs, stages of its image processor, and a second node
/// for each camera's metadata.
pub fn find(sysfs: &Path) -> Option<u32> {
    let captures = |node: &Path| {
        let on_usb = node.join("device/subsystem").read_link().is_ok_and(|bus| bus.ends_with("usb"));
        on_usb && std::fs::read_to_string(node.join("index")).is_ok_and(|index| index.trim() == "0")
    };
    let nodes = sysfs.join("class/video4linux").read_dir().ok()?.flatten().filter(|node| captures(&node.path()));
    nodes.filter_map(|node| node.file_name().to_str()?.strip_prefix("video")?.parse().ok()).min()
}

pub(super) fn open(number: Option<u32>, spec: &CameraSpec) -> Result<Box<dyn Camera>, HalError> {
    let number = number.or_else(|| find(Path::new("/sys")));
    #[cfg(all(target_os = "linux", any(feature = "usb", target_arch = "aarch64")))]
    return Ok(Box::new(stream::Stream::open(number.ok_or(HalError::NoUsbCamera)?, spec)?));
    #[cfg(not(all(target_os = "linux", any(feature = "usb", target_arch = "aarch64"))))]
    Err(match (number, &spec.source) {
        (None, super::Source::Auto) => HalError::NoUsbCamera,
        _ => HalError::UsbNotBuilt,
    })
}
