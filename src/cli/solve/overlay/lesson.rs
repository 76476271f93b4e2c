//! A hint drawn on the person's own page, or on a clean grid where there is no picture.

use image::{Rgb, RgbImage};

use super::{AMBER, BLUE, Brush, MINT, NIGHT, RED, Turn, WHITE, captioned, is_dark};
use crate::scan::Glyphs;
use crate::sudoku::Cell;
use crate::sudoku::hint::Candidate;
use crate::ui::{self, Arrow, ArrowKind, Board, Canvas, Mark, Tone};
use crate::vision::{Frame, Mesh, Point};

/// The side of a clean grid, in pixels.
const SHEET: u32 = 800;
const GREEN: Rgb<u8> = Rgb([0, 130, 70]);
const PLUM: Rgb<u8> = Rgb([120, 32, 136]);

/// With `glyphs`, the board and the caption are written in [`ui::stand_ins`].
pub fn draw_lesson(board: &Board, page: Option<(&Frame, &Mesh)>, glyphs: Option<&Glyphs>, caption: &str) -> RgbImage {
    let Some((frame, mesh)) = page else {
        let mut canvas = Canvas::new(SHEET, SHEET);
        ui::draw_sheet(board, &mut canvas);
        let picture = RgbImage::from_raw(SHEET, SHEET, canvas.to_rgb()).expect("a canvas has three bytes a pixel");
        let corners = [(0, 0), (SHEET, 0), (SHEET, SHEET), (0, SHEET)].map(|(x, y)| Point::new(x as f32, y as f32));
        return captioned(picture, Mesh::from_corners(board.size(), corners).as_slice(), caption, None);
    };
    let turn = Turn::upright(frame, Some(mesh));
    let (mut picture, mesh) = (turn.picture(frame), turn.mesh(mesh));
    let inks = if is_dark(&picture, &mesh, board.drawing.shape.cells()) { [MINT, WHITE] } else { [BLUE, NIGHT] };
    for cell in board.drawing.shape.cells().iter() {
        let mut brush = Brush::new(&mut picture, &mesh, cell);
        board.arrows.iter().for_each(|arrow| line(&mut brush, board, cell, arrow, inks[0]));
        square(&mut brush, board, cell, glyphs, inks);
    }
    captioned(picture, &[mesh], caption, glyphs)
}

/// How many candidates stand abreast in a cell.
fn abreast(board: &Board) -> usize {
    (board.size() - 1).isqrt() + 1
}

/// Where a candidate stands, in cells from the centre of its own.
fn spot(board: &Board, Candidate { cell, digit }: Candidate) -> Point {
    let along = |index: usize| ((index as f32 + 0.5) / abreast(board) as f32 - 0.5) * 0.84;
    let is_noted = board[cell].digit.is_none() && board[cell].notes.iter().any(|note| note.digit == digit);
    if is_noted {
        Point::new(along(digit.index() % abreast(board)), along(digit.index() / abreast(board)))
    } else {
        Point::default()
    }
}

fn square(brush: &mut Brush, board: &Board, cell: Cell, glyphs: Option<&Glyphs>, [ink, pencil]: [Rgb<u8>; 2]) {
    let write = |brush: &mut Brush, digit, centre, size: f32, colour| match glyphs {
        Some(glyphs) => brush.glyph(glyphs, digit, centre, 1.35 * size, colour),
        None => brush.text(&board.symbols.text(digit), centre, size, colour),
    };
    let square = &board[cell];
    for (down, across) in [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter(|_| square.focus) {
        if cell.shifted(down, across, board.size()).is_none_or(|next| !board[next].focus) {
            brush.fill(ink, |at| 0.44 - at.x * across as f32 - at.y * down as f32);
        }
    }
    let frame = |at: Point| (at.x.abs().max(at.y.abs()) - 0.45).abs() - 0.025;
    match (square.mark, square.digit) {
        (Some(Mark::Cursor), Some((digit, _))) => {
            return write(brush, digit, Point::default(), 0.54, ink);
        }
        (Some(Mark::Wrong), _) => brush.fill(RED, |at| (at.length() - 0.43).abs() - 0.035),
        (Some(Mark::Barred), _) if square.notes.is_empty() => {
            brush.fill(RED, |at| ((at.x.abs() - at.y.abs()).abs() - 0.035).max(at.length() - 0.2));
        }
        (Some(Mark::Pattern), _) => brush.fill(AMBER, frame),
        (Some(Mark::Contrast), _) => brush.fill(PLUM, frame),
        (Some(Mark::Struck), _) => brush.fill(RED, frame),
        _ => {}
    }
    let radius = 0.44 / abreast(board) as f32;
    for note in &square.notes {
        let centre = spot(board, Candidate { cell, digit: note.digit });
        let (chip, colour) = match note.tone {
            Tone::Plain => (None, pencil),
            Tone::Key => (Some(AMBER), WHITE),
            Tone::Second => (Some(PLUM), WHITE),
            Tone::True => (Some(GREEN), WHITE),
            Tone::False => (Some(WHITE), RED),
            Tone::Gone => (Some(RED), WHITE),
        };
        if let Some(chip) = chip {
            brush.fill(chip, |at| (at - centre).length() - radius);
        }
        let has_two_figures = board.symbols.text(note.digit).chars().count() > 1;
        write(brush, note.digit, centre, radius * if has_two_figures { 0.95 } else { 1.3 }, colour);
        if matches!(note.tone, Tone::False | Tone::Gone) {
            let reach = Point::new(radius, -radius) * 0.8;
            brush.fill(NIGHT, |at| distance(at, centre - reach, centre + reach).0 - 0.008);
        }
    }
}

/// This cell's share of an arrow.
fn line(brush: &mut Brush, board: &Board, cell: Cell, arrow: &Arrow, ink: Rgb<u8>) {
    let origin = |at: Cell| Point::new(at.column() as f32, at.row() as f32);
    let [from, to] = [arrow.from, arrow.to].map(|end| origin(end.cell) + spot(board, end) - origin(cell));
    if distance(Point::default(), from, to).0 > 0.9 {
        return;
    }
    let way = (to - from) * (to - from).length().recip();
    let is_plain = arrow.kind == ArrowKind::Blocks;
    let (from, tip) = if is_plain { (from + way * 0.45, to) } else { (from + way * 0.15, to - way * 0.16) };
    let barbs = [-0.09, 0.09].map(|side| tip - way * 0.18 + Point::new(-way.y, way.x) * side);
    let width = if arrow.faint { 0.012 } else { 0.022 };
    brush.fill(if arrow.kind == ArrowKind::Forces { ink } else { RED }, |at| {
        let (aside, along) = distance(at, from, tip);
        let shaft = if arrow.kind == ArrowKind::RulesOut && along % 0.24 > 0.15 { 1.0 } else { aside };
        barbs.iter().filter(|_| !is_plain).map(|&barb| distance(at, barb, tip).0).fold(shaft, f32::min) - width
    });
}

/// How far a point is from a segment, and how far along it.
fn distance(at: Point, from: Point, to: Point) -> (f32, f32) {
    let (way, offset) = (to - from, at - from);
    let share = ((offset.x * way.x + offset.y * way.y) / way.length().powi(2)).clamp(0.0, 1.0);
    ((offset - way * share).length(), share * way.length())
}
