//! A marking as a line for a person, and as a row for a spreadsheet. Neither names a digit of the solution.

use csv::{QuoteStyle, WriterBuilder};

use super::marking::{Marking, Score};
use crate::cli::whole_page::Origin;
use crate::sudoku::Cell;
use crate::terminal::printable;

pub const HEADER: &str = "file,page,status,right,wrong,unclear,empty\n";

/// With `names_cells`, the wrong and the unclear cells are listed.
pub fn sentence(marking: &Marking, names_cells: bool) -> String {
    let scores = match marking {
        Marking::Scored(scores) => scores,
        Marking::Refused { reason, .. } => return format!("Not marked. {}", printable(reason)),
    };
    let listed = |cells: fn(&Score) -> &[Cell]| {
        let of_puzzle = |(score, place): (&Score, usize)| {
            let names: Vec<String> = cells(score).iter().map(Cell::to_string).collect();
            let place = if scores.len() > 1 { format!("puzzle {place}: ") } else { String::new() };
            (!names.is_empty()).then(|| place + &names.join(" "))
        };
        let lists: Vec<String> = scores.iter().zip(1..).filter_map(of_puzzle).collect();
        if names_cells { format!(" ({})", lists.join("; ")) } else { String::new() }
    };
    let [right, wrong, unclear, empty] = marking.totals().unwrap_or_default();
    let parts = [
        Some(format!("{right} right")),
        (wrong > 0).then(|| format!("{wrong} wrong{}", listed(|score| &score.wrong))),
        (unclear > 0).then(|| format!("{unclear} unclear{}", listed(|score| &score.unclear))),
        (empty > 0).then(|| format!("{empty} empty")),
    ];
    let counts = parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let puzzles = if scores.len() > 1 { format!(", in {} puzzles", scores.len()) } else { String::new() };
    match [right, wrong, unclear, empty] {
        [0, 0, 0, _] => format!("Nothing is written{puzzles}."),
        [_, 0, 0, 0] => format!("Complete and correct: {counts}{puzzles}."),
        _ => format!("{counts}{puzzles}."),
    }
}

/// One line of CSV. `page` is empty where there is none, and so are the counts of a page without a score.
pub fn row(origin: &Origin, page: Option<usize>, marking: &Marking) -> Vec<u8> {
    let name = as_text(&origin.file.to_string_lossy());
    let counts = marking.totals().map_or([None; 4], |totals| totals.map(Some));
    // Where the semicolon parts columns, a spreadsheet would cut an unquoted name there and read on as a formula.
    let quotes = if name.contains(';') { QuoteStyle::NonNumeric } else { QuoteStyle::Necessary };
    let mut writer = WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    writer.serialize((name, page, marking.status(), counts)).expect("strings and numbers always serialise");
    writer.into_inner().expect("memory takes every byte")
}

/// A file's name, after an apostrophe if a spreadsheet would take it for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let name = printable(name);
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number = !name.contains(char::is_alphabetic) || name.parse::<f64>().is_ok();
    if is_formula || is_number { format!("'{name}") } else { name.into_owned() }
}
