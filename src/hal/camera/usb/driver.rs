//! Listing and setting a camera's modes with the `v4l` crate.
//!
//! nokhwa cannot be left to do it. It fails on a camera that is in a format or at a rate that it
//! does not know, and it reads the rate before it sets the format, which resets the rate.

use std::io;

use v4l::format::{Colorspace, Quantization};
use v4l::frameinterval::FrameIntervalEnum;
use v4l::framesize::FrameSizeEnum;
use v4l::video::Capture;
use v4l::video::capture::Parameters;
use v4l::{Device, FourCC, Fraction};

use super::{Encoding, Format, Mode, Rate};
use crate::hal::CameraSpec;

/// Every mode that can be read. A range of sizes or rates gives the one nearest to `wanted`.
pub fn modes(device: &Device, wanted: &CameraSpec) -> io::Result<Vec<Mode>> {
    let wanted_rate = Rate { frames: wanted.fps.max(1), seconds: 1 };
    let mut modes = Vec::new();
    for fourcc in device.enum_formats()?.into_iter().map(|format| format.fourcc) {
        let Some(encoding) = Encoding::from_fourcc(&fourcc.repr) else { continue };
        for size in device.enum_framesizes(fourcc).unwrap_or_default() {
            // The driver rounds a size or a rate to its steps.
            let (width, height) = match size.size {
                FrameSizeEnum::Discrete(size) => (size.width, size.height),
                FrameSizeEnum::Stepwise(range) => (
                    wanted.width.max(range.min_width).min(range.max_width),
                    wanted.height.max(range.min_height).min(range.max_height),
                ),
            };
            let listed = device.enum_frameintervals(fourcc, width, height).unwrap_or_default();
            let discrete = listed.into_iter().filter_map(|listed| match listed.interval {
                FrameIntervalEnum::Discrete(interval) => rate(interval),
                FrameIntervalEnum::Stepwise(_) => None,
            });
            let mut rates: Vec<_> = discrete.collect();
            if rates.is_empty() {
                rates.push(wanted_rate);
            }
            modes.extend(rates.into_iter().map(|rate| Mode { encoding, width, height, rate }));
        }
    }
    Ok(modes)
}

/// Asks for a mode, and returns what the driver made of it. The setting outlasts `device`.
pub fn set(device: &Device, mode: Mode) -> io::Result<Format> {
    let fourcc = FourCC::new(mode.encoding.fourcc());
    let format = device.set_format(&v4l::Format::new(mode.width, mode.height, fourcc))?;
    if format.fourcc != fourcc {
        return Err(io::Error::other("the driver chose another encoding"));
    }
    // A camera whose rate cannot be set still gives pictures.
    let asked = Parameters::new(Fraction::new(mode.rate.seconds, mode.rate.frames));
    let given = device.set_params(&asked).or_else(|_| device.params()).ok().and_then(|given| rate(given.interval));
    let limited = match format.quantization {
        Quantization::Default => !matches!(format.colorspace, Colorspace::JPEG),
        quantization => matches!(quantization, Quantization::LimitedRange),
    };
    let mode = Mode { width: format.width, height: format.height, rate: given.unwrap_or(mode.rate), ..mode };
    Ok(Format { mode, stride: format.stride, limited })
}

fn rate(interval: Fraction) -> Option<Rate> {
    Rate::new(interval.denominator, interval.numerator)
}
