//! Scans of a rendered page, made up so that these tests do not depend on how well the scanner reads.

use std::sync::{Arc, LazyLock};

use crate::sample::{self, SAMPLE_JPEG};
use crate::scan::{Advice, Aim, Reading, Scan, Verdict};
use crate::sudoku::{Cell, Digit, Grid, Rules, Solutions};
use crate::vision::{Frame, Mesh, Pyramid, locate};

static FRAME: LazyLock<Arc<Frame>> = LazyLock::new(|| Arc::new(Frame::decode(SAMPLE_JPEG).unwrap()));
static MESH: LazyLock<Mesh> = LazyLock::new(|| locate(&Pyramid::new(&FRAME)).unwrap().turned_to_frame().mesh);

pub fn frame() -> Arc<Frame> {
    FRAME.clone()
}

pub fn cell(index: usize) -> Cell {
    Cell::numbered(index, 9).unwrap()
}

pub fn clues() -> Grid {
    sample::puzzle()
}

pub fn blank() -> Grid {
    Grid::EMPTY
}

pub fn solution() -> Grid {
    let Solutions::One(solution) = Rules::classic().solve(&clues()) else { panic!("the sample has one solution") };
    solution
}

pub fn open_cells() -> Vec<Cell> {
    Cell::all(9).filter(|&cell| clues()[cell].is_none()).collect()
}

pub fn wrong_digit(cell: Cell) -> Digit {
    Digit::new(solution()[cell].unwrap().get() % 9 + 1).unwrap()
}

pub fn of(printed: Grid, written: Grid) -> Scan {
    photographed(Scan::typed(printed, written))
}

/// The scan, as if made of the sample picture.
pub fn photographed(mut scan: Scan) -> Scan {
    let scale = 9.0 / scan.reading().unwrap().size() as f32;
    let crossing = |row: usize, column: usize| MESH.at(column as f32 * scale, row as f32 * scale);
    scan.mesh = Some(Mesh::from_fn(scan.reading().unwrap().size(), crossing));
    scan
}

/// The scan with the same verdict on a changed page.
pub fn altered(scan: &Scan, change: impl FnOnce(&mut Reading)) -> Scan {
    let mut page = scan.reading().unwrap().clone();
    change(&mut page);
    photographed(Scan::new(scan.verdict().clone(), page))
}

pub fn clean() -> Scan {
    of(clues(), blank())
}

/// The first `right + wrong` open cells are written in, the last `wrong` of them wrongly.
pub fn written(right: usize, wrong: usize) -> Scan {
    let mut written = blank();
    for (index, cell) in open_cells().into_iter().take(right + wrong).enumerate() {
        written[cell] = if index < right { solution()[cell] } else { Some(wrong_digit(cell)) };
    }
    of(clues(), written)
}

/// The top left clue is repeated beside itself.
pub fn misprinted() -> Scan {
    let mut printed = clues();
    printed[cell(1)] = printed[cell(0)];
    of(printed, blank())
}

/// The top three rows are blank.
pub fn ambiguous() -> Scan {
    let mut printed = clues();
    (0..27).for_each(|index| printed[cell(index)] = None);
    of(printed, blank())
}

pub fn unsure(doubtful: impl IntoIterator<Item = usize>, advice: Option<Advice>) -> Scan {
    let page = Reading { doubtful: doubtful.into_iter().map(cell).collect(), ..clean().reading().unwrap().clone() };
    let mut scan = photographed(Scan::new(Verdict::Unsure, page));
    scan.advice = advice;
    scan
}

pub fn no_grid(advice: Option<Advice>) -> Scan {
    Scan::without_grid(advice)
}

/// What aiming at the page of this scan gives.
pub fn aim(scan: &Scan) -> Aim {
    Aim { outline: scan.mesh.as_ref().map(Mesh::border).unwrap_or_default(), advice: scan.advice }
}

pub const ADVICE: [Advice; 7] = [
    Advice::Closer,
    Advice::Steadier,
    Advice::MoreLight,
    Advice::AvoidGlare,
    Advice::WholeGrid,
    Advice::WholeSheet,
    Advice::Uncover,
];
