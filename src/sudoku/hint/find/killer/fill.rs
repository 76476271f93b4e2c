//! Filling a few cells so that their sums come right, to see which candidates can take part.

use std::cell::Cell;

use crate::sudoku::hint::find::Work;
use crate::sudoku::hint::find::masks::bits;
use crate::sudoku::rules::Combinations;
use crate::sudoku::{DigitSet, LARGEST};

/// The most cells that are filled together. They are numbered from 0, and a set of them is a bit mask.
pub const MOST_CELLS: usize = LARGEST;
/// The most digits that are tried for one question. A filling is presumed to exist if that does not settle it.
const MOST_TRIES: usize = 2_000;

/// The candidates of each cell.
pub type Options = [DigitSet; MOST_CELLS];

/// The digits of `added`, less those of `taken`, make `total`.
#[derive(Clone, Copy)]
pub struct Equation {
    pub added: u16,
    pub taken: u16,
    pub total: isize,
    /// Whether it only adds, and no digit can repeat in it, as in a cage.
    pub is_set: bool,
}

/// Cells with the equations that they must meet.
pub struct Problem {
    pub size: usize,
    pub cells: usize,
    /// By cell: those that must differ from it.
    pub sees: [u16; MOST_CELLS],
    pub equations: Vec<Equation>,
    /// The cells that must between them hold the digits that are demanded, if any are.
    pub home: u16,
    /// The cells in which a digit may be found to be locked.
    pub locking: u16,
}

/// What all the fillings have in common.
#[derive(Clone, Copy)]
pub struct Fillings {
    /// The candidates that are in some filling.
    pub options: Options,
    /// The digits that every filling has in the locking cells.
    pub used: DigitSet,
}

/// One question about a problem.
struct Filler<'a> {
    problem: &'a Problem,
    demanded: DigitSet,
    work: &'a Work,
    tries: Cell<usize>,
    /// The candidates that are known to be in a filling. The others are tried first.
    known: Options,
}

impl Equation {
    /// How far its total lies above the least that these candidates can make, and below the most. Either is negative if
    /// the total is out of their reach.
    pub fn slack(self, options: &Options) -> (isize, isize) {
        let least = sum(options, self.added, lowest) - sum(options, self.taken, highest);
        let most = sum(options, self.added, highest) - sum(options, self.taken, lowest);
        (self.total - least, most - self.total)
    }
}

impl Problem {
    /// What the fillings with these candidates have in common. Only the cells of `asked` are narrowed down.
    pub fn fillings(&self, options: &Options, demanded: DigitSet, asked: u16, work: &Work) -> Fillings {
        let mut filler = Filler::new(self, demanded, work);
        let (mut left, mut used) = (*options, union(options, self.locking));
        for cell in bits(asked) {
            while let Some(digit) = (left[cell] - filler.known[cell]).first().map(DigitSet::of) {
                let mut supposed = left;
                supposed[cell] = digit;
                match filler.start(supposed) {
                    Some(filling) => {
                        used = used & union(&filling, self.locking);
                        (0..self.cells).for_each(|at| filler.known[at] |= filling[at]);
                    }
                    None => left[cell] -= digit,
                }
            }
        }
        let is_needed = |digit| {
            let mut without = left;
            bits(self.locking).for_each(|cell| without[cell] -= DigitSet::of(digit));
            filler.start(without).is_none()
        };
        Fillings { options: left, used: used.iter().filter(|&digit| is_needed(digit)).collect() }
    }

    /// The sets of digits that the cells of an equation, which `is_set`, can hold.
    pub fn ways(&self, equation: Equation, options: &Options, demanded: DigitSet, work: &Work) -> Vec<DigitSet> {
        let filler = Filler::new(self, demanded, work);
        let fits = |&set: &DigitSet| {
            let mut options = *options;
            bits(equation.added).for_each(|cell| options[cell] = options[cell] & set);
            filler.start(options).is_some()
        };
        self.sets(equation.added.count_ones() as usize, equation.total).iter().copied().filter(fits).collect()
    }

    /// Every set of so many different digits that makes a total.
    pub fn sets(&self, length: usize, total: isize) -> &'static [DigitSet] {
        usize::try_from(total).map_or(&[], |total| Combinations::of_size(self.size).making(length, total))
    }
}

impl<'a> Filler<'a> {
    fn new(problem: &'a Problem, demanded: DigitSet, work: &'a Work) -> Self {
        Self { problem, demanded, work, tries: Cell::new(0), known: Options::default() }
    }

    fn start(&self, options: Options) -> Option<Options> {
        self.tries.set(0);
        let all = (u32::MAX >> (32 - self.problem.cells)) as u16;
        bits(all).all(|cell| !options[cell].is_empty()).then(|| self.fill(options, all))?
    }

    /// A filling of the `open` cells, each of which has a candidate.
    fn fill(&self, mut options: Options, open: u16) -> Option<Options> {
        if self.tries.replace(self.tries.get() + 1) >= MOST_TRIES {
            return Some(options);
        }
        self.work.spend(150 + 25 * self.problem.cells * self.problem.equations.len());
        for &equation in &self.problem.equations {
            self.narrow(equation, &mut options, open)?;
        }
        if !(self.demanded - union(&options, self.problem.home)).is_empty() {
            return None;
        }
        let Some(cell) = bits(open).min_by_key(|&cell| options[cell].len()) else { return Some(options) };
        let (open, digits, known) = (open & !(1 << cell), options[cell], self.known[cell]);
        (digits - known).iter().chain((digits & known).iter()).map(DigitSet::of).find_map(|digit| {
            let mut next = options;
            next[cell] = digit;
            for other in bits(self.problem.sees[cell] & open) {
                next[other] = Some(next[other] - digit).filter(|left| !left.is_empty())?;
            }
            self.fill(next, open)
        })
    }

    /// Takes candidates that cannot meet an equation from the open cells. `None` if it cannot be met at all.
    fn narrow(&self, equation: Equation, options: &mut Options, open: u16) -> Option<()> {
        let Equation { added, taken, total, is_set } = equation;
        if is_set {
            let (empty, rest) = (added & open, total - sum(options, added & !open, lowest));
            let offered = union(options, empty);
            let sets = self.problem.sets(empty.count_ones() as usize, rest);
            self.work.spend(8 * sets.len());
            let usable = sets.iter().copied().filter(|&set| (set - offered).is_empty()).reduce(|a, b| a | b)?;
            return bits(empty).try_for_each(|cell| keep(&mut options[cell], usable));
        }
        let (rise, fall) = Some(equation.slack(options)).filter(|&(rise, fall)| rise >= 0 && fall >= 0)?;
        bits((added | taken) & open).try_for_each(|cell| {
            let (up, down) = if added >> cell & 1 != 0 { (rise, fall) } else { (fall, rise) };
            let up_to = |digit: isize| DigitSet::up_to(digit.clamp(0, LARGEST as isize) as usize);
            let within = up_to(lowest(options[cell]) + up) - up_to(highest(options[cell]) - down - 1);
            keep(&mut options[cell], within)
        })
    }
}

fn keep(options: &mut DigitSet, allowed: DigitSet) -> Option<()> {
    *options = *options & allowed;
    (!options.is_empty()).then_some(())
}

fn sum(options: &Options, cells: u16, value: impl Fn(DigitSet) -> isize) -> isize {
    bits(cells).map(|cell| value(options[cell])).sum()
}

fn lowest(digits: DigitSet) -> isize {
    digits.0.trailing_zeros() as isize + 1
}

fn highest(digits: DigitSet) -> isize {
    (u16::BITS - digits.0.leading_zeros()) as isize
}

/// The candidates of any of some cells.
pub fn union(options: &Options, cells: u16) -> DigitSet {
    bits(cells).fold(DigitSet::EMPTY, |digits, cell| digits | options[cell])
}
