//! One page's samples, in any depth, arrangement and colour model, to a frame.

use std::io::{Cursor, ErrorKind};

use tiff::decoder::{ChunkType, Decoder};
use tiff::tags::{SampleFormat, Tag};
use tiff::{ColorType, TiffError, TiffUnsupportedError};

use crate::vision::picture::format::Format;
use crate::vision::picture::raster::{flattened, narrow, rewrite};
use crate::vision::picture::{MAX_MEGAPIXELS, check_size};
use crate::vision::{Frame, FrameError};

pub enum Failure {
    /// The samples are packed in a way that only libtiff knows.
    Compression(FrameError),
    Other(FrameError),
}

impl From<TiffError> for Failure {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::UnsupportedError(TiffUnsupportedError::UnsupportedCompressionMethod(_)) => {
                Self::Compression(explain(&error))
            }
            _ => Self::Other(explain(&error)),
        }
    }
}

/// Decodes the directory with this index.
pub fn decode(bytes: &[u8], index: usize, palette: bool) -> Result<Frame, Failure> {
    let mut decoder = Decoder::new(Cursor::new(bytes))?;
    decoder.seek_to_image(index)?;
    let (width, height) = decoder.dimensions()?;
    check_size(width, height, MAX_MEGAPIXELS).map_err(Failure::Other)?;
    let (colour, layout) = (decoder.colortype()?, decoder.image_buffer_layout()?);
    let (bits, channels) = (usize::from(colour.bit_depth()), usize::from(colour.num_samples()));
    let is_known = match layout.sample_format {
        SampleFormat::Uint if palette => matches!(bits, 1 | 2 | 4 | 8) && channels <= 2,
        SampleFormat::Uint => matches!(bits, 1 | 2 | 4 | 8 | 16),
        format => format == SampleFormat::IEEEFP && bits == 32 && !palette,
    };
    if !is_known || matches!(colour, ColorType::Multiband { num_samples: 3.., .. }) || layout.planes > 5 {
        let cause = format!("its samples are {colour:?}, as {:?}", layout.sample_format);
        return Err(Failure::Other(FrameError::Undecodable { format: Format::Tiff.name(), cause }));
    }

    let mut samples = vec![0; layout.complete_len];
    decoder.read_image_bytes(&mut samples).map_err(|error| match error {
        // The crate's LZW reader can lose its place in a tile that juts out of the picture.
        TiffError::IoError(_) if decoder.get_chunk_type() == ChunkType::Tile && is_whole(&mut decoder, bytes.len()) => {
            Failure::Compression(explain(&error))
        }
        _ => error.into(),
    })?;
    if bits < 8 {
        samples = unpacked(&samples, bits, width as usize * if layout.planes > 1 { 1 } else { channels });
    }
    narrow(&mut samples, bits / 8);
    if layout.planes > 1 {
        let plane = width as usize * height as usize;
        samples = (0..plane * channels).map(|at| samples[at % channels * plane + at / channels]).collect();
    }

    let channels = match colour {
        _ if palette => {
            samples = looked_up(&samples, channels, bits, &decoder.get_tag_u16_vec(Tag::ColorMap)?);
            channels + 2
        }
        _ => to_rgb(&mut samples, colour),
    };
    flattened(width, height, samples, channels).map_err(Failure::Other)
}

/// Whether every tile lies within a file of this length.
fn is_whole(decoder: &mut Decoder<Cursor<&[u8]>>, length: usize) -> bool {
    let [offsets, lengths] =
        [Tag::TileOffsets, Tag::TileByteCounts].map(|tag| decoder.get_tag_u64_vec(tag).unwrap_or_default());
    offsets.into_iter().zip(lengths).all(|(offset, bytes)| offset.saturating_add(bytes) <= length as u64)
}

/// Samples of 1, 2 or 4 bits, in rows of `length` that each start on a byte, stretched to 8 bits.
fn unpacked(packed: &[u8], bits: usize, length: usize) -> Vec<u8> {
    let highest = (1 << bits) - 1;
    let sample = |row: &[u8], at: usize| (row[at * bits / 8] >> (8 - bits - at * bits % 8) & highest) * (255 / highest);
    packed
        .chunks_exact((length * bits).div_ceil(8))
        .flat_map(|row| (0..length).map(move |at| sample(row, at)))
        .collect()
}

/// The colour of each stretched sample, and its alpha if it has one. A map lists all reds, all greens, then all blues.
fn looked_up(samples: &[u8], channels: usize, bits: usize, map: &[u16]) -> Vec<u8> {
    // Some programs write colours of 8 bits where 16 are due.
    let shift = if map.iter().all(|&level| level < 256) { 0 } else { 8 };
    let level = |at: usize| map.get(at).map_or(0, |level| (level >> shift) as u8);
    let colour = |sample: u8| [0, 1, 2].map(|channel| level((channel << bits) + usize::from(sample >> (8 - bits))));
    samples.chunks_exact(channels).flat_map(|pixel| colour(pixel[0]).into_iter().chain(pixel.get(1).copied())).collect()
}

/// Makes other colour models grey or RGB, and returns how many channels there then are, alpha included.
fn to_rgb(samples: &mut Vec<u8>, colour: ColorType) -> usize {
    let unprinted = |ink: u8, black: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
    match colour {
        ColorType::CMYK(_) => rewrite(samples, |[c, m, y, k]| [c, m, y].map(|ink| unprinted(ink, k))),
        ColorType::CMYKA(_) => {
            rewrite(samples, |[c, m, y, k, alpha]| [unprinted(c, k), unprinted(m, k), unprinted(y, k), alpha]);
            return 4;
        }
        ColorType::YCbCr(_) => rewrite(samples, |[y, u, v]| crate::vision::frame::from_yuv(y, u, v)),
        ColorType::Lab(_) => rewrite(samples, |[lightness, _, _]| [lightness; 3]),
        _ => return colour.num_samples().into(),
    }
    3
}

pub fn explain(error: &TiffError) -> FrameError {
    let format = Format::Tiff.name();
    match error {
        TiffError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => FrameError::Truncated { format },
        _ => FrameError::Undecodable { format, cause: error.to_string() },
    }
}
