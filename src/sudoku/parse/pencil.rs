//! The cells of a 9x9 in play: pencil-mark grids, SudoCue's `.sdx`, 729 candidates, and HoDoKu's `+` before an entry.

use super::mark::Mark;
use crate::sudoku::{Digit, DigitSet};

/// The cells of a row or of a whole grid, if any of them is an entry or has candidates.
pub fn read(text: &str) -> Option<Vec<Mark>> {
    let words: Vec<&str> = text.split([' ', '\t', ',', ';', '|', '!', ':']).filter(|word| !word.is_empty()).collect();
    let marks: Vec<Mark> = match words[..] {
        [word] if word.len() == 729 => word.as_bytes().chunks(9).map(in_their_places).collect::<Option<_>>()?,
        [word] => with_entries(word)?,
        // A row that has lost or gained a cell is still one, so that the error can say so.
        _ if matches!(words.len(), 7..=11 | 81) => words.iter().map(|word| cell(word)).collect::<Option<_>>()?,
        _ => return None,
    };
    let is_plain = !marks.iter().any(|mark| matches!(mark, Mark::Written(_) | Mark::Notes(_)));
    (!is_plain && stray_notes(&marks).is_none() || words[0].len() == 729).then_some(marks)
}

/// Where other cells are left empty, `25` is more likely a slip for one digit than a pair of candidates.
pub fn stray_notes(marks: &[Mark]) -> Option<usize> {
    let notes = marks.iter().position(|mark| matches!(mark, Mark::Notes(_)));
    notes.filter(|_| marks.iter().any(|mark| matches!(mark, Mark::Empty | Mark::Dash | Mark::Blank)))
}

fn digit(character: u8) -> Option<Digit> {
    Digit::new(character.wrapping_sub(b'0'))?.within(9)
}

/// A single candidate cannot be told from a clue.
fn of_candidates(digits: DigitSet) -> Option<Mark> {
    (!digits.is_empty()).then(|| digits.only().map_or(Mark::Notes(digits), Mark::Digit))
}

/// Such as `7`, `u7`, `+7`, `249` or `.2.4....9`.
fn cell(word: &str) -> Option<Mark> {
    match word.as_bytes() {
        &[character] => Mark::of(character.into()).ok(),
        &[b'u' | b'U' | b'+', entry] => digit(entry).map(Mark::Written),
        places if places.len() == 9 && places.contains(&b'.') => in_their_places(places),
        digits if digits.is_sorted_by(|a, b| a < b) => {
            of_candidates(digits.iter().map(|&character| digit(character)).collect::<Option<_>>()?)
        }
        _ => None,
    }
}

/// Nine characters, of which the Nth is the candidate N or a gap.
fn in_their_places(characters: &[u8]) -> Option<Mark> {
    let given = characters.iter().zip(b'1'..).filter(|(character, _)| !matches!(character, b'.' | b'0'));
    of_candidates(given.map(|(&character, own)| digit(character).filter(|_| character == own)).collect::<Option<_>>()?)
}

/// 81 cells in one word, with `+` before each entry.
fn with_entries(word: &str) -> Option<Vec<Mark>> {
    // Between rows, a plus is only a link's way to write a space.
    if !word.contains('+') || word.split('+').all(|row| row.len() == 9) {
        return None;
    }
    let (mut characters, mut marks) = (word.bytes(), Vec::new());
    while let Some(character) = characters.next() {
        marks.push(match character {
            b'+' => Mark::Written(digit(characters.next()?)?),
            _ => Mark::of(character.into()).ok()?,
        });
    }
    (marks.len() == 81).then_some(marks)
}
