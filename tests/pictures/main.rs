//! Whole pictures through the scanner: pages that the project draws, and the real photos.

mod ambiguous;
mod faults;
mod finding;
mod handwriting;
mod killers;
mod kinds;
mod layout;
mod looks;
mod marks;
mod meshes;
mod overlap;
mod photos;
mod refusing;
mod symbols;

use sudokam::{Cell, Grid, Level, Reading, Scan, Scanner, Solutions, Verdict, generate, solve};
use sudokam_train::render::{Page, Photo};

/// A puzzle of its own for each name, so that no test passes by the luck of one.
fn puzzle(name: &str) -> Grid {
    let seed = crc32fast::hash(name.as_bytes());
    generate([Level::Easy, Level::Medium, Level::Hard][seed as usize % 3], seed.into())
}

fn solution(puzzle: &Grid) -> Grid {
    let Solutions::One(solution) = solve(puzzle) else { panic!("{puzzle} has no single solution") };
    solution
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::numbered((row - 1) * 9 + column - 1, 9).unwrap()
}

fn scan(photo: &Photo) -> Scan {
    Scanner::new().unwrap().scan(&photo.frame).unwrap()
}

/// Asserts that what `draw` makes of a page of `puzzle(what)` is read clue for clue and solved.
#[track_caller]
fn assert_exact(what: &str, draw: impl FnOnce(Page<'static>) -> Photo) -> Reading {
    assert_exact_on(puzzle(what), what, draw)
}

#[track_caller]
fn assert_exact_on(puzzle: Grid, what: &str, draw: impl FnOnce(Page<'static>) -> Photo) -> Reading {
    let scan = scan(&draw(Page::new(puzzle)));
    assert_eq!(scan.verdict(), &Verdict::Solved(solution(&puzzle)), "{what}: {}", scan.message());
    let reading = scan.reading().unwrap();
    assert_eq!(reading.printed(), &puzzle, "{what}");
    reading.clone()
}
