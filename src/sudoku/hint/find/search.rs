//! What the finders share: a position, tables made when first needed, and a bound on their work.

use std::cell::OnceCell;
use std::ops::Deref;

use super::chain::Web;
use super::graph::Graph;
use super::masks::{bits, confined};
use super::work::Work;
use crate::language::Argument;
use crate::sudoku::hint::{Block, Look, Position, Rating};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

pub struct Search<'a> {
    position: &'a Position,
    /// Steps up to this rating are all wanted. Above it, only the easiest are.
    pub accepted: Rating,
    pub work: &'a Work,
    graph: OnceCell<Graph>,
    /// Without groups, and with them.
    webs: [OnceCell<Web>; 2],
}

impl Deref for Search<'_> {
    type Target = Position;

    fn deref(&self) -> &Position {
        self.position
    }
}

impl<'a> Search<'a> {
    pub fn new(position: &'a Position, accepted: Rating, work: &'a Work) -> Self {
        Self { position, accepted, work, graph: OnceCell::new(), webs: Default::default() }
    }

    pub fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| Graph::new(self, self.work))
    }

    pub fn web(&self, grouped: bool) -> &Web {
        self.webs[usize::from(grouped)].get_or_init(|| Web::new(self, self.graph(), self.work, grouped))
    }

    /// Charges for one finder's look at every unit and digit, and for the steps that it made.
    pub fn spend_on_a_pass(&self, steps: usize) {
        self.work.spend(8 * self.rules().size().pow(2) * self.rules().places().len() + 20_000 * steps);
    }
}

/// What the finders ask of a position.
impl Position {
    pub(in crate::sudoku::hint) fn places_of_any(&self, digits: DigitSet) -> CellSet {
        if digits == DigitSet::ALL {
            return self.open();
        }
        digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | self.places(digit))
    }

    pub(super) fn candidates_of_any(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// Each unit in which a digit has exactly two places: its name, its cells and those places.
    pub(super) fn conjugate_pairs(&self, digit: Digit) -> impl Iterator<Item = (Unit, CellSet, CellSet)> {
        let places = self.places(digit);
        let units = self.rules().units().iter();
        units.map(move |&(unit, cells)| (unit, cells, places & cells)).filter(|(.., pair)| pair.len() == 2)
    }

    /// Every `size` empty ones of `cells` that have at most `most` candidates between them, with those candidates.
    pub(super) fn cells_confined(&self, cells: CellSet, size: u32, most: u32) -> Vec<(CellSet, DigitSet)> {
        let cells = cells & self.open();
        let chosen = |mask: u16| bits(mask).filter_map(|index| cells.iter().nth(index)).collect();
        let sets = confined(cells.iter().map(|cell| self.candidates(cell).0), size, most);
        sets.map(|(mask, digits)| (chosen(mask), DigitSet(digits))).collect()
    }

    /// These digits in these cells, if any of them is a candidate.
    pub(super) fn removable(&self, digits: DigitSet, cells: CellSet) -> Option<Block> {
        (!(self.places_of_any(digits) & cells).is_empty()).then_some(Block { digits, cells })
    }

    /// A digit in the cells that see all of `holders`, if it is a candidate in any.
    pub(super) fn seen_by_all(&self, digit: Digit, holders: CellSet) -> Option<Block> {
        self.removable(DigitSet::of(digit), self.rules().seeing_all(holders))
    }

    /// At the cell's box or region.
    pub(super) fn look_around(&self, cell: Cell) -> Look {
        self.groups_of(cell).next().map_or(Look::Around(cell), |(unit, cells)| Look::Unit(unit, cells))
    }

    /// The units and the cage that hold a cell, its box or region first.
    pub(super) fn groups_of(&self, cell: Cell) -> impl Iterator<Item = (Unit, CellSet)> {
        self.rules().groups().iter().copied().filter(move |(_, cells)| cells.contains(cell))
    }

    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.rules().peers(cell)
    }

    /// A digit in the puzzle's own symbols.
    pub(super) fn name(&self, digit: Digit) -> String {
        self.clues().symbols().text(digit)
    }

    /// "1, 2 and 3".
    pub(super) fn names(&self, digits: DigitSet) -> Argument {
        Argument::all(digits.iter().map(|digit| self.name(digit)))
    }
}
