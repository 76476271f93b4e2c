//! LZ-String's base 64, in which f-puzzles and SudokuPad compress a puzzle.
//!
//! The `lz-str` crate cannot stop at a limit, and a link of one line can unpack to hundreds of megabytes.

use std::ops::Range;

use super::LONGEST_UNPACKED;
use crate::sudoku::parse::Cause;

const BASE_64: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The codes that announce a character of 8 bits, one of 16 bits, and the end. Phrases are numbered after them.
const NARROW: usize = 0;
const WIDE: usize = 1;
const END: usize = 2;

/// The compressed object that follows one of these markers in a word.
pub fn after<'a>(word: &'a str, markers: &[&str]) -> Option<&'a str> {
    // These two characters are an opening brace.
    let mut starts = word.match_indices("N4").map(|(at, _)| at);
    starts.find(|&at| markers.iter().any(|marker| word[..at].ends_with(marker))).map(|at| &word[at..])
}

/// The text in a code, which ends at the first character that is no part of it. `form` names it in an error.
pub fn unpack(code: &str, form: &'static str) -> Result<String, Cause> {
    // The variant for links writes a dash for the slash.
    let sextets = code.chars().map_while(|character| BASE_64.find(if character == '-' { '/' } else { character }));
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let damaged = || Cause::Damaged(form, "it is cut short or altered".to_owned());
    let mut read =
        |count: u32| (0..count).map(|bit| Some(bits.next()? << bit)).sum::<Option<usize>>().ok_or_else(damaged);

    // Each phrase is a stretch of the text so far: an earlier phrase and the character after it.
    let (mut text, mut phrases) = (Vec::<u16>::new(), vec![0..0; END + 1]);
    let mut previous = None::<Range<usize>>;
    while text.len() <= LONGEST_UNPACKED {
        let start = text.len();
        let highest_code = if previous.is_some() { phrases.len() } else { END };
        let code = read(highest_code.ilog2() + 1)?;
        match code {
            END => return Ok(String::from_utf16_lossy(&text)),
            NARROW | WIDE => {
                text.push(read(if code == WIDE { 16 } else { 8 })? as u16);
                phrases.push(start..start + 1);
            }
            _ => {}
        }
        phrases.extend(previous.map(|previous| previous.start..previous.end + 1));
        if code > END {
            // The newest phrase ends in the first character that is copied here.
            phrases.get(code).ok_or_else(damaged)?.clone().for_each(|at| text.push(text[at]));
        }
        previous = Some(start..text.len());
    }
    Err(Cause::Unpacked)
}
