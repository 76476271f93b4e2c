//! USB buffers and modes, pictures as video, the focus meter, and what sysfs says.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use image::{GrayImage, ImageFormat, Luma, Rgb, RgbImage};
use sudokam::Frame;
use sudokam::internal::hal::camera::usb::{Encoding, Format, Mode, Rate};
use sudokam::internal::hal::camera::{self, sharpness};
use sudokam::internal::hal::{CameraSpec, HalError, Source};
use sudokam::internal::runtime::Store;

use crate::support::eventually;

/// A frame's pixels, as the store would keep them.
fn pixels(frame: &Frame) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    Store::new(folder.path(), 1).keep(frame).unwrap();
    image::open(folder.path().join("failed-scans/scan-000001.png")).unwrap().to_rgb8()
}

/// Asserts that a 32x32 frame is red at the top left and white elsewhere.
#[track_caller]
fn assert_red_corner(frame: &Frame) {
    let pixels = pixels(frame);
    for (x, y, expected) in [(2, 2, [255, 0, 0]), (13, 13, [255, 0, 0]), (29, 2, [255; 3]), (2, 29, [255; 3])] {
        let found = pixels[(x, y)].0;
        assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 16), "{found:?} at {x}, {y}");
    }
}

fn yuv(x: usize, y: usize) -> [u8; 3] {
    if x < 16 && y < 16 { [76, 85, 255] } else { [255, 128, 128] }
}

fn format(encoding: Encoding, stride: u32) -> Format {
    Format { mode: Mode { encoding, width: 32, height: 32, rate: Rate::new(30, 1).unwrap() }, stride, limited: false }
}

#[test]
fn raw_buffers_are_read_with_or_without_padding_and_short_ones_are_junk() {
    for padding in [0, 24] {
        let padded = |row: Vec<u8>| [row, vec![7; padding as usize]].concat();
        let packed = |y| (0..16).map(|x| yuv(2 * x, y)).flat_map(|[y, u, v]| [y, u, y, v]).collect();
        let luma = |y| (0..32).map(|x| yuv(x, y)[0]).collect();
        let chroma = |y: usize| (0..16).map(|x| yuv(2 * x, 2 * y)).flat_map(|[_, u, v]| [u, v]).collect();
        let yuyv: Vec<u8> = (0..32).map(packed).flat_map(padded).collect();
        let nv12: Vec<u8> = (0..32).map(luma).chain((0..16).map(chroma)).flat_map(padded).collect();
        for (format, buffer) in
            [(format(Encoding::Yuyv, 64 + padding), yuyv), (format(Encoding::Nv12, 32 + padding), nv12)]
        {
            assert_red_corner(&format.frame(&buffer).unwrap());
            // nokhwa hands over the whole of a buffer, which may be larger than the picture.
            assert_red_corner(&format.frame(&[&buffer[..], &[9; 960]].concat()).unwrap());
            assert!(format.frame(&buffer[..1500]).is_none());
            assert!(format.frame(&[]).is_none());
        }
    }
}

#[test]
fn mjpeg_is_read_despite_trailing_junk_and_junk_alone_is_skipped() {
    let picture = RgbImage::from_fn(32, 32, |x, y| Rgb(if x < 16 && y < 16 { [255, 0, 0] } else { [255; 3] }));
    let mut jpeg = Cursor::new(Vec::new());
    picture.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    let (jpeg, mjpeg, mut rng) = (jpeg.into_inner(), format(Encoding::Mjpeg, 0), fastrand::Rng::with_seed(3));
    let junk: Vec<u8> = (0..4000).map(|_| rng.u8(..)).collect();
    assert_red_corner(&mjpeg.frame(&[&jpeg[..], &junk].concat()).unwrap());
    for bad in [&junk[..], &jpeg[..jpeg.len() / 2], &[0; 4000], &[]] {
        assert!(mjpeg.frame(bad).is_none());
    }
    assert!(Format { mode: Mode { width: 64, ..mjpeg.mode }, ..mjpeg }.frame(&jpeg).is_none());
}

#[test]
fn limited_range_is_stretched_to_black_and_white() {
    let colour = |limited, [y, u, v]: [u8; 3]| {
        let yuyv = Format { limited, ..format(Encoding::Yuyv, 0) }.frame(&[y, u, y, v].repeat(512)).unwrap();
        let nv12 = Format { limited, ..format(Encoding::Nv12, 0) }.frame(&[vec![y; 1024], [u, v].repeat(256)].concat());
        assert_eq!(pixels(&yuyv), pixels(&nv12.unwrap()));
        pixels(&yuyv)[(9, 9)].0
    };
    for (level, expected) in [(0, 0), (16, 0), (126, 128), (234, 254), (235, 255), (255, 255)] {
        assert_eq!(colour(true, [level, 128, 128]), [expected; 3]);
    }
    assert_eq!(colour(false, [235, 128, 128]), [235; 3]);
    let red = colour(true, [81, 90, 240]);
    assert!(red[0] > 252 && red[1] < 3 && red[2] < 3, "{red:?}");
}

/// A sysfs root in which these sensors are fitted.
fn with_sensors(names: &[&str]) -> tempfile::TempDir {
    let sysfs = tempfile::tempdir().unwrap();
    write(&sysfs.path().join("class/video4linux/video0/name"), "unicam-image\n");
    for (number, name) in names.iter().enumerate() {
        write(&sysfs.path().join(format!("class/video4linux/v4l-subdev{number}/name")), &format!("{name}\n"));
    }
    sysfs
}

#[test]
fn a_ribbon_camera_keeps_its_whole_view_or_the_remedy_is_named() {
    let spec = |width, height, fps| CameraSpec { width, height, fps, ..CameraSpec::default() };
    let (two, three, hq) = ("imx219 10-0010", "imx708_wide", "imx477 10-001a");
    let cases: [(&[&str], CameraSpec, Option<&str>, &str); 13] = [
        (&[hq], CameraSpec::default(), Some("2028:1520"), ""),
        (&[two], CameraSpec::default(), None, ""),
        (&[three], CameraSpec::default(), None, ""),
        (&["ov5647 10-0036"], CameraSpec::default(), None, ""),
        (&[], spec(640, 480, 15), None, ""),
        (&[two], spec(640, 480, 15), Some("1640:1232"), ""),
        (&[three], spec(1280, 960, 15), Some("2304:1296"), ""),
        (&[two], spec(1280, 720, 15), Some("1640:1232"), "75%. Choose a squarer size"),
        (&[two], spec(1280, 1024, 60), None, "Set fps to 41 or less"),
        (&[hq], spec(1280, 1024, 60), None, "65%. Set fps to 40 or less"),
        (&[three, hq], CameraSpec::default(), None, "65%. Set sensor_mode = \"2028:1520\""),
        (&[hq], CameraSpec { sensor_mode: Some("1332:990".into()), ..spec(640, 480, 15) }, Some("1332:990"), ""),
        (&[two], CameraSpec { source: Source::Usb(None), ..spec(1280, 1024, 60) }, None, ""),
    ];
    for (sensors, spec, mode, warning) in cases {
        let sysfs = with_sensors(sensors);
        assert_eq!(spec.mode_to_ask_for(sysfs.path()).as_deref(), mode, "{sensors:?} {spec:?}");
        let warnings = spec.crop_warnings(sysfs.path()).concat();
        assert!(warnings.contains(warning) && warnings.is_empty() == warning.is_empty(), "{sensors:?}: {warnings}");
    }
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[cfg(unix)]
#[test]
fn only_a_usb_capture_node_is_found() {
    let sysfs = tempfile::tempdir().unwrap();
    let add = |number: u32, bus: &str, index: &str| {
        let node = sysfs.path().join(format!("class/video4linux/video{number}"));
        write(&node.join("index"), index);
        fs::create_dir(node.join("device")).unwrap();
        std::os::unix::fs::symlink(format!("../../bus/{bus}"), node.join("device/subsystem")).unwrap();
    };
    add(0, "platform", "0\n");
    add(2, "usb", "1\n");
    assert_eq!(camera::usb::find(sysfs.path()), None);
    add(10, "usb", "0\n");
    add(8, "usb", "0\n");
    assert_eq!(camera::usb::find(sysfs.path()), Some(8));
}

#[cfg(target_os = "linux")]
#[test]
fn only_the_firmwares_sensor_raises_the_voltage_alarm() {
    let sysfs = tempfile::tempdir().unwrap();
    let alarm = |folder: &str, name: &str, alarm: &str| {
        write(&sysfs.path().join("class/hwmon").join(folder).join("name"), name);
        write(&sysfs.path().join("class/hwmon").join(folder).join("in0_lcrit_alarm"), alarm);
        sudokam::internal::hal::pi::voltage_alarm(sysfs.path())
    };
    assert!(!alarm("hwmon0", "ina219\n", "1\n"));
    assert!(!alarm("hwmon1", "rpi_volt\n", "0\n"));
    assert!(alarm("hwmon1", "rpi_volt\n", "1\n"));
}

#[test]
fn a_folder_plays_its_pictures_in_name_order_and_holds_the_last() {
    let folder = tempfile::tempdir().unwrap();
    let spec = CameraSpec { source: Source::Pictures(folder.path().into()), fps: 50, ..CameraSpec::default() };
    write(&folder.path().join("labels.tsv"), "file\tprinted\n");
    assert!(matches!(camera::open(&spec).err(), Some(HalError::Pictures { .. })));

    for width in [13, 10, 14, 12, 11] {
        GrayImage::new(width, 8).save(folder.path().join(format!("{width}.png"))).unwrap();
    }
    fs::write(folder.path().join("12-cut.png"), &fs::read(folder.path().join("12.png")).unwrap()[..40]).unwrap();
    let (mut camera, mut widths) = (camera::open(&spec).unwrap(), Vec::new());
    eventually(|| {
        widths.extend(camera.next(Duration::from_secs(1)).unwrap().map(|capture| capture.frame.width()));
        widths.ends_with(&[14; 4])
    });
    assert!(widths.is_sorted(), "{widths:?}");
}

#[test]
fn sources_are_named_as_on_the_command_line() {
    assert!(matches!(Source::from("usb:12"), Source::Usb(Some(12))));
    assert!(matches!(Source::from("usb"), Source::Usb(None)));
    assert!(matches!(Source::from("./csi"), Source::Pictures(_)));
    for name in ["auto", "csi", "usb", "usb:3", "a b.jpg"] {
        assert_eq!(Source::from(name).to_string(), name);
    }
}

#[test]
fn the_meter_falls_with_blur_and_not_with_light() {
    let meter = |blur: f32, paper: u8| {
        let sharp = GrayImage::from_fn(120, 120, |x, y| Luma([if x % 20 < 4 || y % 20 < 4 { 20 } else { paper }]));
        sharpness(&Frame::from_luma(120, 120, image::imageops::blur(&sharp, blur).into_raw()).unwrap())
    };
    let readings = [0.4, 1.0, 2.0, 3.0].map(|blur| meter(blur, 230));
    assert!(readings.is_sorted_by(|a, b| a > b), "{readings:?}");
    assert!((meter(1.0, 120) - readings[1]).abs() < 0.03);
    assert_eq!(meter(1.0, 20), 0.0);
    assert_eq!(sharpness(&Frame::from_luma(1, 1, vec![9]).unwrap()), 0.0);
}
