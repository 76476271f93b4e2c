//! Lessons: an example, a position to try, and nothing left behind.

use super::rig::{Rig, drawn, keep, on_every_board};
use super::scans;
use crate::app::{Effect, Event, Examples, Job, Kiosk, Outcome, Stored};
use crate::sudoku::hint::Technique;
use crate::ui::{Gesture, Key, Keys, Mark, Tone};

fn at_the_lessons(mut rig: Rig) -> Rig {
    rig.scan(scans::clean());
    rig.act("More");
    rig.choose("Lessons");
    rig
}

fn press_until(rig: &mut Rig, title: &str) {
    for _ in 0..60 {
        if rig.words().title == title {
            return;
        }
        rig.key(Key::Ok, Gesture::Press);
    }
    panic!("never came to {title}");
}

#[test]
fn a_lesson_has_a_picture_and_then_a_position_to_try() {
    on_every_board(|rig| {
        let mut rig = at_the_lessons(rig);
        rig.see("menu-lessons");
        let exercise = Examples::find(Technique::NakedPair).unwrap().exercise;
        let (mut verdicts, lessons) = (Vec::new(), rig.items());
        for choice in 0..if rig.keys == Keys::ONE { 1 } else { 2 } {
            rig.choose("Naked pair");
            rig.work();
            assert!(rig.words().text.starts_with("If two cells") && rig.marked(Mark::Pattern).len() == 2);
            rig.see("lesson");
            press_until(&mut rig, "Your turn");
            assert_eq!(rig.board().digits(), exercise.position.grid());
            rig.see("lesson-exercise");
            rig.act("Go on");
            // The right move first, and then a wrong one.
            while exercise
                .step
                .remove
                .iter()
                .take(1)
                .any(|gone| rig.words().text == format!("Remove {} from {}.", gone.digit, gone.cell))
                == (choice == 1)
            {
                rig.key(if rig.keys.has(Key::Down) { Key::Down } else { Key::Ok }, Gesture::Press);
            }
            rig.see("lesson-choice");
            rig.act("Choose");
            verdicts.push(rig.words().title);
            rig.run("press ok; press ok; press ok");
            assert_eq!(
                (rig.items(), rig.menu().items[rig.menu().selected].label.as_str()),
                (lessons.clone(), "Naked pair")
            );
        }
        assert_eq!(verdicts, ["Right!", "Not that one"][..verdicts.len()]);
    });
}

#[test]
fn every_lesson_but_the_trial_offers_one_right_move_among_moves_that_spoil_the_puzzle() {
    let mut rig = at_the_lessons(Rig::new(Keys::ONE));
    rig.twins.clear();
    rig.app.settings_mut().kiosk = Kiosk { enabled: true, ..Kiosk::default() };
    for title in rig.items().into_iter().skip(2) {
        rig.choose(&title);
        let Some((id, Job::Examples(technique))) = rig.jobs.pop_front() else { panic!("no job") };
        let examples = Examples::find(technique);
        rig.send(Event::Done(id, Outcome::Examples(examples.clone().map(Box::new))));
        let Some(Examples { shown, exercise }) = examples else {
            assert_eq!((title.as_str(), rig.name()), ("Trial", "message"));
            rig.act("Back");
            continue;
        };
        assert!(shown.position != exercise.position && exercise.step.technique.lesson() == technique.lesson());
        keep(&drawn(&rig.app.screen(), 240), &format!("lesson-{technique:?}"));
        press_until(&mut rig, "Your turn");
        rig.key(Key::Ok, Gesture::Press);
        keep(&drawn(&rig.app.screen(), 240), &format!("lesson-{technique:?}-exercise"));
        let (count, mut sound) = (rig.board().status[2..].parse::<usize>().unwrap(), 0);
        for _ in 0..count {
            let (board, solution) = (rig.board(), exercise.position.solution());
            let is_sound = |cell| match (board[cell].mark, board[cell].digit) {
                (Some(Mark::Cursor), Some((digit, _))) => solution[cell] == Some(digit),
                _ => board[cell].notes.iter().any(|it| it.tone == Tone::Gone && solution[cell] != Some(it.digit)),
            };
            sound += usize::from(board.cells().any(is_sound));
            rig.key(Key::Ok, Gesture::Press);
        }
        assert!(count >= 2 && sound == 1, "{title}: {sound} of {count}");
        rig.act("Choose");
        rig.act("Done");
    }
    assert_eq!(rig.count(|effect| matches!(effect, Effect::Save(file, _) if *file != Stored::Counts)), 0);
}
