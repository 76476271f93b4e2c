//! DEFLATE decompression (RFC 1951), for NumPy's archives.

/// The order in which a block gives the lengths of its code-length code.
const LENGTH_ORDER: [usize; 19] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// The bytes that a raw DEFLATE stream stands for; `None` if it is damaged.
pub fn inflate(stream: &[u8]) -> Option<Vec<u8>> {
    let (bits, mut out) = (&mut Bits { stream, position: 0 }, Vec::new());
    loop {
        let last = bits.take(1)? == 1;
        match bits.take(2)? {
            0 => {
                bits.position = bits.position.next_multiple_of(8);
                let length = bits.take(16)?;
                out.extend(stream.get(bits.position / 8 + 2..)?.get(..length)?);
                bits.position += 8 * (2 + length);
            }
            1 => {
                let lengths = [&[8; 144][..], &[9; 112], &[7; 24], &[8; 8]].concat();
                expand(bits, &Code::new(&lengths), &Code::new(&[5; 30]), &mut out)?;
            }
            2 => {
                let (symbols, distances) = read_codes(bits)?;
                expand(bits, &symbols, &distances, &mut out)?;
            }
            _ => return None,
        }
        if last {
            return Some(out);
        }
    }
}

struct Bits<'a> {
    stream: &'a [u8],
    position: usize,
}

impl Bits<'_> {
    fn next(&mut self) -> Option<usize> {
        let bit = self.stream.get(self.position / 8)? >> (self.position % 8) & 1;
        self.position += 1;
        Some(bit.into())
    }

    /// A number of `count` bits, lowest first.
    fn take(&mut self, count: usize) -> Option<usize> {
        (0..count).try_fold(0, |number, place| Some(number | self.next()? << place))
    }
}

/// A canonical Huffman code: its symbols, grouped by the length of their code words.
struct Code([Vec<usize>; 15]);

impl Code {
    fn new(lengths: &[usize]) -> Self {
        Self(std::array::from_fn(|group| (0..lengths.len()).filter(|&symbol| lengths[symbol] == group + 1).collect()))
    }

    fn read(&self, bits: &mut Bits) -> Option<usize> {
        let mut rank = 0;
        for symbols in &self.0 {
            rank = rank * 2 + bits.next()?;
            match symbols.get(rank) {
                Some(&symbol) => return Some(symbol),
                None => rank -= symbols.len(),
            }
        }
        None
    }
}

fn read_codes(bits: &mut Bits) -> Option<(Code, Code)> {
    let (symbols, distances, given) = (257 + bits.take(5)?, 1 + bits.take(5)?, 4 + bits.take(4)?);
    let mut code_lengths = [0; 19];
    for &symbol in &LENGTH_ORDER[..given] {
        code_lengths[symbol] = bits.take(3)?;
    }
    let (code, mut lengths) = (Code::new(&code_lengths), Vec::new());
    while lengths.len() < symbols + distances {
        let (length, times) = match code.read(bits)? {
            16 => (*lengths.last()?, 3 + bits.take(2)?),
            17 => (0, 3 + bits.take(3)?),
            18 => (0, 11 + bits.take(7)?),
            length => (length, 1),
        };
        lengths.resize(lengths.len() + times, length);
    }
    Some((Code::new(&lengths[..symbols]), Code::new(&lengths[symbols..])))
}

fn expand(bits: &mut Bits, symbols: &Code, distances: &Code, out: &mut Vec<u8>) -> Option<()> {
    // Lengths and distances are coded alike: every `group` symbols, one more extra bit follows.
    let magnitude = |bits: &mut Bits, symbol: usize, group: usize| match (symbol / group).checked_sub(1) {
        None => Some(symbol),
        Some(extra) => Some(((group + symbol % group) << extra) + bits.take(extra)?),
    };
    loop {
        let length = match symbols.read(bits)? {
            literal @ 0..256 => {
                out.push(literal as u8);
                continue;
            }
            256 => return Some(()),
            285 => 258,
            symbol => 3 + magnitude(bits, symbol - 257, 4)?,
        };
        let symbol = distances.read(bits)?;
        let start = out.len().checked_sub(1 + magnitude(bits, symbol, 2)?)?;
        (start..start + length).for_each(|from| out.push(out[from]));
    }
}

#[cfg(test)]
mod tests {
    use image::ImageEncoder;
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};

    use super::inflate;

    /// The DEFLATE stream in a PNG of one row, which holds a zero and then the row.
    fn deflated(row: &[u8], level: CompressionType) -> Vec<u8> {
        let mut png = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut png, level, FilterType::NoFilter);
        encoder.write_image(row, row.len() as u32, 1, image::ExtendedColorType::L8).unwrap();
        png.split_off(png.windows(4).position(|tag| tag == b"IDAT").unwrap() + 6)
    }

    #[test]
    fn undoes_every_level_of_compression_and_refuses_a_cut_stream() {
        let long: Vec<u8> = (0..3000_u32).map(|i| (i * i / 700 % 23) as u8).collect();
        for row in [&long[..], b"abcabcabcabc"] {
            for level in [CompressionType::Uncompressed, CompressionType::Fast, CompressionType::Best] {
                let stream = deflated(row, level);
                assert_eq!(inflate(&stream).unwrap()[1..], *row);
                assert_eq!(inflate(&stream[..4]), None);
            }
        }
    }
}
