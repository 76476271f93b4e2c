use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use sudokam_train::render::{Page, SAMPLE_JPEG};

use crate::{Desk, PUZZLE, SOLUTION, blank_picture, photo_solution};

#[test]
fn json_has_every_promised_field() {
    let ran = Desk::new().run("solve --json puzzle.txt");
    let line = &ran.json()[0];
    let expected = json!({
        "file": "puzzle.txt", "status": "solved", "printed": PUZZLE, "written": ".".repeat(81),
        "solution": SOLUTION, "doubtful": [], "repaired": [], "mistakes": [],
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&line[field], value, "{field}");
    }
    assert!(line["message"].is_string() && line["ms"].is_number());
    assert_eq!((ran.code, ran.err.as_str()), (0, ""));
}

#[test]
fn pictures_and_text_are_told_apart_by_content() {
    let desk = Desk::new();
    desk.write("photo.txt", SAMPLE_JPEG);
    desk.write("puzzle.png", PUZZLE);
    let ran = desk.feed(&format!("solve --json photo.txt puzzle.png - {PUZZLE}"), SAMPLE_JPEG);
    assert_eq!(ran.field("solution"), [&photo_solution(), SOLUTION, &photo_solution(), SOLUTION]);
}

#[test]
fn anything_unsolved_exits_with_1() {
    let desk = Desk::new();
    desk.write("faulty.txt", format!("{}\n{:.<81}\n", PUZZLE.replacen("53.", "535", 1), "1"));
    desk.write("blank.jpg", blank_picture());
    let ran = desk.run("solve --json faulty.txt blank.jpg puzzle.txt");
    assert_eq!(ran.field("status"), ["no_solution", "many_solutions", "no_grid", "solved"]);
    let lines = ran.json();
    assert_eq!((&lines[0]["clashes"], &lines[0]["solution"]), (&json!([0, 2]), &json!(null)));
    assert!(lines[1]["solution"].is_string() && lines[2]["printed"].is_null());
    assert_eq!(ran.code, 1);
}

#[test]
fn plain_output_is_a_grid_with_no_colour_in_a_pipe() {
    let out = Desk::new().run("solve puzzle.txt").out;
    let rows = out.lines().filter(|line| line.starts_with('|'));
    assert_eq!(rows.flat_map(str::chars).filter(char::is_ascii_digit).collect::<String>(), SOLUTION);
    assert!(!out.contains('\x1b'));
}

#[test]
fn output_keeps_the_order_of_input() {
    let desk = Desk::new();
    desk.write("list.txt", format!("{PUZZLE}\n").repeat(600));
    let lines = desk.run("solve --json --jobs 4 photo.jpg list.txt photo.jpg").json();
    let numbers: Vec<_> = lines.iter().map(|line| line["line"].as_u64()).collect();
    assert_eq!(numbers, [None].into_iter().chain((1..=600).map(Some)).chain([None]).collect::<Vec<_>>());
}

#[test]
fn an_endless_list_streams_and_a_closed_pipe_ends_it_quietly() {
    let desk = Desk::new();
    let mut child = desk.command("solve --json -").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let feeder = std::thread::spawn(move || while writeln!(input, "{PUZZLE}").is_ok() {});
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.contains(SOLUTION));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).lines().all(|line| line.contains("puzzles done")));
}

#[test]
fn the_overlay_changes_exactly_the_empty_cells() {
    let desk = Desk::new();
    assert_eq!(desk.run("solve photo.jpg --overlay out.png").code, 0);
    let (before, after) = (image::load_from_memory(SAMPLE_JPEG).unwrap(), image::open(desk.path("out.png")).unwrap());
    let (before, after) = (before.to_luma8(), after.to_luma8());
    assert_eq!(before.dimensions(), after.dimensions());
    let mesh = Page::sample().render().mesh;
    for cell in sudokam::Cell::all(9) {
        let places = (3..18).flat_map(|x| (3..18).map(move |y| (x as f32 / 20.0, y as f32 / 20.0)));
        let inked = places.map(|(x, y)| mesh.at(cell.column() as f32 + x, cell.row() as f32 + y)).any(|at| {
            let (x, y) = (at.x as u32, at.y as u32);
            before.get_pixel(x, y)[0].abs_diff(after.get_pixel(x, y)[0]) > 60
        });
        assert_eq!(inked, Page::sample_puzzle()[cell].is_none(), "{cell}");
    }
}

#[test]
fn an_overlay_never_replaces_an_input() {
    let desk = Desk::new();
    fs::hard_link(desk.path("photo.jpg"), desk.path("link.jpg")).unwrap();
    for name in ["photo.jpg", "./photo.jpg", "link.jpg"] {
        let ran = desk.run(&format!("solve photo.jpg --overlay {name}"));
        assert!(ran.code == 2 && ran.err.contains("is an input"), "{name}: {}", ran.err);
    }
    assert_eq!(fs::read(desk.path("photo.jpg")).unwrap(), SAMPLE_JPEG);
}

#[test]
fn several_pictures_get_an_overlay_and_a_dump_each() {
    let desk = Desk::new();
    desk.write("other/photo.jpg", blank_picture());
    assert!(desk.run("solve photo.jpg other/photo.jpg --overlay out.png").err.contains("takes a folder"));
    assert_eq!(desk.run("solve photo.jpg other/photo.jpg --overlay out/ --dump stages").code, 1);
    for name in ["1-photo", "2-photo"] {
        image::open(desk.path(&format!("out/{name}.png"))).unwrap();
        let stages = fs::read_dir(desk.path("stages").join(name)).unwrap();
        let pictures: Vec<_> = stages.map(|stage| image::open(stage.unwrap().path()).unwrap()).collect();
        assert!(pictures.len() >= 2);
    }
}

#[test]
fn the_verdict_survives_an_overlay_that_cannot_be_saved() {
    let ran = Desk::new().run("solve --json photo.jpg --overlay puzzle.txt/out.png");
    assert_eq!((ran.code, ran.field("solution")), (2, vec![photo_solution()]));
    assert!(ran.err.contains("cannot write puzzle.txt/out.png"), "{}", ran.err);
}
