//! The plausible readings of a page's cages or marks, cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most readings that are considered. Few of them add up, and only those are solved.
const MOST: usize = 4000;

/// Some changes to the first reading: for each, the number of its doubt and its rank there, in rising order of doubt.
type Changes = Vec<(usize, usize)>;

pub struct Readings<'a, Change> {
    /// For each doubt, the changes that it allows with their costs. Both are in rising order of cost.
    doubts: &'a [Vec<(Change, f32)>],
    /// By the bits of their cost, which order as it does since none is negative.
    queue: BinaryHeap<Reverse<(u32, Changes)>>,
    given: usize,
}

impl<'a, Change: Clone> Readings<'a, Change> {
    pub fn new(doubts: &'a [Vec<(Change, f32)>]) -> Self {
        Self { doubts, queue: [Reverse((0, Vec::new()))].into(), given: 0 }
    }

    /// The changes of the next reading with their cost, if that is below `limit`.
    pub fn next_within(&mut self, limit: f32) -> Option<(Vec<Change>, f32)> {
        self.queue.peek().filter(|next| f32::from_bits(next.0.0) < limit && !self.gave_up())?;
        let (Reverse((cost, changes)), doubts) = (self.queue.pop()?, self.doubts);
        // Each reading follows from exactly one that is no dearer: by a further change, or by the next alternative
        // in place of its last.
        let (kept, last) = changes.split_last().map_or((&[][..], None), |(&last, kept)| (kept, Some(last)));
        let further = [&changes[..], &[(last.map_or(0, |(doubt, _)| doubt + 1), 0)]].concat();
        let instead =
            last.into_iter().flat_map(|(doubt, rank)| [Some((doubt, rank + 1)), (rank == 0).then_some((doubt + 1, 0))]);
        for next in instead.flatten().map(|last| [kept, &[last]].concat()).chain([further]) {
            let cost: Option<f32> = next.iter().map(|&(doubt, rank)| Some(doubts.get(doubt)?.get(rank)?.1)).sum();
            self.queue.extend(cost.map(|cost| Reverse((cost.abs().to_bits(), next))));
        }
        self.given += 1;
        Some((changes.iter().map(|&(doubt, rank)| doubts[doubt][rank].0.clone()).collect(), f32::from_bits(cost)))
    }

    /// Whether there were too many to consider.
    pub fn gave_up(&self) -> bool {
        self.given >= MOST
    }
}
