//! sudoku.coach's codes: JSON, compressed with zlib, in base 32.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::{Draft, LONGEST_UNPACKED, fields, is_nothing, items, number};
use crate::sudoku::parse::Cause;
use crate::sudoku::parse::unread::Bearing;
use crate::sudoku::parse::vocabulary::is_label;

const FORM: &str = "sudoku.coach's code";

/// Rules that we do not know, but that are known to add to the ordinary ones.
const FURTHER_RULES: &str = "arrow betweenLine consecutiveLine entropicLine globalEntropy littleKiller lockoutLine \
    modularLine palindromeLine pillArrow quadruple regionSumLine renban sandwich whisper";

pub fn read(word: &str) -> Option<Result<Draft, Cause>> {
    let (version, code) = word.split_once("SCv")?.1.split_once('_')?;
    version.parse::<u8>().ok()?;
    Some(match code.strip_prefix("32_").filter(|_| version == "7") {
        Some(code) => unpack(code).and_then(|json| of_json(&json)),
        None => Err(Cause::Form("another version of sudoku.coach's code than 7", "open it there, and share it again")),
    })
}

fn unpack(code: &str) -> Result<Value, Cause> {
    let damaged = || Cause::Damaged(FORM, "it is cut short or altered".to_owned());
    let code = code.split(|character: char| !character.is_ascii_alphanumeric()).next().unwrap_or_default();
    let packed = data_encoding::BASE32_DNSSEC.decode(code.as_bytes()).map_err(|_| damaged())?;
    let text = decompress_to_vec_zlib_with_limit(&packed, LONGEST_UNPACKED)
        .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { Cause::Unpacked } else { damaged() })?;
    serde_json::from_slice(&text).map_err(|error| Cause::of_json(&error))
}

pub fn of_json(json: &Value) -> Result<Draft, Cause> {
    let mut draft = Draft::new(number(&json["gridSize"]).ok_or(Cause::Missing("gridSize"))?)?;
    if json["regions"].as_array().is_some_and(Vec::is_empty) {
        return Err(Cause::Form("a puzzle without boxes or regions", "only full sets of regions are solved"));
    }
    for (key, value) in fields(json) {
        let text = value.as_str().unwrap_or_default();
        let each = |cells: Option<Vec<usize>>| {
            let cells = cells.filter(|cells| cells.len() == draft.clues.len());
            cells.ok_or_else(|| Cause::Damaged(FORM, format!("its {key} do not fit its grid")))
        };
        let digits =
            || text.chars().map(|it| if it == '.' { Some(0) } else { Some(it.to_digit(36)? as usize) }).collect();
        match key {
            "givenDigits" => draft.clues = each(digits())?,
            "userDigits" => draft.entries = each(digits())?,
            "userCellCandidates" => {
                let mask = |mask: &str| if mask.is_empty() { Some(0) } else { Some(mask.parse::<usize>().ok()? >> 1) };
                draft.candidates = each(text.split('-').map(mask).collect())?;
            }
            "regions" if value.is_string() => draft.regions = Some(each(digits())?),
            "regions" => draft.regions = Some(each(items(value).iter().map(number).collect())?),
            "givenConstraints" if value.is_array() => {
                items(value).iter().try_for_each(|rule| read_rule(&mut draft, rule, items(value)))?;
            }
            "givenColours" => draft.leave_unread(key, Bearing::Remark),
            "gridSize" | "colours" => {}
            _ if key.starts_with("user") || is_label(key) => {}
            _ => draft.leave_unread(key, Bearing::Alters),
        }
    }
    Ok(draft)
}

/// Reads one of `all` the constraints.
fn read_rule(draft: &mut Draft, rule: &Value, all: &[Value]) -> Result<(), Cause> {
    let (kind, size) = (rule["type"].as_str().unwrap_or("givenConstraints"), draft.size);
    let cells = |segment: &Value| {
        let cell = |cell| number(cell).filter(|&cell| cell < size * size);
        let cells: Option<Vec<usize>> = items(&segment["cells"]).iter().map(cell).collect();
        cells.ok_or_else(|| Cause::Damaged(FORM, format!("its {kind} lies outside its grid")))
    };
    match kind {
        _ if is_nothing(&rule["settings"]["negativeConstraint"]) => {}
        "difference" => draft.never_consecutive = true,
        "ratio" => draft.never_double = true,
        _ => draft.leave_unread(&format!("negative {kind}"), Bearing::Adds),
    }
    match kind {
        "antiKnight" => _ = draft.rules.insert("anti-knight"),
        "antiKing" => _ = draft.rules.insert("anti-king"),
        "nonconsecutive" => draft.never_consecutive = true,
        "diagonalNegative" => draft.diagonals[0] = true,
        "diagonalPositive" => draft.diagonals[1] = true,
        "minimum" | "maximum" => {
            // The cells of one kind go together, whichever constraints list them, and are read with the first.
            let alike: Vec<&Value> = all.iter().filter(|other| other["type"] == kind).collect();
            if std::ptr::eq(alike[0], rule) {
                let marked = alike.iter().flat_map(|rule| items(&rule["segments"])).map(cells);
                draft.extremes(&marked.collect::<Result<Vec<_>, _>>()?.concat(), kind == "maximum");
            }
        }
        "cage" | "region" | "thermometer" | "odd" | "even" | "difference" | "ratio" | "twoCellSum" | "greaterLess" => {
            for segment in items(&rule["segments"]) {
                read_mark(draft, kind, &segment["parameters"], &cells(segment)?);
            }
        }
        "fog" => {}
        _ if kind.starts_with("cosmetic") => draft.leave_unread(kind, Bearing::Remark),
        _ if FURTHER_RULES.split(' ').any(|further| further == kind) => draft.leave_unread(kind, Bearing::Adds),
        _ => draft.leave_unread(kind, Bearing::Alters),
    }
    Ok(())
}

fn read_mark(draft: &mut Draft, kind: &str, parameters: &Value, cells: &[usize]) {
    let value = &parameters[if matches!(kind, "cage" | "twoCellSum") { "sum" } else { kind }];
    match (kind, number(value), cells) {
        (_, _, []) => {}
        ("cage", sum, _) if sum.is_some() || is_nothing(value) => draft.cage(sum.filter(|&sum| sum > 0), cells),
        ("region", ..) => draft.cage(None, cells),
        ("thermometer", _, [_]) => {}
        ("thermometer", ..) => draft.mark("thermo", "thermo", cells),
        ("odd" | "even", ..) => cells.iter().for_each(|&cell| draft.mark("parity", kind, &[cell])),
        ("difference", step, _) if is_nothing(value) || step == Some(1) => draft.mark("kropki", "consecutive", cells),
        ("ratio", factor, _) if is_nothing(value) || factor == Some(2) => draft.mark("kropki", "double", cells),
        ("twoCellSum", Some(sum @ (5 | 10)), _) => draft.sum(sum, cells),
        ("greaterLess", _, &[smaller, greater]) => draft.mark("greater", "greater", &[greater, smaller]),
        _ => draft.leave_mark_unread(&format!("{kind} {}", value.to_string().trim_matches('"')), cells),
    }
}
