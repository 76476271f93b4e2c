//! SudokuPad's own form, after `scl` or `ctc`. It describes a drawing, and gives the rules only in prose.
//!
//! Clues, regions and cages with a sum are read. The other things that it draws are named.

use serde_json::Value;

use super::{Draft, fields, is_nothing, items, lz_string, number};
use crate::sudoku::parse::Cause;
use crate::sudoku::parse::unread::Bearing;
use crate::sudoku::parse::vocabulary::is_label;

const FORM: &str = "SudokuPad's puzzle";

/// The keys that matter here, as they are shortened and in full.
const KEYS: [(&str, &str); 11] = [
    ("a", "arrows"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
];

pub fn read(word: &str) -> Option<Result<Draft, Cause>> {
    let code = lz_string::after(word, &["scl", "ctc"])?;
    let json = |text: String| {
        serde_json::from_str(&text).or_else(|_| serde_json::from_str(&in_full(&text))).map_err(|it| Cause::of_json(&it))
    };
    Some(lz_string::unpack(code, FORM).and_then(json).and_then(|json| of_json(&json)))
}

/// The JSON of a shortened text, which has single quotes, bare keys and colours, `t` and `f`, and nothing for `{}`.
fn in_full(short: &str) -> String {
    let (mut json, mut rest) = (String::new(), short);
    while let Some(first) = rest.chars().next() {
        let length = if first == '\'' {
            let mut is_escaped = true;
            let closes = |character| {
                let closes = character == '\'' && !is_escaped;
                is_escaped = character == '\\' && !is_escaped;
                closes
            };
            let end = rest.find(closes).unwrap_or(rest.len());
            json += &format!("\"{}\"", rest[1..end].replace("\\'", "'"));
            rest.len().min(end + 1)
        } else if "{}[],:".contains(first) {
            if matches!(first, ',' | ']') && json.ends_with([',', '[']) {
                json += "{}";
            }
            json.push(first);
            1
        } else {
            let word = rest.split(['{', '}', '[', ']', ',', ':']).next().unwrap_or(rest);
            let full = KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, full)| full);
            json += &match word {
                _ if rest[word.len()..].starts_with(':') => Value::from(full),
                "t" | "f" => Value::from(word == "t"),
                _ => serde_json::from_str(word).unwrap_or(Value::from(word)),
            }
            .to_string();
            word.len()
        };
        rest = &rest[length..];
    }
    json
}

fn of_json(json: &Value) -> Result<Draft, Cause> {
    let rows = items(&json["cells"]);
    let (size, mut draft) = (rows.len(), Draft::new(rows.len())?);
    let mut regions = vec![None; size * size];
    for (label, region) in items(&json["regions"]).iter().enumerate() {
        cells(region, size)?.into_iter().for_each(|cell| regions[cell] = Some(label));
    }
    draft.regions = regions.into_iter().collect();
    if draft.regions.is_none() || rows.iter().any(|row| items(row).len() != size) {
        return Err(Cause::Form("a puzzle with cells outside every region", "only full sets of regions are solved"));
    }
    for (at, cell) in rows.iter().flat_map(items).enumerate() {
        for (key, value) in fields(cell) {
            match (key, number(value)) {
                ("value", Some(digit @ 1..)) => draft.clues[at] = digit,
                ("value", _) => return Err(Cause::Symbol(format!("{:.20}", value.to_string()), size)),
                ("given", _) => {}
                _ => draft.leave_unread(key, Bearing::Remark),
            }
        }
    }
    for (key, value) in fields(json).chain(fields(&json["metadata"])).chain(fields(&json["metaData"])) {
        match key {
            "cages" => items(value).iter().try_for_each(|cage| read_cage(&mut draft, cage))?,
            "cells" | "regions" | "metadata" | "metaData" | "cellSize" | "settings" | "videos" | "foglight" => {}
            _ => read_note(&mut draft, key, value),
        }
    }
    Ok(draft)
}

fn read_cage(draft: &mut Draft, cage: &Value) -> Result<(), Cause> {
    let note = cage["value"].as_str().and_then(|text| text.split_once(':'));
    match (note, number(&cage["value"])) {
        // The title, the rules and the solution may be kept as cages with no cells.
        (Some((key, text)), _) => read_note(draft, key, &Value::from(text.trim())),
        _ if is_nothing(&cage["cells"]) || cage["type"] == "rowcol" => {}
        (_, Some(sum)) if cage["unique"] != false => draft.cage(Some(sum), &cells(&cage["cells"], draft.size)?),
        _ => draft.leave_unread("cages without a sum", Bearing::Remark),
    }
    Ok(())
}

fn read_note(draft: &mut Draft, key: &str, value: &Value) {
    match key {
        "antiknight" => _ = draft.rules.insert("anti-knight"),
        "antiking" => _ = draft.rules.insert("anti-king"),
        "solution" => {
            draft.solution =
                value.as_str().and_then(|text| text.chars().map(|it| Some(it.to_digit(36)? as usize)).collect());
        }
        "rules" | "arrows" | "lines" | "overlays" | "underlays" => draft.leave_unread(key, Bearing::Remark),
        _ if is_label(key) || key.starts_with("msg") => {}
        _ => draft.leave_unread(key, Bearing::Alters),
    }
}

/// The numbers of cells that are given as `[row, column]`, from 0.
fn cells(list: &Value, size: usize) -> Result<Vec<usize>, Cause> {
    let index = |value| number(value).filter(|&index| index < size);
    let cells: Option<_> = items(list).iter().map(|cell| Some(index(&cell[0])? * size + index(&cell[1])?)).collect();
    cells.ok_or_else(|| Cause::Damaged(FORM, "a cage or region lies outside its grid".to_owned()))
}
