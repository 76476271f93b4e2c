//! The viewfinder and automatic capture.

use std::time::Duration;

use super::rig::{Rig, on_every_board};
use super::scans::{self, ADVICE};
use crate::app::{Effect, Event, Job, Outcome};
use crate::sudoku::{Level, generate};
use crate::ui::{Body, Gesture, Key, Keys};

fn automatic() -> Rig {
    let mut rig = Rig::new(Keys::ONE);
    rig.app.settings_mut().auto_capture = true;
    rig
}

#[test]
fn the_viewfinder_outlines_the_grid_and_advises() {
    on_every_board(|mut rig| {
        rig.see("aim-starting");
        rig.film(scans::no_grid(None), 1);
        assert_eq!(rig.words().title, "Point at a Sudoku");
        rig.see("aim-searching");
        rig.film(scans::clean(), 20);
        assert!(matches!(rig.app.screen().body, Body::Viewfinder(view) if view.outline.len() == 36));
        assert_eq!(rig.words().title, "Press to scan");
        rig.see("aim-found");
        for advice in ADVICE {
            rig.film(scans::unsure([0], Some(advice)), 7);
            assert_eq!(rig.words().title, advice.text());
            rig.see("aim-advice");
        }
    });
}

#[test]
fn a_scan_waits_for_a_frame_from_after_the_press() {
    let mut rig = Rig::new(Keys::ONE);
    rig.film(scans::clean(), 2);
    let before = rig.now;
    rig.wait(10);
    rig.run("press ok");
    rig.wait(10);
    rig.send(Event::Frame { frame: scans::frame(), taken: before });
    assert!(rig.app.busy() && rig.jobs.is_empty());
    rig.see("aim-reading");
    rig.frame();
    assert!(matches!(rig.jobs.make_contiguous(), [(_, Job::Scan(_))]));
    rig.wait(30);
    rig.work();
    assert!(!rig.app.busy());
    assert_eq!(rig.count(|e| matches!(e, Effect::Report { elapsed, .. } if *elapsed == Duration::from_millis(40))), 1);
}

#[test]
fn a_reading_from_before_the_press_does_not_answer_it() {
    let mut rig = automatic();
    rig.frame();
    let (id, _) = rig.jobs.pop_front().unwrap();
    rig.send(Event::Done(id, Outcome::Aim(scans::aim(&scans::clean()))));
    assert!(matches!(rig.jobs.make_contiguous(), [(_, Job::Watch(_))]));
    rig.run("press ok");
    rig.work();
    assert!(rig.app.busy());
}

#[test]
fn a_late_result_is_dropped() {
    let mut rig = Rig::new(Keys::ONE);
    rig.run("press ok");
    rig.frame();
    rig.run("hold ok");
    rig.choose("Scan a puzzle");
    rig.run("press ok");
    rig.work();
    assert_eq!((rig.name(), rig.app.busy()), ("viewfinder", true));
}

#[test]
fn a_slow_worker_gets_no_backlog() {
    let mut rig = automatic();
    (0..50).for_each(|_| rig.frame());
    assert_eq!(rig.jobs.len(), 1);
}

#[test]
fn it_captures_by_itself_only_when_confident() {
    let mut rig = automatic();
    rig.film(scans::no_grid(None), 20);
    rig.film(scans::unsure([0], None), 20);
    assert_eq!(rig.name(), "viewfinder");
    rig.film(scans::clean(), 1);
    assert_eq!((rig.board().digits(), rig.presses), (scans::solution(), 0));
    assert_eq!(rig.count(|effect| matches!(effect, Effect::Report { .. })), 1);
}

#[test]
fn it_blames_the_puzzle_only_after_several_readings_agree() {
    let mut rig = automatic();
    for _ in 0..5 {
        rig.film(scans::ambiguous(), 2);
        rig.film(scans::misprinted(), 1);
    }
    assert_eq!(rig.name(), "viewfinder");
    rig.film(scans::misprinted(), 2);
    assert_eq!(rig.words().title, "No solution");
}

#[test]
fn it_does_not_capture_the_puzzle_just_left_until_that_has_been_away() {
    let mut rig = automatic();
    rig.film(scans::clean(), 15);
    rig.act("Camera");
    assert!(matches!(rig.effects.last(), Some(Effect::Forget)));
    rig.film(scans::clean(), 30);
    rig.film(scans::no_grid(None), 5);
    rig.film(scans::clean(), 30);
    assert_eq!(rig.words().title, "Press to scan it again");
    rig.see("aim-again");
    rig.film(scans::no_grid(None), 30);
    rig.film(scans::clean(), 15);
    assert_eq!(rig.name(), "board");

    rig.act("Camera");
    let another = generate(Level::Easy, 1);
    rig.film(scans::of(another, scans::blank()), 1);
    assert!(another.iter().all(|(cell, digit)| rig.board().digits()[cell] == Some(digit)));
}

#[test]
fn a_page_that_was_refused_is_captured_once_it_can_be_read() {
    let mut rig = automatic();
    rig.scan(scans::unsure([0], None));
    rig.act("Camera");
    rig.film(scans::clean(), 1);
    assert_eq!(rig.board().digits(), scans::solution());
}

#[test]
fn a_press_that_was_on_its_way_does_not_dismiss_the_answer() {
    let mut rig = automatic();
    rig.film(scans::clean(), 1);
    rig.run("press ok");
    assert_eq!(rig.name(), "board");
}

#[test]
fn a_scan_starts_as_the_button_goes_down_and_shows_only_once_that_is_a_press() {
    for (script, name, reports) in [("press ok", "board", 1), ("hold ok", "menu", 0)] {
        let mut rig = Rig::new(Keys::ONE);
        rig.film(scans::clean(), 2);
        rig.wait(10);
        let aiming = rig.app.screen();
        rig.send(Event::Down(Key::Ok, rig.now));
        rig.wait(10);
        rig.frame();
        assert!(matches!(rig.jobs.make_contiguous(), [(_, Job::Scan(_))]));
        rig.work();
        assert!(rig.app.screen() == aiming && !rig.app.busy());
        rig.run(script);
        assert_eq!((rig.name(), rig.count(|effect| matches!(effect, Effect::Report { .. }))), (name, reports));
    }
}

#[test]
fn a_frame_from_the_debounce_is_scanned_and_one_from_before_the_contact_is_not() {
    for (contact_ms, scans) in [(90, 1), (110, 0)] {
        let mut rig = Rig::new(Keys::ONE);
        let after = |ms| Duration::from_millis(ms);
        rig.wait(120);
        rig.send(Event::Frame { frame: scans::frame(), taken: after(100) });
        rig.send(Event::Down(Key::Ok, after(contact_ms)));
        assert_eq!(rig.jobs.iter().filter(|(_, job)| matches!(job, Job::Scan(_))).count(), scans);
        assert_eq!(rig.count(|effect| matches!(effect, Effect::Cancel(_))), 1, "the aiming job makes way");
    }
}

#[test]
fn the_screen_foreseen_under_the_thumb_is_the_one_that_the_release_shows() {
    on_every_board(|mut rig| {
        for (large_print, no_spoilers) in [(false, false), (true, false), (false, true)] {
            (rig.app.settings_mut().large_print, rig.app.settings_mut().no_spoilers) = (large_print, no_spoilers);
            for scan in [scans::clean(), scans::written(9, 2), scans::misprinted(), scans::unsure([0], None)] {
                rig.send(Event::Undervoltage(no_spoilers));
                rig.film(scan, 1);
                rig.send(Event::Down(Key::Ok, rig.now));
                rig.frame();
                rig.work();
                let Some(Effect::Prepare { scan, frame }) = rig.effects.last().cloned() else { panic!("no warning") };
                let foreseen = rig.app.foresee(*scan, frame);
                rig.run("press ok");
                assert_eq!(foreseen, Some(rig.app.screen()));
                rig.send(Event::Key(Key::Back, Gesture::Hold));
            }
        }
    });
}

#[test]
fn a_button_that_never_comes_up_does_not_stop_the_viewfinder() {
    let mut rig = automatic();
    rig.send(Event::Down(Key::Ok, rig.now));
    rig.film(scans::clean(), 2);
    assert_eq!(rig.name(), "viewfinder");
    rig.wait(10_000);
    rig.film(scans::clean(), 2);
    assert_eq!(rig.name(), "board");
}
