//! Games in progress as other programs save them: seeded positions, written in each form and read back.

use sudokam::{Cell, Grid, Level, Solutions, Typed, generate, read_puzzles, solve};

#[derive(Clone, PartialEq)]
enum Square {
    Clue(u8),
    Entry(u8),
    /// At least two, with the right one among them.
    Notes(Vec<u8>),
}

fn solution_of(puzzle: &Grid) -> Grid {
    let Solutions::One(solution) = solve(puzzle) else { panic!("a generated puzzle has one solution") };
    solution
}

/// A puzzle with this share of its open cells entered, at random.
fn position(seed: u64, entered: f32) -> Vec<Square> {
    let (puzzle, mut rng) = (generate(Level::Easy, seed), fastrand::Rng::with_seed(seed));
    let solution = solution_of(&puzzle);
    let square = |cell: Cell| match (puzzle[cell], solution[cell].unwrap().get()) {
        (Some(clue), _) => Square::Clue(clue.get()),
        _ if rng.f32() < entered => Square::Entry(rng.u8(1..=9)),
        (_, right) => Square::Notes((1..=9).filter(|&d| d == right || d == right % 9 + 1 || rng.f32() < 0.3).collect()),
    };
    Cell::all(9).map(square).collect()
}

fn only(text: &str) -> Typed {
    let found: Vec<_> = read_puzzles(text.as_bytes()).collect();
    let [Ok(typed)] = &found[..] else { panic!("{found:?} in\n{text}") };
    typed.clone()
}

#[track_caller]
fn assert_reads_as(text: &str, squares: &[Square]) {
    let typed = only(text);
    let read = sudokam::Cell::all(9).map(|place| match (typed.puzzle.clues()[place], typed.written[place]) {
        (Some(clue), _) => Square::Clue(clue.get()),
        (_, Some(entry)) => Square::Entry(entry.get()),
        _ => Square::Notes((1..=9).filter(|&d| !typed.struck.iter().any(|s| (s.0, s.1.get()) == (place, d))).collect()),
    });
    assert!(read.eq(squares.iter().cloned()), "{typed:?} from\n{text}");
}

fn digits(notes: &[u8]) -> String {
    notes.iter().map(u8::to_string).collect()
}

fn hodoku(squares: &[Square]) -> String {
    let (mut cells, mut struck) = (String::new(), Vec::new());
    for (at, square) in squares.iter().enumerate() {
        cells += &match square {
            Square::Clue(digit) => digit.to_string(),
            Square::Entry(digit) => format!("+{digit}"),
            Square::Notes(notes) => {
                struck
                    .extend((1..=9).filter(|d| !notes.contains(d)).map(|d| format!("{d}{}{}", at / 9 + 1, at % 9 + 1)));
                ".".to_owned()
            }
        };
    }
    format!(":0300-1:7:{cells}:{}:712 713::", struck.join(" "))
}

/// The rows of an `.sdx`, each made by `row` from its cells.
fn pencilled(squares: &[Square], row: impl Fn(&[String]) -> String) -> Vec<String> {
    let cell = |square: &Square| match square {
        Square::Clue(digit) => digit.to_string(),
        Square::Entry(digit) => format!("u{digit}"),
        Square::Notes(notes) => digits(notes),
    };
    squares.iter().map(cell).collect::<Vec<_>>().chunks(9).map(row).collect()
}

fn candidates(squares: &[Square], gap: char) -> Vec<String> {
    let has =
        |square: &Square, d| *square == Square::Clue(d) || matches!(square, Square::Notes(all) if all.contains(&d));
    let cell = |square| (1..=9).map(|d| if has(square, d) { char::from(b'0' + d) } else { gap }).collect();
    squares.iter().map(cell).collect()
}

fn opensudoku(squares: &[Square], version: usize) -> String {
    let cell = |square: &Square| {
        let (digit, notes, editable) = match square {
            Square::Clue(digit) => (*digit, &[][..], 0),
            Square::Entry(digit) => (*digit, &[][..], 1),
            Square::Notes(notes) => (0, &notes[..], 1),
        };
        let notes = match version {
            1 if notes.is_empty() => "-".to_owned(),
            1 => notes.iter().map(|note| format!("{note},")).collect(),
            _ => notes.iter().map(|note| 1 << (note - 1)).sum::<u16>().to_string() + &"|0".repeat(version.max(3) - 3),
        };
        format!("{digit}|{notes}|{editable}|")
    };
    format!(
        r#"<game state="0" data="version: {version}&#10;{}" note="“hard”" />"#,
        squares.iter().map(cell).collect::<String>()
    )
}

fn export(games: &str) -> String {
    format!("<?xml version='1.0' ?><opensudoku version=\"2\"><folder name=\"Mine\">{games}</folder></opensudoku>")
}

fn forms(squares: &[Square]) -> Vec<String> {
    let mut forms = vec![hodoku(squares), pencilled(squares, |cells| cells.join(" ")).join("\n")];
    forms.extend((1..=5).map(|version| export(&opensudoku(squares, version))));
    if !squares.iter().any(|square| matches!(square, Square::Entry(_))) {
        let boxes =
            |cells: &[String]| cells.chunks(3).map(|three| format!("| {:<30}", three.join("  "))).collect::<String>();
        let bands: Vec<_> = pencilled(squares, |cells| boxes(cells) + "|\n").chunks(3).map(<[_]>::concat).collect();
        let rule = "-".repeat(30);
        forms.push(format!(".{rule}.{rule}.\n{}'{rule}'{rule}'", bands.join(&format!(":{rule}+{rule}:\n"))));
        forms.extend(['.', '0'].map(|gap| candidates(squares, gap).concat()));
        forms.push(candidates(squares, '.').chunks(9).map(|row| row.join(" ") + "\n").collect());
    }
    forms
}

#[test]
fn every_form_gives_back_its_clues_entries_and_candidates() {
    for (seed, entered) in (0..30).zip([0.0, 0.3, 1.0].into_iter().cycle()) {
        let squares = position(seed, entered);
        forms(&squares).iter().for_each(|form| assert_reads_as(form, &squares));
    }
}

#[test]
fn a_links_second_grid_is_the_play_so_far() {
    let puzzle = generate(Level::Easy, 1).to_string();
    let typed = only(&format!("https://example.org/?now={}&start={puzzle}", puzzle.replacen('.', "7", 1)));
    assert_eq!(typed.puzzle.clues().to_string(), puzzle);
    assert_eq!(typed.written.to_string().find('7'), puzzle.find('.'));
}

#[test]
fn a_collection_on_one_line_streams_and_a_bad_game_costs_only_itself() {
    let game = opensudoku(&position(1, 0.3), 3);
    let text = export(&format!("{}\n<game data=\"version: 3&#10;1|0|\"/>{game}", game.repeat(100)));
    let lines: Vec<_> = read_puzzles(text.as_bytes()).map(|read| read.map(|t| t.line).map_err(|e| e.line)).collect();
    assert_eq!((lines.len(), &lines[99..]), (102, &[Ok(1), Err(Some(2)), Ok(2)][..]));
}

#[test]
fn candidates_alone_may_settle_a_puzzle() {
    // The 9s are given, and every other cell holds its digit or the next, so nothing can shift.
    let solution = solution_of(&generate(Level::Easy, 1));
    let pair = |cell: Cell| Square::Notes(solution[cell].map(|d| d.get().min(8)).map(|d| vec![d, d + 1]).unwrap());
    let mut squares: Vec<Square> = Cell::all(9).map(pair).collect();
    let nines = Cell::all(9).filter(|&cell| solution[cell].is_some_and(|digit| digit.get() == 9));
    nines.for_each(|cell| squares[cell.number(9)] = Square::Clue(9));
    let typed = only(&candidates(&squares, '.').concat());
    assert!(matches!(typed.puzzle.solve(), Solutions::Many(..)));
    assert_eq!(typed.solve(), Solutions::One(solution));
}

#[test]
fn random_damage_never_panics() {
    let (mut rng, forms) = (fastrand::Rng::with_seed(7), [forms(&position(1, 0.0)), forms(&position(2, 0.3))].concat());
    for _ in 0..3000 {
        let mut bytes = forms[rng.usize(..forms.len())].clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            bytes[at] = if rng.bool() { rng.u8(..) } else { bytes[rng.usize(..bytes.len())] };
        }
        assert!(read_puzzles(&bytes[..rng.usize(..=bytes.len())]).count() > 0);
    }
}
