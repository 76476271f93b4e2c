//! Sheets on which several 9x9s share cells, as in a samurai. `outline` says which boxes there are, `parts` reads enough
//! 9x9s to cover them, `grids` chooses the 9x9s whose rules apply, and `merge` makes one piece of evidence to judge.
//! In video, `tour` adds closer views of single grids to that.

mod grids;
mod merge;
mod outline;
mod parts;
mod tour;

use std::sync::Arc;

pub use outline::Surroundings;
use outline::{Outline, bounds};
pub use parts::Part;
use parts::Parts;
pub use tour::Tour;

use super::cells::{Readers, is_struck};
use super::decide::judge;
use super::evidence::{Evidence, View};
use super::finding::{Found, PRINTED_SOLUTION, Role};
use super::report::conditions;
use super::{Advice, Reading, Scan, ScanError, Verdict};
use crate::sudoku::Cell;
use crate::vision::{Mesh, Point, Pyramid, Spread};

/// A sheet of overlapping grids, read and judged.
pub struct Overlap {
    pub parts: Vec<Part>,
    /// The square that holds the upright sheet in its top left.
    pub mesh: Mesh,
    pub evidence: Evidence,
    pub status: Verdict,
    pub page: Reading,
    pub role: Role,
}

impl Outline {
    /// The square round its boxes, as it would lie on a flat page.
    pub fn flat(&self, spread: &Spread) -> Option<Mesh> {
        let (corner, [height, width]) = bounds(&self.boxes);
        spread.flat(corner, height.max(width))
    }

    /// The corners of the rectangle round its boxes, in the frame.
    pub fn corners(&self, spread: &Spread) -> Option<Vec<Point>> {
        let (mesh, [height, width]) = (self.flat(spread)?, bounds(&self.boxes).1.map(|boxes| 3 * boxes as usize));
        Some([(0, 0), (0, width), (height, width), (height, 0)].map(|(row, column)| mesh.crossing(row, column)).into())
    }
}

impl Overlap {
    /// `None` if too little shows of some grid to place its cells.
    pub fn read(
        pyramid: &Pyramid,
        readers: &mut Readers,
        spread: &Spread,
        outline: &Outline,
    ) -> Result<Option<Found<Self>>, ScanError> {
        let Some(parts) = Parts::read(pyramid, readers, spread, outline)? else { return Ok(None) };
        let has_clues = |evidence: &Evidence| {
            evidence.count(|belief| belief.likeliest_digit().is_some()) >= evidence.fewest_clues()
        };
        let Some(mut evidence) = parts.merged().filter(has_clues) else {
            let advice = parts.all.iter().find_map(|part| conditions::while_aiming(pyramid, &part.sheet));
            return Ok(Some(Found::Other { advice, certain: false }));
        };
        let printed = evidence.count(|belief| belief.printed() > 0.5) as f32 / evidence.shape.cells().len() as f32;
        let role = match () {
            () if printed > PRINTED_SOLUTION => Role::Solution,
            () if parts.all.iter().any(|part| conditions::is_cropped(pyramid, &part.sheet)) => Role::Cropped,
            () => Role::Puzzle,
        };
        let (mut status, page) = judge_with_care(pyramid, &parts.all, &mut evidence);
        if role == Role::Solution && !parts.mesh.contains(pyramid.centre()) {
            // Yesterday's solution, beside a puzzle that was not found.
            status = Verdict::Unsure;
        }
        Ok(Some(Found::Sudoku(Box::new(Self { parts: parts.all, mesh: parts.mesh, evidence, status, page, role }))))
    }

    /// Judges the same sheet on fuller evidence, unless its own has already solved it.
    pub fn reconsider(&mut self, evidence: Evidence) {
        if self.role != Role::Solution && !matches!(self.status, Verdict::Solved(_)) {
            (self.status, self.page) = judge(&evidence);
            self.evidence = evidence;
        }
    }

    /// What would help with the grid that was seen worst.
    fn advice(&self, pyramid: &Pyramid) -> Option<Advice> {
        let hidden =
            |part: &&Part| part.evidence.as_ref().map_or(usize::MAX, |it| it.count(|it| it.view == View::Hidden));
        let mut parts: Vec<_> = self.parts.iter().collect();
        parts.sort_by_key(hidden);
        parts.into_iter().rev().find_map(|part| match &part.evidence {
            Some(evidence) => conditions::after_refusal(pyramid, &part.sheet, evidence),
            None => conditions::while_aiming(pyramid, &part.sheet),
        })
    }

    pub fn into_scan(self, pyramid: &Pyramid) -> Scan {
        let is_refused = self.status == Verdict::Unsure && self.page.rivals.is_none();
        let advice = is_refused.then(|| self.advice(pyramid)).flatten();
        // Glare, a thumb or the frame's edge can pass for a rule's marks.
        let is_spoilt =
            is_refused && self.parts.iter().any(|part| conditions::while_aiming(pyramid, &part.sheet).is_some());
        let unknown_rules = self.evidence.ruling.unknown && !is_spoilt;
        Scan {
            mesh: Some(self.mesh),
            advice: advice.filter(|_| !unknown_rules),
            unknown_rules,
            evidence: Some(Arc::new(self.evidence)),
            ..Scan::new(self.status, self.page)
        }
    }
}

/// The verdict, with nobody held to a wrong digit that they have put a thin line through.
fn judge_with_care(pyramid: &Pyramid, parts: &[Part], evidence: &mut Evidence) -> (Verdict, Reading) {
    let (status, page) = judge(evidence);
    let mut struck = Vec::new();
    for part in parts {
        let has_line =
            |cell: usize| part.sheet.tiles[cell].ink.is_some_and(|ink| is_struck(pyramid, &part.sheet, cell, &ink));
        let mistakes = Cell::all(9).filter(|&cell| page.mistakes.contains(&part.on_sheet(cell)));
        struck.extend(mistakes.filter(|cell| has_line(cell.number(9))).map(|cell| part.on_sheet(cell)));
    }
    struck.iter().for_each(|&cell| evidence.at_mut(cell).unmeant = true);
    if struck.is_empty() { (status, page) } else { judge(evidence) }
}
