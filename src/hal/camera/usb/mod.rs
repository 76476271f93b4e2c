//! USB cameras: finding one, choosing its mode, and reading its pixels.

#[cfg(all(target_os = "linux", any(feature = "usb", target_arch = "aarch64")))]
mod driver;
mod mode;
mod pixels;
#[cfg(all(target_os = "linux", any(feature = "usb", target_arch = "aarch64")))]
mod reader;
#[cfg(all(target_os = "linux", any(feature = "usb", target_arch = "aarch64")))]
mod stream;

use std::path::Path;

pub use mode::{Encoding, Mode, Rate, candidates};
pub use pixels::Format;

use super::{Camera, CameraSpec};
use crate::hal::HalError;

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
    return Ok(Box::new(stream::Stream::open(number, spec)?));
    #[cfg(not(all(target_os = "linux", any(feature = "usb", target_arch = "aarch64"))))]
    Err(match (number, &spec.source) {
        (None, super::Source::Auto) => HalError::NoUsbCamera,
        _ => HalError::UsbNotBuilt,
    })
}
