//! Playing on the device.

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::app::{Effect, Event, Stored};
use crate::language::Phrase;
use crate::sudoku::hint::Position;
use crate::sudoku::{Cell, Digit, Level, Puzzle, Rules};
use crate::ui::{Keys, Mark, PadKey};

/// Plays on from a page that lacks this many digits, and returns their cells.
fn play_on(rig: &mut Rig, missing: usize) -> Vec<Cell> {
    let mut open = scans::open_cells();
    rig.scan(scans::written(open.len() - missing, 0));
    while rig.name() != "menu" {
        rig.run("hold ok");
    }
    rig.choose("Play it here");
    open.split_off(open.len() - missing)
}

fn enter(rig: &mut Rig, cell: Cell, right: bool) {
    rig.pick(cell);
    rig.type_key(PadKey::Digit(if right { scans::solution()[cell].unwrap() } else { scans::wrong_digit(cell) }));
}

fn from_menu(rig: &mut Rig, item: &str) {
    rig.act("Menu");
    rig.choose(item);
}

#[test]
fn a_new_game_comes_at_each_level() {
    for (level, keys) in Level::ALL.into_iter().zip([Keys::ONE, Keys::ALL].into_iter().cycle()) {
        let mut rig = Rig::new(keys);
        from_menu(&mut rig, "New game");
        rig.see("menu-levels");
        rig.choose(&level.title());
        assert!(rig.app.busy());
        rig.see("play-making");
        rig.work();
        assert_eq!((rig.words().title, rig.app.busy()), (level.title(), false));
        rig.see(&format!("play-{level}"));
    }
}

#[test]
fn entry_check_undo_erase_hint_and_winning() {
    on_every_board(|mut rig| {
        let cells = play_on(&mut rig, 3);
        enter(&mut rig, cells[0], false);
        from_menu(&mut rig, "Check");
        assert_eq!((rig.words().title.as_str(), rig.marked(Mark::Wrong)), ("1 mistake", vec![cells[0]]));
        rig.see("play-check");
        from_menu(&mut rig, "Undo");
        assert_eq!(rig.board().digits()[cells[0]], None);
        rig.see("play-undone");

        enter(&mut rig, cells[1], false);
        rig.pick(cells[1]);
        rig.see("play-pad");
        rig.type_key(PadKey::Erase);
        assert_eq!(rig.board().digits()[cells[1]], None);

        rig.act("Menu");
        rig.see("menu-game");
        rig.choose("Hint");
        rig.run("press ok; press ok; hold ok");
        let left: Vec<Cell> = cells.into_iter().filter(|&cell| rig.board().digits()[cell].is_none()).collect();
        assert_eq!(left.len(), 2);
        rig.wait(65_000);
        enter(&mut rig, left[0], true);
        enter(&mut rig, left[1], false);
        assert_eq!(rig.words().title, "Full, but not right");
        enter(&mut rig, left[1], true);
        rig.wait(5000);
        assert_eq!((rig.words().title.as_str(), rig.board().digits()), ("Solved in 1:05", scans::solution()));
        rig.see("play-won");
        rig.act("Menu");
        assert!(rig.menu().items.iter().all(|item| item.label != "Resume game"));
    });
}

#[test]
fn a_joystick_enters_a_digit_in_four_presses() {
    let mut rig = Rig::new(Keys::ALL);
    play_on(&mut rig, scans::open_cells().len());
    rig.run("press right; press ok; press down; press ok");
    assert_eq!(rig.board().digits()[scans::cell(2)].map(|digit| digit.get()), Some(4));
    rig.see("play-joystick");
    rig.run("press left; press left; press ok");
    assert_eq!(rig.words().title, "Easy", "a clue opens no pad");
}

#[test]
fn one_button_gets_from_any_selection_back_to_the_menu() {
    let mut rig = Rig::new(Keys::ONE);
    play_on(&mut rig, 40);
    rig.run("press ok; press ok");
    rig.see("play-row");
    rig.run("hold ok");
    rig.see("play-cell");
    assert!((0..9).any(|_| {
        rig.run("press ok");
        rig.app.screen().labels.unwrap().hold == "Menu"
    }));
}

#[test]
fn the_game_survives_a_power_cut_with_its_clock_and_undo() {
    on_every_board(|mut rig| {
        let cells = play_on(&mut rig, 10);
        enter(&mut rig, cells[4], true);
        rig.wait(61_000);
        let digits = rig.board().digits();

        let mut rig = rig.after_power_cut();
        from_menu(&mut rig, "Resume game");
        assert_eq!((rig.board().digits(), rig.board().status.as_str()), (digits, "1:00"));
        from_menu(&mut rig, "Undo");
        assert_eq!(rig.board().digits()[cells[4]], None);
    });
}

#[test]
fn the_clock_stops_in_menus_and_in_sleep() {
    let mut rig = Rig::new(Keys::ONE);
    play_on(&mut rig, 10);
    rig.wait(3000);
    rig.act("Menu");
    rig.wait(10_000);
    rig.choose("Carry on");
    assert_eq!(rig.board().status, "0:03");
    rig.wait(3_600_000);
    assert_eq!(rig.name(), "blank");
    rig.run("press ok");
    assert_eq!(rig.board().status, "2:03");

    rig.app.settings_mut().sleep_after = None;
    for _ in 0..3 {
        rig.wait(2_940_000);
        rig.run("press ok; hold ok; press ok");
    }
    assert_eq!(rig.board().status, "2h29");
}

#[test]
fn a_game_with_work_in_it_is_not_replaced_unasked() {
    on_every_board(|mut rig| {
        let cells = play_on(&mut rig, 10);
        enter(&mut rig, cells[0], true);
        let digits = rig.board().digits();
        from_menu(&mut rig, "Main menu");
        for answer in ["Keep it", "Start the new one"] {
            rig.choose("New game");
            rig.choose("Easy");
            rig.see("menu-replace");
            rig.choose(answer);
            rig.work();
            let mut restarted = rig.after_power_cut();
            from_menu(&mut restarted, "Resume game");
            assert_eq!(restarted.board().digits() == digits, answer == "Keep it");
        }
    });
}

#[test]
fn a_failing_disk_turns_saving_off_until_a_save_succeeds() {
    let mut rig = Rig::new(Keys::ONE);
    let cells = play_on(&mut rig, 10);
    let failure = || Event::SaveFailed(Stored::Game, Phrase::new("file-read-only"));
    rig.send(failure());
    assert_eq!(rig.app.screen().banner.unwrap().title, "Saving is off");
    rig.see("notice-saving");
    enter(&mut rig, cells[0], true);
    rig.send(failure());
    assert_eq!((rig.board().digits()[cells[0]], rig.app.screen().banner), (scans::solution()[cells[0]], None));
    rig.act("Menu");
    assert_eq!(rig.menu().note, "Not saved");

    // Another file's success has the game offered again.
    rig.effects.clear();
    rig.send(Event::Saved(Stored::Settings));
    assert!(matches!(rig.effects[..], [Effect::Save(Stored::Game, _)]));
    assert_eq!(rig.menu().note, "Not saved");
    rig.send(Event::Saved(Stored::Game));
    assert_ne!(rig.menu().note, "Not saved");
}

fn notes(rig: &Rig, cell: Cell) -> Vec<u8> {
    rig.board()[cell].notes.iter().map(|note| note.digit.get()).collect()
}

#[test]
fn notes_are_made_by_hand_or_filled_in_and_are_saved() {
    on_every_board(|mut rig| {
        let cells = play_on(&mut rig, 40);
        rig.pick(cells[0]);
        rig.type_key(PadKey::Notes);
        [2, 7, 5, 7].into_iter().for_each(|digit| rig.type_key(PadKey::Digit(Digit::new(digit).unwrap())));
        rig.see("play-noting");
        rig.type_key(PadKey::Cancel);
        assert_eq!((notes(&rig, cells[0]), rig.board().digits()[cells[0]]), (vec![2, 5], None));

        from_menu(&mut rig, "Fill in notes");
        rig.see("play-notes");
        assert!(cells.iter().all(|&cell| notes(&rig, cell).contains(&scans::solution()[cell].unwrap().get())));
        let filled: Vec<_> = cells.iter().map(|&cell| notes(&rig, cell)).collect();
        let mut rig = rig.after_power_cut();
        from_menu(&mut rig, "Resume game");
        assert!(cells.iter().map(|&cell| notes(&rig, cell)).eq(filled));
        from_menu(&mut rig, "Undo");
        assert_eq!((notes(&rig, cells[0]), notes(&rig, cells[1])), (vec![2, 5], vec![]));
    });
}

#[test]
fn the_chosen_digit_is_lit_and_clashes_are_marked_unless_switched_off() {
    let mut rig = Rig::new(Keys::ONE);
    let cell = play_on(&mut rig, 40)[0];
    let grid = rig.board().digits();
    let (twin, digit) = grid.iter().find(|(other, _)| other.row() == cell.row()).unwrap();
    rig.pick(cell);
    rig.type_key(PadKey::Digit(digit));
    let (clashes, lit) = (rig.marked(Mark::Clash), rig.marked(Mark::Pattern));
    assert!(clashes.contains(&cell) && clashes.contains(&twin) && rig.marked(Mark::Wrong).is_empty());
    assert!(grid.iter().all(|(at, other)| (other == digit) == (lit.contains(&at) || clashes.contains(&at))));
    rig.see("play-clash");
    rig.app.settings_mut().clashes = false;
    assert!(rig.marked(Mark::Clash).is_empty());
}

#[test]
fn redo_and_restart() {
    on_every_board(|mut rig| {
        let cells = play_on(&mut rig, 10);
        enter(&mut rig, cells[0], true);
        let digits = rig.board().digits();
        from_menu(&mut rig, "Undo");
        from_menu(&mut rig, "Redo");
        assert_eq!(rig.board().digits(), digits);
        rig.wait(5000);
        from_menu(&mut rig, "Restart");
        rig.see("menu-restart");
        rig.choose("Clear the grid");
        assert_eq!((rig.board().digits(), rig.board().status.as_str()), (scans::clues(), "0:00"));
    });
}

/// Plays a new easy game as a person would, entering only digits that singles give, the nearest row first. Returns
/// the number of inputs.
fn play_easy(rig: &mut Rig, seconds: u64) -> usize {
    rig.choose("Easy");
    rig.work();
    rig.wait(1000 * seconds);
    let clues = rig.board().digits();
    let mut position = Position::new(&Puzzle::new(Rules::classic(), clues).unwrap(), &clues).unwrap();
    let (before, mut row) = (rig.presses, 0);
    while !position.open().is_empty() {
        let is_single = |&cell: &Cell| {
            let places = position.places(position.solution()[cell].unwrap());
            let mut units = position.rules().units().iter();
            position.candidates(cell).len() == 1 || units.any(|&(_, unit)| (unit & places).only() == Some(cell))
        };
        let cell = position.open().iter().filter(is_single).min_by_key(|cell| (cell.row() + 9 - row) % 9).unwrap();
        let digit = position.solution()[cell];
        rig.pick(cell);
        rig.type_key(PadKey::Digit(digit.unwrap()));
        position.write(cell, digit);
        row = cell.row();
    }
    rig.presses - before
}

#[test]
fn one_button_wins_an_easy_game_in_under_300_inputs_and_the_best_time_is_kept() {
    let mut rig = Rig::new(Keys::ONE);
    rig.twins.clear();
    from_menu(&mut rig, "New game");
    for (seconds, title) in [(70, "Best time: 1:10"), (80, "Solved in 1:20"), (50, "Best time: 0:50")] {
        let inputs = play_easy(&mut rig, seconds);
        println!("{inputs} inputs");
        assert!(inputs < 300, "{inputs}");
        assert_eq!(rig.words().title, title);
        rig.act("New game");
    }
    let mut rig = rig.after_power_cut();
    from_menu(&mut rig, "New game");
    rig.see("menu-best-times");
    assert_eq!(rig.menu().items[0].value, "0:50");
}
