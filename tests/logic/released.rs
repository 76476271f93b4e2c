//! The public API. If this file has to change, somebody's program has stopped compiling, and CHANGELOG.md must say so.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use sudokam::{
    Cell, Digit, Frame, FrameError, Grid, ParseGridError, Reading, Scan, ScanError, Scanner, Solutions, Verdict, solve,
};

fn data<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
fn key<T: Copy + Eq + Hash + Display>() {}
fn error<T: Error + Send + Sync + 'static>() {}

#[test]
fn released_names_keep_their_types_and_meanings() {
    let _ = [data::<Scan>, data::<Reading>, data::<Verdict>, data::<Solutions>, data::<Frame>, data::<Grid>];
    let _ = [key::<Cell>, key::<Digit>, key::<Grid>, error::<FrameError>, error::<ParseGridError>, error::<ScanError>];
    let _: fn() -> Result<Scanner, ScanError> = Scanner::new;
    let _: fn(&mut Scanner, &Frame) -> Result<Scan, ScanError> = Scanner::scan;
    let _: fn(&[u8]) -> Result<Frame, FrameError> = Frame::decode;
    let _: fn(u32, u32, Vec<u8>) -> Result<Frame, FrameError> = Frame::from_luma;
    let _: [fn(&Frame) -> u32; 2] = [Frame::width, Frame::height];
    let _: fn(&Scan) -> &Verdict = Scan::verdict;
    let _: fn(&Scan) -> Option<&Reading> = Scan::reading;
    let _: fn(&Scan) -> String = Scan::message;
    let _: [fn(&Reading) -> &Grid; 2] = [Reading::printed, Reading::written];
    let _: [fn(&Reading) -> &[Cell]; 3] = [Reading::doubtful, Reading::repaired, Reading::mistakes];
    let _: [fn(Grid) -> Verdict; 2] = [Verdict::Solved, Verdict::ManySolutions];
    let _ = [Verdict::Unsure, Verdict::NoSolution(Vec::<Cell>::new()), Verdict::NoGrid];

    let (cell, digit) = (Cell::numbered(79, 9).unwrap(), Digit::new(9).unwrap());
    assert_eq!((cell.number(9), cell.row(), cell.column(), cell.to_string()), (79, 8, 7, "r9c8".to_owned()));
    assert_eq!(
        (Cell::numbered(81, 9), Digit::new(17), Cell::all(9).count(), Digit::all(9).max()),
        (None, None, 81, Some(digit))
    );
    let mut grid = Grid::default();
    grid[cell] = Digit::new(digit.get());
    assert_eq!((grid.iter().next(), grid.to_string().parse()), (Some((cell, digit)), Ok(grid)));
    assert_eq!("...4....2..34.12".parse::<Grid>().map(|grid| grid.size()), Ok(4));
    assert_eq!("...5....2..34.12".parse::<Grid>(), Err(ParseGridError::Character('5')));
    assert_eq!(".".repeat(80).parse::<Grid>(), Err(ParseGridError::Length(80)));
    // No wildcard: programs match this enum whole.
    match solve(&Grid::EMPTY) {
        Solutions::Many(first, second) => assert_ne!(first, second),
        Solutions::None(_) | Solutions::One(_) | Solutions::GaveUp => panic!("the empty grid has many solutions"),
    }
}
