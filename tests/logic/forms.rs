//! Typed puzzles of other sizes and rules.

use sudokam::internal::sudoku::parse::{Cause, Record, puzzles};
use sudokam::internal::sudoku::{Kind, generate_kind};
use sudokam::{Cell, Grid, Level, Puzzle, Rules, RulesError, Solutions, Symbols};

use crate::collection_path;
use crate::oracle::Oracle;

fn sample(size: usize, rules: &[&str]) -> Puzzle {
    generate_kind(rules.iter().fold(Kind::plain(size), |kind, rule| kind.with(rule).unwrap()), Level::Easy, 1)
        .unwrap()
        .0
}

fn read(text: &str) -> Vec<Result<Puzzle, Cause>> {
    puzzles(text.as_bytes()).map(|parsed| parsed.map(|typed| typed.puzzle).map_err(|error| error.cause)).collect()
}

fn in_symbols(puzzle: &Puzzle, symbols: Symbols) -> Puzzle {
    let mut clues = Grid::empty(puzzle.rules().size(), symbols);
    puzzle.clues().iter().for_each(|(place, value)| clues[place] = Some(value));
    Puzzle::new(puzzle.rules().clone(), clues).unwrap()
}

fn rows(puzzle: &Puzzle, empty: &str, between: &str) -> Vec<String> {
    let clues = puzzle.clues();
    let text = |place| clues[place].map_or(empty.to_owned(), |value| clues.symbols().text(value));
    Cell::all(clues.size()).map(text).collect::<Vec<_>>().chunks(clues.size()).map(|row| row.join(between)).collect()
}

fn json(puzzle: &Puzzle) -> String {
    serde_json::to_string(&Record::of(puzzle)).unwrap()
}

#[test]
fn every_size_reads_on_one_line_and_as_rows() {
    for size in [4, 6, 8, 10, 12, 16] {
        let plain = sample(size, &[]);
        let larger = [Symbols::FromZero, Symbols::Letters, Symbols::Numbers].into_iter().filter(|_| size > 9);
        for symbols in larger.chain([Symbols::FromOne]) {
            let puzzle = in_symbols(&plain, symbols);
            let table = |empty, between| rows(&puzzle, empty, between).join("\n");
            let rule = format!("+{}+\n", "-".repeat(2 * size));
            let mut forms = vec![
                json(&puzzle),
                table(".", " "),
                table(".", " ").to_lowercase().replace('\n', "\r\n\r\n"),
                format!("# Tuesday\nA puzzle\n{}\n", table("", ",")),
                table("", "\t"),
                table("x", " ").replacen('\n', "    Tuesday's\n", 1),
                rows(&puzzle, "", ",").join(","),
                rows(&puzzle, "_", " ").iter().map(|row| format!("{rule}| {row} |\n")).collect::<String>() + &rule,
                rows(&puzzle, " ", " | ").iter().map(|row| format!("| {row} |\n")).collect(),
            ];
            if symbols != Symbols::Numbers {
                forms.extend([table(".", ""), puzzle.clues().to_string(), format!("No. 7: {} easy", puzzle.clues())]);
            }
            if symbols != Symbols::FromZero {
                forms.extend([
                    table("0", " "),
                    table("-1", " "),
                    table("None", ", "),
                    format!("[{}]", rows(&puzzle, "0", ", ").join("],\n[")),
                ]);
            }
            for form in forms {
                assert_eq!(read(&form), [Ok(puzzle.clone())], "\n{form}");
                assert_eq!(read(&format!("{form}\n{form}")).len(), 2, "\n{form}");
            }
        }
    }
}

#[test]
fn dashes_and_links_serve_other_kinds_too() {
    let dashed = "------\n1--4--\n-2--5-\n------\n--3--6\n4-----";
    assert_eq!(read(dashed), read(&dashed.replace('-', ".")));
    let (six, jigsaw) = (sample(6, &[]), sample(9, &["jigsaw"]));
    assert_eq!(read(&format!("https://example.org/?n=6&p={}", six.clues())), [Ok(six)]);
    let link = format!("https://example.org/?bd={}&map={}", jigsaw.clues(), jigsaw.rules().region_labels());
    assert_eq!(read(&link), [Ok(jigsaw)]);
}

#[test]
fn kinds_and_sizes_follow_one_another() {
    let (six, nine, four) = (sample(6, &[]), sample(9, &[]), sample(4, &[]));
    let killer = sample(6, &["diagonal", "jigsaw", "killer"]);
    let table = |puzzle| rows(puzzle, ".", "").join("\n");
    let spread = serde_json::to_string_pretty(&Record::of(&killer)).unwrap();
    let text = [table(&six), table(&nine), spread, table(&four), json(&killer), nine.clues().to_string()].join("\n");
    assert_eq!(read(&text), [&six, &nine, &killer, &four, &killer, &nine].map(|puzzle| Ok(puzzle.clone())));
}

#[test]
fn the_killer_and_jigsaw_strings_read_as_their_puzzles() {
    let rules = sample(9, &["killer"]).rules().clone();
    let blank = |rules: &Rules| [Ok(Puzzle::new(rules.clone(), Grid::empty(9, Symbols::FromOne)).unwrap())];
    let cage_of = |place| rules.cages().iter().position(|cage| cage.places.contains(&place)).unwrap();
    let each = |text: &dyn Fn(Cell, usize) -> String| Cell::all(9).map(|at| text(at, cage_of(at))).collect::<String>();

    let numbers = each(&|_, cage| format!("{}:", usize::from(rules.cages()[cage].sum) * 256 + cage));
    assert_eq!(read(&format!("3x3::k:{numbers}")), blank(&rules));
    assert_eq!(read(&format!("3x3:d:k:{numbers}")), blank(&rules.with_diagonals(true)));

    let mut colours: Vec<usize> = Vec::new();
    for cage in rules.cages() {
        let touches = |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
        let is_beside =
            |other: usize| rules.cages()[other].places.iter().any(|a| cage.places.iter().any(|b| touches(a, b)));
        colours.push(
            (1..)
                .find(|&colour| !(0..colours.len()).any(|other| colours[other] == colour && is_beside(other)))
                .unwrap(),
        );
    }
    let sum = |at, cage: usize| if rules.cages()[cage].places[0] == at { rules.cages()[cage].sum } else { 0 };
    let sums = each(&|at, cage| format!("{:02}", sum(at, cage)));
    assert_eq!(read(&format!("{},{sums}", each(&|_, cage| colours[cage].to_string()))), blank(&rules));

    let jigsaw = sample(9, &["jigsaw"]);
    let digits: String = jigsaw.rules().region_labels().bytes().map(|label| char::from(label - b'a' + b'1')).collect();
    for (between, labels) in [("", &digits), (" ", &digits), (",", &jigsaw.rules().region_labels())] {
        assert_eq!(read(&format!("{}{between}{labels}", jigsaw.clues())), [Ok(jigsaw.clone())]);
    }
}

/// Seven rows that are each a cage, and then cages that use every arrow.
fn arrows(last_rows: &str) -> String {
    "j<<<<<<<<".repeat(7) + last_rows
}

#[test]
fn arrows_lead_to_their_cages_sums() {
    let puzzle: Puzzle = arrows(".v,0>A<00>F<'^0`00").parse().unwrap();
    let cages: Vec<_> = puzzle.rules().cages()[7..].iter().map(|cage| (cage.sum, cage.places.len())).collect();
    assert_eq!(cages, [(15, 6), (10, 6)]);
}

#[test]
fn a_fault_in_any_form_is_named() {
    let place = |row, column| Cell::new(row, column).unwrap();
    let record = |fields: &str| format!(r#"{{"size":4,"printed":"1...............",{fields}}}"#);
    let six = rows(&sample(6, &[]), ".", "");
    for (text, cause) in [
        (record(r#""rules":["arrow"]"#), Cause::Rule("arrow".to_owned())),
        (record(r#""rules":["killer"]"#), Cause::Missing("cages")),
        (record(r#""rules":["jigsaw"]"#), Cause::Missing("regions")),
        (record(r#""regions":"aaaaabbbccccdddd""#), RulesError::RegionSize(place(0, 0), 5, 4).into()),
        (record(r#""cages":[{"sum":3,"cells":[0,16]}]"#), Cause::CellNumber("cage 1".to_owned(), 16, 15)),
        (
            record(r#""cages":[{"sum":3,"cells":[0,1]},{"sum":3,"cells":[1]}]"#),
            RulesError::CagesOverlap(place(0, 1)).into(),
        ),
        (record(r#""written":"12""#), Cause::Length("written", 2, 4, 4)),
        (record(r#""written":"5...............""#), Cause::Symbol("5".to_owned(), 4)),
        (r#"{"size":null,"rules":[],"printed":null}"#.to_owned(), Cause::Missing("printed")),
        (r#"{"size":99999999999,"printed":""}"#.to_owned(), RulesError::Size(99_999_999_999).into()),
        (six[1..].join("\n"), Cause::Height(6, 5)),
        (format!("7.....\n{}", six[1..].join("\n")), Cause::Symbol("7".to_owned(), 6)),
        (arrows("j<<<<<<<<><3<00000"), Cause::Astray(place(8, 0))),
        (arrows("j<<<<<<<<"), Cause::KillerCells(72)),
        ("3x3::k:770:770:".to_owned(), Cause::KillerCells(2)),
        (format!("{},{}", "1".repeat(81), "0".repeat(160)), Cause::ColoursAndSums(81, 160)),
    ] {
        assert_eq!(read(&text), [Err(cause)], "\n{text}");
    }
    assert!(matches!(read(&record(r#""cages":[{"#))[..], [Err(Cause::Json(_))]));
}

#[test]
fn random_damage_to_any_kind_never_panics() {
    let (mut rng, killer) = (fastrand::Rng::with_seed(7), sample(6, &["jigsaw", "killer"]));
    let forms = [
        json(&killer),
        arrows("j<<<<<<<<j<<<<<<<<"),
        format!("3x3::k:{}", "11521:".repeat(81)),
        format!("{},{}", "121".repeat(27), "10".repeat(81)),
        format!("{}{}", killer.clues(), killer.rules().region_labels()),
        rows(&sample(12, &[]), "", ",").join("\n"),
    ];
    for _ in 0..3000 {
        let mut bytes = forms[rng.usize(..forms.len())].clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            bytes[at] = if rng.bool() { rng.u8(..) } else { bytes[rng.usize(..bytes.len())] };
        }
        let found: Vec<_> = puzzles(&bytes[..]).collect();
        assert!(!found.is_empty());
        for typed in found.into_iter().flatten() {
            typed.puzzle.rules().solve_within(typed.puzzle.clues(), &mut 2000);
        }
    }
}

#[test]
#[ignore = "needs the puzzle collections in SUDOKAM_DATA"]
fn every_collected_puzzle_of_another_kind_has_its_one_solution() {
    for (name, count) in [("kinds.jsonl", 110), ("hard-killers.txt", 21)] {
        let text = std::fs::read_to_string(collection_path(name)).unwrap();
        assert_eq!(text.lines().count(), count);
        for line in text.lines() {
            let puzzle: Puzzle = line.parse().unwrap();
            let Solutions::One(solution) = puzzle.solve() else { panic!("{line}") };
            assert!(Oracle::new(puzzle.rules()).accepts(puzzle.clues(), &solution), "{line}");
            assert!(!line.starts_with('{') || line.contains(&format!(r#""solution":"{solution}""#)), "{line}");
        }
    }
}
