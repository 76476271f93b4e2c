//! Choosing among the modes of real webcams.

use sudokam::internal::hal::CameraSpec;
use sudokam::internal::hal::camera::usb::{Encoding, Mode, Rate, candidates};

const C270: &str = include_str!("webcams/c270.txt");
const C525: &str = include_str!("webcams/c525.txt");
const C920: &str = include_str!("webcams/c920.txt");
const CAM_LINK: &str = include_str!("webcams/cam-link-4k.txt");

fn modes(table: &str) -> Vec<Mode> {
    let mut modes = Vec::new();
    for line in table.lines() {
        let mut words = line.split([' ', 'x']);
        let Some(encoding) = Encoding::from_fourcc(words.next().unwrap().as_bytes()) else { continue };
        let [width, height] = [(); 2].map(|()| words.next().unwrap().parse().unwrap());
        modes.extend(words.map(|fps| {
            let (frames, seconds) = match fps {
                "7.5" => (15, 2),
                "29.97" => (30_000, 1001),
                whole => (whole.parse().unwrap(), 1),
            };
            Mode { encoding, width, height, rate: Rate::new(frames, seconds).unwrap() }
        }));
    }
    modes
}

fn wanting(usb_format: Option<Encoding>, fps: u32) -> CameraSpec {
    CameraSpec { usb_format, fps, ..CameraSpec::default() }
}

fn name(mode: &Mode) -> String {
    mode.to_string().replace(" frames a second", "")
}

#[test]
fn the_first_choice_is_smooth_then_near_the_size_then_at_a_whole_rate() {
    let yuyv = Some(Encoding::Yuyv);
    for (table, format, fps, expected) in [
        (C270, None, 15, "1280x960 Mjpeg at 15"),
        (C270, yuyv, 15, "1184x656 Yuyv at 10"),
        (C270, None, 5, "1280x960 Yuyv at 5"),
        (C270, None, 7, "1280x960 Mjpeg at 10"),
        (C270, yuyv, 7, "1280x960 Yuyv at 7.5"),
        (C525, None, 15, "1504x832 Mjpeg at 15"),
        (C920, None, 15, "1600x896 Mjpeg at 15"),
        (C920, yuyv, 15, "1280x720 Yuyv at 10"),
        (CAM_LINK, None, 15, "3840x2160 Nv12 at 29.97"),
    ] {
        assert_eq!(name(&candidates(modes(table), &wanting(format, fps), &[])[0]), expected);
    }
    assert_eq!(candidates(modes(CAM_LINK), &wanting(yuyv, 15), &[]), []);
}

#[test]
fn every_encoding_and_size_is_tried_once() {
    for (table, count) in [(C270, 38), (C920, 36), (CAM_LINK, 1)] {
        assert_eq!(candidates(modes(table), &CameraSpec::default(), &[]).len(), count);
    }
}

#[test]
fn a_mode_that_gave_no_picture_yields_to_another_encoding_and_is_never_given_up() {
    let mut duds = Vec::new();
    for expected in ["1280x960 Mjpeg at 15", "1184x656 Yuyv at 10", "1280x720 Mjpeg at 15"] {
        duds.push(candidates(modes(C270), &CameraSpec::default(), &duds)[0]);
        assert_eq!(name(duds.last().unwrap()), expected);
    }
    let only = candidates(modes(CAM_LINK), &CameraSpec::default(), &[]);
    assert_eq!(candidates(modes(CAM_LINK), &CameraSpec::default(), &only), only);
}
