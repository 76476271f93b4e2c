//! HEIC and AVIF, through libheif's or libavif's program.

use std::io::Write;

use image::ImageFormat;
use tempfile::NamedTempFile;

use super::converter::{Converter, INPUT, no_room};
use super::format::Format;
use super::{MAX_MEGAPIXELS, MAX_PAGES, check_size, jpeg, raster};
use crate::vision::{Frame, FrameError};

const AVIFDEC: Converter = Converter::new("avifdec", "libavif-bin");
const HEIF_CONVERT: Converter = Converter::new("heif-convert", "libheif-examples");
const HEIF_INFO: Converter = Converter::new("heif-info", "libheif-examples");

/// What the releases of libheif say when they lack a decoder.
const NO_DECODER: [&str; 3] = ["Unsupported codec", "No decoding plugin installed", "has not been built in"];

/// The start of the box that gives a picture's width and height.
const SIZE_BOX: &[u8] = b"\0\0\0\x14ispe\0\0\0\0";
/// How each format names a plane of transparency.
const ALPHA: [&[u8]; 2] = [b"urn:mpeg:hevc:2015:auxid:1", b"urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];

/// How many pictures a file holds, apart from thumbnails and depth maps. It fails if any of them is too large.
pub fn count(bytes: &[u8], format: Format) -> Result<usize, FrameError> {
    for size in after(bytes, SIZE_BOX) {
        if let Some(&[width, height]) = size.as_chunks().0.first_chunk() {
            check_size(u32::from_be_bytes(width), u32::from_be_bytes(height), MAX_MEGAPIXELS)?;
        }
    }
    let copy = NamedTempFile::new().and_then(|mut file| file.write_all(bytes).map(|()| file));
    let copy = copy.map_err(|error| HEIF_INFO.failure(format, no_room(error)))?;
    // Where libheif is missing or cannot read the file, decoding says so, or finds another program.
    let facts = HEIF_INFO.print(format, &[copy.path().as_os_str()]).unwrap_or_default();
    match String::from_utf8_lossy(&facts).lines().filter(|line| line.starts_with("image: ")).count() {
        pictures if pictures > MAX_PAGES => Err(FrameError::TooManyPages),
        pictures => Ok(pictures.max(1)),
    }
}

/// Decodes the only picture, or the one with this number, from 1.
pub fn decode(bytes: &[u8], format: Format, number: Option<usize>) -> Result<Frame, FrameError> {
    // The programs write a photo far sooner as JPEG, but only PNG keeps transparency. They number several pictures.
    let transparent = ALPHA.iter().any(|name| after(bytes, name).next().is_some());
    let asked = if transparent { "out.png" } else { "out.jpg" };
    let written = number.map_or(asked.to_owned(), |number| asked.replace('.', &format!("-{number}.")));
    let with = |converter: &Converter| converter.convert(format, bytes, &["-q", "95", INPUT, asked], &[&written]);
    let is_missing = |error: &FrameError| matches!(error, FrameError::NotInstalled { .. });
    let picture = match with(&HEIF_CONVERT).map_err(name_missing_decoder) {
        // Not every build of libheif has an AV1 decoder.
        Err(first) if format == Format::Avif && number.is_none() => {
            with(&AVIFDEC).map_err(|second| if is_missing(&second) && !is_missing(&first) { first } else { second })
        }
        outcome => outcome,
    }?;
    if transparent {
        raster::decode(&picture, format.name(), ImageFormat::Png)
    } else {
        jpeg::decode(&picture, MAX_MEGAPIXELS)
    }
}

/// A libheif without its plug-in refuses a sound file, so saving the file again would not help.
fn name_missing_decoder(error: FrameError) -> FrameError {
    match error {
        FrameError::Conversion { format, program, cause } if NO_DECODER.iter().any(|words| cause.contains(words)) => {
            let package =
                if format == Format::Avif.name() { "libheif-plugin-dav1d" } else { "libheif-plugin-libde265" };
            FrameError::NoDecoder { format, program, cause, package }
        }
        other => other,
    }
}

/// What follows each place where `marker` occurs.
fn after<'a>(bytes: &'a [u8], marker: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    memchr::memmem::find_iter(bytes, marker).map(move |at| &bytes[at + marker.len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_decoder_is_told_from_a_damaged_file() {
        let error = |cause| name_missing_decoder(HEIF_CONVERT.failure(Format::Heic, cause));
        for cause in [
            "Could not decode image: 0: Unsupported feature: Unsupported codec",
            "Could not decode image: Error while loading plugin: No decoding plugin installed for this compression format",
        ] {
            assert!(matches!(error(cause), FrameError::NoDecoder { package: "libheif-plugin-libde265", .. }));
        }
        assert!(matches!(error("Invalid input: No 'meta' box"), FrameError::Conversion { .. }));
    }
}
