//! One grid's way through the stages.

use std::sync::Arc;

use super::cells::{Cells, Readers, Sheet, is_struck};
use super::decide::{judge, other_games};
use super::evidence::{Evidence, Footing, Namer, View, gather, visibility};
use super::glyphs;
use super::layout::{Layout, Regions};
use super::marks::{PLAIN, Signs};
use super::report::{Glyphs, conditions};
use super::{Advice, Cause, Reading, Rivals, Scan, ScanError, Verdict};
use crate::sudoku::{Cell, Digit, Rule, Rules, Solutions, Symbols};
use crate::vision::{LocatedGrid, Pyramid};

/// A grid with this share of its cells printed is a solution, not a puzzle.
pub const PRINTED_SOLUTION: f32 = 0.81;

/// A grid that shows no regions is searched for marks only above this `LocatedGrid::quality`.
const RULED: f32 = 0.65;

/// What a grid is to the person, the most wanted first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Puzzle,
    Cropped,
    Solution,
}

/// What a grid turned out to be.
pub enum Found<T = Finding> {
    Sudoku(Box<T>),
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
        let grid = grid.turned_to_frame();
        let layout = Layout::measure(pyramid, &grid);
        // Tables, text and boards for other games are ragged, and show no regions.
        let is_ruled = grid.quality() > RULED || layout.regions().numbers(layout.size()).is_some();
        let with_marks = |readers: &mut Readers| {
            let signs = if layout.size() <= 9 && is_ruled {
                Signs::read(pyramid, readers, &grid.mesh, layout.inverted)?
            } else {
                None
            };
            signs
                .map(|signs| Self::read_by(pyramid, readers, &grid, &Layout::with_signs(pyramid, &grid, signs)))
                .transpose()
        };
        // Reading marks is dear, so it waits for plain signs of them, or for a page that does not solve without.
        let marked = if layout.shows_marks() { with_marks(readers)? } else { None };
        let marked = match marked {
            Some(marked) if marked.is_solved() => return Ok(marked),
            unsolved => unsolved,
        };
        let plain = Self::read_by(pyramid, readers, &grid, &layout)?;
        if plain.is_solved() || layout.shows_marks() {
            return Ok(marked.filter(|marked| !plain.is_solved() && marked.explains(&plain)).unwrap_or(plain));
        }
        let marked = if layout.hints_at_marks() || plain.lacks_clues() { with_marks(readers)? } else { None };
        Ok(marked.filter(|marked| marked.explains(&plain)).unwrap_or(plain))
    }

    fn read_by(
        pyramid: &Pyramid,
        readers: &mut Readers,
        grid: &LocatedGrid,
        layout: &Layout,
    ) -> Result<Self, ScanError> {
        let guessed = layout.cages().map(|(cages, _)| cages.guessed);
        let found = Self::read_as(pyramid, readers, grid.clone(), layout.clone())?;
        let has_rules = matches!(&found, Self::Sudoku(it) if it.evidence.ruling.cages.is_some() && it.evidence.ruling.first().is_some());
        let Some(guessed) = guessed.filter(|_| !has_rules && !found.is_solved()) else { return Ok(found) };
        // Small print in a corner, or tiles with frames, can pass for cages.
        let plain = Self::read_as(pyramid, readers, grid.clone(), layout.without_cages(pyramid, grid))?;
        Ok(if guessed || plain.is_solved() { plain } else { found })
    }

    /// Whether this reading with marks says more than one without. Digits pass for signs on a mesh that has
    /// slipped, so stray ones do not make a grid a Sudoku.
    fn explains(&self, plain: &Self) -> bool {
        let Self::Sudoku(marked) = self else { return false };
        let is_plain = marked.sheet.is_plainly_ruled() && !marked.evidence.ruling.unknown;
        // A page with clues enough for a classic is given no rule that it has no need of, or that is in doubt throughout.
        let has_clues =
            matches!(plain, Self::Sudoku(it) if it.page.printed.filled().len() >= it.evidence.fewest_clues());
        let doubts = marked.evidence.ruling.marks.as_ref().map_or(0, |marks| marks.doubts(PLAIN).len());
        let is_open = |rules: Rules| matches!(rules.solve(&marked.page.printed), Solutions::Many(..));
        let is_idle =
            || doubts > marked.sheet.size() || marked.evidence.ruling.unmarked().is_some_and(|it| !is_open(it));
        let may_be_marked = is_plain || matches!(plain, Self::Sudoku(_)) || plain.lacks_clues();
        marked.is_confident() || (may_be_marked && !(has_clues && is_idle()))
    }

    /// Whether it is plainly ruled, and what was read of it leaves its solution open.
    fn lacks_clues(&self) -> bool {
        match self {
            Self::Sudoku(it) => {
                it.sheet.is_plainly_ruled()
                    && matches!(it.evidence.solve(it.page.printed.filled()), Solutions::Many(..))
            }
            Self::Other { advice, .. } => matches!(advice, Some(Advice::Because(Cause::FewClues(_)))),
        }
    }

    fn is_solved(&self) -> bool {
        matches!(self, Self::Sudoku(finding) if matches!(finding.status, Verdict::Solved(_)))
    }

    fn read_as(pyramid: &Pyramid, readers: &mut Readers, grid: LocatedGrid, layout: Layout) -> Result<Self, ScanError> {
        let mut cells = Cells::cut(pyramid, grid, layout);
        if !cells.read_upright(pyramid, readers)? {
            return Ok(Self::Other { advice: None, certain: cells.sheet.is_chequered() });
        }
        let named = Self::judged(pyramid, readers, &mut cells, glyphs::Glyphs::of)?;
        // Symbols that are hard to name may still be plainly alike or unlike.
        let is_in_doubt = match &named {
            Self::Sudoku(it) => !(it.is_confident() || it.page.rivals.is_some() || it.evidence.is_well_written_on()),
            Self::Other { .. } => cells.sheet.is_plainly_ruled(),
        };
        let is_a_cipher = matches!(&named, Self::Sudoku(it) if it.evidence.symbols == Symbols::Unnamed);
        // A larger grid has so many pairs of marks that comparing them all is too dear for a second try.
        if !is_in_doubt || is_a_cipher || cells.layout.is_crowded() || cells.sheet.size() > 9 {
            return Ok(named);
        }
        let unnamed = Self::judged(pyramid, readers, &mut cells, glyphs::Glyphs::unnamed)?;
        Ok(if unnamed.is_solved() { unnamed } else { named })
    }

    fn judged(pyramid: &Pyramid, readers: &mut Readers, cells: &mut Cells, name: Namer) -> Result<Self, ScanError> {
        let other = Self::Other { advice: None, certain: cells.sheet.is_chequered() };
        let Some(mut evidence) = gather(pyramid, readers, cells, name)? else {
            return Ok(Self::explained(pyramid, &cells.sheet, Cause::Symbols));
        };
        // Numbers along two sides may be the names of rows and columns, unless the puzzle has next to no clues.
        let clues = evidence.count(|belief| belief.printed() > 0.5);
        if cells.layout.hints_at_outer_clues()
            && (1..cells.sheet.size()).contains(&clues)
            && evidence.ruling.marks.is_none()
        {
            (evidence.ruling.unknown, evidence.ruling.footing) = (true, evidence.ruling.footing.min(Footing::Unknown));
        }
        if let Err(cause) = visibility::looks_like_sudoku(&cells.sheet, &evidence) {
            return Ok(cause.map_or(other, |cause| Self::explained(pyramid, &cells.sheet, cause)));
        }
        let (sheet, layout) = (cells.sheet.clone(), &cells.layout);
        let is_a_table = other_games::is_a_table(&evidence, sheet.inked().len());
        evidence.recognise_copy();
        let (mut status, page) = judge_with_care(pyramid, &sheet, &mut evidence);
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

/// The verdict, with nobody held to a wrong digit that they have put a thin line through.
fn judge_with_care(pyramid: &Pyramid, sheet: &Sheet, evidence: &mut Evidence) -> (Verdict, Reading) {
    let (status, page) = judge(evidence);
    let has_line = |&cell: &usize| sheet.tiles[cell].ink.is_some_and(|ink| is_struck(pyramid, sheet, cell, &ink));
    let struck: Vec<_> = page.mistakes.iter().map(|cell| cell.number(sheet.size())).filter(has_line).collect();
    struck.iter().for_each(|&cell| evidence.cells[cell].unmeant = true);
    if struck.is_empty() { (status, page) } else { judge(evidence) }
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

    /// A picture of each value, from the cell that most surely holds it.
    fn glyphs(&self, pyramid: &Pyramid) -> Glyphs {
        let place = |value: Digit| {
            let holders = self.page.printed.iter().filter(|&(_, held)| held == value).map(|(cell, _)| cell);
            let sureness = |cell: &Cell| self.evidence.at(*cell).digit(value);
            let surest = holders.max_by(|a, b| sureness(a).total_cmp(&sureness(b)))?;
            Some(self.sheet.setting.frame(&self.sheet, surest.number(self.sheet.size())))
        };
        Glyphs::cut(pyramid.frame(), &Digit::all(self.sheet.size()).map(place).collect::<Vec<_>>())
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
            glyphs: (self.evidence.symbols == Symbols::Unnamed).then(|| Arc::new(self.glyphs(pyramid))),
            mesh: Some(self.sheet.grid.mesh),
            advice: advice.filter(|_| !unknown_rules),
            unknown_rules,
            evidence: Some(Arc::new(self.evidence)),
            ..Scan::new(self.status, self.page)
        }
    }
}
