//! Puzzles in letters of their own choosing.

use std::collections::BTreeSet;

use super::foreign::Draft;
use super::line::words;
use super::{Cause, Typed};
use crate::sudoku::Symbols;

/// The 9x9 in letters that is one word of this line.
pub fn whole(line: usize, text: &str) -> Option<Result<Typed, Cause>> {
    let draft =
        words(text).filter(|word| word.len() >= 81).find_map(|word| read(&word.chars().collect::<Vec<_>>(), 9))?;
    Some(draft.and_then(|draft| draft.finish(line)).map(|typed| Typed { states_its_rules: false, ..typed }))
}

/// The puzzle in these cells; `None` unless they are letters and empty cells that no plain reader takes.
pub fn read(cells: &[char], size: usize) -> Option<Result<Draft, Cause>> {
    let is_empty = |cell: &char| "._*-0".contains(*cell);
    if cells.len() != size * size || !cells.iter().all(|cell| cell.is_alphabetic() || is_empty(cell)) {
        return None;
    }
    let mut cells: Vec<char> = cells.iter().map(|cell| cell.to_uppercase().next().unwrap_or(*cell)).collect();
    // A letter comes once a row at most, so an X that comes more often is the empty cell.
    if cells.iter().filter(|&&cell| cell == 'X').count() > size {
        cells.iter_mut().filter(|cell| **cell == 'X').for_each(|cell| *cell = '.');
    }
    let mut letters: BTreeSet<char> = cells.iter().copied().filter(|cell| !is_empty(cell)).collect();
    let first_letters: Vec<char> = ('A'..).take(size).collect();
    let are_first = letters.iter().all(|letter| first_letters.contains(letter));
    // With few letters, these are more likely slips in an empty grid, and with no empty cell, words.
    if letters.len() <= size / 2 || !cells.iter().any(is_empty) || are_first && size != 9 {
        return None;
    }
    if !are_first && !(size - 1..=size).contains(&letters.len()) {
        return Some(Err(Cause::Letters(letters.len(), size)));
    }
    let stand_in = ('A'..='Z').find(|letter| !letters.contains(letter)).filter(|_| !are_first && letters.len() < size);
    letters.extend(stand_in);
    let alphabet = if are_first { first_letters } else { letters.into_iter().collect() };
    let rank = |cell: &char| alphabet.iter().position(|letter| letter == cell).map_or(0, |index| index + 1);
    Some(Draft::new(size).map(|mut draft| {
        draft.clues = cells.iter().map(rank).collect();
        draft.stand_in = stand_in;
        draft.symbols = Symbols::Letters;
        draft.alphabet = (!are_first).then(|| alphabet.clone());
        draft
    }))
}
