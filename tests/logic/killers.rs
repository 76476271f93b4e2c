//! Hints for killers: every technique proved, sums that can be drawn, and few and short steps.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudokam::internal::language::Language;
use sudokam::internal::sudoku::hint::{Candidate, Position, Step, Technique};
use sudokam::internal::sudoku::{CellSet, Kind, generate_kind};
use sudokam::{Level, Puzzle, Solutions};

use crate::hints::{checked_steps, proved};
use crate::{collection_path, data};

/// Generated killers that between them need every technique of a killer.
const KILLERS: &str = include_str!("killers.jsonl");

fn killers() -> impl Iterator<Item = Puzzle> {
    KILLERS.lines().map(|line| line.parse().unwrap())
}

fn start(puzzle: &Puzzle) -> Position {
    Position::new(puzzle, puzzle.clues()).unwrap()
}

fn words(step: &Step) -> usize {
    step.text(Language::English).split_whitespace().count()
}

#[test]
fn every_technique_is_proved_and_said_briefly_in_every_language() {
    let steps: Vec<Step> = killers().flat_map(|puzzle| checked_steps(&puzzle)).collect();
    let used: BTreeSet<Technique> = steps.iter().map(|step| step.technique).collect();
    assert!(Technique::ALL.iter().all(|technique| !technique.needs_cages() || used.contains(technique)), "{used:?}");
    for step in steps.iter().filter(|step| step.technique.needs_cages()) {
        assert!(!step.sums.is_empty() && step.sums.iter().all(|sum| sum.cells().is_within(step.pattern)), "{step:?}");
        assert!(words(step) <= 80, "{step:?}");
        for said in Language::ALL.map(|language| step.pointer().say(language) + &step.text(language)) {
            assert!(!said.contains(['{', '$']) && !said.contains("say-"), "{said}");
        }
    }
    assert!(steps.iter().any(|step| step.technique.level() == Level::Easy && step.sums.len() > 1), "none is merged");
}

#[test]
fn the_referee_refuses_a_sum_that_is_not_so() {
    let mut refused = BTreeSet::new();
    for position in killers().map(|puzzle| start(&puzzle)) {
        let mut referee = proved(&position, &[]);
        for step in position.clone().steps() {
            if !step.sums.is_empty() && refused.insert(step.technique) {
                let altered = |alter: &dyn Fn(&mut Step)| {
                    let mut step = step.clone();
                    alter(&mut step);
                    referee.follows(&step)
                };
                let cell = step.pattern.first().unwrap();
                let right = Candidate { cell, digit: position.solution()[cell].unwrap() };
                assert!(altered(&|_| {}) && !altered(&|step| step.remove.push(right)));
                assert!(!altered(&|step| step.sums[0].total += 1) && !altered(&|step| step.sums.clear()), "{step:?}");
                assert!(step.sums[0].cages.is_empty() || !altered(&|step| _ = step.sums[0].cages.pop()), "{step:?}");
            }
            referee.accept(&step);
        }
    }
    assert_eq!(refused.len(), Technique::ALL.iter().filter(|technique| technique.needs_cages()).count());
}

#[test]
fn cages_may_leave_cells_out() {
    let mut uncaged_innies = 0;
    for seed in 0..4 {
        let (mut puzzle, _) = generate_kind(Kind::plain(6).with("killer").unwrap(), Level::Medium, seed).unwrap();
        let mut uncaged = CellSet::EMPTY;
        for cage in puzzle.rules().cages().to_vec() {
            let others = puzzle.rules().cages().iter().filter(|other| **other != cage).cloned().collect();
            let fewer = Puzzle::new(puzzle.rules().with_cages(others).unwrap(), *puzzle.clues()).unwrap();
            if matches!(fewer.solve(), Solutions::One(_)) {
                (puzzle, uncaged) = (fewer, uncaged | cage.places.into_iter().collect());
            }
        }
        let steps = checked_steps(&puzzle);
        uncaged_innies +=
            steps.iter().flat_map(|step| &step.sums).filter(|sum| !(sum.inside & uncaged).is_empty()).count();
    }
    assert!(uncaged_innies > 0);
}

#[test]
fn sentences_give_the_sum_and_what_follows_from_it() {
    let texts: Vec<String> =
        killers().flat_map(|puzzle| start(&puzzle).steps().take(10)).map(|step| step.text(Language::English)).collect();
    for expected in [
        "The total of column 5 is 21. Cages and digits give 28; the extra 7 is in r3c4 and r4c4. That splits the cage at \
         r3c4, whose other 2 cells make 9. Only 4+5 fits. Every way that fits gives r4c5 the same digit. Put 5 in r4c5.",
        "The total of boxes 2 and 4 is 42. Cages and digits give 47; the extra 5 is in r1c3 and r5c5. For that, 4 is too \
         high in r1c3. 4 more candidates fail. Remove 4-6 from r1c3; 5 and 6 from r5c5.",
        "The total of box 4 is 21. Cages and digits give 29, so r2c5+r2c6+r3c3 is 8 more than r4c6. For that, 1 is too \
         low in r2c5. 4 more candidates fail. Remove 1 and 2 from r2c5 and r2c6; 5 from r4c6.",
        "In these cages, the 12 left at r1c5 is 3+9, 4+8 or 5+7; the 5 left at r1c3 is 1+4 or 2+3. Remove 5-9 from r1c3 \
         and r1c4; 1, 2 and 6 from r1c5 and r1c6.",
    ] {
        assert!(texts.iter().any(|text| text == expected), "{expected}");
    }
}

/// The 9x9 killers among the labelled pictures and the collected puzzles.
fn published() -> Vec<Puzzle> {
    let labels = std::fs::read_to_string(data().join("kinds/labels.tsv")).unwrap();
    let pictured = labels.lines().filter_map(|row| {
        let [_, "9", "killer", printed, _, cages, ..] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        let cage = |(sum, cells)| format!(r#"{{"sum": {sum}, "cells": [{cells}]}}"#).parse::<Value>().unwrap();
        let cages: Vec<Value> = cages.split(' ').filter_map(|cage| cage.split_once(':')).map(cage).collect();
        Some(json!({"size": 9, "rules": ["killer"], "printed": printed, "cages": cages}).to_string())
    });
    let collected = std::fs::read_to_string(collection_path("kinds.jsonl")).unwrap();
    let all = pictured.chain(collected.lines().map(str::to_owned)).map(|line| line.parse::<Puzzle>().unwrap());
    all.filter(|puzzle| puzzle.rules().size() == 9 && !puzzle.rules().cages().is_empty()).collect()
}

#[test]
#[ignore = "needs the puzzle collections in SUDOKAM_DATA"]
fn published_killers_take_few_and_short_steps() {
    let solved: Vec<Vec<Step>> = published().iter().map(checked_steps).collect();
    let runs = |steps: &[Step]| steps.split(|step| !step.place.is_empty()).map(<[_]>::len).collect::<Vec<_>>();
    let first = solved.iter().map(|steps| runs(steps)[0]).max().unwrap();
    let longest = solved.iter().flat_map(|steps| runs(steps)).max().unwrap();
    let wordiest = solved.iter().flatten().map(words).max().unwrap();
    println!("{} killers: {first} steps before the first digit, {longest} before any, {wordiest} words", solved.len());
    assert!(solved.iter().flatten().all(|step| step.technique != Technique::Trial));
    assert!(solved.len() == 53 && longest <= 12 && wordiest <= 80);
}
