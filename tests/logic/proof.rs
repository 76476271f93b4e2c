//! An independent check of hints. It keeps its own candidates, and proves each step by searching its pattern's cells
//! for a counterexample, so it knows no technique and shares no code with the finders.

use sudokam::Puzzle;
use sudokam::internal::sudoku::CellSet;
use sudokam::internal::sudoku::hint::{Branch, Candidate, Choice, Claim, Group, Step, Sum};

use crate::oracle::Oracle;

/// Cells are numbered row by row. Bit N of a mask is the digit N.
pub struct Referee {
    size: usize,
    width: usize,
    oracle: Oracle,
    units: Vec<Vec<usize>>,
    cages: Vec<(i32, Vec<usize>)>,
    digits: Vec<u32>,
    /// Empty for a filled cell.
    candidates: Vec<u32>,
}

/// What a pattern's cells must do, beyond each holding one of its candidates and keeping the rules with the others.
struct Demands {
    cells: Vec<usize>,
    /// A digit's mask, and the cells of which one holds it.
    homes: Vec<(u32, Vec<usize>)>,
    /// A total, the cells that are added to make it, and those that are subtracted.
    sums: Vec<(i32, Vec<usize>, Vec<usize>)>,
    is_unique: bool,
}

impl Referee {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (rules, size, width) = (puzzle.rules(), puzzle.rules().size(), puzzle.rules().shape().width());
        let units: Vec<Vec<_>> =
            rules.units().iter().map(|(_, all)| all.iter().map(|at| at.number(width)).collect()).collect();
        let cages: Vec<(i32, Vec<_>)> = rules
            .cages()
            .iter()
            .map(|cage| (cage.sum.into(), cage.places.iter().map(|at| at.number(width)).collect()))
            .collect();
        let oracle = Oracle::new(rules);
        let (digits, candidates) = (vec![0; oracle.limits.len()], vec![(2 << size) - 2; oracle.limits.len()]);
        let mut referee = Self { size, width, oracle, units, cages, digits, candidates };
        puzzle.clues().iter().for_each(|(cell, digit)| referee.put(cell.number(width), digit.get().into()));
        referee
    }

    pub fn is_finished(&self) -> bool {
        self.oracle.cells.iter().all(|&cell| self.digits[cell] != 0)
    }

    fn put(&mut self, cell: usize, digit: u32) {
        (self.digits[cell], self.candidates[cell]) = (digit, 0);
        (0..self.digits.len())
            .filter(|&at| self.oracle.sees[cell][at])
            .for_each(|at| self.candidates[at] &= !(1 << digit));
    }

    fn read(&self, candidate: Candidate) -> (usize, u32) {
        (candidate.cell.number(self.width), 1 << candidate.digit.get())
    }

    /// Carries a step out, whether or not it has been proved.
    pub fn accept(&mut self, step: &Step) {
        step.remove.iter().for_each(|gone| self.candidates[gone.cell.number(self.width)] &= !(1 << gone.digit.get()));
        step.place.iter().for_each(|put| self.put(put.cell.number(self.width), put.digit.get().into()));
    }

    /// Whether the step changes something, and all of that follows from its pattern's cells alone.
    pub fn follows(&self, step: &Step) -> bool {
        let cells: Vec<usize> = step.pattern.iter().map(|cell| cell.number(self.width)).collect();
        let mut homes = Vec::new();
        for (unit, digit) in self.units.iter().flat_map(|unit| (1..=self.size).map(move |digit| (unit, 1 << digit))) {
            let places = || unit.iter().copied().filter(|&at| self.candidates[at] & digit != 0);
            if places().next().is_some() && places().all(|at| cells.contains(&at)) {
                homes.push((digit, places().collect()));
            }
        }
        let is_known = |all: &[usize]| all.iter().all(|at| self.digits[*at] != 0 || cells.contains(at));
        let cages = self.cages.iter().map(|(sum, all)| (*sum, all.clone(), Vec::new()));
        let Some(claimed) = step.sums.iter().map(|sum| self.verified(sum)).collect::<Option<Vec<_>>>() else {
            return false;
        };
        // Only a net adds up a cage without listing it among its sums.
        let mut sums: Vec<_> = cages.filter(|_| !step.branches.is_empty()).chain(claimed).collect();
        sums.retain(|(_, added, taken)| is_known(added) && is_known(taken));
        let demands = Demands { cells, homes, sums, is_unique: step.technique.name().contains("unique") };

        // Marks and filled cells count wherever they are, since they are there for all to see.
        let mut allowed = self.candidates.clone();
        for &cell in &demands.cells {
            let filled = self.oracle.cells.iter().filter(|&&at| self.digits[at] != 0);
            let barred = filled.fold(0, |all, &at| all | self.oracle.barred((at, self.digits[at]), cell));
            allowed[cell] &= self.oracle.limits[cell] & !barred;
        }
        let is_impossible = |&candidate: &Candidate, holds: bool| {
            let ((cell, digit), mut options) = (self.read(candidate), allowed.clone());
            if holds {
                demands.cells.iter().for_each(|&at| options[at] &= !self.oracle.barred((cell, digit.ilog2()), at));
            }
            options[cell] &= if holds { digit } else { !digit };
            self.candidates[cell] & digit != 0 && !self.can_fill(&demands, options, demands.cells.clone())
        };
        step.place.len() + step.remove.len() > 0
            && step.remove.iter().all(|gone| is_impossible(gone, true))
            && step.place.iter().all(|put| is_impossible(put, false))
    }

    /// A sum that a step claims, if it is so: the totals of its units, less those of its cages and the digits that are
    /// left, must leave just its own cells. A sum without units is that of one cage.
    fn verified(&self, sum: &Sum) -> Option<(i32, Vec<usize>, Vec<usize>)> {
        let numbers = |cells: CellSet| cells.iter().map(|cell| cell.number(self.width)).collect::<Vec<_>>();
        let is_same = |a: &[usize], b: &[usize]| a.len() == b.len() && a.iter().all(|at| b.contains(at));
        let (mut times, mut total) = (vec![0; self.digits.len()], 0);
        for &(_, cells) in &sum.units {
            let unit = self.units.iter().find(|unit| is_same(unit, &numbers(cells)))?;
            unit.iter().for_each(|&at| times[at] += 1);
            total += (1..=self.size as i32).sum::<i32>();
        }
        let sign = if sum.units.is_empty() { 1 } else { -1 };
        for &(_, cells) in &sum.cages {
            let (own, cage) = self.cages.iter().find(|(_, cage)| is_same(cage, &numbers(cells)))?;
            cage.iter().for_each(|&at| times[at] += sign);
            total += sign * own;
        }
        let (added, taken) = (numbers(sum.inside), numbers(sum.outside));
        total -= times.iter().zip(&self.digits).map(|(times, &digit)| times * digit as i32).sum::<i32>();
        let claimed = |at: usize| i32::from(added.contains(&at)) - i32::from(taken.contains(&at));
        let is_so = (0..times.len()).all(|at| claimed(at) == if self.digits[at] == 0 { times[at] } else { 0 });
        (is_so && total as isize == sum.total).then_some((total, added, taken))
    }

    /// Tries each way to meet whichever demand has the fewest.
    fn can_fill(&self, demands: &Demands, options: Vec<u32>, mut open: Vec<usize>) -> bool {
        let span = |at: usize| if self.digits[at] == 0 { options[at] } else { 1 << self.digits[at] };
        if open.iter().any(|&at| options[at] == 0) {
            return false;
        }
        let least = |cells: &[usize]| cells.iter().map(|&at| span(at).trailing_zeros() as i32).sum::<i32>();
        let most = |cells: &[usize]| cells.iter().map(|&at| span(at).ilog2() as i32).sum::<i32>();
        let is_off = |(total, added, taken): &(i32, Vec<usize>, Vec<usize>)| {
            !(least(added) - most(taken)..=most(added) - least(taken)).contains(total)
        };
        if demands.sums.iter().any(is_off) {
            return false;
        }
        let mut ways = open.iter().min_by_key(|&&at| options[at].count_ones()).map(|&at| {
            (1..=self.size)
                .map(|digit| (at, 1 << digit))
                .filter(|(_, digit)| options[at] & digit != 0)
                .collect::<Vec<_>>()
        });
        for (digit, places) in &demands.homes {
            let left = || places.iter().copied().filter(|&at| options[at] & digit != 0);
            if ways.as_ref().is_none_or(|ways| left().count() < ways.len()) && left().all(|at| open.contains(&at)) {
                ways = Some(left().map(|at| (at, *digit)).collect());
            }
        }
        let Some(ways) = ways else { return !(demands.is_unique && self.can_swap(&demands.cells, &options)) };
        let all = std::mem::take(&mut open);
        ways.into_iter().any(|(cell, digit)| {
            let mut options = options.clone();
            all.iter().for_each(|&at| options[at] &= !self.oracle.barred((cell, u32::ilog2(digit)), at));
            options[cell] = digit;
            self.can_fill(demands, options, all.iter().copied().filter(|&at| at != cell).collect())
        })
    }

    /// Whether some of these filled cells could swap two digits and give a second solution.
    fn can_swap(&self, cells: &[usize], filling: &[u32]) -> bool {
        let groups = || self.units.iter().chain(self.cages.iter().map(|(_, cells)| cells));
        cells.iter().flat_map(|&a| cells.iter().map(move |&b| filling[a] | filling[b])).any(|pair| {
            let mut ring: Vec<usize> = cells.iter().copied().filter(|&at| filling[at] & pair != 0).collect();
            while let Some(unit) = groups().find(|unit| unit.iter().filter(|at| ring.contains(at)).count() == 1) {
                ring.retain(|at| !unit.contains(at));
            }
            !ring.is_empty()
        })
    }

    /// Whether each link says no more than the candidates and the links before it show.
    pub fn is_in_order(&self, branch: &Branch) -> bool {
        let read = |group: Group| group.candidates().map(|candidate| self.read(candidate)).collect::<Vec<_>>();
        let clash = |a: (usize, u32), b: (usize, u32)| self.oracle.clash((a.0, a.1.ilog2()), (b.0, b.1.ilog2()));
        branch.iter().enumerate().all(|(index, link)| {
            let is_caused = link.lost.iter().all(|loss| match loss.by {
                None => index == 0,
                Some(by) => {
                    branch[..index].iter().any(|earlier| earlier.claim.group() == Some(by))
                        && read(by).into_iter().all(|a| read(loss.group).into_iter().all(|b| clash(a, b)))
                }
            });
            let named: Vec<_> =
                link.lost.iter().map(|loss| loss.group).chain(link.claim.group()).flat_map(read).collect();
            let options: Vec<(usize, u32)> = match link.claim {
                Claim::Force(_, choice) | Claim::DeadEnd(choice) => match choice {
                    Choice::Cell(cell) => (1..=self.size).map(|digit| (cell.number(self.width), 1 << digit)).collect(),
                    Choice::Unit(digit, _, cells) => read(Group { digit, cells }),
                    Choice::Sum(..) => Vec::new(),
                },
                _ => Vec::new(),
            };
            let is_open = |&(cell, digit): &(usize, u32)| self.candidates[cell] & digit != 0;
            is_caused
                && named.iter().all(is_open)
                && options.iter().filter(|at| is_open(at)).all(|at| named.contains(at))
        })
    }
}
