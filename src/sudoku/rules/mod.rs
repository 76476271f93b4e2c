//! The rules of a puzzle, apart from its clues: size, regions, diagonals, windows and cages.

mod balance;
mod cage;
mod clash;
mod drawing;
mod error;
mod kind;
mod tables;
mod unit;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub use self::balance::{Balance, Zone};
pub use self::cage::{Cage, Combinations, unit_sum};
pub use self::clash::Clash;
pub use self::drawing::{Drawing, Edge, Outline, Walls};
pub use self::error::RulesError;
pub use self::kind::Kind;
use self::tables::Tables;
pub use self::unit::Unit;
use super::LARGEST;
use super::{Cell, CellSet, Grid, SMALLEST};

/// Which cells must differ, and which add up to what. Cheap to clone; keep one to solve many sets of clues.
#[derive(Clone)]
pub struct Rules(Arc<Tables>);

/// All that tells one set of rules from another.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Plan {
    kind: Kind,
    /// The boxes or regions, in the order of their first cells.
    regions: Vec<CellSet>,
    /// In the order of their first cells.
    cages: Vec<Cage>,
}

impl Rules {
    /// The plain 9x9.
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::of_regions(Kind::CLASSIC, boxes(9, 3)));
        CLASSIC.clone()
    }

    /// Rows, columns and the usual boxes: square, or else as near square as may be and wider than tall.
    pub fn plain(size: usize) -> Result<Self, RulesError> {
        let width = box_widths(checked(size)?).find(|width| width * width >= size);
        Self::boxed(size, width.ok_or(RulesError::Boxes(size))?)
    }

    /// The plain rules of a grid's size. A size that has no boxes, such as 5, gets rows and columns alone.
    pub(super) fn usual(grid: &Grid) -> Self {
        let size = grid.size();
        Self::plain(size)
            .unwrap_or_else(|_| Self::of_regions(Kind { jigsaw: true, ..Kind::plain(size) }, boxes(size, size)))
    }

    /// Rows, columns and boxes that are `width` cells wide.
    pub fn boxed(size: usize, width: usize) -> Result<Self, RulesError> {
        match box_widths(checked(size)?).find(|&possible| possible == width) {
            Some(_) if size == 9 => Ok(Self::classic()),
            Some(_) => Ok(Self::of_regions(Kind::plain(size), boxes(size, width))),
            None => Err(RulesError::Boxes(size)),
        }
    }

    /// Rows, columns and regions, from a label for each cell, row by row. It is a jigsaw unless they are boxes.
    pub fn from_regions<T: PartialEq>(size: usize, labels: &[T]) -> Result<Self, RulesError> {
        if labels.len() != checked(size)? * size {
            return Err(RulesError::RegionLabels(labels.len(), size * size));
        }
        let (mut regions, mut left) = (Vec::new(), Cell::all(size).collect::<CellSet>());
        while let Some(first) = left.first() {
            let alike = |place: &Cell| labels[place.number(size)] == labels[first.number(size)];
            let region = left.iter().filter(alike).collect::<CellSet>() | CellSet::of(first);
            if region.len() != size {
                return Err(RulesError::RegionSize(first, region.len(), size));
            }
            left -= region;
            regions.push(region);
        }
        if let Some(first) = regions.iter().find(|region| !region.is_connected()).and_then(|region| region.first()) {
            return Err(RulesError::RegionSplit(first));
        }
        let jigsaw = box_widths(size).all(|width| boxes(size, width) != regions);
        Ok(Self::of_regions(Kind { jigsaw, ..Kind::plain(size) }, regions))
    }

    /// These rules, with or without every value on each of the two long diagonals.
    pub fn with_diagonals(&self, diagonal: bool) -> Self {
        self.of_kind(Kind { diagonal, ..self.kind() })
    }

    /// These rules, with or without every value in each of a windoku's windows.
    pub fn with_windows(&self, windoku: bool) -> Result<Self, RulesError> {
        match self.size() {
            size if windoku && size.isqrt().pow(2) != size => Err(RulesError::Windows(size)),
            _ => Ok(self.of_kind(Kind { windoku, ..self.kind() })),
        }
    }

    /// These rules with these cages in place of any that they had. The cages need not cover the grid.
    pub fn with_cages(&self, mut cages: Vec<Cage>) -> Result<Self, RulesError> {
        let mut free = self.places();
        for cage in &mut cages {
            cage.places.sort_unstable();
            for &place in &cage.places {
                match (self.places().contains(place), free.contains(place)) {
                    (false, _) => return Err(RulesError::CageOutside(place)),
                    (_, false) => return Err(RulesError::CagesOverlap(place)),
                    _ => free -= CellSet::of(place),
                }
            }
            match cage.places.len() {
                0 => return Err(RulesError::EmptyCage(cage.sum)),
                length if length > self.size() => return Err(RulesError::CageSize(cage.head(), length)),
                _ => {}
            }
        }
        cages.sort_by_key(Cage::head);
        let kind = Kind { killer: !cages.is_empty(), ..self.kind() };
        Ok(Self::of(Plan { kind, regions: self.0.plan.regions.clone(), cages }))
    }

    /// Cells a side.
    pub fn size(&self) -> usize {
        self.kind().size
    }

    /// Which of `diagonal`, `jigsaw`, `killer` and `windoku` apply, in that order.
    pub fn names(&self) -> Vec<&'static str> {
        self.kind().rules()
    }

    /// A letter for each cell, row by row, equal within a box or region.
    pub fn region_labels(&self) -> String {
        let label = |place| self.0.plan.regions.iter().zip('a'..).find(|(region, _)| region.contains(place));
        Cell::all(self.size()).filter_map(label).map(|(_, label)| label).collect()
    }

    /// A killer's cages, in the order of their first cells.
    pub fn cages(&self) -> &[Cage] {
        &self.0.plan.cages
    }

    #[doc(hidden)]
    pub fn kind(&self) -> Kind {
        self.0.plan.kind
    }

    /// These rules, called a jigsaw even if their regions happen to be boxes.
    pub(crate) fn called_jigsaw(&self) -> Self {
        self.of_kind(Kind { jigsaw: true, ..self.kind() })
    }

    fn of_regions(kind: Kind, regions: Vec<CellSet>) -> Self {
        Self::of(Plan { kind, regions, cages: Vec::new() })
    }

    fn of_kind(&self, kind: Kind) -> Self {
        if kind == self.kind() { self.clone() } else { Self::of(Plan { kind, ..self.0.plan.clone() }) }
    }

    fn of(plan: Plan) -> Self {
        Self(Arc::new(Tables::new(plan)))
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.plan == other.0.plan
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({}, {}, {:?})", self.kind(), self.region_labels(), self.cages())
    }
}

fn checked(size: usize) -> Result<usize, RulesError> {
    if (SMALLEST..=LARGEST).contains(&size) { Ok(size) } else { Err(RulesError::Size(size)) }
}

fn box_widths(size: usize) -> impl Iterator<Item = usize> {
    (2..size).filter(move |&width| size.is_multiple_of(width))
}

fn boxes(size: usize, width: usize) -> Vec<CellSet> {
    let height = size / width;
    let mut boxes = vec![CellSet::EMPTY; size];
    for place in Cell::all(size) {
        boxes[place.row() / height * height + place.column() / width] |= CellSet::of(place);
    }
    boxes
}
