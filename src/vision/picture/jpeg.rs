//! JPEG. An ordinary photo stays in its YCbCr planes, so no pixel is upsampled or converted.

use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::check_size;
use crate::vision::{Frame, FrameError};

const FORMAT: &str = "JPEG";
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

pub fn decode(bytes: &[u8], megapixels: u32) -> Result<Frame, FrameError> {
    // Strict mode would refuse the stray bytes that many cameras leave between segments.
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(explain)?;
    let (width, height) = decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    check_size(width, height, megapixels)?;

    // Left alone, the decoder paints whatever is missing grey. Incremental mode reports it instead,
    // at a cost that only files with no end marker need pay. (A thumbnail's marker is in the headers.)
    let headers = decoder.inner_reader().position().map_or(0, |position| position as usize);
    let ended = bytes.get(headers..).is_some_and(|scans| scans.windows(2).rev().any(|pair| pair == END_OF_IMAGE));
    decoder.set_incremental_mode(!ended);

    if let Some(halvings) = chroma_halvings(&mut decoder) {
        return Frame::from_planes(width, height, planes(&mut decoder, width, height, halvings)?, halvings);
    }
    let grey = decoder.input_colorspace() == Some(ColorSpace::Luma);
    decoder.set_options(options.jpeg_set_out_colorspace(if grey { ColorSpace::Luma } else { ColorSpace::RGB }));
    let pixels = decoder.decode().map_err(explain)?;
    if grey { Frame::from_luma(width, height, pixels) } else { Frame::from_rgb(width, height, pixels) }
}

/// How often the chroma is halved across and down, if the file is YCbCr in a layout that a frame can keep.
fn chroma_halvings(decoder: &mut Decoder) -> Option<[u32; 2]> {
    let ycbcr = decoder.input_colorspace() == Some(ColorSpace::YCbCr);
    let raw = decoder.raw_output();
    let sampling = raw.layout()?.map(|plane| [plane.horizontal_sampling_factor, plane.vertical_sampling_factor]);
    match sampling {
        [luma @ [1 | 2 | 4, 1 | 2 | 4], [1, 1], [1, 1], _] if ycbcr && raw.num_components() == Some(3) => {
            Some(luma.map(usize::ilog2))
        }
        _ => None,
    }
}

fn planes(decoder: &mut Decoder, width: u32, height: u32, halvings: [u32; 2]) -> Result<[Vec<u8>; 3], FrameError> {
    let chroma = (width.div_ceil(1 << halvings[0]), height.div_ceil(1 << halvings[1]));
    let sizes = [(width, height), chroma, chroma].map(|(width, height)| (width as usize, height as usize));
    let mut planes = sizes.map(|(width, height)| vec![0; width * height]);
    decoder
        .raw_output()
        .decode_into_planes_strided(&mut planes.each_mut().map(Vec::as_mut_slice), &sizes.map(|(width, _)| width))
        .map_err(explain)?;
    Ok(planes)
}

fn explain(error: DecodeErrors) -> FrameError {
    if error.is_recoverable_eof() {
        return FrameError::Truncated { format: FORMAT };
    }
    FrameError::Undecodable { format: FORMAT, cause: error.to_string().trim().trim_matches('"').to_owned() }
}
