//! A game in progress. It does no I/O and reads no clock.

mod best;
mod save;

use std::collections::BTreeMap;
use std::time::Duration;

pub use self::best::BestTimes;
pub use self::save::LoadError;
use super::hint::{Level, Position, Step, Technique, Unsolvable};
use super::{Arrangement, Cell, CellSet, Clash, Digit, DigitSet, Grid, Puzzle};

/// How many moves can be undone, and how many cells they may change in all. That bounds the size of a saved game.
const UNDO_DEPTH: usize = 500;
const UNDO_CELLS: usize = 4_000;

/// What the player has put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Content {
    cell: Cell,
    digit: Option<Digit>,
    notes: DigitSet,
}

/// What to put in some cells. The first is the one that the player chose.
type Move = Vec<Content>;

/// A puzzle with the player's entries and notes, their history and the time played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// Only of the cells that have any.
    notes: BTreeMap<Cell, DigitSet>,
    level: Level,
    elapsed: Duration,
    /// The moves that take the others back, and that make them again; the next one last.
    undo: Vec<Move>,
    redo: Vec<Move>,
    /// Whether it had hints or a head start, and so sets no best time.
    helped: bool,
    /// Each game hands these on to the next, so that they are saved with it.
    best: BestTimes,
}

impl Game {
    /// A game of this puzzle, graded by the hint engine. `entries` are digits already written, right or wrong.
    pub fn new(puzzle: &Puzzle, entries: &Grid) -> Result<Self, Unsolvable> {
        Ok(Self::graded(Position::new(puzzle, entries)?))
    }

    /// A game that goes on from this position. Grading solves it from its clues, step by step.
    pub fn graded(position: Position) -> Self {
        let level = position.restarted().level();
        Self::of_level(position, level)
    }

    /// The same where the level is known, or is never shown.
    pub fn of_level(position: Position, level: Level) -> Self {
        let (notes, undo, redo, best) = Default::default();
        let helped = position != position.restarted();
        Self { position, notes, level, elapsed: Duration::ZERO, undo, redo, helped, best }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.position.puzzle()
    }

    pub fn clues(&self) -> &Grid {
        self.position.clues()
    }

    pub fn entries(&self) -> &Grid {
        self.position.written()
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes.get(&cell).copied().unwrap_or_default()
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

    /// Writes a digit and rubs it out of the notes that it sees, or erases one. False if that changes nothing.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) -> bool {
        if self.clues()[cell].is_some() || self.entries()[cell] == digit {
            return false;
        }
        let entered = digit.into_iter().collect();
        let peers = self.puzzle().rules().peers(cell).iter().map(|peer| self.noted(peer, self.notes(peer) - entered));
        self.play([Content { digit, ..self.content(cell) }].into_iter().chain(peers).collect())
    }

    /// Replaces the notes of an empty cell.
    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) -> bool {
        self.position.open().contains(cell) && self.play(vec![self.noted(cell, notes)])
    }

    /// Notes every candidate, less those that hints have ruled out.
    pub fn fill_notes(&mut self) -> bool {
        self.play(self.position.open().iter().map(|cell| self.noted(cell, self.position.candidates(cell))).collect())
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Takes the last move back and returns its cell.
    pub fn undo(&mut self) -> Option<Cell> {
        let last = self.undo.pop()?;
        let again = self.put(&last);
        self.redo.push(again);
        last.first().map(|content| content.cell)
    }

    /// Makes the move that was last taken back, and returns its cell.
    pub fn redo(&mut self) -> Option<Cell> {
        let next = self.redo.pop()?;
        let back = self.put(&next);
        self.undo.push(back);
        next.first().map(|content| content.cell)
    }

    /// Goes back to the clues alone, with the clock at zero.
    pub fn restart(&mut self) {
        *self = Self {
            best: self.best.clone(),
            helped: self.helped,
            ..Self::of_level(self.position.restarted(), self.level)
        };
    }

    /// The cells whose entry is wrong.
    pub fn mistakes(&self) -> CellSet {
        self.position.mistakes()
    }

    /// The filled cells that break a rule between them. Some may be right.
    pub fn clashes(&self) -> CellSet {
        let clashes = self.puzzle().rules().clashes(&self.position.grid());
        clashes.iter().map(Clash::places).fold(CellSet::EMPTY, |all, cells| all | cells) - self.position.open()
    }

    pub fn is_won(&self) -> bool {
        self.position.grid() == *self.position.solution()
    }

    /// Whether the best times of its kind apply to it. Those of overlapping grids are a samurai's.
    pub fn is_ranked(&self) -> bool {
        let grids = self.puzzle().rules().grids();
        grids.len() == 1 || grids == Arrangement::ALL[0].grids()
    }

    pub fn best_times(&self) -> &BestTimes {
        &self.best
    }

    /// Takes over the best times of an earlier game.
    pub fn inherit(&mut self, earlier: &BestTimes) {
        self.best.merge(earlier);
    }

    /// Notes that the player has been told something, which rules a best time out.
    pub fn accept_help(&mut self) {
        self.helped = true;
    }

    /// Carries out the next of `position().next_steps()`. What it does to entries and notes can be undone.
    pub fn apply(&mut self, step: &Step) {
        self.accept_help();
        for placed in &step.place {
            self.enter(placed.cell, Some(placed.digit));
        }
        if step.technique == Technique::Mistake {
            step.remove.iter().for_each(|erased| _ = self.enter(erased.cell, None));
        } else {
            let gone = |cell| step.remove.iter().filter(|gone| gone.cell == cell).map(|gone| gone.digit).collect();
            self.play(self.notes.iter().map(|(&cell, &notes)| self.noted(cell, notes - gone(cell))).collect());
        }
        self.position.apply(step);
    }

    fn content(&self, cell: Cell) -> Content {
        self.noted(cell, self.notes(cell))
    }

    fn noted(&self, cell: Cell, notes: DigitSet) -> Content {
        Content { cell, digit: self.entries()[cell], notes }
    }

    /// Makes a new move, if it changes anything.
    fn play(&mut self, mut contents: Move) -> bool {
        contents.retain(|&content| content != self.content(content.cell));
        if contents.is_empty() {
            return false;
        }
        let back = self.put(&contents);
        self.undo.push(back);
        self.redo.clear();
        while self.undo.len() > UNDO_DEPTH || self.undo.iter().map(Vec::len).sum::<usize>() > UNDO_CELLS {
            self.undo.remove(0);
        }
        if self.is_won() && !self.helped && self.is_ranked() {
            self.best.offer(self.puzzle().rules().kind(), self.level, self.elapsed);
        }
        true
    }

    /// Returns the move that takes this one back.
    fn put(&mut self, contents: &[Content]) -> Move {
        let back = contents.iter().map(|content| self.content(content.cell)).collect();
        for &Content { cell, digit, notes } in contents {
            if digit != self.entries()[cell] {
                self.position.write(cell, digit);
            }
            self.notes.insert(cell, notes);
        }
        self.notes.retain(|_, notes| !notes.is_empty());
        back
    }
}
