//! Typed puzzles in every form, and the errors for those that are faulty or ambiguous.

use std::io::{self, Read};

use sudokam::internal::sudoku::parse::{Cause, puzzles};
use sudokam::{Grid, Level, generate};

fn sample() -> Grid {
    generate(Level::Easy, 1)
}

/// The nine rows of a grid, each made by `row` from its cells.
fn rows(grid: &Grid, empty: &str, row: impl Fn(&[String]) -> String) -> Vec<String> {
    let cells: Vec<String> = grid.to_string().chars().map(|cell| cell.to_string().replace('.', empty)).collect();
    cells.chunks(9).map(row).collect()
}

fn table(grid: &Grid, empty: &str, delimiter: &str) -> String {
    rows(grid, empty, |cells| cells.join(delimiter) + "\n").concat()
}

fn in_threes(items: &[String], within: &str, between: &str) -> String {
    items.chunks(3).map(|three| three.join(within)).collect::<Vec<_>>().join(between)
}

fn read(text: impl AsRef<[u8]>) -> Vec<Result<Grid, (Option<usize>, Cause)>> {
    puzzles(text.as_ref())
        .map(|parsed| parsed.map(|p| *p.puzzle.clues()).map_err(|error| (error.line, error.cause)))
        .collect()
}

fn forms(grid: &Grid) -> Vec<String> {
    let line = grid.to_string();
    let solution = "123456789".repeat(9);
    let boxed = |empty: &str, bar: &str, rule: &str| {
        let rows = rows(grid, empty, |cells| format!("{bar} {} {bar}\n", in_threes(cells, " ", &format!(" {bar} "))));
        format!("{rule}\n{}{rule}\n", in_threes(&rows, "", &format!("{rule}\n")))
    };
    let labelled = |labels: &str, empty: &str, delimiter: &str| -> String {
        let rows = rows(grid, empty, |cells| cells.join(delimiter));
        labels.chars().zip(rows).map(|(label, row)| format!("{label}{delimiter}{row}\n")).collect()
    };
    let mut forms = vec![
        format!("{line} 7.2 ED=7.2/1.2/1.2"),
        format!("{line}# from Tuesday"),
        format!("id,puzzle,solution,rating\n17,\"{line}\",{solution},2.5"),
        format!("solution;puzzle\n{solution};{line}"),
        format!("Puzzle 3: {line}"),
        format!("49158\n{line}"),
        format!("https://example.org/play?grid={line}"),
        line.replace("...", "…"),
        rows(grid, ".", |cells| cells.concat()).join("/"),
        rows(grid, "0", |cells| cells.concat()).join(","),
        rows(grid, "", |cells| cells.join(",")).join(","),
        format!("[{}]", rows(grid, "0", |cells| format!("[{}]", cells.join(", "))).join(", ")),
        format!("[\n{}\n]", rows(grid, "0", |cells| format!("  [{}]", cells.join(", "))).join(",\n")),
        format!("# a comment\n// another\nGrid 01\n{}", table(grid, "0", "")),
        format!("Seed: 102345678\n{}", table(grid, "0", "")),
        format!("2024-01-15\n{}", table(grid, ".", "")),
        format!("[Easy]\n12.\n{}", table(grid, ".", "")),
        table(grid, ".", " ").replace('\n', "\n\n"),
        in_threes(&rows(grid, ".", |cells| in_threes(cells, "", " ") + "\n"), "", "\n"),
        boxed(".", "|", "+-------+-------+-------+"),
        boxed(" ", "|", "*-----------------------*"),
        boxed("·", "│", "├───────┼───────┼───────┤"),
        boxed("_", "|", " _______________________ "),
        rows(grid, " ", |cells| format!("║ {} ║\n╟───┼───╢\n", cells.join(" │ "))).concat(),
        rows(grid, "", |cells| format!("\"{}\"\n", cells.join("\",\""))).concat(),
        format!("A,B,C,D,E,F,G,H,I\n{}", table(grid, "", ",")),
        format!("sep=;\nMy puzzle;;;;;;;;\n{}", table(grid, "", ";")),
        format!("1 2 3 4 5 6 7 8 9\n{}", labelled("ABCDEFGHI", ".", " ")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", labelled("012345678", "0", ",")),
        labelled("123456789", ".", " "),
        labelled("123456789", "", ","),
        table(grid, "0", ",").replace('\n', ",\n"),
        boxed("-", "|", "+-------+-------+-------+"),
        in_threes(&rows(grid, ".", |cells| cells.concat() + "\n"), "", "---------\n"),
        in_threes(&rows(grid, "-", |cells| cells.concat() + "\n"), "", "---------\n"),
        in_threes(&rows(grid, "-", |cells| in_threes(cells, "", "|") + "\n"), "", "---+---+---\n"),
        in_threes(&rows(grid, "-", |cells| cells.concat() + "\n"), "", "\n"),
        format!("Puzzle 12\n---------\n{}", table(grid, "0", "")),
        format!("array([{}], dtype=int8)", rows(grid, "-1", |cells| format!("[{}]", cells.join(", "))).join(",\n")),
        format!("board = [{}]", rows(grid, "None", |cells| format!("[{}]", cells.join(", "))).join(",\n")),
        format!("[{}]", rows(grid, "null", |cells| format!("[{}]", cells.join(","))).join(",")),
        rows(grid, "-1", |cells| format!("[{}]\n", cells.join(" "))).concat(),
        rows(grid, "0", |cells| cells.join(".000e+00 ") + ".000e+00\n").concat(),
        table(grid, "\x1b[2m.\x1b[0m", " "),
        format!("https://example.org/a?id=1234123412341234&s={}&level=3#top", line.replace('.', "0")),
        format!("From <http://www.example.org/{line}.html?answer={solution}>."),
        format!(
            "https://example.org/go?to=example.org%2F%3Fp%3D{}",
            rows(grid, "0", |cells| cells.concat()).join("%0A")
        ),
        format!("https://example.org/archive/2024/15\n{line},https://example.org/15"),
        format!("<opensudoku>\n  <name>Week 1</name>\n  <game data=\"{}\" />\n</opensudoku>", line.replace('.', "0")),
    ];
    for empty in [".", "0", "_", "*", "-", "x", "X"] {
        forms.push(line.replace('.', empty));
        forms.extend(["", " ", ",", ", ", ";", "\t", "|"].map(|delimiter| table(grid, empty, delimiter)));
    }
    forms.extend([",", ";", "\t", "|"].map(|delimiter| table(grid, "", delimiter)));
    forms
}

#[test]
fn every_form_reads_as_the_same_puzzle() {
    // The sparser levels bring empty rows and columns.
    for (seed, level) in (0..40).zip(Level::ALL.into_iter().cycle()) {
        let grid = generate(level, seed);
        for form in forms(&grid) {
            assert_eq!(read(&form), [Ok(grid)], "\n{form}");
        }
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let grid = sample();
    for form in forms(&grid) {
        for text in [form.replace('\n', "\r\n"), form.replace('\n', "\r"), format!("\u{feff}{form}")] {
            assert_eq!(read(&text), [Ok(grid)], "{text:?}");
            // Without a byte order mark, only ASCII is certain.
            let text = if text.is_ascii() { text } else { format!("\u{feff}{text}") };
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(read(text.encode_utf16().flat_map(order).collect::<Vec<u8>>()), [Ok(grid)], "{text:?}");
            }
        }
    }
    for (empty, between) in [(".", " "), ("·", " "), (".", "\u{a0}")] {
        let text = format!("Rätsel für heute\n{}", table(&grid, empty, between));
        assert_eq!(read(text.chars().map(|latin| latin as u8).collect::<Vec<u8>>()), [Ok(grid)], "{text}");
    }
    for title in ["Rätsel für heute", "Судоку дня", "今日の数独"] {
        let text = format!("{title}\n{}", table(&grid, ".", " "));
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(text.encode_utf16().flat_map(order).collect::<Vec<u8>>()), [Ok(grid)], "{text}");
        }
    }
}

#[test]
fn several_grids_follow_one_another() {
    let (first, second) = (sample(), generate(Level::Easy, 2));
    for between in ["", "\n", ",,,,,,,,\n", "# next\n", "Second,,,,,,,,\n", "=========\n"] {
        let text = [table(&first, "", ","), table(&second, "", ",")].join(between);
        assert_eq!(read(&text), [Ok(first), Ok(second)], "\n{text}");
    }
}

#[test]
fn nine_dashes_are_an_empty_row_wherever_the_grid_needs_one() {
    for row in 0..9 {
        let mut grid = sample();
        sudokam::Cell::all(9).filter(|cell| cell.row() == row).for_each(|cell| grid[cell] = None);
        let dashed = |between| rows(&grid, "-", |cells| cells.join(between) + "\n");
        let forms = [
            dashed("").concat(),
            dashed(" ").join("\n"),
            in_threes(&dashed(""), "", "\n"),
            in_threes(&dashed(""), "", "---------\n"),
        ];
        for form in &forms {
            assert_eq!(read(format!("{form}\n{form}")), [Ok(grid), Ok(grid)], "\n{form}");
        }
        for between in ["", "---------\n"] {
            assert_eq!(read([&*forms[0]; 2].join(between)), [Ok(grid), Ok(grid)], "row {row}, {between}");
        }
        if row == 4 {
            assert_eq!(read(format!("{}1-2-3-4-5", forms[0])), [Err((Some(1), Cause::Rows(10)))]);
        }
        assert_eq!(read(table(&grid, ".", "").replace(".........", "---------")), [Ok(grid)]);
    }
}

#[test]
fn text_beside_a_grid_is_passed_over() {
    let remarks = ["game 6.0.0", "Keys", "h - left", "3 mistakes", "", "Time 12:30", "x - erase", "<- you are here"];
    for (seed, level) in (0..8).zip(Level::ALL.into_iter().cycle()) {
        let grid = generate(level, seed);
        let forms = [
            rows(&grid, " ", |cells| format!("│ {} │\n├───┼───┼───┤\n", cells.join(" │ "))).concat(),
            rows(&grid, " ", |cells| format!("| {} |\n", in_threes(cells, " ", " | "))).concat(),
            in_threes(&rows(&grid, ".", |cells| cells.join(" ") + "\n"), "", "                 \n"),
            table(&grid, "0", ""),
        ];
        for form in forms {
            let lines = form.lines().zip(remarks.iter().cycle().skip(seed as usize));
            let text: String = lines.map(|(line, remark)| format!("{line}    {remark}\n")).collect();
            assert_eq!(read(&text), [Ok(grid)], "\n{text}");
        }
    }
    let side_by_side = rows(&sample(), ".", |cells| format!("| {0} |   | {0} |\n", in_threes(cells, " ", " | ")));
    assert_eq!(read(side_by_side.concat()), [Err((Some(1), Cause::Cells(18)))]);
}

#[test]
fn a_spreadsheets_margins_are_dropped_only_where_the_grid_is_certain() {
    let framed = |grid: &Grid| {
        format!(",,,,,,,,,,\n{},,,,,,,,,,\n", rows(grid, "", |cells| format!(",{},\n", cells.join(","))).concat())
    };
    assert_eq!(read(framed(&sample())), [Ok(sample())]);
    let top_row_empty: Grid = format!(".........{}", &sample().to_string()[9..]).parse().unwrap();
    assert_eq!(read(framed(&top_row_empty)), [Err((Some(1), Cause::Margins))]);
}

#[test]
fn a_fault_is_named_with_its_line_and_the_next_puzzle_is_still_read() {
    let (grid, line) = (sample(), sample().to_string());
    let with_third_row = |delimiter: &str, row: &str| {
        let mut rows = rows(&grid, ".", |cells| cells.join(delimiter));
        rows[2] = row.to_owned();
        rows.join("\n")
    };
    let faults = [
        (line[1..].to_owned(), 1, Cause::Cells(80)),
        (format!("{line}."), 1, Cause::Cells(82)),
        (format!("{},{}", &line[1..], "123456789".repeat(9)), 1, Cause::Cells(80)),
        (format!("?{}", &line[1..]), 1, Cause::Character('?')),
        (format!("https://example.org/?p={}&level=3", &line[1..]), 1, Cause::Cells(80)),
        (with_third_row(" ", "1 . . 25 . . . 8 ."), 3, Cause::Field("25".to_owned())),
        (with_third_row(",", "1,,,,4,,6,,8, note"), 3, Cause::Field("note".to_owned())),
        ("3.0206E+78".to_owned(), 1, Cause::Rounded("3.0206E+78".to_owned())),
        ("1".repeat(100_000), 1, Cause::LongLine),
        (with_third_row("", "12.4.6.8"), 3, Cause::Cells(8)),
        (with_third_row("", "12.4O6.8."), 3, Cause::Character('O')),
        (with_third_row("", "12???6?8?"), 3, Cause::Character('?')),
        (with_third_row(" ", "10 2 . 4 . 6 . 8"), 3, Cause::Field("10".to_owned())),
        (with_third_row(",", "10,2,.,4,.,6,.,8,"), 3, Cause::Field("10".to_owned())),
        (with_third_row(",", "1,,,NaN,,,,8,"), 3, Cause::Field("NaN".to_owned())),
        (with_third_row(",", "1,,,#REF!,,,,8,"), 3, Cause::Field("#REF!".to_owned())),
        (format!("#REF!{}", &table(&grid, "0", ",")[1..]), 1, Cause::Field("#REF!".to_owned())),
        (format!("{} and so on", &line[..27]), 1, Cause::Character('a')),
        (with_third_row(",", "1,,,,4,,6,,8,"), 3, Cause::Cells(10)),
        (with_third_row("", "12.4.6.8.\n12.4.6.8."), 1, Cause::Rows(10)),
        (table(&grid, ".", "")[10..].to_owned(), 1, Cause::Rows(8)),
    ];
    for (text, line, cause) in faults {
        let text = format!("{text}\n\n{}", table(&grid, ".", ""));
        assert_eq!(read(&text), [Err((Some(line), cause)), Ok(grid)], "\n{text:.400}");
    }
}

#[test]
fn losing_one_character_never_gives_another_puzzle() {
    let grid = sample();
    for form in forms(&grid) {
        for (at, lost) in form.char_indices() {
            // Where an empty cell is written as nothing, a lost digit leaves a sound file. So does -1 without its sign.
            if matches!(lost, '1'..='9' | '\n') || form[at..].starts_with("-1") {
                continue;
            }
            let text = format!("{}{}", &form[..at], &form[at + lost.len_utf8()..]);
            assert!(puzzles(text.as_bytes()).flatten().all(|found| found.puzzle == grid.into()), "\n{text}");
        }
    }
}

#[test]
fn random_damage_never_panics_and_always_gets_an_answer() {
    let mut rng = fastrand::Rng::with_seed(7);
    let forms = forms(&sample());
    for _ in 0..5000 {
        let mut bytes = forms[rng.usize(..forms.len())].clone().into_bytes();
        for _ in 0..rng.usize(1..6) {
            let at = rng.usize(..bytes.len());
            bytes[at] = if rng.bool() { rng.u8(..) } else { bytes[rng.usize(..bytes.len())] };
        }
        assert!(puzzles(&bytes[..rng.usize(..=bytes.len())]).count() > 0);
    }
}

#[test]
fn an_sdk_state_gives_the_written_digits() {
    let grid = sample();
    let (line, empty) = (grid.to_string(), sudokam::Cell::all(9).find(|&cell| grid[cell].is_none()).unwrap());
    let sdk = |state: &str| {
        let (clues, state) = (table(&grid, ".", ""), table(&state.parse().unwrap(), ".", ""));
        format!("#A someone\n[Puzzle]\n{clues}[State]\n{state}[PencilMarks]\n,29,145,,,,,,\n[Colours]\n{clues}")
    };
    let found: Vec<_> = puzzles(sdk(&line.replacen('.', "7", 1)).as_bytes()).map(Result::unwrap).collect();
    let written: Vec<_> = found[0].written.iter().map(|(cell, digit)| (cell, digit.get())).collect();
    assert_eq!((found.len(), &found[0].puzzle, written), (1, &grid.into(), vec![(empty, 7)]));
    assert!(matches!(read(sdk(&line.replace('1', "2")))[..], [Err((Some(13), Cause::StateChangesClue(_)))]));
}

#[test]
fn what_holds_no_puzzle_is_an_error() {
    for text in ["", "\n\n", "# only a comment", "Dear diary,\nnothing today."] {
        assert_eq!(read(text), [Err((None, Cause::NoPuzzle))]);
    }
    assert_eq!(read(b"PK\x03\x04\x14\0\0\0"), [Err((None, Cause::NotText))]);
    assert_eq!(puzzles(io::repeat(0)).count(), 1);
    let mut rng = fastrand::Rng::with_seed(3);
    assert_eq!(read((0..100_000).map(|_| rng.u8(..)).collect::<Vec<u8>>()), [Err((None, Cause::NotText))]);
}

/// A text that repeats for ever.
struct Endless(std::iter::Cycle<std::vec::IntoIter<u8>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(buffer.iter_mut().zip(&mut self.0).map(|(slot, byte)| *slot = byte).count())
    }
}

#[test]
fn endless_input_streams() {
    let grid = sample();
    for text in [format!("{grid}\n"), table(&grid, ".", "")] {
        let found = puzzles(Endless(text.into_bytes().into_iter().cycle())).take(2500);
        assert_eq!(found.filter(|parsed| parsed.as_ref().is_ok_and(|typed| typed.puzzle == grid.into())).count(), 2500);
    }
    let error = puzzles(io::repeat(b'1')).next().unwrap().unwrap_err();
    assert_eq!((error.line, error.cause), (Some(1), Cause::LongLine));
}
