//! The lines of a grid, in ASCII.

use crate::sudoku::{Cell, Drawing, Edge};

/// The cells, each `width` characters as `cell` writes them, within their boxes or regions. A killer's cages are
/// dotted, with each sum in the line above its cell.
pub fn framed(drawing: &Drawing, width: usize, mut cell: impl FnMut(Cell) -> String) -> String {
    let size = drawing.size();
    // The line before this row or column, given the cell beyond it: 2 for a region's, 1 for a cage's, or none.
    let weight = |row: usize, column: usize, across: bool| {
        let line = if across { row } else { column };
        let here = Cell::new(row, column).filter(|_| line > 0 && line < size);
        let before =
            here.and_then(|place| if across { place.shifted(-1, 0, size) } else { place.shifted(0, -1, size) });
        match here.zip(before).map(|(a, b)| Edge::between(a, b)) {
            Some(edge) if !drawing.regions.has(edge) => usize::from(drawing.cages.has(edge)),
            _ => 2,
        }
    };
    let mut text = String::new();
    for row in 0..=size {
        if (0..size).any(|column| weight(row, column, true) > 0) {
            for column in 0..=size {
                let sides = [column.checked_sub(1), Some(column).filter(|_| column < size)];
                let flat = sides.into_iter().flatten().map(|column| weight(row, column, true)).max();
                let ends = [row.checked_sub(1), Some(row).filter(|_| row < size)];
                let upright = ends.into_iter().flatten().map(|row| weight(row, column, false)).max();
                text.push(match (flat, upright) {
                    (Some(2), Some(2)) => '+',
                    (Some(2), _) => '-',
                    (_, Some(2)) => '|',
                    (Some(1), _) => '.',
                    (_, Some(1)) => ':',
                    _ => ' ',
                });
                if column < size {
                    let sum = Cell::new(row, column).and_then(|place| drawing.sums.get(&place));
                    let sum = sum.map(u16::to_string).unwrap_or_default();
                    text += &(sum.clone()
                        + &[" ", ".", "-"][weight(row, column, true)].repeat(width.saturating_sub(sum.len())));
                }
            }
            text += "\n";
        }
        for place in Cell::all(size).filter(|place| place.row() == row) {
            text += [" ", ":", "|"][weight(row, place.column(), false)];
            text += &cell(place);
            text += if place.column() + 1 == size { "|\n" } else { "" };
        }
    }
    text
}
