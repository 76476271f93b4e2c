//! A killer's cages, and the sets of values that make each sum.

use std::sync::OnceLock;

use crate::sudoku::LARGEST;
use crate::sudoku::{Cell, CellSet, DigitSet};

/// Cells whose values all differ and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    /// What the values add up to.
    pub sum: u16,
    /// Its cells. They need not touch.
    pub places: Vec<Cell>,
}

impl Cage {
    pub(crate) fn cells(&self) -> CellSet {
        self.places.iter().copied().collect()
    }

    /// The cell where its sum is printed.
    pub(crate) fn head(&self) -> Cell {
        self.places.iter().copied().min().unwrap_or_default()
    }
}

/// Every set of the values of one size of grid, by its length and its sum.
pub struct Combinations(Vec<Vec<Vec<DigitSet>>>);

impl Combinations {
    pub fn of_size(size: usize) -> &'static Self {
        static TABLES: [OnceLock<Combinations>; LARGEST + 1] = [const { OnceLock::new() }; LARGEST + 1];
        TABLES[size].get_or_init(|| {
            let mut table = vec![vec![Vec::new(); unit_sum(size) + 1]; size + 1];
            for set in (0..=DigitSet::up_to(size).0).map(DigitSet) {
                table[set.len()][set.sum()].push(set);
            }
            Self(table)
        })
    }

    /// The sets of `length` different values that add up to `sum`.
    #[inline]
    pub fn making(&self, length: usize, sum: usize) -> &[DigitSet] {
        self.0.get(length).and_then(|sums| sums.get(sum)).map_or(&[], Vec::as_slice)
    }
}

/// What the values from 1 to `size` add up to: 45 in a 9x9.
pub fn unit_sum(size: usize) -> usize {
    size * (size + 1) / 2
}
