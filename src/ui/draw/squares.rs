//! The grid itself: paper, lines, digits and marks.

use embedded_graphics::pixelcolor::Rgb565;

use super::page;
use crate::sudoku::{Cell, Digit};
use crate::ui::area::Area;
use crate::ui::glyphs::{Face, Font};
use crate::ui::style::{BLUE, CREAM, GRAPHITE, ICE, MUTED, NIGHT, OCHRE, PAPER, RED, RULE, SMALL, TILE, TINY};
use crate::ui::text::Align;
use crate::ui::{Board, Canvas, Ink, Mark, Square};

/// Where the cells lie. Thin lines take one pixel of the pitch, and the lines between boxes one more.
#[derive(Clone, Copy)]
pub struct Lattice {
    pub area: Area,
    across: i32,
    down: i32,
}

impl Lattice {
    /// The largest that fits, in the middle of `room`.
    pub fn within(room: Area) -> Self {
        let (across, down) = ((room.width - 1) / 9, (room.height - 1) / 9);
        Self { area: room.centred(9 * across + 1, 9 * down + 1), across, down }
    }

    /// The inside of a cell.
    fn square(self, row: usize, column: usize) -> Area {
        let start = |index: usize, pitch: i32| index as i32 * pitch + index as i32 / 3;
        Area::new(
            self.area.x + start(column, self.across),
            self.area.y + start(row, self.down),
            self.across - 1,
            self.down - 1,
        )
    }

    /// Numbers the rows and columns in the 10 pixels to the left and above.
    pub fn number(self, canvas: &mut Canvas) {
        for (index, digit) in Digit::all().enumerate() {
            let (square, number) = (self.square(index, index), digit.to_string());
            canvas.line(&number, Area { x: self.area.x - 10, width: 9, ..square }, Align::Centre, TINY, MUTED);
            canvas.line(&number, Area { y: self.area.y - 10, height: 9, ..square }, Align::Centre, TINY, MUTED);
        }
    }
}

pub fn draw(board: &Board, lattice: Lattice, canvas: &mut Canvas) {
    let place = |cell: Cell| lattice.square(cell.row(), cell.column());
    if let Some((photo, mesh)) = &board.photo {
        page::draw(&photo.0, mesh, 0.0..9.0, 0.0..9.0, lattice.area, canvas);
        return Cell::all().for_each(|cell| over_photo(&board[cell], place(cell), canvas));
    }
    for (row, column) in (0..9).map(|index| (index / 3 * 3, index % 3 * 3)) {
        let corner = lattice.square(row, column);
        canvas.fill(Area { width: 3 * lattice.across - 1, height: 3 * lattice.down - 1, ..corner }, RULE);
    }
    // Links run over bare cells and under all others, so that they never strike a digit out.
    let (bare, used): (Vec<Cell>, Vec<Cell>) = Cell::all().partition(|&cell| board[cell] == Square::default());
    bare.into_iter().for_each(|cell| canvas.fill(place(cell), PAPER));
    for pair in board.chain.windows(2) {
        canvas.stroke(place(pair[0]).centre(), place(pair[1]).centre(), 1.5, OCHRE);
    }
    used.into_iter().for_each(|cell| square(&board[cell], place(cell), canvas));
    focus_frame(board, lattice, canvas);
}

/// Draws one cell on clean paper.
pub fn square(square: &Square, area: Area, canvas: &mut Canvas) {
    let ground = match (square.mark, square.digit) {
        (Some(Mark::Cursor), _) => BLUE,
        (Some(Mark::Unclear | Mark::Pattern), _) => CREAM,
        _ if square.focus => ICE,
        (_, Some((_, Ink::Clue))) => TILE,
        _ => PAPER,
    };
    canvas.fill(area, ground);
    let radius = area.height.min(area.width) as f32 / 2.0;
    match square.mark {
        Some(Mark::Wrong) => canvas.rounded(area.inset(1, 0), radius as i32 - 2, RED),
        Some(Mark::Mended) => canvas.ring(area.centre(), radius + 0.5, 1.6, RED),
        Some(Mark::Unclear) => dashes(area, canvas),
        Some(Mark::Repaired) => (0..6).for_each(|y| canvas.fill(Area::new(area.x, area.y + y, 6 - y, 1), OCHRE)),
        Some(Mark::Pattern) => canvas.frame(area, 1, OCHRE),
        _ => {}
    }
    let solid = matches!(square.mark, Some(Mark::Wrong | Mark::Cursor));
    match square.digit {
        Some((digit, ink)) => {
            let (face, colour) = pen(ink);
            canvas.line(&digit.to_string(), area, Align::Centre, font(face, area), if solid { PAPER } else { colour });
        }
        None if square.mark == Some(Mark::Unclear) => {
            canvas.line("?", area, Align::Centre, font(Face::Bold, area.inset(0, 1)), OCHRE);
        }
        None => notes(square, area, canvas),
    }
}

fn pen(ink: Ink) -> (Face, Rgb565) {
    match ink {
        Ink::Clue => (Face::Bold, NIGHT),
        Ink::Solved => (Face::Light, BLUE),
        Ink::Written => (Face::Slanted, GRAPHITE),
    }
}

/// Digits leave the same room above as below: 17 pixels tall on a full board, and 16 under a headline.
fn font(face: Face, area: Area) -> Font {
    let side = if area.height > area.width + 1 { area.height - 2 } else { area.height };
    Font::new(face, side - if side > 20 { 6 } else { 4 })
}

fn dashes(area: Area, canvas: &mut Canvas) {
    for x in (area.x..area.right() - 2).step_by(5) {
        canvas.fill(Area::new(x, area.y, 3, 1), OCHRE);
        canvas.fill(Area::new(x, area.bottom() - 1, 3, 1), OCHRE);
    }
    for y in (area.y..area.bottom() - 2).step_by(5) {
        canvas.fill(Area::new(area.x, y, 2, 3), OCHRE);
        canvas.fill(Area::new(area.right() - 2, y, 2, 3), OCHRE);
    }
}

/// Candidates in a row. More than fit are left to the sentence beside the board.
fn notes(square: &Square, area: Area, canvas: &mut Canvas) {
    let mut text: String = square.notes.iter().map(Digit::to_string).collect();
    let font = SMALL.or(TINY, &text, area.width - 2);
    if font.width(&text) > area.width {
        text = "…".to_owned();
    }

    let colour = match square.mark {
        Some(Mark::Struck) => RED,
        Some(Mark::Cursor) => PAPER,
        _ => NIGHT,
    };
    canvas.line(&text, area, Align::Centre, font, colour);
    if square.mark == Some(Mark::Struck) {
        let ((x, y), reach) = (area.centre(), (font.width(&text) + 4).min(area.width - 2) as f32 / 2.0);
        canvas.stroke((x - reach, y + 3.0), (x + reach, y - 3.0), 1.0, RED);
    }
}

/// Runs a heavy line along the edge of the region in focus.
fn focus_frame(board: &Board, lattice: Lattice, canvas: &mut Canvas) {
    let lit = |row: usize, column: usize| {
        row < 9 && column < 9 && Cell::new(row * 9 + column).is_some_and(|cell| board[cell].focus)
    };
    for cell in Cell::all().filter(|&cell| board[cell].focus) {
        let (row, column) = (cell.row(), cell.column());
        let outer = lattice.square(row, column).inset(-1, -1);
        let sides = [
            (lit(row.wrapping_sub(1), column), { outer }.cut_top(2)),
            (lit(row + 1, column), { outer }.cut_bottom(2)),
            (lit(row, column.wrapping_sub(1)), { outer }.cut_left(2)),
            (lit(row, column + 1), { outer }.cut_right(2)),
        ];
        for (_, side) in sides.into_iter().filter(|&(shared, _)| !shared) {
            canvas.fill(side, BLUE);
        }
    }
}

/// Adds what the page lacks. A white edge keeps a digit clear on dark or cluttered paper.
fn over_photo(square: &Square, area: Area, canvas: &mut Canvas) {
    let Some((digit, Ink::Solved)) = square.digit else { return };
    if square.mark.is_some_and(|mark| mark != Mark::Repaired) {
        return self::square(square, area, canvas);
    }
    let (text, font) = (digit.to_string(), font(Face::Medium, area));
    for (x, y) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        canvas.line(&text, Area { x: area.x + x, y: area.y + y, ..area }, Align::Centre, font, PAPER);
    }
    canvas.line(&text, area, Align::Centre, font, BLUE);
}
