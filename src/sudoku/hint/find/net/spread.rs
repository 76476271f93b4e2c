//! Following a supposition. The link that rests on the fewest others is always made next, which keeps proofs short.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::sudoku::hint::find::Search;
use crate::sudoku::hint::find::graph::{Graph, has, take};
use crate::sudoku::hint::{Candidate, Choice, Claim, Group};
use crate::sudoku::{CellSet, Digit, Unit};

/// What a net may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    OneDigit,
    Singles,
    Groups,
}

/// A set of links: bit N stands for the Nth that was made.
pub type Support = u128;

/// A link, before it is spelt out.
#[derive(Clone, Copy)]
pub struct Made {
    pub claim: Claim,
    /// The number of its choice, unless it is the first supposition or a cage's sum.
    pub choice: Option<usize>,
    /// The links that it rests on.
    pub support: Support,
}

#[derive(Clone)]
pub struct Spread<'a> {
    pub search: &'a Search<'a>,
    pub graph: &'a Graph,
    scope: Scope,
    /// The candidates in scope: of each digit, or all in one row.
    fresh: Vec<Vec<u64>>,
    pub alive: Vec<u64>,
    /// By candidate that is not alive: the link that it clashes with.
    pub lost_to: Vec<u8>,
    /// By choice: how many of its candidates are alive, or `SETTLED`; and what their loss rests on.
    pub left: Vec<u8>,
    supports: Vec<Support>,
    pub links: Vec<Made>,
    /// Choices that may force something: by the size of their support, with what was left of them then.
    agenda: BinaryHeap<Reverse<(u8, u16, u8)>>,
    /// The same for cages, which are few.
    sums: Vec<Made>,
    /// The dead end that rests on the fewest links.
    pub dead_end: Option<Made>,
}

/// So far from any count that losing a whole choice never brings it near one.
const SETTLED: u8 = 100;

impl<'a> Spread<'a> {
    pub const MOST_LINKS: usize = Support::BITS as usize;

    pub fn new(search: &'a Search<'a>, scope: Scope) -> Self {
        let graph = search.graph();
        let fresh = match scope {
            Scope::OneDigit => search.digits().map(|digit| graph.select(|c| c.digit == digit)).collect(),
            _ => vec![graph.select(|_| true)],
        };
        let (lost_to, supports) = (vec![0; graph.candidates.len()], vec![0; graph.choices.len()]);
        let (alive, left, links, agenda, sums) = Default::default();
        Self { search, graph, scope, fresh, alive, lost_to, left, supports, links, agenda, sums, dead_end: None }
    }

    /// Starts afresh from a candidate.
    pub fn start(&mut self, candidate: usize) {
        let (graph, one_digit) = (self.graph, self.scope == Scope::OneDigit);
        self.alive.clone_from(&self.fresh[if one_digit { graph.candidates[candidate].digit.index() } else { 0 }]);
        self.left.clear();
        self.left.extend((0..graph.choices.len()).map(|choice| graph.members(choice).len() as u8));
        if one_digit {
            self.left[..self.search.open().len()].fill(SETTLED);
        }
        self.supports.fill(0);
        self.links.clear();
        self.agenda.clear();
        self.sums.clear();
        self.dead_end = None;
        self.search.work.spend(12 * graph.choices.len());
        self.place(candidate, Made { claim: Claim::Suppose(graph.group(candidate)), choice: None, support: 0 });
    }

    /// Supposes one of what is left of a choice as well.
    pub fn attempt(&mut self, choice: usize, candidate: usize) {
        let claim = Claim::Try(self.graph.group(candidate), self.graph.choices[choice]);
        self.place(candidate, Made { claim, choice: Some(choice), support: self.supports[choice] });
    }

    /// Goes on to the shortest dead end, and returns how many links that rests on, if it is at most `longest`.
    pub fn run(&mut self, longest: usize) -> Option<usize> {
        let length = |made: Made| made.support.count_ones() as usize;
        while !self.is_full() {
            let bound = self.dead_end.map_or(longest, |end| longest.min(length(end) - 1));
            if let Some(sum) = self.sums.pop() {
                self.complete(sum);
                continue;
            }
            match self.agenda.pop() {
                Some(Reverse((size, choice, left))) if usize::from(size) < bound => {
                    if self.left[usize::from(choice)] == left {
                        self.force(choice.into());
                    }
                }
                _ => break,
            }
        }
        self.dead_end.map(length).filter(|&length| length <= longest)
    }

    pub fn is_full(&self) -> bool {
        self.links.len() == Self::MOST_LINKS
    }

    /// The candidates of a choice that are alive.
    pub fn options(&self, choice: usize) -> impl Iterator<Item = usize> {
        self.graph.members(choice).iter().copied().filter(|&member| has(&self.alive, member))
    }

    fn force(&mut self, choice: usize) {
        let (graph, support) = (self.graph, self.supports[choice]);
        let made = |group| Made { claim: Claim::Force(group, graph.choices[choice]), choice: Some(choice), support };
        let Some(first) = self.options(choice).next() else { return };
        if self.left[choice] == 1 {
            return self.place(first, made(graph.group(first)));
        }
        self.search.work.spend(250);
        let seen_by_all = |word| self.options(choice).fold(self.alive[word], |all, at| all & graph.clashes[at][word]);
        if (0..self.alive.len()).any(|word| seen_by_all(word) != 0) {
            let clashes: Vec<u64> = (0..self.alive.len()).map(seen_by_all).collect();
            let cells = self.options(choice).map(|member| graph.candidates[member].cell).collect();
            self.make(made(Group { digit: graph.candidates[first].digit, cells }), &clashes);
        }
    }

    fn place(&mut self, candidate: usize, made: Made) {
        let graph = self.graph;
        graph.choices_of(candidate).for_each(|choice| self.left[choice] = SETTLED);
        self.make(made, &graph.clashes[candidate]);
        if self.scope != Scope::OneDigit && !self.search.rules().cages().is_empty() {
            self.add_up(graph.candidates[candidate]);
        }
    }

    fn make(&mut self, made: Made, clashes: &[u64]) {
        let (graph, number) = (self.graph, self.links.len());
        let (support, mut losses) = (made.support | 1 << number, 0);
        self.links.push(made);
        take(&mut self.alive, clashes, |lost| {
            losses += 1;
            self.lost_to[lost] = number as u8;
            for choice in graph.choices_of(lost) {
                self.left[choice] -= 1;
                self.supports[choice] |= support;
                let (left, support) = (self.left[choice], self.supports[choice]);
                let may_lock = || self.scope == Scope::Groups && matches!(graph.choices[choice], Choice::Unit(..));
                if left == 0 {
                    let end = Made { claim: Claim::DeadEnd(graph.choices[choice]), choice: Some(choice), support };
                    keep_shorter(&mut self.dead_end, end);
                } else if left == 1 || left <= 3 && may_lock() {
                    self.agenda.push(Reverse((support.count_ones() as u8, choice as u16, left)));
                }
            }
        });
        self.search.work.spend(300 + 200 * losses);
    }

    /// If a digit leaves its cage one empty cell, notes what that cell must be.
    fn add_up(&mut self, placed: Candidate) {
        let position = self.search;
        let Some(cage) = position.rules().cages().iter().find(|cage| cage.places.contains(&placed.cell)) else {
            return;
        };
        let (cells, mut support) = (cage.cells(), 0);
        let mut sum: usize =
            cells.iter().filter_map(|at| position.digit(at)).map(|digit| usize::from(digit.get())).sum();
        let mut empty = cells & position.open();
        for (number, link) in self.links.iter().enumerate() {
            if let Some(group) =
                link.claim.group().filter(|group| group.cells.only().is_some_and(|at| empty.contains(at)))
            {
                (empty, sum) = (empty - group.cells, sum + usize::from(group.digit.get()));
                support |= link.support | 1 << number;
            }
        }
        position.work.spend(500 + 40 * self.links.len());
        let Some(cell) = empty.only() else { return };
        let choice = Choice::Sum(Unit::Cage(cage.head()), cells);
        let rest = usize::from(cage.sum).checked_sub(sum + 1).and_then(Digit::from_index);
        match rest.filter(|&digit| position.candidates(cell).contains(digit)) {
            Some(digit) => {
                let claim = Claim::Force(Group { digit, cells: CellSet::of(cell) }, choice);
                self.sums.push(Made { claim, choice: None, support });
            }
            None => keep_shorter(&mut self.dead_end, Made { claim: Claim::DeadEnd(choice), choice: None, support }),
        }
    }

    /// Fills a cage's last cell, unless the digit has been lost.
    fn complete(&mut self, sum: Made) {
        let Claim::Force(group, choice) = sum.claim else { return };
        for candidate in group.candidates().map(|only| self.graph.number(only)) {
            if !has(&self.alive, candidate) {
                let by = usize::from(self.lost_to[candidate]);
                let support = sum.support | self.links[by].support | 1 << by;
                keep_shorter(&mut self.dead_end, Made { claim: Claim::DeadEnd(choice), choice: None, support });
            } else if self.links.iter().all(|link| link.claim.group() != Some(group)) {
                self.place(candidate, sum);
            }
        }
    }
}

fn keep_shorter(kept: &mut Option<Made>, end: Made) {
    if kept.is_none_or(|kept| end.support.count_ones() < kept.support.count_ones()) {
        *kept = Some(end);
    }
}
