//! Which of a frame's grids the person means.

use super::cells::Readers;
use super::finding::{Found, Role};
use super::sighting::Sighting;
use super::{Advice, ScanError};
use crate::vision::{Mesh, Pyramid, Search};

/// The most grids that are read in search of one, and the most of those that may prove no Sudoku.
const MOST_GRIDS: usize = 6;
const MOST_DUDS: usize = 3;

/// A Sudoku, or else what stands in its place, if that is plain.
pub type Choice = Result<Sighting, Option<Advice>>;

/// The whole, unsolved puzzle nearest the centre of the frame, or failing that the next best grid.
pub fn best(pyramid: &Pyramid, readers: &mut Readers) -> Result<Choice, ScanError> {
    let (mut search, mut best) = (Search::new(pyramid), None::<Sighting>);
    let (mut tries, mut duds, mut other) = (0, 0, None);
    let rank = |role: Role, mesh: &Mesh| (role, (mesh.centre() - pyramid.centre()).length());
    while tries < MOST_GRIDS
        && duds < MOST_DUDS
        && let Some(grid) = search.next()
    {
        let beaten = |best: &Sighting| {
            rank(best.role(), best.mesh()) < rank(Role::Puzzle, &grid.mesh) && !best.mesh().overlaps(&grid.mesh)
        };
        if best.as_ref().is_some_and(beaten) {
            continue;
        }
        let found = Sighting::read(pyramid, readers, &mut search, &grid)?;
        tries += 1;
        // One more mesh on the same grid may read better, but a third seldom does.
        let settled = found.is_settled() || tries > 1 || !search.try_again(&grid);
        let found = match found {
            Found::Sudoku(found) => *found,
            Found::Other { advice, .. } => {
                (other, duds) = (other.or(advice), duds + 1);
                continue;
            }
        };
        let last = settled && found.role() == Role::Puzzle && found.mesh().contains(pyramid.centre());
        search.skip_smaller_than(grid.mesh.cell_size() / 2.0);
        // Between grids only role and place count: a neighbour's solution is no answer for a puzzle that could not
        // be read.
        let beats = |best: &Sighting| match best.mesh().overlaps(&grid.mesh) || best.mesh().overlaps(found.mesh()) {
            true => found.reads_better_than(best),
            false => rank(found.role(), found.mesh()) < rank(best.role(), best.mesh()),
        };
        if best.as_ref().is_none_or(beats) {
            best = Some(found);
        }
        if last {
            break;
        }
    }
    Ok(best.ok_or(other))
}

/// Whether a frame has room for another grid beside this one, of over half its width.
pub fn has_room_beside(pyramid: &Pyramid, mesh: &Mesh) -> bool {
    let (corners, frame) = (mesh.corners(), pyramid.centre() * 2.0);
    let gaps = corners.map(|corner| [corner.x, corner.y, frame.x - corner.x, frame.y - corner.y]);
    let side = mesh.cell_size() * mesh.size() as f32;
    (0..4).any(|way| gaps.iter().all(|gaps| gaps[way] > 0.6 * side))
}
