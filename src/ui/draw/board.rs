//! A board with its caption: above or below it on a square panel, beside it on a wide one.

use embedded_graphics::pixelcolor::Rgb565;

use super::lattice::Lattice;
use super::squares::{self, Stationery};
use super::{chrome, map, step};
use crate::sudoku::Digit;
use crate::ui::area::Area;
use crate::ui::glyphs::Font;
use crate::ui::pictures::are_pictures;
use crate::ui::style::{AMBER, BLUE, BODY, HEADING, MUTED, NIGHT, PAPER, SLATE, SMALL, STRONG, TITLE};
use crate::ui::text::{Align, Paragraph};
use crate::ui::{Board, Canvas, Caption, Icon, Ink, Mark, Message, PadKey, Part, Square};

/// The height of a headline or of the digit pad. It leaves 21 pixels to each row of the board.
const HEADLINE: i32 = 27;
/// The room for the numbers of the rows and columns.
const NUMBERS: i32 = 10;

pub fn draw(board: &Board, area: Area, canvas: &mut Canvas) {
    let lattice = match (&board.caption, board.scope) {
        (Caption::Explained(message), Some(scope)) => step::draw(board, scope, message, area, canvas),
        _ if area.width >= 300 => wide(board, area, canvas),
        _ => square(board, area, canvas),
    };
    canvas.unspoken(|canvas| {
        if is_numbered(board) {
            lattice.number(canvas);
        }
        squares::draw(board, &lattice, canvas);
    });
}

/// The grid alone with its numbers, on a canvas of any size.
pub fn draw_sheet(board: &Board, canvas: &mut Canvas) {
    canvas.fill(canvas.area(), NIGHT);
    let mut area = canvas.area().inset(2 * NUMBERS, 2 * NUMBERS);
    footnote(board, HEADING, &mut area, canvas);
    let lattice = Lattice::within(area, board);
    lattice.number(canvas);
    squares::draw(board, &lattice, canvas);
}

fn is_numbered(board: &Board) -> bool {
    board.part.is_some() || (matches!(board.caption, Caption::Explained(_)) && board.cells().count() <= 81)
}

/// The part on show, if it needs a map to say where it lies.
pub fn mapped(board: &Board) -> Option<Part> {
    board.part.filter(|_| board.drawing.grids.len() > 1)
}

/// Cuts the board's footnote off the bottom of `area`.
fn footnote(board: &Board, font: Font, area: &mut Area, canvas: &mut Canvas) {
    let text = font.wrap(&board.footnote, area.width - 8).balanced();
    canvas.paragraph(&text, area.cut_bottom(text.height()), Align::Centre, AMBER);
}

fn square(board: &Board, mut area: Area, canvas: &mut Canvas) -> Lattice {
    match &board.caption {
        Caption::Aside(_) => {
            area.y += 1;
            footnote(board, SMALL, &mut area, canvas);
        }
        Caption::Headline(message) => {
            chrome::headline(message, area.cut_top(HEADLINE).inset(4, 0), Align::Centre, canvas);
            footnote(board, SMALL, &mut area, canvas);
        }
        Caption::Pad(selected) => strip(board, *selected, area.cut_top(HEADLINE).inset(4, 1), canvas),
        Caption::Explained(message) => {
            // A board smaller than 13 pixels a row cannot be read.
            const MOST_TEXT: i32 = 66;
            chrome::headline(message, area.cut_top(21).inset(4, 0), Align::Centre, canvas);
            let text = Paragraph::fitted(&message.text, area.width - 8, MOST_TEXT).balanced();
            // Room for two lines is always kept, so that the board seldom moves from one question to the next.
            let height = text.height().min(MOST_TEXT);
            let below = area.cut_bottom(height.max(2 * BODY.leading())).centred(area.width - 8, height);
            canvas.paragraph(&text, below, Align::Centre, PAPER);
            area.cut_bottom(2);
        }
    }
    if is_numbered(board) {
        area.cut_top(NUMBERS - 1);
        area = area.inset(if board.part.is_some() { NUMBERS + 5 } else { NUMBERS + 2 }, 0);
    }
    if let Some(part) = mapped(board) {
        // The map takes over the right margin, and a little more.
        area.width += NUMBERS + 4;
        map::draw(&board.drawing, part, area.cut_right(map::SIDE + 3), canvas);
    }
    Lattice::within(area, board)
}

fn wide(board: &Board, mut area: Area, canvas: &mut Canvas) -> Lattice {
    area.y += 1;
    let lattice = if is_numbered(board) || matches!(board.caption, Caption::Explained(_)) {
        let left = if board.part.is_some() { NUMBERS + 4 } else { NUMBERS + 1 };
        let left = if is_numbered(board) { left } else { 0 };
        Lattice::within(Area::new(left, NUMBERS + 4, 193 - left, area.height - NUMBERS - 6), board)
    } else {
        Lattice::within(Area { x: 2, width: area.height - 2, ..area }, board)
    };
    area.cut_left(lattice.area.right() + 1);
    let mut side = area.inset(5, 3);
    if let Some(part) = mapped(board) {
        // It stands beside the icon of a caption, and above a pad.
        let room = if matches!(board.caption, Caption::Pad(_)) { side.cut_top(map::SIDE + 2) } else { side };
        map::draw(&board.drawing, part, room, canvas);
    }
    match &board.caption {
        Caption::Pad(selected) => {
            let keys = board.keypad.keys(board.size());
            let height = (keys.len().div_ceil(3) as i32 * 36).min(side.height);
            pad(board, &keys, *selected, 3, side.centred(side.width, height), canvas);
        }
        Caption::Explained(message) => side_words(message, side, PAPER, canvas),
        Caption::Aside(message) | Caption::Headline(message) => {
            legend(board, &mut side, canvas);
            side_words(message, side, MUTED, canvas);
        }
    }
    lattice
}

/// An icon, a title and a text, one above the other.
pub fn side_words(message: &Message, mut area: Area, colour: Rgb565, canvas: &mut Canvas) {
    let icon = area.cut_top(24);
    canvas.icon(message.icon, (icon.x as f32 + 9.0, icon.centre().1), 16.0, message.icon.colour());
    let longest = message.title.split(' ').max_by_key(|word| HEADING.width(word)).unwrap_or_default();
    let title = HEADING.shrunk(longest, area.width).or(SMALL, longest, area.width).wrap(&message.title, area.width);
    canvas.paragraph(&title, area.cut_top(title.height() + 3), Align::Left, PAPER);
    canvas.paragraph(&Paragraph::fitted(&message.text, area.width, area.height), area, Align::Left, colour);
}

/// Cuts a key to the inks and marks in use off the bottom of `area`.
fn legend(board: &Board, area: &mut Area, canvas: &mut Canvas) {
    const MOST: usize = 4;
    let inked = |ink| board.cells().any(|cell| board[cell].digit.is_some_and(|(_, used)| used == ink));
    let marked = |mark| board.cells().any(|cell| board[cell].mark == Some(mark));
    let kinds = [
        ("legend-wrong", Ink::Written, Some(Mark::Wrong)),
        ("play-clash", Ink::Written, Some(Mark::Clash)),
        ("legend-mended", Ink::Solved, Some(Mark::Mended)),
        ("legend-unclear", Ink::Written, Some(Mark::Unclear)),
        ("legend-inferred", Ink::Clue, Some(Mark::Repaired)),
        ("legend-written", Ink::Written, None),
        ("legend-solved", Ink::Solved, None),
        ("legend-clue", Ink::Clue, None),
    ];
    let in_use = kinds.into_iter().filter(|&(_, ink, mark)| mark.map_or_else(|| inked(ink), marked));
    // A photo shows the page's own print and handwriting, which need no key.
    for (name, ink, mark) in in_use.filter(|&(_, ink, _)| board.photo.is_none() || ink == Ink::Solved).take(MOST) {
        let mut row = area.cut_bottom(20);
        let sample = Square {
            digit: Digit::new(if are_pictures(board.symbols) { 1 } else { 4 }).map(|digit| (digit, ink)),
            mark,
            ..Square::default()
        };
        let swatch = row.cut_left(16).centred(16, 16);
        canvas.unspoken(|canvas| Stationery::plain(board).square(&sample, swatch, canvas));
        row.cut_left(6);
        canvas.line(&canvas.say(name), row, Align::Left, SMALL, MUTED);
    }
}

/// The pad in one row. Of a longer one, the keys round the selected one show.
fn strip(board: &Board, selected: PadKey, area: Area, canvas: &mut Canvas) {
    const MOST: usize = 12;
    let keys = board.keypad.keys(board.size());
    let (shown, at) = (keys.len().min(MOST), keys.iter().position(|&key| key == selected).unwrap_or(0));
    let first = at.saturating_sub(MOST / 2).min(keys.len() - shown);
    pad(board, &keys[first..first + shown], selected, shown as i32, area, canvas);
}

fn pad(board: &Board, keys: &[PadKey], selected: PadKey, columns: i32, area: Area, canvas: &mut Canvas) {
    let rows = (keys.len() as i32 + columns - 1) / columns;
    let (width, height) = (area.width / columns, area.height / rows);
    let area = area.centred(width * columns, height * rows);
    for (&key, index) in keys.iter().zip(0..) {
        let slot = Area::new(area.x + index % columns * width, area.y + index / columns * height, width, height);
        let noting = board.keypad.noting == Some(true);
        let (ground, ink) = match key {
            _ if key == selected => (PAPER, BLUE),
            PadKey::Notes if noting => (AMBER, NIGHT),
            PadKey::Digit(digit) if board.keypad.used.contains(digit) => (NIGHT, MUTED),
            _ => (SLATE, PAPER),
        };
        canvas.rounded(slot.inset(1, 1), 4, ground);
        match key {
            PadKey::Digit(digit) => {
                let text = board.symbols.text(digit);
                let font =
                    if key == selected { TITLE } else { HEADING }.or(STRONG, &text, width - 3).shrunk(&text, width);
                // A note is small, and sits high in its cell.
                let (font, slot) = if noting { (SMALL, { slot }.cut_top(height * 2 / 3)) } else { (font, slot) };
                canvas.symbol(board.symbols, digit, slot.inset(i32::from(are_pictures(board.symbols)), 0), font, ink);
            }
            PadKey::Erase => canvas.icon(Icon::Erase, slot.centre(), 13.0, ink),
            PadKey::Notes => canvas.icon(Icon::Pencil, slot.centre(), 12.0, ink),
            PadKey::Cancel => canvas.icon(Icon::Back, slot.centre(), 12.0, ink),
        }
    }
}
