//! A scan together with its picture.

use std::sync::Arc;

use crate::scan::{Entry, Reading, Scan, Verdict};
use crate::sudoku::game::Game;
use crate::sudoku::hint::Unsolvable;
use crate::sudoku::{Cell, Grid};
use crate::ui::{Board, Caption, Mark, Photo};
use crate::vision::{Frame, Mesh};

/// A scan that found a grid, and the frame that it came from. Cheap to clone.
#[derive(Clone)]
pub struct Shot {
    scan: Arc<Scan>,
    reading: Reading,
    frame: Arc<Frame>,
}

impl Shot {
    /// `None` for a scan without a grid.
    pub fn new(scan: Scan, frame: Arc<Frame>) -> Option<Self> {
        Some(Self { reading: scan.reading()?.clone(), scan: Arc::new(scan), frame })
    }

    pub fn scan(&self) -> &Scan {
        &self.scan
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn solution(&self) -> Option<&Grid> {
        match self.scan.verdict() {
            Verdict::Solved(solution) => Some(solution),
            _ => None,
        }
    }

    pub fn photo(&self) -> Option<(Photo, Mesh)> {
        Some((Photo(self.frame.clone()), self.scan.mesh.clone()?))
    }

    /// The person's digits without the unclear ones, for which they must not be blamed.
    pub fn surely_written(&self) -> Grid {
        let mut written = *self.reading.written();
        for &cell in self.reading.doubtful() {
            written[cell] = None;
        }
        written
    }

    /// A game that starts where the page stands.
    pub fn game(&self) -> Result<Game, Unsolvable> {
        Game::new(self.reading.printed(), &self.surely_written())
    }

    /// Judged again, now that the person has said what a cell holds.
    pub fn corrected(&self, cell: Cell, entry: Entry) -> Self {
        Self::new(self.scan.corrected(cell, entry), self.frame.clone()).unwrap_or_else(|| self.clone())
    }

    /// The page as read, with everything that needs a second look marked.
    pub fn board(&self, caption: Caption) -> Board {
        let reading = &self.reading;
        let mut board = Board::new(reading.printed(), reading.written(), caption);
        board.mark(reading.repaired().iter().copied(), Mark::Repaired);
        board.mark(reading.doubtful().iter().copied(), Mark::Unclear);
        board.mark(reading.mistakes().iter().copied(), Mark::Wrong);
        if let Verdict::NoSolution(clashes) = self.scan.verdict() {
            board.mark(clashes.iter().copied(), Mark::Wrong);
        }
        board
    }
}
