//! Every grid on a page, in reading order.

use super::cells::Readers;
use super::finding::{Finding, Found, Role};
use super::{Advice, Scan, ScanError};
use crate::vision::{LocatedGrid, Mesh, Pyramid, Search, sort_by};

/// The most grids that are looked at on one page.
pub const MOST_GRIDS_ON_A_PAGE: usize = 200;
/// The most meshes that are tried on one grid.
const MOST_MESHES: usize = 4;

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
    Puzzle(Box<Finding>),
    /// A whole grid in which no Sudoku could be read, with the cause if that is plain.
    Unread(Mesh, Option<Advice>),
}

impl Seen {
    pub fn is_whole_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle(finding) if finding.role == Role::Puzzle)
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
            (Self::Puzzle(own), Self::Puzzle(other)) if own.role == other.role => own.reads_better_than(other),
            (Self::Puzzle(own), Self::Puzzle(other)) => own.role < other.role,
            (own, _) => matches!(own, Self::Puzzle(_)),
        }
    }
}

/// Every grid but for any on `except`, printed solutions, and what is plainly another game.
pub fn survey(pyramid: &Pyramid, readers: &mut Readers, except: Option<&Mesh>) -> Result<Survey, ScanError> {
    let (mut search, mut grids) = (Search::thorough(pyramid), Vec::<Seen>::new());
    except.into_iter().for_each(|mesh| search.pass_over(mesh));
    // The first mesh in each place, and how many have been tried there.
    let (mut places, mut is_cut_short) = (Vec::<(Mesh, usize)>::new(), false);
    while let Some(grid) = search.next() {
        let place = places.iter().position(|(mesh, _)| mesh.overlaps(&grid.mesh)).unwrap_or(places.len());
        if place == MOST_GRIDS_ON_A_PAGE {
            is_cut_short = true;
            break;
        } else if place == places.len() {
            places.push((grid.mesh.clone(), 0));
        }
        places[place].1 += 1;
        let found = Found::read(pyramid, readers, &grid)?;
        let is_twin = |known: &Seen| known.mesh().overlaps(&grid.mesh);
        let had_puzzle = grids.iter().any(|known| is_twin(known) && known.is_whole_puzzle());
        if !found.is_settled() && !had_puzzle && places[place].1 < MOST_MESHES {
            search.try_again(&grid);
        }
        let seen = match found {
            Found::Sudoku(finding) if finding.role == Role::Solution => {
                grids.retain(|known| !is_twin(known) || matches!(known, Seen::Puzzle(_)));
                continue;
            }
            Found::Sudoku(finding) => Seen::Puzzle(finding),
            Found::Other { advice, certain: false } if looks_like_a_sudoku(&grid) => {
                Seen::Unread(grid.mesh.clone(), advice)
            }
            Found::Other { .. } => continue,
        };
        if seen.is_whole_puzzle() {
            search.skip_smaller_than(grid.mesh.cell_size() / 2.0);
        }
        if grids.iter().filter(|known| is_twin(known)).all(|twin| seen.beats(twin)) {
            grids.retain(|known| !is_twin(known));
            grids.push(seen);
        }
    }
    Ok(Survey { grids: in_reading_order(grids), is_cut_short })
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
