//! A game in progress. It does no I/O and reads no clock.

mod save;

use std::time::Duration;

pub use self::save::LoadError;
use super::hint::{Level, Position, Step, Technique, Unsolvable};
use super::{Cell, CellSet, Digit, Grid};

/// How many entries can be undone. It bounds the size of a saved game.
const UNDO_DEPTH: usize = 500;

/// A puzzle with the player's entries, their history and the time played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    level: Level,
    elapsed: Duration,
    /// Each changed cell with what it held before, oldest first.
    history: Vec<(Cell, Option<Digit>)>,
}

impl Game {
    /// A game of these clues, graded by the hint engine. `entries` are digits already written, right or wrong.
    pub fn new(clues: &Grid, entries: &Grid) -> Result<Self, Unsolvable> {
        let hardest = Position::new(clues, &Grid::EMPTY)?.hardest_technique();
        let level = hardest.map_or(Level::Easy, Technique::level);
        Ok(Self { position: Position::new(clues, entries)?, level, elapsed: Duration::ZERO, history: Vec::new() })
    }

    pub fn clues(&self) -> &Grid {
        self.position.clues()
    }

    pub fn entries(&self) -> &Grid {
        self.position.written()
    }

    /// The solution, the candidates and the next hint.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Adds to the time played, unless the game is won.
    pub fn add_time(&mut self, time: Duration) {
        if !self.is_won() {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// Writes or erases a digit. False if that changes nothing, as on a clue.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> bool {
        let before = self.entries()[cell];
        if self.clues()[cell].is_some() || before == digit {
            return false;
        }
        if self.history.len() >= UNDO_DEPTH {
            self.history.remove(0);
        }
        self.history.push((cell, before));
        self.position.write(cell, digit);
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Takes the last entry back and returns its cell.
    pub fn undo(&mut self) -> Option<Cell> {
        let (cell, before) = self.history.pop()?;
        self.position.write(cell, before);
        Some(cell)
    }

    /// The cells whose entry is wrong.
    pub fn mistakes(&self) -> CellSet {
        self.position.mistakes()
    }

    pub fn is_won(&self) -> bool {
        self.position.grid() == *self.position.solution()
    }

    /// Carries out a hint from `position().next_step()`. A digit that it places or erases can be undone.
    pub fn apply(&mut self, step: &Step) {
        for placed in &step.place {
            self.enter(placed.cell, Some(placed.digit));
        }
        for erased in step.remove.iter().filter(|_| step.technique == Technique::Mistake) {
            self.enter(erased.cell, None);
        }
        self.position.apply(step);
    }
}
