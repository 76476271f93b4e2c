//! Rules as a page shows them: lines between cells, and sums in corners.
//!
//! Unlike [`Rules`], a drawing may be wrong. So it can hold a doubtful reading while a person puts it right.

use std::collections::BTreeMap;

use super::tables::extra_units;
use super::{Cage, Kind, Rules, RulesError};
use crate::sudoku::{Cell, CellSet};

/// The side that two cells share, named from the upper or left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edge {
    Right(Cell),
    Below(Cell),
}

impl Edge {
    /// The edge between two neighbours.
    pub fn between(a: Cell, b: Cell) -> Self {
        if a.row() == b.row() { Self::Right(a.min(b)) } else { Self::Below(a.min(b)) }
    }

    /// The upper or left cell, and the other.
    pub fn places(self) -> [Cell; 2] {
        let (first, second) = match self {
            Self::Right(place) => (place, Cell::new(place.row(), place.column() + 1)),
            Self::Below(place) => (place, Cell::new(place.row() + 1, place.column())),
        };
        [first, second.unwrap_or(first)]
    }
}

/// What a line goes round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outline {
    Region,
    Cage,
}

/// The edges along which a line is drawn. The grid's border is not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Walls {
    right: CellSet,
    below: CellSet,
}

impl Walls {
    /// The outlines of these groups of cells.
    pub fn around(size: usize, groups: impl Iterator<Item = CellSet>) -> Self {
        let mut walls = Self::default();
        for (group, place) in groups.flat_map(|group| group.iter().map(move |place| (group, place))) {
            for outside in place.neighbours(size).filter(|&next| !group.contains(next)) {
                walls.set(Edge::between(place, outside), true);
            }
        }
        walls
    }

    pub fn has(&self, edge: Edge) -> bool {
        match edge {
            Edge::Right(place) => self.right.contains(place),
            Edge::Below(place) => self.below.contains(place),
        }
    }

    pub fn set(&mut self, edge: Edge, drawn: bool) {
        let (set, place) = match edge {
            Edge::Right(place) => (&mut self.right, CellSet::of(place)),
            Edge::Below(place) => (&mut self.below, CellSet::of(place)),
        };
        *set = if drawn { *set | place } else { *set - place };
    }

    /// The cells that no wall parts from this one.
    pub fn room(&self, start: Cell, size: usize) -> CellSet {
        CellSet::flood(start, |place| place.neighbours(size).filter(move |&next| !self.has(Edge::between(place, next))))
    }
}

/// What a page shows of its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub size: usize,
    pub diagonal: bool,
    pub windoku: bool,
    /// The heavy lines round boxes or regions.
    pub regions: Walls,
    /// The cells that lie in some cage: none, unless it is a killer.
    pub caged: CellSet,
    pub cages: Walls,
    /// Each sum, by the cell that it is printed in.
    pub sums: BTreeMap<Cell, u16>,
}

impl Drawing {
    /// How these rules are drawn. A cage whose cells do not join side to side is drawn in pieces.
    pub fn of(rules: &Rules) -> Self {
        let (kind, cages) = (rules.kind(), rules.cages());
        Self {
            size: kind.size,
            diagonal: kind.diagonal,
            windoku: kind.windoku,
            regions: Walls::around(kind.size, rules.regions().iter().map(|&(_, cells)| cells)),
            caged: cages.iter().flat_map(|cage| cage.places.iter().copied()).collect(),
            cages: Walls::around(kind.size, cages.iter().map(Cage::cells)),
            sums: cages.iter().map(|cage| (cage.head(), cage.sum)).collect(),
        }
    }

    pub fn walls(&self, outline: Outline) -> &Walls {
        if outline == Outline::Region { &self.regions } else { &self.cages }
    }

    pub fn walls_mut(&mut self, outline: Outline) -> &mut Walls {
        if outline == Outline::Region { &mut self.regions } else { &mut self.cages }
    }

    /// The cells of its diagonals and windows.
    pub fn shaded(&self) -> CellSet {
        let kind = Kind { diagonal: self.diagonal, windoku: self.windoku, ..Kind::plain(self.size) };
        extra_units(kind).into_iter().fold(CellSet::EMPTY, |all, (_, cells)| all | cells)
    }

    /// The same without its cages.
    pub fn uncaged(self) -> Self {
        Self { caged: CellSet::EMPTY, cages: Walls::default(), sums: BTreeMap::new(), ..self }
    }

    /// The rules that it shows, or the first thing wrong with it.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = self.bare_rules()?.with_diagonals(self.diagonal).with_windows(self.windoku)?;
        let (mut cages, mut left) = (Vec::new(), self.caged);
        while let Some(head) = left.first() {
            let room = self.cages.room(head, self.size);
            match room.iter().filter_map(|place| self.sums.get(&place)).collect::<Vec<_>>()[..] {
                [&sum] => cages.push(Cage { sum, places: room.iter().collect() }),
                ref sums => return Err(RulesError::CageSums(head, sums.len())),
            }
            left -= room;
        }
        if cages.is_empty() { Ok(rules) } else { rules.with_cages(cages) }
    }

    /// What it seems to be, whether or not it is sound.
    pub fn kind(&self) -> Kind {
        let jigsaw = !self.bare_rules().is_ok_and(|rules| !rules.kind().jigsaw);
        Kind { size: self.size, diagonal: self.diagonal, jigsaw, killer: !self.caged.is_empty(), windoku: self.windoku }
    }

    fn bare_rules(&self) -> Result<Rules, RulesError> {
        let mut labels = vec![None; self.size * self.size];
        for first in Cell::all(self.size) {
            if labels[first.number(self.size)].is_none() {
                self.regions.room(first, self.size).iter().for_each(|at| labels[at.number(self.size)] = Some(first));
            }
        }
        Rules::from_regions(self.size, &labels)
    }
}
