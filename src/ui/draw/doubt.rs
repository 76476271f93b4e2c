//! One cell, enlarged beside what it may hold.

use super::{menu, page};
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
    match &doubt.photo {
        Some((photo, mesh)) => {
            let around = |index: usize| index as f32 - SURROUND..index as f32 + 1.0 + SURROUND;
            page::draw(&photo.0, mesh, around(doubt.cell.column()), around(doubt.cell.row()), zoom, canvas);
        }
        None => {
            canvas.fill(zoom, SLATE);
            canvas.icon(Icon::Photo, zoom.centre(), 26.0, MUTED);
        }
    }
    canvas.frame(zoom, 2, AMBER);
    locator(doubt, left.inset(0, 4), canvas);
    menu::list(&doubt.menu, area.inset(5, 0), canvas);
}

/// A map of the grid with the cell standing out, for finding it on the page.
fn locator(doubt: &Doubt, area: Area, canvas: &mut Canvas) {
    let pitch = (area.height - 4) / 9;
    let map = area.centred(9 * pitch + 3, 9 * pitch + 3);
    let dot = |row: i32, column: i32| {
        Area::new(map.x + column * pitch + column / 3 * 2, map.y + row * pitch + row / 3 * 2, pitch - 1, pitch - 1)
    };
    for index in 0..81 {
        canvas.fill(dot(index / 9, index % 9), GRAPHITE);
    }
    canvas.fill(dot(doubt.cell.row() as i32, doubt.cell.column() as i32).inset(-1, -1), AMBER);
}
