//! A small map of overlapping grids, which shows where on the sheet the part on show lies.

use std::ops::Range;

use crate::sudoku::Drawing;
use crate::ui::area::Area;
use crate::ui::style::{AMBER, GRAPHITE, MUTED};
use crate::ui::{Canvas, Part};

/// The map's width and height, in pixels.
pub const SIDE: i32 = 22;

/// Draws it in the top right corner of `room`.
pub fn draw(drawing: &Drawing, part: Part, room: Area, canvas: &mut Canvas) {
    let longer = drawing.shape.width().max(drawing.shape.height()) as i32;
    let pixel = |line: usize| line as i32 * (SIDE - 1) / longer;
    let length = |lines: &Range<usize>| pixel(lines.end) - pixel(lines.start) + 1;
    let area = |rows: Range<usize>, columns: Range<usize>| {
        Area::new(
            room.right() - SIDE + pixel(columns.start),
            room.y + pixel(rows.start),
            length(&columns),
            length(&rows),
        )
    };
    let lines = |first: usize| first..first + drawing.size();
    let grids = || drawing.grids.iter().map(|corner| area(lines(corner.row()), lines(corner.column())));
    grids().for_each(|grid| canvas.fill(grid, GRAPHITE));
    grids().for_each(|grid| canvas.frame(grid, 1, MUTED));
    canvas.fill(area(part.rows(), part.columns()), AMBER);
}
