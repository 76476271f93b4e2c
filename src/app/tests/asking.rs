//! The question about a whole page, and its answers.

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::scan::{Rivals, Scan, Verdict};
use crate::sudoku::{Kind, Level, generate_kind};

fn asking(scan: &Scan, rivals: Rivals) -> Scan {
    let mut page = scan.reading().unwrap().clone();
    page.rivals = Some(rivals);
    scans::photographed(Scan::new(Verdict::Unsure, page))
}

#[track_caller]
fn assert_asks(rig: &Rig, question: &str) {
    let screen = format!("{:?}", rig.app.screen());
    assert!(screen.contains(question), "{screen}");
}

#[test]
fn one_press_accepts_a_suggested_rule_and_a_hold_offers_the_next_answer() {
    let (puzzle, _) = generate_kind(Kind::CLASSIC.with("diagonal").unwrap(), Level::Easy, 1).unwrap();
    let lists = vec![vec!["anti-knight", "non-consecutive"], vec!["diagonal"]];
    let scene = asking(&scans::of(*puzzle.clues(), scans::blank()), Rivals::Rules(lists));
    on_every_board(|mut rig| {
        rig.scan(scene.clone());
        rig.see("ask-rules");
        rig.run("hold ok");
        assert_asks(&rig, "Diagonal?");
        rig.run("press ok");
        assert_asks(&rig, "Solved");

        rig.run("press ok");
        rig.scan(scene.clone());
        (0..2).for_each(|_| rig.run("hold ok"));
        rig.see("ask-no-rule");
        assert_asks(&rig, "A plain Sudoku?");
        rig.run("hold ok");
        assert_asks(&rig, "Scan another");
    });
}

#[test]
fn each_choice_of_clues_is_shown_before_it_is_taken() {
    let scan = scans::written(20, 1);
    let [clues, entries] = [scan.reading().unwrap().printed, scan.reading().unwrap().written].map(|it| it.filled());
    on_every_board(|mut rig| {
        rig.scan(asking(&scan, Rivals::Clues(vec![entries, clues, clues | entries])));
        assert_asks(&rig, "Are these the clues?");
        rig.run("hold ok");
        rig.see("ask-clues");
        rig.run("press ok");
        assert_asks(&rig, "1 mistake");
    });
}

#[test]
fn boxes_are_taken_on_the_persons_word() {
    on_every_board(|mut rig| {
        rig.scan(asking(&scans::clean(), Rivals::Boxes));
        rig.see("ask-boxes");
        assert_asks(&rig, "Does it have boxes?");
        rig.run("press ok");
        assert_asks(&rig, "Solved");
    });
}
