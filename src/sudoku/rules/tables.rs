//! A puzzle's constraints, sorted by their kind, and which cells see each other.

use super::cage::Cage;
use super::constraint::{Allowed, Constraint, Pair};
use super::unit::Unit;
use crate::language::{Argument, Phrase};
use crate::sudoku::cell::SLOTS;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Shape};

/// All that the solver and the hints know of the rules.
pub struct Tables {
    shape: Shape,
    /// The units, with the boxes or regions first since that is where people look first; then the cages; then any other
    /// cells that all differ.
    groups: Vec<(Unit, CellSet)>,
    /// How many of the groups are units.
    units: usize,
    cages: Vec<Cage>,
    /// The pairs of cells that differ though they share no group, each with the id of the words for how they lie.
    apart: Vec<(Cell, Cell, &'static str)>,
    allowed: Vec<Allowed>,
    pairs: Vec<Pair>,
    /// By `Cell::slot`.
    peers: Vec<CellSet>,
}

impl Tables {
    pub(super) fn new(shape: Shape, constraints: impl Iterator<Item = Constraint>) -> Self {
        let (mut groups, mut smaller, mut cages) = (Vec::new(), Vec::new(), Vec::<Cage>::new());
        let (mut apart, mut allowed, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        for constraint in constraints {
            match constraint {
                Constraint::AllDifferent(unit, cells) if cells.len() == shape.size() => groups.push((unit, cells)),
                Constraint::AllDifferent(unit, cells) => smaller.push((unit, cells)),
                Constraint::Sum(cage) => cages.push(cage),
                Constraint::Apart(a, b, words) => apart.push((a, b, words)),
                Constraint::Allowed(limit) => allowed.push(limit),
                Constraint::Pair(pair) => pairs.push(pair),
            }
        }
        groups.sort_by_key(|(unit, _)| !unit.is_block());
        let units = groups.len();
        groups.extend(cages.iter().map(|cage| (Unit::Cage(cage.head()), cage.cells())).chain(smaller));

        let mut peers = vec![CellSet::EMPTY; SLOTS];
        for &(_, cells) in &groups {
            cells.iter().for_each(|cell| peers[cell.slot()] |= cells);
        }
        shape.cells().iter().for_each(|cell| peers[cell.slot()] -= CellSet::of(cell));
        apart.retain(|&(a, b, _)| !peers[a.slot()].contains(b));
        for &(a, b, _) in &apart {
            peers[a.slot()] |= CellSet::of(b);
            peers[b.slot()] |= CellSet::of(a);
        }
        Self { shape, groups, units, cages, apart, allowed, pairs, peers }
    }

    /// How many digits there are.
    pub(crate) fn size(&self) -> usize {
        self.shape.size()
    }

    /// Every cell of the puzzle.
    pub fn places(&self) -> CellSet {
        self.shape.cells()
    }

    /// The groups of cells that hold every digit once, such as boxes, rows, columns and diagonals.
    pub fn units(&self) -> &[(Unit, CellSet)] {
        &self.groups[..self.units]
    }

    /// The units, then the cages, and then any other cells that all differ.
    pub(crate) fn groups(&self) -> &[(Unit, CellSet)] {
        &self.groups
    }

    pub(crate) fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The boxes or regions.
    pub(crate) fn regions(&self) -> &[(Unit, CellSet)] {
        self.run_of(Unit::is_block)
    }

    /// The rows of a single grid; none where grids overlap.
    pub(crate) fn rows(&self) -> &[(Unit, CellSet)] {
        self.run_of(|unit| matches!(unit, Unit::Row(_)))
    }

    /// The columns of a single grid; none where grids overlap.
    pub(crate) fn columns(&self) -> &[(Unit, CellSet)] {
        self.run_of(|unit| matches!(unit, Unit::Column(_)))
    }

    pub(crate) fn allowed(&self) -> &[Allowed] {
        &self.allowed
    }

    pub(crate) fn pairs(&self) -> &[Pair] {
        &self.pairs
    }

    /// The digits that the other cell of a pair may hold while `cell` holds `digit`, given that peers also differ.
    pub(crate) fn partners(&self, pair: &Pair, cell: Cell, digit: Digit) -> DigitSet {
        let partners = pair.partners(cell, digit, self.size());
        if self.peers(pair.first).contains(pair.second) { partners - DigitSet::of(digit) } else { partners }
    }

    /// The same while `cell` holds any of `digits`.
    pub(crate) fn partners_of_any(&self, pair: &Pair, cell: Cell, digits: DigitSet) -> DigitSet {
        digits.iter().fold(DigitSet::EMPTY, |all, digit| all | self.partners(pair, cell, digit))
    }

    /// The sentence that says why cells differ though they share no group, if any two such cells, in either order, pass
    /// a test.
    pub(crate) fn apart_statement(&self, test: impl Fn(Cell, Cell) -> bool) -> Option<Phrase> {
        let passing = self.apart.iter().filter(|&&(a, b, _)| test(a, b) || test(b, a));
        let mut moves: Vec<&'static str> = passing.map(|&(.., words)| words).collect();
        moves.dedup();
        (!moves.is_empty())
            .then(|| Phrase::new("rule-apart").with("moves", Argument::any(moves.into_iter().map(Phrase::new))))
    }

    /// Whether every constraint is a row, a column, or a box or region of a single grid.
    pub(crate) fn has_only_lines_and_blocks(&self) -> bool {
        let is_plain = |unit| matches!(unit, Unit::Row(_) | Unit::Column(_) | Unit::Box(_) | Unit::Region(_));
        // No `..` here, so that a new kind of constraint cannot be overlooked.
        let Self { groups, cages, apart, allowed, pairs, shape: _, units: _, peers: _ } = self;
        groups.iter().all(|&(unit, _)| is_plain(unit)) && cages.len() + apart.len() + allowed.len() + pairs.len() == 0
    }

    /// The other cells that this one sees, which cannot hold the same digit.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.slot()]
    }

    /// The cells that are peers of every one of `cells`.
    #[inline]
    pub(crate) fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.places(), |seeing, cell| seeing & self.peers(cell))
    }

    /// The first run of units that pass a test.
    fn run_of(&self, test: impl Fn(Unit) -> bool) -> &[(Unit, CellSet)] {
        let start = self.units().iter().take_while(|&&(unit, _)| !test(unit)).count();
        let length = self.units()[start..].iter().take_while(|&&(unit, _)| test(unit)).count();
        &self.groups[start..start + length]
    }
}
