//! Every puzzle of a page or a text, as `print` and `check` take them.

use std::fmt;
use std::path::Path;

use anyhow::ensure;

use super::pages::unless_solution;
use super::reader::{LazyScanner, Reader};
use super::rules::Kinds;
use super::solve::{Job, Task};
use crate::scan::{MOST_GRIDS_ON_A_PAGE, Scan, Scanner};
use crate::sudoku::parse::Typed;
use crate::terminal::printable;
use crate::vision::Frame;
use crate::vision::picture::Document;

/// A grid is at a picture's edge if a corner is within this share of its width or height from there.
const EDGE: f32 = 0.01;

/// Where something was read. It displays as `pile.pdf, page 3` or `list.txt:7`.
pub struct Origin<'a> {
    pub file: &'a Path,
    /// The line on which a typed puzzle starts.
    pub line: Option<usize>,
    /// The page's number and how many there are, in a file that has pages.
    pub page: Option<(usize, usize)>,
}

impl Origin<'_> {
    pub fn is_among_pages(&self) -> bool {
        self.page.is_some_and(|(_, pages)| pages > 1)
    }

    /// For a line of progress, given the input's index and the number of inputs.
    pub fn progress(&self, input: usize, inputs: usize) -> String {
        let page = self.page.map(|(number, pages)| format!(", page {number} of {pages}")).unwrap_or_default();
        format!("file {} of {inputs}{page}", input + 1)
    }
}

impl fmt::Display for Origin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.file.to_string_lossy()))?;
        self.line.map_or(Ok(()), |line| write!(f, ":{line}"))?;
        self.page.map_or(Ok(()), |(number, _)| write!(f, ", page {number}"))
    }
}

/// What one task held.
pub enum Contents {
    Typed(Box<(Typed, Scan)>),
    Picture(Pictured),
}

/// A page with the verdicts on its grids.
pub struct Pictured {
    pub frame: Frame,
    /// In reading order. Where no puzzle was found, one scan says what is there instead.
    pub scans: Vec<Scan>,
    /// How many unreadable grids were left out because they reach the picture's edge, as neighbours in a photo do.
    pub cut_off: usize,
}

impl Pictured {
    /// A sentence about the grids that were left out, if any were.
    pub fn remark(&self) -> Option<String> {
        match self.cut_off {
            0 => None,
            1 => Some("A grid at the picture's edge was left out.".to_owned()),
            count => Some(format!("{count} grids at the picture's edge were left out.")),
        }
    }
}

/// Reads one task of this file. An error gives the cause, and leaves naming the origin to the caller.
pub fn read<'a>(
    file: &'a Path,
    task: Task,
    kinds: &Kinds,
    scanner: (&mut LazyScanner, Reader),
) -> (Origin<'a>, anyhow::Result<Contents>) {
    let mut origin = Origin { file, line: None, page: None };
    let contents = match task {
        Task::Page(document, index) => {
            origin.page = document.pages().map(|pages| (index + 1, pages));
            pictured(&document, index, kinds, scanner).map(Contents::Picture)
        }
        Task::One(Job::First(document)) => pictured(&document, 0, kinds, scanner).map(Contents::Picture),
        Task::One(Job::Unreadable(error)) => Err(error),
        Task::One(Job::Typed(parsed)) => {
            origin.line = (*parsed).as_ref().ok().map(|typed| typed.line);
            let judged = |typed| Ok(Contents::Typed(Box::new(kinds.typed(&typed).map(|scan| (typed, scan))?)));
            (*parsed).map_err(anyhow::Error::from).and_then(judged)
        }
    };
    (origin, contents)
}

fn pictured(
    document: &Document,
    index: usize,
    kinds: &Kinds,
    (scanner, reader): (&mut LazyScanner, Reader),
) -> anyhow::Result<Pictured> {
    let frame = document.frame(index)?;
    let every = |scanner: &mut Scanner| {
        let (scans, is_cut_short) = scanner.scan_page(&frame)?;
        ensure!(!is_cut_short, "the page has more than the limit of {MOST_GRIDS_ON_A_PAGE} grids; cut it into parts");
        Ok(if scans.is_empty() { vec![unless_solution(scanner.scan(&frame)?)] } else { scans })
    };
    let found = scanner.with(reader, every)?;
    let (mut scans, cut_off): (Vec<_>, Vec<_>) =
        found.into_iter().partition(|scan| scan.solution().is_some() || !reaches_edge(scan, &frame));
    // Alone, they are the page's puzzles and no neighbours.
    let cut_off = if scans.is_empty() { std::mem::replace(&mut scans, cut_off) } else { cut_off }.len();
    let scans = scans.into_iter().map(|scan| kinds.overruled(scan)).collect::<Result<_, _>>()?;
    Ok(Pictured { frame, scans, cut_off })
}

fn reaches_edge(scan: &Scan, frame: &Frame) -> bool {
    let is_inside = |at: f32, length: u32| (EDGE..1.0 - EDGE).contains(&(at / length as f32));
    scan.corners().into_iter().flatten().any(|[x, y]| !is_inside(x, frame.width()) || !is_inside(y, frame.height()))
}
