//! The models that a scanner owns.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{Crew, Cut, Sheet};
use crate::ocr::tesseract::Tesseract;
use crate::ocr::{
    CellScores, GlyphScores, HAND_SIDE, HandModel, MarkModel, MarkScores, PRINT_SIDE, PrintModel, SumScores,
};
use crate::scan::ScanError;
use crate::vision::{Patch, Pyramid};

/// The readers that one scanner owns.
pub struct Readers {
    print: PrintModel,
    /// It is loaded when a cell first needs it.
    hand: Option<HandModel>,
    /// It is loaded when a page first shows marks.
    marks: Option<MarkModel>,
    /// If present it reads the digits, and the print model only says which way is up.
    tesseract: Option<Tesseract>,
    /// While this is raised, reading fails with [`ScanError::Cancelled`].
    pub cancelled: Arc<AtomicBool>,
    pub crew: Crew,
}

impl Readers {
    pub fn new(tesseract: Option<Tesseract>) -> Result<Self, ScanError> {
        let (cancelled, crew) = (Arc::default(), Crew(NonZeroUsize::MIN));
        Ok(Self { print: PrintModel::new()?, hand: None, marks: None, tesseract, cancelled, crew })
    }

    /// Loads the handwriting model, unless it is loaded.
    pub fn warm_up(&mut self) -> Result<&HandModel, ScanError> {
        match &mut self.hand {
            Some(model) => Ok(model),
            unloaded => Ok(unloaded.insert(HandModel::new()?)),
        }
    }

    /// The print model's word on some cells.
    pub fn glyphs(&self, pyramid: &Pyramid, sheet: &Sheet, cells: &[usize]) -> Result<Vec<GlyphScores>, ScanError> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(ScanError::Cancelled);
        }
        let (model, cuts) = (&self.print, cells.iter().map(|&cell| sheet.cut_of(cell)).collect::<Vec<_>>());
        Ok(self.crew.share(&cuts, |cuts| model.glyphs(&sheet.patches(pyramid, cuts, PRINT_SIDE)))?)
    }

    /// The handwriting model's word on some cells.
    pub fn digits(&mut self, pyramid: &Pyramid, sheet: &Sheet, cuts: &[Cut]) -> Result<Vec<CellScores>, ScanError> {
        if cuts.is_empty() {
            return Ok(Vec::new());
        }
        let (crew, model) = (self.crew, self.warm_up()?);
        Ok(crew.share(cuts, |cuts| model.score(&sheet.patches(pyramid, cuts, HAND_SIDE)))?)
    }

    pub fn marks(&mut self, patches: &[Patch]) -> Result<Vec<MarkScores>, ScanError> {
        let model = &*match &mut self.marks {
            Some(model) => model,
            unloaded => unloaded.insert(MarkModel::new()?),
        };
        Ok(self.crew.share(patches, |patches| model.score(patches))?)
    }

    pub fn sums(&self, corners: &[Patch]) -> Result<Vec<SumScores>, ScanError> {
        let model = &self.print;
        Ok(self.crew.share(corners, |corners| model.sums(corners))?)
    }

    pub fn walls(&self, edges: &[Patch]) -> Result<Vec<f32>, ScanError> {
        let model = &self.print;
        Ok(self.crew.share(edges, |edges| model.walls(edges))?)
    }

    /// Tesseract's word on every cell, if it is the reader and the grid holds only digits.
    pub fn tesseract(&mut self, pyramid: &Pyramid, sheet: &Sheet) -> Result<Option<Vec<CellScores>>, ScanError> {
        let Some(tesseract) = self.tesseract.as_mut().filter(|_| sheet.size() <= 9) else { return Ok(None) };
        let cuts: Vec<_> = sheet.cells().map(|cell| (cell, None)).collect();
        tesseract.score(&sheet.patches(pyramid, &cuts, Tesseract::SIDE)).map(Some).map_err(ScanError::reader)
    }
}
