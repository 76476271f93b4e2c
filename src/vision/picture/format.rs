//! Telling picture formats apart by their first bytes.

use image::ImageFormat;

/// How many of a file's first bytes `is_picture` needs. Given more, it also finds a PDF whose header comes late.
pub const SIGNATURE_BYTES: usize = 32;

/// How many bytes may come before a PDF's header. Readers of PDFs allow as many.
const BEFORE_PDF: usize = 1024;

/// A kind of picture file.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Jpeg,
    /// One that `image` decodes, with its usual name.
    Raster(&'static str, ImageFormat),
    Tiff,
    Pdf,
    Heic,
    Avif,
    /// Not read here. Holds its usual name, and how to convert it.
    Foreign(&'static str, &'static str),
}

impl Format {
    /// The format of a file that starts with these bytes.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let start = &bytes[..bytes.len().min(SIGNATURE_BYTES)];
        let at = |offset: usize, signature: &[u8]| start.get(offset..).is_some_and(|rest| rest.starts_with(signature));
        let any = |offset: usize, signatures: &[&[u8]]| signatures.iter().any(|signature| at(offset, signature));
        Some(if at(0, b"\xff\xd8") {
            Self::Jpeg
        } else if at(0, b"\x89PNG") {
            Self::Raster("PNG", ImageFormat::Png)
        } else if at(0, b"RIFF") && at(8, b"WEBP") {
            Self::Raster("WebP", ImageFormat::WebP)
        } else if at(0, b"BM") && at(15, b"\0\0\0") {
            // Text can start with "BM" too, but not go on with the zeros of a header's length.
            Self::Raster("BMP", ImageFormat::Bmp)
        } else if any(0, &[b"GIF87a", b"GIF89a"]) {
            Self::Raster("GIF", ImageFormat::Gif)
        } else if is_pnm(start) {
            Self::Raster("PNM", ImageFormat::Pnm)
        } else if any(0, &[b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"]) {
            Self::Tiff
        } else if at(0, b"%PDF-") {
            Self::Pdf
        } else if any(4, &[b"ftypavif", b"ftypavis"]) {
            Self::Avif
        } else if any(4, &[b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1"]) {
            Self::Heic
        } else if at(0, b"\0") && at(4, b"ftyp") {
            Self::Foreign("video", "convert a frame to PNG with `ffmpeg -i IN -frames:v 1 OUT.png`")
        } else if any(0, &[b"\xff\x0a", b"\0\0\0\x0cJXL "]) {
            Self::Foreign("JPEG XL", "convert it to PNG with `djxl IN.jxl OUT.png`")
        } else if bytes.windows(9).take(BEFORE_PDF).any(is_pdf_header) {
            Self::Pdf
        } else {
            return None;
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Jpeg => "JPEG",
            Self::Tiff => "TIFF",
            Self::Pdf => "PDF",
            Self::Heic => "HEIC",
            Self::Avif => "AVIF",
            Self::Raster(name, _) | Self::Foreign(name, _) => name,
        }
    }
}

/// A typed puzzle may be titled "P1" too, but its rows are no width and height.
fn is_pnm(start: &[u8]) -> bool {
    let [b'P', kind @ b'1'..=b'7', b' ' | b'\t' | b'\n' | b'\r', header @ ..] = start else { return false };
    let is_side = |word: &[u8]| (2..=6).contains(&word.len()) && word[0] != b'0' && word.iter().all(u8::is_ascii_digit);
    let mut words = header.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    match words.next() {
        Some([b'#', ..]) => true,
        Some(word) if *kind == b'7' => word.iter().all(u8::is_ascii_uppercase),
        word => word.is_some_and(is_side) && words.next().is_some_and(is_side),
    }
}

/// The whole line is asked for, since a text may mention the format.
fn is_pdf_header(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(b"%PDF-"), Some([b'1' | b'2', b'.', b'0'..=b'9', b'\r' | b'\n']))
}
