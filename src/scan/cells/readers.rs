//! Running the digit models over a sheet, on as few cells as will do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::cuts::{self, Cut};
use super::ink::Ink;
use super::observation::{Observation, Opinion, Sighting};
use super::orientation::{SETTLED, vote};
use super::sheet::Sheet;
use crate::ablation;
use crate::ocr::tesseract::Tesseract;
use crate::ocr::{CellScores, Model};
use crate::scan::ScanError;
use crate::vision::{Orientation, Pyramid};

/// How many cells are asked at a time which way is up.
const SAMPLE: usize = 6;
/// The doubt past which a cell is read again. Handwriting is held to more, since no rule checks it.
const DOUBT: f32 = 0.01;
const WRITTEN_DOUBT: f32 = 0.001;
/// The most cells that the large model reads in each of its two looks, which bounds a scan's time.
const MOST_REREAD: [usize; 2] = [44, 20];

/// The readers that one scanner owns.
pub struct Readers {
    small: Model,
    /// Loaded when a cell first needs it.
    large: Option<Model>,
    tesseract: Option<Tesseract>,
    /// While this is raised, reading fails with [`ScanError::Cancelled`].
    pub cancelled: Arc<AtomicBool>,
}

/// A sheet while it is being read.
struct Desk<'a> {
    pyramid: &'a Pyramid<'a>,
    sheet: &'a mut Sheet,
    cells: Vec<Sighting>,
}

impl Readers {
    pub fn new(tesseract: Option<Tesseract>) -> Result<Self, ScanError> {
        Ok(Self {
            small: Model::small().map_err(ScanError::reader)?,
            large: None,
            tesseract,
            cancelled: Arc::default(),
        })
    }

    /// Turns the sheet upright and measures it. `None` if its darkest marks have no way up, and so are no digits,
    /// unless `insist` says that they may only be blurred.
    pub fn observe<'a>(
        &mut self,
        pyramid: &'a Pyramid<'a>,
        sheet: &'a mut Sheet,
        insist: bool,
    ) -> Result<Option<Observation>, ScanError> {
        cuts::prepare(pyramid, sheet);
        let mut desk = Desk { pyramid, sheet, cells: Vec::new() };
        desk.clear();
        for (round, sample) in desk.sheet.inked().chunks(SAMPLE).take(3).enumerate() {
            self.glance(&mut desk, sample)?;
            // The vote is settled, or a dozen marks have shown no sign of a way up.
            if !(round as f32..SETTLED).contains(&vote(&desk.cells).1) {
                break;
            }
        }
        if vote(&desk.cells).1 < SETTLED / 2.0 && !insist {
            return Ok(None);
        }
        // All the digits have a say once they are read, and may overrule the sample.
        for _ in 0..2 {
            let (orientation, _) = vote(&desk.cells);
            if orientation != Orientation::UPRIGHT {
                desk.sheet.turn(orientation);
                desk.clear();
            }
            let inked = desk.sheet.inked();
            self.glance(&mut desk, &inked)?;
        }
        let (orientation, lead) = vote(&desk.cells);
        let oriented = orientation == Orientation::UPRIGHT && lead > SETTLED;
        if oriented && self.tesseract.is_none() {
            self.study(&mut desk)?;
        }
        Ok(Some(Observation { cell_size: desk.sheet.grid.mesh.cell_size(), cells: desk.cells, oriented }))
    }

    /// Tesseract's reading of an upright sheet, if this scanner uses it.
    pub fn by_tesseract(&mut self, pyramid: &Pyramid, sheet: &Sheet) -> Result<Option<Vec<CellScores>>, ScanError> {
        let patch = |cell: usize| sheet.patch(pyramid, cell, Cut::whole(sheet.tiles[cell].corrected), Tesseract::SIDE);
        let read = |tesseract: &mut Tesseract| tesseract.score(&(0..sheet.tiles.len()).map(patch).collect::<Vec<_>>());
        self.tesseract.as_mut().map(read).transpose().map_err(ScanError::reader)
    }

    /// Measures the marks in those of `cells` that are unread, and takes the first look at them.
    fn glance(&mut self, desk: &mut Desk, cells: &[usize]) -> Result<(), ScanError> {
        let unread: Vec<_> = cells.iter().copied().filter(|&cell| desk.cells[cell].looks[0].is_none()).collect();
        for &cell in &unread {
            desk.cells[cell].mark = Ink::of(desk.pyramid, desk.sheet, cell);
            desk.cells[cell].enlarged = desk.cuts(cell)[0].zoom > 1.0;
        }
        self.look(desk, 0, &unread)
    }

    /// Takes the further looks that an upright sheet needs.
    fn study(&mut self, desk: &mut Desk) -> Result<(), ScanError> {
        let all: Vec<_> = (0..desk.cells.len()).collect();
        // Pencil can be fainter than any clue.
        if desk.cells.iter().any(|cell| cell.opinion().written() > 0.5) && ablation::on("faint pencil") {
            self.glance(desk, &all)?;
        }
        let altered = |&cell: &usize| desk.cells[cell].looks[0].is_some() && desk.cuts(cell)[0] != Cut::whole(false);
        let altered: Vec<_> = all.iter().copied().filter(altered).collect();
        self.look(desk, 1, &altered)?;

        let mut doubted = all;
        for (look, (most, pass)) in (2..).zip(MOST_REREAD.into_iter().zip(["second opinion", "second cut"])) {
            let excess =
                |opinion: Opinion| opinion.doubt() / if opinion.written() > 0.5 { WRITTEN_DOUBT } else { DOUBT };
            let mut ranked: Vec<_> = doubted.iter().map(|&cell| (excess(desk.cells[cell].opinion()), cell)).collect();
            ranked.retain(|&(excess, _)| excess > 1.0 && ablation::on(pass));
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            doubted = ranked.into_iter().take(most).map(|(_, cell)| cell).collect();
            self.look(desk, look, &doubted)?;
        }
        Ok(())
    }

    /// Takes look number `look` at these cells: see `LOOKS`.
    fn look(&mut self, desk: &mut Desk, look: usize, cells: &[usize]) -> Result<(), ScanError> {
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(ScanError::Cancelled);
        }
        let model = match &mut self.large {
            _ if look < 2 || cells.is_empty() => &mut self.small,
            Some(large) => large,
            unloaded => unloaded.insert(Model::large().map_err(ScanError::reader)?),
        };
        let patch = |&cell: &usize| desk.sheet.patch(desk.pyramid, cell, desk.cuts(cell)[look % 2], model.side());
        let patches: Vec<_> = cells.iter().map(patch).collect();
        for (&cell, scores) in cells.iter().zip(model.score(&patches).map_err(ScanError::reader)?) {
            desk.cells[cell].looks[look] = Some(scores);
        }
        Ok(())
    }
}

impl Desk<'_> {
    fn clear(&mut self) {
        self.cells = (0..self.sheet.tiles.len()).map(|cell| Sighting::unread(self.pyramid, self.sheet, cell)).collect();
    }

    fn cuts(&self, cell: usize) -> [Cut; 2] {
        Cut::candidates(self.sheet, cell, self.cells[cell].ink())
    }
}
