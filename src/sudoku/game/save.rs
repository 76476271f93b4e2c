//! A game, or the best times, as text: a version line, a line for each field, and a CRC-32 of all that.
//!
//! A set of digits is a hexadecimal mask, and a move is its cells as `CELL:DIGIT:NOTES`, joined by commas.

use std::time::Duration;

use super::{BestTimes, Content, Game, Move};
use crate::sudoku::hint::{Candidate, Position};
use crate::sudoku::parse::Record;
use crate::sudoku::{Cell, Digit, DigitSet, Kind, Level, Puzzle, Symbols};

const HEADER: &str = "sudokam game ";
/// Each version reads as the next does. Version 2 added JSON for the clues, notes in the moves, and the lines after
/// `undo`. Version 3 added marks, unmarked rules, overlapping grids and alphabets.
const VERSION: u32 = 3;
const BEST_HEADER: &str = "sudokam best times ";
/// Version 2 may name the rules that came with version 3 of a game.
const BEST_VERSION: u32 = 2;

/// Why a saved game cannot be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LoadError {
    /// The file is cut short, altered, or no saved game at all.
    #[error("the saved game is damaged: {0}")]
    Damaged(&'static str),
    /// The file may be sound, but has this later format version.
    #[error("the game was saved by a newer sudokam (format {0}); upgrade to continue it")]
    Newer(u32),
}

impl Game {
    /// The contents of a save file.
    pub fn to_text(&self) -> String {
        let (kind, shape) = (self.puzzle().rules().kind(), self.clues().shape());
        let clues = match kind {
            Kind::CLASSIC if self.clues().symbols() == Symbols::FromOne => self.clues().to_string(),
            _ => serde_json::to_string(&Record::of(self.puzzle())).expect("strings and numbers always serialise"),
        };
        let content = |content: &Content| {
            let notes = if content.notes.is_empty() { String::new() } else { format!(":{:x}", content.notes.0) };
            format!("{}:{}{notes}", content.cell.number(shape.width()), content.digit.map_or(0, Digit::get))
        };
        let moves = |moves: &[Move]| -> String {
            moves.iter().map(|cells| format!(" {}", cells.iter().map(content).collect::<Vec<_>>().join(","))).collect()
        };
        let sets = |of: &dyn Fn(Cell) -> DigitSet| -> String {
            let cells = shape.cells().iter().filter(|&cell| !of(cell).is_empty());
            cells.map(|cell| format!(" {}:{:x}", cell.number(shape.width()), of(cell).0)).collect()
        };
        let extras = [
            ("redo", moves(&self.redo)),
            ("notes", sets(&|cell| self.notes(cell))),
            ("ruled_out", sets(&|cell| self.position.ruled_out(cell))),
            ("helped", if self.helped { " yes" } else { "" }.to_owned()),
            ("best", self.best.words()),
        ];
        let extras = extras.iter().filter(|(_, words)| !words.is_empty());
        let extras: String = extras.map(|(name, words)| format!("{name}{words}\n")).collect();
        let body = format!(
            "{HEADER}{VERSION}\nclues {clues}\nentries {}\nlevel {}\nelapsed_ms {}\nundo{}\n{extras}",
            self.entries(),
            self.level,
            milliseconds(self.elapsed),
            moves(&self.undo)
        );
        sealed(&body)
    }

    /// The game in a save file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let body = unsealed(bytes, HEADER, VERSION)?;
        read_fields(&body).ok_or(LoadError::Damaged("it does not hold a playable game"))
    }
}

impl BestTimes {
    /// The contents of their own file.
    pub fn to_text(&self) -> String {
        sealed(&format!("{BEST_HEADER}{BEST_VERSION}\nbest{}\n", self.words()))
    }

    /// The times in their own file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        unsealed(bytes, BEST_HEADER, BEST_VERSION).map(|body| Self::salvaged(body.as_bytes()))
    }

    /// The times that can still be read in a damaged saved game.
    pub fn salvaged(bytes: &[u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        let line = text.rsplit_once("best ").map_or("", |(_, line)| line);
        // The last word counts only if something ends it, since a time that is cut short would be a better one.
        let words = line.split_inclusive(char::is_whitespace).filter_map(|word| word.strip_suffix(char::is_whitespace));
        Self(words.filter_map(read_best).collect())
    }

    /// Each time, after a space.
    fn words(&self) -> String {
        let word = |(kind, level, time): &(Kind, Level, Duration)| {
            format!(" {}:{}:{level}:{}", kind.size, kind.rules().join(","), milliseconds(*time))
        };
        self.0.iter().map(word).collect()
    }
}

fn sealed(body: &str) -> String {
    format!("{body}crc32 {:08x}\n", crc32fast::hash(body.as_bytes()))
}

/// The text before the checksum, if that matches and the first line gives a version up to `newest`.
fn unsealed(bytes: &[u8], header: &str, newest: u32) -> Result<String, LoadError> {
    let text = String::from_utf8_lossy(bytes);
    match text.lines().next().and_then(|line| line.strip_prefix(header)?.parse().ok()) {
        None | Some(0) => return Err(LoadError::Damaged("it does not start like one")),
        Some(version) if version > newest => return Err(LoadError::Newer(version)),
        Some(_) => {}
    }
    let (body, _) = text.rsplit_once("crc32 ").ok_or(LoadError::Damaged("it is cut short"))?;
    if text == sealed(body) { Ok(body.to_owned()) } else { Err(LoadError::Damaged("its checksum does not match")) }
}

fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

fn read_fields(body: &str) -> Option<Game> {
    let field = |name: &str| Some(body.lines().find_map(|line| line.strip_prefix(name))?.trim_start());
    let words = |name| field(name).unwrap_or_default().split_whitespace();
    let puzzle: Puzzle = field("clues")?.parse().ok()?;
    let (size, mut entries) = (puzzle.rules().size(), puzzle.clues().cleared());
    let within = |value: Option<Digit>| value.filter(|value| value.index() < size);
    for (place, character) in puzzle.rules().shape().positions().zip(field("entries")?.chars()) {
        place.into_iter().for_each(|place| entries[place] = within(entries.symbols().value(character)));
    }
    let cell = |number: &str| puzzle.rules().shape().cell(number.parse().ok()?);
    let set = |mask| Some(DigitSet(u16::from_str_radix(mask, 16).ok()?) & DigitSet::up_to(size));
    let sets = |name| {
        let read = |(number, mask)| Some((cell(number)?, set(mask)?));
        words(name).map(|word| word.split_once(':').and_then(read)).collect::<Option<Vec<_>>>()
    };
    let content = |text| {
        let mut parts = str::split(text, ':');
        let (cell, digit) = (cell(parts.next()?)?, within(Digit::new(parts.next()?.parse().ok()?)));
        Some(Content { cell, digit, notes: set(parts.next().unwrap_or("0"))? })
    };
    let moves = |name| words(name).map(|word| word.split(',').map(content).collect()).collect::<Option<_>>();

    let mut position = Position::new(&puzzle, &entries).ok()?;
    for (cell, digits) in sets("ruled_out")? {
        position.strike(digits.iter().map(|digit| Candidate { cell, digit }));
    }
    Some(Game {
        position,
        notes: sets("notes")?.into_iter().collect(),
        level: field("level")?.parse().ok()?,
        elapsed: Duration::from_millis(field("elapsed_ms")?.parse().ok()?),
        undo: moves("undo")?,
        redo: moves("redo")?,
        helped: field("helped").is_some(),
        best: BestTimes(words("best").map(read_best).collect::<Option<_>>()?),
    })
}

fn read_best(word: &str) -> Option<(Kind, Level, Duration)> {
    let [size, rules, level, time] = word.split(':').collect::<Vec<_>>()[..] else { return None };
    let kind = rules.split_terminator(',').try_fold(Kind::plain(size.parse().ok()?), Kind::with)?;
    Some((kind, level.parse().ok()?, Duration::from_millis(time.parse().ok()?)))
}
