//! A puzzle of any kind.

use super::{Grid, Rules, RulesError, Solutions};

/// Rules, and clues that fit them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    clues: Grid,
}

impl Puzzle {
    /// The puzzle with these rules and clues, unless they are of different shapes, or an alphabet has another size.
    pub fn new(rules: Rules, clues: Grid) -> Result<Self, RulesError> {
        if rules.fits(&clues) { Ok(Self { rules, clues }) } else { Err(RulesError::Clues(rules.size())) }
    }

    /// Its shape, regions, cages, marks and further rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The digits that it gives.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Solves it, looking far enough to tell none, one and several solutions apart.
    pub fn solve(&self) -> Solutions {
        self.rules.solve(&self.clues)
    }
}

impl From<Grid> for Puzzle {
    /// The clues under the plain rules of their size. Overlapping grids need [`Puzzle::new`], and get no solution here.
    fn from(clues: Grid) -> Self {
        Self { rules: Rules::usual(clues.size()), clues }
    }
}
