//! A game as text: a version line, a line for each field, and a CRC-32 of all that.
//!
//! Candidates that hints have ruled out are not saved; the next hints find them again.

use std::time::Duration;

use super::Game;
use crate::sudoku::hint::Position;
use crate::sudoku::{Cell, Digit};

const HEADER: &str = "sudokam game ";
const VERSION: u32 = 1;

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
        let undo =
            self.history.iter().map(|(cell, digit)| format!(" {}:{}", cell.index(), digit.map_or(0, Digit::get)));
        let body = format!(
            "{HEADER}{VERSION}\nclues {}\nentries {}\nlevel {}\nelapsed_ms {}\nundo{}\n",
            self.clues(),
            self.entries(),
            self.level,
            u64::try_from(self.elapsed.as_millis()).unwrap_or(u64::MAX),
            undo.collect::<String>()
        );
        format!("{body}crc32 {:08x}\n", crc32fast::hash(body.as_bytes()))
    }

    /// The game in a save file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let text = String::from_utf8_lossy(bytes);
        match text.lines().next().and_then(|line| line.strip_prefix(HEADER)?.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(LoadError::Newer(version)),
            _ => return Err(LoadError::Damaged("it does not start like one")),
        }
        let (body, checksum) = text.rsplit_once("crc32 ").ok_or(LoadError::Damaged("it is cut short"))?;
        if checksum != format!("{:08x}\n", crc32fast::hash(body.as_bytes())) {
            return Err(LoadError::Damaged("its checksum does not match"));
        }
        read_fields(body).ok_or(LoadError::Damaged("it does not hold a playable game"))
    }
}

fn read_fields(body: &str) -> Option<Game> {
    let mut lines = body.lines().skip(1);
    let mut field = |name: &str| Some(lines.next()?.strip_prefix(name)?.trim_start());
    let position = Position::new(&field("clues")?.parse().ok()?, &field("entries")?.parse().ok()?).ok()?;
    let level = field("level")?.parse().ok()?;
    let elapsed = Duration::from_millis(field("elapsed_ms")?.parse().ok()?);
    let change = |word: &str| {
        let (cell, digit) = word.split_once(':')?;
        Some((Cell::new(cell.parse().ok()?)?, Digit::new(digit.parse().ok()?)))
    };
    let history = field("undo")?.split_whitespace().map(change).collect::<Option<_>>()?;
    Some(Game { position, level, elapsed, history })
}
