//! Plain backtracking, one move at a time, for showing how a computer searches.

use super::{Cell, CellSet, Digit, DigitSet, Grid};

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
    grid: Grid,
    empty: CellSet,
    /// By `Digit::index`: the cells that hold it.
    holders: [CellSet; 9],
    /// The cells being tried, oldest first, each with the digits that it has yet to try.
    path: Vec<(Cell, DigitSet)>,
    /// Whether the next cell is the one with the fewest candidates, or the next in reading order.
    fewest_first: bool,
}

impl Trace {
    pub fn new(puzzle: &Grid) -> Self {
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

    fn ordered(puzzle: &Grid, fewest_first: bool) -> Self {
        let holders = [CellSet::EMPTY; 9];
        let mut trace = Self { grid: Grid::EMPTY, empty: CellSet::ALL, holders, path: Vec::new(), fewest_first };
        puzzle.digits().for_each(|(cell, digit)| trace.place(cell, digit));
        if puzzle.clashes().is_empty() {
            trace.path.extend(trace.next_cell());
        }
        trace
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid[cell] = Some(digit);
        self.empty -= CellSet::of(cell);
        self.holders[digit.index()] |= CellSet::of(cell);
    }

    fn next_cell(&self) -> Option<(Cell, DigitSet)> {
        let fits = |cell: Cell, digit: Digit| (self.holders[digit.index()] & cell.peers()).is_empty();
        let mut cells =
            self.empty.iter().map(|cell| (cell, Digit::all().filter(|&d| fits(cell, d)).collect::<DigitSet>()));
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
