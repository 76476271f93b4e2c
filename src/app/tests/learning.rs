//! Hints, and watching the search.

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::scan::Scan;
use crate::sudoku::{Cell, Grid, Level, Rules, Solutions, generate};
use crate::ui::{Keys, Mark};

/// A well-known hard puzzle, on which backtracking takes tens of thousands of moves.
const HARD: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn open(rig: &mut Rig, scan: Scan, item: &str) {
    rig.scan(scan);
    while rig.name() != "menu" {
        rig.run("hold ok");
    }
    rig.choose(item);
}

#[test]
fn a_hint_comes_in_three_stages_and_only_the_last_tells_the_digit() {
    on_every_board(|mut rig| {
        open(&mut rig, scans::clean(), "Hint");
        assert!(rig.words().text.starts_with("Look at"));
        assert_eq!(Cell::all(9).filter(|&cell| rig.board()[cell].focus).count(), 9);
        rig.see("hint-1-where");
        rig.act("Explain");
        assert_eq!((rig.words().title.as_str(), rig.board().digits()), ("Hidden single", scans::clues()));
        let board = rig.board();
        let is_free = |&cell: &Cell| board[cell].focus && board[cell].digit.is_none() && board[cell].mark.is_none();
        let cell = Cell::all(9).find(is_free).unwrap();
        assert!(rig.board()[cell].notes.is_empty());
        rig.see("hint-2-how");
        rig.act("Reveal");
        assert_eq!(rig.board().digits()[cell], scans::solution()[cell]);
        rig.see("hint-3-digit");
        rig.act("Next hint");
        assert_eq!(rig.board().digits().iter().count(), scans::clues().iter().count() + 1);
        rig.act("Done");
        assert_eq!(rig.name(), "menu");
    });
}

#[test]
fn mistakes_come_first_and_hints_lead_to_the_end() {
    let cells = scans::open_cells();
    on_every_board(|mut rig| {
        open(&mut rig, scans::written(cells.len() - 3, 1), "Hint");
        assert_eq!(rig.words().title, "A mistake first");
        rig.act("Explain");
        assert_eq!(rig.marked(Mark::Wrong), [cells[cells.len() - 3]]);
        rig.see("hint-mistake");
        (0..11).for_each(|_| rig.run("press ok"));
        assert_eq!((rig.words().title.as_str(), rig.board().digits()), ("Nothing left to do", scans::solution()));
        rig.see("hint-finished");
    });
}

#[test]
fn arrows_go_back_and_forth_through_the_stages() {
    let mut rig = Rig::new(Keys::ALL);
    open(&mut rig, scans::clean(), "Hint");
    rig.run("press right; press right; press left; press left");
    assert_eq!((rig.words().title.as_str(), rig.board().digits()), ("Where to look", scans::clues()));
}

#[test]
fn the_search_places_and_takes_back_a_cell_at_a_time() {
    on_every_board(|mut rig| {
        let puzzle = generate(Level::Hard, 1);
        open(&mut rig, scans::of(puzzle, scans::blank()), "Watch it solve");
        let (mut filled, mut taken_back) = (puzzle.iter().count(), 0);
        while taken_back < 2 {
            rig.wait(50);
            let now = rig.board().digits().iter().count();
            assert_eq!(now.abs_diff(filled), 1);
            taken_back += usize::from(now < filled);
            rig.see(if now < filled { "watch-back" } else { "watch-place" });
            filled = now;
        }

        rig.run(if rig.keys == Keys::ALL { "press right; press right" } else { "press ok; press ok" });
        assert_eq!(rig.board().status, "500×");
        rig.wait(3000);
        assert!(rig.words().title.starts_with("Found in"));
        assert_eq!(Rules::classic().solve(&puzzle), Solutions::One(rig.board().digits()));
        rig.see("watch-found");
    });
}

#[test]
fn the_search_can_be_skipped_and_never_runs_past_a_minute() {
    on_every_board(|mut rig| {
        open(&mut rig, scans::clean(), "Watch it solve");
        rig.act("Skip");
        assert_eq!(rig.board().digits(), scans::solution());
        rig.act("Camera");

        open(&mut rig, scans::of(HARD.parse::<Grid>().unwrap(), scans::blank()), "Watch it solve");
        rig.wait(59_000);
        assert!(rig.words().title.starts_with("Move"));
        rig.wait(1000);
        assert_eq!(rig.board().digits().iter().count(), 81);
        rig.see("watch-skipped");
    });
}
