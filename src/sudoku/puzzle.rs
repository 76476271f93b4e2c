//! A puzzle of any kind.

use super::{Grid, Rules, RulesError, Solutions};

/// Rules, and clues that fit them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    rules: Rules,
    clues: Grid,
}

impl Puzzle {
    /// The puzzle with these rules and clues, unless they are of different sizes.
    pub fn new(rules: Rules, clues: Grid) -> Result<Self, RulesError> {
        let size = rules.size();
        let fits = clues.size() == size && clues.iter().all(|(_, value)| value.index() < size);
        if fits { Ok(Self { rules, clues }) } else { Err(RulesError::Clues(size)) }
    }

    /// Its size, regions, extra units and cages.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The values that it gives.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Solves it, looking far enough to tell none, one and several solutions apart.
    pub fn solve(&self) -> Solutions {
        self.rules.solve(&self.clues)
    }
}

impl From<Grid> for Puzzle {
    /// The clues under the plain rules of their size.
    fn from(clues: Grid) -> Self {
        Self { rules: Rules::usual(&clues), clues }
    }
}
