//! Marking a step's pattern, its reason and its outcome on a board.

use std::collections::BTreeSet;

use crate::sudoku::hint::{Block, Candidate, Choice, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet};
use crate::ui::{Arrow, ArrowKind, Board, Ink, Mark, Note, Tone};

/// So many rows can all be enlarged at once.
const STEADY_ROWS: usize = 4;

/// A board being drawn on. Each stage returns the cells that it speaks of.
pub struct Sketch<'a> {
    pub board: Board,
    pub position: &'a Position,
    pub step: &'a Step,
    has_candidates: bool,
}

pub fn cells_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> CellSet {
    candidates.into_iter().map(|candidate| candidate.cell).collect()
}

impl<'a> Sketch<'a> {
    /// The candidates are drawn unless the digits on the board explain the step by themselves.
    pub fn new(mut board: Board, position: &'a Position, step: &'a Step) -> Self {
        let has_candidates = match step.technique {
            Technique::Mistake => !step.restore.is_empty(),
            Technique::HiddenSingle | Technique::NakedSingle => !struck(position, step).is_empty(),
            Technique::CageRemainder | Technique::RuleOf45 => false,
            _ => true,
        };
        // Sums and candidates crowd each other out, so sums that the step does not use give way.
        let mut choices = step.branches.iter().flatten().filter_map(|link| link.claim.choice());
        if has_candidates && !step.technique.needs_cages() && !choices.any(|choice| matches!(choice, Choice::Sum(..))) {
            board.drawing.sums.clear();
        }
        for cell in position.open().iter().filter(|_| has_candidates) {
            board[cell].notes =
                position.candidates(cell).iter().map(|digit| Note { digit, tone: Tone::Plain }).collect();
        }
        Self { board, position, step, has_candidates }
    }

    pub fn tone(&mut self, candidates: impl IntoIterator<Item = Candidate>, tone: Tone) {
        for Candidate { cell, digit } in candidates.into_iter().filter(|_| self.has_candidates) {
            let notes = &mut self.board[cell].notes;
            match notes.binary_search_by_key(&digit, |note| note.digit) {
                Ok(index) => notes[index].tone = tone,
                Err(index) => notes.insert(index, Note { digit, tone }),
            }
        }
    }

    pub fn enlarge(&mut self, cells: CellSet) {
        if self.has_candidates {
            self.board.lens |= cells & self.position.open();
        }
    }

    /// Enlarges the whole step if it takes few rows, so that the board holds still from one stage to the next.
    pub fn steady(&mut self) {
        let cells = self.step.pattern | cells_of(&self.step.remove);
        if cells.iter().map(Cell::row).collect::<BTreeSet<_>>().len() <= STEADY_ROWS {
            self.enlarge(cells);
        }
    }

    pub fn pointer(&mut self) -> CellSet {
        let cells = self.step.look.cells(self.position);
        match self.step.look {
            Look::Digit(digit) => self.tone(self.position.within(Block::digit(digit, cells)), Tone::Key),
            Look::Pairs => self.board.mark(cells.iter(), Mark::Pattern),
            _ => self.board.focus(cells.iter()),
        }
        self.enlarge(cells);
        cells
    }

    pub fn lead(&mut self) -> CellSet {
        if self.step.branches.is_empty() {
            return self.reason();
        }
        let first = self.step.branches.iter().filter_map(|branch| branch.first()?.claim.group());
        let supposed: Vec<Candidate> = first.flat_map(|group| group.candidates()).collect();
        self.pointer();
        self.tone(supposed.iter().copied(), Tone::Key);
        cells_of(&supposed)
    }

    pub fn reason(&mut self) -> CellSet {
        let step = self.step;
        if !step.branches.is_empty() {
            return self.summary();
        }
        if let Look::Unit(_, cells) | Look::Zone(cells) = step.look {
            self.board.focus(cells.iter());
        }
        match (step.technique, step.place.first()) {
            (Technique::HiddenSingle | Technique::NakedSingle, Some(&single)) => return self.single(single),
            (Technique::Mistake, _) => {
                self.board.mark(step.pattern.iter(), Mark::Pattern);
                self.board.mark(cells_of(&step.remove).iter(), Mark::Wrong);
            }
            _ => self.pattern(),
        }
        self.enlarge(step.pattern);
        if let (Look::Digit(_), false) = (step.look, step.technique == Technique::Colouring) {
            step.premises.iter().for_each(|line| self.board.focus(line.cells.iter()));
        }
        step.pattern
    }

    fn pattern(&mut self) {
        let (position, step) = (self.position, self.step);
        self.board.mark(step.pattern.iter(), Mark::Pattern);
        self.board.mark(step.contrast.iter(), Mark::Contrast);
        // A sum is about every candidate of its cells, or about those that are not there.
        let telling = match step.technique {
            Technique::CageCombinations | Technique::InniesAndOuties => 0,
            Technique::LockedInCage => 1,
            _ => step.premises.len(),
        };
        let keys: Vec<Candidate> = step.premises[..telling].iter().flat_map(|&block| position.within(block)).collect();
        self.tone(keys.iter().copied(), Tone::Key);
        let is_second = |key: &&Candidate| match &step.extras[..] {
            [] => step.contrast.contains(key.cell),
            extras => extras.iter().any(|block| block.contains(**key)),
        };
        self.tone(keys.iter().filter(is_second).copied(), Tone::Second);
        if matches!(step.technique, Technique::XyWing | Technique::XyzWing | Technique::WWing) {
            let gone: DigitSet = step.remove.iter().map(|gone| gone.digit).collect();
            for &from in keys.iter().filter(|key| step.contrast.contains(key.cell) && !gone.contains(key.digit)) {
                let seen = position.rules().peers(from.cell) - step.contrast;
                let clashing = keys.iter().filter(|to| to.digit == from.digit && seen.contains(to.cell));
                self.board.arrows.extend(clashing.map(|&to| Arrow {
                    from,
                    to,
                    kind: ArrowKind::RulesOut,
                    faint: false,
                }));
            }
        }
    }

    /// The digits that block a single, with their lines.
    fn single(&mut self, single: Candidate) -> CellSet {
        let (position, step) = (self.position, self.step);
        let struck = struck(position, step);
        self.board.mark(step.contrast.iter(), Mark::Pattern);
        self.enlarge(cells_of(&struck) | step.pattern);
        self.tone(struck, Tone::False);
        let Look::Unit(_, unit) = step.look else { return step.pattern };
        if step.technique == Technique::NakedSingle {
            self.board.cells().for_each(|cell| self.board[cell].focus = false);
            self.board.focus(position.rules().peers(single.cell).iter());
            self.board.mark([single.cell], Mark::Contrast);
            return step.pattern | step.contrast;
        }
        for blocker in step.contrast.iter() {
            let blocked = position.rules().peers(blocker) & unit & position.open();
            self.board.mark(blocked.iter(), Mark::Barred);
            let lines = position.rules().units().iter().filter(|(_, all)| all.contains(blocker) && is_straight(*all));
            let distance = |cell: &Cell| cell.row().abs_diff(blocker.row()) + cell.column().abs_diff(blocker.column());
            for end in lines.filter_map(|&(_, line)| (line & blocked).iter().max_by_key(distance)) {
                let [from, to] = [blocker, end].map(|cell| Candidate { cell, ..single });
                self.board.arrows.push(Arrow { from, to, kind: ArrowKind::Blocks, faint: false });
            }
        }
        unit | step.contrast
    }

    pub fn answer(&mut self) -> CellSet {
        let step = self.step;
        self.reason();
        let changed = cells_of(step.place.iter().chain(&step.remove)) | step.restore;
        if step.technique != Technique::Mistake {
            self.board.mark((cells_of(&step.remove) - step.pattern).iter(), Mark::Struck);
            self.tone(step.remove.iter().copied(), Tone::Gone);
        }
        if !step.branches.is_empty() {
            self.clashes_with_the_ends();
        }
        for placed in &step.place {
            self.board[placed.cell].digit = Some((placed.digit, Ink::Written));
            self.board.mark([placed.cell], Mark::Cursor);
        }
        self.enlarge(changed);
        changed
    }
}

/// Whether the cells lie along a row, a column or a diagonal.
fn is_straight(cells: CellSet) -> bool {
    let offset = |cell: Cell| {
        let first = cells.head();
        ((cell.row() - first.row()) as isize, cell.column() as isize - first.column() as isize)
    };
    let ways = [(0, 1), (1, 0), (1, 1), (1, -1)];
    ways.into_iter()
        .any(|(down, across)| cells.iter().map(offset).all(|(rows, columns)| rows * across == columns * down))
}

/// The candidates that a single counts on earlier steps having removed.
fn struck(position: &Position, step: &Step) -> Vec<Candidate> {
    let is_unseen = |Candidate { cell, digit }: &Candidate| {
        position.rules().peers(*cell).iter().all(|peer| position.digit(peer) != Some(*digit))
    };
    let within = |block: &Block| {
        let (cells, digits) = (block.cells & position.open(), block.digits);
        cells.iter().flat_map(move |cell| {
            (position.ruled_out(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    };
    step.premises.iter().flat_map(within).filter(is_unseen).collect()
}
