//! The arguments that a position offers, and what each rules out.

use std::collections::HashSet;
use std::rc::Rc;

use super::argument::{Argument, Help};
use super::fill::{Options, union};
use super::listing::{Depth, Lister};
use super::marks::{Cuts, Marks};
use crate::sudoku::cell::SLOTS;
use crate::sudoku::hint::find::Work;
use crate::sudoku::hint::find::masks::bits;
use crate::sudoku::hint::{Level, Position, Sum};
use crate::sudoku::{CellSet, Digit, DigitSet};

/// How much of what an argument shows is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// The digits that are in none of a cage's combinations.
    Digits,
    /// Every candidate of its cells that is in no filling.
    Cells,
    /// Those, and these digits in the cells around, since every filling uses them.
    Around(DigitSet),
}

/// An argument, by its number in the catalogue, put to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Use {
    pub argument: usize,
    pub scope: Scope,
}

pub struct Catalogue<'a> {
    pub position: &'a Position,
    pub work: &'a Work,
    pub arguments: Vec<Argument>,
    /// By `Cell::slot`: the cells that share a unit or a cage with it. Chess rules are left to the other techniques.
    pub sharing: Vec<CellSet>,
    /// The cells of each argument's subject, inside and outside, and those of its help.
    listed: HashSet<[CellSet; 3]>,
    /// How many depths have been listed.
    depths: usize,
}

impl<'a> Catalogue<'a> {
    pub fn new(position: &'a Position, work: &'a Work) -> Self {
        let mut sharing = vec![CellSet::EMPTY; SLOTS];
        for &(_, cells) in position.rules().groups() {
            cells.iter().for_each(|cell| sharing[cell.slot()] |= cells - CellSet::of(cell));
        }
        work.spend(100_000);
        Self { position, work, arguments: Vec::new(), sharing, listed: HashSet::new(), depths: 0 }
    }

    /// Lists the arguments up to a depth, where that has not been done.
    pub fn extend_to(&mut self, deepest: Depth) {
        let lister = Lister { position: self.position, work: self.work, sharing: &self.sharing };
        for depth in Depth::ALL.into_iter().take(deepest as usize + 1).skip(self.depths) {
            for (subject, help) in lister.at(depth) {
                self.work.spend(2_000);
                let unit = if let Help::Unit(_, unit) = help { unit } else { CellSet::EMPTY };
                if self.listed.insert([subject.inside, subject.outside, help.cells() | unit]) {
                    self.work.spend(4_000);
                    let size = self.position.rules().size();
                    self.arguments.push(Argument::new(subject, help, depth.level(), size, &self.sharing));
                }
            }
            self.depths += 1;
        }
    }

    /// The argument of a sum with no help.
    pub fn alone(&self, sum: &Rc<Sum>) -> Argument {
        Argument::new(sum.clone(), Help::None, Level::Easy, self.position.rules().size(), &self.sharing)
    }

    fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.position.open(), |seeing, cell| seeing & self.sharing[cell.slot()])
    }

    /// The candidates that a use rules out, of those in `marks`.
    pub fn cuts(&self, Use { argument, scope }: Use, marks: &Marks) -> Cuts {
        let argument = &self.arguments[argument];
        let Some(fillings) = argument.fillings(marks, self.work) else { return Vec::new() };
        let in_any = union(&fillings.options, argument.narrowed());
        let kept = |at: usize| if scope == Scope::Digits { in_any } else { fillings.options[at] };
        let mut cuts = marks.among(bits(argument.narrowed()).map(|at| (argument.cells[at], DigitSet::ALL - kept(at))));
        if let Scope::Around(digits) = scope {
            for digit in (digits & fillings.used).iter() {
                let around = self.seeing_all(places(argument, &fillings.options, digit));
                self.work.spend(600);
                cuts.extend(marks.among(around.iter().map(|cell| (cell, DigitSet::of(digit)))));
            }
        }
        cuts
    }

    /// Every use of the `chosen` arguments, up to a level, that rules something out.
    pub fn uses(&self, marks: &Marks, level: Level, chosen: impl Fn(&Argument) -> bool) -> Vec<(Use, Cuts)> {
        let mut uses = Vec::new();
        for (number, argument) in self.arguments.iter().enumerate().take_while(|_| !self.work.is_spent()) {
            let is_wanted = argument.level(false) <= level && chosen(argument);
            let Some(fillings) = is_wanted.then(|| argument.fillings(marks, self.work)).flatten() else { continue };
            if fillings.used.is_empty() && fillings.options == argument.options(marks) {
                continue;
            }
            let mut add = |scope, unless: &Cuts| {
                let used = Use { argument: number, scope };
                let cuts = self.cuts(used, marks);
                if cuts != *unless {
                    uses.push((used, cuts.clone()));
                }
                cuts
            };
            let of_digits = if argument.is_plain_cage() { add(Scope::Digits, &Vec::new()) } else { Vec::new() };
            let own = add(Scope::Cells, &of_digits);
            // Digits that have the same places make one point.
            let mut locked = if argument.level(true) <= level { fillings.used } else { DigitSet::EMPTY };
            while let Some(first) = locked.first() {
                let places = |digit| places(argument, &fillings.options, digit);
                let alike: DigitSet = locked.iter().filter(|&digit| places(digit) == places(first)).collect();
                add(Scope::Around(alike), &own);
                locked -= alike;
            }
        }
        uses
    }
}

/// The cells in which an argument may lock a digit.
fn places(argument: &Argument, options: &Options, digit: Digit) -> CellSet {
    bits(argument.problem.locking).filter(|&at| options[at].contains(digit)).map(|at| argument.cells[at]).collect()
}
