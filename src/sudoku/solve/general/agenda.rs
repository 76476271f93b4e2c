//! The constraints that are due to be looked at.

/// A set of constraints, by number. Past the capacity, a constraint shares its bit with an earlier one.
#[derive(Clone, Copy, Default)]
pub struct Agenda([u64; Agenda::CAPACITY / 64]);

impl Agenda {
    /// Room for the 59 units and 256 cages of a 16x16, and some sums that follow from them.
    pub const CAPACITY: usize = 384;

    #[inline]
    pub fn add(&mut self, constraint: usize) {
        self.0[constraint % Self::CAPACITY / 64] |= 1 << (constraint % 64);
    }

    #[inline]
    pub fn remove(&mut self, constraint: usize) {
        self.0[constraint / 64] &= !(1 << (constraint % 64));
    }

    #[inline]
    pub fn merge(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, more)| *word |= more);
    }

    /// The first constraint from `start` on, going round to the beginning.
    #[inline]
    pub fn next_from(&self, start: usize) -> Option<usize> {
        let later = self.0.get(start / 64).map_or(0, |word| word >> (start % 64));
        if later != 0 {
            return Some(start + later.trailing_zeros() as usize);
        }
        let word = (start / 64 + 1..self.0.len()).chain(0..self.0.len()).find(|&word| self.0[word] != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }
}
