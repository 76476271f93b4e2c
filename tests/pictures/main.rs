//! Whole pictures through the scanner: pages that the project draws, and the real photos.

mod finding;
mod handwriting;
mod photos;
mod refusing;

use sudokam::{Cell, Grid, Reading, Scan, Scanner, Solutions, Verdict, solve};
use sudokam_train::render::{Page, Photo};

fn puzzle() -> Grid {
    Page::sample_puzzle()
}

fn solution(puzzle: &Grid) -> Grid {
    let Solutions::One(solution) = solve(puzzle) else { panic!("{puzzle} has no single solution") };
    solution
}

fn page() -> Page<'static> {
    Page::new(puzzle())
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new((row - 1) * 9 + column - 1).unwrap()
}

fn scan(photo: &Photo) -> Scan {
    Scanner::new().unwrap().scan(&photo.frame).unwrap()
}

/// Asserts that the sample puzzle is read clue for clue and solved.
#[track_caller]
fn assert_exact(photo: &Photo, what: &str) -> Reading {
    let scan = scan(photo);
    assert_eq!(scan.verdict(), &Verdict::Solved(solution(&puzzle())), "{what}: {}", scan.message());
    let reading = scan.reading().unwrap();
    assert_eq!(reading.printed(), &puzzle(), "{what}");
    reading.clone()
}
