//! Large print, measured on the pixels.

use std::collections::BTreeSet;

use super::rig::{Rig, WIDTHS, drawn, on_every_board};
use super::scans;
use crate::scan::{Reading, Scan};
use crate::sudoku::{Cell, Digit, Kind, Level, generate_kind};
use crate::ui::{Body, Ink, Keys, Screen};

/// How many rows of pixels the first cell's digit takes.
fn digit_height(screen: &Screen, width: u32) -> usize {
    let [without, with] = [None, Digit::new(4).map(|digit| (digit, Ink::Solved))].map(|digit| {
        let mut screen = screen.clone();
        let Body::Board(board) = &mut screen.body else { panic!("not a board") };
        board[Cell::default()].digit = digit;
        drawn(&screen, width)
    });
    let differing = (0..with.pixels().len()).filter(|&at| with.pixels()[at] != without.pixels()[at]);
    differing.map(|at| at / width as usize).collect::<BTreeSet<_>>().len()
}

#[test]
fn digits_are_at_least_twice_as_tall_and_every_cell_comes_round() {
    let kinds = [4, 6, 8, 9, 12].map(Kind::plain).into_iter().chain(Kind::CLASSIC.with("killer"));
    for (kind, puzzle) in kinds.map(|kind| (kind, generate_kind(kind, Level::Easy, 1).unwrap().0)) {
        let [usual, mut large] = [false, true].map(|large_print| {
            let mut rig = Rig::new(Keys::ONE);
            rig.app.settings_mut().large_print = large_print;
            rig.scan(Scan::of_page(Reading::of(&puzzle, puzzle.clues().cleared()), false));
            rig
        });
        large.see(&format!("large-{kind}"));
        for width in WIDTHS {
            let heights = [&usual, &large].map(|rig| digit_height(&rig.app.screen(), width));
            assert!(heights[1] >= 2 * heights[0], "{kind} at {width}: {heights:?}");
        }
        let mut seen = BTreeSet::new();
        for _ in 0..16 {
            let part = large.board().part.unwrap();
            seen.extend(part.rows().flat_map(|row| part.columns().map(move |column| (row, column))));
            large.key(crate::ui::Key::Ok, crate::ui::Gesture::Press);
        }
        assert_eq!(seen.len(), kind.size.pow(2));
    }
}

#[test]
fn a_hints_words_get_a_screen_to_themselves() {
    on_every_board(|mut rig| {
        rig.act("Menu");
        rig.choose("Settings");
        rig.choose("Large print");
        rig.see("settings");
        rig.choose("Back");
        rig.choose("Scan a puzzle");
        rig.scan(scans::clean());
        rig.act("More");
        rig.choose("Hint");
        rig.work();
        let words = rig.words();
        assert_eq!(rig.name(), "message");
        rig.see("large-hint-words");
        rig.act("Show");
        assert_eq!((rig.name(), rig.words()), ("board", words));
        rig.see("large-hint");
    });
}
