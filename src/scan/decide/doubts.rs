//! Which cells to ask the person about when a reading is refused.

use super::decode::{Decoding, firmness};
use crate::scan::evidence::Evidence;
use crate::sudoku::{Cell, Solutions};

/// A cell whose second option costs less than this is named.
const DOUBTFUL: f32 = 3.0;
/// How many cells are named when none stands out.
const FALLBACK: usize = 4;

/// There is at least one until all are settled. `cells` are those that are known to be in question.
pub fn doubts(evidence: &Evidence, decoding: &Decoding, outcome: &Solutions, mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.extend(evidence.select(|belief| !belief.is_seen() || firmness(belief) < DOUBTFUL));
    cells.extend(decoding.contested());
    if let Solutions::None(clashes) = outcome {
        cells.extend(clashes);
    }
    cells.retain(|&cell| !evidence[cell].settled);
    if cells.is_empty() {
        cells = evidence.select(|belief| !belief.settled);
        cells.sort_by(|&a, &b| firmness(&evidence[a]).total_cmp(&firmness(&evidence[b])));
        cells.truncate(FALLBACK);
    }
    cells.sort();
    cells.dedup();
    cells
}
