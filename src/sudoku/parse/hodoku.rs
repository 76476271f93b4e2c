//! HoDoKu's library line: `:technique:candidates:cells:struck candidates:eliminations:placements:`.

use super::{Cause, Typed, cells};
use crate::sudoku::{Cell, Digit};

/// The position on this line; `None` if it is not in this form.
pub fn read(line: usize, text: &str) -> Option<Result<Typed, Cause>> {
    let mut fields = text.trim_matches([' ', '\t', '"']).strip_prefix(':')?.split(':');
    let (technique, _, cells) = (fields.next()?, fields.next()?, fields.next()?);
    if !technique.starts_with(|first: char| first.is_ascii_digit()) || cells.len() < 41 {
        return None;
    }
    let mut read = || {
        let marks = cells::read(cells)?;
        if marks.len() != 81 {
            return Err(Cause::Cells(marks.len()));
        }
        let mut typed = Typed::of_marks(line, &marks);
        for word in fields.next().unwrap_or_default().split_whitespace() {
            let (place, value) = candidate(word).ok_or_else(|| Cause::Candidate(word.chars().take(20).collect()))?;
            if typed.puzzle.clues()[place].or(typed.written[place]).is_none() {
                typed.struck.push((place, value));
            }
        }
        Ok(typed)
    };
    Some(read())
}

/// Its digit, row and column.
fn candidate(word: &str) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else { return None };
    Cell::new((row - b'1').into(), (column - b'1').into()).zip(Digit::new(digit - b'0'))
}
