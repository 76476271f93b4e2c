//! Visitors one after another, and the operator.

use std::time::Duration;

use super::rig::{Rig, on_every_board};
use super::scans;
use crate::app::kiosk::CountsError;
use crate::app::{Count, Counts, Effect, Event, Job, Kiosk, Outcome, Stored};
use crate::language::Language;
use crate::sudoku::game::Game;
use crate::sudoku::{Cell, Digit, Grid, Level};
use crate::ui::{Body, Gesture, Ink, Key, Keys};

const CODE: &str = "0427";
const IDLE_MS: u64 = 120_000;

fn kiosk(mut rig: Rig) -> Rig {
    rig.app.settings_mut().kiosk = Kiosk { enabled: true, code: Some(CODE.into()), ..Kiosk::default() };
    rig.send(Event::Date("2026-03-01".into()));
    rig
}

fn give_code(rig: &mut Rig, code: &str) {
    rig.act("Menu");
    rig.choose("Operator");
    code.chars().for_each(|digit| rig.choose(&digit.to_string()));
}

fn saves(rig: &Rig, file: Stored) -> usize {
    rig.count(|effect| matches!(effect, Effect::Save(saved, _) if *saved == file))
}

fn tally(rig: &Rig, counts: [Count; 4]) -> [u32; 4] {
    counts.map(|count| rig.app.session.device.counts.total()[count as usize])
}

#[test]
fn three_visitors_each_start_afresh() {
    on_every_board(|rig| {
        let mut rig = kiosk(rig);
        let fresh = rig.app.settings_mut().clone();
        rig.scan(scans::clean());
        rig.act("More");
        rig.choose("Play it here");
        rig.wait(IDLE_MS);
        for scene in ["aim", "press", "answer"] {
            assert_eq!(rig.name(), "invitation");
            rig.wait(1000);
            rig.see(&format!("kiosk-invite-{scene}"));
            rig.wait(1250);
        }

        rig.act("Start");
        rig.act("Menu");
        rig.see("kiosk-menu");
        assert!(!rig.items().iter().any(|item| ["Resume game", "Power off"].contains(&item.as_str())));
        rig.choose("Settings");
        rig.choose("No spoilers");
        rig.choose("Back");
        rig.choose("Finish my visit");
        assert_eq!(*rig.app.settings_mut(), fresh);

        rig.act("Language");
        rig.choose("English");
        rig.scan(scans::no_grid(None));
        rig.wait(IDLE_MS);
        assert_eq!((saves(&rig, Stored::Game), saves(&rig, Stored::Settings)), (0, 0));
        let counts = [Count::Visitors, Count::Scans, Count::Solved, Count::Games];
        assert_eq!(tally(&rig.after_power_cut(), counts), [3, 2, 1, 1]);
    });
}

#[test]
fn a_press_cancels_the_warning_and_does_nothing_else() {
    let mut rig = kiosk(Rig::new(Keys::ONE));
    rig.scan(scans::clean());
    let answer = rig.app.screen();
    rig.wait(IDLE_MS - 20_001);
    assert_eq!(rig.app.screen(), answer);
    rig.wait(1);
    assert!(rig.words().text.contains("20 seconds"));
    rig.see("kiosk-warning");
    rig.wait(19_999);
    assert!(rig.words().text.contains("1 second."));
    rig.act("Stay");
    rig.wait(IDLE_MS / 2);
    assert_eq!(rig.app.screen(), answer);
}

#[test]
fn the_camera_rests_during_the_invitation_and_the_panel_goes_dark_later() {
    let mut rig = kiosk(Rig::new(Keys::ONE));
    rig.app.settings_mut().kiosk.dark_after = Some(Duration::from_secs(30));
    rig.wait(IDLE_MS + 29_999);
    assert!(rig.name() == "invitation" && matches!(rig.effects[..], [Effect::Camera(false), Effect::Forget]));
    rig.wait(1);
    assert_eq!((rig.name(), rig.app.next_tick()), ("blank", None));
    rig.run("press ok");
    assert_eq!((rig.name(), rig.count(|effect| matches!(effect, Effect::Wake))), ("viewfinder", 1));
}

#[test]
fn a_kiosk_neither_shows_nor_touches_its_owners_game() {
    let mut rig = kiosk(Rig::new(Keys::ONE));
    rig.send(Event::Loaded(Stored::Game, game_of(0).to_text().into_bytes()));
    rig.act("Menu");
    assert_eq!(rig.items()[0], "New game");
}

#[test]
fn the_operator_sees_counts_changes_settings_for_good_and_powers_off() {
    on_every_board(|rig| {
        let mut rig = kiosk(rig);
        rig.scan(scans::clean());
        rig.send(Event::Date("2026-03-02".into()));
        rig.act("Camera");
        rig.scan(scans::no_grid(None));
        give_code(&mut rig, CODE);
        rig.see("operator");
        rig.choose("Counts");
        assert_eq!(rig.items(), ["Back", "All days", "2026-03-02", "2026-03-01"]);
        rig.see("operator-days");
        rig.choose("All days");
        assert_eq!(rig.menu().items.iter().map(|item| item.value.as_str()).collect::<String>(), "121000100");
        rig.see("operator-counts");
        rig.choose("Games won");
        rig.choose("Back");
        rig.choose("Settings");
        rig.choose("No spoilers");
        rig.choose("Back");
        rig.choose("Leave");

        // What follows is a visitor's again.
        rig.choose("Settings");
        rig.choose("Large print");
        rig.wait(IDLE_MS);
        for settings in [rig.app.settings_mut().clone(), rig.after_power_cut().app.settings_mut().clone()] {
            assert!(settings.no_spoilers && !settings.large_print);
        }
        rig.act("Start");
        give_code(&mut rig, CODE);
        rig.choose("Power off");
        rig.choose("Power off now");
        assert_eq!(rig.count(|effect| matches!(effect, Effect::PowerOff)), 1);
    });
}

#[test]
fn three_wrong_codes_bring_a_wait_and_without_a_code_there_is_no_way_in() {
    let mut rig = kiosk(Rig::new(Keys::ONE));
    for _ in 0..3 {
        give_code(&mut rig, "0428");
        assert_eq!(rig.words().title, "Wrong code");
    }
    rig.see("code-wrong");
    give_code(&mut rig, "");
    assert_eq!(rig.words().text, "Try again in 1 minute.");
    rig.wait(60_000);
    give_code(&mut rig, &CODE[..3]);
    rig.see("code");
    rig.choose(&CODE[3..]);
    assert_eq!(rig.menu().title, "Operator");

    rig.app.settings_mut().kiosk.code = None;
    rig.choose("Leave");
    assert!(!rig.items().contains(&"Operator".to_owned()));
}

#[test]
fn counts_are_bounded_and_keep_today_when_the_clock_is_set_back() {
    let mut counts = Counts::default();
    (3000..4000).for_each(|year| counts.add(Some(&format!("{year}-01-01")), Count::Scans));
    counts.add(Some("2026-01-01"), Count::Won);
    counts.add(Some("2026-01-01"), Count::Won);
    assert_eq!((counts.days().count(), counts.total()[Count::Won as usize]), (400, 2));
    let text = counts.to_text();
    assert_eq!(Counts::parse(text.replace('\n', "\r\n").as_bytes()), Ok(counts));
    assert!(matches!(Counts::parse(&text.as_bytes()[..text.len() - 4]), Err(CountsError::Damaged(_))));
    assert_eq!(Counts::parse(text.replacen('1', "2", 1).as_bytes()), Err(CountsError::Newer));
}

/// The sample with its digits renamed, differently for nine visitors in a row.
fn clues_of(visitor: usize) -> Grid {
    let mut clues = scans::blank();
    scans::clues().iter().for_each(|(cell, digit)| clues[cell] = Digit::from_index((digit.index() + visitor) % 9));
    clues
}

fn game_of(visitor: usize) -> Game {
    Game::of_level(scans::of(clues_of(visitor), scans::blank()).position().unwrap(), Level::Easy)
}

#[test]
fn random_presses_never_power_off_store_a_setting_or_show_an_earlier_visitors_puzzle() {
    let (clues, games): (Vec<_>, Vec<_>) = (0..9).map(|visitor| (clues_of(visitor), game_of(visitor))).unzip();
    for keys in [Keys::ONE, Keys::ALL] {
        let mut rig = kiosk(Rig { twins: Vec::new(), ..Rig::new(keys) });
        let (fresh, keys) = (rig.app.settings_mut().clone(), keys.iter().collect::<Vec<Key>>());
        let (mut rng, mut visitor) = (fastrand::Rng::with_seed(keys.len() as u64), 0);
        let (mut boards, mut asked, mut changed) = (0, 0, 0);
        while rig.presses < 50_000 {
            rig.wait(if rng.u8(..150) == 0 { rng.u64(90_000..125_000) } else { rng.u64(..900) });
            match rng.u8(..10) {
                0 => rig.film(scans::of(clues[visitor % 9], scans::blank()), 1),
                gesture => {
                    rig.key(keys[rng.usize(..keys.len())], if gesture < 4 { Gesture::Hold } else { Gesture::Press })
                }
            }
            // A real new puzzle would not tell whose it is.
            if let Some(index) = rig.jobs.iter().position(|(_, job)| matches!(job, Job::Generate(_))) {
                let (id, _) = rig.jobs.remove(index).unwrap();
                rig.send(Event::Done(id, Outcome::Puzzle(Ok(Box::new(games[visitor % 9].clone())))));
            }
            for effect in std::mem::take(&mut rig.effects) {
                assert!(!matches!(effect, Effect::PowerOff | Effect::Save(Stored::Settings | Stored::Game, _)));
                if matches!(effect, Effect::Camera(false)) {
                    visitor += 1;
                    assert!(rig.app.session.settings == fresh && rig.app.session.entered.is_none());
                }
            }
            let screen = rig.app.screen();
            changed += usize::from(screen.language != Language::English);
            asked += usize::from(screen.menu().is_some_and(|menu| menu.items[0].label == "0"));
            if let Body::Board(board) = screen.body {
                let mut shown = board.digits();
                let is_clue = |cell: &Cell| matches!(board[*cell].digit, Some((_, Ink::Clue)));
                Cell::all(board.size()).filter(|cell| !is_clue(cell)).for_each(|cell| shown[cell] = None);
                let owner = clues.iter().position(|clues| *clues == shown);
                assert!(owner.is_none_or(|owner| owner == visitor % 9), "{visitor} sees the puzzle of {owner:?}");
                boards += usize::from(owner.is_some());
            }
        }
        let reached = [visitor, boards, asked, changed];
        assert!(reached.iter().all(|&seen| seen > 20), "the presses must get everywhere: {reached:?}");
    }
}
