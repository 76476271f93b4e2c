//! Marks, unmarked rules, overlapping grids and alphabets: drawn, played, hinted and saved.

use std::sync::LazyLock;

use super::rig::{Rig, WIDTHS, drawn, keep, on_every_board};
use crate::app::{Event, Stored, variety};
use crate::language::Language;
use crate::sudoku::game::Game;
use crate::sudoku::hint::Position;
use crate::sudoku::{
    self, Arrangement, Cell, CellSet, Digit, Drawing, Kind, Level, Puzzle, Rule, Rules, Symbols, generate_kind,
};
use crate::ui::{Board, Body, Caption, Gesture, Icon, Key, Keys, Mark, Message, PadKey, Part, Screen, can_write};

static SAMURAI: LazyLock<Puzzle> = LazyLock::new(|| puzzle(9, &["overlap"]));

fn puzzle(size: usize, rules: &[&str]) -> Puzzle {
    let kind = rules.iter().fold(Kind::plain(size), |kind, rule| kind.with(rule).unwrap());
    generate_kind(kind, Level::Easy, 1).unwrap().0
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row, column).unwrap()
}

/// Opens a saved game of this puzzle, and returns where it stands.
fn resume(rig: &mut Rig, puzzle: &Puzzle) -> Position {
    let position = Position::new(puzzle, &puzzle.clues().cleared()).unwrap();
    rig.send(Event::Loaded(Stored::Game, Game::of_level(position.clone(), Level::Easy).to_text().into_bytes()));
    rig.act("Menu");
    rig.choose("Resume game");
    position
}

fn from_the_menu(rig: &mut Rig, item: &str) {
    rig.act("Menu");
    rig.choose(item);
}

/// Enters a digit, looks at the notes and a hint, and resumes after a power cut.
fn play(mut rig: Rig, name: &str) {
    let start = rig.board();
    let puzzle = Puzzle::new(start.drawing.rules().unwrap(), start.digits()).unwrap();
    let position = Position::new(&puzzle, &puzzle.clues().cleared()).unwrap();
    rig.see(&format!("marks-{name}-start"));
    let first = position.open().first().unwrap();
    rig.pick(first);
    rig.see(&format!("marks-{name}-pad"));
    rig.type_key(PadKey::Digit(position.solution()[first].unwrap()));
    from_the_menu(&mut rig, "Fill in notes");
    rig.see(&format!("marks-{name}-notes"));

    let (before, mut resumed) = (rig.board(), rig.after_power_cut());
    resumed.twins.clear();
    from_the_menu(&mut resumed, "Resume game");
    assert_eq!((before.digits()[first], &before.drawing), (position.solution()[first], &start.drawing));
    assert_eq!((resumed.board().digits(), resumed.board().drawing), (before.digits(), before.drawing.clone()));
    assert!(before.cells().all(|cell| resumed.board()[cell].notes == before[cell].notes));
    resumed.app.settings_mut().large_print = true;
    resumed.run("press ok; hold ok; press ok; hold ok");
    resumed.see(&format!("marks-{name}-large"));

    from_the_menu(&mut rig, "Hint");
    for stage in 0..5 {
        rig.work();
        rig.see(&format!("marks-{name}-hint{stage}"));
        rig.run("press ok");
    }
}

#[test]
fn each_kind_is_started_from_the_menu_played_and_resumed() {
    let nines = Rule::all().filter(|rule| ![Rule::Killer, Rule::Jigsaw, Rule::Diagonal, Rule::Windoku].contains(rule));
    let jigsaws = [5, 7].map(|size| Kind::plain(size).set(Rule::Jigsaw, true));
    let kinds = nines.map(|rule| Kind::CLASSIC.set(rule, true)).chain(jigsaws);
    let named = kinds.map(|kind| (variety::Variety::from(kind).name(Language::English), kind));
    for (name, kind) in named.chain([("Wordoku".to_owned(), Kind::CLASSIC)]) {
        let mut rig = Rig::new(Keys::ONE);
        from_the_menu(&mut rig, "New game");
        ["Another kind", &name, "Easy"].into_iter().for_each(|item| rig.choose(item));
        rig.work();
        assert_eq!(rig.board().drawing.kind(), kind);
        assert_eq!(matches!(rig.board().symbols, Symbols::Alphabet(_)), name == "Wordoku");
        play(rig, &name);
    }
}

#[test]
fn rules_are_mixed_and_those_that_the_grid_hides_are_named() {
    let mut rig = Rig::new(Keys::ONE);
    from_the_menu(&mut rig, "New game");
    ["Another kind", "Mix your own", "Windoku", "Size", "Size"].into_iter().for_each(|item| rig.choose(item));
    assert!(["Jigsaw", "Windoku", "Grids", "Letters"].iter().all(|item| !rig.items().contains(&item.to_string())));
    ["Size", "Anti-king", "Kropki", "Thermo"].into_iter().for_each(|item| rig.choose(item));
    rig.see("marks-mix");
    rig.choose("Done");
    assert_eq!(rig.menu().note, "Mixed rules");
    rig.choose("Easy");
    rig.work();
    assert_eq!(rig.board().drawing.kind().to_string(), "6×6 anti-king kropki thermo");
    for width in WIDTHS {
        let words = drawn(&rig.app.screen(), width).words().join(" ");
        assert!(words.contains("Anti-king, all marks given"), "{words}");
    }
    from_the_menu(&mut rig, "Rules");
    assert_eq!(rig.items(), ["Anti-king", "Kropki", "Thermo", "All marks"]);
    rig.choose("Kropki");
    play(rig, "mixed");
}

#[test]
fn every_line_of_the_mix_fits_in_every_language() {
    let mut rig = Rig::new(Keys::ONE);
    from_the_menu(&mut rig, "New game");
    ["Another kind", "Mix your own"].into_iter().for_each(|item| rig.choose(item));
    (0..rig.items().len()).for_each(|_| rig.run("press ok"));
    (0..=Arrangement::ALL.len() + 1).for_each(|_| rig.choose("Grids"));
    rig.choose("Letters");
    rig.see("marks-mix-end");
    rig.choose("Done");
    assert_eq!(rig.menu().note, "Samurai wordoku");
}

#[test]
fn every_word_makes_an_alphabet_that_the_panel_can_write() {
    for language in Language::ALL {
        let alphabets = variety::alphabets(language);
        assert_eq!(alphabets.len(), language.say("variety-words").split(' ').count());
        let is_nine = |symbols| matches!(symbols, Symbols::Alphabet(word) if word.characters().len() == 9);
        assert!(alphabets.into_iter().all(|symbols| is_nine(symbols) && can_write(symbols)));
    }
}

#[test]
fn an_alphabet_that_the_fonts_lack_is_shown_as_numbers() {
    let (plain, mut rig) = (puzzle(4, &[]), Rig::new(Keys::ONE));
    let clues = plain.clues().written_in(Symbols::Alphabet("春夏秋冬".parse().unwrap()));
    resume(&mut rig, &Puzzle::new(plain.rules().clone(), clues).unwrap());
    assert_eq!(rig.board().digits(), *plain.clues());
}

#[test]
fn many_rules_at_once_and_in_a_large_grid_stay_on_the_panel() {
    let crowded = puzzle(9, &["diagonal", "extra-regions", "greater", "killer", "parity", "thermo", "xv"]);
    for (name, puzzle) in [("crowded", crowded), ("twelve", puzzle(12, &["kropki", "thermo", "xv"]))] {
        let mut rig = Rig::new(Keys::ONE);
        resume(&mut rig, &puzzle);
        play(rig, name);
    }
}

#[test]
fn each_mark_looks_like_no_other_and_shows_from_both_of_its_cells() {
    let (left, right, below) = (cell(2, 2), cell(2, 3), cell(3, 2));
    let marks: [(&str, &[Cell], Option<u16>); 14] = [
        ("odd", &[left], None),
        ("even", &[left], None),
        ("region", &[left, right], None),
        ("thermo", &[left, right], None),
        ("thermo", &[right, left], None),
        ("thermo", &[left, cell(3, 3)], None),
        ("greater", &[left, right], None),
        ("greater", &[right, left], None),
        ("greater", &[left, below], None),
        ("greater", &[below, left], None),
        ("consecutive", &[left, right], None),
        ("double", &[left, right], None),
        ("sum", &[left, below], Some(5)),
        ("sum", &[left, below], Some(10)),
    ];
    let picture = |marks: Vec<sudoku::Mark>, enlarged: Option<Cell>| {
        let (drawing, empty) = (Drawing { marks, ..Drawing::of(&Rules::classic()) }, sudoku::Grid::EMPTY);
        let mut board = Board::new(drawing, &empty, &empty, Caption::Aside(Message::new(Icon::Tick, "", "")));
        board.part = enlarged.and_then(|cell| Part::large_print(CellSet::of(cell), &board.drawing));
        drawn(&Screen::new(Body::Board(Box::new(board)), "", ""), 240)
    };
    let mut seen = vec![picture(Vec::new(), None)];
    for (kind, cells, value) in marks {
        let mark = sudoku::Mark::new(kind, cells.iter().copied(), value).unwrap();
        let whole = picture(vec![mark.clone()], None);
        for other in &seen {
            let differing = whole.pixels().iter().zip(other.pixels()).filter(|(a, b)| a != b).count();
            assert!(differing >= 15, "{mark:?} differs in {differing} pixels");
        }
        for &cell in cells {
            let enlarged = picture(vec![mark.clone()], Some(cell));
            assert!(enlarged != picture(Vec::new(), Some(cell)), "{mark:?} from {cell}");
        }
        seen.push(whole);
    }
}

#[test]
fn a_broken_rule_clashes_and_an_entry_rubs_out_the_notes_that_it_sees() {
    let (knights, mut rig) = (puzzle(6, &["anti-knight"]), Rig::new(Keys::ONE));
    let position = resume(&mut rig, &knights);
    let plain = Rules::plain(6).unwrap();
    let by_knight = |cell| (knights.rules().peers(cell) - plain.peers(cell)).iter();
    let is_clear = |cell, digit| plain.peers(cell).iter().all(|peer| position.digit(peer) != Some(digit));
    let pairs = || position.open().iter().flat_map(|cell| by_knight(cell).map(move |other| (cell, other)));
    let (cell, clue) =
        pairs().find(|&(cell, other)| position.digit(other).is_some_and(|it| is_clear(cell, it))).unwrap();
    rig.pick(cell);
    rig.type_key(PadKey::Digit(position.digit(clue).unwrap()));
    assert!([cell, clue].iter().all(|cell| rig.marked(Mark::Clash).contains(cell)));
    from_the_menu(&mut rig, "Check");
    assert_eq!(rig.marked(Mark::Wrong), [cell]);

    let (cell, other) = pairs().find(|&(_, other)| position.open().contains(other)).unwrap();
    let mut game = Game::of_level(position.clone(), Level::Easy);
    game.set_notes(other, Digit::all(2).collect());
    game.enter(cell, Digit::new(1));
    assert_eq!(game.notes(other).iter().collect::<Vec<_>>(), [Digit::new(2).unwrap()]);
}

#[test]
fn every_grid_of_a_samurai_is_reached_with_any_keys() {
    on_every_board(|mut rig| {
        rig.twins.clear();
        let position = resume(&mut rig, &SAMURAI);
        for grid in Part::all(&rig.board().drawing).collect::<Vec<_>>().into_iter().rev() {
            let middle = |cell: &Cell| (3..6).contains(&(cell.column() - grid.columns().start));
            let cell = (position.open() & grid.cells()).iter().find(middle).unwrap();
            rig.pick(cell);
            assert_eq!(rig.board().part, Some(grid));
            rig.type_key(PadKey::Digit(position.solution()[cell].unwrap()));
            assert_eq!(rig.board().digits()[cell], position.solution()[cell]);
        }
    });
}

#[test]
fn a_samurai_shows_its_sheet_while_a_grid_is_chosen_and_hints_take_it_to_the_end() {
    let mut rig = Rig::new(Keys::ONE);
    let position = resume(&mut rig, &SAMURAI);
    rig.run("press ok; press ok; press ok");
    rig.see("marks-sheet");
    assert_eq!((rig.board().part, rig.board()[cell(10, 10)].focus), (None, true));
    rig.run("press ok; press ok; press ok");
    from_the_menu(&mut rig, "Hint");
    rig.twins.clear();
    for _ in 0..5000 {
        rig.work();
        if rig.app.screen().labels.unwrap().press == "New game" {
            break;
        }
        rig.key(Key::Ok, Gesture::Press);
    }
    rig.see("marks-sheet-won");
    assert_eq!(rig.board().digits(), *position.solution());
}

#[test]
fn a_hint_about_shared_cells_takes_one_grid_and_arrows_reach_every_grid() {
    let drawing = Drawing::of(SAMURAI.rules());
    let row: CellSet = (6..15).map(|column| cell(7, column)).collect();
    let parts = Part::covering(row, &drawing);
    assert_eq!(parts.iter().map(|part| part.label()).collect::<Vec<_>>(), ["3/5"]);
    for (down, across) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let tour = std::iter::successors(Some(parts[0]), |part| Some(part.shifted(down, across))).take(5);
        assert_eq!(tour.fold(CellSet::EMPTY, |all, part| all | part.cells()), drawing.shape.cells());
    }
}

/// Looks at puzzles that other people set, whose marks are less tidy than the generator's.
#[test]
#[ignore = "needs the puzzle collections in SUDOKAM_DATA"]
fn published_puzzles_are_drawn() {
    let data = std::env::var("SUDOKAM_DATA").unwrap_or_else(|_| "../shared".to_owned());
    let text = std::fs::read_to_string(format!("{data}/puzzles/variants.jsonl")).unwrap();
    for (index, line) in text.lines().enumerate() {
        let puzzle: Puzzle = line.parse().unwrap();
        let mut board = Board::of(&puzzle, &puzzle.clues().cleared(), Caption::Aside(Message::new(Icon::Tick, "", "")));
        board.part = Part::all(&board.drawing).last();
        assert_eq!((&board.drawing.rules().unwrap(), &board.digits()), (puzzle.rules(), puzzle.clues()));
        let screen = Screen::new(Body::Board(Box::new(board)), "", "");
        WIDTHS.into_iter().for_each(|width| keep(&drawn(&screen, width), &format!("published-{index:03}")));
    }
}
