//! Trying eight sets of values on a group at once. The loops have no branches, so that they vectorise.

use std::array::from_fn;
use std::sync::OnceLock;

use crate::sudoku::DigitSet;
use crate::sudoku::LARGEST;
use crate::sudoku::rules::{Combinations, unit_sum};

const LANES: usize = 8;

/// Eight sets of values. An unused lane is empty.
pub type Lanes = [u16; LANES];

/// [`Combinations`] in eights.
pub struct Batches {
    sums: usize,
    /// By length, and within that by sum.
    lists: Vec<Vec<Lanes>>,
}

impl Batches {
    pub fn of_size(size: usize) -> &'static Self {
        static TABLES: [OnceLock<Batches>; LARGEST + 1] = [const { OnceLock::new() }; LARGEST + 1];
        TABLES[size].get_or_init(|| {
            let (combinations, sums) = (Combinations::of_size(size), unit_sum(size) + 1);
            let batch = |sets: &[DigitSet]| from_fn(|lane| sets.get(lane).map_or(0, |set| set.0));
            let list = |at: usize| combinations.making(at / sums, at % sums).chunks(LANES).map(batch).collect();
            Self { sums, lists: (0..(size + 1) * sums).map(list).collect() }
        })
    }

    /// The sets of `length` different values that add up to `sum`.
    #[inline]
    pub fn making(&self, length: usize, sum: usize) -> &[Lanes] {
        if sum < self.sums { &self.lists[length * self.sums + sum] } else { &[] }
    }
}

/// Which of the sets cells with these candidates may share out, as far as singles show. Adds what each cell may then
/// take to `supported`. Returns the values in all such sets, or `None` if there is none.
#[inline(never)]
pub fn support(sets: &Lanes, candidates: &[DigitSet], supported: &mut [DigitSet]) -> Option<DigitSet> {
    let [mut once, mut twice, mut taken, mut dead] = [[0; LANES]; 4];
    for values in candidates {
        let values: Lanes = from_fn(|lane| sets[lane] & values.0);
        let single: Lanes = from_fn(|lane| values[lane] & if_empty(beyond_first(values[lane])));
        dead = from_fn(|lane| dead[lane] | if_empty(values[lane] & !(taken[lane] & single[lane])));
        twice = from_fn(|lane| twice[lane] | (once[lane] & values[lane]));
        once = from_fn(|lane| once[lane] | values[lane]);
        taken = from_fn(|lane| taken[lane] | single[lane]);
    }
    let alive: Lanes = from_fn(|lane| sets[lane] & !dead[lane] & if_empty(once[lane] ^ sets[lane]));
    for (values, supported) in candidates.iter().zip(supported) {
        supported.0 |= union(from_fn(|lane| {
            // A value that only this cell can take, or else any that no other cell needs.
            let values = alive[lane] & values.0;
            let own = values & !twice[lane];
            own | (if_empty(own) & values & (!taken[lane] | if_empty(beyond_first(values))))
        }));
    }
    let missing = union(from_fn(|lane| !alive[lane] & !if_empty(alive[lane])));
    (union(alive) != 0).then_some(DigitSet(!missing))
}

#[inline]
fn beyond_first(set: u16) -> u16 {
    set & set.wrapping_sub(1)
}

/// All bits if the set is empty, and otherwise none.
#[inline]
fn if_empty(set: u16) -> u16 {
    u16::from(set == 0).wrapping_neg()
}

#[inline]
fn union(lanes: Lanes) -> u16 {
    lanes.into_iter().fold(0, |all, lane| all | lane)
}
