//! Where a board's cells lie on the panel.

use std::ops::Range;

use super::lens::Lens;
use crate::sudoku::{Cell, Drawing, Edge};
use crate::ui::area::Area;
use crate::ui::style::{MUTED, TINY};
use crate::ui::text::Align;
use crate::ui::{Board, Canvas};

/// A cell may be this wide or tall whatever its other side is. A larger one is kept nearly square.
const ANY_SHAPE: i32 = 26;

/// The rows and columns on show. Thin lines take one pixel of the pitch, and heavy ones one more.
#[derive(Clone)]
pub struct Lattice {
    pub area: Area,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// The pitch of each column and row on show.
    across: Vec<i32>,
    down: Vec<i32>,
    /// Whether it has 3x3 boxes, whose heavy lines get their pixel between the cells, and not from them.
    spaced: bool,
}

impl Lattice {
    /// The largest that fits, in the middle of `room`.
    pub fn within(room: Area, board: &Board) -> Self {
        let size = board.size();
        let (rows, columns) = board.part.map_or((0..size, 0..size), |part| (part.rows(), part.columns()));
        let count = rows.len() as i32;
        let (across, down) = ((room.width - 1) / count, (room.height - 1) / count);
        let (across, down) = (across.min(ANY_SHAPE.max(down * 9 / 8)), down.min(ANY_SHAPE.max(across * 9 / 8)));
        let spaced = board.part.is_none() && has_boxes_of_three(&board.drawing);
        let has_sums = !board.drawing.sums.is_empty();
        let [wide, tall] = if has_sums { [Lens::CAGED_COLUMNS, Lens::CAGED_ROWS] } else { [Lens::COLUMNS, Lens::ROWS] };
        let lens = || board.lens.iter().filter(|cell| rows.contains(&cell.row()) && columns.contains(&cell.column()));
        let across = (wide.pitches(&columns, |line| lens().any(|cell| cell.column() == line), room.width - 1, across))
            .unwrap_or_else(|| vec![across; columns.len()]);
        let down = (tall.pitches(&rows, |line| lens().any(|cell| cell.row() == line), room.height - 1, down))
            .unwrap_or_else(|| vec![down; rows.len()]);
        let length = |pitches: &[i32]| pitches.iter().sum::<i32>() + if spaced { 1 } else { -1 };
        let area = room.centred(length(&across), length(&down));
        Self { area, rows, columns, across, down, spaced }
    }

    /// The cells on show.
    pub fn places(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |row| columns.clone().filter_map(move |column| Cell::new(row, column)))
    }

    pub fn shows(&self, place: Cell) -> bool {
        self.rows.contains(&place.row()) && self.columns.contains(&place.column())
    }

    /// The inside of a cell. One that is not on show lies beyond the edge.
    pub fn square(&self, place: Cell) -> Area {
        let span = |index: usize, first: usize, pitches: &[i32]| match pitches.get(index.wrapping_sub(first)) {
            Some(pitch) => {
                let heavy = if self.spaced { index as i32 / 3 } else { 0 };
                (pitches[..index - first].iter().sum::<i32>() + heavy, pitch - 1)
            }
            None => ((index as i32 - first as i32) * pitches.iter().sum::<i32>() / pitches.len() as i32, pitches[0]),
        };
        let (x, width) = span(place.column(), self.columns.start, &self.across);
        let (y, height) = span(place.row(), self.rows.start, &self.down);
        Area::new(self.area.x + x, self.area.y + y, width, height)
    }

    /// Numbers the rows and columns, to the left and above.
    pub fn number(&self, canvas: &mut Canvas) {
        for (row, column) in self.rows.clone().zip(self.columns.clone()) {
            let Some(square) = Cell::new(row, column).map(|place| self.square(place)) else { continue };
            let width = if self.rows.end > 9 { 13 } else { 9 };
            let beside = Area { x: self.area.x - width - 1, width, ..square };
            canvas.line(&(row + 1).to_string(), beside, Align::Centre, TINY, MUTED);
            let above = Area { y: self.area.y - 10, height: 9, ..square.inset(-1, 0) };
            canvas.line(&(column + 1).to_string(), above, Align::Centre, TINY, MUTED);
        }
    }
}

fn has_boxes_of_three(drawing: &Drawing) -> bool {
    let is_as_usual = |place: Cell| {
        drawing.regions.has(Edge::Right(place)) == matches!(place.column(), 2 | 5)
            && drawing.regions.has(Edge::Below(place)) == matches!(place.row(), 2 | 5)
    };
    drawing.size() == 9 && Cell::all(9).all(is_as_usual)
}
