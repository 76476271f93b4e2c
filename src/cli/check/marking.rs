//! How a page stands: a score, or the reason that it gets none.

use crate::scan::{Scan, Verdict};
use crate::sudoku::Cell;
use crate::vision::Frame;

/// One puzzle's cells that are not clues, each counted once.
#[derive(Default)]
pub struct Score {
    pub right: usize,
    pub wrong: Vec<Cell>,
    pub unclear: Vec<Cell>,
    pub empty: usize,
}

pub enum Marking {
    /// A score for each of the page's puzzles, in reading order.
    Scored(Vec<Score>),
    Refused {
        status: &'static str,
        reason: String,
    },
}

impl Marking {
    /// One puzzle that cannot be trusted costs the page its score, since a part would pass for the whole.
    pub fn of(scans: &[Scan]) -> Self {
        let mut scores = Vec::new();
        for (scan, place) in scans.iter().zip(1..) {
            match score(scan) {
                Ok(score) => scores.push(score),
                Err((status, reason)) if scans.len() == 1 => return Self::Refused { status, reason },
                Err((status, reason)) => return Self::Refused { status, reason: format!("Puzzle {place}: {reason}") },
            }
        }
        Self::Scored(scores)
    }

    /// How many cells are right, wrong, unclear and empty.
    pub fn totals(&self) -> Option<[usize; 4]> {
        let Self::Scored(scores) = self else { return None };
        let counts: [fn(&Score) -> usize; 4] =
            [|it| it.right, |it| it.wrong.len(), |it| it.unclear.len(), |it| it.empty];
        Some(counts.map(|count| scores.iter().map(count).sum()))
    }

    pub fn status(&self) -> &'static str {
        let [right, wrong, unclear, empty] = self.totals().unwrap_or_default();
        match self {
            Self::Refused { status, .. } => status,
            _ if wrong > 0 => "mistakes",
            _ if unclear > 0 => "unclear",
            _ if right == 0 => "blank",
            _ if empty > 0 => "unfinished",
            _ => "correct",
        }
    }

    pub fn exit_code(&self) -> u8 {
        match self.totals() {
            Some([_, wrong, ..]) => u8::from(wrong > 0),
            None if self.status() == ERROR => 2,
            None => 1,
        }
    }
}

pub const ERROR: &str = "error";

/// The error is a status and a reason.
fn score(scan: &Scan) -> Result<Score, (&'static str, String)> {
    let Some((solution, page)) = scan.solution().zip(scan.reading()) else {
        return Err((scan.verdict().name(), scan.message()));
    };
    if page.by_hand {
        let reason = "The puzzle is copied out by hand, so answers cannot be told from clues.";
        return Err((Verdict::Unsure.name(), reason.to_owned()));
    }
    let mut score = Score::default();
    for (cell, answer) in solution.iter().filter(|&(cell, _)| page.printed()[cell].is_none()) {
        match page.written()[cell] {
            _ if page.mistakes().contains(&cell) => score.wrong.push(cell),
            _ if page.doubtful().contains(&cell) => score.unclear.push(cell),
            Some(digit) if digit == answer => score.right += 1,
            Some(_) => score.unclear.push(cell),
            None => score.empty += 1,
        }
    }
    Ok(score)
}

/// Whether a page is bare paper, such as the back of a sheet. What shows through from the front is too faint to count.
pub fn is_bare_paper(frame: &Frame) -> bool {
    /// How many grey levels from the paper's a pixel has to be to count as ink.
    const INK: u8 = 48;
    /// Dust may be one pixel in this many. The thinnest grid has several times as much ink.
    const DUST: usize = 5_000;
    // A scanner leaves shadows along the edges, so a twentieth is left out on each side.
    let (width, height) = (frame.width() as usize, frame.height() as usize);
    let rows = frame.luma().as_raw().chunks_exact(width).take(height - height / 20).skip(height / 20);
    let mut counts = [0_usize; 256];
    rows.flat_map(|row| &row[width / 20..width - width / 20]).for_each(|&level| counts[usize::from(level)] += 1);
    let paper = (0..=u8::MAX).max_by_key(|&level| counts[usize::from(level)]).unwrap_or_default();
    let ink = (0..=u8::MAX).filter(|level| level.abs_diff(paper) > INK).map(|level| counts[usize::from(level)]);
    // A page that came out black may have been anything.
    paper > u8::MAX / 2 && ink.sum::<usize>() * DUST < counts.iter().sum()
}
