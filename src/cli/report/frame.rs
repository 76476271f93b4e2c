//! The lines of a grid, in ASCII.

use super::signs::{Signs, Slot};
use crate::sudoku::{Cell, Drawing, Edge};

/// What runs between two cells, the lightest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    Nothing,
    Cage,
    /// A region's outline, or the puzzle's border.
    Heavy,
}

/// The cells, each `width` columns as `cell` writes them, within their boxes or regions. A killer's cages are dotted,
/// with each sum in the line above its cell. Signs stand in the lines, and after the digits.
pub fn framed(drawing: &Drawing, signs: &Signs, width: usize, mut cell: impl FnMut(Cell) -> String) -> String {
    let (columns, tags, mut text) = (0..=2 * drawing.shape.width(), signs.widest(), String::new());
    for row in 0..=2 * drawing.shape.height() {
        let is_ruled = columns.clone().skip(1).step_by(2).any(|column| line(drawing, (row, column)) > Line::Nothing);
        if row % 2 == 0 && !is_ruled && !signs.has_any_on_lines() {
            continue;
        }
        let mut written = String::new();
        for slot in columns.clone().map(|column| (row, column)) {
            let sign = signs.at(slot);
            written += &match (slot.0 % 2 == 1, slot.1 % 2 == 1) {
                (true, true) => match cell_at(drawing, slot) {
                    Some(own) => format!("{}{:tags$}", cell(own), sign.unwrap_or_default()),
                    None => " ".repeat(width + tags),
                },
                (true, false) => sign.unwrap_or([" ", ":", "|"][line(drawing, slot) as usize]).to_owned(),
                (false, true) => above(drawing, slot, sign, width + tags, width / 2),
                (false, false) => sign.unwrap_or(crossing(drawing, slot)).to_owned(),
            };
        }
        text += written.trim_end();
        text += "\n";
    }
    text
}

fn cell_at(drawing: &Drawing, (row, column): Slot) -> Option<Cell> {
    Cell::new(row / 2, column / 2).filter(|&cell| drawing.shape.contains(cell))
}

/// The line in a slot between two cells.
fn line(drawing: &Drawing, (row, column): Slot) -> Line {
    let before = if row % 2 == 0 { (row.wrapping_sub(1), column) } else { (row, column.wrapping_sub(1)) };
    match (cell_at(drawing, before), cell_at(drawing, (row, column))) {
        (None, None) => Line::Nothing,
        (Some(a), Some(b)) if !drawing.regions.has(Edge::between(a, b)) => {
            if drawing.cages.has(Edge::between(a, b)) {
                Line::Cage
            } else {
                Line::Nothing
            }
        }
        _ => Line::Heavy,
    }
}

/// The line above a cell, with its cage's sum, and a sign that stands over the digit unless the sum reaches there.
fn above(drawing: &Drawing, slot: Slot, sign: Option<&str>, width: usize, middle: usize) -> String {
    let sum = cell_at(drawing, slot).and_then(|cell| drawing.sums.get(&cell));
    let (mut text, stroke) =
        (sum.map(u16::to_string).unwrap_or_default(), [" ", ".", "-"][line(drawing, slot) as usize]);
    if let Some(sign) = sign {
        text += &(stroke.repeat(middle.saturating_sub(text.len())) + sign);
    }
    let rest = stroke.repeat(width.saturating_sub(text.len()));
    text + &rest
}

/// Where four cells meet.
fn crossing(drawing: &Drawing, (row, column): Slot) -> &'static str {
    let flat = line(drawing, (row, column.wrapping_sub(1))).max(line(drawing, (row, column + 1)));
    let upright = line(drawing, (row.wrapping_sub(1), column)).max(line(drawing, (row + 1, column)));
    match (flat, upright) {
        (Line::Heavy, Line::Heavy) => "+",
        (Line::Heavy, _) => "-",
        (_, Line::Heavy) => "|",
        (Line::Cage, _) => ".",
        (_, Line::Cage) => ":",
        _ => " ",
    }
}
