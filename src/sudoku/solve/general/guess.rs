//! Choosing where to guess: among few options, where conflicts have been.

use fastrand::Rng;

use super::propagate::Propagator;
use crate::sudoku::cell::{LARGEST, SLOTS};
use crate::sudoku::{Cell, DigitSet};

/// By a cell's number of candidates: how much a guess there narrows the search.
const URGENCY: [f32; LARGEST + 1] = {
    let (mut urgency, mut count) = ([0.0; LARGEST + 1], 2);
    while count <= LARGEST {
        urgency[count] = 1.0 / (count - 1) as f32;
        count += 1;
    }
    urgency
};
/// The tension of a cell that is in no sum and no pair.
const LEAST_TENSION: f32 = 0.005;
/// The tension that a cell gains from each related cell that is still open. A sum's last open cell gains 1.
const TENSION_A_PAIR: f32 = 0.01;
/// The factor by which a digit with two places in a unit is preferred to a cell with two candidates.
const PREFERENCE_FOR_PLACES: f32 = 3.0;
/// Where cells are related, blame is halved after this many conflicts, so that it follows the search.
const CONFLICTS_TO_FADE: u32 = 100;

pub struct Guesser {
    /// By `Cell::slot`: how much the cell has had to do with conflicts.
    blame: [f32; SLOTS],
    /// By `Cell::slot`: how near the cell's sums and pairs are to being settled. It is worked out afresh for each guess.
    tension: [f32; SLOTS],
    conflicts: u32,
    rng: Rng,
    /// Whether to pick digits at random even where another order would be quicker.
    wants_variety: bool,
}

impl Guesser {
    /// With a seed, it varies its guesses by that seed wherever there are no cages.
    pub fn new(seed: Option<u64>) -> Self {
        let rng = Rng::with_seed(seed.unwrap_or(0));
        Self { blame: [1.0; SLOTS], tension: [0.0; SLOTS], conflicts: 0, rng, wants_variety: seed.is_some() }
    }

    /// Blames the conflict that a guess in this cell led to on the cells of the constraint that met it.
    pub fn learn(&mut self, propagator: &Propagator, guessed: Cell) {
        let model = propagator.model;
        let culprits = propagator.latest.map_or(&[][..], |latest| model.places_of(latest));
        culprits.iter().for_each(|cell| self.blame[cell.slot()] += 1.0 / culprits.len() as f32);
        if !model.groups.is_empty() {
            // A killer's conflicts often arise in an equation, which has no cells to blame.
            self.blame[guessed.slot()] += 0.3;
        }
        if !model.links.is_empty() {
            if let Some(emptied) = propagator.emptied {
                model.links.related(emptied).chain([emptied, guessed]).for_each(|cell| self.blame[cell.slot()] += 1.0);
            }
            self.conflicts += 1;
            if self.conflicts.is_multiple_of(CONFLICTS_TO_FADE) {
                self.blame.iter_mut().for_each(|blame| *blame = (1.0 + *blame) / 2.0);
            }
        }
    }

    /// An open cell, and those of its candidates to try first; `None` once every cell is settled.
    pub fn choose(&mut self, propagator: &Propagator) -> Option<(Cell, DigitSet)> {
        let model = propagator.model;
        self.measure_tension(propagator);
        let (mut best, mut chosen) = (0.0, None);
        for &cell in &model.places {
            let score = self.weight(cell) * URGENCY[propagator.candidates(cell).len()];
            if score > best {
                (best, chosen) = (score, Some(cell));
            }
        }
        let (cell, digits) = (chosen?, propagator.candidates(chosen?));
        if !model.links.is_empty()
            && let Some(placement) = self.better_placement(propagator, best)
        {
            return Some(placement);
        }
        if !model.groups.is_empty() {
            // Sums learn more from a range of digits than from the loss of one.
            return Some((cell, digits.iter().take(digits.len() / 2).collect()));
        }
        let index = if model.links.is_empty() || self.wants_variety {
            self.rng.u32(..digits.len() as u32) as usize
        } else {
            // The digit that is nearer to an end of the range says most about related cells.
            let is_low = digits.first()?.index() + digits.iter().last()?.index() < propagator.rules.size();
            if is_low { 0 } else { digits.len() - 1 }
        };
        Some((cell, DigitSet::of(digits.iter().nth(index)?)))
    }

    fn weight(&self, cell: Cell) -> f32 {
        self.tension[cell.slot()] * self.blame[cell.slot()]
    }

    fn measure_tension(&mut self, propagator: &Propagator) {
        let model = propagator.model;
        self.tension[..model.slots].fill(LEAST_TENSION);
        for (group, prospect) in model.groups.iter().zip(&propagator.state.groups).filter(|(_, at)| at.open > 0) {
            let share = if group.sums == 1 { 1.0 } else { 0.3 } / f32::from(prospect.open);
            group.places.iter().for_each(|cell| self.tension[cell.slot()] += share);
        }
        if !model.links.is_empty() {
            for &cell in &model.places {
                let open = model.links.related(cell).filter(|&other| propagator.candidates(other).has_several());
                self.tension[cell.slot()] += TENSION_A_PAIR * open.count() as f32;
            }
        }
    }

    /// One of the two places of a digit in a unit, if that scores more than `best`. Pairs leave cells many candidates
    /// but leave the highest and lowest digits few places, so guessing by cells alone can take a hundred times as long.
    fn better_placement(&self, propagator: &Propagator, mut best: f32) -> Option<(Cell, DigitSet)> {
        let mut placement = None;
        for unit in &propagator.model.units {
            let [mut once, mut twice, mut thrice] = [DigitSet::EMPTY; 3];
            for &cell in unit {
                let candidates = propagator.candidates(cell);
                thrice |= twice & candidates;
                twice |= once & candidates;
                once |= candidates;
            }
            for digit in (twice - thrice).iter() {
                let mut places = unit.iter().copied().filter(|&cell| propagator.candidates(cell).contains(digit));
                let (first, second) = (places.next()?, places.next()?);
                let score = PREFERENCE_FOR_PLACES * (self.weight(first) + self.weight(second));
                if score > best {
                    (best, placement) = (score, Some((second, DigitSet::of(digit))));
                }
            }
        }
        placement
    }
}
