//! Where a board's cells lie on the panel.

use std::ops::Range;

use super::lens::Lens;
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
    /// The pitch of each column and row on show.
    across: Vec<i32>,
    down: Vec<i32>,
    /// Whether it has 3x3 boxes, whose heavy lines get their pixel between the cells, and not from them.
    spaced: bool,
}

impl Lattice {
    /// The largest that fits, in the middle of `room`.
    pub fn within(room: Area, board: &Board) -> Self {
        let shape = board.drawing.shape;
        let whole = (0..shape.height(), 0..shape.width());
        let (rows, columns) = board.part.map_or(whole, |part| (part.rows(), part.columns()));
        let (across, down) = ((room.width - 1) / columns.len() as i32, (room.height - 1) / rows.len() as i32);
        let (across, down) = (across.min(ANY_SHAPE.max(down * 9 / 8)), down.min(ANY_SHAPE.max(across * 9 / 8)));
        // Grids that overlap are easier to tell apart when each is square.
        let is_sheet = board.part.is_none() && board.drawing.grids.len() > 1;
        let (across, down) = if is_sheet { (across.min(down), across.min(down)) } else { (across, down) };
        let spaced = board.part.is_none() && has_boxes_of_three(&board.drawing);
        let has_sums = !board.drawing.sums.is_empty();
        let [wide, tall] = if has_sums { [Lens::CAGED_COLUMNS, Lens::CAGED_ROWS] } else { [Lens::COLUMNS, Lens::ROWS] };
        let is_enlarged = |cell: &Cell| !is_sheet && rows.contains(&cell.row()) && columns.contains(&cell.column());
        let lens = || board.lens.iter().filter(is_enlarged);
        let across = (wide.pitches(&columns, |line| lens().any(|cell| cell.column() == line), room.width - 1, across))
            .unwrap_or_else(|| vec![across; columns.len()]);
        let down = (tall.pitches(&rows, |line| lens().any(|cell| cell.row() == line), room.height - 1, down))
            .unwrap_or_else(|| vec![down; rows.len()]);
        let length = |pitches: &[i32]| pitches.iter().sum::<i32>() + if spaced { 1 } else { -1 };
        let area = room.centred(length(&across), length(&down));
        Self { area, rows, columns, shape, across, down, spaced }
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
        let square = |row, column| self.square(Cell::new(row, column).unwrap_or_default());
        let width = if self.rows.end > 9 { 13 } else { 9 };
        for row in self.rows.clone() {
            let beside = Area { x: self.area.x - width - 1, width, ..square(row, self.columns.start) };
            canvas.line(&(row + 1).to_string(), beside, Align::Centre, TINY, MUTED);
        }
        for column in self.columns.clone() {
            let above = Area { y: self.area.y - 10, height: 9, ..square(self.rows.start, column).inset(-1, 0) };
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
