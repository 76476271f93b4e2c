//! The solver for every kind: propagation, and a search that guesses where it has met conflicts.

mod agenda;
mod guess;
mod lanes;
mod links;
mod model;
mod propagate;
mod sums;

use self::guess::Guesser;
pub use self::model::Model;
use self::propagate::{Conflict, Propagator};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Rules};

/// The steps before the first restart; each later run gets twice as many. A sparse grid needs restarts to get out of
/// a hopeless corner. A hard killer has to be searched through, and a restart only repeats that.
const FIRST_RUN: u64 = 50_000;
const FIRST_RUN_OF_KILLER: u64 = 2_500_000;
/// A puzzle of related cells may be of either sort. After its run of this many steps, it gets one of `LONG_RUN` steps.
const LAST_SHORT_RUN: u64 = 4 * FIRST_RUN;
const LONG_RUN: u64 = 10_000_000;

/// Up to two solutions that use none of the `struck` candidates; `None` if the steps run out first.
pub fn find_two(rules: &Rules, clues: &Grid, struck: &[(Cell, Digit)], steps: &mut u64) -> Option<Vec<Grid>> {
    let mut search = Search::new(rules, clues, 2, None);
    struck.iter().for_each(|&(place, value)| search.propagator.keep(place, DigitSet::ALL - DigitSet::of(value)));
    search.run(steps)
}

/// One of the solutions, picked by `seed` where there are no cages; `None` if there is none, or the steps run out first.
pub fn fill(rules: &Rules, clues: &Grid, seed: u64, mut steps: u64) -> Option<Grid> {
    Search::new(rules, clues, 1, Some(seed)).run(&mut steps)?.pop()
}

/// The number of solutions that use none of the `struck` candidates, up to `most`; `None` if [`Rules::STEPS`] pass
/// without a further one.
pub fn count(rules: &Rules, clues: &Grid, struck: &[(Cell, Digit)], most: u64) -> Option<u64> {
    // A search that restarts gets out of a sparse grid's hopeless corners, but cannot count.
    let first = find_two(rules, clues, struck, &mut { Rules::STEPS })?.len() as u64;
    if first < 2 || most <= 2 {
        return Some(first.min(most));
    }
    let mut search =
        Search { tally: Some(Tally { counted: 0, most }), limit: Rules::STEPS, ..Search::new(rules, clues, 0, None) };
    struck.iter().for_each(|&(cell, digit)| search.propagator.remove(cell, DigitSet::of(digit)));
    clues.iter().for_each(|(cell, digit)| search.propagator.keep(cell, DigitSet::of(digit)));
    search.propagator.propagate().ok()?;
    let finished = !matches!(search.explore(), Err(Stop::OutOfSteps));
    search.tally.filter(|_| finished).map(|tally| tally.counted)
}

/// How many solutions have been counted, and at how many to stop.
struct Tally {
    counted: u64,
    most: u64,
}

/// Why a search ends before it has tried everything.
enum Stop {
    FoundEnough,
    OutOfSteps,
}

struct Search<'a> {
    propagator: Propagator<'a>,
    clues: &'a Grid,
    wanted: usize,
    found: Vec<Grid>,
    /// Given where solutions are only counted, and not kept.
    tally: Option<Tally>,
    guesser: Guesser,
    /// The step at which to stop.
    limit: u64,
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, clues: &'a Grid, wanted: usize, seed: Option<u64>) -> Self {
        let (propagator, guesser) = (Propagator::new(rules), Guesser::new(seed));
        Self { propagator, clues, wanted, found: Vec::new(), tally: None, guesser, limit: 0 }
    }

    fn run(mut self, steps: &mut u64) -> Option<Vec<Grid>> {
        let propagator = &mut self.propagator;
        self.clues.iter().for_each(|(place, value)| propagator.keep(place, DigitSet::of(value)));
        let mut finished = propagator.model.impossible || propagator.propagate().is_err();
        let (start, mut allowance) = (
            propagator.state.clone(),
            if propagator.model.groups.is_empty() { FIRST_RUN } else { FIRST_RUN_OF_KILLER },
        );
        while !finished && self.propagator.steps < *steps {
            self.propagator.restore(&start);
            self.limit = (self.propagator.steps + allowance).min(*steps);
            finished = !matches!(self.explore(), Err(Stop::OutOfSteps));
            let is_last_short = allowance == LAST_SHORT_RUN && !self.propagator.model.links.is_empty();
            allowance = if is_last_short { LONG_RUN } else { 2 * allowance };
        }
        *steps = steps.saturating_sub(self.propagator.steps);
        finished.then_some(self.found)
    }

    /// Tries everything from a propagated state.
    fn explore(&mut self) -> Result<(), Stop> {
        while let Some((place, value)) = self.guesser.choose(&self.propagator) {
            self.propagator.steps += self.propagator.model.units.len() as u64 / 4;
            if self.propagator.steps >= self.limit {
                return Err(Stop::OutOfSteps);
            }
            let before = self.propagator.state.clone();
            if self.assume(place, value).is_ok() {
                self.explore()?;
            }
            self.propagator.restore(&before);
            if self.assume(place, DigitSet::ALL - value).is_err() {
                return Ok(());
            }
        }
        self.record()
    }

    /// Narrows a cell to these digits.
    fn assume(&mut self, cell: Cell, digits: DigitSet) -> Result<(), Conflict> {
        self.propagator.keep(cell, digits);
        self.propagator.propagate().inspect_err(|_| self.guesser.learn(&self.propagator, cell))
    }

    fn record(&mut self) -> Result<(), Stop> {
        if let Some(tally) = &mut self.tally {
            (tally.counted, self.limit) = (tally.counted + 1, self.propagator.steps + Rules::STEPS);
            return if tally.counted < tally.most { Ok(()) } else { Err(Stop::FoundEnough) };
        }
        let mut solution = *self.clues;
        for &place in &self.propagator.model.places {
            solution[place] = self.propagator.candidates(place).first();
        }
        // A restart may come upon the same solution again.
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        if self.found.len() < self.wanted { Ok(()) } else { Err(Stop::FoundEnough) }
    }
}
