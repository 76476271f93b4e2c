//! What kind of puzzle a grid holds, measured from its lines, shading and marks before any digit is read.

use crate::vision::{LocatedGrid, Orientation, Pyramid};

/// The size and the rules that a page shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// Cells a side.
    pub size: usize,
    pub jigsaw: bool,
    pub killer: bool,
    pub diagonal: bool,
    pub windoku: bool,
    /// It has the marks of some other rule.
    pub unknown: bool,
}

impl Kind {
    pub const CLASSIC: Self =
        Self { size: 9, jigsaw: false, killer: false, diagonal: false, windoku: false, unknown: false };
}

/// How heavy lines or colours divide the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Regions {
    /// Plain boxes of this many rows and columns.
    Boxes {
        rows: usize,
        columns: usize,
    },
    /// Each cell's region, numbered from 0.
    Jigsaw(Vec<u8>),
    /// The lines are plainly seen and all alike, as in a Latin square, a table or a crossword.
    None,
    Unclear,
}

/// A grid's layout, with its cells numbered as in the grid that it was measured on.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    kind: Kind,
    regions: Regions,
    broken: bool,
}

impl Layout {
    pub fn measure(_pyramid: &Pyramid, grid: &LocatedGrid) -> Self {
        Self { kind: Kind { size: grid.mesh.size(), ..Kind::CLASSIC }, ..Self::classic() }
    }

    /// A whole, plain 9x9 with its boxes.
    pub fn classic() -> Self {
        Self { kind: Kind::CLASSIC, regions: Regions::Boxes { rows: 3, columns: 3 }, broken: false }
    }

    /// The same layout, numbered as the grid reads after `turn`.
    pub fn oriented(&self, turn: Orientation) -> Self {
        let regions = match &self.regions {
            &Regions::Boxes { rows, columns } if turn.swaps_axes() => Regions::Boxes { rows: columns, columns: rows },
            Regions::Jigsaw(of) => {
                Regions::Jigsaw((0..of.len()).map(|cell| of[turn.source_cell(cell, self.size())]).collect())
            }
            other => other.clone(),
        };
        Self { regions, ..*self }
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.kind.size
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Whether nothing measured says that it is other than a classic 9x9, so that it may be solved as one.
    pub fn is_classic(&self) -> bool {
        self.kind == Kind::CLASSIC && !self.broken
    }

    /// Whether its boxes are plainly seen and no other rule is even hinted at, as blaming a puzzle needs.
    pub fn is_plainly_classic(&self) -> bool {
        self.is_classic() && matches!(self.regions, Regions::Boxes { .. })
    }

    /// Whether its lines do not meet, as where two pages overlap or a spine runs through it.
    pub fn is_broken(&self) -> bool {
        self.broken
    }
}
