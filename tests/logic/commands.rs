//! `sudokam hint` and `sudokam generate`, as a person runs them.

use std::process::{Command, Output};

use serde_json::{Value, json};
use sudokam::{Cell, Grid, Level, Solutions, generate, solve};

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

fn lines(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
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
            let cell = Cell::numbered(placed["cell"].as_u64().unwrap() as usize, 9).unwrap();
            grid[cell] = sudokam::Digit::new(placed["digit"].as_u64().unwrap() as u8);
        }
    }
    assert_eq!((code, grid), (Some(0), solution));
    assert_eq!(lines(&hint(&["--json"], &text).1)[0]["text"], lines(&all)[0]["text"]);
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
    for (text, code, status, why) in [
        (".".repeat(81), 1, "many_solutions", "no hint"),
        ("1".repeat(81), 1, "no_solution", "no hint"),
        (".".repeat(80), 2, "error", "line 1"),
    ] {
        let (actual, out, errors) = hint(&["--json"], &text);
        assert!(actual == Some(code) && errors.contains(why), "{errors}");
        assert_eq!(lines(&out)[0]["status"], status);
    }
}

#[test]
fn several_files_are_told_apart_and_a_bad_one_stops_no_other() {
    let [easy, hard] = [Level::Easy, Level::Hard].map(|level| generate(level, 1).to_string());
    let output = sudokam(&["hint", "--json", &easy, "no-such-file.txt", &hard]);
    let lines = lines(&String::from_utf8(output.stdout).unwrap());
    assert_eq!(lines.iter().map(|line| &line["file"]).collect::<Vec<_>>(), [&easy, "no-such-file.txt", &hard]);
    assert!(output.status.code() == Some(2) && lines[1]["status"] == "error" && lines[2]["rating"].is_f64());
}

#[test]
fn a_hint_can_stop_short_of_the_digit() {
    let puzzle = generate(Level::Medium, 1).to_string();
    let whole = &lines(&hint(&["--json"], &puzzle).1)[0];
    assert!(whole["text"].as_str().unwrap().contains("Put "));
    for (stage, start) in [("where", "Look at "), ("why", &whole["text"].as_str().unwrap()[..20])] {
        let step = &lines(&hint(&["--json", "--stop-at", stage], &puzzle).1)[0];
        let text = step["text"].as_str().unwrap();
        assert!(text.starts_with(start) && !text.contains("Put "), "{text}");
        assert_eq!([&step["place"], &step["pattern"]], [&json!([]); 2]);
    }
}

#[test]
fn one_cell_can_be_asked_about() {
    let puzzle = generate(Level::Easy, 1).to_string();
    let (code, out, _) = hint(&["--cell", "R1C1"], &puzzle);
    assert!(code == Some(0) && out.contains(": r1c1\n  1. ") && out.ends_with(" in r1c1.\n"), "{out}");
    let steps = lines(&hint(&["--json", "--cell", "r1c1"], &puzzle).1);
    assert_eq!((steps.len(), &steps.last().unwrap()["place"][0]["cell"]), (out.lines().count() - 1, &json!(0)));
    assert!(hint(&["--cell", "r1c2"], &puzzle).1.contains("r1c2 is a clue"));
    for (cell, why) in [("r10c1", "has no cell r10c1"), ("r0c1", "as in r4c7"), ("12", "as in r4c7")] {
        let (code, _, errors) = hint(&["--cell", cell], &puzzle);
        assert!(code == Some(2) && errors.contains(why), "{errors}");
    }
}

#[test]
fn struck_candidates_are_where_hints_start() {
    let puzzle = generate(Level::Medium, 1);
    let steps = lines(&hint(&["--json", "--all"], &puzzle.to_string()).1);
    let first = steps.iter().position(|step| step["remove"] != json!([])).unwrap();
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let mut grid = puzzle;
    for placed in steps[..first].iter().map(|step| &step["place"][0]) {
        grid[Cell::numbered(number(&placed["cell"]), 9).unwrap()] = sudokam::Digit::new(number(&placed["digit"]) as u8);
    }
    // HoDoKu's line lists each struck candidate as its digit, row and column.
    let code = |cell: usize, digit: usize| format!("{digit}{}{}", cell / 9 + 1, cell % 9 + 1);
    let after = |struck: String| lines(&hint(&["--json"], &format!(":0000:x:{grid}:{struck}::")).1).remove(0);
    let gone = steps[first]["remove"].as_array().unwrap().iter();
    let gone: Vec<_> = gone.map(|gone| code(number(&gone["cell"]), number(&gone["digit"]))).collect();
    assert_eq!(after(gone.join(" "))["text"], steps[first + 1]["text"]);

    let cell = Cell::all(9).find(|&cell| grid[cell].is_none()).unwrap();
    let wrong = after(code(cell.number(9), solution(&puzzle)[cell].unwrap().get().into()));
    assert_eq!((&wrong["technique"], &wrong["restore"]), (&json!("mistake"), &json!([cell.number(9)])));
}

#[test]
fn the_overlay_draws_the_digit_only_when_it_is_asked_for() {
    let (folder, puzzle) = (tempfile::tempdir().unwrap(), generate(Level::Easy, 1).to_string());
    let blue = ["where", "answer"].map(|stage| {
        let path = folder.path().join(format!("{stage}.png"));
        assert_eq!(hint(&["--stop-at", stage, "--overlay", path.to_str().unwrap()], &puzzle).0, Some(0));
        image::open(path).unwrap().to_rgb8().pixels().filter(|pixel| pixel[2] > 200 && pixel[0] < 40).count()
    });
    assert!(blue[0] > 0 && blue[1] > blue[0] + 3000, "{blue:?}");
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
