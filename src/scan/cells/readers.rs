//! The models that a scanner owns, and which of them reads what.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::scores::Score;
use super::{Crew, Cut, Odds, Scores, Sheet};
use crate::ocr::tesseract::Tesseract;
use crate::ocr::{Model, ModelError, SYMBOL_SIDE, SumScores, SymbolModel, SymbolScores};
use crate::scan::ScanError;
use crate::vision::{Patch, Pyramid};

/// The readers that one scanner owns.
pub struct Readers {
    small: Model,
    /// These two are loaded when a cell first needs them.
    large: Option<Model>,
    symbols: Option<SymbolModel>,
    /// If present it reads the digits, and the small model only says which way is up.
    tesseract: Option<Tesseract>,
    /// While this is raised, reading fails with [`ScanError::Cancelled`].
    pub cancelled: Arc<AtomicBool>,
    pub crew: Crew,
}

impl Readers {
    pub fn new(tesseract: Option<Tesseract>) -> Result<Self, ScanError> {
        let (cancelled, crew) = (Arc::default(), Crew(NonZeroUsize::MIN));
        Ok(Self { small: Model::small()?, large: None, symbols: None, tesseract, cancelled, crew })
    }

    /// Loads the large model now, so that no scan waits for it.
    pub fn warm_up(&mut self) -> Result<(), ScanError> {
        loaded(&mut self.large, Model::large).map(|_| ())
    }

    /// Scores those of `cells` that have no score yet.
    pub fn score(
        &mut self,
        pyramid: &Pyramid,
        sheet: &Sheet,
        cells: impl IntoIterator<Item = usize>,
        scores: &mut Scores,
    ) -> Result<(), ScanError> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(ScanError::Cancelled);
        }
        let unread = cells.into_iter().filter(|&cell| scores.cells[cell].is_none()).map(|cell| sheet.cut_of(cell));
        let (marked, plain): (Vec<_>, Vec<_>) = unread.partition(|&(cell, _)| scores.needs_symbols(cell));
        let small = &self.small;
        let digits = self.crew.share(&plain, |cuts| small.score(&sheet.patches(pyramid, cuts, small.side())))?;
        let digits = digits.into_iter().map(Score::Digits);
        let symbols = self.symbols(pyramid, sheet, &marked)?.into_iter().map(Score::Symbols);
        for (&(cell, _), score) in plain.iter().chain(&marked).zip(digits.chain(symbols)) {
            scores.cells[cell] = Some(score);
        }
        Ok(())
    }

    /// The large model's opinion, which is for the digits 1 to 9.
    pub fn large(&mut self, pyramid: &Pyramid, sheet: &Sheet, cuts: &[Cut]) -> Result<Vec<Odds>, ScanError> {
        if cuts.is_empty() {
            return Ok(Vec::new());
        }
        let model = loaded(&mut self.large, Model::large)?;
        let scores = self.crew.share(cuts, |cuts| model.score(&sheet.patches(pyramid, cuts, model.side())))?;
        Ok(scores.iter().map(|scores| Odds::of_digits(scores, sheet.size())).collect())
    }

    pub fn symbols(&mut self, pyramid: &Pyramid, sheet: &Sheet, cuts: &[Cut]) -> Result<Vec<SymbolScores>, ScanError> {
        if cuts.is_empty() {
            return Ok(Vec::new());
        }
        let model = loaded(&mut self.symbols, SymbolModel::new)?;
        Ok(self.crew.share(cuts, |cuts| model.symbols(&sheet.patches(pyramid, cuts, SYMBOL_SIDE)))?)
    }

    pub fn sums(&mut self, corners: &[Patch]) -> Result<Vec<SumScores>, ScanError> {
        let model = loaded(&mut self.symbols, SymbolModel::new)?;
        Ok(self.crew.share(corners, |corners| model.sums(corners))?)
    }

    pub fn walls(&mut self, edges: &[Patch]) -> Result<Vec<f32>, ScanError> {
        let model = loaded(&mut self.symbols, SymbolModel::new)?;
        Ok(self.crew.share(edges, |edges| model.walls(edges))?)
    }

    /// Tesseract's word on every cell, if it is the reader and the grid holds only digits.
    pub fn tesseract(&mut self, pyramid: &Pyramid, sheet: &Sheet) -> Result<Option<Vec<Odds>>, ScanError> {
        let Some(tesseract) = self.tesseract.as_mut().filter(|_| sheet.size() <= 9) else { return Ok(None) };
        let cuts: Vec<_> = sheet.cells().map(|cell| sheet.cut_of(cell)).collect();
        let scores = tesseract.score(&sheet.patches(pyramid, &cuts, Tesseract::SIDE)).map_err(ScanError::reader)?;
        Ok(Some(scores.iter().map(|scores| Odds::of_digits(scores, sheet.size())).collect()))
    }
}

fn loaded<M>(slot: &mut Option<M>, load: fn() -> Result<M, ModelError>) -> Result<&M, ScanError> {
    match slot {
        Some(model) => Ok(model),
        unloaded => Ok(unloaded.insert(load()?)),
    }
}
