//! What is plainly wrong with a puzzle, with no search.

use super::{Cage, Combinations, Rules, Unit, unit_sum};
use crate::sudoku::{Cell, CellSet, DigitSet, Grid};

/// One broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Two cells of a unit or cage hold one value.
    Repeat(Unit, Cell, Cell),
    /// No different values make this cage's sum.
    Sum(Cage),
    /// None that include its clues do.
    CageClues(Cage),
    /// The cages cover the grid and add up to the first number, while its rows add up to the second.
    Total(usize, usize),
}

impl Clash {
    /// The cells to look at.
    pub fn places(&self) -> CellSet {
        match self {
            Self::Repeat(_, a, b) => CellSet::from_iter([*a, *b]),
            Self::Sum(cage) | Self::CageClues(cage) => cage.cells(),
            Self::Total(..) => CellSet::EMPTY,
        }
    }

    /// As a clause: "row 1 has a 5 at both r1c1 and r1c3".
    pub fn describe(&self, clues: &Grid) -> String {
        match self {
            Self::Repeat(unit, a, b) => {
                let symbol = clues[*a].map(|value| clues.symbols().text(value)).unwrap_or_default();
                format!("{unit} has a {symbol} at both {a} and {b}")
            }
            Self::Sum(cage) => {
                let cells = if cage.places.len() == 1 { "one cell" } else { &format!("{} cells", cage.places.len()) };
                format!("the cage at {} cannot make {} in {cells}", cage.head(), cage.sum)
            }
            Self::CageClues(cage) => format!("the cage at {} cannot make {} with its clues", cage.head(), cage.sum),
            Self::Total(cages, rows) => format!("the cages add up to {cages}, and a full grid to {rows}"),
        }
    }
}

impl Rules {
    /// Every rule that these clues break outright. With no clues, that is what is wrong with the sums themselves.
    #[doc(hidden)]
    pub fn clashes(&self, clues: &Grid) -> Vec<Clash> {
        let mut clashes = Vec::new();
        let filled = clues.filled();
        for (a, value) in clues.iter() {
            for b in (self.peers(a) & filled).iter().filter(|&b| a < b && clues[b] == Some(value)) {
                let shared = self.groups().iter().find(|(_, cells)| cells.contains(a) && cells.contains(b));
                clashes.extend(shared.map(|&(unit, _)| Clash::Repeat(unit, a, b)));
            }
        }
        for cage in self.cages() {
            let held: DigitSet = cage.places.iter().filter_map(|&place| clues[place]).collect();
            match Combinations::of_size(self.size()).making(cage.places.len(), cage.sum.into()) {
                [] => clashes.push(Clash::Sum(cage.clone())),
                sets if sets.iter().all(|&set| !(held - set).is_empty()) => {
                    clashes.push(Clash::CageClues(cage.clone()))
                }
                _ => {}
            }
        }
        let caged: usize = self.cages().iter().map(|cage| cage.places.len()).sum();
        let total: usize = self.cages().iter().map(|cage| usize::from(cage.sum)).sum();
        let rows = self.size() * unit_sum(self.size());
        if caged == self.places().len() && total != rows {
            clashes.push(Clash::Total(total, rows));
        }
        clashes
    }
}
