//! Choosing a cell: with a cursor on a joystick, and otherwise by row and then by column. Where grids overlap, the
//! grid is chosen first.

use super::{Controls, Input};
use crate::app::session::Session;
use crate::sudoku::{Cell, CellSet, Drawing, Shape};
use crate::ui::{Board, Body, Mark, Part, Screen};

/// How picking ended.
pub enum Pick {
    Cell(Cell),
    /// A hold while nothing is selected, which is the one button's way out.
    Rest,
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Rest,
    Grid,
    Row,
    Cell,
}

/// A place on the board.
pub struct Picker {
    open: CellSet,
    /// Those that the one button comes to first in their row.
    wanted: CellSet,
    shape: Shape,
    /// The grids, if they overlap, and which of them is on show. That one holds the cursor.
    grids: Vec<Part>,
    shown: usize,
    stage: Stage,
    /// Kept while at rest, so that the next pick starts near the last.
    cursor: Cell,
}

impl Picker {
    /// Only the cells in `open` can be picked.
    pub fn new(open: CellSet, drawing: &Drawing) -> Self {
        let (shape, grids) = (drawing.shape, Part::all(drawing).filter(|_| drawing.grids.len() > 1).collect());
        let mut picker =
            Self { open, wanted: open, shape, grids, shown: 0, stage: Stage::Rest, cursor: Cell::default() };
        picker.move_to(open.first().unwrap_or(shape.cells().head()));
        picker
    }

    /// The grid that is being picked in, if grids overlap.
    pub fn grid(&self) -> Option<Part> {
        self.grids.get(self.shown).copied()
    }

    /// Those of these cells that lie in that grid.
    fn in_grid(&self, cells: CellSet) -> CellSet {
        self.grid().map_or(cells, |grid| cells & grid.cells())
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
        if self.grid().is_some_and(|grid| !grid.contains(cell)) {
            self.shown = self.grids.iter().position(|grid| grid.contains(cell)).unwrap_or(0);
        }
    }

    /// Makes the one button prefer these cells. If the cursor's row has none, the next pick starts at a row that has.
    pub fn prefer(&mut self, wanted: CellSet, controls: Controls) {
        self.wanted = wanted;
        let near = self.in_grid(wanted);
        let next = near.iter().find(|cell| cell.row() >= self.cursor.row()).or(near.first()).or(wanted.first());
        let is_elsewhere = |next: &Cell| next.row() != self.cursor.row() || near.is_empty();
        if let Some(next) = next.filter(|next| is_elsewhere(next) && !controls.joystick()) {
            self.move_to(next);
        }
    }

    /// The cell that is selected, if one is.
    pub fn selection(&self, controls: Controls) -> Option<Cell> {
        (controls.joystick() || self.stage == Stage::Cell).then_some(self.cursor)
    }

    /// `None` while the person is still picking.
    pub fn input(&mut self, input: Input, controls: Controls) -> Option<Pick> {
        if controls.joystick() {
            return self.steer(input);
        }
        match (input, self.stage) {
            (Input::Press, Stage::Rest) | (Input::Down | Input::Right, _) => self.step(true),
            (Input::Press, _) if !controls.steering => self.step(true),
            (Input::Up | Input::Left, _) => self.step(false),
            (Input::Hold, Stage::Rest) => return Some(Pick::Rest),
            (Input::Press | Input::Hold, Stage::Grid) => self.step_rows(true),
            (Input::Press | Input::Hold, Stage::Row) => {
                self.cursor = *self.in_row().first()?;
                self.stage = Stage::Cell;
            }
            (Input::Press | Input::Hold, Stage::Cell) => {
                self.stage = Stage::Rest;
                return Some(Pick::Cell(self.cursor));
            }
            (Input::Back, Stage::Rest) => return Some(Pick::Back),
            (Input::Back, Stage::Row) if !self.grids.is_empty() => self.stage = Stage::Grid,
            (Input::Back, Stage::Grid | Stage::Row) => self.stage = Stage::Rest,
            (Input::Back, Stage::Cell) => self.stage = Stage::Row,
        }
        None
    }

    /// The board with the selection on it. `rest` names the label for what a hold does while nothing is selected.
    pub fn screen(&self, mut board: Board, rest: &'static str, session: &Session) -> Screen {
        let controls = session.controls;
        let (press, hold) = match (self.stage, controls.steering) {
            _ if controls.joystick() => ("label-enter", rest),
            (Stage::Rest, _) => ("label-select", rest),
            (Stage::Grid | Stage::Row, false) => ("label-next", "label-pick"),
            (Stage::Cell, false) => ("label-next", "label-enter"),
            (Stage::Grid | Stage::Row, true) => ("label-pick", "label-pick"),
            (Stage::Cell, true) => ("label-enter", "label-enter"),
        };
        board.part = self.grid().or(board.part);
        if self.stage == Stage::Grid && !controls.joystick() {
            board.focus(self.in_grid(self.shape.cells()).iter());
            board.part = None;
            return session.labelled(Body::Board(Box::new(board)), press, hold);
        }
        if controls.joystick() || self.stage == Stage::Cell {
            // A marked cell keeps its mark, and the frame alone shows the cursor.
            board[self.cursor].mark.get_or_insert(Mark::Cursor);
        }
        let on_mark = board[self.cursor].mark != Some(Mark::Cursor);
        if controls.joystick() || (self.stage == Stage::Cell && on_mark) {
            board.focus([self.cursor]);
        } else if self.stage != Stage::Rest {
            board.focus(self.in_grid(self.shape.cells()).iter().filter(|cell| cell.row() == self.cursor.row()));
        }
        if controls.joystick() || self.stage != Stage::Rest {
            board.turn_to(self.cursor);
        }
        session.labelled(Body::Board(Box::new(board)), press, hold)
    }

    fn steer(&mut self, input: Input) -> Option<Pick> {
        let (height, width) = (self.shape.height(), self.shape.width());
        let (down, right) = match input {
            Input::Press => return self.open.contains(self.cursor).then_some(Pick::Cell(self.cursor)),
            Input::Hold => return Some(Pick::Rest),
            Input::Back => return Some(Pick::Back),
            Input::Up => (height - 1, 0),
            Input::Down => (1, 0),
            Input::Left => (0, width - 1),
            Input::Right => (0, 1),
        };
        // Rows and columns wrap round, and the gaps between overlapping grids are passed over.
        let (row, column) = (self.cursor.row(), self.cursor.column());
        let moved = |steps: usize| Cell::new((row + steps * down) % height, (column + steps * right) % width);
        self.move_to((1..=height.max(width)).filter_map(moved).find(|&cell| self.shape.contains(cell))?);
        None
    }

    /// Moves to the next grid, row or cell that can be picked. Past the last one it comes to rest.
    fn step(&mut self, forward: bool) {
        match self.stage {
            Stage::Rest if !self.grids.is_empty() => self.stage = Stage::Grid,
            Stage::Grid => self.step_grids(forward),
            Stage::Rest | Stage::Row => self.step_rows(forward),
            Stage::Cell => self.step_cells(forward),
        }
    }

    fn step_grids(&mut self, forward: bool) {
        let count = self.grids.len();
        if self.shown == if forward { count - 1 } else { 0 } {
            self.stage = Stage::Rest;
        }
        self.shown = (self.shown + if forward { 1 } else { count - 1 }) % count;
        self.cursor = self.in_grid(self.wanted).first().unwrap_or(self.in_grid(self.shape.cells()).head());
    }

    fn step_cells(&mut self, forward: bool) {
        let (cells, step) = (self.in_row(), if forward { 1 } else { -1 });
        let at = cells.iter().position(|&cell| cell == self.cursor);
        match at.and_then(|at| cells.get(at.checked_add_signed(step)?)) {
            Some(&next) => self.cursor = next,
            None => self.stage = Stage::Rest,
        }
    }

    fn step_rows(&mut self, forward: bool) {
        let (row, open, is_first) = (self.cursor.row(), self.in_grid(self.open), self.stage != Stage::Row);
        let beyond = |index: usize, from: usize| if forward { index > from } else { index < from };
        let is_stop = |cell: &Cell| beyond(cell.row(), row) || is_first && cell.row() == row;
        let mut stops = open.iter().filter(is_stop);
        let next = if forward { stops.next() } else { stops.last() };
        let far_end = if forward { open.first() } else { open.iter().last() }.unwrap_or(self.cursor);
        (self.stage, self.cursor) = match next {
            Some(next) => (Stage::Row, next),
            None if is_first => (Stage::Row, far_end),
            None => (Stage::Rest, far_end),
        };
    }

    /// The cells that can be picked in the cursor's row, in the order that the button comes to them.
    fn in_row(&self) -> Vec<Cell> {
        let cells = self.in_grid(self.wanted).iter().chain(self.in_grid(self.open - self.wanted).iter());
        cells.filter(|cell| cell.row() == self.cursor.row()).collect()
    }
}
