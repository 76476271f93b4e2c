//! Large print, laid over whatever a mode shows.

use crate::sudoku::{Cell, CellSet};
use crate::ui::{Board, Body, Caption, Icon, Mark, Message, Part, Screen};

/// Turns a board to the box of its cursor, or to the one box that a hint is about. Others stay as they are.
pub fn enlarge(screen: &mut Screen) {
    let Body::Board(board) = &mut screen.body else { return };
    let cells = subject(board);
    if !cells.is_empty() && !board.part.is_some_and(Part::is_large_print) {
        board.part = Part::large_print(cells, &board.drawing).or(board.part);
    }
}

/// A hint's words, which get a screen to themselves before its board.
pub fn explanation(screen: &Screen) -> Option<&Message> {
    let Body::Board(board) = &screen.body else { return None };
    let Caption::Explained(message) = &board.caption else { return None };
    (message.icon == Icon::Bulb).then_some(message)
}

fn subject(board: &Board) -> CellSet {
    let those = |wanted: &dyn Fn(Cell) -> bool| board.cells().filter(|&cell| wanted(cell)).collect();
    let cursor: CellSet = those(&|cell| board[cell].mark == Some(Mark::Cursor));
    match board.caption {
        Caption::Explained(_) if board.scope.is_some() => board.scope.map(|scope| scope.cells).unwrap_or_default(),
        Caption::Explained(_) => those(&|cell| board[cell].focus || board[cell].mark.is_some()),
        _ if cursor.is_empty() => those(&|cell| board[cell].focus),
        _ => cursor,
    }
}
