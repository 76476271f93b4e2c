//! Sizes, shapes and the longest texts, measured on the pixels.

use std::sync::Arc;

use embedded_graphics::pixelcolor::{Rgb565, Rgb888, RgbColor};

use super::rig::{Rig, WIDTHS, drawn, keep};
use super::scans::{self, cell};
use crate::sudoku::{Cell, Digit, Grid};
use crate::ui::{
    Board, Body, Canvas, Caption, Gesture, Icon, Ink, Key, Keys, Mark, Message, Photo, Screen, Square, TestCard,
    Viewfinder, draw, draw_test_card,
};
use crate::vision::{Frame, Point};

fn luma(pixel: Rgb565) -> i32 {
    let colour = Rgb888::from(pixel);
    (77 * i32::from(colour.r()) + 150 * i32::from(colour.g()) + 29 * i32::from(colour.b())) >> 8
}

fn showing(board: Board) -> Screen {
    Screen::new(Body::Board(Box::new(board)), "Camera", "More")
}

/// The pixels that are clearly lighter or darker in one picture than in the other.
fn difference(a: &Canvas, b: &Canvas) -> Vec<(usize, usize)> {
    let differing =
        a.pixels().iter().zip(b.pixels()).enumerate().filter(|(_, (a, b))| (luma(**a) - luma(**b)).abs() > 70);
    differing.map(|(at, _)| (at % a.width() as usize, at / a.width() as usize)).collect()
}

#[test]
fn digits_of_a_result_are_at_least_16_pixels_tall() {
    for scan in [scans::clean(), scans::written(20, 0)] {
        let mut rig = Rig::new(Keys::ONE);
        rig.scan(scan);
        for (width, ink) in WIDTHS.into_iter().flat_map(|w| [Ink::Clue, Ink::Solved, Ink::Written].map(|ink| (w, ink)))
        {
            let mut board = rig.board();
            board[cell(40)].digit = None;
            let bare = drawn(&showing(board.clone()), width);
            for digit in Digit::all(9) {
                board[cell(40)].digit = Some((digit, ink));
                let mut rows: Vec<usize> =
                    difference(&bare, &drawn(&showing(board.clone()), width)).iter().map(|p| p.1).collect();
                rows.dedup();
                assert!(rows.len() >= 16, "a {ink:?} {digit:?} is {} tall at {width}", rows.len());
            }
        }
    }
}

#[test]
fn the_solution_fills_a_square_panel() {
    let mut rig = Rig::new(Keys::ONE);
    rig.scan(scans::clean());
    let canvas = drawn(&rig.app.screen(), 240);
    let paper = |x: usize, y: usize| luma(canvas.pixels()[y * 240 + x]) > 200;
    assert!(paper(3, 3) && paper(236, 3) && paper(3, 217) && paper(236, 217));
}

#[test]
fn inks_and_marks_differ_without_colour() {
    let marks = [Mark::Wrong, Mark::Mended, Mark::Unclear, Mark::Repaired, Mark::Pattern, Mark::Clash, Mark::Cursor];
    let square = |ink, mark| Square { digit: Digit::new(4).map(|digit| (digit, ink)), mark, ..Square::default() };
    let mut squares = [Ink::Clue, Ink::Solved, Ink::Written].map(|ink| square(ink, None)).to_vec();
    squares.extend(marks.map(|mark| square(Ink::Written, Some(mark))));
    squares.push(Square { focus: true, ..square(Ink::Written, None) });
    let pictures: Vec<Canvas> = (squares.iter())
        .map(|square| {
            let mut board =
                Board::of(&Grid::EMPTY.into(), &scans::blank(), Caption::Aside(Message::new(Icon::Tick, "", "")));
            board[cell(40)] = square.clone();
            drawn(&showing(board), 240)
        })
        .collect();
    for (a, b) in (0..squares.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert!(difference(&pictures[a], &pictures[b]).len() >= 20, "{:?} looks like {:?}", squares[a], squares[b]);
    }
}

#[test]
fn a_message_of_any_length_stays_on_the_panel() {
    for (repeats, width) in [4, 600].into_iter().flat_map(|repeats| WIDTHS.map(|width| (repeats, width))) {
        let message =
            Message::new(Icon::Warning, "Camera trouble", "Cannot open /dev/v4l/by-id/usb-camera. ".repeat(repeats));
        let screen = Screen::new(Body::Message(message.clone()), "Retry", "Menu");
        for screen in [screen.clone(), Screen { banner: Some(message), ..screen }] {
            let mut canvas = Canvas::new(width, 240);
            draw(&screen, &mut canvas);
            assert_eq!((canvas.off_screen(), canvas.cut_off() > 0), (0, repeats > 4));
        }
    }
}

#[test]
fn the_viewfinder_takes_any_frame_and_any_outline() {
    let wild = [(-1e9, 5.0), (f32::NAN, 0.0), (1e9, f32::INFINITY), (3.0, 3.0)].map(|(x, y)| Point::new(x, y));
    for (across, down) in [(1, 1), (3, 2000), (2000, 3), (481, 641), (1280, 1024)] {
        let frame = Frame::from_luma(across, down, vec![255; (across * down) as usize]).unwrap();
        let photo = Some(Photo(Arc::new(frame)));
        let view =
            Viewfinder { photo, outline: wild.into(), icon: Icon::Tick, advice: "Hold still".into(), warning: None };
        for width in WIDTHS {
            drawn(&Screen::new(Body::Viewfinder(view.clone()), "Scan", "Menu"), width);
        }
    }
}

#[test]
fn the_photo_lies_square_under_its_answer() {
    let mut rig = Rig::new(Keys::ALL);
    rig.scan(scans::clean());
    rig.run("press right");
    let mut board = rig.board();
    Cell::all(9).for_each(|cell| board[cell].digit = None);
    let canvas = drawn(&showing(board), 240);
    for cell in Cell::all(9) {
        let (x, y) = (cell.column() * 26 + 9, cell.row() * 24 + 7);
        let inked = (0..144).any(|at| luma(canvas.pixels()[(y + at / 12) * 240 + x + at % 12]) < 130);
        assert_eq!(inked, scans::clues()[cell].is_some(), "{cell}");
    }
}

#[test]
fn the_test_card_fits_and_shows_every_edge() {
    let live =
        TestCard { key: Some((Key::Right, Gesture::Press)), frame: Some(scans::frame()), sharpness: Some((0.8, 1.0)) };
    for (name, card) in [("test-card-bare", TestCard::default()), ("test-card", live)] {
        for width in WIDTHS {
            let mut canvas = Canvas::new(width, 240);
            draw_test_card(&card, &mut canvas);
            keep(&canvas, name);
            assert_eq!((canvas.cut_off(), canvas.off_screen()), (0, 0));
            let (pixels, width) = (canvas.pixels(), width as usize);
            assert!([5, 5 * width, 6 * width - 1, pixels.len() - 5].iter().all(|&at| pixels[at] == Rgb565::WHITE));
            assert!([Rgb565::RED, Rgb565::GREEN, Rgb565::BLUE].iter().all(|colour| pixels.contains(colour)));
        }
    }
}
