//! Which way up a grid's symbols say that it is.

use crate::ocr::{Content, GlyphScores};
use crate::vision::{Orientation, sort_by};

/// No symbol counts as giving an orientation less than this probability.
const FLOOR: f32 = 0.01;
/// The lead that the way in which the page is held starts with, in natural logarithms. Some letters look the same in a
/// mirror.
const AS_HELD: f32 = 2.0;

/// The outcome of a vote.
#[derive(Clone, Copy)]
pub struct Vote {
    /// The turn that makes the grid upright.
    pub turn: Orientation,
    /// Its lead over the next, in natural logarithms.
    pub lead: f32,
}

impl Vote {
    pub fn of<'a>(cells: impl IntoIterator<Item = &'a GlyphScores>) -> Self {
        let mut votes: Vec<_> = Orientation::all().map(|orientation| (orientation, 0.0)).collect();
        votes[Orientation::UPRIGHT.index()].1 = AS_HELD;
        for scores in cells {
            let weight = 1.0 - scores.holds(Content::Nothing) - scores.holds(Content::Hidden);
            votes
                .iter_mut()
                .zip(scores.turn)
                .for_each(|((_, sum), probability)| *sum += weight * (probability + FLOOR).ln());
        }
        sort_by(&mut votes, |it| -it.1);
        Self { turn: votes[0].0, lead: votes[0].1 - votes[1].1 }
    }
}
