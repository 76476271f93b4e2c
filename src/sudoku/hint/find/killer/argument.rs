//! One piece of reasoning about a sum, which can be tried on any candidates.

use std::cell::RefCell;
use std::rc::Rc;

use super::fill::{Equation, Fillings, Options, Problem};
use super::marks::Marks;
use crate::sudoku::hint::find::Work;
use crate::sudoku::hint::find::masks::{bits, mask};
use crate::sudoku::hint::{Level, Sum, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet, Unit};

/// The most candidates that a cell may have for its bearing on a sum to be worth pointing out.
const MOST_BESIDE: usize = 2;

/// What an argument uses besides its own sum.
#[derive(Clone)]
pub enum Help {
    None,
    /// The digits of a unit that have no place outside the sum's cells.
    Unit(Unit, CellSet),
    /// A cell that sees some of the sum's cells, and must be left a digit.
    Cell(Cell),
    /// Innies or outies that lie within the sum's cage, and so split it in two.
    Part(Rc<Sum>),
    /// A second sum, whose cells are shared or seen.
    Sum(Rc<Sum>),
}

pub struct Argument {
    /// The sum whose cells are narrowed down.
    pub subject: Rc<Sum>,
    pub help: Help,
    /// All the cells that are filled together, in the order of the problem.
    pub cells: Vec<Cell>,
    /// Its first equation is that of the cells that are narrowed down.
    pub problem: Problem,
    /// The least level at which it is used.
    level: Level,
    /// What has been found for each set of candidates and demanded digits so far.
    known: RefCell<Vec<(Options, DigitSet, Fillings)>>,
}

impl Help {
    pub fn sum(&self) -> Option<&Sum> {
        match self {
            Self::Part(sum) | Self::Sum(sum) => Some(sum),
            Self::None | Self::Unit(..) | Self::Cell(_) => None,
        }
    }

    /// The cells that are filled along with the subject's.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(*cell),
            other => other.sum().map(Sum::cells).unwrap_or_default(),
        }
    }
}

impl Argument {
    /// `sharing` gives the cells that share a unit or a cage with each cell, by its slot.
    pub fn new(subject: Rc<Sum>, help: Help, level: Level, size: usize, sharing: &[CellSet]) -> Self {
        let cells: Vec<Cell> = (subject.cells() | help.cells()).iter().collect();
        let among = |set: CellSet| mask(cells.iter().map(|&cell| set.contains(cell)));
        let all_differ = |set: CellSet| set.iter().all(|cell| (set - sharing[cell.slot()]).len() == 1);
        let equation = |added: CellSet, taken: CellSet, total: isize| {
            let (added, taken, total) = if added.is_empty() { (taken, added, -total) } else { (added, taken, total) };
            Equation { added: among(added), taken: among(taken), total, is_set: taken.is_empty() && all_differ(added) }
        };
        let whole = |sum: &Sum| equation(sum.inside, sum.outside, sum.total);
        let mut equations = vec![match &help {
            Help::Part(part) => {
                equation(subject.inside - part.cells(), CellSet::EMPTY, subject.total - part.total.abs())
            }
            _ => whole(&subject),
        }];
        equations.extend(help.sum().map(whole));
        // Two sums lock a digit between them only where that is plain to see: when all their cells must differ.
        let all = subject.cells() | help.cells();
        let lock_together = !matches!(help, Help::Part(_)) && all_differ(all);
        let problem = Problem {
            locking: if lock_together { among(all) } else { equations[0].added | equations[0].taken },
            size,
            cells: cells.len(),
            sees: std::array::from_fn(|at| cells.get(at).map_or(0, |cell| among(sharing[cell.slot()]))),
            equations,
            home: if let Help::Unit(_, unit) = help { among(unit) } else { 0 },
        };
        Self { subject, help, cells, problem, level, known: RefCell::default() }
    }

    /// Whether it is one sum with no help.
    pub fn is_plain(&self) -> bool {
        matches!(self.help, Help::None)
    }

    /// Whether it is one cage with no help.
    pub fn is_plain_cage(&self) -> bool {
        self.is_plain() && self.subject.units.is_empty()
    }

    /// The technique that it is, by whether it also takes digits from cells around it.
    pub fn technique(&self, locks: bool) -> Technique {
        let is_cage = self.subject.units.is_empty();
        match self.help {
            Help::None | Help::Unit(..) if self.level == Level::Expert => Technique::LargeInniesAndOuties,
            _ if self.level == Level::Expert => Technique::LinkedSums,
            Help::None if is_cage && !locks => Technique::CageCombinations,
            Help::None | Help::Unit(..) if is_cage => Technique::LockedInCage,
            Help::None if self.cells.len() == 1 => Technique::RuleOf45,
            Help::None | Help::Unit(..) => Technique::InniesAndOuties,
            Help::Part(_) => Technique::CageSplitting,
            Help::Cell(_) | Help::Sum(_) => Technique::CageConflict,
        }
    }

    pub fn level(&self, locks: bool) -> Level {
        self.technique(locks).level()
    }

    /// The cells that it narrows down, as a mask of `cells`.
    pub fn narrowed(&self) -> u16 {
        self.problem.equations[0].added | self.problem.equations[0].taken
    }

    pub fn narrowed_cells(&self) -> CellSet {
        bits(self.narrowed()).map(|at| self.cells[at]).collect()
    }

    /// Every cell whose candidates it looks at.
    pub fn reads(&self) -> CellSet {
        let unit = if let Help::Unit(_, unit) = self.help { unit } else { CellSet::EMPTY };
        self.subject.cells() | self.help.cells() | unit
    }

    pub fn options(&self, marks: &Marks) -> Options {
        std::array::from_fn(|at| self.cells.get(at).map_or(DigitSet::EMPTY, |&cell| marks[cell]))
    }

    /// The digits that its unit can have nowhere else.
    pub fn demanded(&self, marks: &Marks) -> DigitSet {
        let Help::Unit(_, unit) = self.help else { return DigitSet::EMPTY };
        let own = self.subject.cells();
        marks.of_any(unit & own) - marks.of_any(unit - own)
    }

    /// What its fillings have in common; `None` if its help does not apply to these candidates.
    pub fn fillings(&self, marks: &Marks, work: &Work) -> Option<Fillings> {
        work.spend(250);
        let demanded = self.demanded(marks);
        match self.help {
            Help::Unit(..) if demanded.is_empty() => return None,
            Help::Cell(cell) if marks[cell].len() > MOST_BESIDE => return None,
            _ => {}
        }
        let (options, mut known) = (self.options(marks), self.known.borrow_mut());
        work.spend(10 * known.len());
        if let Some(&(.., fillings)) = known.iter().rev().find(|old| old.0 == options && old.1 == demanded) {
            return Some(fillings);
        }
        let fillings = self.problem.fillings(&options, demanded, self.narrowed(), work);
        known.push((options, demanded, fillings));
        Some(fillings)
    }
}
