//! `solve --all`, on a page of photos and on a typeset book.

use std::fmt::Write;

use image::{RgbImage, imageops};
use serde_json::Value;
use sudokam::internal::sudoku::{Kind, Rule, generate_kind};
use sudokam::internal::vision::Point;
use sudokam::{Cell, Level, Puzzle, Solutions};
use sudokam_train::render::{Colour, Paint, Print, Sheet, Typeface};

use crate::files::{cover, photo, tiff};
use crate::{Desk, photo_solution};

#[test]
fn every_puzzle_of_every_page_comes_in_order_and_is_drawn() {
    let (desk, photo) = (Desk::new(), photo());
    let mut pair = RgbImage::new(2 * photo.width(), photo.height());
    [0, photo.width()].into_iter().for_each(|left| imageops::replace(&mut pair, &photo, left.into(), 0));
    desk.write("book.tif", tiff(&[&cover(), &pair, &photo, &cover()]));
    desk.write("blank.tif", tiff(&[&cover(), &cover()]));

    let ran = desk.run("solve --json --all book.tif --overlay out.png");
    assert_eq!((ran.code, ran.field("solution")), (0, vec![photo_solution(); 3]), "{}", ran.out);
    let place =
        |line: &Value| (line["page"].as_u64().unwrap(), line["corners"][0][0].as_f64().unwrap() > photo.width().into());
    assert_eq!(ran.json().iter().map(place).collect::<Vec<_>>(), [(2, false), (2, true), (3, false)]);
    assert_eq!([1, 2, 3, 4].map(|page| desk.path(&format!("out-page{page}.png")).exists()), [false, true, true, false]);

    let single = desk.run("solve --json book.tif").field("message");
    assert!(single.len() == 1 && single[0].contains("1 other puzzle was seen, and 2 more pages"), "{single:?}");
    let blank = desk.run("solve --json --all blank.tif");
    assert_eq!((blank.code, blank.field("status")), (1, vec!["no_grid".to_owned()]));
}

/// A picture of `side` x `side` copies of one small 6x6, in which the copy with the index `empty` has no clues.
fn crowded_page(side: u32, empty: u32) -> Vec<u8> {
    const CELL: u32 = 24;
    let puzzle = generate_kind(Kind::plain(6), Level::Easy, 1).unwrap().0;
    let [blank, clued] = [0, 36].map(|clues| {
        let (mut sheet, black) = (Sheet::new(CELL as f32, 1.0, Colour::WHITE), Colour::grey(0.0));
        let at = |x: usize, y: usize| Point::new(x as f32, y as f32);
        for line in 0..=6 {
            sheet.line(at(line, 0), at(line, 6), if line % 3 == 0 { 0.1 } else { 0.04 }, Paint::Opaque(black));
            sheet.line(at(0, line), at(6, line), if line % 2 == 0 { 0.1 } else { 0.04 }, Paint::Opaque(black));
        }
        for (cell, digit) in puzzle.clues().iter().take(clues) {
            let centre = at(cell.column(), cell.row()) + Point::new(0.5, 0.5);
            Print::new(Typeface::sans(), 0.55, black).text(&mut sheet, centre, &digit.get().to_string());
        }
        image::load_from_memory(&sheet.to_photo().to_jpeg(95)).unwrap().to_rgb8()
    });
    let tile = 8 * CELL;
    let pixel = |x: u32, y: u32| {
        let copy = if y / tile * side + x / tile == empty { &blank } else { &clued };
        *copy.get_pixel(x % tile, y % tile)
    };
    tiff(&[&RgbImage::from_fn(side * tile, side * tile, pixel)])
}

#[test]
fn every_grid_of_a_full_page_gets_a_verdict_and_the_limit_is_reported() {
    let desk = Desk::new();
    desk.write("full.tif", crowded_page(8, 10));
    let ran = desk.run("solve --json --all full.tif");
    let mut expected = vec!["solved"; 64];
    expected[10] = "no_grid";
    assert_eq!((ran.field("status"), ran.code), (expected.iter().map(|it| it.to_string()).collect(), 1));
    assert!(ran.json()[10]["corners"].is_array());

    desk.write("overfull.tif", crowded_page(15, u32::MAX));
    let ran = desk.run("solve --json --all overfull.tif");
    assert_eq!((ran.field("solution").len(), ran.code), (200, 2));
    assert!(ran.err.contains("limit of 200 grids") && ran.json()[200]["status"] == "error", "{}", ran.err);
}

/// Seven against six to a page, so that every kind comes in every place.
const KINDS: [(usize, Option<&str>); 7] = [
    (9, None),
    (9, Some("killer")),
    (6, None),
    (9, Some("jigsaw")),
    (9, Some("diagonal")),
    (12, None),
    (9, Some("windoku")),
];
/// A grid's side, in points.
const SIDE: f32 = 230.0;

/// PDF operators that draw a puzzle, in cells from its top left corner, with y down.
fn drawn(puzzle: &Puzzle) -> String {
    let (rules, size) = (puzzle.rules(), puzzle.rules().size());
    let (mut page, regions) = (String::new(), rules.region_labels().into_bytes());
    let text = |x: f32, y: f32, height: f32, text: &str| {
        format!("BT /F 1 Tf {height} 0 0 -{height} {x} {y} Tm ({text}) Tj ET\n")
    };
    if rules.kind().has(Rule::Windoku) {
        page += "0.82 g 1 1 3 3 re 5 1 3 3 re 1 5 3 3 re 5 5 3 3 re f 0 g\n";
    }
    if rules.kind().has(Rule::Diagonal) {
        writeln!(page, "0.5 G 0.03 w 0 0 m {size} {size} l {size} 0 m 0 {size} l S 0 G").unwrap();
    }
    for place in Cell::all(size) {
        let (x, y) = (place.column() as f32, place.row() as f32);
        let at = |across: f32, down: f32| {
            let inside = [x + across, y + down].iter().all(|at| (0.0..size as f32).contains(at));
            Cell::new((y + down) as usize, (x + across) as usize).filter(|_| inside)
        };
        let cage = rules.cages().iter().find(|cage| cage.places.contains(&place));
        for (across, down) in [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)] {
            // The side that faces this way, this far from the centre, reaching so far each way along it.
            let side = |out: f32, reach: [f32; 2]| {
                let end = |along: f32| {
                    format!("{} {}", x + 0.5 + across * out - down * along, y + 0.5 + down * out + across * along)
                };
                format!("{} m {} l S", end(-reach[0]), end(reach[1]))
            };
            let is_heavy =
                at(across, down).is_none_or(|next| regions[next.number(size)] != regions[place.number(size)]);
            writeln!(page, "2 J {} w {}", if is_heavy { 0.08 } else { 0.02 }, side(0.5, [0.5; 2])).unwrap();
            let is_mate =
                |across, down| cage.zip(at(across, down)).is_some_and(|(cage, next)| cage.places.contains(&next));
            if cage.is_some() && !is_mate(across, down) {
                let has_sum = cage.is_some_and(|cage| cage.places.iter().min() == Some(&place));
                let reach = |sign: f32| match (
                    is_mate(-down * sign, across * sign),
                    is_mate(across - down * sign, down + across * sign),
                ) {
                    _ if has_sum && (across + down, (across - down) * sign) == (-1.0, -1.0) => 0.05,
                    (true, true) => 0.6,
                    (true, false) => 0.5,
                    (false, _) => 0.4,
                };
                writeln!(page, "0 J 0.02 w [0.08 0.06] 0 d {} [] 0 d", side(0.4, [reach(-1.0), reach(1.0)])).unwrap();
            }
        }
        if let Some(cage) = cage.filter(|cage| cage.places.iter().min() == Some(&place)) {
            page += &text(x + 0.08, y + 0.32, 0.3, &cage.sum.to_string());
        }
        if let Some(clue) = puzzle.clues()[place] {
            page += &text(x + 0.31, y + 0.74, 0.66, &puzzle.clues().symbols().text(clue));
        }
    }
    page
}

/// An A4 book with two columns of three puzzles a page.
fn pdf(puzzles: &[Puzzle]) -> String {
    let pages = puzzles.chunks(6);
    let kids: String = (0..pages.len()).map(|page| format!("{} 0 R ", 4 + 2 * page)).collect();
    let mut objects = vec![
        "<< /Type /Catalog /Pages 2 0 R >>".to_owned(),
        format!("<< /Type /Pages /Count {} /Kids [{kids}] /MediaBox [0 0 595 842] >>", pages.len()),
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>".to_owned(),
    ];
    for page in pages {
        let placed = page.iter().zip(0_u8..).map(|(puzzle, place)| {
            let (left, top) = (45.0 + 275.0 * f32::from(place % 2), 800.0 - 260.0 * f32::from(place / 2));
            let cell = SIDE / puzzle.rules().size() as f32;
            format!(
                "BT /F 10 Tf {left} {} Td (Puzzle {}) Tj ET q {cell} 0 0 -{cell} {left} {top} cm\n{}Q\n",
                top + 8.0,
                place + 1,
                drawn(puzzle)
            )
        });
        let content: String = placed.collect();
        let resources = "/Resources << /Font << /F 3 0 R >> >>";
        objects.push(format!("<< /Type /Page /Parent 2 0 R {resources} /Contents {} 0 R >>", objects.len() + 2));
        objects.push(format!("<< /Length {} >>\nstream\n{content}\nendstream", content.len()));
    }
    let (mut file, mut offsets) = ("%PDF-1.4\n".to_owned(), String::new());
    for (object, number) in objects.iter().zip(1..) {
        writeln!(offsets, "{:010} 00000 n ", file.len()).unwrap();
        writeln!(file, "{number} 0 obj\n{object}\nendobj").unwrap();
    }
    let (count, start) = (objects.len() + 1, file.len());
    format!(
        "{file}xref\n0 {count}\n0000000000 65535 f \n{offsets}trailer\n<< /Size {count} /Root 1 0 R >>\nstartxref\n{start}\n%%EOF\n"
    )
}

#[test]
#[ignore = "needs poppler-utils"]
fn a_book_of_thirty_pages_of_mixed_kinds_comes_out_complete_and_in_order() {
    let generated = |(seed, (size, rule)): (u64, (usize, Option<&str>))| {
        let kind = rule.map_or(Kind::plain(size), |rule| Kind::plain(size).with(rule).unwrap());
        generate_kind(kind, Level::Easy, seed).unwrap().0
    };
    let puzzles: Vec<Puzzle> = (0..180).zip(KINDS.into_iter().cycle()).map(generated).collect();
    // Kept, for a look at any page that fails.
    let book = concat!(env!("CARGO_TARGET_TMPDIR"), "/book.pdf");
    std::fs::write(book, pdf(&puzzles)).unwrap();
    let desk = Desk::new();
    std::fs::copy(book, desk.path("book.pdf")).unwrap();

    let lines = desk.run("solve --json --all book.pdf").json();
    let mut misses = Vec::new();
    for (page, puzzles) in (1..).zip(puzzles.chunks(6)) {
        let found: Vec<_> = lines.iter().filter(|line| line["page"] == page).collect();
        for (place, puzzle) in puzzles.iter().enumerate() {
            let Solutions::One(solution) = puzzle.solve() else { panic!("a generated puzzle has one solution") };
            let line = found.get(place).copied().unwrap_or(&Value::Null);
            if line["status"] != "solved" || line["solution"] != solution.to_string() {
                misses.push(format!(
                    "page {page}, puzzle {} ({}): {}",
                    place + 1,
                    puzzle.rules().kind(),
                    line["message"]
                ));
            }
        }
    }
    assert!(misses.is_empty(), "{} misses in {book}:\n{}", misses.len(), misses.join("\n"));
    assert!(lines.len() == 180 && lines.is_sorted_by_key(|line| line["page"].as_u64()));
}
