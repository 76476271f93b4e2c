//! What to ask the person about when a page is refused.

use super::decode::{Decoding, doubt};
use super::misfits::{differences, misfits};
use crate::scan::Reading;
use crate::scan::evidence::{CageEvidence, Change, Evidence, View};
use crate::sudoku::{Cell, Outline, Solutions};

/// Whatever has an alternative that costs less than this is named.
pub const DOUBTFUL: f32 = 3.0;
/// How many of the least sure things are named when none is as doubtful as that.
const LEAST_SURE: usize = 4;

/// Adds to a page the lines, sums, marks and cells that are in doubt. There is at least one until all are settled.
pub fn name(evidence: &Evidence, decoding: &Decoding, outcome: &Solutions, page: &mut Reading) {
    page.doubtful_edges.clone_from(&evidence.ruling.doubtful);
    if let Some(cages) = &evidence.ruling.cages {
        // Cages that make no rules, or have no solution, hold a misreading however sure it looks.
        let at_fault = evidence.ruling.first().is_none() || decoding.candidates.is_empty();
        name_cages(cages, if at_fault { LEAST_SURE } else { 0 }, page);
    }
    if let Some(marks) = &evidence.ruling.marks {
        let fewest = if matches!(outcome, Solutions::None(_)) { LEAST_SURE / 2 } else { 0 };
        let weak =
            marks.by_doubt().into_iter().enumerate().take_while(|(rank, it)| *rank < fewest || it.doubt() < DOUBTFUL);
        let contested = decoding.candidates.iter().take(LEAST_SURE).flat_map(|it| &it.swaps).map(|swap| swap.0);
        page.doubtful_marks = weak.map(|(_, it)| it.spot).chain(contested).collect();
        page.doubtful_marks.sort();
        page.doubtful_marks.dedup();
    }
    let unsettled = |place: &Cell| evidence.at(*place).view != View::Settled;
    let mut cells = evidence.select(|belief| belief.view == View::Hidden || doubt(belief) < DOUBTFUL);
    cells.append(&mut page.doubtful);
    cells.extend(decoding.contested());
    cells.extend(decoding.candidates.iter().take(1).flat_map(|best| misfits(evidence, best)));
    match outcome {
        Solutions::None(clashes) if evidence.ruling.cages.is_none() => cells.extend(clashes),
        // A lost clue lies where the solutions part.
        Solutions::Many(a, b) if cells.is_empty() => {
            cells.extend(differences(a, b).filter(|&place| evidence.at(place).view == View::Suspect));
        }
        _ => {}
    }
    cells.retain(unsettled);
    if cells.is_empty() && page.questions().is_empty() && page.rules.is_ok() {
        let rank = |place: &Cell| (evidence.at(*place).view, doubt(evidence.at(*place)));
        cells = evidence.shape.cells().iter().filter(unsettled).collect();
        cells.sort_by(|a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(std::cmp::Ordering::Equal));
        cells.truncate(LEAST_SURE);
    }
    cells.sort();
    cells.dedup();
    page.doubtful = cells;
}

/// Names the doubtful edges and sums, and at least this many sums.
fn name_cages(cages: &CageEvidence, fewest: usize, page: &mut Reading) {
    let weak = cages.support().filter(|&(_, support)| support < DOUBTFUL / 2.0);
    page.doubtful_edges.extend(weak.map(|(edge, _)| (Outline::Cage, edge)));
    for changes in &cages.doubts {
        let (Change::Sum(cage, _), cost) = changes[0] else { continue };
        if cost < DOUBTFUL || page.doubtful_sums.len() < fewest {
            let others =
                changes.iter().filter_map(|change| if let Change::Sum(_, sum) = change.0 { Some(sum) } else { None });
            let sums = [cages.first.sums[cage]].into_iter().chain(others).take(3).collect();
            page.doubtful_sums.extend(Cell::numbered(cages.heads[cage], page.size()).zip(Some(sums)));
        }
    }
    page.doubtful_sums.sort();
}
