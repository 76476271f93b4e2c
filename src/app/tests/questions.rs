//! Asking about one cell.

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::app::{Effect, Kiosk, Stage, Stored};
use crate::sudoku::Grid;
use crate::sudoku::game::Game;
use crate::sudoku::hint::Technique;
use crate::ui::{Gesture, Key, Keys, Mark};

/// Presses through the steps, and returns each screen's words with the digits of the last.
fn follow(rig: &mut Rig) -> (Vec<String>, Grid) {
    rig.work();
    let (mut words, mut digits) = (Vec::new(), rig.board().digits());
    while rig.name() == "board" && rig.board().scope.is_some() {
        words.push(rig.words().text);
        digits = rig.board().digits();
        if words.len() < 3 {
            rig.see(&format!("question-{}", words.len()));
        }
        rig.key(Key::Ok, Gesture::Press);
    }
    (words, digits)
}

#[test]
fn a_wrong_digit_on_a_page_is_explained() {
    let wrong = scans::open_cells()[3];
    on_every_board(|mut rig| {
        rig.scan(scans::written(3, 1));
        rig.act("Hints");
        rig.choose("Explain a cell");
        assert_eq!(rig.marked(Mark::Wrong), [wrong]);
        rig.see("question-pick");
        rig.pick(wrong);
        let (words, _) = follow(&mut rig);
        assert!(words[0].starts_with(&format!("The {} in {wrong} is wrong", scans::wrong_digit(wrong))), "{words:?}");
        assert!(words[1].starts_with("Erase the ") && rig.menu().title == "This puzzle");
    });
}

#[test]
fn a_question_in_a_game_leads_to_that_cell_and_leaves_the_game_as_it_was() {
    let (mut rig, asked) = (Rig::new(Keys::ONE), scans::open_cells()[20]);
    rig.scan(scans::clean());
    rig.act("More");
    rig.choose("Play it here");
    rig.act("Menu");
    rig.choose("Explain a cell");
    rig.pick(asked);
    let (words, digits) = follow(&mut rig);
    assert_eq!(*words.last().unwrap(), format!("Put {} in {asked}.", scans::solution()[asked].unwrap()));
    assert!(digits.iter().count() < 81 && rig.board().digits() == scans::clues());
    let saved = |effect: &Effect| if let Effect::Save(Stored::Game, text) = effect { Some(text.clone()) } else { None };
    let last = rig.effects.iter().rev().find_map(saved).unwrap();
    assert!(last.contains("helped yes") && !Game::from_bytes(last.as_bytes()).unwrap().can_undo());
}

#[test]
fn a_kiosk_forgets_a_question_and_the_lessons_that_were_taught() {
    let mut rig = Rig::new(Keys::ONE);
    rig.twins.clear();
    rig.app.settings_mut().kiosk = Kiosk { enabled: true, ..Kiosk::default() };
    let is_due = |rig: &Rig| rig.app.session.tutor.is_due(Technique::NakedSingle, Stage::Lesson);
    rig.scan(scans::written(3, 1));
    rig.act("Hints");
    ["Lessons", "Naked single"].into_iter().for_each(|item| rig.choose(item));
    rig.work();
    rig.act("Done");
    ["Back", "Explain a cell"].into_iter().for_each(|item| rig.choose(item));
    rig.pick(scans::open_cells()[3]);
    rig.work();
    assert!(!is_due(&rig));
    rig.wait(120_000);
    rig.act("Start");
    assert!(rig.name() == "viewfinder" && is_due(&rig));
    assert_eq!(rig.count(|effect| matches!(effect, Effect::Save(file, _) if *file != Stored::Counts)), 0);
}
