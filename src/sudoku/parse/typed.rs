//! A typed puzzle, with the state of play that its file holds.

use super::ParseError;
use super::cells::Mark;
use super::unread::{Bearing, Unread};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Puzzle, Solutions};

/// How many of the parts a message names.
const NAMED: usize = 6;

/// One puzzle of a text, or why it cannot be read.
pub type Parsed = Result<Typed, ParseError>;

/// One puzzle of a text, with whatever a player has done to it.
///
/// ```
/// // HoDoKu's line: a 4 is entered in r1c3, and 2 is struck from r1c4.
/// let line = ":0000:x:53+4.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79:214::";
/// let typed: sudokam::Typed = sudokam::read_puzzles(line.as_bytes()).next().unwrap()?;
/// assert!(typed.puzzle.clues().to_string().starts_with("53..7"));
/// assert!(typed.written.to_string().starts_with("..4.."));
/// assert_eq!((typed.struck[0].0.to_string(), typed.struck[0].1.get()), ("r1c4".to_owned(), 2));
/// assert!(matches!(typed.solve(), sudokam::Solutions::One(_)));
/// # Ok::<(), sudokam::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed {
    /// The line it starts on, from 1.
    pub line: usize,
    /// The rules and the clues.
    pub puzzle: Puzzle,
    /// The player's own entries, right or wrong.
    pub written: Grid,
    /// The candidates that the text rules out in open cells, by pencil marks or by striking them, right or wrong.
    pub struck: Vec<(Cell, Digit)>,
    /// Whether it has further rules, or fields that may be rules, which sudokam cannot apply. If so, what
    /// [`Typed::solve`] finds holds only for the rules that were read.
    pub unknown_rules: bool,
    /// Whether the text is nothing but candidates, which may then be clues in themselves, as in a Sukaku.
    pub(crate) pencilled: bool,
    /// The letter that was chosen for a wordoku whose clues show all but one.
    pub(crate) stand_in: Option<char>,
    /// The parts of the text that may be rules, and were not applied.
    pub(crate) unread: Vec<Unread>,
    /// The solution that the text itself gives, which can confirm one that is found without the unread parts.
    pub(super) stated_solution: Option<String>,
    /// Whether its form has a place for its rules, so that a title has nothing to add.
    pub(super) states_its_rules: bool,
}

impl Typed {
    pub(super) fn new(line: usize, puzzle: Puzzle) -> Self {
        let written = puzzle.clues().cleared();
        Self {
            line,
            written,
            puzzle,
            struck: Vec::new(),
            unknown_rules: false,
            pencilled: false,
            stand_in: None,
            unread: Vec::new(),
            stated_solution: None,
            states_its_rules: false,
        }
    }

    /// The plain 9x9 of these marks, row by row.
    pub(super) fn of_marks(line: usize, marks: &[Mark]) -> Self {
        let (mut clues, mut written, mut struck) = (Grid::EMPTY, Grid::EMPTY, Vec::new());
        for (cell, &mark) in Cell::all(9).zip(marks) {
            match mark {
                Mark::Digit(digit) => clues[cell] = Some(digit),
                Mark::Written(digit) => written[cell] = Some(digit),
                Mark::Notes(digits) => struck.extend((DigitSet::up_to(9) - digits).iter().map(|digit| (cell, digit))),
                Mark::Empty | Mark::Dash | Mark::Blank => {}
            }
        }
        let pencilled = !struck.is_empty() && marks.iter().all(|mark| matches!(mark, Mark::Digit(_) | Mark::Notes(_)));
        Self { written, struck, pencilled, ..Self::new(line, clues.into()) }
    }

    /// Solves the puzzle. A grid of nothing but candidates, whose single ones leave several solutions, is solved within
    /// them all. Entries play no part.
    pub fn solve(&self) -> Solutions {
        match self.puzzle.solve() {
            Solutions::Many(..) if self.pencilled => {
                self.puzzle.rules().solve_without(self.puzzle.clues(), &self.struck)
            }
            answer => answer,
        }
    }
}

impl Typed {
    pub(super) fn leave_unread(&mut self, parts: impl IntoIterator<Item = Unread>) {
        for part in parts {
            self.unknown_rules |= part.bearing >= Bearing::Adds;
            if !self.unread.contains(&part) {
                self.unread.push(part);
            }
        }
    }

    /// Whether the only solution under the rules that were read is the puzzle's, whatever was left unread.
    pub(crate) fn vouches_for(&self, solution: &Grid) -> bool {
        match &self.stated_solution {
            Some(stated) if !self.unread.is_empty() => stated.eq_ignore_ascii_case(&solution.to_string()),
            _ => self.unread.iter().all(|part| part.bearing != Bearing::Alters),
        }
    }

    /// The quoted names of the unread parts that bear on the puzzle at least so much; `None` if there are none.
    pub(crate) fn unread_names(&self, least: Bearing) -> Option<String> {
        let parts: Vec<_> = self.unread.iter().filter(|part| part.bearing >= least).collect();
        let names: Vec<_> = parts.iter().take(NAMED).map(|part| format!("{:?}", part.name)).collect();
        match parts.len() - names.len() {
            _ if names.is_empty() => None,
            0 => Some(names.join(", ")),
            more => Some(format!("{} and {more} more", names.join(", "))),
        }
    }
}
