//! Choosing a cell: with a cursor on a joystick, and otherwise by row and then by column.

use super::{Controls, Input};
use crate::app::session::Session;
use crate::sudoku::{Cell, CellSet};
use crate::ui::{Board, Body, Mark, Screen};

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
    Row,
    Cell,
}

/// A place on the board.
pub struct Picker {
    open: CellSet,
    /// Those that the one button comes to first in their row.
    wanted: CellSet,
    size: usize,
    stage: Stage,
    /// Kept while at rest, so that the next pick starts near the last.
    cursor: Cell,
}

impl Picker {
    /// Only the cells in `open` can be picked.
    pub fn new(open: CellSet, size: usize) -> Self {
        Self { open, wanted: open, size, stage: Stage::Rest, cursor: open.first().unwrap_or_default() }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    /// Makes the one button prefer these cells. If the cursor's row has none, the next pick starts at a row that has.
    pub fn prefer(&mut self, wanted: CellSet, controls: Controls) {
        self.wanted = wanted;
        let next = wanted.iter().find(|cell| cell.row() >= self.cursor.row()).or(wanted.first());
        if let Some(next) = next.filter(|next| next.row() != self.cursor.row() && !controls.joystick()) {
            self.cursor = next;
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
            (Input::Press | Input::Hold, Stage::Row) => {
                self.cursor = *self.in_row().first()?;
                self.stage = Stage::Cell;
            }
            (Input::Press | Input::Hold, Stage::Cell) => {
                self.stage = Stage::Rest;
                return Some(Pick::Cell(self.cursor));
            }
            (Input::Back, Stage::Rest) => return Some(Pick::Back),
            (Input::Back, Stage::Row) => self.stage = Stage::Rest,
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
            (Stage::Row, false) => ("label-next", "label-pick"),
            (Stage::Cell, false) => ("label-next", "label-enter"),
            (Stage::Row, true) => ("label-pick", "label-pick"),
            (Stage::Cell, true) => ("label-enter", "label-enter"),
        };
        if controls.joystick() || self.stage == Stage::Cell {
            // A marked cell keeps its mark, and the frame alone shows the cursor.
            board[self.cursor].mark.get_or_insert(Mark::Cursor);
        }
        let on_mark = board[self.cursor].mark != Some(Mark::Cursor);
        if controls.joystick() || (self.stage == Stage::Cell && on_mark) {
            board.focus([self.cursor]);
        } else if self.stage != Stage::Rest {
            board.focus(Cell::all(self.size).filter(|cell| cell.row() == self.cursor.row()));
        }
        if controls.joystick() || self.stage != Stage::Rest {
            board.turn_to(self.cursor);
        }
        session.labelled(Body::Board(Box::new(board)), press, hold)
    }

    fn steer(&mut self, input: Input) -> Option<Pick> {
        let (down, right) = match input {
            Input::Press => return self.open.contains(self.cursor).then_some(Pick::Cell(self.cursor)),
            Input::Hold => return Some(Pick::Rest),
            Input::Back => return Some(Pick::Back),
            Input::Up => (self.size - 1, 0),
            Input::Down => (1, 0),
            Input::Left => (0, self.size - 1),
            Input::Right => (0, 1),
        };
        // Rows and columns wrap round.
        self.cursor = Cell::new((self.cursor.row() + down) % self.size, (self.cursor.column() + right) % self.size)?;
        None
    }

    /// Moves to the next row or cell that can be picked. Past the last one it comes to rest.
    fn step(&mut self, forward: bool) {
        if self.stage == Stage::Cell {
            let (cells, step) = (self.in_row(), if forward { 1 } else { -1 });
            let at = cells.iter().position(|&cell| cell == self.cursor);
            match at.and_then(|at| cells.get(at.checked_add_signed(step)?)) {
                Some(&next) => self.cursor = next,
                None => self.stage = Stage::Rest,
            }
            return;
        }
        let row = self.cursor.row();
        let beyond = |index: usize, from: usize| if forward { index > from } else { index < from };
        let is_stop = |cell: &Cell| beyond(cell.row(), row) || self.stage == Stage::Rest && cell.row() == row;
        let mut stops = self.open.iter().filter(is_stop);
        let next = if forward { stops.next() } else { stops.last() };
        let far_end = if forward { self.open.first() } else { self.open.iter().last() }.unwrap_or(self.cursor);
        (self.stage, self.cursor) = match (self.stage, next) {
            (Stage::Rest, next) => (Stage::Row, next.unwrap_or(far_end)),
            (stage, Some(next)) => (stage, next),
            (_, None) => (Stage::Rest, far_end),
        };
    }

    /// The cells that can be picked in the cursor's row, in the order that the button comes to them.
    fn in_row(&self) -> Vec<Cell> {
        let cells = self.wanted.iter().chain((self.open - self.wanted).iter());
        cells.filter(|cell| cell.row() == self.cursor.row()).collect()
    }
}
