//! What a rule demands of the digits. The solver and the hints know these, and no rule by name.

use super::cage::Cage;
use super::unit::Unit;
use crate::language::Phrase;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Symbols};

/// One demand on some cells.
#[derive(Clone, Debug)]
pub enum Constraint {
    /// No digit repeats in these cells. If there are as many cells as digits, each digit is in one of them.
    AllDifferent(Unit, CellSet),
    /// No digit repeats in these cells, and they add up to a sum.
    Sum(Cage),
    /// Two cells hold different digits. The text is the id of the message that says how far apart they lie.
    Apart(Cell, Cell, &'static str),
    Allowed(Allowed),
    Pair(Pair),
}

/// Cells that may hold only some of the digits.
#[derive(Clone, Debug)]
pub struct Allowed {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The sentence that says so. It is also given `$least` and `$most`, the ends of `digits`.
    pub words: Phrase,
}

impl Allowed {
    /// The demand as a sentence, in the puzzle's own symbols.
    pub fn statement(&self, symbols: Symbols) -> Phrase {
        let name = |digit: Option<Digit>| digit.map(|digit| symbols.text(digit)).unwrap_or_default();
        self.words.clone().with("least", name(self.digits.first())).with("most", name(self.digits.iter().last()))
    }
}

/// How the digits of two cells must stand to each other.
#[derive(Debug)]
pub struct Relation {
    /// Whether the first and the second cell may hold these numbers.
    pub holds: fn(u8, u8) -> bool,
    /// The id of the sentence that says so of the cells `$first` and `$second`. No other relation has the same.
    pub words: &'static str,
}

impl Relation {
    /// The demand that these two cells stand in this relation.
    pub fn between(&'static self, first: Cell, second: Cell) -> Constraint {
        Constraint::Pair(Pair { first, second, relation: self })
    }
}

/// Two cells whose digits stand in a relation.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub first: Cell,
    pub second: Cell,
    pub relation: &'static Relation,
}

impl Pair {
    /// Each of its cells, with the other.
    pub fn sides(&self) -> [(Cell, Cell); 2] {
        [(self.first, self.second), (self.second, self.first)]
    }

    /// The digits of a grid of this size that the other cell may hold while `cell` holds `digit`.
    pub fn partners(&self, cell: Cell, digit: Digit, size: usize) -> DigitSet {
        let holds = |other: &Digit| match cell == self.first {
            true => (self.relation.holds)(digit.get(), other.get()),
            false => (self.relation.holds)(other.get(), digit.get()),
        };
        Digit::all(size).filter(holds).collect()
    }

    /// The demand as a sentence.
    pub fn statement(&self) -> Phrase {
        Phrase::new(self.relation.words).with("first", self.first).with("second", self.second)
    }
}
