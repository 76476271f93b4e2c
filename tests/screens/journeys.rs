//! Each feature by script, with one button and with all keys.

use sudokam::internal::config::Preset;
use sudokam::internal::hal::Source;
use sudokam::internal::runtime::Simulator;
use sudokam::internal::ui::{Body, Mark};
use sudokam::{Cell, Digit, Grid};
use sudokam_train::render::Page;

use crate::{assert_on_the_glass, board, cell, digits, solution, start, title};

/// Runs the steps that suit the board.
type Run<'a> = &'a (dyn Fn(&str, &str) + 'a);

/// Takes a journey on a wide panel with one button and on a square one with all keys, side by side.
fn journey(page: Page, travel: impl Fn(&Simulator, Run) + Sync) {
    let frame = page.render().frame;
    std::thread::scope(|scope| {
        for preset in [Preset::Ili9341, Preset::Waveshare13] {
            let (frame, travel) = (frame.clone(), &travel);
            scope.spawn(move || {
                let sim = start(preset, Source::still(frame), false);
                let run = |one: &str, all: &str| sim.run(if preset == Preset::Ili9341 { one } else { all }).unwrap();
                travel(&sim, &run);
            });
        }
    });
}

fn clues() -> Grid {
    Page::sample_puzzle()
}

#[test]
fn the_answer_two_ways_and_a_hint() {
    journey(Page::new(clues()), |sim, run| {
        run("press ok; idle", "press ok; idle");
        assert_on_the_glass(sim, solution(&clues()));
        run("hold ok; hold ok", "press right");
        assert!(board(sim).photo.is_some());
        assert_on_the_glass(sim, solution(&clues()));

        run("hold ok; press ok; press ok; hold ok", "press down; press down; press down; press ok");
        assert_eq!(title(sim), "Where to look");
        run("press ok; press ok", "press right; press right");
        assert_eq!(digits(sim).iter().count(), clues().iter().count() + 1);
    });
}

#[test]
fn the_search_changes_speed_and_is_skipped() {
    // Hard enough that the search is still going when the keys come.
    let hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse().unwrap();
    journey(Page::new(hard), |sim, run| {
        run("press ok; idle; hold ok; choose Watch it solve", "press ok; idle; press up; choose Watch it solve");
        run("press ok", "press up");
        assert!(title(sim).starts_with("Move") && board(sim).status == "50×");
        run("hold ok", "hold ok");
        assert_on_the_glass(sim, solution(&hard));
    });
}

#[test]
fn a_written_page_is_checked_without_spoilers() {
    let (answer, mut written) = (solution(&clues()), Grid::EMPTY);
    for at in [1, 2, 3, 4].map(cell) {
        written[at] = answer[at];
    }
    written[cell(5)] = Digit::new(if answer[cell(5)] == Digit::new(3) { 4 } else { 3 });
    journey(Page::new(clues()).written(written), |sim, run| {
        run(
            "hold ok; choose Settings; choose No spoilers; choose Back; choose Scan a puzzle",
            "press down; press down; press ok; press down; press ok; hold back",
        );
        run("press ok; idle", "press ok; idle");
        assert_eq!((title(sim).as_str(), board(sim)[cell(5)].mark), ("1 mistake", Some(Mark::Wrong)));
        run("hold ok; hold ok", "press down; press ok");
        assert_eq!(title(sim), "A mistake first");
    });
}

#[test]
fn hidden_cells_are_settled_by_hand() {
    journey(Page::new(clues()).thumb(cell(0)), |sim, run| {
        run("press ok; idle; hold ok", "press ok; idle; press right");
        while let Body::Doubt(doubt) = sim.screen().unwrap().body {
            let clue = clues()[cell(doubt.cells.only().unwrap().number(9))];
            let truth = clue.map_or("Empty".to_owned(), |digit| format!("Clue {digit}"));
            let place = |label: &str| doubt.menu.items.iter().position(|item| item.label == label);
            let choose = |steps: usize, arrow: &str| {
                run(
                    &("press ok; ".repeat(steps) + "hold ok"),
                    &(format!("press {arrow}; ").repeat(steps) + "press ok"),
                );
            };
            choose(place(&truth).or(place("Other clue")).unwrap(), "down");
            if let (None, Some(digit)) = (place(&truth), clue) {
                choose(usize::from(digit.get() - 1), "right");
            }
        }
        assert_on_the_glass(sim, solution(&clues()));
    });
}

#[test]
fn a_new_game_takes_an_entry_and_undoes_it() {
    journey(Page::new(Grid::EMPTY), |sim, run| {
        run("hold ok; hold ok; hold ok; idle", "press down; press right; press right; idle");
        assert_eq!(title(sim), "Easy");
        let puzzle = digits(sim);
        let first_open = (0..81).map(cell).find(|&at| puzzle[at].is_none()).unwrap();
        run("press ok; hold ok; hold ok; press ok; hold ok", "press ok; press right; press ok");
        // One button comes first to the digits that the cell does not see.
        let sees = |at: Cell| {
            let block = |cell: Cell| (cell.row() / 3, cell.column() / 3);
            at.row() == first_open.row() || at.column() == first_open.column() || block(at) == block(first_open)
        };
        let mut order: Vec<_> = Digit::all(9).collect();
        order.sort_by_key(|&digit| puzzle.iter().any(|(at, clue)| clue == digit && sees(at)));
        assert!([Digit::new(2), Some(order[1])].contains(&digits(sim)[first_open]));
        run("hold ok; press ok; press ok; hold ok", "hold ok; press down; press down; press ok");
        assert_eq!(digits(sim), puzzle);
    });
}
