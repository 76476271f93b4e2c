//! Other programs' links and game IDs. Each reader fills in a [`Draft`], and names in it whatever it cannot read.

mod coach;
mod draft;
mod fpuzzles;
mod lz_string;
mod solo;
mod sudokupad;
mod sudokuwiki;

use percent_encoding::percent_decode_str;
use serde_json::Value;

pub use self::draft::Draft;
use super::error::LONGEST_UNPACKED;
use super::{Cause, Typed};

/// A reader of one program's words. It gives `None` for a word that is not that program's.
type Reader = fn(&str) -> Option<Result<Draft, Cause>>;

const READERS: [Reader; 7] =
    [fpuzzles::read, sudokupad::read, coach::read, sudokuwiki::read, sudoku_exchange, solo::read, refuse];

/// The puzzles in the links and IDs on a line, up to any comment.
pub fn read(line: usize, text: &str) -> Vec<Result<Typed, Cause>> {
    if text.trim_start().starts_with('%') || !text.contains(char::is_alphabetic) {
        return Vec::new();
    }
    let words = text.split([' ', '\t', '"', '\'', '`', '<', '>', '(', ')', '[', ']']).filter(|word| !word.is_empty());
    let mut words: Vec<&str> = words.take_while(|word| !word.starts_with('#') && !word.starts_with("//")).collect();
    // Markdown gives a link twice.
    words.dedup();
    words.into_iter().filter_map(draft).map(|draft| draft?.finish(line)).collect()
}

/// Whether a whole word is another program's link or ID, sound or not.
pub fn is_code(word: &str) -> bool {
    draft(word).is_some()
}

fn draft(word: &str) -> Option<Result<Draft, Cause>> {
    // A link that has been passed on inside another is encoded twice.
    let once = percent_decode_str(word).decode_utf8_lossy();
    let word = percent_decode_str(&once).decode_utf8_lossy();
    READERS.iter().find_map(|read| read(&word))
}

/// The puzzle in an object that is what one of these programs would have compressed.
pub fn object(line: usize, json: &Value) -> Option<Result<Typed, Cause>> {
    let draft = match () {
        () if json["grid"][0][0].is_object() && json["size"].is_u64() => fpuzzles::of_json(json),
        () if json["gridSize"].is_u64() && (json["givenDigits"].is_string() || json["givenConstraints"].is_array()) => {
            coach::of_json(json)
        }
        () => return None,
    };
    Some(draft.and_then(|draft| draft.finish(line)))
}

/// Whether a value says that something is absent or switched off.
pub fn is_nothing(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

/// The items of a list. Anything else has none.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The fields of an object that say something.
fn fields(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let all = value.as_object().into_iter().flatten();
    all.filter(|(_, value)| !is_nothing(value)).map(|(name, value)| (name.as_str(), value))
}

/// A whole number, which these programs often write as a string.
fn number(value: &Value) -> Option<usize> {
    value.as_str().map_or_else(|| value.as_u64()?.try_into().ok(), |text| text.trim().parse().ok())
}

/// The value of a link's parameter.
fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    link.split(['?', '&', '#']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// Sudoku Exchange's `?s=`, in which each character is a cell and then up to five empty ones.
fn sudoku_exchange(word: &str) -> Option<Result<Draft, Cause>> {
    const CODES: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let code = parameter(word, "s").filter(|_| word.contains("sudokuexchange."))?;
    // The long form is an ordinary grid, perhaps with dots.
    let codes: Vec<usize> = code.chars().map(|character| CODES.find(character)).collect::<Option<_>>()?;
    let clues: Vec<usize> = codes.iter().flat_map(|code| [code % 10].into_iter().chain(vec![0; code / 10])).collect();
    Some(match clues.len() {
        81 => Draft::new(9).map(|draft| Draft { clues, ..draft }),
        cells => Err(Cause::Damaged("Sudoku Exchange's link", format!("it has {cells} cells, and not 81"))),
    })
}

/// The forms that can be told by sight, and are not read.
fn refuse(word: &str) -> Option<Result<Draft, Cause>> {
    let form = if word.as_bytes().windows(4).any(|it| matches!(it, [b'~', b'R', b'1'..=b'9', b'C'])) {
        "Interactive Sudoku Solver's notation"
    } else if ["puzz.link/p?", "pzv.jp/p.html?", "pzv.jp/p?"].iter().any(|site| word.contains(site)) {
        "puzz.link's notation"
    } else if word.contains("penpa") && parameter(word, "p").is_some() {
        "a drawing of Penpa's"
    } else if word.split_once("sudokupad.app/scf").is_some_and(|(_, code)| code.len() > 16) {
        "SudokuPad's compact form"
    } else {
        return None;
    };
    Some(Err(Cause::Form(form, "type the puzzle, or give a screenshot")))
}
