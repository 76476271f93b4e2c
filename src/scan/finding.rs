//! One grid taken through every stage, from its mesh to its verdict.

use std::sync::Arc;

use super::cells::{Observation, Readers, Sheet};
use super::decide::{impostor, judge};
use super::evidence::{Evidence, FEWEST_CLUES, Footing, Role, beliefs};
use super::layout::{Kind, Layout};
use super::report::{Cause, conditions};
use super::{Advice, Reading, Scan, ScanError, Verdict};
use crate::vision::{LocatedGrid, Pyramid};

/// A grid with this many printed digits is a solution, not a puzzle.
const PRINTED_SOLUTION: usize = 66;
/// The quality at which the lines alone say that this is one whole grid.
const PLAINLY_RULED: f32 = 0.7;

/// What became of a located grid.
pub enum Examined {
    Puzzle(Box<Finding>),
    /// It is no 9x9 Sudoku. What it is, if that is plain.
    Other(Option<Advice>),
}

/// A 9x9 Sudoku, read and judged.
pub struct Finding {
    pub sheet: Sheet,
    pub layout: Layout,
    pub evidence: Evidence,
    pub verdict: Verdict,
    pub reading: Reading,
}

pub fn examine(pyramid: &Pyramid, readers: &mut Readers, grid: &LocatedGrid) -> Result<Examined, ScanError> {
    // Most pictures are upright, and then no cell has to be read twice.
    let grid = grid.turned_to_frame();
    let plainly_ruled = grid.open_sides < 2 && grid.quality() > PLAINLY_RULED;
    if grid.mesh.size() != Kind::CLASSIC.size {
        let kind = Kind { size: grid.mesh.size(), ..Kind::CLASSIC };
        return Ok(Examined::Other(plainly_ruled.then_some(Advice::Because(Cause::Kind(kind)))));
    }
    let layout = Layout::measure(pyramid, &grid);
    let mut sheet = Sheet::cut(pyramid, grid);
    let Some(observation) = readers.observe(pyramid, &mut sheet, plainly_ruled)? else {
        return Ok(Examined::Other(None));
    };
    let mut cells = beliefs(&observation);
    for (belief, scores) in cells.iter_mut().zip(readers.by_tesseract(pyramid, &sheet)?.unwrap_or_default()) {
        belief.defer_to(&scores);
    }
    let evidence = Evidence::new(cells, footing(&layout, &observation, &sheet.grid));
    super::dev::STASH.with_borrow_mut(|s| {
        if s.len() > 6 {
            s.remove(0);
        }
        s.push((sheet.grid.mesh.centre(), observation.clone(), evidence.footing))
    }); //DEV
    let (verdict, reading) = judge(&evidence);
    // A killer may have no clues at all.
    if verdict == Verdict::Unsure && !layout.kind().killer {
        match impostor(&evidence) {
            None if observation.oriented || plainly_ruled => {}
            cause => {
                let flaw = conditions::flaw(pyramid, &sheet, &evidence);
                return Ok(Examined::Other(flaw.or(cause.map(Advice::Because)).filter(|_| plainly_ruled)));
            }
        }
    }
    Ok(Examined::Puzzle(Box::new(Finding { sheet, layout, evidence, verdict, reading })))
}

fn footing(layout: &Layout, observation: &Observation, grid: &LocatedGrid) -> Footing {
    if !observation.oriented || layout.is_broken() || layout.kind().jigsaw {
        Footing::None
    } else if !layout.is_classic() {
        Footing::MoreRules
    } else if layout.is_plainly_classic() && grid.seen > PLAINLY_RULED && grid.open_sides < 2 {
        Footing::Plain
    } else {
        Footing::Classic
    }
}

impl Finding {
    pub fn is_printed_solution(&self) -> bool {
        self.evidence.count(|belief| belief.is(Role::Clue)) >= PRINTED_SOLUTION
    }

    /// Judges the same grid on fuller evidence, unless its own has already solved it.
    pub fn reconsider(&mut self, evidence: Evidence) {
        if !self.is_printed_solution() && !matches!(self.verdict, Verdict::Solved(_)) {
            (self.verdict, self.reading) = judge(&evidence);
            self.evidence = evidence;
        }
    }

    /// Why the grid was refused, or what would help.
    fn advice(&self, pyramid: &Pyramid) -> Option<Advice> {
        let flaw = conditions::flaw(pyramid, &self.sheet, &self.evidence);
        let clues = self.reading.printed.digits().count();
        if self.layout.is_broken() {
            Some(Advice::Because(Cause::Broken))
        } else if !self.layout.is_classic() {
            Some(Advice::Because(Cause::Kind(self.layout.kind())))
        } else if self.is_printed_solution() && self.reading.doubtful.is_empty() {
            Some(Advice::WholeGrid)
        } else if clues < FEWEST_CLUES && flaw.is_none() {
            Some(Advice::Because(Cause::FewClues(clues)))
        } else {
            flaw.or_else(|| conditions::mild_flaw(&self.sheet))
        }
    }

    pub fn into_scan(mut self, pyramid: &Pyramid) -> Scan {
        let advice = if self.verdict == Verdict::Unsure { self.advice(pyramid) } else { None };
        if !self.layout.is_classic() && self.verdict == Verdict::Unsure {
            // No cell is to blame, and settling one would not help.
            self.reading.doubtful.clear();
        }
        Scan {
            verdict: self.verdict,
            reading: Some(self.reading),
            mesh: Some(self.sheet.grid.mesh),
            advice,
            evidence: Some(Arc::new(self.evidence)),
        }
    }
}
