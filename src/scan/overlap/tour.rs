//! Keeping a sheet in mind while the camera moves in on its grids one after another.

use std::time::{Duration, Instant};

use super::parts::Part;
use super::{Overlap, Role};
use crate::scan::decide::judge;
use crate::scan::evidence::{Belief, Evidence, Footing, View};
use crate::scan::finding::Finding;
use crate::sudoku::{Cell, CellSet, Rule};
use crate::vision::Mesh;

/// How long a view of a cell counts for. The page may have been written on since.
const LAPSE: Duration = Duration::from_secs(20);
/// The digits that a grid must share with its place on the sheet. Unrelated grids share one or two.
const SHARED_DIGITS: usize = 8;
/// A digit with this probability is held against another view of its cell.
const CONFIDENT: f32 = 0.98;

/// The sheet that was last seen whole, with the closest view since of each cell. It ends when the page leaves the view.
#[derive(Default)]
pub struct Tour(Option<Memory>);

struct Memory {
    evidence: Evidence,
    /// When it was seen whole, and the side of a cell then, in pixels.
    since: Instant,
    cell_size: f32,
    /// The cells that have been seen by themselves since, as the evidence numbers them.
    revisited: Vec<bool>,
}

impl Tour {
    /// Starts again from a view of a whole sheet.
    pub fn begin(&mut self, sheet: &Overlap, now: Instant) {
        let (evidence, cell_size) = (sheet.evidence.clone(), sheet.mesh.cell_size());
        let is_plain = sheet.role != Role::Solution && evidence.oriented && evidence.clue_choices.is_empty();
        self.0 =
            is_plain.then(|| Memory { revisited: vec![false; evidence.cells.len()], evidence, since: now, cell_size });
    }

    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    pub fn forget(&mut self) {
        self.0 = None;
    }

    /// The whole sheet, judged again, if this grid is one of its 9x9s. Any other grid that reads plainly ends the tour.
    pub fn visit(&mut self, grid: &Finding, now: Instant) -> Option<Overlap> {
        let mut memory = self.0.take().filter(|memory| now - memory.since < LAPSE)?;
        let near = &grid.evidence;
        let is_comparable = near.size() == 9 && near.symbols == memory.evidence.symbols && near.oriented;
        let Some(corner) = memory.place_of(near).filter(|_| is_comparable) else {
            self.0 = Some(memory).filter(|_| near.clues(CONFIDENT).filled().len() < SHARED_DIGITS);
            return None;
        };
        let part = Part { corner, sheet: grid.sheet.clone(), evidence: Some(near.clone()) };
        if part.sheet.grid.mesh.cell_size() > memory.cell_size
            && near.clue_choices.is_empty()
            && !memory.take_in(&part, near)
        {
            return None;
        }
        let (evidence, own) = (memory.evidence.clone(), &part.sheet.grid.mesh);
        let mesh = Mesh::from_fn(evidence.shape.width().max(evidence.shape.height()), |row, column| {
            own.at(column as f32 - corner.column() as f32, row as f32 - corner.row() as f32)
        });
        let (status, page) = judge(&evidence);
        self.0 = Some(memory);
        Some(Overlap { parts: vec![part], mesh, evidence, status, page, role: Role::Puzzle })
    }
}

impl Memory {
    /// The top left cell of the only 9x9 on the sheet whose digits are nearly all this grid's.
    fn place_of(&self, near: &Evidence) -> Option<Cell> {
        let (sheet, digit) = (&self.evidence, |belief: &Belief| belief.likeliest_digit());
        let fits = |corner: &Cell| {
            let (mut same, mut different) = (0, 0);
            for (cell, own) in near.beliefs() {
                let Some(there) = sheet.shape.shifted(*corner, cell.row() as isize, cell.column() as isize) else {
                    return false;
                };
                if own.view.min(sheet.at(there).view) > View::Hidden {
                    same += usize::from(digit(own).is_some() && digit(own) == digit(sheet.at(there)));
                    different += usize::from(digit(own) != digit(sheet.at(there)));
                }
            }
            same >= SHARED_DIGITS.max(3 * different)
        };
        let corners = sheet.shape.cells().iter().filter(|cell| cell.row() % 3 == 0 && cell.column() % 3 == 0);
        corners.filter(fits).collect::<CellSet>().only()
    }

    /// Replaces the distant view of a grid's cells. Returns false if the closer one denies a digit that was plain, since
    /// that may be another page.
    fn take_in(&mut self, part: &Part, near: &Evidence) -> bool {
        let sheet = &mut self.evidence;
        let denies = |a: &Belief, b: &Belief| {
            a.view.min(b.view) >= View::Clear && a.clue(CONFIDENT).is_some_and(|digit| b.digit(digit) < 1.0 - CONFIDENT)
        };
        for (cell, own) in near.beliefs().filter(|(_, belief)| belief.view > View::Hidden) {
            let number = sheet.shape.number(part.on_sheet(cell));
            let known = &mut sheet.cells[number];
            if denies(known, own) || denies(own, known) {
                return false;
            }
            // A digit that the frame's edge cuts is only suspect, and worse than the same digit seen whole.
            if own.view >= known.view || (!self.revisited[number] && own.view >= View::Clear) {
                (*known, self.revisited[number]) = (*own, true);
            }
        }
        sheet.regroupings.retain(|rival| !rival.iter().all(|&(cell, _)| self.revisited[cell]));
        let rivals = part.regroupings(&sheet.shape);
        sheet.regroupings.extend(rivals);
        // Marks may show only from nearby.
        if near.ruling.unknown || near.ruling.kind != sheet.ruling.kind.set(Rule::Overlap, false) {
            (sheet.ruling.unknown, sheet.ruling.footing) = (true, sheet.ruling.footing.min(Footing::Unknown));
        }
        true
    }
}
