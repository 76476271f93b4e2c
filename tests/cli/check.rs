//! `check`, on drawn pages, saved games and real handwriting.

use std::fs;
use std::path::PathBuf;

use image::{RgbImage, imageops};
use sudokam::{Cell, Digit, Grid, Solutions, solve};
use sudokam_train::render::Page;

use crate::files::{cover, photo, tiff};
use crate::{Desk, PUZZLE, SOLUTION, blank_picture};

/// The cells of `PUZZLE` that `pupils_page` gets wrong.
const WRONG: [usize; 2] = [10, 23];

/// `PUZZLE` with its first 20 open cells written in, two of them wrongly.
fn pupils_page() -> RgbImage {
    let (puzzle, solution): (Grid, Grid) = (PUZZLE.parse().unwrap(), SOLUTION.parse().unwrap());
    let mut written = Grid::EMPTY;
    for (cell, digit) in solution.iter().filter(|&(cell, _)| puzzle[cell].is_none()).take(20) {
        written[cell] = if WRONG.contains(&cell.number(9)) { Digit::new(digit.get() % 9 + 1) } else { Some(digit) };
    }
    image::load_from_memory(&Page::new(puzzle).written(written).render().to_jpeg(95)).unwrap().to_rgb8()
}

/// `PUZZLE` as a saved game with these entries.
fn game(written: &str) -> String {
    format!(r#"{{"printed":"{PUZZLE}","written":"{written:.<81}"}}"#)
}

fn rows(table: &str) -> Vec<Vec<String>> {
    let fields = |row: Result<csv::StringRecord, _>| row.unwrap().iter().map(str::to_owned).collect();
    csv::Reader::from_reader(table.as_bytes()).records().map(fields).collect()
}

#[test]
fn each_standing_has_its_line_its_row_and_its_exit_code() {
    let desk = Desk::new();
    let all: String =
        PUZZLE.chars().zip(SOLUTION.chars()).map(|(clue, it)| if clue == '.' { it } else { '.' }).collect();
    let cases = [
        (game(&all), "Complete and correct: 51 right.", "correct,51,0,0,0", 0),
        (game("..46"), "2 right, 49 empty.", "unfinished,2,0,0,49", 0),
        (game("..49"), "1 right, 1 wrong (r1c4), 49 empty.", "mistakes,1,1,0,49", 1),
        (game(""), "Nothing is written.", "blank,0,0,0,51", 0),
        (format!("{:.<81}", "12"), "Not marked. The puzzle has more than one", "many_solutions,,,,", 1),
    ];
    for (text, line, row, code) in cases {
        desk.write("game.txt", text);
        let (plain, table) = (desk.run("check game.txt"), desk.run("check --csv game.txt"));
        assert!(
            plain.out.starts_with(&format!("game.txt:1: {line}")) && plain.out.lines().count() == 1,
            "{}",
            plain.out
        );
        assert_eq!(table.out, format!("file,page,status,right,wrong,unclear,empty\ngame.txt,,{row}\n"));
        assert_eq!([plain.code, table.code], [code; 2]);
    }
    let ran = desk.run("check --csv missing.jpg puzzle.txt");
    assert!(ran.out.ends_with("missing.jpg,,error,,,,\npuzzle.txt,,blank,0,0,0,51\n"), "{}", ran.out);
    assert!(ran.code == 2 && ran.err.contains("missing.jpg: no such file"), "{}", ran.err);
}

#[test]
fn a_pile_gets_a_row_for_each_page_but_bare_paper() {
    let (desk, pupil) = (Desk::new(), pupils_page());
    let mut pair = RgbImage::new(2 * pupil.width(), pupil.height());
    [0, pupil.width()].into_iter().for_each(|left| imageops::replace(&mut pair, &pupil, left.into(), 0));
    // One of this page's two puzzles is partly under a blot, so the other's score must not pass for the page's.
    let mut blotted = pair.clone();
    imageops::replace(&mut blotted, &RgbImage::from_pixel(130, 130, [60; 3].into()), 850, 150);
    let mut scribbled = cover();
    imageops::replace(&mut scribbled, &RgbImage::new(60, 3), 30, 80);
    desk.write("pile.tif", tiff(&[&pupil, &cover(), &pair, &blotted, &scribbled, &photo(), &cover()]));
    desk.write("backs.tif", tiff(&[&cover(), &cover()]));
    desk.write("blank.jpg", blank_picture());

    let ran = desk.run("check --csv pile.tif backs.tif blank.jpg");
    let open = Page::sample_puzzle().to_string().matches('.').count();
    let expected = [
        "pile.tif,1,mistakes,18,2,0,31",
        "pile.tif,3,mistakes,36,4,0,62",
        "pile.tif,4,unsure,,,,",
        "pile.tif,5,no_grid,,,,",
        &format!("pile.tif,6,blank,0,0,0,{open}"),
        "backs.tif,2,no_grid,,,,",
        "blank.jpg,1,no_grid,,,,",
    ];
    assert_eq!((ran.out.lines().skip(1).collect::<Vec<_>>(), ran.code), (expected.to_vec(), 1));
    assert!(ran.err.contains("pile.tif, page 4: Puzzle 2: "), "{}", ran.err);
}

#[test]
fn the_overlay_rings_the_mistakes_and_draws_nothing_else_in_the_grid() {
    let (desk, pupil) = (Desk::new(), pupils_page());
    pupil.save(desk.path("pupil.png")).unwrap();
    let ran = desk.run("check pupil.png --overlay marked.png");
    assert_eq!((ran.out.as_str(), ran.code), ("pupil.png: 18 right, 2 wrong (r2c2 r3c6), 31 empty.\n", 1));

    // The grid is upright in the middle of the page, with cells of 42 pixels. A caption may have made the picture taller.
    let marked = image::open(desk.path("marked.png")).unwrap().to_rgb8();
    let (left, top, added) = (320 - 189, 240 - 189, marked.height() - pupil.height());
    let changes = |cell: Cell, from: u32, to: u32| {
        let (x, y) = (left + 42 * cell.column() as u32, top + 42 * cell.row() as u32);
        let pixels = (from..to).flat_map(|across| (from..to).map(move |down| (x + across, y + down)));
        pixels.filter(|&(x, y)| (0..3).any(|it| marked[(x, y + added)][it].abs_diff(pupil[(x, y)][it]) > 16)).count()
    };
    let changed = Cell::all(9).filter(|&cell| changes(cell, 2, 40) > 0);
    assert_eq!(changed.map(|cell| cell.number(9)).collect::<Vec<_>>(), WRONG);
    for cell in WRONG.map(|number| Cell::numbered(number, 9).unwrap()) {
        assert_eq!(changes(cell, 11, 31), 0, "the ring is empty");
        let (x, y) = (left + 42 * cell.column() as u32 + 38, top + 42 * cell.row() as u32 + 4);
        assert!(marked[(x, y + added)][1] > 120, "no right digit stands in its corner");
    }

    let ran = desk.run("check pupil.png --overlay pupil.png");
    assert!(ran.code == 2 && ran.err.contains("will not be overwritten"), "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn names_stay_text_in_a_spreadsheet_and_a_terminal() {
    let desk = Desk::new();
    let names = ["=1+1", "@SUM(A1).txt", "-2.txt", "007", "a;=1.txt", "b,\"c\".txt", "d\n\x1b[2J.txt", "Zoë.txt"];
    names.iter().for_each(|name| desk.write(name, PUZZLE));
    let table = desk.run(&format!("check --csv -- {}", names.join(" "))).out;
    let shown =
        ["'=1+1", "'@SUM(A1).txt", "'-2.txt", "'007", "a;=1.txt", "b,\"c\".txt", r"d\u000a\u001b[2J.txt", "Zoë.txt"];
    assert_eq!(rows(&table).iter().map(|row| &row[0]).collect::<Vec<_>>(), shown);
    assert!(table.contains("\n\"a;=1.txt\","), "{table}");
    let plain = desk.run(&format!("check -- {}", names.join(" "))).out;
    assert!(plain.lines().count() == names.len() && !plain.contains('\x1b'), "{plain}");
}

#[test]
#[ignore = "needs the shared photos"]
fn real_pages_are_marked_as_their_labels_say() {
    let data = std::env::var_os("SUDOKAM_DATA").map_or_else(|| PathBuf::from("../shared"), PathBuf::from);
    let folder = data.join("photos/filled").canonicalize().unwrap();
    let labels = fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let labels: Vec<Vec<&str>> = labels.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let desk = Desk::new();
    let output = desk.command("check --csv").args(labels.iter().map(|label| folder.join(label[0]))).output().unwrap();
    let rows = rows(&String::from_utf8(output.stdout).unwrap());
    assert_eq!(rows.len(), labels.len());

    let (mut written_in_all, mut unclear_in_all, mut wrong_in_all) = (0, 0, 0);
    for (label, row) in labels.iter().zip(&rows) {
        let (printed, written): (Grid, Grid) = (label[1].parse().unwrap(), label[2].parse().unwrap_or(Grid::EMPTY));
        let Solutions::One(solution) = solve(&printed) else { panic!("{} has one solution", label[0]) };
        let right = written.iter().filter(|&(cell, digit)| solution[cell] == Some(digit)).count();
        let truth = [right, written.iter().count() - right, 81 - printed.iter().count() - written.iter().count()];
        let count = |column: usize| row[column].parse::<usize>().unwrap_or_else(|_| panic!("no score: {row:?}"));
        let (said, unclear) = ([3, 4, 6].map(count), count(5));
        // An unclear cell may be any of the three, and no count may be higher than the label's.
        assert!(said.iter().zip(truth).all(|(&said, truth)| said <= truth), "{row:?} against {truth:?}");
        assert_eq!(said.iter().sum::<usize>() + unclear, truth.iter().sum::<usize>(), "{row:?}");
        written_in_all += written.iter().count();
        (unclear_in_all, wrong_in_all) = (unclear_in_all + unclear, wrong_in_all + said[1]);
    }
    println!("{} pages, {written_in_all} answers, {wrong_in_all} wrong, {unclear_in_all} unclear", rows.len());
    assert!(100 * unclear_in_all <= written_in_all, "{unclear_in_all} of {written_in_all} are unclear");
}
