//! Which way is up, by the vote of the digits.

use super::observation::Sighting;
use crate::ocr::Class;
use crate::vision::Orientation;

/// The lead, in natural logarithms, that settles the vote.
pub const SETTLED: f32 = 10.0;

/// The orientation that makes the cells read so far upright, and its lead over the next.
pub fn vote(cells: &[Sighting]) -> (Orientation, f32) {
    let support = |orientation: Orientation| {
        let looks = cells.iter().filter_map(|cell| cell.looks[0].as_ref().map(|look| (look, cell.ground.inkiness)));
        // A turned digit's class means little, but what is plainly empty has no orientation to tell. Faint marks
        // count for less, since the back of the page shows through mirrored.
        looks
            .map(|(look, inkiness)| {
                let weight = (1.0 - 0.8 * look.class[Class::Empty.index()]) * inkiness.min(1.0).powi(2);
                weight * (look.turn[orientation.index()] + 0.01).ln()
            })
            .sum::<f32>()
    };
    let mut votes: Vec<_> = Orientation::all().map(|orientation| (orientation, support(orientation))).collect();
    votes.sort_by(|a, b| b.1.total_cmp(&a.1));
    (votes[0].0, votes[0].1 - votes[1].1)
}
