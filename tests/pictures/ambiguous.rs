//! Pages that can be read in two ways: nothing false is said of them, and their questions can be answered.

use std::process::Command;

use serde_json::Value;
use sudokam::internal::eval::{Label, Tally};
use sudokam::internal::vision::Point;
use sudokam::{Digit, Scanner, Verdict};
use sudokam_train::ambiguous::KINDS;
use sudokam_train::puzzles;
use sudokam_train::render::{Colour, Dice, Division, Figure, Leaf, Paint, Photo, Print, Style, Symbols, Typeface};
use sudokam_train::variants::leaf;

const PAGES: u64 = 6;

fn draw(kind: &str, seed: u64) -> (Photo, Label) {
    let (_, draw) = KINDS.into_iter().find(|&(name, _)| name == kind).unwrap();
    draw(&mut Dice::new(seed))
}

/// The verdict of `sudokam solve --json` with these options.
fn solve(photo: &Photo, options: &[&str]) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, photo.to_jpeg(98)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokam"));
    serde_json::from_slice(&command.args(["solve", "--json"]).args(options).arg(file.path()).output().unwrap().stdout)
        .unwrap()
}

#[test]
fn nothing_false_is_said_of_any_kind() {
    let mut scanner = Scanner::new().unwrap();
    for ((kind, _), seed) in KINDS.into_iter().flat_map(|kind| (0..PAGES).map(move |seed| (kind, seed))) {
        let (photo, label) = draw(kind, seed);
        let scan = scanner.scan(&photo.frame).unwrap();
        assert!(!Tally::of(&label, Some(&scan)).says_something_false(), "{kind} {seed}: {}", scan.message());
    }
}

#[test]
fn what_can_be_told_is_told_and_not_asked() {
    let mut scanner = Scanner::new().unwrap();
    for kind in ["near-colour", "out-of-range", "light-stroke", "killer-in-pen"] {
        let is_solved = |&seed: &u64| scanner.scan(&draw(kind, seed).0.frame).unwrap().solution().is_some();
        assert!((0..PAGES).filter(is_solved).count() >= 3, "{kind}");
    }
}

#[test]
fn a_rule_in_the_caption_is_offered_and_a_flag_accepts_it() {
    for (kind, seed) in [("caption", 0), ("caption", 1), ("app-caption", 0)] {
        let (photo, label) = draw(kind, seed);
        let (asked, rule) = (solve(&photo, &[]), label.puzzle().unwrap().rules().names()[0]);
        assert!(asked["status"] == "unsure" && asked["suggested_rules"][0][0] == rule, "{asked}");
        assert!(asked["message"].as_str().unwrap().ends_with(&format!("(--rules {rule})?")), "{asked}");
        assert_eq!(solve(&photo, &["--rules", rule])["solution"], label.solution().unwrap().to_string());
        assert_eq!(solve(&photo, &["--rules", "classic"])["suggested_rules"], Value::Null);
    }
}

#[test]
fn a_cell_says_which_style_the_clues_have() {
    let pages = (0..20).map(|seed| draw("coloured-clues", seed));
    let (photo, label) = pages.into_iter().find(|(photo, _)| solve(photo, &[])["status"] == "unsure").unwrap();
    assert!(solve(&photo, &[])["message"].as_str().unwrap().contains("--clues all"));
    let puzzle = label.puzzle().unwrap();
    let (clue, _) = puzzle.clues().iter().next().unwrap();
    let answered = solve(&photo, &["--clues", &clue.to_string()]);
    assert_eq!(answered["printed"], puzzle.clues().to_string());
    assert_eq!(answered["solution"], label.solution().unwrap().to_string());
}

#[test]
fn boxes_that_are_not_drawn_count_only_on_the_persons_word() {
    let pages = (0..20).map(|seed| draw("no-boxes", seed).0);
    let photo = pages.into_iter().find(|photo| solve(photo, &[])["status"] == "unsure").unwrap();
    assert!(solve(&photo, &[])["message"].as_str().unwrap().starts_with("No boxes"));
    assert_eq!(solve(&photo, &["--rules", "classic"])["status"], "solved");
}

#[test]
fn the_other_sums_settle_one_that_is_smudged() {
    let (mut scanner, mut settled) = (Scanner::new().unwrap(), 0);
    for seed in 0..PAGES {
        let puzzle = puzzles::pick((9, &["killer"]), &mut Dice::new(seed));
        let leaf = leaf(&puzzle, Typeface::sans(), &mut Dice::new(seed));
        let head = leaf.figure.cages[7].cells[0];
        let (photo, _) = leaf.render_with(&mut Dice::new(seed), |sheet, _| {
            let (corner, grey) = (leaf.figure.centre(head) - Point::new(0.27, 0.3), Colour::grey(0.7));
            sheet.tile(corner, Point::new(0.2, 0.16), 0.1, Paint::Opaque(grey));
        });
        match scanner.scan(&photo.frame).unwrap().verdict() {
            Verdict::Solved(solution) if *solution == puzzles::solution(&puzzle) => settled += 1,
            verdict => assert!(matches!(verdict, Verdict::Unsure | Verdict::NoGrid), "{seed}: {verdict:?}"),
        }
    }
    assert!(settled >= 2, "{settled}");
}

#[test]
fn a_clean_screenshot_gets_no_advice_on_the_camera() {
    let mut scanner = Scanner::new().unwrap();
    for (size, cell) in [((1, 5), 50.0), ((1, 7), 40.0), ((3, 3), 26.0)] {
        let dice = &mut Dice::new(0);
        let figure = sudokam_train::render::Figure::boxed(size.0, size.1).scattered(0.3, dice);
        let photo = sudokam_train::render::Leaf::screenshot(figure, Typeface::sans(), cell, dice).render(dice);
        let message = scanner.scan(&photo.frame).unwrap().message();
        assert!(!message.contains("try again"), "{size:?}: {message}");
    }
}

#[test]
fn entries_in_a_lighter_weight_of_the_clues_type_are_checked() {
    let (clues, dice) = (crate::puzzle("lighter entries"), &mut Dice::new(3));
    let solution = crate::solution(&clues);
    let mut entries: Vec<_> = solution.iter().filter(|&(cell, _)| clues[cell].is_none()).step_by(3).collect();
    entries[0].1 = Digit::new(entries[0].1.get() % 9 + 1).unwrap();
    let mut leaf = Leaf::screenshot(Figure::of(&clues.into(), Symbols::Numbers), Typeface::sans(), 52.0, dice);
    (leaf.look.style, leaf.look.division) = (Style::newspaper(Typeface::sans()), Division::HeavyLines);
    let light = Print { spread: -0.2, ..leaf.look.style.print };
    leaf.look.style.print.spread = 0.45;
    (leaf.camera.blur, leaf.camera.noise) = (0.8, 0.01);
    let (photo, _) = leaf.render_with(dice, |sheet, _| {
        for (cell, digit) in &entries {
            light.text(sheet, leaf.figure.centre(cell.number(9)), &digit.to_string());
        }
    });
    let scan = crate::scan(&photo);
    assert_eq!(scan.verdict(), &Verdict::Solved(solution), "{}", scan.message());
    assert_eq!(scan.reading().unwrap().mistakes(), [entries[0].0]);
}
