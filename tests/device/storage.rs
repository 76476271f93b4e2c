//! The state folder.

use std::fs;
use std::path::Path;

use sudokam::internal::app::Stored;
use sudokam::internal::config::{Config, Preset};
use sudokam::internal::runtime::{Simulator, Store};
use sudokam::internal::ui::Body;

use crate::support::{blank, choose, config, simulator, words};

fn saving_to(folder: &Path) -> Config {
    let mut config = config(Preset::St7789);
    config.storage.state_dir = Some(folder.to_owned());
    config
}

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = folder.read_dir().unwrap().map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn start_a_game(sim: &Simulator) {
    sim.run("hold ok").unwrap();
    choose(sim, "New game");
    choose(sim, "Easy");
    assert_eq!(sim.screen().unwrap().name(), "board");
}

#[test]
fn a_game_is_on_disk_while_it_is_played_and_resumes_from_there() {
    let folder = tempfile::tempdir().unwrap();
    let config = saving_to(&folder.path().join("new/state"));
    let first = simulator(&config);
    start_a_game(&first);
    // The first is never stopped, as in a power cut.
    let second = simulator(&config);
    second.run("hold ok").unwrap();
    choose(&second, "Resume");
    assert_eq!(second.screen().unwrap().name(), "board");
    assert_eq!(names(&folder.path().join("new/state")), ["game.txt"]);
}

#[test]
fn damaged_files_are_set_aside_with_a_message_and_none_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    for (number, junk) in [(1, &b"\xff\0junk"[..]), (2, b"")] {
        fs::write(folder.path().join("game.txt"), junk).unwrap();
        let sim = simulator(&saving_to(folder.path()));
        sim.run("idle").unwrap();
        assert!(words(&sim).contains("set aside"));
        assert_eq!(fs::read(folder.path().join(format!("game.txt.damaged-{number}"))).unwrap(), junk);
    }
    assert_eq!(names(folder.path()), ["game.txt.damaged-1", "game.txt.damaged-2"]);
}

#[test]
fn a_newer_game_stays_where_it_is_through_a_whole_new_game() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("game.txt"), "sudokam game 99\n").unwrap();
    let sim = simulator(&saving_to(folder.path()));
    assert!(words(&sim).contains("Saved game is newer"));
    start_a_game(&sim);
    drop(sim);
    assert_eq!(names(folder.path()), ["game.txt"]);
    assert_eq!(fs::read_to_string(folder.path().join("game.txt")).unwrap(), "sudokam game 99\n");
}

#[test]
fn a_disk_that_cannot_be_written_turns_saving_off_until_it_can() {
    // A folder inside a file cannot be made, not even by root.
    let folder = tempfile::tempdir().unwrap();
    let obstacle = folder.path().join("file");
    fs::write(&obstacle, "").unwrap();
    let sim = simulator(&saving_to(&obstacle.join("state")));
    assert_eq!(words(&sim), "");
    sim.run("hold ok").unwrap();
    choose(&sim, "Settings");
    let switch = || {
        choose(&sim, "No spoilers");
        let Body::Menu(menu) = sim.screen().unwrap().body else { panic!("not the settings") };
        menu.note
    };
    assert_eq!(switch(), "Not saved");
    assert!(words(&sim).contains("Saving is off") && words(&sim).contains("Its folder cannot be written to."));
    fs::remove_file(&obstacle).unwrap();
    assert_eq!(switch(), "");
    assert_eq!(names(&obstacle.join("state")), ["settings.toml"]);
}

#[test]
fn a_reader_never_sees_half_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::new(folder.path(), 0);
    let texts = ["a".repeat(300_000), "b".repeat(200_000)];
    store.save(Stored::Game, &texts[0]).unwrap();
    std::thread::scope(|scope| {
        let writer =
            scope.spawn(|| texts.iter().cycle().take(20).for_each(|text| store.save(Stored::Game, text).unwrap()));
        while !writer.is_finished() {
            assert!(texts.contains(&String::from_utf8(store.load(Stored::Game).unwrap()).unwrap()));
        }
    });
}

#[test]
fn two_programs_with_one_folder_never_mix_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let files = [(Stored::Game, "game"), (Stored::Settings, "settings"), (Stored::Game, "another game")];
    let files = files.map(|(file, word)| (file, word.repeat(5000)));
    std::thread::scope(|scope| {
        for (file, text) in &files {
            scope.spawn(|| {
                let store = Store::new(folder.path(), 0);
                for _ in 0..30 {
                    store.save(*file, text).unwrap();
                    assert!(files.contains(&(*file, String::from_utf8(store.load(*file).unwrap()).unwrap())));
                }
            });
        }
    });
    assert_eq!(names(folder.path()), ["game.txt", "settings.toml"]);
}

#[test]
fn a_save_is_as_readable_as_any_file_and_clears_only_old_drafts() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = [".draftOld", ".draftNew"].map(|name| fs::File::create(folder.path().join(name)).unwrap());
    old.set_modified(std::time::UNIX_EPOCH).unwrap();
    Store::new(folder.path(), 0).save(Stored::Counts, "").unwrap();
    assert_eq!(names(folder.path()), [".draftNew", "counts.tsv"]);
    let saved = fs::metadata(folder.path().join("counts.tsv")).unwrap();
    assert_eq!(saved.permissions(), new.metadata().unwrap().permissions());
}

#[test]
fn best_times_outlive_any_damage_to_the_game_or_to_their_own_file() {
    let shown = |folder: &Path| {
        let sim = simulator(&saving_to(folder));
        sim.run("idle; hold ok").unwrap();
        choose(&sim, "New game");
        format!("{:?}", sim.screen().unwrap().body).contains("1:11")
    };
    let body = include_str!("../logic/game-v1.txt").split("crc32").next().unwrap().replacen('1', "2", 1);
    let body = body + "best 9::easy:71000\n";
    let game = format!("{body}crc32 {:08x}\n", crc32fast::hash(body.as_bytes()));

    // The first release kept them in the game alone.
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("game.txt", &game.replace("clues", "clu\0s"));
    assert!(shown(folder.path()), "they are taken from what is left of the game");
    assert!(shown(folder.path()), "and kept once that has been set aside");
    write("game.txt", &game.replace("71000", "1000"));
    assert!(shown(folder.path()), "a damaged time does not beat a sound one");
    write("game.txt", &game);
    write("best-times.txt", "junk");
    assert!(shown(folder.path()), "the game makes good their own file");
    write("game.txt", "");
    assert!(shown(folder.path()), "which then makes good the game");
}

#[test]
fn failed_scans_are_kept_only_on_request_and_up_to_the_cap() {
    let folder = tempfile::tempdir().unwrap();
    let mut config = saving_to(folder.path());
    simulator(&config).run("press ok; idle").unwrap();
    assert!(names(folder.path()).is_empty());

    config.storage.keep_failed_scans = 2;
    simulator(&config).run(&"press ok; idle; press ok;".repeat(3)).unwrap();
    let kept = folder.path().join("failed-scans");
    assert_eq!(names(&kept), ["scan-000002.png", "scan-000003.png"]);

    fs::write(kept.join("notes.txt"), "mine").unwrap();
    Store::new(folder.path(), 1).keep(&blank(80)).unwrap();
    assert_eq!(names(&kept), ["notes.txt", "scan-000004.png"]);
    assert_eq!(image::image_dimensions(kept.join("scan-000004.png")).unwrap(), (80, 48));
}
