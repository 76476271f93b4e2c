//! Telling picture formats apart by their first bytes.

use image::ImageFormat;

/// A kind of picture file, with its usual name.
pub enum Format {
    Readable(&'static str, ImageFormat),
    /// Not decoded here. Also holds how to convert it.
    Foreign(&'static str, &'static str),
}

impl Format {
    /// The format of a file that starts with these bytes.
    pub fn of(start: &[u8]) -> Option<Self> {
        let at = |offset: usize, signature: &[u8]| start.get(offset..).is_some_and(|rest| rest.starts_with(signature));
        let any = |offset: usize, signatures: &[&[u8]]| signatures.iter().any(|signature| at(offset, signature));
        Some(if at(0, b"\xff\xd8") {
            Self::Readable("JPEG", ImageFormat::Jpeg)
        } else if at(0, b"\x89PNG") {
            Self::Readable("PNG", ImageFormat::Png)
        } else if at(0, b"RIFF") && at(8, b"WEBP") {
            Self::Readable("WebP", ImageFormat::WebP)
        } else if at(0, b"BM") && at(15, b"\0\0\0") {
            // Text can start with "BM" too, but not go on with the zeros of a header's length.
            Self::Readable("BMP", ImageFormat::Bmp)
        } else if any(0, &[b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"]) {
            Self::Readable("TIFF", ImageFormat::Tiff)
        } else if any(4, &[b"ftypavif", b"ftypavis"]) {
            Self::Foreign("AVIF", "convert it to PNG with `avifdec IN.avif OUT.png`")
        } else if any(4, &[b"ftyphei", b"ftyphev", b"ftypmif1", b"ftypmsf1"]) {
            Self::Foreign("HEIC", "convert it to JPEG with `heif-convert IN.heic OUT.jpg`")
        } else if at(0, b"\0") && at(4, b"ftyp") {
            Self::Foreign("video", "convert a frame to PNG with `ffmpeg -i IN -frames:v 1 OUT.png`")
        } else if at(0, b"%PDF-") {
            Self::Foreign("PDF", "convert its pages to PNG with `pdftoppm -png -r 150 IN.pdf OUT`")
        } else if any(0, &[b"GIF87a", b"GIF89a"]) {
            Self::Foreign("GIF", "convert it to PNG with `ffmpeg -i IN.gif -frames:v 1 OUT.png`")
        } else if any(0, &[b"\xff\x0a", b"\0\0\0\x0cJXL "]) {
            Self::Foreign("JPEG XL", "convert it to PNG with `djxl IN.jxl OUT.png`")
        } else {
            return None;
        })
    }
}
