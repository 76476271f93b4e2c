//! Where a person stands in a puzzle.

use super::{Candidate, Level, Step, Technique, find};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Grid, Solutions, solve};

/// Why a puzzle can be neither hinted nor played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    ManySolutions,
}

/// A puzzle with the person's digits, and the candidates that are left after the steps applied so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    clues: Grid,
    written: Grid,
    /// Only mistakes and trials consult it; the named techniques reason from the candidates.
    solution: Grid,
    /// By `Digit::index`: the cells where steps have ruled the digit out. That stays true whatever is erased later.
    ruled_out: [CellSet; 9],
    /// By `Digit::index`: the empty cells where the digit is a candidate.
    places: [CellSet; 9],
    /// By `Cell::index`: the same, the other way round.
    candidates: [DigitSet; 81],
}

impl Position {
    /// The position with these clues and these digits of the person's own, which may be wrong.
    pub fn new(clues: &Grid, written: &Grid) -> Result<Self, Unsolvable> {
        let solution = match solve(clues) {
            Solutions::One(solution) => solution,
            Solutions::None(_) => return Err(Unsolvable::NoSolution),
            Solutions::Many(..) => return Err(Unsolvable::ManySolutions),
        };
        let mut position = Self {
            clues: *clues,
            written: *written,
            solution,
            ruled_out: [CellSet::EMPTY; 9],
            places: [CellSet::EMPTY; 9],
            candidates: [DigitSet::EMPTY; 81],
        };
        clues.digits().for_each(|(cell, _)| position.written[cell] = None);
        position.find_candidates();
        Ok(position)
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The person's digits, and those that steps have placed.
    pub fn written(&self) -> &Grid {
        &self.written
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The clues and the written digits together.
    pub fn grid(&self) -> Grid {
        self.clues.over(&self.written)
    }

    /// The digits that may still go in a cell; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The empty cells where a digit may still go.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The cells whose written digit is wrong.
    pub fn mistakes(&self) -> CellSet {
        self.written
            .digits()
            .filter(|&(cell, digit)| self.solution[cell] != Some(digit))
            .map(|(cell, _)| cell)
            .collect()
    }

    /// Writes or erases a digit. A clue stays as it is.
    pub fn write(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.clues[cell].is_none() {
            self.written[cell] = digit;
            self.find_candidates();
        }
    }

    /// The simplest next step, mistakes first; `None` once the grid is complete and correct.
    pub fn next_step(&self) -> Option<Step> {
        self.step_up_to(Level::Expert)
    }

    /// Carries out a step that `next_step` gave.
    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in &step.remove {
            if step.technique == Technique::Mistake {
                self.written[cell] = None;
            } else {
                self.ruled_out[digit.index()] |= CellSet::of(cell);
            }
        }
        for &Candidate { cell, digit } in &step.place {
            self.written[cell] = Some(digit);
        }
        self.find_candidates();
    }

    /// Every step from here to the solution.
    pub fn steps(mut self) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || self.next_step().inspect(|step| self.apply(step)))
    }

    /// The hardest technique needed from here on, whose `level` is the difficulty; `None` if nothing is left to do.
    pub fn hardest_technique(&self) -> Option<Technique> {
        let mut hardest = None;
        for step in self.clone().steps() {
            hardest = hardest.max(Some(step.technique));
            if step.technique == Technique::Trial {
                break;
            }
        }
        hardest
    }

    /// The simplest next step among the techniques of this level and below.
    pub(in crate::sudoku) fn step_up_to(&self, level: Level) -> Option<Step> {
        let mut techniques = Technique::ALL.into_iter().take_while(|technique| technique.level() <= level);
        techniques.find_map(|technique| find::step(self, technique))
    }

    fn find_candidates(&mut self) {
        let grid = self.grid();
        let empty = CellSet::ALL - grid.filled();
        self.places = self.ruled_out.map(|ruled_out| empty - ruled_out);
        for (cell, digit) in grid.digits() {
            self.places[digit.index()] -= cell.peers();
        }
        self.candidates = [DigitSet::EMPTY; 81];
        for digit in Digit::all() {
            for cell in self.places(digit).iter() {
                self.candidates[cell.index()] |= DigitSet::of(digit);
            }
        }
    }
}
