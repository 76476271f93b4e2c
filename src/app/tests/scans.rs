//! Scans of a rendered page, made up so that these tests do not depend on how well the scanner reads.

use std::sync::{Arc, LazyLock};

use crate::sample::{self, SAMPLE_JPEG};
use crate::scan::{Advice, Aim, Scan, Verdict};
use crate::sudoku::{Cell, Digit, Grid, Solutions, solve};
use crate::vision::{Frame, Mesh, Pyramid, locate};

static FRAME: LazyLock<Arc<Frame>> = LazyLock::new(|| Arc::new(Frame::decode(SAMPLE_JPEG).unwrap()));
static MESH: LazyLock<Mesh> = LazyLock::new(|| locate(&Pyramid::new(&FRAME)).unwrap().turned_to_frame().mesh);

pub fn frame() -> Arc<Frame> {
    FRAME.clone()
}

pub fn cell(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

pub fn clues() -> Grid {
    sample::puzzle()
}

pub fn solution() -> Grid {
    let Solutions::One(solution) = solve(&clues()) else { panic!("the sample has one solution") };
    solution
}

pub fn open_cells() -> Vec<Cell> {
    Cell::all().filter(|&cell| clues()[cell].is_none()).collect()
}

pub fn wrong_digit(cell: Cell) -> Digit {
    Digit::new(solution()[cell].unwrap().get() % 9 + 1).unwrap()
}

pub fn of(printed: Grid, written: Grid) -> Scan {
    let mut scan = Scan::typed(printed, written);
    scan.mesh = Some(MESH.clone());
    scan
}

pub fn clean() -> Scan {
    of(clues(), Grid::EMPTY)
}

/// The first `right + wrong` open cells are written in, the last `wrong` of them wrongly.
pub fn written(right: usize, wrong: usize) -> Scan {
    let mut written = Grid::EMPTY;
    for (index, cell) in open_cells().into_iter().take(right + wrong).enumerate() {
        written[cell] = if index < right { solution()[cell] } else { Some(wrong_digit(cell)) };
    }
    of(clues(), written)
}

/// The top left clue is repeated beside itself.
pub fn misprinted() -> Scan {
    let mut printed = clues();
    printed[cell(1)] = printed[cell(0)];
    of(printed, Grid::EMPTY)
}

/// The top three rows are blank.
pub fn ambiguous() -> Scan {
    let mut printed = clues();
    (0..27).for_each(|index| printed[cell(index)] = None);
    of(printed, Grid::EMPTY)
}

pub fn unsure(doubtful: impl IntoIterator<Item = usize>, advice: Option<Advice>) -> Scan {
    let mut scan = clean();
    scan.reading.as_mut().unwrap().doubtful = doubtful.into_iter().map(cell).collect();
    (scan.verdict, scan.advice) = (Verdict::Unsure, advice);
    scan
}

pub fn no_grid(advice: Option<Advice>) -> Scan {
    Scan::without_grid(advice)
}

/// What aiming at the page of this scan gives.
pub fn aim(scan: &Scan) -> Aim {
    Aim { outline: scan.mesh.as_ref().map(Mesh::border).unwrap_or_default(), advice: scan.advice }
}

pub const ADVICE: [Advice; 6] =
    [Advice::Closer, Advice::Steadier, Advice::MoreLight, Advice::AvoidGlare, Advice::WholeGrid, Advice::Uncover];
