//! Marking a step's pattern, its reason and its outcome on a board.

use super::{Stage, scope};
use crate::sudoku::hint::{Block, Candidate, Look, Position, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet};
use crate::ui::{Arrow, ArrowKind, Board, Ink, Mark, Note, Notes, Tone};

/// A board being drawn on. Each stage returns the cells that it speaks of.
pub struct Sketch<'a> {
    pub board: Board,
    pub position: &'a Position,
    pub step: &'a Step,
    notes: Notes,
}

pub fn cells_of<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> CellSet {
    candidates.into_iter().map(|candidate| candidate.cell).collect()
}

impl<'a> Sketch<'a> {
    /// A board with no candidates yet, and without the sums that would be in the way.
    pub fn new(mut board: Board, position: &'a Position, step: &'a Step, stage: Stage) -> Self {
        let (scope, summed) = (scope::of(position, step, stage), scope::summed(step));
        // Of the cages that a house's total is compared with, it has to be plain which are counted.
        let is_of_cages = !step.sums.is_empty() && step.sums.iter().all(|sum| sum.units.is_empty());
        if step.technique != Technique::Mistake && !is_of_cages {
            board.drawing.sums.retain(|&cell, _| summed.contains(cell));
        }
        board.scope = Some(scope);
        Self { board, position, step, notes: scope.notes }
    }

    /// Draws the candidates of these cells: none, or those of one digit, if the step needs no others.
    pub fn note(&mut self, cells: CellSet) {
        let digits = if self.notes == Notes::One { scope::digits(self.step) } else { DigitSet::ALL };
        self.tone(self.position.within(Block { digits, cells }), Tone::Plain);
    }

    pub fn tone(&mut self, candidates: impl IntoIterator<Item = Candidate>, tone: Tone) {
        for Candidate { cell, digit } in candidates.into_iter().filter(|_| self.notes != Notes::None) {
            let notes = &mut self.board[cell].notes;
            match notes.binary_search_by_key(&digit, |note| note.digit) {
                Ok(index) => notes[index].tone = tone,
                Err(index) => notes.insert(index, Note { digit, tone }),
            }
        }
    }

    pub fn pointer(&mut self) -> CellSet {
        let cells = self.step.look.cells(self.position);
        match self.step.look {
            Look::Digit(digit) => self.tone(self.position.within(Block::digit(digit, cells)), Tone::Key),
            Look::Pairs => self.board.mark(cells.iter(), Mark::Pattern),
            _ => self.board.focus(cells.iter()),
        }
        cells
    }

    pub fn lead(&mut self) -> CellSet {
        if self.step.branches.is_empty() {
            // The sums are added up before any candidate matters, and so none hides a sum.
            let (notes, is_sum) = (self.notes, !self.step.sums.is_empty());
            self.notes = if is_sum { Notes::None } else { notes };
            return self.reason();
        }
        let first = self.step.branches.iter().filter_map(|branch| branch.first()?.claim.group());
        let supposed: Vec<Candidate> = first.flat_map(|group| group.candidates()).collect();
        self.note(scope::noted(self.position, self.step));
        self.pointer();
        self.tone(supposed.iter().copied(), Tone::Key);
        cells_of(&supposed)
    }

    pub fn reason(&mut self) -> CellSet {
        let step = self.step;
        self.note(scope::noted(self.position, step));
        if !step.branches.is_empty() {
            return self.summary();
        }
        if let Look::Unit(_, cells) | Look::Zone(cells) = step.look {
            self.board.focus(cells.iter());
        }
        for sum in &step.sums {
            self.board.focus(
                if sum.units.is_empty() {
                    sum.cages.iter().flat_map(|(_, cage)| cage.iter()).collect()
                } else {
                    sum.zone()
                }
                .iter(),
            );
        }
        self.board.mark(scope::covered(self.position, step).iter(), Mark::Covered);
        match (step.technique, step.place.first()) {
            (Technique::HiddenSingle | Technique::NakedSingle, Some(&single)) => return self.single(single),
            (Technique::Mistake, _) => {
                self.board.mark(step.pattern.iter(), Mark::Pattern);
                self.board.mark(cells_of(&step.remove).iter(), Mark::Wrong);
            }
            _ => self.pattern(),
        }
        if let (Look::Digit(_), false) = (step.look, step.technique == Technique::Colouring) {
            step.premises.iter().for_each(|line| self.board.focus(line.cells.iter()));
        }
        step.pattern
    }

    fn pattern(&mut self) {
        let (position, step) = (self.position, self.step);
        self.board.mark(step.pattern.iter(), Mark::Pattern);
        self.board.mark(step.contrast.iter(), Mark::Contrast);
        // A sum is about every candidate of its cells, but for the digits that it takes from the cells around.
        let locked = step.remove.iter().filter(|gone| !step.pattern.contains(gone.cell)).map(|gone| gone.digit);
        let of_sums = [Block { digits: locked.collect(), cells: step.pattern }];
        let telling = if step.sums.is_empty() { &step.premises[..] } else { &of_sums };
        let keys: Vec<Candidate> = telling.iter().flat_map(|&block| position.within(block)).collect();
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
        let struck = scope::struck(position, step);
        self.board.mark(step.contrast.iter(), Mark::Pattern);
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
            self.board[placed.cell].notes.clear();
            self.board.mark([placed.cell], Mark::Cursor);
        }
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
