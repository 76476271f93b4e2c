//! From a USB camera's buffer to a frame.

use std::slice::ChunksExact;

use super::{Encoding, Mode};
use crate::vision::Frame;

impl Mode {
    /// The frame in a whole driver buffer; `None` for junk.
    pub fn frame(self, buffer: &[u8]) -> Option<Frame> {
        // Colour is kept for blocks of 2x2 pixels, so an odd last row or column is left out.
        let (width, height) = (self.width as usize & !1, self.height as usize & !1);
        let planes = || [1, 4, 4].map(|share| Vec::with_capacity(width * height / share));
        let [y, u, v] = match self.encoding {
            Encoding::Mjpeg => {
                let promised = |frame: &Frame| (frame.width(), frame.height()) == (self.width, self.height);
                return Frame::from_mjpeg(buffer).ok().filter(promised);
            }
            Encoding::Yuyv => {
                let [mut y, mut u, mut v] = planes();
                for (place, row) in rows(buffer, 2 * self.width, self.height)?.take(height).enumerate() {
                    let row = &row[..2 * width];
                    y.extend(row.as_chunks().0.iter().map(|&[y, _]| y));
                    if place % 2 == 0 {
                        u.extend(row.as_chunks().0.iter().map(|&[_, u, _, _]| u));
                        v.extend(row.as_chunks().0.iter().map(|&[_, _, _, v]| v));
                    }
                }
                [y, u, v]
            }
            Encoding::Nv12 => {
                let [mut y, mut u, mut v] = planes();
                let rows = rows(buffer, self.width, self.height + self.height.div_ceil(2))?;
                rows.clone().take(height).for_each(|row| y.extend_from_slice(&row[..width]));
                for row in rows.skip(self.height as usize).take(height / 2) {
                    u.extend(row[..width].as_chunks().0.iter().map(|&[u, _]| u));
                    v.extend(row[..width].as_chunks().0.iter().map(|&[_, v]| v));
                }
                [y, u, v]
            }
        };
        Frame::from_yuv420(width as u32, height as u32, y, u, v).ok()
    }
}

/// The rows of a buffer, each of at least `length` bytes. nokhwa does not pass on the driver's
/// stride, so it is inferred: a buffer that divides evenly into longer rows has padded ones.
fn rows(buffer: &[u8], length: u32, count: u32) -> Option<ChunksExact<'_, u8>> {
    let (length, count) = (length as usize, count as usize);
    (1..=buffer.len())
        .contains(&(length * count))
        .then(|| buffer.chunks_exact(if buffer.len().is_multiple_of(count) { buffer.len() / count } else { length }))
}
