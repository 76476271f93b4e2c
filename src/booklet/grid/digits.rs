//! Clues, solutions and candidates, in the puzzle's own symbols.

use zeno::Point;

use super::{Easel, centre};
use crate::booklet::fonts::Weight;
use crate::booklet::text::Text;
use crate::sudoku::{Cell, Digit, Grid, Symbols};

/// The room that a symbol has in its cell.
pub struct Room {
    width: f32,
    height: f32,
    /// How far its middle is below the cell's.
    drop: f32,
}

pub const ROOMY: Room = Room { width: 0.68, height: 0.52, drop: 0.0 };
/// For a full grid. With larger digits in every cell, the scanner loses the lines of a small 16x16.
pub const FULL: Room = Room { width: 0.58, height: 0.43, drop: 0.0 };
/// Clear of a cage's outline and sum.
pub const CAGED: Room = Room { width: 0.56, height: 0.42, drop: 0.08 };

/// Draws every symbol at one size and on one baseline, chosen so that the largest of the puzzle's fits.
pub fn draw(easel: &mut Easel, grid: &Grid, room: Room) {
    let symbols = symbols(easel, grid);
    let letters = || symbols.iter().flat_map(Text::letters);
    let top = letters().map(|letter| letter.bounds[0].y).fold(f32::MAX, f32::min);
    let bottom = letters().map(|letter| letter.bounds[1].y).fold(f32::MIN, f32::max);
    let widest = symbols.iter().map(Text::width).fold(0.0, f32::max);
    let size = (room.height / (bottom - top)).min(room.width / widest);
    for (cell, digit) in grid.iter() {
        let text = &symbols[digit.index()];
        let start = Point::new(0.0, room.drop) - Point::new(text.width(), top + bottom) * (size / 2.0);
        easel.write(text, size, centre(cell) + start);
    }
}

/// In each open cell, the digits that are not struck, each in a place of its own.
pub fn candidates(easel: &mut Easel, clues: &Grid, struck: &[(Cell, Digit)]) {
    let (symbols, abreast) = (symbols(easel, clues), (clues.size() - 1).isqrt() + 1);
    let along = |index: usize| 0.86 * ((index as f32 + 0.5) / abreast as f32 - 0.5);
    for cell in clues.shape().cells().iter().filter(|&cell| clues[cell].is_none()) {
        for digit in Digit::all(clues.size()).filter(|&digit| !struck.contains(&(cell, digit))) {
            let offset = Point::new(along(digit.index() % abreast), along(digit.index() / abreast));
            easel.write_centred(&symbols[digit.index()], 0.75 / abreast as f32, centre(cell) + offset);
        }
    }
}

/// Each digit as it is written.
fn symbols(easel: &Easel, grid: &Grid) -> Vec<Text> {
    if let Symbols::Alphabet(alphabet) = grid.symbols() {
        // Set together, they come from one font if any has them all.
        let all = easel.fonts.set(&alphabet.to_string(), Weight::Medium).expect("an entry's alphabet has a font");
        return all.letters().iter().map(|letter| Text::new(vec![letter.clone()])).collect();
    }
    Digit::all(grid.size()).map(|digit| easel.fonts.words(&grid.symbols().text(digit), Weight::Medium)).collect()
}
