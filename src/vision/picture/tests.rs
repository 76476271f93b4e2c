use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::is_picture;
use crate::vision::{Frame, FrameError};

/// The colours of the test card's quarters, row by row.
const QUARTERS: [[u8; 3]; 4] = [[200, 30, 30], [30, 160, 40], [30, 40, 200], [240, 240, 240]];

/// Files of the test card in the variants that `image` cannot write, saved by Pillow.
const SAVED: [(&str, &[u8]); 5] = [
    ("4:2:0", include_bytes!("cards/420.jpg")),
    ("4:2:2", include_bytes!("cards/422.jpg")),
    ("progressive", include_bytes!("cards/progressive.jpg")),
    ("CMYK", include_bytes!("cards/cmyk.jpg")),
    ("lossy WebP", include_bytes!("cards/lossy.webp")),
];

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Tiff];

/// Odd in both directions, so that chroma planes have to round up.
fn card() -> DynamicImage {
    RgbImage::from_fn(61, 45, |x, y| Rgb(QUARTERS[usize::from(x >= 30) + 2 * usize::from(y >= 22)])).into()
}

fn encode(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn every_file() -> Vec<(String, Vec<u8>)> {
    let written = FORMATS.map(|format| (format!("{format:?}"), encode(&card(), format)));
    written.into_iter().chain(SAVED.map(|(name, bytes)| (name.to_owned(), bytes.to_vec()))).collect()
}

#[track_caller]
fn assert_is_card(name: &str, frame: &Frame) {
    assert_eq!((frame.width(), frame.height()), (61, 45), "{name}");
    for ((x, y), expected) in [(0, 0), (60, 0), (0, 44), (60, 44)].into_iter().zip(QUARTERS) {
        let found = frame.rgb(x, y);
        assert!(found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 8), "{name}: {found:?} at {x},{y}");
    }
}

#[test]
fn every_format_gives_the_same_picture() {
    for (name, bytes) in every_file() {
        assert_is_card(&name, &Frame::decode(&bytes).unwrap());
    }
}

#[test]
fn deep_samples_are_narrowed() {
    for format in [ImageFormat::Png, ImageFormat::Tiff] {
        assert_is_card("16 bits", &Frame::decode(&encode(&card().to_rgba16().into(), format)).unwrap());
    }
    assert_is_card("floats", &Frame::decode(&encode(&card().to_rgb32f().into(), ImageFormat::Tiff)).unwrap());
}

#[test]
fn grey_files_stay_grey() {
    for (grey, format) in [(card().to_luma8().into(), ImageFormat::Jpeg), (card().to_luma16().into(), ImageFormat::Png)]
    {
        assert_eq!(Frame::decode(&encode(&grey, format)).unwrap().rgb(60, 44), [240; 3]);
    }
}

#[test]
fn transparency_goes_over_white() {
    let black = DynamicImage::from(RgbaImage::from_fn(3, 1, |x, _| Rgba([0, 0, 0, [0, 128, 255][x as usize]])));
    for picture in [black.to_luma_alpha16().into(), black] {
        let frame = Frame::decode(&encode(&picture, ImageFormat::Png)).unwrap();
        assert_eq!(frame.luma().as_raw(), &[255, 127, 0]);
    }
}

#[test]
fn a_cut_file_is_reported_as_truncated() {
    for (name, bytes) in every_file() {
        for length in [bytes.len() / 2, bytes.len() * 4 / 5] {
            let outcome = Frame::decode(&bytes[..length]);
            assert!(matches!(outcome, Err(FrameError::Truncated { .. })), "{name} cut to {length}: {outcome:?}");
        }
    }
}

#[test]
fn garbled_files_crash_no_decoder() {
    let mut random = fastrand::Rng::with_seed(1);
    for (name, bytes) in every_file() {
        for _ in 0..100 {
            let mut garbled = bytes.clone();
            garbled[random.usize(..bytes.len())] = random.u8(..);
            if let Err(error) = Frame::from_mjpeg(&garbled) {
                assert!(!error.to_string().contains("crashed"), "{name}");
            }
        }
    }
}

#[test]
fn a_huge_size_is_refused_from_the_header() {
    let mut jpeg = SAVED[0].1.to_vec();
    let frame_header = jpeg.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    jpeg[frame_header + 5..][..4].copy_from_slice(&[11_000_u16.to_be_bytes(); 2].concat());
    let mut bmp = encode(&card(), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice(&[11_000_u32.to_le_bytes(); 2].concat());
    let png = [&encode(&card(), ImageFormat::Png)[..16], &[11_000_u32.to_be_bytes(); 2].concat()].concat();
    for bytes in [jpeg, bmp, png] {
        assert!(matches!(Frame::decode(&bytes), Err(FrameError::TooManyPixels { width: 11_000, height: 11_000, .. })));
    }
}

#[test]
fn a_webcam_frame_needs_no_huffman_tables_and_may_end_in_junk() {
    let mut bytes = SAVED[1].1.to_vec();
    while let Some(table) = bytes.windows(2).position(|pair| pair == [0xff, 0xc4]) {
        let length = usize::from(u16::from_be_bytes([bytes[table + 2], bytes[table + 3]]));
        bytes.drain(table..table + 2 + length);
    }
    assert!(bytes.len() < SAVED[1].1.len());
    bytes.extend((0..4000).map(|index| (index * 37) as u8));
    assert_is_card("MJPEG", &Frame::from_mjpeg(&bytes).unwrap());
}

#[test]
fn foreign_formats_say_how_to_convert() {
    let files: [(&[u8], &str); 4] = [
        (b"\0\0\0\x18ftypheic", "heif-convert"),
        (b"\0\0\0\x1cftypavif", "avifdec"),
        (b"%PDF-1.7", "pdftoppm"),
        (b"GIF89a", "ffmpeg"),
    ];
    for (bytes, program) in files {
        assert!(Frame::decode(bytes).unwrap_err().to_string().contains(program));
    }
}

#[test]
fn text_is_not_a_picture() {
    assert!(!is_picture(b"BMX club puzzles, week 12\n"));
    assert!(!is_picture(b"\xff\xfe5\x003\x00.\x00"));
    assert!(matches!(Frame::decode(b""), Err(FrameError::Empty)));
}
