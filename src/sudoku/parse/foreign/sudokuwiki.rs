//! SudokuWiki's links, whose page names the rule, and its packed boards.

use super::{Draft, parameter};
use crate::sudoku::parse::Cause;
use crate::sudoku::parse::cells::{self, Mark};
use crate::sudoku::parse::unread::Bearing;

const FORM: &str = "SudokuWiki's board";
/// How many characters a packed board has, after any prefix.
const PACKED: usize = 162;

pub fn read(word: &str) -> Option<Result<Draft, Cause>> {
    let address = word.split(['?', '#']).next()?.to_lowercase();
    let on_site = address.contains("sudokuwiki.") || address.contains("scanraid.");
    let page = address.rsplit('/').next()?.split('.').next().filter(|_| on_site).unwrap_or_default();
    let board = parameter(word, "bd").or((!word.contains('?')).then_some(word))?;
    let is_packed = prefix(board).is_some() && board.len() > PACKED / 2 || older_form(board).is_some();
    // A killer's colours and sums are read wherever they stand.
    if page == "killersudoku" && board.contains(',') || !(is_packed || on_site && board != word) {
        return None;
    }
    Some(of_board(board).and_then(|draft| with_rules(draft, page, prefix(board), parameter(word, "jigmap"))))
}

/// The letter of a prefix such as `S9B`, which gives the kind.
fn prefix(board: &str) -> Option<char> {
    let [kind @ b'A'..=b'Z', b'9', b'B', rest @ ..] = board.as_bytes() else { return None };
    // A 16x16 may start so too, and has capitals or empty cells after it.
    rest.iter().take(PACKED).all(|it| it.is_ascii_digit() || it.is_ascii_lowercase()).then_some(char::from(*kind))
}

fn with_rules(mut draft: Draft, page: &str, prefix: Option<char>, map: Option<&str>) -> Result<Draft, Cause> {
    draft.regions = map.map(|map| map.bytes().take_while(u8::is_ascii_alphanumeric).map(usize::from).collect());
    match prefix {
        None | Some('S' | 'J') => {}
        Some('X') => draft.diagonals = [true; 2],
        Some('W') if page.contains("windoku") => {}
        Some('C') if page == "coloursudoku" => {}
        Some(kind) => draft.leave_unread(&format!("{kind}9B"), Bearing::Alters),
    }
    match page {
        _ if map.is_none() && (page == "jigsaw" || prefix == Some('J')) => {
            let remedy = "give a link with jigmap=, or the clues and then a character for each cell's region";
            return Err(Cause::Form("a jigsaw whose regions only SudokuWiki's server knows", remedy));
        }
        "" | "sudoku" | "jigsaw" => {}
        "sudokux" => draft.diagonals = [true; 2],
        "coloursudoku" => draft.disjoint_groups(page),
        _ if page.contains("windoku") => _ = draft.rules.insert("windoku"),
        _ => draft.leave_unread(page, Bearing::Alters),
    }
    Ok(draft)
}

fn of_board(board: &str) -> Result<Draft, Cause> {
    let damaged = || Cause::Damaged(FORM, "it is neither 81 cells nor 81 packed pairs of characters".to_owned());
    let mut draft = Draft::new(9)?;
    if prefix(board).is_some() {
        for (at, code) in pairs(&board[3..], 36).ok_or_else(damaged)?.into_iter().enumerate() {
            match code {
                0..=9 => draft.clues[at] = code,
                10..=18 => draft.entries[at] = code - 9,
                19..=529 => draft.candidates[at] = code - 18,
                _ => return Err(damaged()),
            }
        }
    } else if let Some(codes) = older_form(board) {
        for (at, code) in codes.into_iter().enumerate() {
            let (digits, is_clue) = (code >> 1, code & 1 == 1);
            match digits.trailing_zeros() as usize + 1 {
                only if is_clue => draft.clues[at] = only,
                only if digits.is_power_of_two() => draft.entries[at] = only,
                _ => draft.candidates[at] = digits,
            }
        }
    } else {
        // A full stop may end the sentence that the link is in.
        let marks = cells::read(board.strip_suffix('.').filter(|cells| cells.len() == 81).unwrap_or(board));
        let marks = marks.ok().filter(|marks| marks.len() == 81).ok_or_else(damaged)?;
        let rank = |mark: &Mark| mark.digit().map_or(0, |digit| digit.get().into());
        draft.clues = marks.iter().map(rank).collect();
    }
    Ok(draft)
}

/// The codes of a board in base 32, in which bit 0 marks a clue and each higher bit is a digit.
fn older_form(board: &str) -> Option<Vec<usize>> {
    let is_sound = |code: &usize| code & 1 == 0 || (code >> 1).is_power_of_two();
    let codes = pairs(board, 32).filter(|_| board.contains(|character: char| character.is_ascii_lowercase()))?;
    (codes.iter().all(is_sound) && codes.iter().any(|code| code & 1 == 1)).then_some(codes)
}

/// 81 numbers of two characters each.
fn pairs(text: &str, base: u32) -> Option<Vec<usize>> {
    let text = Some(text.trim_end_matches(['.', ',', ';'])).filter(|text| text.len() == PACKED)?;
    (0..PACKED).step_by(2).map(|at| usize::from_str_radix(text.get(at..at + 2)?, base).ok()).collect()
}
