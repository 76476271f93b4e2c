//! Finding the first puzzle of a picture file, which `solve` and `hint` share.

use std::time::{Duration, Instant};

use anyhow::Context;

use super::reader::{LazyScanner, Reader};
use crate::scan::{Reading, Scan, Scanner, Verdict};
use crate::vision::Frame;
use crate::vision::picture::Document;

/// A page, and what was found on it.
pub struct Page<T> {
    /// From 1, in a file that has pages.
    pub number: Option<usize>,
    pub frame: Frame,
    pub found: T,
    /// For decoding and scanning, without loading the model.
    pub elapsed: Duration,
}

impl<T> Page<T> {
    /// Decodes the page with this index and gives it to `scan`. An error names the page.
    pub fn read(
        document: &Document,
        index: usize,
        (scanner, reader): (&mut LazyScanner, Reader),
        scan: impl FnOnce(&mut Scanner, &Frame) -> anyhow::Result<T>,
    ) -> anyhow::Result<Self> {
        let (number, start) = (document.pages().map(|_| index + 1), Instant::now());
        let read = document.frame(index).map_err(anyhow::Error::from).and_then(|frame| {
            let decoding = start.elapsed();
            scanner.with(reader, |scanner| {
                let start = Instant::now();
                let found = scan(scanner, &frame)?;
                Ok(Self { number, frame, found, elapsed: decoding + start.elapsed() })
            })
        });
        match number {
            Some(number) => read.with_context(|| format!("page {number}")),
            None => read,
        }
    }
}

/// The first page that shows a puzzle; or else any grid; or else the last page. `passed` hears the number of each page
/// before it.
pub fn first_puzzle(
    document: &Document,
    (scanner, reader): (&mut LazyScanner, Reader),
    mut passed: impl FnMut(usize),
) -> anyhow::Result<Page<Scan>> {
    let merit = |scan: &Scan| [shows_grid(scan), shows_puzzle(scan)];
    let (mut index, mut elapsed, mut best) = (0, Duration::ZERO, None::<Page<Scan>>);
    loop {
        let scan = |scanner: &mut Scanner, frame: &Frame| Ok(scanner.scan(frame)?);
        let page = Page::read(document, index, (scanner, reader), scan)?;
        (index, elapsed) = (index + 1, elapsed + page.elapsed);
        let page =
            best.filter(|best| shows_grid(&best.found) && merit(&best.found) >= merit(&page.found)).unwrap_or(page);
        if merit(&page.found) == [true; 2] || index >= document.pages().unwrap_or(1) {
            return Ok(Page { elapsed, ..page });
        }
        best = Some(page);
        passed(index);
    }
}

pub fn shows_grid(scan: &Scan) -> bool {
    *scan.verdict() != Verdict::NoGrid
}

/// The scan, unless it is of a printed solution. That is no puzzle, so a scan that says so takes its place.
pub fn unless_solution(scan: Scan) -> Scan {
    if shows_puzzle(&scan) || !shows_grid(&scan) {
        return scan;
    }
    let mut nothing = Scan::without_grid(None);
    nothing.wording = Some("No puzzle was found, only a grid that is full of print, as a solution is.".to_owned());
    nothing
}

/// Whether it shows a grid other than a printed solution, such as books have at the back.
pub fn shows_puzzle(scan: &Scan) -> bool {
    let is_full = |page: &Reading| 10 * page.printed.iter().count() > 9 * page.printed.shape().cells().len();
    shows_grid(scan) && !scan.reading().is_some_and(is_full)
}
