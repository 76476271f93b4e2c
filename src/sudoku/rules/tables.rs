//! What follows from the rules, worked out once: the units, and which cells see each other.

use std::sync::OnceLock;

use super::{Kind, Plan, Rules, Unit};
use crate::sudoku::LARGEST;
use crate::sudoku::solve::Model;
use crate::sudoku::{Cell, CellSet};

pub struct Tables {
    pub(super) plan: Plan,
    places: CellSet,
    /// The boxes or regions, since that is where people look first; then rows, columns, other units and cages.
    groups: Vec<(Unit, CellSet)>,
    /// By `Cell::slot`.
    peers: Box<[CellSet; LARGEST * LARGEST]>,
    model: OnceLock<Model>,
}

impl Tables {
    pub(super) fn new(plan: Plan) -> Self {
        let (kind, size) = (plan.kind, plan.kind.size);
        let name = |index, cells: CellSet| cells.first().filter(|_| kind.jigsaw).map_or(Unit::Box(index), Unit::Region);
        let mut groups: Vec<_> = plan.regions.iter().enumerate().map(|(at, &cells)| (name(at, cells), cells)).collect();
        groups.extend((0..size).map(|index| (Unit::Row(index), select(size, |row, _| row == index))));
        groups.extend((0..size).map(|index| (Unit::Column(index), select(size, |_, column| column == index))));
        groups.extend(extra_units(kind));
        groups.extend(plan.cages.iter().map(|cage| (Unit::Cage(cage.head()), cage.cells())));

        let mut peers = Box::new([CellSet::EMPTY; LARGEST * LARGEST]);
        for &(_, cells) in &groups {
            cells.iter().for_each(|place| peers[place.slot()] |= cells - CellSet::of(place));
        }
        Self { places: Cell::all(size).collect(), plan, groups, peers, model: OnceLock::new() }
    }
}

/// The diagonals and windows of a kind.
pub(super) fn extra_units(kind: Kind) -> Vec<(Unit, CellSet)> {
    let (mut groups, size) = (Vec::new(), kind.size);
    if kind.diagonal {
        groups.push((Unit::Diagonal, select(size, |row, column| row == column)));
        groups.push((Unit::Antidiagonal, select(size, |row, column| row + column == size - 1)));
    }
    if kind.windoku {
        // Windows are as large as boxes, with one line of cells between them and round them.
        let (pitch, across) = (size.isqrt() + 1, size.isqrt() - 1);
        let within = |line: usize, window| !line.is_multiple_of(pitch) && line / pitch == window;
        let window = |at| select(size, |row, column| within(row, at / across) && within(column, at % across));
        groups.extend((0..across * across).map(|index| (Unit::Window(index), window(index))));
    }
    groups
}

fn select(size: usize, test: impl Fn(usize, usize) -> bool) -> CellSet {
    Cell::all(size).filter(|place| test(place.row(), place.column())).collect()
}

impl Rules {
    /// Every cell of the grid.
    #[doc(hidden)]
    pub fn places(&self) -> CellSet {
        self.0.places
    }

    /// The groups of cells that hold every value once: boxes or regions, rows, columns, diagonals and windows.
    #[doc(hidden)]
    pub fn units(&self) -> &[(Unit, CellSet)] {
        &self.0.groups[..self.0.groups.len() - self.cages().len()]
    }

    /// The units, and then the cages.
    pub(crate) fn groups(&self) -> &[(Unit, CellSet)] {
        &self.0.groups
    }

    /// The boxes or regions.
    pub(crate) fn regions(&self) -> &[(Unit, CellSet)] {
        &self.0.groups[..self.size()]
    }

    pub(crate) fn rows(&self) -> &[(Unit, CellSet)] {
        &self.0.groups[self.size()..2 * self.size()]
    }

    pub(crate) fn columns(&self) -> &[(Unit, CellSet)] {
        &self.0.groups[2 * self.size()..3 * self.size()]
    }

    /// The other cells that share a unit or a cage with this one.
    #[inline]
    pub(crate) fn peers(&self, place: Cell) -> CellSet {
        self.0.peers[place.slot()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub(crate) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.places(), |seeing, place| seeing & self.peers(place))
    }

    /// The rules in the general solver's form, made when first needed.
    pub(in crate::sudoku) fn model(&self) -> &Model {
        self.0.model.get_or_init(|| Model::new(self))
    }
}
