//! Other sizes and rules, from `generate` through `solve` and `hint`.

use serde_json::json;

use crate::{Desk, PUZZLE, SOLUTION};

const FOUR: &str = "...4....2..34.12";

#[test]
fn generated_puzzles_and_verdicts_can_be_piped_on() {
    let desk = Desk::new();
    for (options, size, rules) in [
        ("--rules killer", 9, json!(["killer"])),
        ("--rules windoku,diagonal", 9, json!(["diagonal", "windoku"])),
        ("--size 6 --rules jigsaw", 6, json!(["jigsaw"])),
        ("--size 12", 12, json!([])),
    ] {
        let made = desk.run(&format!("generate --seed 1 --level easy {options}"));
        let solved = desk.feed("solve --json -", made.out.as_bytes());
        let (puzzle, verdict) = (&made.json()[0], &solved.json()[0]);
        assert_eq!((solved.code, &verdict["size"], &verdict["rules"]), (0, &json!(size), &rules));
        assert!(["printed", "regions", "cages"].iter().all(|&field| puzzle[field] == verdict[field]));
        assert_eq!((verdict["regions"].is_string(), verdict["cages"].is_array()), (size != 9, rules[0] == "killer"));

        let mut grid: Vec<char> = made.field("printed")[0].chars().collect();
        for step in desk.feed("hint --json --all -", solved.out.as_bytes()).json() {
            for placed in step["place"].as_array().unwrap() {
                let symbol = char::from_digit(placed["digit"].as_u64().unwrap() as u32, 17).unwrap();
                grid[placed["cell"].as_u64().unwrap() as usize] = symbol.to_ascii_uppercase();
            }
        }
        assert_eq!(String::from_iter(grid), solved.field("solution")[0]);
    }
}

#[test]
fn json_gives_every_size() {
    let desk = Desk::new();
    let ran = desk.run(&format!("solve --json {FOUR}"));
    let verdict = &ran.json()[0];
    assert_eq!((ran.code, &verdict["status"], &verdict["size"]), (0, &json!("solved"), &json!(4)));
    assert_eq!(verdict["solution"], "1234342121434312");
    let hinted = desk.run(&format!("hint --json {FOUR}"));
    assert!(hinted.code == 0 && hinted.json()[0]["technique"].is_string());
    let plain = desk.run(&format!("solve {FOUR}"));
    assert!(plain.code == 0 && plain.out.contains("+-------+-------+\n| 1   2 | 3  [4]|\n"), "{}", plain.out);
}

#[test]
fn a_classic_verdict_has_its_size_and_a_picture_its_corners() {
    let verdicts = Desk::new().run("solve --json photo.jpg puzzle.txt missing.txt").json();
    assert!(verdicts[..2].iter().all(|verdict| verdict["size"] == 9 && verdict["rules"] == json!([])));
    let corner = |index: usize, axis: usize| verdicts[0]["corners"][index][axis].as_f64().unwrap();
    assert!(corner(0, 0) < corner(1, 0) && corner(1, 1) < corner(2, 1) && corner(3, 0) < corner(2, 0));
    assert!(verdicts[1]["corners"].is_null() && verdicts[2]["size"].is_null());
}

#[test]
fn rules_are_added_and_ignored() {
    let desk = Desk::new();
    let diagonal = desk.run("generate --seed 1 --rules diagonal");
    let clues = &diagonal.field("printed")[0];
    assert_eq!(desk.run(&format!("solve --json {clues}")).field("status"), ["many_solutions"]);
    assert_eq!(desk.run(&format!("solve --json --rules diagonal {clues}")).field("status"), ["solved"]);
    assert_eq!(
        desk.feed("solve --json --rules classic -", diagonal.out.as_bytes()).field("status"),
        ["many_solutions"]
    );
    assert!(desk.run("solve --rules diagonal puzzle.txt").out.contains("no solution"));
    assert_eq!(desk.run("solve --json --rules diagonal photo.jpg").json()[0]["rules"], json!(["diagonal"]));
    for (command, cause) in [
        ("solve --rules killer puzzle.txt", "needs cages"),
        ("hint --rules thermo puzzle.txt", "needs marks"),
        ("hint --rules arrow puzzle.txt", "windoku"),
        ("generate --size 6 --rules windoku", "no windows"),
        ("generate --size 7", "boxes"),
    ] {
        let ran = desk.run(command);
        assert!(ran.code == 2 && ran.err.contains(cause), "{command}: {}", ran.err);
    }
}

#[test]
fn unknown_rules_are_solved_only_where_the_clues_suffice() {
    let record = |clues: &str| json!({"size": 9, "rules": ["unknown"], "printed": clues}).to_string() + "\n";
    let ran = Desk::new().feed("solve --json -", (record(PUZZLE) + &record(&".".repeat(81))).as_bytes());
    assert_eq!(
        (ran.field("status"), ran.field("solution")),
        (vec!["solved".into(), "unsure".into()], vec![SOLUTION.into()])
    );
    assert!(ran.field("message").iter().all(|message| message.contains("does not know")));
}

#[test]
fn a_killer_is_printed_with_its_cages_and_a_wrong_sum_is_named() {
    let killer = |sum| json!({"size": 4, "printed": FOUR, "cages": [{"sum": sum, "cells": [5, 6]}]}).to_string();
    let desk = Desk::new();
    let out = desk.feed("solve -", killer(6).as_bytes()).out;
    assert!(out.contains("Kind: 4×4 killer") && out.contains("|   .6..|....   |\n| 3 : 4 | 2 : 1 |"), "{out}");
    let ran = desk.feed("solve --json -", killer(9).as_bytes());
    assert!(ran.field("message")[0].contains("the cage at r2c2 cannot make 9 in 2 cells"));
    assert_eq!((&ran.json()[0]["status"], &ran.json()[0]["clashes"]), (&json!("no_solution"), &json!([5, 6])));
}
