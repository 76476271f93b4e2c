//! Everything known about a grid, as probabilities. Verdicts are drawn from this alone.

mod belief;
mod entries;
mod features;
mod fusion;
mod network;
mod roles;

pub use belief::{Belief, ROLES, Role};
pub use features::{FEATURES, Features, RANKS};
pub use fusion::Fusion;
pub use network::{PARAMETERS, WIDTHS, forward, softmax};
pub use roles::{ROUNDS, after_rounds, beliefs};

use super::Entry;
use crate::sudoku::{Cell, Grid};

/// The fewest clues that can have one solution.
pub const FEWEST_CLUES: usize = 17;

/// How far the layout lets the classic rules speak, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// The cells are not those of one puzzle with plain boxes, or which way is up is unknown.
    None,
    /// The boxes are plain and there are more rules, so clues that have one solution as read can be solved.
    MoreRules,
    /// Nothing says that it is not a classic puzzle, so the rules may also choose between readings.
    Classic,
    /// It is plainly classic and plainly whole, so a failure to solve can be the puzzle's fault.
    Plain,
}

/// The beliefs about a whole grid, upright.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub cells: Vec<Belief>,
    pub footing: Footing,
    /// Whether the clues themselves are handwritten.
    pub by_hand: bool,
}

impl Evidence {
    /// Too little print for a puzzle, and mostly handwriting, means that someone has copied it out. That is
    /// decided here, once, so that no later correction changes what counts as a clue.
    pub fn new(mut cells: Vec<Belief>, footing: Footing) -> Self {
        let count = |role| cells.iter().filter(|belief| belief.is(role)).count();
        let (clues, answers) = (count(Role::Clue), count(Role::Answer));
        let by_hand = clues < FEWEST_CLUES && clues + answers >= FEWEST_CLUES.max(2 * clues);
        for belief in cells.iter_mut().filter(|_| by_hand) {
            belief.recast(Role::Answer, Role::Clue);
            // What was struck out may have been corrected to any clue.
            belief.recast(Role::Struck, Role::Hidden);
        }
        Self { cells, footing, by_hand }
    }

    /// The evidence of digits that are known for certain.
    pub fn typed(printed: &Grid, written: &Grid) -> Self {
        let entry = |cell| printed[cell].map(Entry::Printed).or(written[cell].map(Entry::Written));
        let cells = Cell::all().map(|cell| Belief::settled(entry(cell).unwrap_or(Entry::Empty))).collect();
        Self { cells, footing: Footing::Plain, by_hand: false }
    }

    pub fn beliefs(&self) -> impl Iterator<Item = (Cell, &Belief)> {
        Cell::all().zip(&self.cells)
    }

    /// The cells whose belief passes a test.
    pub fn select(&self, test: impl Fn(&Belief) -> bool) -> Vec<Cell> {
        self.beliefs().filter(|(_, belief)| test(belief)).map(|(cell, _)| cell).collect()
    }

    pub fn count(&self, test: impl Fn(&Belief) -> bool) -> usize {
        self.cells.iter().filter(|belief| test(belief)).count()
    }
}

impl std::ops::Index<Cell> for Evidence {
    type Output = Belief;

    fn index(&self, cell: Cell) -> &Belief {
        &self.cells[cell.index()]
    }
}
