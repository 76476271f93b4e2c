use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};

use super::{Document, is_picture};
use crate::vision::{Frame, FrameError};

/// The colours of the test card's quarters, row by row.
const QUARTERS: [[u8; 3]; 4] = [[200, 30, 30], [30, 160, 40], [30, 40, 200], [240, 240, 240]];

/// Files of the test card in the variants that `image` cannot write, saved by Pillow and libtiff.
const SAVED: [(&str, &[u8]); 11] = [
    ("4:2:0", include_bytes!("cards/420.jpg")),
    ("4:2:2", include_bytes!("cards/422.jpg")),
    ("progressive", include_bytes!("cards/progressive.jpg")),
    ("CMYK", include_bytes!("cards/cmyk.jpg")),
    ("lossy WebP", include_bytes!("cards/lossy.webp")),
    ("palette TIFF", include_bytes!("cards/palette.tif")),
    ("big-endian BigTIFF with a palette", include_bytes!("cards/palette-big.tif")),
    ("YCbCr TIFF", include_bytes!("cards/ycbcr.tif")),
    ("CMYK TIFF", include_bytes!("cards/cmyk.tif")),
    ("planar TIFF", include_bytes!("cards/planar.tif")),
    ("tiled TIFF, low bit first", include_bytes!("cards/tiled-lsb.tif")),
];

/// The card with only its last quarter white: Group 4 with the low bit first, 4 bits of grey, and grey with alpha.
const GREY: [&[u8]; 3] =
    [include_bytes!("cards/g4-lsb.tif"), include_bytes!("cards/grey4.tif"), include_bytes!("cards/grey-alpha.tif")];
/// A white cover, its thumbnail, and the card.
const BOOK: &[u8] = include_bytes!("cards/pages.tif");

const FORMATS: [ImageFormat; 7] = [
    ImageFormat::Gif,
    ImageFormat::Pnm,
    ImageFormat::Jpeg,
    ImageFormat::Png,
    ImageFormat::WebP,
    ImageFormat::Bmp,
    ImageFormat::Tiff,
];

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
        let frame = Frame::decode(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_is_card(&name, &frame);
        let whole = frame.to_image();
        assert!(whole.enumerate_pixels().all(|(x, y, pixel)| pixel.0 == frame.rgb(x as i32, y as i32)), "{name}");
    }
}

#[track_caller]
fn assert_is_grey_card(bytes: &[u8]) {
    let expected = image::GrayImage::from_fn(61, 45, |x, y| [if x >= 30 && y >= 22 { 255 } else { 0 }].into());
    assert!(*Frame::decode(bytes).unwrap().luma() == expected);
}

#[test]
fn scanners_grey_forms_are_read() {
    GREY.into_iter().for_each(assert_is_grey_card);
}

#[test]
fn a_tiff_has_pages_and_a_thumbnail_is_none() {
    let book = Document::of(BOOK).unwrap();
    assert_eq!((book.pages(), book.frame(0).unwrap().rgb(0, 0)), (Some(2), [255; 3]));
    assert_is_card("page 2", &book.frame(1).unwrap());
    assert_eq!(Document::of(GREY[0]).unwrap().pages(), None);

    let cut = Document::of(&BOOK[..BOOK.len() - 200]).unwrap();
    assert!(cut.pages() == Some(2) && cut.frame(0).is_ok());
    assert!(matches!(cut.frame(1), Err(FrameError::Truncated { .. })));
}

#[test]
fn a_jpeg_may_lack_its_end_marker_and_nothing_more() {
    for (name, bytes) in &SAVED[..4] {
        for lost in [1, 2] {
            assert_is_card(name, &Frame::decode(&bytes[..bytes.len() - lost]).unwrap());
        }
        // A progressive file's last scan only refines a picture that is already whole.
        let last_scan = bytes.windows(2).rev().position(|pair| pair == [0xff, 0xda]).unwrap();
        for lost in if *name == "progressive" { last_scan } else { 4 }..bytes.len() - 2 {
            assert!(Frame::decode(&bytes[..bytes.len() - lost]).is_err(), "{name} without {lost} bytes");
        }
    }
}

#[test]
#[ignore = "needs poppler-utils, libheif-examples, libjpeg-turbo-progs and libtiff-tools"]
fn installed_converters_read_the_rest() {
    let files: [(&str, &[u8]); 4] = [
        ("tiled LZW", include_bytes!("cards/tiled-lzw.tif")),
        ("HEIC", include_bytes!("cards/card.heic")),
        ("AVIF", include_bytes!("cards/card.avif")),
        ("arithmetic JPEG", include_bytes!("cards/arithmetic.jpg")),
    ];
    for (name, bytes) in files {
        assert_is_card(name, &Frame::decode(bytes).unwrap());
        assert!(Frame::decode(&bytes[..bytes.len() / 2]).is_err(), "{name}");
    }
    assert_is_grey_card(include_bytes!("cards/g3.tif"));
    assert_eq!(Frame::decode(include_bytes!("cards/clear.avif")).unwrap().rgb(60, 44), [255; 3]);

    let book = Document::of(&include_bytes!("cards/pages.pdf")[..]).unwrap();
    let [cover, card] = [0, 1].map(|index| book.frame(index).unwrap());
    assert_eq!((book.pages(), cover.rgb(99, 99), card.width()), (Some(2), [255; 3], 2700));
    assert!(card.rgb(99, 99).iter().zip(QUARTERS[0]).all(|(a, b)| a.abs_diff(b) <= 8));
}

#[test]
#[ignore = "needs poppler-utils and libheif-examples"]
fn every_picture_of_a_heic_is_a_page_and_a_pdf_may_start_late() {
    let pair = Document::of(&include_bytes!("cards/pages.heic")[..]).unwrap();
    assert_eq!(pair.pages(), Some(2));
    assert!(pair.frame(0).unwrap().rgb(0, 0).iter().all(|&level| level > 245));
    assert_is_card("picture 2", &pair.frame(1).unwrap());

    for before in ["\u{feff}\r\n".to_owned(), "X-Header: a web server's\r\n".repeat(30)] {
        let book = Document::of([before.as_bytes(), include_bytes!("cards/pages.pdf")].concat()).unwrap();
        assert_eq!((book.pages(), book.frame(1).unwrap().width()), (Some(2), 2700));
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
    let others = GREY.into_iter().chain([BOOK]).map(|bytes| ("TIFF".to_owned(), bytes.to_vec()));
    for (name, bytes) in every_file().into_iter().chain(others) {
        for _ in 0..100 {
            let mut garbled = bytes.clone();
            garbled[random.usize(..bytes.len())] = random.u8(..);
            if let Err(error) = Frame::decode(&garbled) {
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
    let size = [11_000_u32.to_be_bytes(); 2].concat();
    let heic = [b"\0\0\0\x18ftypheic\0\0\0\x14ispe\0\0\0\0", &size[..]].concat();
    let arithmetic = [b"\xff\xd8\xff\xc9\0\x0b\x08", &size[2..4], &size[6..], b"\x01\x01\x11\0"].concat();
    for bytes in [jpeg, bmp, png, heic, arithmetic, b"P5 11000 11000 255\n".to_vec()] {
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
    let files: [(&[u8], &str); 2] = [(b"\0\0\0\x18ftypmp42", "ffmpeg"), (b"\xff\x0a", "djxl")];
    for (bytes, program) in files {
        assert!(Frame::decode(bytes).unwrap_err().to_string().contains(program));
    }
}

#[test]
fn text_is_not_a_picture() {
    assert!(!is_picture(b"# copied from a %PDF-1.4 file\n") && is_picture(b"\r\n%PDF-1.4\n"));
    assert!(!is_picture(b"BMX club puzzles, week 12\n"));
    assert!(!is_picture(b"\xff\xfe5\x003\x00.\x00"));
    for rows in ["530070000\n600195000", "5 3 0 0 7 0 0 0 0", "530 070 000", "53..7...."] {
        assert!(!is_picture(format!("P1\n{rows}\n").as_bytes()), "{rows}");
    }
    assert!(is_picture(b"P2\n# Created by a program with a long name\n640 480\n"));
    assert!(matches!(Frame::decode(b""), Err(FrameError::Empty)));
}
