//! The shortest times in which games have been won without help.

use std::time::Duration;

use crate::sudoku::{Kind, Level};

/// One for each kind and level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes(pub(super) Vec<(Kind, Level, Duration)>);

impl BestTimes {
    pub fn get(&self, kind: Kind, level: Level) -> Option<Duration> {
        self.0.iter().find(|best| (best.0, best.1) == (kind, level)).map(|best| best.2)
    }

    /// Keeps each of these times that is the best so far, and returns whether any was.
    pub fn merge(&mut self, other: &Self) -> bool {
        let before = self.clone();
        other.0.iter().for_each(|&(kind, level, time)| self.offer(kind, level, time));
        *self != before
    }

    /// Keeps a time if it is the best so far.
    pub(super) fn offer(&mut self, kind: Kind, level: Level, time: Duration) {
        match self.0.iter_mut().find(|best| (best.0, best.1) == (kind, level)) {
            Some(best) => best.2 = best.2.min(time),
            None => self.0.push((kind, level, time)),
        }
    }
}
