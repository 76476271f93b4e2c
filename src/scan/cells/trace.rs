//! Finding the largest mark in a cell, apart from the grid's lines.

use std::ops::Range;

use super::sheet::{SIDE, Tile};

/// The rows and columns of a patch in which a mark is traced.
pub const REACH: Range<usize> = 4..SIDE - 4;
/// The rows and columns in which no line of the grid can lie.
const MIDDLE: Range<usize> = 8..SIDE - 8;
/// A pixel is inked if it has this share of the contrast of its cell's darkest mark.
const INKED: f32 = 0.4;
/// A piece belongs to the mark if the gap between them is less than the mark's longer side divided by this.
const NEAR: usize = 3;
/// A piece is a speck if the mark has over this many times its pixels.
const SPECK: u32 = 6;

/// Some of a patch's pixels: a bit for each, row by row.
#[derive(Clone, Copy, PartialEq, Default)]
pub struct Blot([u32; SIDE]);

impl Blot {
    /// The pixels that are darker than their paper, and than any line that runs along their row or column.
    pub fn of(tile: &Tile) -> Self {
        let (paper, contrast) = (tile.tone.paper as u8, (INKED * tile.tone.dark) as u8);
        let [rows, columns] = tile.patch.lightest(REACH.start + 1..REACH.end - 1).map(|lightest| {
            let ground = |at: usize| if MIDDLE.contains(&at) { paper } else { lightest[at].min(paper) };
            std::array::from_fn::<_, SIDE, _>(|at| ground(at).saturating_sub(contrast))
        });
        let mut blot = Self::default();
        for y in REACH {
            let row = &tile.patch.pixels[y * SIDE..][..SIDE];
            blot.0[y] = REACH.fold(0, |bits, x| bits | u32::from(row[x] < rows[y].min(columns[x])) << x);
        }
        blot
    }

    /// Its largest piece with those close to it, since a stroke may be broken and a number has two digits.
    pub fn largest_mark(mut self) -> Option<Self> {
        let mut pieces: Vec<_> = std::iter::from_fn(|| self.take_piece()).collect();
        pieces.sort_by_cached_key(Self::inner_area);
        let mut mark = pieces.pop()?;
        let (area, longest) = (mark.area(), mark.spans().map(|span| span.len()).into_iter().max()?);
        for piece in pieces.iter().rev().filter(|piece| SPECK * piece.inner_area() > area) {
            let gap = |(a, b): (Range<usize>, Range<usize>)| a.start.max(b.start).saturating_sub(a.end.min(b.end));
            if mark.spans().into_iter().zip(piece.spans()).all(|spans| NEAR * gap(spans) < longest) {
                mark.0.iter_mut().zip(piece.0).for_each(|(own, other)| *own |= other);
            }
        }
        Some(mark)
    }

    /// Removes the first pixel and all that connect to it.
    fn take_piece(&mut self) -> Option<Self> {
        let top = self.0.iter().position(|&row| row != 0)?;
        let (mut piece, mut before) = (Self::default(), Self::default());
        piece.0[top] = 1 << self.0[top].trailing_zeros();
        while piece != before {
            before = piece;
            for y in top..REACH.end {
                let near = piece.0[y - 1] | piece.0[y] | piece.0[y + 1];
                let seeds = (near | near << 1 | near >> 1) & self.0[y];
                // The carry of an addition runs along a row to the end of each stroke.
                piece.0[y] = seeds | (self.0[y] & !(self.0[y] + seeds));
                if piece.0[y] | before.0[y + 1] == 0 {
                    break;
                }
            }
        }
        self.0.iter_mut().zip(piece.0).for_each(|(rest, taken)| *rest &= !taken);
        Some(piece)
    }

    /// How many pixels it has.
    pub fn area(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// The same without the rim, where what is left of a slanting line may lie.
    fn inner_area(&self) -> u32 {
        const RIM: usize = REACH.start + 2;
        self.0[RIM..SIDE - RIM].iter().map(|row| (row << RIM >> (2 * RIM)).count_ones()).sum()
    }

    /// The length of its outline, in pixels.
    pub fn outline(&self) -> u32 {
        self.0.windows(2).map(|rows| (rows[0] ^ rows[1]).count_ones() + (rows[0] ^ rows[0] << 1).count_ones()).sum()
    }

    /// The columns and the rows that it spans.
    pub fn spans(&self) -> [Range<usize>; 2] {
        let columns = self.0.iter().fold(0, |all, row| all | row);
        let rows = self.0.iter().rev().fold(0, |all, &row| all << 1 | u32::from(row != 0));
        [columns, rows].map(|bits| bits.trailing_zeros() as usize..SIDE - bits.leading_zeros() as usize)
    }

    /// Its pixels' places in the patch.
    pub fn pixels(&self) -> impl Iterator<Item = usize> {
        let without_lowest = |&row: &u32| Some(row & row.wrapping_sub(1));
        let bits = move |row: u32| std::iter::successors(Some(row), without_lowest).take_while(|&row| row != 0);
        self.0
            .iter()
            .enumerate()
            .flat_map(move |(y, &row)| bits(row).map(move |row| y * SIDE + row.trailing_zeros() as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::{Patch, Tone};

    /// The spans of the largest mark among some black rectangles.
    fn largest(rectangles: &[[Range<usize>; 2]]) -> [Range<usize>; 2] {
        let is_black = |at: usize| rectangles.iter().any(|[x, y]| x.contains(&(at % SIDE)) && y.contains(&(at / SIDE)));
        let pixels = (0..SIDE * SIDE).map(|at| if is_black(at) { 20 } else { 220 }).collect();
        let patch = Patch { side: SIDE, pixels };
        let tile = Tile {
            tone: Tone::of(&patch),
            patch,
            inverted: false,
            evened: false,
            hollow: false,
            bleach: None,
            ink: None,
            lens: None,
        };
        Blot::of(&tile).largest_mark().unwrap().spans()
    }

    #[test]
    fn a_mark_is_parted_from_a_line_that_it_touches() {
        assert_eq!(largest(&[[0..32, 0..6], [14..17, 6..20]]), [14..17, 6..20]);
    }

    #[test]
    fn two_digits_are_one_mark_and_a_note_is_not_part_of_it() {
        assert_eq!(largest(&[[10..13, 14..26], [15..22, 14..26], [24..27, 5..9]]), [10..22, 14..26]);
    }

    #[test]
    fn a_stroke_is_followed_back_up_and_to_the_left() {
        assert_eq!(largest(&[[20..22, 8..22], [10..22, 22..24], [10..12, 12..24]]), [10..22, 8..24]);
    }
}
