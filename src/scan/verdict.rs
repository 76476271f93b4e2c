//! The outcome of a scan.

use super::{Advice, Entry, Reading, Standing};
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
        format!("{:?}", self.verdict)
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
        Self { verdict, reading: Some(reading), mesh: None, advice: None }
    }

    /// How the person's own digits stand; `None` unless the puzzle is solved and written on.
    pub(crate) fn standing(&self) -> Option<Standing> {
        let (Verdict::Solved(_), Some(reading)) = (&self.verdict, &self.reading) else { return None };
        match (reading.written.digits().count(), reading.mistakes.len()) {
            (0, _) => None,
            (count, 0) if count + reading.printed.digits().count() == 81 => Some(Standing::Complete),
            (count, 0) => Some(Standing::RightSoFar(count)),
            (_, wrong) => Some(Standing::Mistakes(wrong)),
        }
    }

    /// Up to three things that the cell may hold, likeliest first.
    pub(crate) fn guesses(&self, cell: Cell) -> Vec<Entry> {
        let Some(reading) = &self.reading else { return Vec::new() };
        vec![
            reading.printed[cell]
                .map(Entry::Printed)
                .or(reading.written[cell].map(Entry::Written))
                .unwrap_or(Entry::Empty),
        ]
    }

    /// This scan, judged again after the person has said what a cell holds.
    pub(crate) fn corrected(&self, cell: Cell, entry: Entry) -> Self {
        let Reading { mut printed, mut written, .. } = self.reading.clone().unwrap_or_default();
        (printed[cell], written[cell]) = match entry {
            Entry::Empty => (None, None),
            Entry::Printed(digit) => (Some(digit), None),
            Entry::Written(digit) => (None, Some(digit)),
        };
        Self { mesh: self.mesh.clone(), ..Self::typed(printed, written) }
    }
}
