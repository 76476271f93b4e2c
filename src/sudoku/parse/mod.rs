//! Typed puzzles, as people save and paste them.
//!
//! `lines` decodes the bytes, `line` says what each line is, `cells` splits it, and `rows` makes grids of runs of rows. Whatever could
//! be read in two ways is an error.

mod cells;
mod error;
mod line;
mod lines;
mod rows;

use std::collections::VecDeque;
use std::io::Read;

pub use self::error::{Cause, ParseError};
use self::line::Line;
use self::lines::Lines;
use self::rows::Rows;
use super::Grid;

/// One typed puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The line it starts on, from 1.
    pub line: usize,
    pub clues: Grid,
    /// The person's own digits, from an `.sdk` file's `[State]`.
    pub written: Grid,
}

impl Puzzle {
    fn new(line: usize, clues: Grid) -> Self {
        Self { line, clues, written: Grid::EMPTY }
    }
}

type Parsed = Result<Puzzle, ParseError>;

/// Every puzzle in a text, in order and in bounded memory. It carries on after a bad puzzle, and yields at least one
/// item: a text with no puzzle is an error.
pub fn puzzles<R: Read>(source: R) -> Puzzles<R> {
    Puzzles {
        lines: Some(Lines::new(source)),
        rows: Rows::default(),
        section: Section::Plain,
        awaiting_state: None,
        ready: VecDeque::new(),
        yielded: false,
    }
}

/// The iterator that `puzzles` returns.
pub struct Puzzles<R> {
    /// `None` once the text has ended.
    lines: Option<Lines<R>>,
    rows: Rows,
    section: Section,
    /// The last grid of a `[Puzzle]` section, which a `[State]` may follow.
    awaiting_state: Option<Puzzle>,
    ready: VecDeque<Parsed>,
    yielded: bool,
}

/// The part of an `.sdk` file being read.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// No `[Puzzle]` heading so far.
    Plain,
    Puzzle,
    State,
    /// Pencil marks, colours and the like.
    Skipped,
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Parsed;

    fn next(&mut self) -> Option<Parsed> {
        while self.ready.is_empty() {
            match self.lines.as_mut()?.next() {
                // Some collections open with their number of puzzles.
                Some((1, Ok(text))) if is_count(&text) => {}
                Some((number, Ok(text))) => self.take(number, Line::classify(&text)),
                Some((number, Err(cause))) => {
                    self.end_puzzle();
                    self.ready.push_back(Err(ParseError::at(number, cause)));
                }
                None => {
                    self.lines = None;
                    self.end_puzzle();
                    if !self.yielded && self.ready.is_empty() {
                        return Some(Err(ParseError { line: None, cause: Cause::NoPuzzle }));
                    }
                }
            }
        }
        self.yielded = true;
        self.ready.pop_front()
    }
}

impl<R> Puzzles<R> {
    fn take(&mut self, number: usize, line: Line) {
        let found = match line {
            Line::Heading(name) => return self.start_section(&name),
            _ if self.section == Section::Skipped => return,
            Line::Rule => return,
            Line::Row(row) => self.rows.push(number, row),
            Line::Gap => self.rows.gap(),
            Line::Title => self.rows.finish(),
            Line::Whole(Ok(grids)) => self
                .rows
                .finish()
                .into_iter()
                .chain(grids.into_iter().map(|grid| Ok(Puzzle::new(number, grid))))
                .collect(),
            Line::Whole(Err(cause)) => {
                self.rows.finish().into_iter().chain([Err(ParseError::at(number, cause))]).collect()
            }
        };
        found.into_iter().for_each(|parsed| self.deliver(parsed));
    }

    fn start_section(&mut self, name: &str) {
        self.end_rows();
        self.section = match (name, self.section) {
            ("puzzle", _) => Section::Puzzle,
            // Outside an `.sdk` file, words in brackets are only a title.
            (_, Section::Plain) => Section::Plain,
            ("state", _) => Section::State,
            _ => Section::Skipped,
        };
    }

    fn end_rows(&mut self) {
        self.rows.finish().into_iter().for_each(|parsed| self.deliver(parsed));
    }

    fn end_puzzle(&mut self) {
        self.end_rows();
        self.ready.extend(self.awaiting_state.take().map(Ok));
    }

    fn deliver(&mut self, parsed: Parsed) {
        let earlier = self.awaiting_state.take();
        if self.section == Section::State {
            // Without an earlier grid, the puzzle's own error has been reported.
            self.ready.extend(earlier.map(|puzzle| with_state(puzzle, &parsed?)));
            self.section = Section::Puzzle;
            return;
        }
        self.ready.extend(earlier.map(Ok));
        match parsed {
            Ok(puzzle) if self.section == Section::Puzzle => self.awaiting_state = Some(puzzle),
            parsed => self.ready.push_back(parsed),
        }
    }
}

/// Whether a line is a number too short to be a row that has lost a cell.
fn is_count(line: &str) -> bool {
    let number = line.trim_matches(['\u{feff}', ' ']);
    number.len() < 8 && number.parse::<u32>().is_ok()
}

/// The puzzle with the digits that `state` adds to its clues.
fn with_state(mut puzzle: Puzzle, state: &Puzzle) -> Parsed {
    for (cell, digit) in state.clues.digits() {
        match puzzle.clues[cell] {
            None => puzzle.written[cell] = Some(digit),
            Some(clue) if clue != digit => return Err(ParseError::at(state.line, Cause::StateChangesClue(cell))),
            Some(_) => {}
        }
    }
    Ok(puzzle)
}
