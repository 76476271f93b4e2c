//! The solver for every kind: propagation, and a search that guesses where it has met conflicts.

mod agenda;
mod lanes;
mod links;
mod model;
mod propagate;
mod sums;

use fastrand::Rng;

pub use self::model::Model;
use self::propagate::{Conflict, Propagator};
use crate::sudoku::cell::{LARGEST, SLOTS};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Rules};

/// The steps before the first restart; each later run gets twice as many. A sparse grid needs restarts to get out of
/// a hopeless corner. A hard killer has to be searched through, and a restart only repeats that.
const FIRST_RUN: u64 = 50_000;
const FIRST_RUN_OF_KILLER: u64 = 2_500_000;

/// By a cell's number of candidates: how much a guess there narrows the search.
const URGENCY: [f32; LARGEST + 1] = {
    let (mut urgency, mut count) = ([0.0; LARGEST + 1], 2);
    while count <= LARGEST {
        urgency[count] = 1.0 / (count - 1) as f32;
        count += 1;
    }
    urgency
};

/// Up to two solutions that use none of the `struck` candidates; `None` if the steps run out first.
pub fn find_two(rules: &Rules, clues: &Grid, struck: &[(Cell, Digit)], steps: &mut u64) -> Option<Vec<Grid>> {
    let mut search = Search::new(rules, clues, 2, 0);
    struck.iter().for_each(|&(place, value)| search.propagator.keep(place, DigitSet::ALL - DigitSet::of(value)));
    search.run(steps)
}

/// One of the solutions, picked by `seed` where there are no cages; `None` if there is none, or the steps run out first.
pub fn fill(rules: &Rules, clues: &Grid, seed: u64, mut steps: u64) -> Option<Grid> {
    Search::new(rules, clues, 1, seed).run(&mut steps)?.pop()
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
        Search { tally: Some(Tally { counted: 0, most }), limit: Rules::STEPS, ..Search::new(rules, clues, 0, 0) };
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
    /// By `Cell::slot`: how much the cell has had to do with conflicts.
    blame: [f32; SLOTS],
    rng: Rng,
    /// The step at which to stop.
    limit: u64,
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, clues: &'a Grid, wanted: usize, seed: u64) -> Self {
        let (propagator, blame) = (Propagator::new(rules), [1.0; SLOTS]);
        Self { propagator, clues, wanted, found: Vec::new(), tally: None, blame, rng: Rng::with_seed(seed), limit: 0 }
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
            allowance *= 2;
        }
        *steps = steps.saturating_sub(self.propagator.steps);
        finished.then_some(self.found)
    }

    /// Tries everything from a propagated state.
    fn explore(&mut self) -> Result<(), Stop> {
        while let Some((place, value)) = self.choose() {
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

    /// Narrows a cell to these values. A conflict is blamed on the cells of the constraint that met it.
    fn assume(&mut self, place: Cell, values: DigitSet) -> Result<(), Conflict> {
        self.propagator.keep(place, values);
        let outcome = self.propagator.propagate();
        if outcome.is_err() {
            let culprits = self.propagator.latest.map_or(&[][..], |latest| self.propagator.model.places_of(latest));
            culprits.iter().for_each(|place| self.blame[place.slot()] += 1.0 / culprits.len() as f32);
            let links = &self.propagator.model.links;
            if let Some(emptied) = self.propagator.emptied.take().filter(|_| !links.is_empty()) {
                links.related(emptied).chain([emptied, place]).for_each(|cell| self.blame[cell.slot()] += 0.3);
            }
            // A killer's conflicts often arise in an equation, which has no cells to blame.
            self.blame[place.slot()] += if self.propagator.model.groups.is_empty() { 0.0 } else { 0.3 };
        }
        outcome
    }

    /// An open cell with much blame, few candidates and sums that are nearly settled; and the candidates to try first.
    fn choose(&mut self) -> Option<(Cell, DigitSet)> {
        let (model, mut tension) = (self.propagator.model, [0.005_f32; SLOTS]);
        for (group, prospect) in model.groups.iter().zip(&self.propagator.state.groups).filter(|(_, at)| at.open > 0) {
            let share = if group.sums == 1 { 1.0 } else { 0.3 } / f32::from(prospect.open);
            group.places.iter().for_each(|place| tension[place.slot()] += share);
        }
        for &cell in model.places.iter().take_while(|_| !model.links.is_empty()) {
            let open = model.links.related(cell).filter(|&other| self.propagator.candidates(other).has_several());
            tension[cell.slot()] += 0.01 * open.count() as f32;
        }
        let (mut best, mut place) = (0.0, None);
        for &other in &model.places {
            let score =
                tension[other.slot()] * self.blame[other.slot()] * URGENCY[self.propagator.candidates(other).len()];
            if score > best {
                (best, place) = (score, Some(other));
            }
        }
        let (place, values) = (place?, self.propagator.candidates(place?));
        if !model.groups.is_empty() {
            // Sums learn more from a range of values than from the loss of one.
            return Some((place, values.iter().take(values.len() / 2).collect()));
        }
        Some((place, DigitSet::of(values.iter().nth(self.rng.u32(..values.len() as u32) as usize)?)))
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
