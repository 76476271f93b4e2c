//! Reading cells with an installed Tesseract.
//!
//! Tesseract reads lines of text well and lone characters badly. So each digit is cut out of its cell (`glyph`) and
//! set several times, among different neighbours, on one page of numbers (`page`). One process reads that page
//! (`program`), and its readings of each digit vote (`votes`).

mod glyph;
mod page;
mod program;
mod votes;

use self::glyph::Glyph;
use self::page::Page;
use self::program::Program;
pub use self::program::TesseractError;
use super::CellScores;
use crate::vision::{Patch, median, quantile};

/// A digit reader that runs the `tesseract` program. It knows print only, and takes handwriting for print.
pub struct Tesseract {
    program: Program,
}

impl Tesseract {
    /// The side of the patches that it reads, in pixels.
    pub const SIDE: usize = 54;

    /// Checks that Tesseract and its English data are installed.
    pub fn new() -> Result<Self, TesseractError> {
        let program = Program::on_path();
        program.check()?;
        Ok(Self { program })
    }

    /// Scores the upright, dark-on-light cells of one grid. They are judged against each other, so pass them together.
    pub fn score(&mut self, patches: &[Patch]) -> Result<Vec<CellScores>, TesseractError> {
        let glyphs: Vec<Glyph> = patches.iter().map(Glyph::cut).collect();
        let presence = presence(&glyphs);
        let legible: Vec<usize> = (0..glyphs.len()).filter(|&index| presence[index] > WORTH_READING).collect();
        let mut readings = vec![Vec::new(); glyphs.len()];
        if !legible.is_empty() {
            let page = Page::set(&glyphs, &legible);
            for (index, vote) in page.votes(&self.program.read(&page.to_pgm())?) {
                readings[index].push(vote);
            }
        }
        Ok(readings.iter().zip(presence).map(|(readings, presence)| votes::count(readings, presence)).collect())
    }
}

/// Fainter marks would only confuse the reading of their neighbours on the page.
const WORTH_READING: f32 = 0.02;

/// For each glyph, the probability that it is a digit, from how its ink compares with that of the grid's clues.
fn presence(glyphs: &[Glyph]) -> Vec<f32> {
    // Even the sparsest puzzle has a clue in a fifth of its cells.
    let strong = quantile(glyphs.iter().map(|glyph| glyph.darkness), 0.88).unwrap_or_default().max(0.08);
    let clues = || glyphs.iter().filter(|glyph| glyph.darkness > 0.6 * strong);
    let height = median(clues().map(|glyph| glyph.height() as f32)).unwrap_or(Tesseract::SIDE as f32 / 2.0);
    let step = |value: f32, middle: f32, width: f32| 1.0 / (1.0 + ((middle - value) / width).exp());
    let of =
        |glyph: &Glyph| step(glyph.darkness / strong, 0.36, 0.035) * step(glyph.height() as f32 / height, 0.55, 0.04);
    glyphs.iter().map(of).collect()
}
