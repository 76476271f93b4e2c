//! Splitting a line into cells.

pub use super::mark::Mark;
use super::{Cause, pencil};

pub fn is_cell(character: char) -> bool {
    Mark::of(character).is_ok()
}

/// The cells of a line, however many there are.
pub fn read(text: &str) -> Result<Vec<Mark>, Cause> {
    if let Some(marks) = pencil::read(text) {
        return Ok(marks);
    }
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| text.matches(delimiter).count() >= 8);
    let Some(delimiter) = delimiter else {
        let spelled = spelled_out(text);
        return if spelled.as_ref().is_ok_and(|marks| is_complete(marks)) {
            spelled
        } else {
            boxed(text).map_or(spelled, Ok)
        };
    };
    let fields: Vec<&str> = text.split(delimiter).collect();
    let used: Vec<&str> = fields.iter().map(|field| field.trim()).filter(|field| !matches!(*field, "" | "|")).collect();
    if used.len() == 9 && used.iter().all(|row| row.len() == 9) {
        return spelled_out(text);
    }
    // Where every cell is spelled out, the other fields can only be margins and spacers.
    let cells = if matches!(used.len(), 9 | 81) && fields.len() != 81 && !is_labelled(&fields) { used } else { fields };
    cells.into_iter().map(Mark::of_field).collect()
}

/// Whether these might be a row's number and nine cells, one of them blank.
fn is_labelled(fields: &[&str]) -> bool {
    fields.len() == 10 && fields[1..9].iter().any(|field| field.trim().is_empty())
}

fn is_complete(marks: &[Mark]) -> bool {
    matches!(marks.len(), 9 | 81)
}

/// Cells that are one character each, singly or in groups.
fn spelled_out(text: &str) -> Result<Vec<Mark>, Cause> {
    let groups = text.split([' ', '\t', ',', ';', '|', '!', ':', '+', '/']).filter(|group| !group.is_empty());
    let marks = groups.clone().flat_map(str::chars).map(Mark::of).collect::<Result<Vec<Mark>, Cause>>()?;
    // Among single cells, "10" or "25" is a slip or a pencil mark, and not two cells.
    let mostly_single = 2 * groups.clone().filter(|group| group.len() == 1).count() > groups.clone().count();
    match groups.clone().find(|group| group.len() > 1 && group.bytes().all(|byte| byte.is_ascii_digit())) {
        Some(number) if mostly_single => Err(Cause::Field(number.chars().take(20).collect())),
        _ => Ok(marks),
    }
}

/// A drawn row whose empty cells are spaces: `| 5 |   | 3 | ...` or `| 5   3 |   7   |       |`.
pub fn boxed(text: &str) -> Option<Vec<Mark>> {
    let text = text.trim();
    let framed = text.strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
    [Some(text), framed].into_iter().flatten().find_map(|inner| {
        let fields: Vec<&str> = inner.split('|').collect();
        let is_spaced = |field: &&str| field.len() == 7 && field.bytes().step_by(2).all(|byte| byte == b' ');
        let cells: Vec<&str> = match fields.len() {
            9 => fields,
            3 if fields.iter().all(is_spaced) => {
                fields.iter().flat_map(|field| [1, 3, 5].map(|at| &field[at..=at])).collect()
            }
            _ => return None,
        };
        cells.into_iter().map(|cell| Mark::of_field(cell).ok()).collect()
    })
}

pub fn count_cells(text: &str) -> usize {
    text.chars().filter(|&character| is_cell(character)).count()
}

pub fn is_rule(text: &str) -> bool {
    let text = text.trim();
    let made_of = |characters: &str| !text.is_empty() && text.chars().all(|character| characters.contains(character));
    let cell_count = count_cells(text);
    // Underscores and stars also stand for empty cells, so only their number tells.
    (made_of("-=+~|.:*_/\\ ") && text.contains(['-', '=', '~']))
        || (made_of("_*|+ ") && text.contains(['_', '*']) && cell_count != 9 && cell_count != 81)
}
