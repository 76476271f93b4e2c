//! Which of the grids in a frame the person means.

use super::cells::Readers;
use super::finding::{Examined, Finding, examine};
use super::layout::Kind;
use super::report::conditions;
use super::{ScanError, Verdict};
use crate::vision::{Mesh, Pyramid, Search};

/// The most grids that are read in one frame, and the most 9x9s among those that may prove no Sudoku.
const MOST_GRIDS: usize = 6;
const MOST_DUDS: usize = 3;

/// How much a grid is wanted, the most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Puzzle,
    Cropped,
    Solution,
}

/// The whole, unsolved puzzle nearest the centre of the frame, or failing that the next best grid. How well each
/// reads does not count: a neighbour's solution is no answer for a puzzle that could not be read.
pub fn choose(pyramid: &Pyramid, readers: &mut Readers) -> Result<Examined, ScanError> {
    let distance = |mesh: &Mesh| (mesh.centre() - pyramid.centre()).length();
    let mut search = Search::new(pyramid);
    let (mut best, mut other) = (None::<((Rank, f32), Box<Finding>)>, None);
    let (mut tries, mut duds) = (0, 0);
    while tries < MOST_GRIDS
        && duds < MOST_DUDS
        && let Some(grid) = search.next()
    {
        if best.as_ref().is_some_and(|(merit, _)| *merit < (Rank::Puzzle, distance(&grid.mesh))) {
            continue;
        }
        tries += 1;
        let mut found = match examine(pyramid, readers, &grid)? {
            Examined::Puzzle(found) => found,
            Examined::Other(advice) => {
                (other, duds) = (other.or(advice), duds + usize::from(grid.mesh.size() == Kind::CLASSIC.size));
                continue;
            }
        };
        let central = grid.mesh.contains(pyramid.centre());
        let rank = match () {
            () if found.is_printed_solution() => Rank::Solution,
            () if conditions::is_cropped(pyramid, &found.sheet) => Rank::Cropped,
            () => Rank::Puzzle,
        };
        if rank == Rank::Solution && !central {
            // Yesterday's solution, beside a puzzle that was not found.
            found.verdict = Verdict::Unsure;
        }
        search.skip_smaller_than(grid.mesh.cell_size() / 2.0);
        let merit = (rank, distance(&grid.mesh));
        if best.as_ref().is_none_or(|(best, _)| merit < *best) {
            best = Some((merit, found));
        }
        if rank == Rank::Puzzle && central {
            break;
        }
    }
    Ok(best.map_or(Examined::Other(other), |(_, found)| Examined::Puzzle(found)))
}
