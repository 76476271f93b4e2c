//! Every rule: against the oracle, in JSON, in hints and from the generator.

use fastrand::Rng;
use serde_json::{Value, json};
use sudokam::internal::language::Language;
use sudokam::internal::sudoku::hint::{Position, Technique};
use sudokam::internal::sudoku::parse::Record;
use sudokam::internal::sudoku::{Arrangement, Drawing, Kind, Recipe, Rule};
use sudokam::{Cell, Digit, Level, Mark, Puzzle, Rules, Solutions, Symbols, read_puzzles};

use crate::hints::checked_steps;
use crate::oracle::Oracle;

fn recipe(size: usize, rules: &str, all_marks_given: bool) -> Recipe {
    let kind = rules.split_whitespace().try_fold(Kind::plain(size), Kind::with).unwrap();
    Recipe { kind, all_marks_given, arrangement: Arrangement::ALL[1] }
}

/// Each rule alone in a size where it is quick, and some together.
fn recipes() -> Vec<Recipe> {
    let size = |rule| if matches!(rule, Rule::Windoku | Rule::Overlap) { 9 } else { 6 };
    let alone = Rule::all().map(|rule| recipe(size(rule), rule.name(), true));
    let some_marks = ["consecutive", "greater", "kropki", "xv", "kropki xv"].map(|rules| recipe(6, rules, false));
    let mixed = [
        (4, "anti-knight thermo"),
        (5, "jigsaw greater"),
        (7, "jigsaw kropki"),
        (6, "killer parity thermo"),
        (6, "kropki xv"),
        (9, "anti-king anti-knight"),
        (10, "greater xv"),
        (9, "diagonal jigsaw overlap"),
        (9, "killer overlap thermo"),
    ];
    alone.chain(some_marks).chain(mixed.map(|(size, rules)| recipe(size, rules, true))).collect()
}

fn read(record: Value) -> Result<Puzzle, String> {
    record.to_string().parse::<Puzzle>().map_err(|error| error.to_string())
}

/// A 9x9 with these clues, each a cell's number and its symbol, and these further fields.
fn nine(clues: &[(usize, char)], mut fields: Value) -> Result<Puzzle, String> {
    let at = |number| clues.iter().find(|clue| clue.0 == number).map_or('.', |clue| clue.1);
    fields["printed"] = (0..81).map(at).collect::<String>().into();
    read(fields)
}

fn mark(kind: &str, cells: &[usize]) -> Value {
    json!({"kind": kind, "cells": cells})
}

#[test]
fn every_rule_is_generated_hinted_written_and_drawn() {
    for (recipe, level) in recipes().into_iter().flat_map(|it| [(it, Level::Easy), (it, Level::Medium)]) {
        let (puzzle, reached) = recipe.generate(level, 1).unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
        let (rules, Solutions::One(solution)) = (puzzle.rules(), puzzle.solve()) else { panic!("{puzzle:?}") };
        assert!(rules.kind() == recipe.kind && Oracle::new(rules).accepts(puzzle.clues(), &solution), "{puzzle:?}");
        let steps = checked_steps(&puzzle);
        assert_eq!(steps.iter().map(|step| step.technique.level()).max(), Some(reached), "{puzzle:?}");
        for (step, language) in steps.iter().flat_map(|step| Language::ALL.map(|language| (step, language))) {
            let text = step.text(language);
            assert!(!["{", "unit-", "rule-", "say-", "apart-"].iter().any(|raw| text.contains(raw)), "{text}");
        }
        assert_eq!(read(serde_json::to_value(Record::of(&puzzle)).unwrap()).as_ref(), Ok(&puzzle));
        assert_eq!(Drawing::of(rules).rules().as_ref(), Ok(rules));
    }
}

#[test]
fn every_rule_has_its_name_in_each_language_and_its_place_in_the_list() {
    assert!(Rule::all().map(Rule::name).is_sorted());
    assert!(
        Rule::all().all(|rule| Language::ALL.iter().all(|language| language.has(&format!("kind-{}", rule.name()))))
    );
}

#[test]
fn every_rule_has_as_many_solutions_as_the_oracle_finds() {
    let mut rng = Rng::with_seed(3);
    for recipe in recipes() {
        let (puzzle, _) = recipe.generate(Level::Easy, 2).unwrap();
        let Solutions::One(full) = puzzle.solve() else { panic!("{puzzle:?}") };
        let (cells, mut seen) = (full.shape().positions().flatten().collect::<Vec<_>>(), [0; 3]);
        for round in 0..30 {
            // Without some marks a puzzle has more solutions or, if all are said to be given, fewer.
            let marks = puzzle.rules().marks().iter().filter(|_| round % 2 == 0 || rng.u8(..3) == 0).cloned();
            let all_given = puzzle.rules().all_marks_given() && round % 4 != 1;
            let rules = puzzle.rules().with_marks(marks.collect(), all_given).unwrap();
            let (oracle, mut clues) = (Oracle::new(&rules), full);
            let kept = rng.u8(if cells.len() > 49 { 55..75 } else { 10..45 });
            cells.iter().filter(|_| rng.u8(..100) >= kept).for_each(|&cell| clues[cell] = None);
            if round % 3 == 0 {
                clues[*rng.choice(&cells).unwrap()] = Digit::new(rng.u8(1..=full.size() as u8));
            }
            let expected = oracle.count(&clues, 12);
            assert_eq!(rules.count(&clues, 12), Some(expected), "{rules:?} {clues}");
            let found = match rules.solve(&clues) {
                Solutions::One(only) => vec![only],
                Solutions::Many(first, second) if first != second => vec![first, second],
                Solutions::None(_) => vec![],
                other => panic!("{other:?}"),
            };
            assert_eq!(found.len() as u64, expected.min(2), "{rules:?} {clues}");
            assert!(found.iter().all(|solution| oracle.accepts(&clues, solution)), "{rules:?} {clues}");
            seen[found.len()] += 1;
        }
        assert!(seen[0] > 0 && seen[1] > 0, "{recipe:?}: {seen:?}");
    }
}

#[test]
fn a_clash_is_named_in_its_rules_own_words() {
    let marked = |kind, cells: &[usize]| json!({"marks": [mark(kind, cells)]});
    let all_given = |rule| json!({"rules": [rule], "all_marks_given": true});
    let x = json!({"marks": [{"kind": "sum", "cells": [0, 1], "value": 10}]});
    for (clues, fields, words, cells) in [
        (&[(0, '4')][..], marked("odd", &[0]), "r1c1 is 4, but a cell that is marked odd", &[0][..]),
        (&[(0, '1'), (1, '2')], marked("greater", &[0, 1]), "the sign says that r1c1 is greater than r1c2", &[0, 1]),
        (&[(0, '1'), (1, '3')], marked("double", &[1, 0]), "r1c1 is 1 and r1c2 is 3, but the black dot", &[0, 1]),
        (&[(0, '1'), (1, '3')], x, "the X says that r1c1 and r1c2 add up to 10", &[0, 1]),
        (&[(0, '6')], marked("thermo", &[0, 1, 2, 3, 4]), "a thermometer of 5 cells cannot start above 5", &[0]),
        (&[(0, '5'), (2, '6')], marked("thermo", &[0, 1, 2]), "the marks leave r1c2 no digit", &[0, 1, 2]),
        (&[(2, '5'), (12, '5')], json!({"rules": ["anti-king"]}), "a king's move apart", &[2, 12]),
        (&[(2, '5'), (13, '5')], json!({"rules": ["anti-knight"]}), "a knight's move apart", &[2, 13]),
        (&[(0, '5'), (9, '6')], json!({"rules": ["non-consecutive"]}), "cannot be consecutive", &[0, 9]),
        (&[(0, '3'), (9, '6')], all_given("kropki"), "with no dot between them", &[0, 9]),
        (&[(0, '5'), (40, '5')], marked("region", &[0, 40]), "the shaded region at r1c1 has a 5 at both", &[0, 40]),
        (&[], json!({"marks": [mark("odd", &[3]), mark("even", &[3])]}), "the marks leave r1c4 no digit", &[3]),
    ] {
        let puzzle = nine(clues, fields).unwrap();
        let said = puzzle.rules().clashes(puzzle.clues())[0].describe(puzzle.clues());
        assert!(said.contains(words), "{said}");
        assert_eq!(puzzle.solve(), Solutions::None(cells.iter().map(|&at| Cell::numbered(at, 9).unwrap()).collect()));
    }
}

#[test]
fn a_mark_that_makes_no_sense_is_named() {
    for (bad, words) in [
        (mark("consecutive", &[8, 9]), "the consecutive mark at r1c9 joins r1c9 and r2c1, which share no side"),
        (mark("greater", &[0, 10]), "joins r1c1 and r2c2"),
        (mark("thermo", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 17]), "thermo mark at r1c1 has 10 cells, and must have 2 to 9"),
        (mark("thermo", &[0, 2]), "jumps from r1c1 to r1c3"),
        (mark("thermo", &[0, 1, 0]), "holds r1c1 twice"),
        (mark("odd", &[]), "the odd mark has 0 cells, and must have 1"),
        (mark("even", &[81]), "even mark 1 holds cell 81"),
        (mark("sum", &[0, 1]), "needs the value 5 or 10"),
        (json!({"kind": "double", "cells": [0, 1], "value": 3}), "takes no value"),
        (mark("arrow", &[0, 1]), "\"arrow\" is not a kind of mark"),
    ] {
        let error = nine(&[], json!({"marks": [bad]})).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_bad_sheet_or_alphabet_gets_its_cause() {
    let sheet = |side, grids| json!({"rules": ["overlap"], "width": side, "height": side, "grids": grids});
    for (fields, words) in [
        (sheet(22, json!([[0, 0], [3, 3]])), "up to 21x21"),
        (sheet(12, json!([[0, 0], [4, 3]])), "[4, 3] reaches past"),
        (sheet(12, json!([[0, 0]])), "2 to 25 different grids"),
        (sheet(12, json!([[0, 0], [3, 3]])), "81 cells, which is not 12x12"),
        (json!({"rules": ["overlap"]}), "no \"grids\""),
        (json!({"rules": ["thermo"]}), "no \"marks\""),
        (json!({"alphabet": "SUDOKU"}), "has 6 symbols"),
        (json!({"alphabet": "ASSEMBLED"}), "'S' twice"),
        (json!({"alphabet": "DANGEROU\u{7}"}), "cannot be a symbol"),
    ] {
        let error = nine(&[], fields).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_wordoku_is_solved_and_taught_in_its_own_letters() {
    let puzzle = read(json!({"alphabet": "AXÖL", "printed": "...l....x..öl.AX"})).unwrap();
    let Solutions::One(solution) = puzzle.solve() else { panic!("it has one solution") };
    assert_eq!(solution.to_string(), "AXÖLÖLXAXALÖLÖAX");
    assert!(puzzle.hints(puzzle.clues()).unwrap().next().unwrap().text().ends_with("Put L in r3c3."));
}

#[test]
fn a_field_that_may_hold_a_rule_is_not_passed_over() {
    let is_unknown = |field: &str, value: Value| {
        let text = json!({"printed": ".".repeat(81), field: value}).to_string();
        read_puzzles(text.as_bytes()).next().unwrap().unwrap().unknown_rules
    };
    assert!(is_unknown("arrows", json!([[0, 1]])) && is_unknown("sandwich", json!(true)));
    assert!(!is_unknown("title", json!("Monday")) && !is_unknown("arrows", json!([])));
}

#[test]
fn hints_speak_of_the_rule_that_they_use() {
    for (rule, words) in [
        ("thermo", "A thermometer of "),
        ("parity", "A cell that is marked "),
        ("kropki", "The black dot says"),
        ("anti-knight", "a knight's move apart"),
        ("overlap", "the box at r"),
    ] {
        let (puzzle, _) = recipe(9, rule, true).generate(Level::Easy, 1).unwrap();
        assert!(puzzle.hints(puzzle.clues()).unwrap().any(|hint| hint.text().contains(words)), "{rule}");
    }
    let (puzzle, _) = recipe(6, "parity", true).generate(Level::Easy, 1).unwrap();
    let mut position = Position::new(&puzzle, puzzle.clues()).unwrap();
    let odd = puzzle.rules().marks().iter().filter(|mark| mark.kind() == "odd").map(|mark| mark.cells()[0]);
    let even = |cell| position.candidates(cell).iter().find(|digit| digit.get() % 2 == 0).map(|digit| (cell, digit));
    let (cell, digit) = { odd }.find_map(even).unwrap();
    position.write(cell, Some(digit));
    assert!(position.next_steps()[0].text(Language::English).starts_with("A cell that is marked odd"));
}

#[test]
fn rules_that_only_a_caption_gives_are_suggested_shortest_first() {
    let (puzzle, _) = recipe(9, "anti-king anti-knight", true).generate(Level::Medium, 1).unwrap();
    let suggested = Puzzle::from(*puzzle.clues()).suggested_rules();
    assert!(
        suggested.contains(&vec!["anti-king", "anti-knight"]) && suggested.is_sorted_by_key(Vec::len),
        "{suggested:?}"
    );
}

#[test]
fn thermometers_that_contradict_only_all_together_are_searched_through() {
    // Columns 2, 5 and 8 hold the same digits as rows 2, 5 and 8, so they cannot all rise from those columns
    // to those rows. No smaller part of the grid shows that.
    let bulbs = [1, 19, 28, 46, 55, 73, 22, 49, 58, 7, 25, 34, 52, 61, 79, 4, 31, 76];
    let tips = [11, 9, 36, 38, 65, 63, 12, 39, 66, 17, 15, 44, 42, 71, 69, 14, 41, 68];
    let marks: Vec<Value> = bulbs.into_iter().zip(tips).map(|(bulb, tip)| mark("thermo", &[bulb, tip])).collect();
    assert!(matches!(nine(&[], json!({"marks": marks})).unwrap().solve(), Solutions::None(_)));
}

#[test]
fn the_largest_puzzles_stay_within_the_solvers_allowance() {
    let corners: Vec<Cell> = Cell::all(5).filter_map(|at| Cell::new(3 * at.row(), 3 * at.column())).collect();
    let sheet = Rules::overlapping(21, 21, &corners).unwrap().with_diagonals(true);
    let empty = sheet.empty_grid(Symbols::FromOne);
    assert!(!matches!(sheet.solve_within(&empty, &mut 200_000), Solutions::One(_)));

    // These grids have more units than the solver's agenda has bits.
    let sheet = sheet.with_diagonals(false);
    let mut full = empty;
    for cell in empty.shape().positions().flatten() {
        full[cell] = Digit::new(((3 * cell.row() + cell.row() / 3 + cell.column()) % 9 + 1) as u8);
    }
    let mut clues = full;
    full.iter().step_by(4).for_each(|(cell, _)| clues[cell] = None);
    assert_eq!(sheet.count(&clues, 5), Some(Oracle::new(&sheet).count(&clues, 5)));

    let pairs = Cell::all(9).flat_map(|a| Cell::all(9).filter(move |&b| a < b).map(move |b| [a, b]));
    let regions = pairs.take(129).map(|cells| Mark::new("region", cells, None).unwrap()).collect();
    assert!(Rules::classic().with_marks(regions, false).unwrap_err().to_string().contains("at most 128"));
}

#[test]
#[ignore = "needs the puzzle collections in SUDOKAM_DATA"]
fn the_published_variants_are_solved_and_hinted_to_the_end() {
    let text = std::fs::read_to_string(crate::collection_path("variants.jsonl")).unwrap();
    let (mut steps, mut with_trials) = (0, 0);
    for line in text.lines() {
        let (puzzle, record): (Puzzle, Value) = (line.parse().unwrap(), serde_json::from_str(line).unwrap());
        let Solutions::One(solution) = puzzle.solve() else { panic!("{line}") };
        assert_eq!(record["solution"], solution.to_string(), "{line}");
        let taken = checked_steps(&puzzle);
        steps += taken.len();
        with_trials += usize::from(taken.iter().any(|step| step.technique == Technique::Trial));
    }
    println!("{steps} steps; {with_trials} puzzles need a trial");
    assert_eq!(text.lines().count(), 273);
}
