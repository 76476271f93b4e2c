//! `print`, whose sheets are held to what the scanner reads back from them.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use sudokam::internal::sudoku::parse::Record;

use crate::{Desk, PUZZLE, SOLUTION, blank_picture, photo_solution};

/// Writes `list.txt`, with an easy puzzle for each of these options of `generate`.
fn generate(desk: &Desk, kinds: &[&str]) {
    let one = |(kind, seed): (&&str, u32)| desk.run(format!("generate --level easy --seed {seed} {kind}").trim()).out;
    let list: String = kinds.iter().zip(1..).map(one).collect();
    assert_eq!(list.lines().count(), kinds.len());
    desk.write("list.txt", list);
}

/// All that the verdicts on these files say of the puzzles themselves.
fn puzzles(desk: &Desk, files: &str) -> Vec<[Value; 10]> {
    let puzzle = |mut verdict: Value| {
        if let Some(cages) = verdict.get_mut("cages").and_then(Value::as_array_mut) {
            cages.sort_by_key(Value::to_string);
        }
        ["status", "size", "rules", "grids", "printed", "regions", "cages", "marks", "all_marks_given", "solution"]
            .map(|field| verdict[field].clone())
    };
    desk.run(&format!("solve --json --all {files}")).json().into_iter().map(puzzle).collect()
}

/// What one of Poppler's programs says of a file. It must have no complaint.
fn poppler(desk: &Desk, program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).current_dir(desk.path("")).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_photo_gives_a_clean_copy_and_its_answer_page_no_puzzle() {
    let desk = Desk::new();
    let ran = desk.run("print photo.jpg --answers --output copy.png");
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert!(ran.err.ends_with("copy-page1.png to copy-page2.png: 1 puzzle on 2 pages\n"), "{}", ran.err);
    assert_eq!(image::image_dimensions(desk.path("copy-page1.png")).unwrap(), (2480, 3508));
    assert_eq!(puzzles(&desk, "copy-page1.png"), puzzles(&desk, "photo.jpg"));
    assert_eq!(desk.run("solve --json --all copy-page2.png").field("status"), ["no_grid"]);
    assert_eq!(desk.run("solve --json copy-page2.png").field("printed"), [photo_solution()]);
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_booklet_scans_back_as_its_puzzles_and_nothing_from_its_answers() {
    let desk = Desk::new();
    let nines = ["killer", "jigsaw", "diagonal", "windoku", "diagonal,windoku", "jigsaw,killer", "classic"];
    let sizes = ["4", "6 --rules killer", "6 --rules jigsaw", "8", "10", "12", "16"];
    let kinds = [nines.map(|rules| format!("--rules {rules}")), sizes.map(|size| format!("--size {size}"))].concat();
    generate(&desk, &kinds.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(desk.run("print list.txt --answers --title Puzzles --output book.pdf").code, 0);
    assert_eq!(puzzles(&desk, "book.pdf"), puzzles(&desk, "list.txt"));
}

#[test]
#[ignore = "needs poppler-utils"]
fn every_arrangement_of_grids_scans_back_and_nothing_from_its_answers() {
    let desk = Desk::new();
    let kinds = ["samurai", "twin", "butterfly", "flower", "sohei", "windmill", "twin --rules diagonal"];
    generate(&desk, &kinds.map(|name| format!("--overlap {name}")).each_ref().map(String::as_str));
    let others =
        sudokam_train::overlaps::STOCK.iter().rev().take(3).map(|puzzle| json!(Record::of(puzzle)).to_string() + "\n");
    desk.write("list.txt", fs::read_to_string(desk.path("list.txt")).unwrap() + &others.collect::<String>());
    for per_page in [1, 4] {
        assert_eq!(desk.run(&format!("print list.txt --per-page {per_page} --answers --output book.pdf")).code, 0);
        assert_eq!(puzzles(&desk, "book.pdf"), puzzles(&desk, "list.txt"), "{per_page} to a page");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn marks_and_letters_scan_back_and_nothing_from_their_answers() {
    let desk = Desk::new();
    let rules = ["thermo", "kropki", "xv", "greater", "parity", "extra-regions", "consecutive", "xv --some-marks"];
    let others =
        ["--size 5 --rules jigsaw", "--size 7 --rules jigsaw", "--alphabet ADEGNORSU", "--size 6 --rules kropki"];
    let rules = rules.map(|rule| format!("--rules {rule}"));
    generate(&desk, &rules.iter().map(String::as_str).chain(others).collect::<Vec<_>>());
    for per_page in [2, 6] {
        assert_eq!(desk.run(&format!("print list.txt --per-page {per_page} --answers --output book.pdf")).code, 0);
        let [read, typed] = ["book.pdf", "list.txt"].map(|file| puzzles(&desk, file));
        assert_eq!(read.len(), typed.len(), "{per_page} to a page");
        read.iter().zip(&typed).for_each(|(read, typed)| assert_eq!(read, typed, "{per_page} to a page"));
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_rule_that_a_sheet_gives_in_its_caption_is_offered() {
    let desk = Desk::new();
    let rules = ["anti-king", "anti-knight", "non-consecutive"];
    generate(&desk, &rules.map(|rule| format!("--rules {rule}")).each_ref().map(String::as_str));
    assert_eq!(desk.run("print list.txt --answers --output book.pdf").code, 0);
    let (verdicts, solutions) =
        (desk.run("solve --json --all book.pdf").json(), desk.run("solve --json list.txt").field("solution"));
    assert_eq!(verdicts.len(), rules.len());
    for ((verdict, rule), solution) in verdicts.iter().zip(rules).zip(solutions) {
        let is_offered = verdict["suggested_rules"].as_array().is_some_and(|lists| lists.contains(&json!([rule])));
        assert!(is_offered || verdict["solution"] == solution, "{verdict}");
    }
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_pdf_has_its_paper_its_pages_and_text_that_can_be_searched() {
    let desk = Desk::new();
    let list =
        ["easy", "hard", "medium"].map(|level| desk.run(&format!("generate --seed 1 --level {level}")).out).concat();
    let ran = desk.feed("print -o a.pdf --per-page 2 --paper letter --answers --title Rätsel", list.as_bytes());
    assert_eq!(ran.code, 0);
    let information = poppler(&desk, "pdfinfo", &["a.pdf"]).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(["Title: Rätsel", "Pages: 3", "612 x 792"].iter().all(|fact| information.contains(fact)), "{information}");
    let text = poppler(&desk, "pdftotext", &["a.pdf", "-"]);
    let words = |page: &str| ["Rätsel", "Easy", "Hard", "Medium", "Answers"].map(|word| u8::from(page.contains(word)));
    assert_eq!(text.split('\x0c').take(3).map(words).collect::<Vec<_>>(), [[1, 1, 1, 0, 0], [1, 0, 0, 1, 0], [1; 5]]);
    assert_eq!(poppler(&desk, "pdfimages", &["-list", "a.pdf"]).lines().count(), 2, "only the table's head");
}

#[test]
fn a_puzzle_that_cannot_be_trusted_is_named_and_left_out() {
    let desk = Desk::new();
    let arrows = format!(r#"{{"printed":"{PUZZLE}","rules":["unknown"]}}"#);
    let faulty = [PUZZLE.replacen("53.", "535", 1), format!("{:.<81}", "12"), arrows];
    desk.write("mixed.txt", format!("{}\n{PUZZLE}\n", faulty.join("\n")));
    desk.write("blank.jpg", blank_picture());
    let ran = desk.run("print mixed.txt blank.jpg -o mixed.svg");
    assert_eq!(ran.code, 1);
    for origin in ["mixed.txt:1", "mixed.txt:2", "mixed.txt:3", "blank.jpg"] {
        assert!(ran.err.contains(&format!("{origin}: not printed.")), "{}", ran.err);
    }
    assert_eq!(desk.run("print puzzle.txt -o sound.svg").code, 0);
    assert_eq!(fs::read(desk.path("mixed.svg")).unwrap(), fs::read(desk.path("sound.svg")).unwrap());

    desk.write("old.pdf", "kept");
    assert_eq!(desk.feed("print -o old.pdf", faulty[0].as_bytes()).code, 1);
    assert_eq!(desk.run("print missing.txt -o old.pdf").code, 2);
    assert_eq!(fs::read(desk.path("old.pdf")).unwrap(), b"kept");
}

#[test]
fn a_players_entries_are_left_out_and_candidates_that_are_clues_are_not() {
    let desk = Desk::new();
    let sheet = |text: &str| {
        assert_eq!(desk.feed("print -o out.svg", text.as_bytes()).code, 0);
        fs::read_to_string(desk.path("out.svg")).unwrap()
    };
    assert_eq!(sheet(&format!(":0000:x:{}:214::", PUZZLE.replacen("53.", "53+4", 1))), sheet(PUZZLE));
    // Each cell allows its own digit and one more, which is 1 where it can be.
    let allows = |digit: char| ('1'..='9').map(move |it| if it == digit || it == '1' { it } else { '.' });
    let sukaku: String = SOLUTION.chars().flat_map(allows).collect();
    assert!(sheet(&sukaku).matches("<use").count() > 2 * 72 + 9);
}

#[test]
fn no_input_is_overwritten() {
    let desk = Desk::new();
    desk.write("out-page2.svg", PUZZLE);
    desk.write("in.pdf", PUZZLE);
    for arguments in ["in.pdf -o ./in.pdf", "out-page2.svg --answers -o out.svg", ". -o in.pdf"] {
        let ran = desk.run(&format!("print {arguments}"));
        assert!(ran.code == 2 && ran.err.contains("will not be overwritten"), "{}", ran.err);
    }
    assert_eq!(["in.pdf", "out-page2.svg"].map(|name| fs::read_to_string(desk.path(name)).unwrap()), [PUZZLE; 2]);
    assert!(!desk.path("out-page1.svg").exists());
}

#[test]
fn a_title_prints_as_typed_or_is_refused_with_the_cause() {
    let desk = Desk::new();
    let sheet = |title: &str| {
        assert_eq!(desk.run(&format!("print puzzle.txt -o out.svg --title={title}")).code, 0);
        fs::read_to_string(desk.path("out.svg")).unwrap()
    };
    assert_eq!(sheet("Ra\u{308}tsel\n"), sheet("Rätsel"));
    let markup = sheet("</title><b>&");
    let document = roxmltree::Document::parse(&markup).unwrap();
    let title = document.descendants().find(|node| node.has_tag_name("title")).unwrap();
    assert_eq!(title.text().unwrap().trim(), "</title><b>&");

    let long = "long".repeat(40);
    let causes = [("سودوكو", "Arabic"), ("सुडोकू", "Devanagari"), ("a\x1b", "U+001B"), ("q\u{308}", "U+0308")];
    for (title, cause) in causes.into_iter().chain([("\u{50000}", "no installed font"), (&long, "too long")]) {
        let ran = desk.run(&format!("print puzzle.txt -o refused.pdf --title={title}"));
        assert!(ran.code == 2 && ran.err.contains(cause) && !desk.path("refused.pdf").exists(), "{}", ran.err);
    }
}

#[test]
fn options_and_inputs_past_their_limits_are_refused() {
    let desk = Desk::new();
    desk.write("many.txt", format!("{SOLUTION}\n").repeat(10_001));
    let cases = [("puzzle.txt -o a.docx", ".pdf, .svg or .png"), ("puzzle.txt -o a.pdf --per-page 13", "1..=12")];
    for (arguments, cause) in cases.into_iter().chain([("many.txt -o a.pdf", "at most 10000")]) {
        let ran = desk.run(&format!("print {arguments}"));
        assert!(ran.code == 2 && ran.err.contains(cause) && !desk.path("a.pdf").exists(), "{}", ran.err);
    }
}
