//! A hint's board and its words. Cells are square and all alike. Where candidates need room, a part of the board shows.

use std::ops::Range;

use super::board::{mapped, side_words};
use super::lattice::Lattice;
use super::places::Places;
use super::{chrome, map};
use crate::sudoku::{Cell, CellSet};
use crate::ui::area::Area;
use crate::ui::style::{BODY, NIGHT, PAPER, SMALL, STRONG};
use crate::ui::text::{Align, Paragraph};
use crate::ui::{Board, Canvas, Message, Scope};

/// The height of the title, of the columns' numbers, and of the words under a board unless they need more, in pixels.
const TITLE: i32 = 17;
const NUMBERS: i32 = 9;
const WORDS: i32 = 48;
/// The width of words that stand beside a board, and of a title that runs up the panel's edge, in pixels.
const COLUMN: i32 = 104;
const SPINE: i32 = 18;
/// The distance between baselines of small print under a board, and under one that takes nearly all the panel.
const CLOSE: i32 = 12;
const CLOSEST: i32 = 11;

/// Where the words stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Words {
    /// Under the board, which then has room for six rows of candidates.
    Below,
    /// Beside it. A wide panel then has room for all of a 9x9's candidates, and a square one for five columns.
    Beside,
    /// In small print under the largest board that a square panel holds, with the title at the edge.
    Squeezed,
}

/// Draws the words, and returns where the cells go.
pub fn draw(board: &Board, scope: Scope, message: &Message, area: Area, canvas: &mut Canvas) -> Lattice {
    let pitches = Places::of(board).pitches(board, scope.notes);
    let options: &[(Words, i32)] = match area.width {
        300.. => &[(Words::Beside, pitches.roomy), (Words::Beside, pitches.least)],
        _ => &[
            (Words::Below, pitches.roomy),
            (Words::Below, pitches.least),
            (Words::Beside, pitches.least),
            (Words::Squeezed, pitches.least),
        ],
    };
    let view = |words, cells, pitch| window(board, cells, room(words, board, message, area), pitch);
    let fitting = options.iter().find_map(|&(words, pitch)| Some((words, view(words, scope.cells, pitch)?)));
    // Where nothing fits, small candidates are better than missing ones.
    let (last, _) = options[options.len() - 1];
    let smaller = || (1..pitches.least).rev().find_map(|pitch| Some((last, view(last, scope.cells, pitch)?)));
    let (words, lattice) =
        fitting.or_else(smaller).unwrap_or_else(|| (last, Lattice::within(room(last, board, message, area), board)));

    let mut rest = area;
    match words {
        Words::Below => {
            chrome::headline(message, Area { y: 1, ..rest.cut_top(TITLE).inset(4, 0) }, Align::Centre, canvas)
        }
        Words::Beside => {
            let side = rest.cut_right(COLUMN + 2);
            side_words(message, Area { width: COLUMN, ..side.inset(0, 1) }, PAPER, canvas);
            rest = side;
        }
        Words::Squeezed => {
            let edge = Area { height: lattice.area.bottom(), ..{ rest }.cut_right(SPINE + 2) };
            spine(&message.title, edge.inset(1, if mapped(board).is_some() { map::SIDE + 2 } else { 2 }), canvas);
        }
    }
    if words != Words::Beside {
        let (text, strip) = below(words, message, area);
        canvas.paragraph(&text, strip.centred(strip.width, text.height()), Align::Centre, PAPER);
    }
    if let Some(part) = mapped(board) {
        map::draw(&board.drawing, part, rest.inset(1, 1), canvas);
    }
    lattice
}

/// The words for under a board, and the strip that they take.
fn below(words: Words, message: &Message, area: Area) -> (Paragraph<'_>, Area) {
    let mut area = area.inset(3, 0);
    let small = |leading| SMALL.wrap(&message.text, area.width).with_leading(leading);
    let (text, least) = match BODY.wrap(&message.text, area.width) {
        _ if words == Words::Squeezed => (small(CLOSEST), 2 * CLOSEST),
        large if large.height() <= WORDS => (large, WORDS),
        _ => (small(CLOSE), WORDS),
    };
    // The labels of the button leave their first rows empty.
    area.height += if words == Words::Squeezed { 2 } else { 1 };
    let strip = area.cut_bottom(text.height().max(least));
    (text.balanced(), strip)
}

/// What is left for the cells.
fn room(words: Words, board: &Board, message: &Message, mut area: Area) -> Area {
    let map = if mapped(board).is_some() { map::SIDE + 3 } else { 0 };
    if words != Words::Beside {
        area.height = below(words, message, area).1.y - area.y - i32::from(words == Words::Below);
    }
    area.cut_right(match words {
        Words::Below => map.max(2),
        Words::Beside => COLUMN + 6,
        Words::Squeezed => map.max(SPINE + 2),
    });
    area.cut_top(NUMBERS + if words == Words::Below { TITLE } else { 0 });
    area.cut_left(if board.drawing.shape.height() > 9 { 14 } else { 10 });
    area
}

/// As many rows and columns as the room holds at this pitch or a larger one; `None` unless `cells` are among them.
fn window(board: &Board, cells: CellSet, room: Area, least: i32) -> Option<Lattice> {
    let (rows, columns) = Lattice::lines(board);
    let cells = board.part.map_or(cells, |part| cells & part.cells());
    let largest =
        |length: i32, lines: &Range<usize>| (length - 1).checked_div(((length - 1) / least).min(lines.len() as i32));
    let pitch = largest(room.width, &columns)?.min(largest(room.height, &rows)?).max(1);
    let rows = around(cells.iter().map(Cell::row), rows, ((room.height - 1) / pitch) as usize)?;
    let columns = around(cells.iter().map(Cell::column), columns, ((room.width - 1) / pitch) as usize)?;
    Some(Lattice::even(room, board, rows, columns, [pitch; 2]))
}

/// At most `count` neighbouring lines out of `all`, which include the wanted ones. They reach an edge if they can.
fn around(wanted: impl Iterator<Item = usize>, all: Range<usize>, count: usize) -> Option<Range<usize>> {
    let (first, last) = wanted.fold((all.end, all.start), |(first, last), line| (first.min(line), last.max(line)));
    let count = count.min(all.len());
    let middle = (first + last + 1).saturating_sub(count).div_ceil(2).clamp(all.start, all.end - count);
    let start =
        [all.start, all.end - count, middle].into_iter().find(|&start| start <= first && last < start + count)?;
    Some(start..start + count)
}

/// A title that reads upwards.
fn spine(title: &str, area: Area, canvas: &mut Canvas) {
    let mut level = Canvas::new(area.height as u32, area.width as u32);
    level.fill(level.area(), NIGHT);
    level.line(title, level.area(), Align::Centre, STRONG.shrunk(title, area.height), PAPER);
    canvas.note_words(title);
    if level.cut_off() + level.off_screen() > 0 {
        canvas.note_cut_off();
    }
    for (&pixel, at) in level.pixels().iter().zip(0..) {
        canvas.blend(area.x + at / area.height, area.bottom() - 1 - at % area.height, pixel, 255);
    }
}
