//! Which sums are tried, and with what help, at each depth of the search.

use std::rc::Rc;

use super::argument::Help;
use super::sums::{self, Span};
use crate::sudoku::CellSet;
use crate::sudoku::hint::find::Work;
use crate::sudoku::hint::{Level, Position, Sum};

/// How far the search goes. Each depth has all that the ones before it have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Easy,
    Medium,
    Hard,
    Expert,
    /// The techniques of `Expert`, with more cells than a player would look for unless stuck.
    Utmost,
}

/// The most cells that each part of an argument may have.
#[derive(Clone, Copy)]
struct Limits {
    /// Innies and outies.
    zone: usize,
    /// Innies and outies that are held against a second sum or a cell.
    linked: usize,
    /// A sum that is seen whole by several cells of another.
    seen: usize,
    /// Two sums together.
    both: usize,
    /// The fewest cells, not the most, that two sums must share to be held against each other for that.
    shared: usize,
}

impl Limits {
    const HARD: Self = Self { zone: 4, linked: 0, seen: 3, both: 7, shared: 2 };
    const EXPERT: Self = Self { zone: 5, linked: 4, ..Self::HARD };
    const UTMOST: Self = Self { zone: 6, linked: 5, seen: 4, both: 9, shared: 1 };
}

/// A sum, and what helps it.
pub type Listed = (Rc<Sum>, Help);

pub struct Lister<'a> {
    pub position: &'a Position,
    pub work: &'a Work,
    pub sharing: &'a [CellSet],
}

impl Depth {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Utmost];

    /// The least depth that has all the techniques of a level.
    pub fn of(level: Level) -> Self {
        Self::ALL[level as usize]
    }

    pub fn level(self) -> Level {
        Level::ALL.get(self as usize).copied().unwrap_or(Level::Expert)
    }
}

impl Lister<'_> {
    /// What a depth adds. Some of it may have been listed at a lesser one.
    pub fn at(&self, depth: Depth) -> Vec<Listed> {
        let cages: Vec<_> = sums::of_cages(self.position).into_iter().map(Rc::new).collect();
        match depth {
            Depth::Easy => cages.into_iter().map(|cage| (cage, Help::None)).collect(),
            Depth::Medium => {
                let lone = self.zones(Span::NEAR, 1).into_iter().map(|sum| (sum, Help::None));
                lone.chain(cages.iter().flat_map(|cage| self.within_units(cage))).collect()
            }
            Depth::Hard => self.listed(&cages, Span::NEAR, Limits::HARD),
            Depth::Expert => self.listed(&cages, Span::FAR, Limits::EXPERT),
            Depth::Utmost => self.listed(&cages, Span::FAR, Limits::UTMOST),
        }
    }

    fn zones(&self, span: Span, most_cells: usize) -> Vec<Rc<Sum>> {
        sums::of_zones(self.position, span, most_cells, self.work).into_iter().map(Rc::new).collect()
    }

    fn listed(&self, cages: &[Rc<Sum>], span: Span, limits: Limits) -> Vec<Listed> {
        let (mut listed, zones) = (Vec::new(), self.zones(span, limits.zone));
        for sum in &zones {
            listed.push((sum.clone(), Help::None));
            listed.extend(self.within_units(sum));
            let cells = sum.cells();
            let splits = |cage: &&Rc<Sum>| {
                (sum.inside.is_empty() || sum.outside.is_empty())
                    && cells.len() > 1
                    && cells.is_within(cage.inside)
                    && (cage.inside - cells).len() > 1
            };
            listed.extend(cages.iter().find(splits).map(|cage| (cage.clone(), Help::Part(sum.clone()))));
        }
        let linked = zones.iter().filter(|sum| sum.cells().len() <= limits.linked);
        for sum in cages.iter().chain(linked) {
            listed.extend(self.beside_cells(sum, limits));
            self.work.spend(400 * cages.len());
            for cage in
                cages.iter().filter(|cage| !Rc::ptr_eq(cage, sum) && (cage.inside | sum.cells()).len() <= limits.both)
            {
                let overlap = (cage.inside & sum.cells()).len() >= limits.shared;
                if overlap || self.sees_whole(sum, cage, limits) {
                    listed.push((sum.clone(), Help::Sum(cage.clone())));
                }
                if overlap || self.sees_whole(cage, sum, limits) {
                    listed.push((cage.clone(), Help::Sum(sum.clone())));
                }
            }
        }
        listed
    }

    /// The sum with each unit that has several of its cells.
    fn within_units(&self, sum: &Rc<Sum>) -> Vec<Listed> {
        let (own, units) = (sum.cells(), self.position.rules().units());
        self.work.spend(60 * units.len());
        let holding = units.iter().filter(|(_, cells)| (*cells & own).len() > 1);
        holding.map(|&(unit, cells)| (sum.clone(), Help::Unit(unit, cells))).collect()
    }

    /// The sum with each empty cell that sees several of its cells.
    fn beside_cells(&self, sum: &Rc<Sum>, limits: Limits) -> Vec<Listed> {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for cell in sum.cells().iter().filter(|_| sum.cells().len() < limits.both) {
            twice |= once & self.sharing[cell.slot()];
            once |= self.sharing[cell.slot()];
        }
        ((twice & self.position.open()) - sum.cells()).iter().map(|cell| (sum.clone(), Help::Cell(cell))).collect()
    }

    /// Whether several cells of a sum see the whole of a small one.
    fn sees_whole(&self, sum: &Sum, small: &Sum, limits: Limits) -> bool {
        let seeing = || small.cells().iter().fold(sum.cells(), |seeing, cell| seeing & self.sharing[cell.slot()]);
        (2..=limits.seen).contains(&small.cells().len()) && seeing().len() > 1
    }
}
