//! What each verdict shows, and where it leads.

use super::rig::{Rig, on_every_board};
use super::scans::{self, ADVICE, cell};
use crate::sudoku::Cell;
use crate::ui::{Ink, Keys, Mark};

#[test]
fn press_result_press() {
    on_every_board(|mut rig| {
        rig.scan(scans::clean());
        let board = rig.board();
        assert_eq!(board.digits(), scans::solution());
        assert!(Cell::all(9).all(|at| matches!(board[at].digit, Some((_, Ink::Clue))) == scans::clues()[at].is_some()));
        rig.see("verdict-solved");
        rig.run("press ok");
        assert_eq!(rig.name(), "viewfinder");
    });
}

#[test]
fn the_capture_button_acts_alike_on_every_board() {
    on_every_board(|mut rig| {
        rig.run("hold ok");
        rig.see("menu-main");
        rig.run("press ok; hold ok");
        assert_eq!(rig.menu().title, "Settings");
    });
}

#[test]
fn every_verdict_says_what_to_do_and_leads_back() {
    let mut cases = vec![
        ("no-grid", scans::no_grid(None), "No Sudoku found", "could be made out"),
        ("clash", scans::misprinted(), "No solution", "hold to edit"),
        ("many", scans::ambiguous(), "Several solutions", "hold to add"),
        ("unsure-vague", scans::unsure([], None), "Not sure of it", "Scan it again"),
        ("unsure-one", scans::unsure([6], None), "1 cell unclear", "hold to correct"),
    ];
    for advice in ADVICE {
        cases.push(("no-grid-advice", scans::no_grid(Some(advice)), "No Sudoku found", advice.text()));
        cases.push(("unsure-few", scans::unsure([6, 7, 40], Some(advice)), "3 cells unclear", advice.text()));
        cases.push(("unsure-many", scans::unsure(60..81, Some(advice)), "21 cells unclear", advice.text()));
    }
    let mut rig = Rig::new(Keys::ALL).in_every_language();
    for (name, scan, title, remedy) in cases {
        for way_back in ["press ok", "press back"] {
            rig.scan(scan.clone());
            assert_eq!(rig.words().title, title);
            assert!(rig.words().text.contains(remedy), "{:?}", rig.words());
            // Only a solved puzzle shows digits that are not on the page.
            assert!(scan.reading().is_none_or(|page| rig.board().digits() == page.printed));
            rig.see(&format!("verdict-{name}"));
            rig.run(way_back);
            assert_eq!(rig.name(), "viewfinder");
        }
    }
    rig.scan(scans::misprinted());
    assert!([cell(0), cell(1)].iter().all(|clash| rig.marked(Mark::Wrong).contains(clash)));
}

#[test]
fn a_written_page_shows_how_it_stands_and_then_the_solution() {
    let open = scans::open_cells();
    on_every_board(|mut rig| {
        rig.scan(scans::written(23, 0));
        assert_eq!(rig.words().title, "All 23 right so far");
        rig.see("standing-right");
        rig.act("Camera");

        rig.scan(scans::written(open.len(), 0));
        assert_eq!(rig.words().title, "Complete and correct");
        rig.see("standing-complete");
        rig.act("Camera");

        rig.scan(scans::written(20, 2));
        assert_eq!((rig.words().title.as_str(), &rig.marked(Mark::Wrong)[..]), ("2 mistakes", &open[20..22]));
        assert_eq!(rig.board().digits()[open[22]], None);
        rig.see("standing-mistakes");
        rig.act("Hints");
        rig.choose("Answer as a grid");
        assert_eq!((rig.board().digits(), &rig.marked(Mark::Mended)[..]), (scans::solution(), &open[20..22]));
        rig.see("standing-solution");
    });
}

#[test]
fn a_puzzle_copied_by_hand_says_so() {
    let (mut rig, scan) = (Rig::new(Keys::ONE), scans::altered(&scans::clean(), |page| page.by_hand = true));
    rig.scan(scan);
    assert_eq!((rig.words().title.as_str(), rig.board().digits()), ("Solved from your copy", scans::solution()));
    rig.see("verdict-by-hand");
}

#[test]
fn unclear_handwriting_is_never_blamed() {
    let unclear = scans::open_cells()[5];
    let scan = scans::altered(&scans::written(5, 1), |page| {
        (page.mistakes, page.doubtful, page.repaired) = (Vec::new(), vec![unclear], vec![cell(30)]);
    });
    let mut rig = Rig::new(Keys::ONE);
    rig.scan(scan);
    assert_eq!((rig.marked(Mark::Unclear), rig.marked(Mark::Wrong)), (vec![unclear], vec![]));
    rig.see("standing-unclear");
    rig.act("Hints");
    rig.choose("Answer as a grid");
    assert_eq!(rig.board().digits(), scans::solution());
    rig.act("More");
    rig.choose("Hint");
    assert_eq!(rig.words().title, "Where to look");
}

#[test]
fn the_answer_comes_clean_and_over_the_photo() {
    on_every_board(|mut rig| {
        rig.scan(scans::clean());
        rig.act("More");
        rig.see("menu-options");
        rig.choose("Answer on my photo");
        assert!(rig.board().photo.is_some());
        assert_eq!(rig.board().digits(), scans::solution());
        rig.see("verdict-photo");
        if rig.keys == Keys::ALL {
            rig.run("press right");
        } else {
            rig.act("More");
            rig.choose("Answer as a grid");
        }
        assert!(rig.board().photo.is_none());
    });
}

#[test]
fn no_spoilers_opens_on_hints_and_survives_a_power_cut() {
    on_every_board(|mut rig| {
        rig.act("Menu");
        rig.choose("Settings");
        rig.choose("No spoilers");
        assert_eq!(rig.menu().items[1].switch, Some(true));
        rig.see("menu-settings");

        let mut rig = rig.after_power_cut();
        rig.scan(scans::clean());
        assert_eq!(rig.board().digits(), scans::clues());
        rig.see("verdict-no-spoilers");
        rig.act("Hints");
        assert_eq!(rig.menu().items[0].label, "Hint");
        rig.choose("Answer as a grid");
        assert_eq!(rig.board().digits(), scans::solution());

        rig.act("Camera");
        rig.scan(scans::written(3, 1));
        assert_eq!(rig.words().title, "1 mistake");
        rig.act("Hints");
        assert_eq!(rig.name(), "menu");
    });
}
