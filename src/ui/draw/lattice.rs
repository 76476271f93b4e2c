//! Where a board's cells lie on the panel.

use std::ops::Range;

use crate::sudoku::{Cell, Drawing, Edge, Shape};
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
    shape: Shape,
    /// The distance from one column to the next, and from one row to the next, in pixels.
    pitch: [i32; 2],
    /// Whether it has 3x3 boxes, whose heavy lines get their pixel between the cells, and not from them.
    spaced: bool,
}

impl Lattice {
    /// The largest that fits, in the middle of `room`.
    pub fn within(room: Area, board: &Board) -> Self {
        let (rows, columns) = Self::lines(board);
        let (across, down) = ((room.width - 1) / columns.len() as i32, (room.height - 1) / rows.len() as i32);
        let (across, down) = (across.min(ANY_SHAPE.max(down * 9 / 8)), down.min(ANY_SHAPE.max(across * 9 / 8)));
        // Grids that overlap are easier to tell apart when each is square.
        let is_sheet = board.part.is_none() && board.drawing.grids.len() > 1;
        let (across, down) = if is_sheet { (across.min(down), across.min(down)) } else { (across, down) };
        Self::even(room, board, rows, columns, [across, down])
    }

    /// The rows and the columns of the board, or of its part.
    pub fn lines(board: &Board) -> (Range<usize>, Range<usize>) {
        let whole = (0..board.drawing.shape.height(), 0..board.drawing.shape.width());
        board.part.map_or(whole, |part| (part.rows(), part.columns()))
    }

    /// These rows and columns at this pitch, in the middle of `room`.
    pub fn even(room: Area, board: &Board, rows: Range<usize>, columns: Range<usize>, pitch: [i32; 2]) -> Self {
        let spaced = board.part.is_none() && has_boxes_of_three(&board.drawing);
        let length = |lines: &Range<usize>, pitch: i32| {
            lines.len() as i32 * pitch - 1
                + if spaced { (lines.end as i32 - 1) / 3 - lines.start as i32 / 3 } else { 0 }
        };
        let area = room.centred(length(&columns, pitch[0]), length(&rows, pitch[1]));
        Self { area, rows, columns, shape: board.drawing.shape, pitch, spaced }
    }

    /// The shorter of the distances from one cell to the next, in pixels.
    pub fn pitch(&self) -> i32 {
        self.pitch[0].min(self.pitch[1])
    }

    /// The cells on show.
    pub fn places(&self) -> impl Iterator<Item = Cell> {
        self.shape.cells().iter().filter(|&cell| self.shows(cell))
    }

    pub fn shows(&self, place: Cell) -> bool {
        self.rows.contains(&place.row()) && self.columns.contains(&place.column()) && self.shape.contains(place)
    }

    /// The inside of a cell. One that is not on show lies beyond the edge.
    pub fn square(&self, place: Cell) -> Area {
        let offset = |index: usize, first: usize, pitch: i32| {
            let (index, first) = (index as i32, first as i32);
            (index - first) * pitch + if self.spaced { index / 3 - first / 3 } else { 0 }
        };
        let [across, down] = self.pitch;
        let (x, y) = (offset(place.column(), self.columns.start, across), offset(place.row(), self.rows.start, down));
        Area::new(self.area.x + x, self.area.y + y, across - 1, down - 1)
    }

    /// Numbers the rows and columns, to the left and above.
    pub fn number(&self, canvas: &mut Canvas) {
        let square = |row, column| self.square(Cell::new(row, column).unwrap_or_default());
        let width = if self.rows.end > 9 { 13 } else { 9 };
        for row in self.rows.clone() {
            let beside = Area { x: self.area.x - width - 1, width, ..square(row, self.columns.start) };
            canvas.line(&(row + 1).to_string(), beside, Align::Centre, TINY, MUTED);
        }
        for column in self.columns.clone() {
            let above = Area { y: self.area.y - 8, height: 7, ..square(self.rows.start, column).inset(-1, 0) };
            canvas.line(&(column + 1).to_string(), above, Align::Centre, TINY, MUTED);
        }
    }
}

fn has_boxes_of_three(drawing: &Drawing) -> bool {
    let is_as_usual = |place: Cell| {
        drawing.regions.has(Edge::Right(place)) == matches!(place.column(), 2 | 5)
            && drawing.regions.has(Edge::Below(place)) == matches!(place.row(), 2 | 5)
    };
    drawing.shape == Shape::square(9) && Cell::all(9).all(is_as_usual)
}
