//! Plain backtracking, one move at a time, for showing how a computer searches.

use super::LARGEST;
use super::rules::Combinations;
use super::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rules};

/// Reading order is the easiest to follow, but can take millions of moves. Past this many it gives way.
const READING_ORDER_MOVES: usize = 4000;

/// One change to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Cell, Digit),
    TakeBack(Cell),
}

/// The moves of a backtracking search. It ends at the first solution, or with the clues alone if there is none.
///
/// Each move takes microseconds, but a very hard puzzle needs a great many, so whoever shows them sets a limit.
#[derive(Clone, Debug)]
pub struct Trace {
    rules: Rules,
    grid: Grid,
    empty: CellSet,
    /// By `Digit::index`: the cells that hold it.
    holders: [CellSet; LARGEST],
    /// The cells being tried, oldest first, each with the digits that it has yet to try.
    path: Vec<(Cell, DigitSet)>,
    /// Whether the next cell is the one with the fewest candidates, or the next in reading order.
    fewest_first: bool,
}

impl Trace {
    pub fn new(puzzle: &Puzzle) -> Self {
        let in_reading_order = Self::ordered(puzzle, false);
        let too_long = in_reading_order.clone().nth(READING_ORDER_MOVES).is_some();
        let fewest_first = Self::ordered(puzzle, true);
        // An easy puzzle falls to the cleverer order with no wrong turn, which would show no backtracking.
        let backtracks = || fewest_first.clone().any(|step| matches!(step, Move::TakeBack(_)));
        if too_long && backtracks() { fewest_first } else { in_reading_order }
    }

    /// The clues with the digits placed so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    fn ordered(puzzle: &Puzzle, fewest_first: bool) -> Self {
        let holders = [CellSet::EMPTY; LARGEST];
        let (rules, clues) = (puzzle.rules().clone(), puzzle.clues());
        let mut trace = Self { grid: *clues, empty: rules.places(), rules, holders, path: Vec::new(), fewest_first };
        clues.iter().for_each(|(cell, digit)| trace.place(cell, digit));
        if trace.rules.clashes(clues).is_empty() {
            trace.path.extend(trace.next_cell());
        }
        trace
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.empty -= CellSet::of(cell);
        self.holders[digit.index()] |= CellSet::of(cell);
    }

    /// The digits that no peer holds, that keep to the cell's marks, and that leave the cell's cage a way to its sum.
    fn fitting(&self, cell: Cell) -> DigitSet {
        let (size, peers) = (self.rules.size(), self.rules.peers(cell));
        let mut unseen: DigitSet =
            Digit::all(size).filter(|digit| (self.holders[digit.index()] & peers).is_empty()).collect();
        for limit in self.rules.allowed().iter().filter(|limit| limit.cells.contains(cell)) {
            unseen = unseen & limit.digits;
        }
        for pair in self.rules.pairs() {
            for (other, _) in pair.sides().into_iter().filter(|&(_, own)| own == cell) {
                unseen = unseen & self.grid[other].map_or(DigitSet::ALL, |digit| pair.partners(other, digit, size));
            }
        }
        let Some(cage) = self.rules.cages().iter().find(|cage| cage.places.contains(&cell)) else { return unseen };
        let held: DigitSet = cage.places.iter().filter_map(|&place| self.grid[place]).collect();
        let sets = Combinations::of_size(size).making(cage.places.len(), cage.sum.into());
        unseen & sets.iter().filter(|&&set| (held - set).is_empty()).fold(DigitSet::EMPTY, |all, &set| all | set)
    }

    fn next_cell(&self) -> Option<(Cell, DigitSet)> {
        let mut cells = self.empty.iter().map(|cell| (cell, self.fitting(cell)));
        if self.fewest_first { cells.min_by_key(|(_, digits)| digits.len()) } else { cells.next() }
    }
}

impl Iterator for Trace {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        while !self.empty.is_empty() {
            let (cell, untried) = self.path.last_mut()?;
            let cell = *cell;
            if let Some(digit) = self.grid[cell].take() {
                self.empty |= CellSet::of(cell);
                self.holders[digit.index()] -= CellSet::of(cell);
                return Some(Move::TakeBack(cell));
            }
            if let Some(digit) = untried.first() {
                *untried -= DigitSet::of(digit);
                self.place(cell, digit);
                self.path.extend(self.next_cell());
                return Some(Move::Place(cell, digit));
            }
            self.path.pop();
        }
        None
    }
}
