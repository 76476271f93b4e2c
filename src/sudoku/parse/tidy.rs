//! Turning what editors, terminals and programs put into a line back into plain cells.

use super::cells::{count_cells, is_cell};

/// The line with what word processors, web pages, terminals and box drawing put in turned back into ASCII.
pub fn plain(text: &str) -> String {
    let (mut plain, mut characters) = (String::with_capacity(text.len()), text.chars());
    while let Some(character) = characters.next() {
        match character {
            // A terminal's colour code runs up to a letter.
            '\x1b' if characters.as_str().starts_with('[') => _ = characters.find(char::is_ascii_alphabetic),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '□' => plain.push('.'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => plain.push('|'),
            '─'..='╿' => plain.push('='),
            '–' | '—' | '−' => plain.push('-'),
            // The full-width forms of ASCII.
            '！'..='～' => plain.push(char::from((u32::from(character) - 0xfee0) as u8)),
            _ if character.is_whitespace() && character != '\t' => plain.push(' '),
            _ => plain.push(character),
        }
    }
    without_unknowns(plain)
}

/// A character that did not decode is no digit. It is an empty cell where the row lacks just so many, as with
/// Latin-1's middle dot, and otherwise a space.
fn without_unknowns(text: String) -> String {
    match text.matches(char::REPLACEMENT_CHARACTER).count() {
        0 => text,
        unknown => {
            let is_row = matches!(count_cells(&text) + unknown, 9 | 81) && !text.contains(['.', '0']);
            text.replace(char::REPLACEMENT_CHARACTER, if is_row { "." } else { " " })
        }
    }
}

/// The line without its comment, without the quotes and brackets that wrap cells in CSV and in a program's arrays, and
/// with a program's numbers and names for an empty cell spelled plainly.
pub fn bare(text: &str) -> String {
    let text = without_comment(text).replace(['"', '\'', '`', '[', ']', '{', '}', '(', ')'], " ");
    if !text.contains(['n', 'N']) && !["-1", ".0", "+0"].iter().any(|sign| text.contains(sign)) {
        return text;
    }
    const BETWEEN: [char; 5] = [' ', '\t', ',', ';', '|'];
    // Where cells run together, -1 is an empty cell and a 1.
    let is_alone = |word: &&str| word.len() == 1 && word.starts_with(is_cell) || number(word).is_some();
    let are_apart = text.split(BETWEEN).filter(is_alone).count() >= 4;
    let respelled = |piece: &str| {
        let word = piece.trim_end_matches(BETWEEN);
        let cell = match number(word).filter(|_| are_apart) {
            Some(-1) => ".".to_owned(),
            Some(number) => number.to_string(),
            None if ["none", "null", "nil"].iter().any(|name| word.eq_ignore_ascii_case(name)) => ".".to_owned(),
            None => word.to_owned(),
        };
        cell + &piece[word.len()..]
    };
    text.split_inclusive(BETWEEN).map(respelled).collect()
}

/// A cell's number as programs print it, such as `-1`, `12`, `5.00` or `5.0e+00`. Groups of cells, such as `007`, `5.`
/// and `3.0`, are left alone.
fn number(word: &str) -> Option<i8> {
    let is_spelled = word.contains(['e', 'E']) || word.ends_with(".00") || word.starts_with("-1.0");
    let number = if is_spelled {
        word.parse::<f32>().ok().filter(|number| number.fract() == 0.0)? as i8
    } else {
        word.parse().ok().filter(|number: &i8| number.to_string() == word)?
    };
    (-1..=16).contains(&number).then_some(number)
}

pub fn without_comment(text: &str) -> &str {
    if text.trim_start().starts_with('%') {
        return "";
    }
    // A spreadsheet's failed formula is a faulty cell.
    if ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"].iter().any(|fault| text.starts_with(fault)) {
        return text;
    }
    // A '#' among cells is a fault, so a comment starts the line, follows a space, or follows a whole puzzle.
    let starts_comment =
        |&at: &usize| at >= 81 || text[..at].trim_matches('"').chars().last().is_none_or(char::is_whitespace);
    let markers = text.match_indices('#').chain(text.match_indices("//")).map(|(at, _)| at);
    &text[..markers.filter(starts_comment).min().unwrap_or(text.len())]
}
