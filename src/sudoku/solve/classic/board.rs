//! The search's state, and propagation.

use std::array::from_fn;

use super::boxes::{BANDS, Boxes, FIELD, FULL, ONES, PITCH, SPARE, vacant};
use super::squares::{Square, SquareSet};
use super::triads::Triads;
use crate::sudoku::{Cell, Digit, DigitSet, Grid};

/// Every cell's candidates, by its position in its box: row by row, from 0 to 8.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Board(pub [Boxes; 9]);

/// What a sweep found in each band.
#[derive(Default)]
struct Tally {
    /// Not zero after a contradiction.
    faults: Boxes,
    /// The sum of the band's words, which falls with each candidate that goes.
    weight: Boxes,
}

impl Board {
    /// The board with these clues, not yet propagated.
    pub fn new(puzzle: &Grid) -> Self {
        let mut board = Self([[FULL; BANDS]; 9]);
        for (cell, digit) in puzzle.iter() {
            let (row, column) = (cell.row(), cell.column());
            board.0[row % 3 * 3 + column % 3][row / 3] ^= (FIELD ^ 1 << digit.index()) << (column / 3 * PITCH);
        }
        board
    }

    /// Rules a candidate out.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        let (row, column) = (cell.row(), cell.column());
        self.0[row % 3 * 3 + column % 3][row / 3] &= !(1 << digit.index() << (column / 3 * PITCH));
    }

    #[inline]
    pub fn candidates(&self, cell: Square) -> DigitSet {
        let (position, band, shift) = address(cell);
        DigitSet((self.0[position][band] >> shift & FIELD) as u16)
    }

    /// By `Digit::index`: the unsettled cells where the digit may go.
    pub fn places(&self) -> [SquareSet; 9] {
        let mut places = [SquareSet::EMPTY; 9];
        for cell in Square::all().filter(|&cell| self.candidates(cell).only().is_none()) {
            self.candidates(cell).iter().for_each(|digit| places[digit.index()] |= SquareSet::of(cell));
        }
        places
    }

    /// This board after a guess, not yet propagated. Taking the digit from its box here saves a sweep.
    #[inline(never)]
    pub fn with(&self, cell: Square, digit: Digit) -> Self {
        static ONLY: [Boxes; 3] = [[!0, 0, 0, 0], [0, !0, 0, 0], [0, 0, !0, 0]];
        let (position, band, shift) = address(cell);
        let (only, bit) = (ONLY[band], 1 << (shift + digit.index()));
        let without = |words: &Boxes, bits: u32| from_fn(|band| words[band] & !(only[band] & bits));
        let mut board = Self(from_fn(|position| without(&self.0[position], bit)));
        board.0[position] = without(&self.0[position], FIELD << shift ^ bit);
        board
    }

    /// Applies singles and locked candidates until nothing changes. False on a contradiction.
    #[inline]
    pub fn propagate(&mut self) -> bool {
        let (mut triads, mut tally) = (Triads::default(), Tally::default());
        loop {
            let before = tally.weight;
            triads.narrow(&self.0);
            self.sweep(&triads, &mut tally);
            if tally.faults[0] | tally.faults[1] | tally.faults[2] != 0 {
                return false;
            }
            if tally.weight[..3] == before[..3] {
                return true;
            }
        }
    }

    /// Keeps the candidates that their triads allow, settles hidden singles, and takes each single from its box.
    #[inline(never)]
    fn sweep(&mut self, triads: &Triads, tally: &mut Tally) {
        let in_one = |[a, b, c]: [u32; 3]| (a ^ b ^ c) & !(a & b);
        for band in 0..BANDS {
            let (across, down) = (from_fn(|row| triads.across[row][band]), from_fn(|column| triads.down[column][band]));
            let hidden = in_one(across) & in_one(down);
            let (mut cells, mut singles) = ([0; 9], [0; 9]);
            let (mut borrows, mut taken, mut total) = (0, 0, 0_u32);
            for position in 0..9 {
                let allowed = self.0[position][band] & across[position / 3] & down[position % 3];
                let cell = allowed & (hidden | vacant(allowed & hidden));
                // An empty cell borrows. That garbles its neighbour, but the board is lost by then.
                let less = cell.wrapping_sub(ONES);
                let single = cell & vacant(cell & less);
                (cells[position], singles[position]) = (cell, single);
                (borrows, taken, total) = (borrows | less, taken | single, total.wrapping_add(single));
            }
            let mut weight = 0_u32;
            for position in 0..9 {
                self.0[position][band] = cells[position] & !taken | singles[position];
                weight = weight.wrapping_add(self.0[position][band]);
            }
            let (repeated, homeless) = (total ^ taken, (across[0] | across[1] | across[2]) ^ FULL | hidden & !taken);
            (tally.faults[band], tally.weight[band]) = (borrows & SPARE | repeated | homeless, weight);
        }
    }

    /// The digits of a full board, written as `clues` are.
    pub fn grid(&self, clues: &Grid) -> Grid {
        let mut grid = *clues;
        for (square, cell) in Square::all().zip(Cell::all(9)) {
            grid[cell] = self.candidates(square).first();
        }
        grid
    }
}

/// A cell's position in its box, its band, and where its field starts.
#[inline]
fn address(cell: Square) -> (usize, usize, usize) {
    static ADDRESSES: [[u8; 3]; 81] = {
        let (mut addresses, mut cell) = ([[0; 3]; 81], 0);
        while cell < 81 {
            let (row, column) = (cell / 9, cell % 9);
            addresses[cell as usize] = [row % 3 * 3 + column % 3, row / 3, column / 3 * PITCH as u8];
            cell += 1;
        }
        addresses
    };
    ADDRESSES[cell.index()].map(usize::from).into()
}
