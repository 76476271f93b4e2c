//! One grid's way through the stages.

use std::sync::Arc;

use super::cells::{Cells, Readers, Sheet};
use super::decide::{decode, judge, other_games};
use super::evidence::{Evidence, Gathering, Refusal, View};
use super::layout::{Layout, Regions};
use super::report::conditions;
use super::{Advice, Cause, Reading, Rivals, Scan, ScanError, Verdict};
use crate::sudoku::{Rule, Solutions};
use crate::vision::{LocatedGrid, Pyramid};

/// A grid with this share of its cells printed is a solution, not a puzzle.
const PRINTED_SOLUTION: f32 = 0.81;

/// What a grid is to the person, the most wanted first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Puzzle,
    Cropped,
    Solution,
}

/// What a grid turned out to be.
pub enum Found {
    Sudoku(Box<Finding>),
    /// No Sudoku. `advice` says what it is, if that is plain, and `certain` that no other mesh on it would be one.
    Other {
        advice: Option<Advice>,
        certain: bool,
    },
}

/// One Sudoku, read and judged.
pub struct Finding {
    pub sheet: Sheet,
    pub evidence: Evidence,
    pub status: Verdict,
    pub page: Reading,
    pub role: Role,
    /// Whether its lines do not meet.
    broken: bool,
    /// Whether any rule is hinted at that it was not judged by.
    incomplete: bool,
}

impl Found {
    pub fn read(pyramid: &Pyramid, readers: &mut Readers, grid: &LocatedGrid) -> Result<Self, ScanError> {
        // Most pictures are upright, and then no cell has to be read twice.
        let mut grid = grid.turned_to_frame();
        let layout = Layout::measure(pyramid, &grid);
        if let Some((_, mesh)) = layout.cages() {
            grid.mesh = mesh.clone();
        }
        let sheet = Sheet::cut_to_read(pyramid, grid, layout.cages().is_some());
        let other = Self::Other { advice: None, certain: sheet.is_chequered() };
        let Some(mut cells) = Cells::read(pyramid, readers, sheet, layout)? else { return Ok(other) };
        let mut gathering = Gathering::begin(pyramid, readers, &mut cells)?;
        if let Some(Refusal(cause)) = gathering.refusal() {
            return Ok(cause.map_or(other, |cause| Self::explained(pyramid, &cells.sheet, cause)));
        }
        let mut evidence = gather(&mut gathering)?;
        let Cells { sheet, layout, .. } = cells;
        let is_a_table = other_games::is_a_table(&evidence, sheet.inked().len());
        evidence.recognise_copy();
        let (mut status, page) = judge(&evidence);
        // Tables and other games come in every size, so another size has to show its boxes or solve.
        let unboxed = sheet.size() != 9 && matches!(layout.regions(), Regions::None | Regions::Unclear)
            || layout.kind().has(Rule::Killer) && *layout.regions() == Regions::None
            || sheet.is_chequered() && layout.regions().numbers(sheet.size()).is_none();
        let is_refused = status == Verdict::Unsure && page.rivals.is_none();
        if is_refused && is_a_table {
            return Ok(Self::explained(pyramid, &sheet, Cause::Clashing));
        } else if is_refused && (unboxed || other_games::is_another_size(&sheet.grid, &evidence)) {
            return Ok(other);
        }
        let printed = evidence.count(|belief| belief.printed() > 0.5) as f32 / evidence.cells.len() as f32;
        let role = match () {
            () if printed > PRINTED_SOLUTION => Role::Solution,
            () if conditions::is_cropped(pyramid, &sheet) => Role::Cropped,
            () => Role::Puzzle,
        };
        if role == Role::Solution && !sheet.grid.mesh.contains(pyramid.centre()) {
            // Yesterday's solution, beside a puzzle that was not found.
            status = Verdict::Unsure;
        }
        Ok(Self::Sudoku(Box::new(Finding {
            sheet,
            evidence,
            status,
            page,
            role,
            broken: layout.is_broken(),
            incomplete: !layout.is_complete(),
        })))
    }

    /// A grid that holds no Sudoku. A flaw in the picture comes first, since it may be all that is wrong.
    fn explained(pyramid: &Pyramid, sheet: &Sheet, cause: Cause) -> Self {
        let advice = || conditions::while_aiming(pyramid, sheet).unwrap_or(Advice::Because(cause));
        let is_plain = sheet.is_plainly_ruled() && sheet.size() > 4;
        Self::Other { advice: is_plain.then(advice), certain: sheet.is_chequered() }
    }
}

/// A page's evidence. The search for a solution shows which cells are worth a second look, and tells the readers
/// nothing of what to find there.
fn gather(gathering: &mut Gathering) -> Result<Evidence, ScanError> {
    if let Some(evidence) = gathering.by_tesseract()? {
        return Ok(evidence);
    }
    let mut evidence = gathering.weigh()?;
    loop {
        // Where another reading solves differently, even a small doubt is worth settling.
        let decoding = decode(&evidence);
        if let Some(fuller) = gathering.ask_about(decoding.contested())? {
            evidence = fuller;
        } else {
            let best = decoding.candidates.first().map(|best| (&best.clues, &best.solution));
            return gathering.finish(evidence, best, &decoding.contested().collect::<Vec<_>>());
        }
    }
}

impl Finding {
    pub fn is_confident(&self) -> bool {
        self.status != Verdict::Unsure
    }

    /// Judges the same grid on fuller evidence, unless its own has already solved it.
    pub fn reconsider(&mut self, evidence: Evidence) {
        if self.role != Role::Solution && !matches!(self.status, Verdict::Solved(_)) {
            (self.status, self.page) = judge(&evidence);
            self.evidence = evidence;
        }
    }

    /// Why the grid was refused, or what would help.
    fn advice(&self, pyramid: &Pyramid) -> Option<Advice> {
        let cause = self.broken.then_some(Cause::Broken).or(self.evidence.few_clues(self.page.printed.iter().count()));
        match cause.filter(|_| conditions::while_aiming(pyramid, &self.sheet).is_none()) {
            Some(cause) => Some(Advice::Because(cause)),
            None if self.role == Role::Solution && !self.sheet.grid.mesh.contains(pyramid.centre()) => {
                Some(Advice::WholeGrid)
            }
            None => conditions::after_refusal(pyramid, &self.sheet, &self.evidence),
        }
    }

    pub fn into_scan(mut self, pyramid: &Pyramid) -> Scan {
        let advice = if self.is_confident() || self.page.rivals.is_some() { None } else { self.advice(pyramid) };
        if advice == Some(Advice::Because(Cause::Broken)) {
            // No cell is to blame, and settling one would not help.
            self.page.doubtful.clear();
        }
        // Glare, a thumb or the edge of a shadow can pass for a rule's marks. A mere hint of one is named only
        // where it explains why clues that were plainly read leave several solutions.
        let is_spoilt = match advice {
            // A thermometer's bulb hides a cell too, but unlike a thumb it leaves the lines.
            Some(Advice::Uncover) => conditions::while_aiming(pyramid, &self.sheet).is_some(),
            advice => matches!(advice, Some(Advice::AvoidGlare | Advice::WholeGrid)),
        };
        let needs_more = || self.page.puzzle().is_some_and(|puzzle| matches!(puzzle.solve(), Solutions::Many(..)));
        let has_suggestion = matches!(&self.page.rivals, Some(Rivals::Rules(lists)) if !lists.is_empty());
        let is_clear = !(self.is_confident() || has_suggestion || self.evidence.has_handwriting())
            && self.evidence.count(|belief| belief.view < View::Clear) < self.sheet.size();
        let unknown_rules = match self.evidence.ruling.unknown {
            true => !is_spoilt,
            false => self.incomplete && is_clear && matches!(advice, None | Some(Advice::Because(_))) && needs_more(),
        };
        Scan {
            mesh: Some(self.sheet.grid.mesh),
            advice: advice.filter(|_| !unknown_rules),
            unknown_rules,
            evidence: Some(Arc::new(self.evidence)),
            ..Scan::new(self.status, self.page)
        }
    }
}
