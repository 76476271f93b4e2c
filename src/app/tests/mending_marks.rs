//! Settling a doubtful mark, choosing what shading means, and switching a rule's marks off.

use super::rig::on_every_board;
use super::scans;
use crate::ocr::Sign;
use crate::scan::Scan;
use crate::sudoku::{Cell, Figure, Glyph};

fn page(options: &[(Sign, f32)], shading: Vec<Vec<Figure>>) -> Scan {
    scans::photographed(Scan::of_a_marked_page(options, shading))
}

#[test]
fn a_doubtful_sign_is_shown_enlarged_and_settled() {
    let every =
        [Sign::Wedge(3), Sign::Wedge(5), Sign::Nothing, Sign::Cross, Sign::Wedge(1), Sign::Wedge(7), Sign::Stranger];
    let options: Vec<_> = every.into_iter().zip([0.0, 1.0, 2.0, 9.0, 9.0, 9.0, 9.0]).collect();
    assert!(page(&options, Vec::new()).message().contains("the mark between r1c1 and r1c2"));
    on_every_board(|mut rig| {
        rig.scan(page(&options, Vec::new()));
        rig.act("Correct");
        rig.see("correct-mark");
        rig.choose("Points right");
        assert_eq!(rig.board().digits().to_string(), "2134341212434321");
    });
}

#[test]
fn a_sign_that_was_plainly_misread_can_be_changed_and_its_rule_switched_off() {
    on_every_board(|mut rig| {
        rig.scan(page(&[(Sign::Wedge(3), 0.0), (Sign::Wedge(5), 20.0)], Vec::new()));
        let open = |rig: &mut super::rig::Rig| {
            rig.run("hold ok");
            rig.choose("Edit a cell");
            rig.pick(Cell::default());
        };
        open(&mut rig);
        rig.choose("A mark");
        rig.see("correct-mark-place");
        rig.choose("Right");
        rig.choose("Points right");
        assert_eq!(rig.board().digits().to_string(), "2134341212434321");

        open(&mut rig);
        rig.choose("Change kind");
        rig.see("rules-marks");
        rig.choose("Greater-than");
        rig.choose("Done");
        assert!(rig.board().drawing.marks.is_empty() && rig.words().title != "Solved");
    });
}

#[test]
fn shading_that_solves_as_odd_and_as_even_is_asked_about() {
    let meanings = [Glyph::Square, Glyph::Circle].map(|glyph| vec![Figure::InCell(Cell::default(), glyph)]);
    let scan = page(&[(Sign::Nothing, 0.0)], meanings.into());
    assert!(scan.message().ends_with("even (--marks 1), or odd (--marks 2)?"), "{}", scan.message());
    on_every_board(|mut rig| {
        rig.scan(scan.clone());
        rig.run("hold ok");
        rig.see("ask-marks");
        rig.run("press ok");
        assert_eq!(rig.board().digits().to_string(), "1234341221434321");
    });
}
