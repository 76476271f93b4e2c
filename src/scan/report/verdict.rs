//! The outcome of a scan.

use std::sync::Arc;

use super::message::message;
use super::{Advice, Entry, Reading, Standing};
use crate::scan::decide::judge;
use crate::scan::evidence::{Belief, Evidence};
use crate::sudoku::{Cell, Grid, Solutions, solve};
use crate::vision::Mesh;

/// What became of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// Confidently read, with exactly this solution.
    Solved(Grid),
    /// A grid is there, but the reading cannot be trusted.
    Unsure,
    /// Confidently read, and it has no solution. Holds the clues that clash, if any do.
    NoSolution(Vec<Cell>),
    /// Confidently read, and this is one of several solutions.
    ManySolutions(Grid),
    /// There is no 9x9 Sudoku in the picture.
    NoGrid,
}

/// A verdict with the reading behind it.
#[derive(Clone, Debug)]
pub struct Scan {
    pub(crate) verdict: Verdict,
    pub(crate) reading: Option<Reading>,
    /// Numbered as the puzzle reads upright.
    pub(crate) mesh: Option<Mesh>,
    pub(crate) advice: Option<Advice>,
    /// What the reader saw; `None` for typed digits.
    pub(crate) evidence: Option<Arc<Evidence>>,
}

impl Scan {
    /// What became of the puzzle.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The digits as read; `None` without a grid.
    pub fn reading(&self) -> Option<&Reading> {
        self.reading.as_ref()
    }

    /// One sentence for a person: the cause and what to do.
    pub fn message(&self) -> String {
        message(self)
    }

    /// The scan of a frame that holds no Sudoku.
    pub(crate) fn without_grid(advice: Option<Advice>) -> Self {
        Self { verdict: Verdict::NoGrid, reading: None, mesh: None, advice, evidence: None }
    }

    /// The scan of digits that are known for certain.
    pub(crate) fn typed(printed: Grid, written: Grid) -> Self {
        let verdict = match solve(&printed) {
            Solutions::One(solution) => Verdict::Solved(solution),
            Solutions::Many(solution, _) => Verdict::ManySolutions(solution),
            Solutions::None(clashes) => Verdict::NoSolution(clashes),
        };
        let mut reading = Reading { printed, written, ..Reading::default() };
        if let Verdict::Solved(solution) = verdict {
            reading.mistakes = written.digits().filter(|&(c, d)| solution[c] != Some(d)).map(|(c, _)| c).collect();
        }
        Self { verdict, reading: Some(reading), mesh: None, advice: None, evidence: None }
    }

    /// How the person's own digits stand; `None` unless the puzzle is solved and written on.
    pub(crate) fn standing(&self) -> Option<Standing> {
        let (Verdict::Solved(solution), Some(reading)) = (&self.verdict, &self.reading) else { return None };
        let written = reading.written.digits().count();
        let right = reading.written.digits().filter(|&(cell, digit)| solution[cell] == Some(digit)).count();
        Some(match (reading.mistakes.len(), reading.doubtful.len()) {
            _ if written == 0 => return None,
            (0, 0) if right + reading.printed.digits().count() == 81 => Standing::Complete,
            (0, 0) => Standing::RightSoFar(right),
            (0, doubtful) => Standing::Unchecked { right, doubtful },
            (wrong, _) => Standing::Mistakes(wrong),
        })
    }

    /// Up to three things that the cell may hold, likeliest first.
    pub(crate) fn guesses(&self, cell: Cell) -> Vec<Entry> {
        let mut guesses = self.beliefs().cells[cell.index()].guesses();
        guesses.truncate(if self.evidence.is_some() { 3 } else { 1 });
        guesses
    }

    /// This scan, judged again after the person has said what a cell holds.
    pub(crate) fn corrected(&self, cell: Cell, entry: Entry) -> Self {
        let mut evidence = self.beliefs();
        evidence.cells[cell.index()] = Belief::settled(entry);
        let (verdict, reading) = judge(&evidence);
        let advice = self.advice.filter(|_| verdict == Verdict::Unsure);
        Self { verdict, reading: Some(reading), mesh: self.mesh.clone(), advice, evidence: Some(Arc::new(evidence)) }
    }

    fn beliefs(&self) -> Evidence {
        let typed = || {
            let reading = self.reading.clone().unwrap_or_default();
            Evidence::typed(&reading.printed, &reading.written)
        };
        self.evidence.as_deref().cloned().unwrap_or_else(typed)
    }
}

/// Where a scan found its grid. A function, to keep the mesh out of the public methods of [`Scan`].
pub fn mesh_of(scan: &Scan) -> Option<&Mesh> {
    scan.mesh.as_ref()
}
