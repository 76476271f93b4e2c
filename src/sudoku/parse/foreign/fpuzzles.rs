//! f-puzzles' JSON, which its own links and most of SudokuPad's hold.

use serde_json::Value;

use super::{Draft, fields, is_nothing, items, lz_string, number};
use crate::sudoku::parse::Cause;
use crate::sudoku::parse::unread::Bearing;
use crate::sudoku::parse::vocabulary::is_label;

const FORM: &str = "the f-puzzles puzzle";

/// Keys that change nothing in the puzzle.
const SETTINGS: &str = "size grid solution disabledlogic truecandidatesoptions highlightConflicts fogofwar foglight \
    successMessage";
/// Keys for prose and drawings.
const REMARKS: &str = "ruleset cage text circle rectangle line";
/// Rules that we do not know, but that are known to add to the ordinary ones.
const FURTHER_RULES: &str = "arrow betweenline boxindexer clock clone columnindexer doublearrow entropicline \
    littlekillersum lockout modularline nabner palindrome quadruple regionsumline renban rowindexer sandwichsum \
    skyscraper slowthermometer whispers xsum zipperline";

pub fn read(word: &str) -> Option<Result<Draft, Cause>> {
    let code = lz_string::after(word, &["load=", "fpuzzles", "fpuz"]).or(word.starts_with("N4Ig").then_some(word))?;
    let json = |text: String| serde_json::from_str(&text).map_err(|error| Cause::of_json(&error));
    Some(lz_string::unpack(code, FORM).and_then(json).and_then(|json| of_json(&json)))
}

pub fn of_json(json: &Value) -> Result<Draft, Cause> {
    let mut draft = Draft::new(number(&json["size"]).ok_or(Cause::Missing("size"))?)?;
    read_grid(&mut draft, items(&json["grid"]))?;
    draft.solution = items(&json["solution"]).iter().map(number).collect();
    let is_among = |list: &str, key: &str| list.split(' ').any(|listed| listed == key);
    for (key, value) in fields(json) {
        match key {
            _ if read_rule(&mut draft, key, value)? => {}
            _ if is_among(REMARKS, key) => draft.leave_unread(key, Bearing::Remark),
            _ if is_among(FURTHER_RULES, key) => draft.leave_unread(key, Bearing::Adds),
            _ if is_among(SETTINGS, key) || is_label(key) => {}
            _ => draft.leave_unread(key, Bearing::Alters),
        }
    }
    Ok(draft)
}

fn read_grid(draft: &mut Draft, rows: &[Value]) -> Result<(), Cause> {
    let size = draft.size;
    if rows.len() != size || rows.iter().any(|row| items(row).len() != size) {
        return Err(Cause::Damaged(FORM, format!("its grid is not {size}x{size}")));
    }
    // A size without boxes starts with its rows for regions.
    let mut regions = draft.boxes().unwrap_or_else(|| (0..size * size).map(|cell| cell / size).collect());
    let numeric = |value| number(value).ok_or_else(|| Cause::Symbol(format!("{:.20}", Value::to_string(value)), size));
    for (at, cell) in rows.iter().flat_map(items).enumerate() {
        if cell.get("region").is_some_and(Value::is_null) {
            return Err(Cause::Form(
                "a puzzle with cells outside every region",
                "only full sets of regions are solved",
            ));
        }
        for (key, value) in fields(cell) {
            match key {
                "value" if cell["given"] == true && number(value) == Some(0) => {
                    return Err(Cause::Symbol("0".to_owned(), size));
                }
                "value" if cell["given"] == true => draft.clues[at] = numeric(value)?,
                "value" => draft.entries[at] = numeric(value)?,
                "region" => regions[at] = numeric(value)?,
                "centerPencilMarks" => {
                    let digits = items(value).iter().filter_map(number).filter(|digit| (1..=size).contains(digit));
                    draft.candidates[at] = digits.fold(0, |mask, digit| mask | 1 << (digit - 1));
                }
                "given" | "cornerPencilMarks" | "candidates" | "highlight" => {}
                "c" | "cArray" => draft.leave_unread("cell colours", Bearing::Remark),
                "givenPencilMarks" => draft.leave_unread(key, Bearing::Adds),
                _ => draft.leave_unread(key, Bearing::Alters),
            }
        }
    }
    draft.regions = Some(regions);
    Ok(())
}

/// Reads a key that is one of the rules we know, and returns whether it is.
fn read_rule(draft: &mut Draft, key: &str, value: &Value) -> Result<bool, Cause> {
    let size = draft.size;
    match (key, value) {
        ("antiknight", _) => _ = draft.rules.insert("anti-knight"),
        ("antiking", _) => _ = draft.rules.insert("anti-king"),
        ("nonconsecutive", _) => draft.never_consecutive = true,
        ("diagonal-", _) => draft.diagonals[0] = true,
        ("diagonal+", _) => draft.diagonals[1] = true,
        ("disjointgroups", _) => draft.disjoint_groups(key),
        ("negative", Value::Array(kinds)) => {
            for kind in kinds {
                match kind.as_str() {
                    Some("difference") => draft.never_consecutive = true,
                    Some("ratio") => draft.never_double = true,
                    Some("xv") => draft.never_xv = true,
                    Some("foglight") => {}
                    other => draft.leave_unread(&format!("negative {}", other.unwrap_or_default()), Bearing::Adds),
                }
            }
        }
        ("odd" | "even" | "minimum" | "maximum", Value::Array(marks)) => {
            let cells = marks.iter().map(|mark| cell(&mark["cell"], size)).collect::<Result<Vec<_>, _>>()?;
            match key {
                "odd" | "even" => cells.iter().for_each(|&cell| draft.mark("parity", key, &[cell])),
                _ => draft.extremes(&cells, key == "maximum"),
            }
        }
        ("thermometer", Value::Array(marks)) => {
            for line in marks.iter().flat_map(|mark| items(&mark["lines"])).filter(|line| items(line).len() > 1) {
                draft.mark("thermo", "thermo", &cells(line, size)?);
            }
        }
        ("killercage" | "extraregion" | "difference" | "ratio" | "xv", Value::Array(marks)) => {
            for mark in marks {
                read_mark(draft, key, &mark["value"], &cells(&mark["cells"], size)?);
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn read_mark(draft: &mut Draft, key: &str, value: &Value, cells: &[usize]) {
    let (is_blank, letter) = (is_nothing(value), value.as_str().unwrap_or_default().to_uppercase());
    match (key, number(value)) {
        ("killercage", sum) if sum.is_some() || is_blank => draft.cage(sum, cells),
        ("extraregion", _) => draft.cage(None, cells),
        ("difference", step) if is_blank || step == Some(1) => draft.mark("kropki", "consecutive", cells),
        ("ratio", factor) if is_blank || factor == Some(2) => draft.mark("kropki", "double", cells),
        ("xv", _) if letter == "X" => draft.sum(10, cells),
        ("xv", _) if letter == "V" => draft.sum(5, cells),
        _ => draft.leave_mark_unread(&format!("{key} {}", value.to_string().trim_matches('"')), cells),
    }
}

fn cells(names: &Value, size: usize) -> Result<Vec<usize>, Cause> {
    items(names).iter().map(|name| cell(name, size)).collect()
}

/// The number of a cell that is named like `R1C2`.
fn cell(name: &Value, size: usize) -> Result<usize, Cause> {
    let index = |text: &str| text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
    let number = || {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(index(row)? * size + index(column)?)
    };
    number().ok_or_else(|| Cause::Damaged(FORM, format!("{:.20} is no cell of its grid", name.to_string())))
}
