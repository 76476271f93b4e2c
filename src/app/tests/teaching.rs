//! Every technique on the panel, in every language.

use std::collections::BTreeMap;

use super::rig::{Rig, WIDTHS, drawn, keep, on_every_board};
use super::scans;
use crate::app::lesson::{self, Pace, Stage};
use crate::language::Language;
use crate::scan::{Reading, Scan};
use crate::sudoku::hint::{Position, Step, Technique};
use crate::sudoku::{Cell, Digit, Grid, Kind, Level, Puzzle, Symbols, generate_kind};
use crate::ui::{ArrowKind, Body, Gesture, Key, Keys, Mark, Note, Screen, Square, Tone};

/// Puzzles, each with a technique that it needs.
const EXAMPLES: &str = include_str!("../../../tests/logic/techniques.tsv");

/// The steps of a puzzle, each with the position before it.
fn walk(puzzle: &Puzzle) -> impl Iterator<Item = (Position, Step)> + use<> {
    let mut position = Position::new(puzzle, puzzle.clues()).unwrap();
    position.clone().steps().map(move |step| {
        let before = position.clone();
        position.apply(&step);
        (before, step)
    })
}

fn example(technique: Technique) -> (Position, Step) {
    let row = EXAMPLES.lines().find(|row| row.split('\t').nth(1) == Some(technique.name())).unwrap();
    walk(&row[..81].parse().unwrap()).find(|(_, step)| step.technique == technique).unwrap()
}

/// Draws every stage of a step at both sizes, and fails if anything is cut off or drawn over. Returns the height of
/// the smallest type, in pixels.
fn show(name: &str, position: &Position, step: &Step) -> i32 {
    let mut smallest = i32::MAX;
    let stages = lesson::stages(position, step, Pace::Gradual);
    // The middle of a long walk is more of the same.
    let is_shown = |index: usize| stages[index] != Stage::Glossary && !(6..stages.len() - 3).contains(&index);
    for index in (0..stages.len()).filter(|&index| is_shown(index)) {
        // Where the words are only a sentence of the simplest kind, one language stands for all in turn.
        let is_wordy = matches!(stages[index], Stage::Lesson | Stage::Lead | Stage::Why);
        let in_turn = Language::ALL[(index + step.technique as usize) % Language::ALL.len()];
        for language in Language::ALL.into_iter().filter(|&language| is_wordy || language == in_turn) {
            let (mut board, parts) = lesson::board(position, step, stages[index], language);
            board.part = parts.first().copied();
            let screen =
                Screen::new(Body::Board(Box::new(board)), language.say("hint-go-on"), language.say("label-done"));
            for width in WIDTHS {
                let canvas = drawn(&Screen { language, ..screen.clone() }, width);
                smallest = smallest.min(canvas.proof().smallest.unwrap());
                keep(&canvas, &format!("{name}-{:?}-{}-{index:03}", step.technique, language.code()));
            }
        }
    }
    smallest
}

/// Shows the step with the most to say of each technique in these puzzles, and returns the techniques.
fn show_the_longest(name: &str, puzzles: impl IntoIterator<Item = Puzzle>) -> Vec<Technique> {
    let length = |step: &Step| step.lead.iter().chain([&step.reason]).map(|it| it.say(Language::English).len()).max();
    let mut longest = BTreeMap::<Technique, (Position, Step)>::new();
    for (position, step) in puzzles.into_iter().flat_map(|puzzle| walk(&puzzle)) {
        if longest.get(&step.technique).is_none_or(|(_, known)| length(known) < length(&step)) {
            longest.insert(step.technique, (position, step));
        }
    }
    longest.values().for_each(|(position, step)| _ = show(name, position, step));
    longest.into_keys().collect()
}

#[test]
fn every_example_fits_in_every_language() {
    for row in EXAMPLES.lines() {
        let technique = Technique::ALL.iter().find(|technique| row.split('\t').nth(1) == Some(technique.name()));
        let (position, step) = example(*technique.unwrap());
        // These span the board and have much to say, which on a square panel costs their candidates a pixel.
        let is_largest =
            [Technique::Bug, Technique::BugWithMore, Technique::WWing, Technique::Trial].contains(&step.technique);
        assert!(show("technique", &position, &step) >= if is_largest { 5 } else { 6 }, "{}", step.technique);
    }
}

#[test]
fn the_longest_hints_of_other_kinds_fit() {
    for (size, rules, level) in [
        (9, "killer", Level::Medium),
        (9, "killer", Level::Hard),
        (9, "diagonal jigsaw", Level::Hard),
        (16, "", Level::Medium),
        (9, "kropki", Level::Medium),
        (9, "parity thermo", Level::Medium),
        (9, "anti-king anti-knight", Level::Medium),
        (9, "extra-regions xv", Level::Medium),
    ] {
        let kind = rules.split_whitespace().try_fold(Kind::plain(size), Kind::with).unwrap();
        let puzzle = generate_kind(kind, level, 1).unwrap().0;
        let symbols = if size > 9 { Symbols::Numbers } else { Symbols::FromOne };
        let puzzle = Puzzle::new(puzzle.rules().clone(), puzzle.clues().written_in(symbols)).unwrap();
        assert!(show_the_longest(&format!("kind-{kind}"), [puzzle]).len() >= 3);
    }
}

#[test]
#[ignore = "needs the puzzle collections in SUDOKAM_DATA"]
fn the_longest_hints_of_the_collections_fit() {
    let data = std::env::var("SUDOKAM_DATA").unwrap_or_else(|_| "../shared".to_owned());
    let read = |name| std::fs::read_to_string(format!("{data}/puzzles/{name}")).unwrap();
    let (rated, top) = (read("rated.txt"), read("top1465.txt"));
    let grids = rated.lines().chain(top.lines()).filter_map(|line| line.get(..81)?.parse::<Grid>().ok());
    let seen = show_the_longest("longest", grids.map(Puzzle::from));
    let unseen = Technique::ALL.iter().filter(|technique| technique.is_classic() && !seen.contains(technique));
    // The fifth type is so rare that only its example shows it.
    assert_eq!(unseen.collect::<Vec<_>>(), [&Technique::Mistake, &Technique::UniqueRectangle5, &Technique::Trial]);
}

#[test]
fn the_longest_hints_of_every_killer_technique_fit() {
    let killers = include_str!("../../../tests/logic/killers.jsonl").lines().map(|line| line.parse().unwrap());
    let seen = show_the_longest("killer", killers);
    assert!(Technique::ALL.iter().all(|technique| !technique.needs_cages() || seen.contains(technique)));
}

#[test]
fn every_title_and_lesson_fits_in_every_language() {
    for (&technique, language) in Technique::ALL.iter().flat_map(|it| Language::ALL.map(|language| (it, language))) {
        let lesson = lesson::lesson(technique, language);
        for (width, large_print) in WIDTHS.into_iter().flat_map(|width| [(width, false), (width, true)]) {
            let screen = Screen { language, large_print, ..Screen::new(Body::Message(lesson.clone()), "", "") };
            keep(&drawn(&screen, width), &format!("{}-{}-{large_print}", technique.lesson().id(), language.code()));
        }
    }
}

#[test]
fn a_single_is_shown_by_the_digits_that_block_it() {
    let steps = walk(&Puzzle::from(scans::clues()));
    let (position, step) = { steps }.find(|(_, step)| step.contrast.len() > 1).unwrap();
    let (board, _) = lesson::board(&position, &step, Stage::Why, Language::English);
    let (single, unit) = (step.place[0], step.look.cells(&position) & position.open());
    assert!(step.reason.say(Language::English).starts_with(&format!("Where can {} go in ", single.digit.get())));
    assert!(unit.iter().all(|cell| (board[cell].mark == Some(Mark::Barred)) == (cell != single.cell)));
    assert!(!board.arrows.is_empty() && Cell::all(9).all(|cell| board[cell].notes.is_empty()));
    for arrow in &board.arrows {
        assert_eq!((arrow.kind, position.digit(arrow.from.cell)), (ArrowKind::Blocks, Some(single.digit)));
    }
}

#[test]
fn a_chain_is_walked_link_by_link_over_the_candidates_that_are_left() {
    let (position, step) = example(Technique::XChain);
    for (index, link) in step.branches[0].iter().enumerate() {
        let (board, _) = lesson::board(&position, &step, Stage::Link(0, index), Language::English);
        for cell in Cell::all(9) {
            let own = position.candidates(cell).iter().filter(|&digit| digit == step.remove[0].digit);
            assert!(board[cell].notes.iter().map(|note| note.digit).eq(own));
        }
        let newest = board.arrows.last().unwrap();
        assert_eq!((newest.faint, Some(newest.to.into())), (false, link.claim.group()));
        assert_eq!(board.arrows.len(), 2 * index + 1);
        let tones = Cell::all(9).flat_map(|cell| &board[cell].notes).map(|note| note.tone);
        assert_eq!(tones.filter(|&tone| tone == Tone::True).count(), index + 1);
        assert!(board.scope.unwrap().cells.contains(newest.to.cell));
    }
}

/// A written-on page whose next hint is the first step towards this technique.
pub fn page_needing(technique: Technique) -> Scan {
    let (position, _) = example(technique);
    scans::of(*position.clues(), *position.written())
}

fn digits(rig: &Rig) -> Grid {
    rig.board().digits()
}

#[test]
fn a_written_on_page_leads_to_a_hint_without_the_answer() {
    on_every_board(|mut rig| {
        rig.scan(scans::written(5, 0));
        let page = digits(&rig);
        rig.act("Hints");
        rig.act("Choose");
        assert_eq!((rig.words().title.as_str(), digits(&rig)), ("Where to look", page));
    });
}

#[test]
fn leaving_and_sleeping_keep_the_hints_where_they_were() {
    let mut rig = Rig::new(Keys::ONE);
    rig.scan(page_needing(Technique::NakedPair));
    rig.run("hold ok; hold ok");
    rig.act("Explain");
    assert_eq!((rig.name(), rig.words().title.as_str()), ("message", "Words in hints"));
    rig.see("lesson-words");
    rig.act("Go on");
    assert!(rig.words().text.starts_with("If "), "a new technique has its lesson first");
    rig.run("press ok; press ok; press ok; press ok");
    let shown = rig.app.screen();
    rig.act("Done");
    rig.choose("Hint");
    assert_eq!(rig.app.screen(), shown);
    rig.wait(600_000);
    assert_eq!(rig.name(), "blank");
    rig.run("press ok");
    assert_eq!(rig.app.screen(), shown);
    rig.act("Done");
    assert!(rig.menu().items.iter().all(|item| item.label != "Answer on my photo"));
}

#[test]
fn sleep_keeps_a_solved_puzzle_from_any_of_its_screens() {
    for item in
        ["Answer on my photo", "Explain a cell", "Share", "Lessons", "Watch it solve", "Edit a cell", "Change the kind"]
    {
        let mut rig = Rig::new(Keys::ONE);
        rig.twins.clear();
        rig.scan(scans::clean());
        rig.act("More");
        rig.choose(item);
        rig.wait(600_000);
        assert_eq!(rig.name(), "blank");
        rig.run("press ok");
        assert!(digits(&rig) == scans::solution() && rig.board().photo.is_none(), "{item}");
    }
}

#[test]
fn the_screen_stays_alive_while_a_hard_hint_is_sought() {
    let mut rig = Rig::new(Keys::ONE);
    rig.scan(page_needing(Technique::Trial));
    while rig.name() != "menu" {
        rig.run("hold ok");
    }
    rig.choose("Hint");
    let waiting = rig.app.screen();
    assert!(rig.app.busy() && rig.words().title == "Looking for a hint");
    rig.see("hint-seeking");
    rig.wait(300);
    assert_ne!(rig.app.screen(), waiting);
    rig.act("Done");
    rig.jobs.clear();
    rig.choose("Hint");
    rig.work();
    assert!(!rig.app.busy() && rig.words().title == "Where to look");
    while rig.app.screen().labels.unwrap().hold != "Skip" {
        rig.run("press ok");
        rig.work();
    }
    rig.act("Skip");
    rig.act("Reveal");
}

/// The first pixel of a cell, and how far the cell reaches across and down from there.
fn cell_sizes(screen: &Screen, width: u32, cell: Cell) -> (usize, usize, usize) {
    let [bare, lit] = [None, Some(Mark::Cursor)].map(|mark| {
        let mut screen = screen.clone();
        let Body::Board(board) = &mut screen.body else { panic!("not a board") };
        board.arrows.clear();
        board.cells().for_each(|cell| board[cell] = Square::default());
        board[cell].mark = mark;
        drawn(&screen, width)
    });
    let lit: Vec<usize> = (0..bare.pixels().len()).filter(|&at| bare.pixels()[at] != lit.pixels()[at]).collect();
    let (first, last, width) = (lit[0], lit[lit.len() - 1], width as usize);
    (first, last % width - first % width, last / width - first / width)
}

#[test]
fn a_hints_board_holds_still_and_its_cells_are_square_and_alike() {
    for technique in [Technique::NakedPair, Technique::XWing, Technique::XyChain] {
        let (position, step) = example(technique);
        let cells = [step.pattern.head(), step.remove[0].cell];
        for width in WIDTHS {
            let measured = |stage| {
                let (board, _) = lesson::board(&position, &step, stage, Language::English);
                let screen = Screen::new(Body::Board(Box::new(board)), "", "");
                cells.map(|cell| cell_sizes(&screen, width, cell))
            };
            let first = measured(Stage::Where);
            assert!(first.iter().all(|&(_, across, down)| across == down && across == first[0].1), "{first:?}");
            assert_eq!([measured(Stage::Why), measured(Stage::Answer)], [first; 2], "{technique} at {width}");
        }
    }
}

#[test]
fn a_candidate_keeps_its_place_whatever_stands_beside_it() {
    let (position, step) = example(Technique::NakedPair);
    let (board, cell) = (lesson::board(&position, &step, Stage::Why, Language::English).0, step.pattern.head());
    let with = |digits: &[Digit], width| {
        let mut board = board.clone();
        board[cell].notes = digits.iter().map(|&digit| Note { digit, tone: Tone::Plain }).collect();
        drawn(&Screen::new(Body::Board(Box::new(board)), "", ""), width)
    };
    for width in WIDTHS {
        let (none, all) = (with(&[], width), with(&Digit::all(9).collect::<Vec<_>>(), width));
        for digit in Digit::all(9) {
            let one = with(&[digit], width);
            let own: Vec<_> = (0..one.pixels().len()).filter(|&at| one.pixels()[at] != none.pixels()[at]).collect();
            assert!(own.len() > 8 && own.iter().all(|&at| all.pixels()[at] != none.pixels()[at]), "{digit} at {width}");
        }
    }
}

#[test]
#[ignore = "needs the pictures' labels in SUDOKAM_DATA"]
fn a_published_killer_gives_its_first_digit_within_twenty_presses() {
    let data = std::env::var("SUDOKAM_DATA").unwrap_or_else(|_| "../shared".to_owned());
    let labels = std::fs::read_to_string(format!("{data}/kinds/labels.tsv")).unwrap();
    let column = labels.lines().next().unwrap().split('\t').position(|name| name == "cages").unwrap();
    let cages = labels.lines().find(|row| row.starts_with("killer-000")).unwrap().split('\t').nth(column).unwrap();
    let cage = |cage: &str| cage.split_once(':').map(|(sum, cells)| format!(r#"{{"sum":{sum},"cells":[{cells}]}}"#));
    let cages = cages.split(' ').filter_map(cage).collect::<Vec<_>>().join(",");
    let puzzle: Puzzle = format!(r#"{{"printed":"{}","cages":[{cages}]}}"#, ".".repeat(81)).parse().unwrap();
    let mut rig = Rig::new(Keys::ONE);
    rig.scan(scans::photographed(Scan::of_page(Reading::of(&puzzle, puzzle.clues().cleared()), false)));
    rig.act("More");
    rig.choose("Hint");
    rig.work();
    while rig.name() != "board" || rig.board().digits().iter().next().is_none() {
        rig.see(&format!("killer-000-{:02}", rig.presses));
        rig.key(Key::Ok, Gesture::Press);
        rig.work();
    }
    rig.see(&format!("killer-000-{:02}", rig.presses));
    assert!(rig.presses <= 20, "{} presses, counting the scan and the menu", rig.presses);
}
