//! Every grid on a page, in reading order.

use super::cells::Readers;
use super::finding::{Found, Role};
use super::sighting::Sighting;
use super::{Advice, Scan, ScanError};
use crate::vision::{LocatedGrid, Mesh, Pyramid, Search, sort_by};

/// The most grids that are looked at on one page.
pub const MOST_GRIDS_ON_A_PAGE: usize = 200;
/// The most meshes that are tried on one grid.
const MOST_MESHES: usize = 4;
/// In pixels: the side of a cell that has room for a readable grid inside it.
const HOLDS_A_GRID: f32 = 80.0;

/// What a page holds.
pub struct Survey {
    /// In rows from the top left of the page as it reads.
    pub grids: Vec<Seen>,
    /// Whether the search stopped at [`MOST_GRIDS_ON_A_PAGE`] with grids still to come.
    pub is_cut_short: bool,
}

/// A grid that gets a verdict.
pub enum Seen {
    /// An unsolved puzzle, whole or not.
    Puzzle(Box<Sighting>),
    /// A whole grid in which no Sudoku could be read, with the cause if that is plain.
    Unread(Mesh, Option<Advice>),
}

impl Seen {
    pub fn is_whole_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle(finding) if finding.role() == Role::Puzzle && !matches!(**finding, Sighting::Part(..)))
    }

    pub fn into_scan(self, pyramid: &Pyramid) -> Scan {
        match self {
            Self::Puzzle(finding) => finding.into_scan(pyramid),
            Self::Unread(mesh, advice) => Scan::of_unread_grid(mesh, advice),
        }
    }

    fn mesh(&self) -> &Mesh {
        match self {
            Self::Puzzle(finding) => finding.mesh(),
            Self::Unread(mesh, _) => mesh,
        }
    }

    /// For two meshes on one grid.
    fn beats(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Puzzle(own), Self::Puzzle(other)) if own.role() == other.role() => own.reads_better_than(other),
            (Self::Puzzle(own), Self::Puzzle(other)) => own.role() < other.role(),
            (own, _) => matches!(own, Self::Puzzle(_)),
        }
    }
}

/// Every grid but for any on `except`, printed solutions, and what is plainly another game.
pub fn survey(pyramid: &Pyramid, readers: &mut Readers, except: Option<&Mesh>) -> Result<Survey, ScanError> {
    let mut surveyor = Surveyor::default();
    let mut search = Search::thorough(pyramid);
    except.into_iter().for_each(|mesh| search.pass_over(mesh));
    surveyor.follow(search, pyramid, readers)?;
    // Small puzzles in even rows look like the cells of one large grid, which then hides them.
    if surveyor.widest_other_cell >= HOLDS_A_GRID && !surveyor.is_cut_short {
        let mut search = Search::thorough(pyramid);
        search.skip_larger_than(surveyor.widest_other_cell / 4.0);
        let puzzles = surveyor.grids.iter().filter(|grid| matches!(grid, Seen::Puzzle(_)));
        surveyor.places = puzzles.map(|puzzle| (puzzle.mesh().clone(), 1)).collect();
        surveyor.places.iter().map(|(mesh, _)| mesh).chain(except).for_each(|mesh| search.pass_over(mesh));
        surveyor.follow(search, pyramid, readers)?;
    }
    Ok(Survey { grids: in_reading_order(surveyor.grids), is_cut_short: surveyor.is_cut_short })
}

/// A survey under way.
#[derive(Default)]
struct Surveyor {
    grids: Vec<Seen>,
    /// The first mesh in each place, and how many have been tried there.
    places: Vec<(Mesh, usize)>,
    /// In pixels: the largest cell of a grid that was no Sudoku.
    widest_other_cell: f32,
    is_cut_short: bool,
}

impl Surveyor {
    /// Reads the grids that a search finds, until it ends or the limit is passed.
    fn follow(&mut self, mut search: Search, pyramid: &Pyramid, readers: &mut Readers) -> Result<(), ScanError> {
        while let Some(grid) = search.next() {
            let Some(tries) = self.count_try(&grid.mesh) else {
                self.is_cut_short = true;
                break;
            };
            let found = Sighting::read(pyramid, readers, &mut search, &grid)?;
            let had_puzzle =
                self.grids.iter().any(|known| known.is_whole_puzzle() && known.mesh().overlaps(&grid.mesh));
            if !found.is_settled() && (!had_puzzle || grid.open_sides >= 2) && tries < MOST_MESHES {
                search.try_again(&grid);
            }
            if matches!(&found, Found::Sudoku(finding) if finding.role() == Role::Puzzle) {
                search.skip_smaller_than(grid.mesh.cell_size() / 2.0);
            }
            self.keep(found, &grid);
        }
        Ok(())
    }

    /// How many meshes have now been tried in this place; `None` if it is one place too many.
    fn count_try(&mut self, mesh: &Mesh) -> Option<usize> {
        if let Some((_, tries)) = self.places.iter_mut().find(|(known, _)| known.overlaps(mesh)) {
            *tries += 1;
            return Some(*tries);
        }
        self.places.push((mesh.clone(), 1));
        (self.places.len() <= MOST_GRIDS_ON_A_PAGE).then_some(1)
    }

    /// Keeps what was found, unless another mesh on the same grid read better.
    fn keep(&mut self, found: Found<Sighting>, grid: &LocatedGrid) {
        let place = if let Found::Sudoku(sighting) = &found { sighting.mesh().clone() } else { grid.mesh.clone() };
        let is_twin = |known: &Seen| known.mesh().overlaps(&place);
        let seen = match found {
            Found::Sudoku(finding) if finding.role() == Role::Solution => {
                return self.grids.retain(|known| !is_twin(known) || matches!(known, Seen::Puzzle(_)));
            }
            Found::Sudoku(finding) => Seen::Puzzle(finding),
            Found::Other { advice, certain } => {
                self.widest_other_cell = self.widest_other_cell.max(grid.mesh.cell_size());
                if certain || !looks_like_a_sudoku(grid) {
                    return;
                }
                Seen::Unread(grid.mesh.clone(), advice)
            }
        };
        if self.grids.iter().filter(|known| is_twin(known)).all(|twin| seen.beats(twin)) {
            self.grids.retain(|known| !is_twin(known));
            self.grids.push(seen);
        }
    }
}

/// Whether the lines alone show one whole grid, and not a part of a table or of squared paper.
fn looks_like_a_sudoku(grid: &LocatedGrid) -> bool {
    grid.open_sides < 2 && grid.quality() > 0.7
}

/// Takes the topmost grid with those that are level with it, from the left, and so on down.
fn in_reading_order(mut grids: Vec<Seen>) -> Vec<Seen> {
    // Only a puzzle that has been read tells which way is up.
    let upright = grids.iter().find(|grid| grid.is_whole_puzzle()).or(grids.first());
    let Some([origin, right, _, below]) = upright.map(|grid| grid.mesh().corners()) else { return grids };
    let [across, down] = [right - origin, below - origin];
    let mut ordered = Vec::new();
    sort_by(&mut grids, |it| it.mesh().centre().dot(down));
    while let Some(top) = grids.first() {
        let foot = top.mesh().corners().map(|corner| corner.dot(down)).into_iter().fold(f32::MIN, f32::max);
        let level = grids.partition_point(|grid| grid.mesh().centre().dot(down) <= foot).max(1);
        let mut row: Vec<_> = grids.drain(..level).collect();
        sort_by(&mut row, |it| it.mesh().centre().dot(across));
        ordered.extend(row);
    }
    ordered
}
