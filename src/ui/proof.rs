//! Finding text that is drawn over, for tests.

use std::ops::Range;

/// Which pixels hold text, and what has gone wrong with it.
#[derive(Clone, Debug, Default)]
pub struct Proof {
    /// For each pixel, the number of the text whose ink it holds, from 1.
    owners: Vec<u16>,
    texts: Vec<String>,
    /// Whether the latest text is still being written.
    writing: bool,
    /// Whether what is drawn now is meant to cover text.
    pub(super) covering: bool,
    /// Each text of the last screen that other text, a line or a shape has been drawn over.
    pub overprinted: Vec<String>,
    /// The least height of its capitals and digits, in pixels.
    pub smallest: Option<i32>,
}

impl Proof {
    /// A pixel is ink, or hides ink, from this coverage on, out of 255.
    const SOLID: u8 = 100;

    pub(super) fn new(pixels: usize) -> Self {
        Self { owners: vec![0; pixels], ..Self::default() }
    }

    pub(super) fn begin_text(&mut self, text: &str, height: i32) {
        self.texts.push(text.to_owned());
        self.smallest = Some(self.smallest.map_or(height, |known| known.min(height)));
        self.writing = true;
    }

    pub(super) fn end_text(&mut self) {
        self.writing = false;
    }

    pub(super) fn paint(&mut self, pixel: usize, coverage: u8) {
        if coverage >= Self::SOLID {
            let own = if self.writing { self.texts.len() as u16 } else { 0 };
            let earlier = std::mem::replace(&mut self.owners[pixel], own);
            if earlier != 0 && earlier != own && !self.covering {
                self.overprinted.push(self.texts[usize::from(earlier) - 1].clone());
                self.overprinted.dedup();
            }
        }
    }

    /// Paints a run of pixels solidly.
    pub(super) fn cover(&mut self, pixels: Range<usize>) {
        /// Slices are compared far faster than they are searched in a build that is not optimised.
        static BARE: [u16; 1024] = [0; 1024];
        if BARE.get(..pixels.len()) != Some(&self.owners[pixels.clone()]) {
            pixels.for_each(|pixel| self.paint(pixel, 255));
        }
    }
}
