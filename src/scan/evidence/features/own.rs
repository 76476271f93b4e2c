//! The features of a cell by itself, and of its ground against its neighbours'.

use super::{contrast, log, squash};
use crate::ocr::Class;
use crate::scan::cells::{Ground, Observation, Opinion, Sighting, neighbours};
use crate::scan::evidence::belief::normalised;
use crate::sudoku::Digit;
use crate::vision::{Orientation, median, quantile};

/// The model weighs a cell's three likeliest digits, and all the rest as one.
pub const RANKS: usize = 4;

/// A cell's digits in the order that the readers prefer them.
pub struct Ranking {
    /// By `Digit::index`, likeliest first.
    pub order: [usize; 9],
    /// The logarithm of each rank's probability, given that the cell has a digit.
    pub logs: [f32; RANKS],
    shares: [f32; 9],
}

impl Ranking {
    pub(super) fn of(opinion: &Opinion) -> Self {
        let shares = normalised(opinion.digits().map(|share| share + f32::MIN_POSITIVE));
        let mut order = std::array::from_fn(|index| index);
        order.sort_by(|&a: &usize, &b| shares[b].total_cmp(&shares[a]));
        Self { order, logs: by_rank(&order, shares).map(log), shares }
    }

    pub fn rank_of(&self, digit: Digit) -> usize {
        self.order[..RANKS - 1].iter().position(|&index| index == digit.index()).unwrap_or(RANKS - 1)
    }

    /// The digits' probabilities, given those of the ranks.
    pub fn spread(&self, ranks: [f32; RANKS]) -> [f32; 9] {
        let (mut digits, rest) = ([0.0; 9], by_rank(&self.order, self.shares)[RANKS - 1]);
        for (rank, &index) in self.order.iter().enumerate() {
            digits[index] = if rank < RANKS - 1 { ranks[rank] } else { ranks[RANKS - 1] * (self.shares[index] / rest) };
        }
        digits
    }
}

fn by_rank(order: &[usize; 9], shares: [f32; 9]) -> [f32; RANKS] {
    let mut ranks = [0.0; RANKS];
    order.iter().enumerate().for_each(|(rank, &index)| ranks[rank.min(RANKS - 1)] += shares[index]);
    ranks
}

/// What each look made of the cell, and which digit is likeliest: a 1 is narrow and light in any style.
pub fn looks(cell: &Sighting, ranking: &Ranking, row: &mut Vec<f32>) {
    for look in &cell.looks {
        row.extend(look.map_or([0.0; 5 + RANKS], |look| {
            let opinion = Opinion(look.class);
            let [first, second, third, rest] = by_rank(&ranking.order, normalised(opinion.digits())).map(log);
            let [empty, other, printed, written] =
                [opinion.of(Class::Empty), opinion.of(Class::Other), opinion.printed(), opinion.written()].map(log);
            [1.0, empty, other, printed, written, first, second, third, rest]
        }));
    }
    // The back of the page shows through mirrored.
    row.extend(
        cell.looks[0].map_or([0.0; 2], |look| [Orientation::UPRIGHT.index(), 1].map(|turn| log(look.turn[turn]))),
    );
    row.extend((0..9).map(|index| f32::from(cell.mark.is_some() && ranking.order[0] == index)));
}

pub fn mark(cell: &Sighting, row: &mut Vec<f32>) {
    row.extend(cell.ink().map_or([0.0; 14], |ink| {
        let (off, colour, area) = (ink.x.hypot(ink.y), ink.red.hypot(ink.blue), ink.area.sqrt());
        let (enlarged, stray) = (f32::from(cell.enlarged), ink.stray.sqrt());
        [
            1.0, enlarged, ink.height, ink.width, ink.x, ink.y, off, ink.weight, area, stray, ink.slash, ink.red,
            ink.blue, colour,
        ]
    }));
}

/// What is usual for the cells of a page.
pub struct Surroundings {
    level: f32,
    red: f32,
    blue: f32,
    sharpness: f32,
    outlined: f32,
    /// The depth of a cell with nothing in it but noise.
    noise: f32,
}

impl Surroundings {
    pub fn of(observation: &Observation) -> Self {
        let values = |of: fn(&Ground) -> f32| observation.cells.iter().map(move |cell| of(&cell.ground));
        let usual = |of| median(values(of)).unwrap_or(0.0);
        Self {
            level: usual(|ground| ground.level),
            red: usual(|ground| ground.red),
            blue: usual(|ground| ground.blue),
            sharpness: usual(|ground| ground.sharpness),
            outlined: usual(|ground| ground.outlined),
            noise: usual(|ground| ground.shine),
        }
    }

    pub fn describe(&self, observation: &Observation, cell: usize, row: &mut Vec<f32>) {
        let own = &observation.cells[cell].ground;
        let around = |of: fn(&Ground) -> f32| {
            neighbours(cell, observation.size()).map(move |other| of(&observation.cells[other].ground))
        };
        let levels = [0.0, 0.5, 1.0].map(|share| quantile(around(|ground| ground.level), share).unwrap_or(0.0));
        row.extend(levels.map(|level| contrast(own.level, level)));
        row.extend([
            contrast(own.level, self.level),
            // Glare leaves no room between the paper and white.
            (256.0 - own.level).ln(),
            (256.0 - self.level).ln(),
            self.level.ln_1p(),
            squash(own.red - self.red),
            squash(own.blue - self.blue),
            own.depth.sqrt(),
            own.shine.sqrt(),
            self.noise.sqrt(),
            own.inkiness.min(2.0),
            own.inkiness.min(2.0).sqrt(),
            own.sharpness,
            self.sharpness,
            own.outlined,
            self.outlined,
            around(|ground| ground.outlined).fold(1.0, f32::min),
            around(|ground| ground.inkiness).fold(0.0, f32::max).min(2.0),
            (0.7 - own.margin).clamp(0.0, 1.0),
            f32::from(own.inverted),
            f32::from(own.corrected),
            observation.cell_size.min(60.0).ln(),
        ]);
    }
}
