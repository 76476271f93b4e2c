//! `sudokam hint` and `sudokam generate`, as a person runs them.

use std::process::{Command, Output};

use serde_json::{Value, json};
use sudokam::internal::sudoku::{Level, generate};
use sudokam::{Cell, Grid, Solutions, solve};

fn sudokam(arguments: &[&str]) -> Output {
    let runner = std::env::var("SUDOKAM_RUNNER").unwrap_or_default();
    let words: Vec<&str> = runner.split_whitespace().chain([env!("CARGO_BIN_EXE_sudokam")]).collect();
    Command::new(words[0]).args(&words[1..]).args(arguments).output().unwrap()
}

/// The exit code, standard output and standard error of `hint` for a file with this text.
fn hint(options: &[&str], text: &str) -> (Option<i32>, String, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let output = sudokam(&[&["hint"], options, &[file.path().to_str().unwrap()]].concat());
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn solution(puzzle: &Grid) -> Grid {
    let Solutions::One(solution) = solve(puzzle) else { panic!("{puzzle} is not a proper puzzle") };
    solution
}

#[test]
fn all_steps_in_json_fill_the_grid() {
    let mut grid = generate(Level::Expert, 1);
    let (solution, text) = (solution(&grid), grid.to_string());
    let (code, all, _) = hint(&["--json", "--all"], &text);
    for step in all.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        assert!(step["technique"].is_string() && step["text"].is_string() && step["remove"].is_array(), "{step}");
        for placed in step["place"].as_array().unwrap() {
            let cell = Cell::new(placed["cell"].as_u64().unwrap() as usize).unwrap();
            grid[cell] = sudokam::Digit::new(placed["digit"].as_u64().unwrap() as u8);
        }
    }
    assert_eq!((code, grid), (Some(0), solution));
    assert_eq!(hint(&["--json"], &text).1.trim_end(), all.lines().next().unwrap());
    assert!(hint(&["--all"], &text).1.contains(": expert (hardest technique: "));
}

#[test]
fn a_wrong_digit_in_a_saved_state_is_the_first_hint() {
    let puzzle = generate(Level::Easy, 1).to_string();
    let (_, out, _) = hint(&["--json"], &format!("[Puzzle]\n{puzzle}\n[State]\n5{}\n", &puzzle[1..]));
    let step: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((&step["technique"], &step["remove"]), (&json!("mistake"), &json!([{"cell": 0, "digit": 5}])));
}

#[test]
fn where_there_is_no_hint_it_says_why() {
    let full = solution(&generate(Level::Easy, 1)).to_string();
    let (code, out, _) = hint(&[], &full);
    assert!(code == Some(0) && out.contains("Complete and correct"), "{out}");
    for (text, code, why) in
        [(".".repeat(81), 1, "no hint"), ("1".repeat(81), 1, "no hint"), (".".repeat(80), 2, "line 1")]
    {
        let (actual, out, errors) = hint(&["--json"], &text);
        assert!(actual == Some(code) && out.is_empty() && errors.contains(why), "{errors}");
    }
}

#[test]
fn generate_follows_its_seed_level_and_count() {
    let list = |seed| {
        String::from_utf8(sudokam(&["generate", "--level", "hard", "--count", "3", "--seed", seed]).stdout).unwrap()
    };
    let (first, other) = (list("1"), list("2"));
    assert_eq!((first.lines().count(), &first), (3, &list("1")));
    assert!(first.lines().all(|puzzle| !other.contains(puzzle)));
    assert_eq!(hint(&["--all"], &first).1.matches(": hard (").count(), 3);
    assert_eq!(sudokam(&["generate", "--level", "evil"]).status.code(), Some(2));
}
