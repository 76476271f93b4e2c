//! What some cells of a killer add up to, and why.

use crate::sudoku::{CellSet, Unit};

/// The digits of `inside`, less those of `outside`, make `total`. It holds all that is needed to draw that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    /// The rows, columns or boxes that the rule of 45 adds up, with their cells. There are none for a cage's own sum.
    pub units: Vec<(Unit, CellSet)>,
    /// The cages whose sums are taken from those units, or else the one cage.
    pub cages: Vec<(Unit, CellSet)>,
    /// The empty cells of the one cage, or those that the cages leave over in the units: the innies.
    pub inside: CellSet,
    /// The empty cells of the cages that stick out of the units: the outies.
    pub outside: CellSet,
    pub total: isize,
}

impl Sum {
    /// The cells of its units.
    pub fn zone(&self) -> CellSet {
        union(&self.units)
    }

    /// The empty cells that it is about.
    pub fn cells(&self) -> CellSet {
        self.inside | self.outside
    }

    /// Those cells, and the filled ones whose digits it has counted.
    pub(super) fn span(&self) -> CellSet {
        let (zone, caged) = (self.zone(), union(&self.cages));
        (zone - caged) | (caged - zone)
    }
}

fn union(groups: &[(Unit, CellSet)]) -> CellSet {
    groups.iter().fold(CellSet::EMPTY, |all, &(_, cells)| all | cells)
}
