//! A scan together with its picture.

use std::sync::Arc;

use crate::scan::{Correction, Glyphs, Reading, Scan};
use crate::sudoku::{Drawing, Grid};
use crate::ui::{Board, Caption, Mark, Photo};
use crate::vision::{Frame, Mesh};

/// Two readings of a 9x9 that differ in at most this many clues and sums are taken for the same page.
const SAME_PAGE: usize = 6;

/// A scan that found a grid, and the frame that it came from. Cheap to clone.
#[derive(Clone)]
pub struct Shot {
    scan: Arc<Scan>,
    page: Arc<Reading>,
    /// The page's lines and sums, whichever rules the person has since switched off.
    drawn: Arc<Drawing>,
    /// `None` for a puzzle that was entered by hand, and once the picture is forgotten.
    frame: Option<Arc<Frame>>,
}

impl Shot {
    /// `None` for a scan without a grid.
    pub fn new(scan: Scan, frame: Option<Arc<Frame>>) -> Option<Self> {
        let page = Arc::new(scan.reading()?.clone());
        Some(Self { drawn: Arc::new(page.drawing().into_owned()), page, scan: Arc::new(scan), frame })
    }

    pub fn scan(&self) -> &Scan {
        &self.scan
    }

    pub fn page(&self) -> &Reading {
        &self.page
    }

    pub fn drawn(&self) -> &Drawing {
        &self.drawn
    }

    pub fn photo(&self) -> Option<(Photo, Mesh)> {
        Some((Photo(self.frame.clone()?), self.scan.mesh.clone()?))
    }

    pub fn glyphs(&self) -> Option<Arc<Glyphs>> {
        self.scan.glyphs.clone()
    }

    /// The puzzle alone, for keeping while the device sleeps.
    pub fn without_picture(&self) -> Self {
        Self { frame: None, ..self.clone() }
    }

    /// Judged again, now that the person has said what the page shows.
    pub fn corrected(&self, correction: &Correction) -> Self {
        match (Self::new(self.scan.corrected(correction), self.frame.clone()), correction) {
            (Some(shot), Correction::Sum(..) | Correction::Edge(..)) => shot,
            (Some(shot), _) => Self { drawn: self.drawn.clone(), ..shot },
            (None, _) => self.clone(),
        }
    }

    /// The page's rules and clues, with these entries.
    pub fn board_with(&self, written: &Grid, caption: Caption) -> Board {
        Board::new(self.page.drawing().into_owned(), &self.page.printed, written, caption)
    }

    /// The page as read, with everything that needs a second look marked.
    pub fn board(&self, caption: Caption) -> Board {
        let page = &self.page;
        let mut board = self.board_with(&page.written, caption);
        board.mark(page.repaired.iter().copied(), Mark::Repaired);
        board.mark(page.doubtful_places(), Mark::Unclear);
        board.mark(page.mistakes.iter().chain(self.scan.verdict().clashes()).copied(), Mark::Wrong);
        board
    }
}

/// What tells one page from another: its clues and, since a killer may have none, its sums.
#[derive(Clone, PartialEq, Eq)]
pub struct Likeness {
    clues: Grid,
    drawing: Drawing,
}

impl Likeness {
    pub fn of(page: &Reading) -> Self {
        Self { clues: page.printed, drawing: page.drawing().into_owned() }
    }

    /// Whether the two may be readings of one page.
    pub fn is_like(&self, other: &Self) -> bool {
        let cells = self.clues.shape().cells();
        let shown = |page: &Self, place| (page.clues[place], page.drawing.sums.get(&place).copied());
        let differences = cells.iter().filter(|&place| shown(self, place) != shown(other, place)).count();
        self.clues.shape() == other.clues.shape() && differences <= SAME_PAGE * cells.len() / 81
    }
}
