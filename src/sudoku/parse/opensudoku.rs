//! The `<game>` tags of OpenSudoku's collections and exports.

use super::cells::{self, Mark};
use super::{Cause, Typed};
use crate::sudoku::{Digit, DigitSet};

/// The game in this tag; `None` for any other tag.
pub fn read(line: usize, tag: &str) -> Option<Result<Typed, Cause>> {
    tag.strip_prefix("<game")?.strip_prefix(char::is_whitespace)?;
    // Its notes are a player's, however complete.
    Some(marks(tag).map(|marks| Typed { pencilled: false, ..Typed::of_marks(line, &marks) }))
}

fn marks(tag: &str) -> Result<Vec<Mark>, Cause> {
    let fault = |what: &str| Cause::OpenSudoku(what.chars().take(80).collect());
    let (inside, _) = tag.rsplit_once('>').ok_or_else(|| fault("its tag does not end"))?;
    let alone = format!("{}/>", inside.trim_end_matches('/'));
    let document = roxmltree::Document::parse(&alone).map_err(|error| fault(&error.to_string()))?;
    let data = document.root_element().attributes().find(|attribute| attribute.name().ends_with("data"));
    let data = data.ok_or_else(|| fault("it has no data"))?.value().trim();
    let marks = match data.strip_prefix("version:").and_then(|rest| rest.trim().split_once(char::is_whitespace)) {
        Some((_, cells)) => saved(cells.trim()).ok_or_else(|| fault("its data is not 81 cells"))?,
        None => cells::read(data)?,
    };
    if marks.len() == 81 { Ok(marks) } else { Err(Cause::Cells(marks.len())) }
}

/// Each cell is its digit, its notes, and whether the player may change it, all ended by `|`. From version 4 there are
/// notes of a second kind, and from version 5 a colour.
fn saved(cells: &str) -> Option<Vec<Mark>> {
    let fields: Vec<&str> = cells.split('|').filter(|field| !field.is_empty()).collect();
    let each = Some(fields.len() / 81).filter(|each| *each >= 3 && each * 81 == fields.len())?;
    let mark = |cell: &[&str]| {
        let notes = notes(cell[1])? | if each > 3 { notes(cell[2])? } else { DigitSet::EMPTY };
        Some(match (Digit::new(cell[0].parse().ok()?).and_then(|digit| digit.within(9)), cell[each - 1]) {
            (Some(clue), "0") => Mark::Digit(clue),
            (Some(entry), "1") => Mark::Written(entry),
            (None, "0" | "1") if cell[0] == "0" && notes.is_empty() => Mark::Empty,
            (None, "0" | "1") if cell[0] == "0" => Mark::Notes(notes),
            _ => return None,
        })
    };
    fields.chunks(each).map(mark).collect()
}

/// A bit for each digit, or in version 1 a list such as `2,4,9,` or `-`.
fn notes(field: &str) -> Option<DigitSet> {
    if field == "-" || field.contains(',') {
        return field
            .split([',', '-'])
            .filter(|note| !note.is_empty())
            .map(|note| Digit::new(note.parse().ok()?)?.within(9))
            .collect();
    }
    let bits: u16 = field.parse().ok()?;
    (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1).map(Digit::new).collect()
}
