//! The numbers that the role model is given for each cell. They set no thresholds: the model is fitted to them.

mod kin;
mod norms;
mod own;

use self::kin::Kin;
use self::norms::{Norm, TRAITS, Traits, traits};
pub use self::own::{RANKS, Ranking};
use super::belief::{Belief, ROLES, Role};
use crate::ocr::Class;
use crate::scan::cells::{Observation, Opinion, Sighting, neighbours};
use crate::vision::{Orientation, median, quantile};

/// How many there are.
pub const FEATURES: usize = 187;

/// What is worked out once for a page, for all the rounds.
pub struct Features<'a> {
    observation: &'a Observation,
    opinions: Vec<Opinion>,
    rankings: Vec<Ranking>,
    traits: Vec<Option<Traits>>,
    kin: Kin,
    /// For each cell, the features that do not change from round to round.
    fixed: Vec<Vec<f32>>,
}

impl<'a> Features<'a> {
    pub fn of(observation: &'a Observation) -> Self {
        let cells = &observation.cells;
        let opinions: Vec<_> = cells.iter().map(|cell| cell.opinion()).collect();
        let rankings: Vec<_> = opinions.iter().map(Ranking::of).collect();
        let traits: Vec<_> = cells.iter().map(traits).collect();
        let kin = Kin::of(cells, &opinions, &rankings, &traits);

        // An app's entries may outnumber its clues, so print is also compared with both of its extremes.
        let print =
            || traits.iter().zip(&opinions).filter_map(|(traits, opinion)| traits.filter(|_| opinion.printed() > 0.5));
        let extremes = [0.15, 0.85]
            .map(|share| (0..TRAITS).map(|i| quantile(print().map(|traits| traits[i]), share)).collect::<Vec<_>>());
        let surroundings = own::Surroundings::of(observation);
        // Another script's numerals are each read badly, which shows only over the page.
        let dark = || {
            cells
                .iter()
                .zip(&opinions)
                .filter(|(cell, opinion)| cell.ground.inkiness > 0.5 && opinion.of(Class::Empty) < 0.5)
        };
        let overall = |of: fn(&Sighting, &Opinion) -> f32| {
            dark().map(|(cell, opinion)| log(of(cell, opinion))).sum::<f32>() / dark().count().max(1) as f32
        };
        let legibility = [
            overall(|_, opinion| 1.0 - opinion.doubt()),
            overall(|_, opinion| opinion.of(Class::Other)),
            overall(|cell, _| cell.looks[0].map_or(1.0, |look| look.turn[Orientation::UPRIGHT.index()])),
            f32::from(observation.oriented),
        ];
        let fixed = |cell: usize| {
            let mut row = Vec::with_capacity(FEATURES);
            own::looks(&cells[cell], &rankings[cell], &mut row);
            row.extend(legibility);
            own::mark(&cells[cell], &mut row);
            surroundings.describe(observation, cell, &mut row);
            kin.shapes(cell, &rankings, &mut row);
            for extreme in &extremes {
                row.extend((0..TRAITS).map(|i| traits[cell].zip(extreme[i]).map_or(0.0, |(own, end)| own[i] - end)));
            }
            row
        };
        let fixed = (0..cells.len()).map(fixed).collect();
        Self { observation, opinions, rankings, traits, kin, fixed }
    }

    /// The beliefs that the first round starts from.
    pub fn at_face_value(&self) -> Vec<Belief> {
        self.opinions.iter().map(Belief::at_face_value).collect()
    }

    pub fn ranking(&self, cell: usize) -> &Ranking {
        &self.rankings[cell]
    }

    /// Each cell's features, given the beliefs of the round before.
    pub fn rows(&self, earlier: &[Belief]) -> impl Iterator<Item = Vec<f32>> {
        let cells = &self.observation.cells;
        let with = |role: Role| (0..cells.len()).filter(move |&cell| earlier[cell].is(role));
        let norms = [Role::Clue, Role::Answer].map(|role| Norm::of(with(role).filter_map(|cell| self.traits[cell])));
        let twins = self.kin.twins(earlier);
        let [bare, clues] =
            [Role::Nothing, Role::Clue].map(|role| median(with(role).map(|cell| cells[cell].ground.level)));
        let counts: [f32; ROLES] =
            std::array::from_fn(|role| earlier.iter().map(|belief| belief.roles[role]).sum::<f32>().ln_1p());
        let size = self.observation.size();
        (0..cells.len()).map(move |cell| {
            let mut row = Vec::with_capacity(FEATURES);
            row.extend_from_slice(&self.fixed[cell]);
            row.extend(counts);
            let around = |role: Role| neighbours(cell, size).map(move |other| earlier[other].of(role));
            row.extend([
                around(Role::Hidden).fold(0.0, f32::max),
                around(Role::Hidden).sum(),
                around(Role::Answer).sum(),
            ]);
            // Many apps and some papers shade the clues' cells.
            let own = Some(cells[cell].ground.level);
            row.extend(
                [(own, bare), (own, clues), (clues, bare)].map(|(a, b)| a.zip(b).map_or(0.0, |(a, b)| contrast(a, b))),
            );
            norms[0].describe(self.traits[cell], &mut row);
            norms[0].describe_spread(self.traits[cell], &mut row);
            norms[1].describe(self.traits[cell], &mut row);
            self.kin.describe(cell, earlier, &twins, &self.traits, &mut row);
            debug_assert_eq!(row.len(), FEATURES);
            row
        })
    }
}

/// The logarithm of a probability, which stops where the models' own calibration does.
fn log(probability: f32) -> f32 {
    probability.max(1e-7).ln()
}

/// Keeps the sign, and draws in the large values.
fn squash(value: f32) -> f32 {
    value.abs().sqrt().copysign(value)
}

/// How two grey levels differ, with small differences spread out.
fn contrast(a: f32, b: f32) -> f32 {
    squash((a - b) / (a + b + 16.0))
}
