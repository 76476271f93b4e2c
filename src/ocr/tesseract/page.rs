//! A page of numbers made of the glyphs, and the way back from Tesseract's words to them.

use image::imageops::{FilterType, overlay, resize};
use image::{GrayImage, Luma};

use super::glyph::Glyph;
use super::program::Word;
use super::votes::Vote;
use crate::sudoku::Digit;

/// Digits to a number. Each number has a line to itself; a miscounted one is lost whole, so they are short.
const NUMBER_LENGTH: usize = 4;
/// In pixels, as are the next two.
const GLYPH_HEIGHT: u32 = 36;
const LINE_PITCH: u32 = 60;
const MARGIN: u32 = 24;

/// For each setting of a glyph, the ink levels that become white and black: from bold to thin.
const WEIGHTS: [(f32, f32); 4] = [(0.0, 0.6), (0.1, 0.8), (0.05, 1.0), (0.3, 0.9)];

pub struct Page {
    picture: GrayImage,
    /// For each line, the indices of its glyphs.
    lines: Vec<Vec<usize>>,
}

impl Page {
    /// Sets the `chosen` glyphs, in another order at each weight.
    pub fn set(glyphs: &[Glyph], chosen: &[usize]) -> Self {
        let (mut order, mut rng) = (chosen.to_vec(), fastrand::Rng::with_seed(0));
        let mut lines = Vec::new();
        for weight in WEIGHTS {
            rng.shuffle(&mut order);
            // The last line takes the remainder, so that no digit stands alone.
            let count = (order.len() / NUMBER_LENGTH).max(1);
            let start = |line: usize| line * order.len() / count;
            lines.extend((0..count).map(|line| (weight, order[start(line)..start(line + 1)].to_vec())));
        }
        let width = 2 * MARGIN + 2 * NUMBER_LENGTH as u32 * GLYPH_HEIGHT;
        let mut picture = GrayImage::from_pixel(width, LINE_PITCH * (lines.len() as u32 + 1), Luma([255]));
        for (line, (weight, indices)) in lines.iter().enumerate() {
            let (mut x, y) = (MARGIN, LINE_PITCH * (line as u32 + 1) - GLYPH_HEIGHT / 2);
            for &index in indices {
                let sort = print(&glyphs[index], *weight);
                overlay(&mut picture, &sort, x.into(), y.into());
                x += sort.width() + 2;
            }
        }
        Self { picture, lines: lines.into_iter().map(|(_, indices)| indices).collect() }
    }

    pub fn to_pgm(&self) -> Vec<u8> {
        let header = format!("P5\n{} {}\n255\n", self.picture.width(), self.picture.height());
        [header.as_bytes(), self.picture.as_raw()].concat()
    }

    /// Each reading with the index of its glyph. A line counts only if it was read as one digit for each glyph.
    pub fn votes(&self, words: &[Word]) -> Vec<(usize, Vote)> {
        let mut votes = Vec::new();
        for (line, indices) in self.lines.iter().enumerate() {
            let words = words.iter().filter(|word| (word.middle + LINE_PITCH / 2) / LINE_PITCH == line as u32 + 1);
            let characters: Vec<_> = words.flat_map(|word| word.text.chars().map(|c| (c, word.confidence))).collect();
            if characters.len() == indices.len() {
                votes.extend(indices.iter().zip(characters).filter_map(|(&index, (character, confidence))| {
                    Some((index, Vote { digit: Digit::new(character.to_digit(10)? as u8)?, confidence }))
                }));
            }
        }
        votes
    }
}

/// The glyph in black on white, at the page's size and no wider than high.
fn print(glyph: &Glyph, (white, black): (f32, f32)) -> GrayImage {
    let width = (glyph.ink.width() * GLYPH_HEIGHT / glyph.ink.height()).clamp(1, GLYPH_HEIGHT - 2);
    let mut sort = resize(&glyph.ink, width, GLYPH_HEIGHT, FilterType::CatmullRom);
    for Luma([pixel]) in sort.pixels_mut() {
        *pixel = (255.0 * (black - f32::from(*pixel) / 255.0) / (black - white)) as u8;
    }
    sort
}
