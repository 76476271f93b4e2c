//! Playing, and saved games.

use std::time::Duration;

use sudokam::internal::sudoku::game::{BestTimes, Game, LoadError};
use sudokam::internal::sudoku::{Arrangement, CellSet, Kind, Recipe, generate_kind};
use sudokam::{Cell, Digit, Grid, Level, generate};

/// Every later release must still load this file.
const VERSION_1: &str = include_str!("game-v1.txt");

fn new_game(level: Level) -> Game {
    Game::new(&generate(level, 1).into(), &Grid::EMPTY).unwrap()
}

#[test]
fn entries_are_checked_and_undone_and_clues_are_fixed() {
    let mut game = new_game(Level::Hard);
    let (clue, open) =
        (game.clues().iter().next().unwrap().0, Cell::all(9).find(|&c| game.clues()[c].is_none()).unwrap());
    let right = game.position().solution()[open];
    let wrong = Digit::all(9).find(|&digit| Some(digit) != right);
    assert!(!game.enter(clue, None) && !game.enter(open, None) && !game.can_undo());
    assert!(game.enter(open, wrong) && game.enter(open, right) && game.mistakes().is_empty());
    assert_eq!((game.undo(), game.mistakes()), (Some(open), CellSet::of(open)));
    assert_eq!((game.undo(), game.undo(), game.level()), (Some(open), None, Level::Hard));
    assert_eq!((game.can_undo(), game.redo(), game.mistakes()), (false, Some(open), CellSet::of(open)));
    assert!(game.can_redo() && game.enter(open, None) && !game.can_redo());
    game.restart();
    assert_eq!(game, new_game(Level::Hard));
}

#[test]
fn a_digit_rubs_out_the_notes_that_it_sees_and_undo_brings_them_back() {
    let mut game = new_game(Level::Hard);
    let all_notes = |game: &Game| Cell::all(9).map(|cell| game.notes(cell)).collect::<Vec<_>>();
    assert!(game.fill_notes() && !game.fill_notes());
    let (before, cell) = (all_notes(&game), game.position().open().first().unwrap());
    game.enter(cell, game.position().solution()[cell]);
    assert!(game.position().open().iter().all(|cell| game.notes(cell) == game.position().candidates(cell)));
    assert_ne!(all_notes(&game), before);
    game.undo();
    assert_eq!(all_notes(&game), before);
}

#[test]
fn notes_redo_what_hints_ruled_out_and_best_times_are_saved() {
    let mut won = new_game(Level::Easy);
    won.add_time(Duration::from_secs(90));
    let solution = *won.position().solution();
    solution.iter().for_each(|(cell, digit)| _ = won.enter(cell, Some(digit)));

    let mut game = new_game(Level::Expert);
    game.inherit(won.best_times());
    game.fill_notes();
    game.position()
        .clone()
        .steps()
        .take_while(|step| step.technique.level() < Level::Expert)
        .for_each(|step| game.apply(&step));
    game.undo();
    let text = game.to_text();
    assert!(
        ["\nredo ", "\nnotes ", "\nruled_out ", "\nhelped yes", "\nbest 9::easy:90000\n"]
            .iter()
            .all(|line| text.contains(line))
    );
    assert_eq!(Game::from_bytes(text.as_bytes()), Ok(game));
}

#[test]
fn hints_win_a_game_which_stops_its_clock() {
    let mut game = new_game(Level::Expert);
    game.add_time(Duration::from_secs(5));
    for step in game.position().clone().steps() {
        assert!(!game.is_won());
        game.apply(&step);
    }
    game.add_time(Duration::from_secs(5));
    assert!(game.is_won() && game.elapsed() == Duration::from_secs(5));
    assert_eq!(game.best_times().get(Kind::CLASSIC, Level::Expert), None, "a game with hints sets no best time");
    while game.undo().is_some() {}
    assert_eq!(game.entries(), &Grid::EMPTY);
}

#[test]
fn a_long_game_is_saved_whole_in_a_small_file() {
    let (mut game, mut rng) = (new_game(Level::Medium), fastrand::Rng::with_seed(3));
    for _ in 0..5000 {
        game.enter(Cell::numbered(rng.usize(..81), 9).unwrap(), Digit::new(rng.u8(..10)));
        game.add_time(Duration::from_millis(rng.u64(..5000)));
    }
    assert!(game.to_text().len() < 4096);
    assert_eq!(Game::from_bytes(game.to_text().as_bytes()), Ok(game));
}

#[test]
fn a_game_of_any_kind_is_saved_whole() {
    let everything =
        ["diagonal", "jigsaw", "killer", "windoku"].into_iter().try_fold(Kind::CLASSIC, Kind::with).unwrap();
    let sheet =
        ["overlap", "greater", "kropki", "parity", "xv"].into_iter().try_fold(Kind::CLASSIC, Kind::with).unwrap();
    for kind in [Kind::CLASSIC, Kind::plain(4), Kind::plain(12), everything, sheet] {
        let puzzle = generate_kind(kind, Level::Easy, 1).unwrap().0;
        let (mut game, mut rng) = (Game::new(&puzzle, puzzle.clues()).unwrap(), fastrand::Rng::with_seed(3));
        let cells = puzzle.rules().shape().cells();
        cells.iter().for_each(|cell| _ = game.enter(cell, Digit::new(rng.u8(..=kind.size as u8))));
        game.fill_notes();
        assert_eq!(Game::from_bytes(game.to_text().as_bytes()), Ok(game));
    }
}

#[test]
fn the_games_that_releases_saved_open_whole() {
    let fields = |text: &str| -> Vec<String> {
        text.lines().skip(1).filter(|line| !line.starts_with("crc32")).map(str::to_owned).collect()
    };
    for saved in [VERSION_1, include_str!("game-cdb5b3f.txt"), include_str!("game-557a401.txt")] {
        let again = Game::from_bytes(saved.as_bytes()).unwrap().to_text();
        assert_eq!((again.lines().next(), fields(&again)), (Some("sudokam game 3"), fields(saved)));
    }
}

#[test]
fn best_times_of_version_1_open_and_only_a_samurai_sets_one_for_overlapping_grids() {
    let body = "sudokam best times 1\nbest 9:killer:easy:3663\n";
    let file = format!("{body}crc32 {:08x}\n", crc32fast::hash(body.as_bytes()));
    let (times, killer) = (BestTimes::from_bytes(file.as_bytes()).unwrap(), Kind::CLASSIC.with("killer").unwrap());
    assert_eq!(times.get(killer, Level::Easy), Some(Duration::from_millis(3663)));

    let kind = Kind::CLASSIC.with("overlap").unwrap();
    for (arrangement, is_set) in [(Arrangement::ALL[0], true), (Arrangement::ALL[1], false)] {
        let puzzle = Recipe { kind, all_marks_given: false, arrangement }.generate(Level::Easy, 1).unwrap().0;
        let mut game = Game::new(&puzzle, puzzle.clues()).unwrap();
        let solution = *game.position().solution();
        solution.iter().for_each(|(cell, digit)| _ = game.enter(cell, Some(digit)));
        let times = BestTimes::from_bytes(game.best_times().to_text().as_bytes()).unwrap();
        assert_eq!((game.is_won(), times.get(kind, Level::Easy).is_some()), (true, is_set));
    }
}

#[test]
fn a_version_1_file_loads() {
    let mut game = Game::from_bytes(VERSION_1.as_bytes()).unwrap();
    assert_eq!((game.level(), game.elapsed()), (Level::Easy, Duration::from_millis(83_250)));
    assert!(game.clues().to_string().starts_with(".5.283...92.") && game.entries().to_string().starts_with("7.1..."));
    assert_eq!(game.undo(), Cell::new(0, 2));
    assert!(game.entries().to_string().starts_with("7.6..."));
}

#[test]
fn every_cut_and_every_flipped_bit_is_noticed() {
    for at in 0..VERSION_1.len() {
        assert!(matches!(Game::from_bytes(&VERSION_1.as_bytes()[..at]), Err(LoadError::Damaged(_))), "cut at {at}");
        for bit in 0..8 {
            let mut bytes = VERSION_1.as_bytes().to_vec();
            bytes[at] ^= 1 << bit;
            assert!(Game::from_bytes(&bytes).is_err(), "bit {bit} of byte {at}");
        }
    }
}

#[test]
fn a_newer_file_is_not_called_damaged() {
    assert_eq!(Game::from_bytes(b"sudokam game 4\nanything"), Err(LoadError::Newer(4)));
}
