//! A cell or an edge, enlarged beside what it may be.

use super::{menu, page};
use crate::sudoku::Cell;
use crate::ui::area::Area;
use crate::ui::style::{AMBER, GRAPHITE, HEADING, MARGIN, MUTED, SLATE};
use crate::ui::{Canvas, Doubt, Icon};

/// How much of its neighbours shows around the cell, in cells.
const SURROUND: f32 = 0.15;

pub fn draw(doubt: &Doubt, mut area: Area, canvas: &mut Canvas) {
    menu::title(&doubt.menu, HEADING, &mut area, canvas);
    area.cut_left(MARGIN);
    let side = if area.width > 280 { 120 } else { 96 };
    let mut left = area.cut_left(side);
    let zoom = left.cut_top(side);
    let (first, last) = (doubt.cells.first().unwrap_or_default(), doubt.cells.iter().last().unwrap_or_default());
    match &doubt.photo {
        Some((photo, mesh)) => {
            let reach = if first == last { 0.5 + SURROUND } else { 1.0 };
            let around = |line: fn(Cell) -> usize| {
                let middle = (line(first) + line(last) + 1) as f32 / 2.0;
                middle - reach..middle + reach
            };
            page::draw(&photo.0, mesh, around(Cell::column), around(Cell::row), zoom, canvas);
        }
        None => {
            canvas.fill(zoom, SLATE);
            canvas.icon(Icon::Photo, zoom.centre(), 26.0, MUTED);
        }
    }
    canvas.frame(zoom, 2, AMBER);
    if first != last {
        // Two pointers from the frame, at the ends of the edge.
        let length = side / 6;
        let pointers = if first.row() == last.row() {
            [{ zoom }.cut_top(length), { zoom }.cut_bottom(length)].map(|strip| strip.centred(4, length))
        } else {
            [{ zoom }.cut_left(length), { zoom }.cut_right(length)].map(|strip| strip.centred(length, 4))
        };
        pointers.into_iter().for_each(|pointer| canvas.fill(pointer, AMBER));
    }
    locator(doubt, left.inset(0, 4), canvas);
    menu::list(&doubt.menu, area.inset(5, 0), canvas);
}

/// A map of the grid with the cell standing out, for finding it on the page.
fn locator(doubt: &Doubt, area: Area, canvas: &mut Canvas) {
    // The dots stand in groups, to be counted at a glance.
    let (size, group) = (doubt.shape.width().max(doubt.shape.height()) as i32, doubt.shape.size().isqrt() as i32);
    let gaps = (size - 1) / group * 2;
    let pitch = (area.height - gaps) / size;
    let map = area.centred(size * pitch + gaps - 1, size * pitch + gaps - 1);
    let start = |index: usize| index as i32 * pitch + index as i32 / group * 2;
    let dot = |cell: Cell| Area::new(map.x + start(cell.column()), map.y + start(cell.row()), pitch - 1, pitch - 1);
    doubt.shape.cells().iter().for_each(|cell| canvas.fill(dot(cell), GRAPHITE));
    doubt.cells.iter().for_each(|cell| canvas.fill(dot(cell).inset(-1, -1), AMBER));
}
