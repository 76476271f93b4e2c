//! Checks on the shared pictures that the scorecard does not make.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

fn data(path: &str) -> PathBuf {
    std::env::var_os("SUDOKAM_DATA").map_or_else(|| PathBuf::from("../shared"), PathBuf::from).join(path)
}

/// The last line of JSON that a command prints about a file or a folder of the data.
fn run(command: &str, path: &str) -> Value {
    let mut sudokam = Command::new(env!("CARGO_BIN_EXE_sudokam"));
    let output = sudokam.args(command.split(' ')).arg("--json").arg(data(path)).output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let last = text.lines().last().unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    serde_json::from_str(last).unwrap()
}

fn is_blame(verdict: &Value) -> bool {
    verdict["status"] == "no_solution" || verdict["status"] == "many_solutions"
}

/// The first three fields of each row of a folder's `expected.tsv`.
fn expected(folder: &str) -> Vec<[String; 3]> {
    let table = std::fs::read_to_string(data(folder).join("expected.tsv")).unwrap();
    let row = |line: &str| std::array::from_fn(|field| line.split('\t').nth(field).unwrap().to_owned());
    table.lines().skip(1).map(row).collect()
}

#[test]
#[ignore = "needs the shared pictures"]
fn nothing_false_is_said_of_ambiguous_pages() {
    for [file, wanted, puzzle] in expected("faults/claims") {
        let (verdict, puzzle) = (run("solve", &format!("faults/claims/{file}")), serde_json::from_str(&puzzle));
        assert!(!is_blame(&verdict), "{verdict}");
        if verdict["status"] != "solved" {
            assert_ne!(wanted, "exact", "{verdict}");
            continue;
        }
        let puzzle: Value = puzzle.unwrap();
        assert!(wanted != "unsure" && verdict["solution"] == puzzle["solution"], "{verdict}");
        let written = puzzle["written"].as_str().or(puzzle["on_page"].as_str()).unwrap_or_default();
        let pairs = written.chars().zip(puzzle["solution"].as_str().unwrap().chars()).enumerate();
        let wrong: Vec<_> =
            pairs.filter(|(_, (is, right))| *is != '.' && is != right).map(|(at, _)| at.into()).collect();
        let [mistakes, doubtful] = ["mistakes", "doubtful"].map(|field| verdict[field].as_array().unwrap());
        assert!(mistakes.iter().all(|cell| wrong.contains(cell)), "{verdict}");
        assert!(wrong.iter().all(|cell| mistakes.contains(cell) || doubtful.contains(cell)), "{verdict}");
    }
}

#[test]
#[ignore = "needs the shared pictures"]
fn other_programs_prints_are_solved_if_their_rules_are_known_and_never_blamed() {
    for [file, wanted, solution] in expected("faults/foreign").into_iter().filter(|row| row[0].ends_with(".png")) {
        let verdict = run("solve", &format!("faults/foreign/{file}"));
        assert!(verdict["status"] == "solved" || wanted != "solved", "{verdict}");
        assert!(!is_blame(&verdict) && (verdict["status"] != "solved" || verdict["solution"] == solution), "{verdict}");
    }
}

#[test]
#[ignore = "needs the shared pictures"]
fn a_killer_is_solved_in_spite_of_a_pen_or_a_smudge() {
    let pen = run("solve", "faults/killers/pen.png");
    assert!(pen["message"] == "All 27 right so far." && pen["printed"] == ".".repeat(81), "{pen}");
    assert_eq!(run("solve", "faults/killers/smudge.png")["message"], "Solved, with r5c5 settled by the rules.");
}

#[test]
#[ignore = "needs the shared pictures"]
fn eval_selects_pictures_by_puzzle_and_by_source() {
    assert_eq!(run("eval --held-out", "photos/filled")["pictures"], 17);
    assert_eq!(run("eval --set-aside", "photos/wild2")["pictures"], 40);
}

#[test]
#[ignore = "needs the shared pictures and tesseract"]
fn tesseract_reads_creased_pages() {
    let totals = run("eval --reader tesseract", "photos/creased");
    assert!(totals["exact"].as_u64().unwrap() >= 18 && totals["wrong"] == 0, "{totals}");
}
