//! Finding the cell where a guess settles most: one with the fewest candidates, and of those the most open peers.

use std::array::from_fn;

use super::board::Board;
use super::boxes::{BANDS, Boxes, FIELD, ONES, OTHER_BANDS, PITCH, beside, beyond_first, greater, occupied, vacant};
use super::squares::Square;

/// Laid out as a board is.
#[derive(Default)]
#[repr(align(16))]
struct Survey {
    /// Each cell's candidates, less the lowest for each pass so far.
    rest: [Boxes; 9],
    /// One for a cell that is not settled.
    open: [Boxes; 9],
    /// By the column within the box: its open cells in the other bands.
    above_and_below: [Boxes; 3],
    /// For each box, its best cell of the last pass as 16 * score + position; zero if it has none.
    best: Boxes,
}

/// `None` once the board is full.
#[inline]
pub fn most_promising(board: &Board) -> Option<Square> {
    let mut survey = Survey::default();
    survey.start(board);
    survey.count_columns();
    (2..=9).find_map(|_| {
        survey.pass();
        let of_box = |number: usize| {
            let best = (survey.best[number / 3] >> (number % 3 * PITCH) & FIELD) as usize;
            (best >> 4) << 8 | number << 4 | best & 15
        };
        let best = (0..9).map(of_box).fold(0, usize::max);
        let (score, number, position) = (best >> 8, best >> 4 & 15, best & 15);
        Square::new(number / 3 * 27 + number % 3 * 3 + position / 3 * 9 + position % 3).filter(|_| score > 0)
    })
}

impl Survey {
    #[inline(never)]
    fn start(&mut self, board: &Board) {
        let outputs = self.rest.as_flattened_mut().iter_mut().zip(self.open.as_flattened_mut());
        for ((rest, open), &cell) in outputs.zip(board.0.as_flattened()) {
            *rest = beyond_first(cell);
            *open = occupied(*rest) & ONES;
        }
    }

    #[inline(never)]
    fn count_columns(&mut self) {
        for (column, counts) in self.above_and_below.iter_mut().enumerate() {
            let within: Boxes = from_fn(|band| (0..3).map(|row| self.open[3 * row + column][band]).sum());
            *counts = from_fn(|band| OTHER_BANDS.map(|other| within[other[band]]).into_iter().sum());
        }
    }

    /// Takes one more candidate from each cell, and scores those that it leaves with none.
    #[inline(never)]
    fn pass(&mut self) {
        for band in 0..BANDS {
            let rows: [u32; 3] = from_fn(|row| (0..3).map(|column| self.open[3 * row + column][band]).sum());
            let (in_box, mut scores) = (rows[0] + rows[1] + rows[2], [0; 9]);
            for (position, score) in scores.iter_mut().enumerate() {
                let (before, [left, right]) = (self.rest[position][band], beside(rows[position / 3]));
                self.rest[position][band] = beyond_first(before);
                let peers = in_box + left + right + self.above_and_below[position % 3][band];
                *score = (16 * peers + position as u32 * ONES) & occupied(before) & vacant(beyond_first(before));
            }
            let best_of = |[a, b, c]: [u32; 3]| greater(greater(a, b), c);
            self.best[band] = best_of(from_fn(|row| best_of(from_fn(|column| scores[3 * row + column]))));
        }
    }
}
