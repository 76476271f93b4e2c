//! Entering a puzzle by hand, and the help.

use super::rig::{Rig, on_every_board};
use crate::sudoku::{Cell, Digit};
use crate::ui::{Keys, Mark, PadKey};

/// Enters a 4x4's cells from the first on.
fn enter(rig: &mut Rig, cells: &str) {
    for cell in cells.chars() {
        match cell.to_digit(10).and_then(|digit| Digit::new(digit as u8)) {
            Some(digit) => {
                rig.act("Enter");
                rig.type_key(PadKey::Digit(digit));
            }
            None if rig.keys == Keys::ALL => rig.run("press right"),
            None => rig.act("Next"),
        }
    }
}

fn begin(rig: &mut Rig) {
    rig.act("Menu");
    rig.choose("Enter a puzzle");
    rig.see("enter-start");
    assert_eq!(rig.menu().items[0].detail, "Past the last cell is the menu.");
    rig.choose("Size");
    rig.choose("Size");
    assert_eq!(rig.menu().items[1].value, "6×6");
    (0..6).for_each(|_| rig.choose("Size"));
    rig.choose("Enter the clues");
}

#[test]
fn a_puzzle_entered_by_hand_gets_a_verdict_and_its_menu() {
    on_every_board(|mut rig| {
        begin(&mut rig);
        enter(&mut rig, "...4....2..34.12");
        rig.see("enter-menu");
        rig.choose("Solve it");
        assert_eq!(rig.board().digits().to_string(), "1234342121434312");
        rig.act("More");
        assert!(rig.items().contains(&"Share".to_owned()) && !rig.items().contains(&"Answer on my photo".to_owned()));
    });
}

#[test]
fn clashes_are_marked_and_sleep_loses_no_clue() {
    let mut rig = Rig::new(Keys::ONE);
    begin(&mut rig);
    enter(&mut rig, "1.1");
    assert_eq!(rig.marked(Mark::Wrong), [0, 2].map(|column| Cell::new(0, column).unwrap()));
    rig.see("enter");
    rig.wait(120_000);
    rig.run("press ok");
    assert_eq!(rig.menu().note, "2 clues");
    rig.choose("Solve it");
    assert_eq!(rig.words().title, "No solution");
}

#[test]
fn help_has_three_screens_and_gives_the_version() {
    on_every_board(|mut rig| {
        rig.act("Menu");
        rig.choose("Help");
        for page in 1..=3 {
            assert_eq!(rig.words().text.contains(env!("CARGO_PKG_VERSION")), page == 3);
            rig.see(&format!("help-{page}"));
            rig.run("press ok");
        }
        assert_eq!(rig.menu().title, "sudokam");
    });
}
