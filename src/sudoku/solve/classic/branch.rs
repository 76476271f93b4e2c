//! Choosing where to guess.

use super::board::Board;
use super::fewest::most_promising;
use super::squares::{HOUSES, Square, SquareSet};
use crate::sudoku::{Digit, DigitSet};

/// Placements of which exactly one is true: a cell's candidates, or a digit's places in a unit.
pub struct Choice {
    cells: SquareSet,
    digits: DigitSet,
    /// Which of the 324 constraints this is: the cells, then nine digits for each unit.
    constraint: usize,
}

impl Choice {
    fn in_cell(board: &Board, cell: Square) -> Self {
        Self { cells: SquareSet::of(cell), digits: board.candidates(cell), constraint: cell.index() }
    }

    pub fn options(&self) -> impl Iterator<Item = (Square, Digit)> {
        self.cells.iter().flat_map(|cell| self.digits.iter().map(move |digit| (cell, digit)))
    }
}

/// An order of guessing.
pub trait Brancher {
    /// What to guess on a propagated board; `None` once it is full.
    fn choose(&mut self, board: &Board) -> Option<Choice>;

    /// Whether a closer look than propagation's shows that the board has no solution.
    fn refutes(&self, _board: &Board) -> bool {
        false
    }

    /// Learns that every option of `choice` was followed to its end in this many guesses.
    fn exhausted(&mut self, _choice: &Choice, _guesses: u64) {}
}

/// Guesses in a cell with the fewest candidates, and among those in the one with the most open peers.
pub struct FewestCandidates;

impl Brancher for FewestCandidates {
    fn choose(&mut self, board: &Board) -> Option<Choice> {
        most_promising(board).map(|cell| Choice::in_cell(board, cell))
    }
}

/// Guesses at the constraint that has few options and has often failed quickly. Each choice costs several times
/// more than with `FewestCandidates`.
pub struct FailureLed {
    /// By `Choice::constraint`.
    blame: [f32; 324],
}

impl FailureLed {
    pub fn new() -> Self {
        Self { blame: [1.0; 324] }
    }
}

impl Brancher for FailureLed {
    fn choose(&mut self, board: &Board) -> Option<Choice> {
        let places = board.places();
        let open = places.into_iter().fold(SquareSet::EMPTY, |open, cells| open | cells);
        let in_cells = open.iter().map(|cell| Choice::in_cell(board, cell));
        let in_units = HOUSES.into_iter().enumerate().flat_map(|(number, unit)| {
            Digit::all(9).map(move |digit| Choice {
                cells: places[digit.index()] & unit,
                digits: DigitSet::of(digit),
                constraint: 81 + 9 * number + digit.index(),
            })
        });
        let rated = in_cells.chain(in_units).filter(|choice| !choice.cells.is_empty()).map(|choice| {
            let options = (choice.cells.len() * choice.digits.len()) as f32;
            (self.blame[choice.constraint] / (options * options), choice)
        });
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, choice)| choice)
    }

    /// Some digits of a unit have fewer cells than they need. Guessing takes factorial time to find that out.
    fn refutes(&self, board: &Board) -> bool {
        let places = board.places();
        HOUSES.into_iter().any(|unit| {
            let wishes = places.into_iter().map(|cells| cells & unit);
            !can_match(&wishes.filter(|cells| !cells.is_empty()).collect::<Vec<_>>())
        })
    }

    fn exhausted(&mut self, choice: &Choice, guesses: u64) {
        self.blame[choice.constraint] += 1.0 / guesses as f32;
    }
}

/// Whether each of the sets can be given a cell of its own, by Kuhn's augmenting paths.
fn can_match(wishes: &[SquareSet]) -> bool {
    fn seat(wishes: &[SquareSet], who: usize, owners: &mut [Option<u8>; 81], asked: &mut SquareSet) -> bool {
        while let Some(cell) = (wishes[who] - *asked).first() {
            *asked |= SquareSet::of(cell);
            if owners[cell.index()].is_none_or(|owner| seat(wishes, owner.into(), owners, asked)) {
                owners[cell.index()] = Some(who as u8);
                return true;
            }
        }
        false
    }
    let mut owners = [None; 81];
    (0..wishes.len()).all(|who| seat(wishes, who, &mut owners, &mut { SquareSet::EMPTY }))
}
