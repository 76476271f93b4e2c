//! What the first reader makes of each cell of a grid.

use super::odds::{Odds, used};
use crate::ocr::{CellScores, SymbolScores};
use crate::sudoku::{Kind, Rule, Symbols};
use crate::vision::{Orientation, sort_by};

/// One reader's word on one cell.
#[derive(Clone, Copy)]
pub enum Score {
    Digits(CellScores),
    Symbols(SymbolScores),
}

/// The first reader's word on each cell that it has read.
#[derive(Clone)]
pub struct Scores {
    kind: Kind,
    pub symbols: Symbols,
    pub cells: Vec<Option<Score>>,
}

impl Scores {
    pub fn new(kind: Kind) -> Self {
        Self { kind, symbols: Symbols::FromOne, cells: vec![None; kind.size.pow(2)] }
    }

    /// Whether a cell is the symbol model's to read. The digit models know no letter, cage or diagonal line.
    pub fn needs_symbols(&self, cell: usize) -> bool {
        let (size, killer, diagonal) = (self.kind.size, self.kind.has(Rule::Killer), self.kind.has(Rule::Diagonal));
        size > 9 || killer || (diagonal && (cell / size == cell % size || cell / size + cell % size == size - 1))
    }

    /// A cell with no score is bare.
    pub fn odds(&self, cell: usize) -> Odds {
        self.cells[cell].as_ref().map_or(Odds::bare(self.kind.size), |score| self.odds_of(score))
    }

    pub fn odds_of(&self, score: &Score) -> Odds {
        match score {
            Score::Digits(scores) => Odds::of_digits(scores, self.kind.size),
            Score::Symbols(scores) => Odds::of_symbols(scores, self.kind.size, self.symbols),
        }
    }

    /// The probability of each orientation, if the cell has been read.
    pub fn turn(&self, cell: usize) -> Option<[f32; 8]> {
        self.cells[cell]
            .map(|(Score::Digits(CellScores { turn, .. }) | Score::Symbols(SymbolScores { turn, .. }))| turn)
    }

    /// The orientation that the scored digits favour, and its lead over the next.
    pub fn orientation(&self) -> (Orientation, f32) {
        let mut votes: Vec<_> = Orientation::all().map(|orientation| (orientation, 0.0)).collect();
        for (cell, turn) in (0..self.cells.len()).filter_map(|cell| Some((cell, self.turn(cell)?))) {
            // A turned digit's class means little, but what is plainly empty has no turn to tell.
            let weight = 1.0 - 0.8 * self.odds(cell).empty;
            votes.iter_mut().zip(turn).for_each(|((_, sum), probability)| *sum += weight * (probability + 0.01).ln());
        }
        sort_by(&mut votes, |it| -it.1);
        (votes[0].0, votes[0].1 - votes[1].1)
    }

    /// Takes the symbols that best explain the cells of a large grid.
    pub fn choose_symbols(&mut self) {
        let fit = |symbols| -> f32 {
            let fit = |score: &Score| match score {
                Score::Symbols(scores) => (used(scores, self.kind.size, symbols) + 1e-3).ln(),
                Score::Digits(_) => 0.0,
            };
            self.cells.iter().flatten().map(fit).sum()
        };
        let choices =
            [Symbols::FromZero, Symbols::Numbers, Symbols::FromOne].into_iter().filter(|_| self.kind.size > 9);
        self.symbols = choices.max_by(|&a, &b| fit(a).total_cmp(&fit(b))).unwrap_or_default();
    }
}
