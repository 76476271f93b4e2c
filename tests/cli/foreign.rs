//! Other programs' files and links: no rule is lost, and what is not read is named.

use serde_json::{Value, json};

use crate::{Desk, PUZZLE, SOLUTION};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/foreign");

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}

fn verdicts(options: &str, text: &str) -> Vec<Value> {
    let desk = Desk::new();
    desk.write("input", text);
    desk.run(&format!("solve --json {options}input")).json()
}

#[track_caller]
fn only(text: &str) -> Value {
    let [verdict] = &verdicts("", text)[..] else { panic!("not one verdict: {text:.300}") };
    verdict.clone()
}

#[track_caller]
fn assert_says(text: &str, status: &str, words: &str) {
    let verdict = only(text);
    assert!(verdict["status"] == status && verdict["message"].as_str().unwrap().contains(words), "{verdict}");
}

/// Clues with several solutions, which only a further rule can settle.
fn sparse() -> String {
    format!("{}{}", &PUZZLE[..45], ".".repeat(36))
}

fn with(mut object: Value, fields: Value) -> Value {
    object.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    object
}

fn fpuzzles(clues: &str, rules: Value) -> String {
    let cell = |cell: char| cell.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
    let cells: Vec<Value> = clues.chars().map(cell).collect();
    let puzzle = with(json!({"size": 9, "title": "Süß ♞", "grid": cells.chunks(9).collect::<Vec<_>>()}), rules);
    format!("https://f-puzzles.com/?load={}", lz_str::compress_to_base64(&puzzle.to_string()))
}

fn coach(clues: &str, constraints: Value) -> String {
    let puzzle = json!({"gridSize": 9, "givenDigits": clues.replace('.', "0"), "givenConstraints": constraints});
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(puzzle.to_string().as_bytes(), 6);
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

/// The rules, cages and marks of a verdict, without the marks' order.
fn rules_of(verdict: &Value) -> Value {
    let mut marks: Vec<_> = verdict["marks"].as_array().into_iter().flatten().map(Value::to_string).collect();
    marks.sort();
    json!([verdict["rules"], verdict["cages"], marks, verdict["all_marks_given"], verdict["regions"]])
}

#[test]
fn every_sample_is_solved_or_gets_one_message_and_none_is_blamed() {
    let expected = sample("expected.tsv");
    for row in expected.lines().skip(1) {
        let [name, outcome, solution] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        for text in [sample(name), format!("\u{feff}{}", sample(name).replace('\n', "\r\n"))] {
            let verdict = only(&text);
            let is_refused = outcome != "solved" && (verdict["status"] == "error" || verdict["status"] == "unsure");
            assert!(
                is_refused || verdict["status"] == "solved" && verdict["solution"] == solution,
                "{name}: {verdict}"
            );
        }
    }
    assert_eq!(expected.lines().count(), std::fs::read_dir(SAMPLES).unwrap().count());
}

#[test]
#[ignore = "needs the shared data in SUDOKAM_DATA"]
fn a_hard_grid_of_nothing_but_candidates_is_solved() {
    let data = std::env::var("SUDOKAM_DATA").unwrap_or("../shared".into());
    let [text, expected] = ["hard-sukaku.txt", "expected.tsv"]
        .map(|name| std::fs::read_to_string(format!("{data}/faults/foreign/{name}")).unwrap());
    let solution = only(&text)["solution"].as_str().unwrap().to_owned();
    assert!(expected.contains(&format!("hard-sukaku.txt\tsolved\t{solution}")));
}

#[test]
fn a_form_that_is_not_read_is_named_and_costs_only_itself() {
    for (name, words) in [
        ("ksudoku-killer.xml", "KSudoku's saved game"),
        ("solo-id-diagonal.sav", "Simon Tatham"),
        ("iss-killer.txt", "Interactive Sudoku Solver"),
        ("puzzlink-classic.txt", "puzz.link"),
        ("gnome-sudoku-savefile", "JSON of some other program"),
    ] {
        let found = verdicts("", &format!("{PUZZLE}\n{}\n{PUZZLE}", sample(name)));
        assert_eq!(found.iter().map(|verdict| &verdict["status"]).collect::<Vec<_>>(), ["solved", "error", "solved"]);
        assert!(found[1]["message"].as_str().unwrap().contains(words), "{}", found[1]);
    }
    assert_says(&format!("<game>\n<givens>{PUZZLE}</givens>\n<x/>\n</game>"), "error", "XML");
    assert_says("3x3k#123456789012", "error", "random seed");
}

#[test]
fn a_record_that_is_cut_short_costs_only_itself() {
    let record = json!({"printed": PUZZLE, "size": 9}).to_string();
    for (lost, next) in [(1, PUZZLE), (1, &record), (5, &record), (9, &record)] {
        let found = verdicts("", &format!("{}\n{next}", &record[..record.len() - lost]));
        assert_eq!(found.iter().map(|verdict| &verdict["status"]).collect::<Vec<_>>(), ["error", "solved"]);
    }
}

#[test]
fn a_json_field_is_read_or_is_a_label_or_keeps_the_verdict_back() {
    for key in ["printed", "puzzle"] {
        let record = |clues: &str, fields| with(json!({key: clues}), fields).to_string();
        let labels = json!({"title": "It’s “easy”", "puzzleId": 7, "tags": ["a"], "created_at": 1, "thermos": []});
        assert_says(&record(PUZZLE, labels.clone()), "solved", "Solved.");
        assert_says(&record(&sparse(), labels), "many_solutions", "more than one");
        for clues in [PUZZLE, &sparse(), &PUZZLE.replace("53", "55")] {
            for (name, value) in [("arrows", json!([[0, 1]])), ("boxes", json!(false)), ("frob", json!(3))] {
                assert_says(&record(clues, json!({name: value})), "unsure", name);
            }
        }
        assert_says(&record(PUZZLE, json!({"frob": 3, "solution": SOLUTION})), "solved", "Not read: \"frob\"");
        assert_eq!(only(&record(PUZZLE, json!({"diagonals": true})))["rules"], json!(["diagonal"]));

        let held_back = record(PUZZLE, json!({"frob": 3}));
        assert_eq!(only(&only(&held_back).to_string())["status"], "unsure", "piping does not lose the doubt");
        assert_eq!(verdicts("--rules classic ", &held_back)[0]["solution"], SOLUTION);
    }
    assert_says(&json!({"printed": PUZZLE, "size": 9.0}).to_string(), "solved", "Solved.");
    let nested = json!({"data": {"grids": [{"value": PUZZLE, "difficulty": "Easy"}], "message": "OK"}});
    assert_says(&serde_json::to_string_pretty(&nested).unwrap(), "solved", "Solved.");
    assert_says(&with(nested, json!({"variant": "sandwich"})).to_string(), "unsure", "sandwich");
}

#[test]
fn words_round_a_plain_grid_that_name_a_rule_spare_it_from_blame() {
    let sparse = sparse();
    for text in [
        format!("Sudoku X\n{sparse}"),
        format!("# anti-knight, from Tuesday\n\n{sparse}"),
        format!("{sparse},thermo"),
        format!("[Game]\ntype=X\ngrid={sparse}"),
        format!("givens: {sparse}\ndiagonals: true"),
        format!("{{'puzzle': '{sparse}', 'antiKing': True}}"),
        format!("https://example.org/play?p={sparse}&diagonal=1"),
    ] {
        assert_says(&text, "unsure", "--rules");
        assert_says(&text.replace(&sparse, PUZZLE), "solved", "Solved.");
    }
    assert_says(&format!("https://example.org/jigsaw?p={PUZZLE}&shape=3"), "unsure", "jigsaw");
    assert_says(&format!("clues: {PUZZLE}\nregions: {}", "111222333".repeat(9)), "unsure", "regions");
    assert_says(&format!("Tuesday's puzzle\n{sparse}"), "many_solutions", "more than one");
    assert_eq!(only(&format!("No. 7 {} {}", "ab__".repeat(25), "9_q".repeat(30)))["status"], "error");
}

#[test]
fn each_rule_of_a_link_becomes_ours() {
    let pair = |cells: [&str; 2]| json!([{"cells": cells}]);
    let constraint = |kind: &str, cells: &[u8], parameters| json!({"type": kind, "segments": [{"cells": cells, "parameters": parameters}], "settings": {}});
    let (plain, switch) = (|kind, cells| constraint(kind, cells, json!({})), |kind| json!({"type": kind}));
    let negative = |constraint| with(constraint, json!({"settings": {"negativeConstraint": true}}));
    let mark = |kind: &str, cells: &[u8]| json!({"kind": kind, "cells": cells});
    let cases = [
        (
            json!({"antiknight": true, "antiking": true, "nonconsecutive": true, "diagonal+": true, "diagonal-": true}),
            json!(["antiKnight", "antiKing", "nonconsecutive", "diagonalPositive", "diagonalNegative"].map(switch)),
            json!({"rules": ["anti-king", "anti-knight", "diagonal", "non-consecutive"]}),
        ),
        (
            json!({"diagonal+": true}),
            json!([switch("diagonalPositive")]),
            json!({"marks": [mark("region", &[8, 16, 24, 32, 40, 48, 56, 64, 72])]}),
        ),
        (
            json!({"killercage": [{"cells": ["R1C3", "R1C4"], "value": "10"}, {"cells": ["R3C4", "R4C4"]}]}),
            json!([constraint("cage", &[2, 3], json!({"sum": 10})), plain("cage", &[21, 30])]),
            json!({"cages": [{"sum": 10, "cells": [2, 3]}], "marks": [mark("region", &[21, 30])]}),
        ),
        (
            json!({"thermometer": [{"lines": [["R2C3", "R1C3"]]}], "odd": [{"cell": "R2C2"}], "even": [{"cell": "R1C4"}]}),
            json!([plain("thermometer", &[11, 2]), plain("odd", &[10]), plain("even", &[3])]),
            json!({"marks": [mark("thermo", &[11, 2]), mark("odd", &[10]), mark("even", &[3])]}),
        ),
        (
            json!({"maximum": [{"cell": "R1C1"}], "minimum": [{"cell": "R9C9"}]}),
            json!([plain("maximum", &[0]), plain("greaterLess", &[80, 79]), plain("greaterLess", &[80, 71])]),
            json!({"marks": ([[0, 1], [0, 9], [79, 80], [71, 80]].map(|cells| mark("greater", &cells)))}),
        ),
        (
            json!({"difference": pair(["R1C2", "R1C3"]), "nonconsecutive": true}),
            json!([negative(plain("difference", &[1, 2]))]),
            json!({"rules": ["consecutive"], "marks": [mark("consecutive", &[1, 2])], "all_marks_given": true}),
        ),
        (
            json!({"ratio": pair(["R1C3", "R2C3"]), "nonconsecutive": true, "negative": ["ratio"]}),
            json!([negative(plain("ratio", &[2, 11])), switch("nonconsecutive")]),
            json!({"rules": ["kropki"], "marks": [mark("double", &[2, 11])], "all_marks_given": true}),
        ),
        (
            json!({"xv": [{"cells": ["R1C3", "R1C4"], "value": "X"}]}),
            json!([constraint("twoCellSum", &[2, 3], json!({"sum": 10}))]),
            json!({"marks": [{"kind": "sum", "cells": [2, 3], "value": 10}]}),
        ),
    ];
    for (theirs, coachs, ours) in cases {
        let ours = only(&with(json!({"printed": PUZZLE}), ours).to_string());
        assert!(ours["status"] != "error" && ours["rules"] != json!([]), "{ours}");
        for link in [fpuzzles(PUZZLE, theirs), coach(PUZZLE, coachs)] {
            assert_eq!(rules_of(&only(&link)), rules_of(&ours));
        }
    }
    let groups = only(&fpuzzles(PUZZLE, json!({"disjointgroups": true})));
    assert_eq!(groups["marks"][1], mark("region", &[1, 4, 7, 28, 31, 34, 55, 58, 61]));
}

#[test]
fn a_rule_of_a_link_that_we_do_not_know_is_named() {
    let arrow = json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R1C2"]]}]});
    assert_says(&fpuzzles(&sparse(), arrow.clone()), "unsure", "Not read: \"arrow\"");
    assert_says(&fpuzzles(PUZZLE, arrow.clone()), "solved", "Not read: \"arrow\"");
    let other_solution = json!({"solution": vec![1; 81]});
    assert_says(&fpuzzles(PUZZLE, with(arrow, other_solution)), "unsure", "arrow");
    assert_says(&fpuzzles(&sparse(), json!({"ruleset": "Corners are even."})), "unsure", "ruleset");
    assert_says(&fpuzzles(PUZZLE, json!({"frob": true})), "unsure", "frob");
    assert_says(&coach(&sparse(), json!([{"type": "renban"}])), "unsure", "renban");

    // The marked cells differ by two, which no rule about unmarked cells may forbid.
    let wide = json!({"difference": [{"cells": ["R1C1", "R1C2"], "value": "2"}], "nonconsecutive": true});
    assert_says(&fpuzzles(PUZZLE, wide), "solved", "\"difference 2\", \"negative constraint\"");
}

#[test]
fn sudokupads_own_form_gives_its_clues_regions_and_cages() {
    let row = |row: &[u8]| {
        let cell = |&cell: &u8| if cell == b'.' { String::new() } else { format!("{{v:{}}}", char::from(cell)) };
        format!("[{}]", row.iter().map(cell).collect::<Vec<_>>().join(","))
    };
    let cells = PUZZLE.as_bytes().chunks(9).map(row).collect::<Vec<_>>().join(",");
    let regions: Vec<Vec<_>> =
        (0..9).map(|b| (0..9).map(|i| [b / 3 * 3 + i / 3, b % 3 * 3 + i % 3]).collect()).collect();
    let short = format!(
        "{{id:'x',cs:50,ce:[{cells}],re:{},ca:[{{ce:[[0,2],[0,3]],v:10,unique:t}},{{v:'title: Joe\\'s, [1]'}}],\
         l:[{{c:#0,wp:[[0.5,0.5],[1.5,1.5]]}}]}}",
        json!(regions)
    );
    let verdict = only(&format!("https://sudokupad.app/scl{}?setting-x=1", lz_str::compress_to_base64(&short)));
    assert!(verdict["solution"] == SOLUTION && verdict["message"] == "Solved. Not read: \"lines\".", "{verdict}");
    assert_eq!(verdict["cages"], json!([{"sum": 10, "cells": [2, 3]}]));
}

#[test]
fn a_link_is_read_however_it_is_pasted() {
    let link = fpuzzles(PUZZLE, json!({}));
    let code = link.split_once("load=").unwrap().1;
    let encoded = code.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for text in [
        format!("Try [{link}]({link})."),
        format!("7,\"{link}\",easy"),
        format!("sudokupad.app/fpuzzles{encoded}?setting-nogrid=1"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{code}"),
        format!("https://sudoku.coach/en/solver/{}", coach(PUZZLE, json!([]))),
        format!("https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3%3A{}", solo_clues(PUZZLE)),
    ] {
        assert_eq!(only(&text)["solution"], SOLUTION, "{text}");
    }
    assert_eq!(Desk::new().run(&format!("solve --json fpuzzles{code}")).field("solution"), [SOLUTION]);
}

fn solo_clues(clues: &str) -> String {
    clues.chars().map(|cell| if cell == '.' { "a".to_owned() } else { format!("{cell}_") }).collect()
}

#[test]
fn saved_games_keep_their_entries() {
    for name in ["sudoku-coach-game.txt", "sudokuwiki-s9b.txt", "sudokuwiki-base32.txt"] {
        let verdict = only(&sample(name));
        let written = verdict["written"].as_str().unwrap();
        assert!(written.contains(char::is_numeric) && verdict["printed"] != verdict["solution"], "{verdict}");
    }
}

#[test]
fn a_link_that_holds_no_puzzle_says_so_unless_it_is_a_grids_source() {
    let short = "https://sudokupad.app/abcde12345";
    for link in [short, "https://f-puzzles.com/?id=y2abcdef", "https://sudoku.coach/en/s/LW4k"] {
        assert_says(link, "error", "only names a puzzle on a server");
    }
    let list = verdicts("", &format!("{short}\n{}\n{short}", fpuzzles(PUZZLE, json!({}))));
    assert_eq!(list.iter().map(|verdict| &verdict["status"]).collect::<Vec<_>>(), ["error", "solved", "error"]);
    assert_says(&format!("{short}\n{PUZZLE}\n{short}"), "solved", "Solved.");
    assert_says(&format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=1&bd={PUZZLE}"), "error", "server");
}

#[test]
fn what_is_cut_short_or_unpacks_past_the_limit_is_refused() {
    for name in ["fpuzzles-killer.txt", "sudoku-coach-game.txt", "solo-id-killer.txt", "sudokuwiki-x9b.txt"] {
        let text = sample(name);
        assert_says(&text[..text.len() * 3 / 4], "error", "cannot be read");
    }
    let title = "a".repeat(1_000_000);
    assert_says(&fpuzzles(PUZZLE, json!({"title": title})), "error", "limit of 1 MB");
    assert_says(&coach(PUZZLE, json!([title])), "error", "limit of 1 MB");
}

#[test]
fn damage_to_any_sample_never_panics() {
    let (mut rng, expected) = (fastrand::Rng::with_seed(5), sample("expected.tsv"));
    for name in expected.lines().skip(1).filter_map(|row| row.split('\t').next()) {
        let sound = sample(name).into_bytes();
        for _ in 0..100 {
            let (mut bytes, at) = (sound.clone(), rng.usize(..sound.len()));
            bytes[at] = if rng.bool() { rng.u8(..) } else { sound[rng.usize(..sound.len())] };
            assert!(sudokam::read_puzzles(&bytes[..]).count() > 0);
        }
    }
}

#[test]
fn borders_and_letters_are_read_in_any_frame() {
    let jigsaw = sample("solo-text-jigsaw.txt");
    let framed: String = jigsaw.lines().map(|line| format!("  | {line:33} |\n")).collect();
    let rule = format!("  +{}+\n", "-".repeat(35));
    assert_eq!(only(&format!("No. 3\n{rule}{framed}{rule}"))["solution"], only(&jigsaw)["solution"]);
    assert_eq!(only(&format!("Sudoku 123\n{jigsaw}"))["solution"], only(&jigsaw)["solution"]);
    assert_says(&jigsaw.replacen("----------+", "          +", 1), "error", "do not enclose 9 regions");

    let wordoku = sample("wordoku-word.txt");
    let solution = only(&wordoku)["solution"].as_str().unwrap().to_owned();
    let table = wordoku.replace(' ', ",").replace('.', "");
    for text in [wordoku.replace([' ', '\n'], ""), format!("WEDNESDAY\n\n{}", wordoku.to_lowercase()), table] {
        assert_eq!(only(&text)["solution"], solution, "{text}");
    }
    assert_says(&wordoku, "solved", "so A stands for it");
    assert_says(&wordoku.replace('L', "A"), "solved", "so B stands for it");
    assert_says(&wordoku.replacen('E', "Z", 1).replacen('C', "Y", 1), "error", "different letters");
}

#[test]
fn a_small_grid_under_a_title_reads_as_it_does_alone() {
    let rows = "3,,,,,6\n,4,,,1,\n,5,,,,\n,,,,6,\n,,,,5,2\n,,,3,,\n";
    let printed = &only(rows)["printed"];
    for above in ["Report,,,,,\n,,,,,\n", "Page 12\n", "Game 12,,,,,\n", "A,B,C,D,E,F\n", "Report\n,,,,,\n,,,,,\n"] {
        assert_eq!(&only(&format!("{above}{rows}"))["printed"], printed, "{above}");
    }
    assert_eq!(&only(&format!(",,,,,\n{rows},,,,,\n"))["printed"], printed);
    assert_eq!(verdicts("", &[rows; 3].join(",,,,,\n")).iter().filter(|it| it["printed"] == *printed).count(), 3);
    assert_eq!(&only(&format!("Puzzle no.,7,,,,\n{rows}"))["printed"], printed);
    assert_says(&rows.replace('4', "n/a"), "error", "line 2: \"n/a\" is not one cell");
    assert_says(&format!(",,,,,\n{},,,,,\n", &rows[8..]), "error", "leave it open where this grid starts");
}

#[test]
fn solutions_are_counted_up_to_the_number_asked_for() {
    let clashing = PUZZLE.replace("53", "55");
    let text = format!("{PUZZLE}\n{clashing}\n{}\n{}", json!({"printed": ".".repeat(16)}), sparse());
    let counts: Vec<_> = verdicts("--count 300 ", &text).iter().map(|verdict| verdict["solutions"].clone()).collect();
    assert_eq!(counts, [1, 0, 288, 300]);
    assert!(only(PUZZLE)["solutions"].is_null());
    assert!(verdicts("--count 5 ", &format!("Sudoku X\n{}", sparse()))[0]["solutions"].is_null());
    let ran = Desk::new().feed("solve --count 300 -", text.as_bytes());
    assert!(ran.out.contains("It has 288 solutions.") && ran.out.contains("at least 300 solutions"), "{}", ran.out);
}
