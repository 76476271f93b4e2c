//! The handheld from end to end: rendered pages, the real scanner, scripted keys and the emulated panel.

mod clips;
mod journeys;
mod marks;
mod overlap;

use sudokam::internal::config::{Config, Preset};
use sudokam::internal::hal::Source;
use sudokam::internal::runtime::{Options, Simulator};
use sudokam::internal::ui::{Board, Body, Canvas, Caption, draw};
use sudokam::{Cell, Grid, Solutions, solve};

fn start(preset: Preset, source: Source, auto_capture: bool) -> Simulator {
    let mut config = Config::new(preset);
    config.camera.source = source;
    config.settings.sleep_after = None;
    Simulator::start(&config, Options { auto_capture: Some(auto_capture), seed: 1, ..Options::default() }).unwrap()
}

fn cell(index: usize) -> Cell {
    Cell::numbered(index, 9).unwrap()
}

fn solution(clues: &Grid) -> Grid {
    let Solutions::One(solution) = solve(clues) else { panic!("{clues} has no single solution") };
    solution
}

#[track_caller]
fn board(sim: &Simulator) -> Board {
    match sim.screen().unwrap().body {
        Body::Board(board) => *board,
        other => panic!("not a board: {other:?}"),
    }
}

#[track_caller]
fn digits(sim: &Simulator) -> Grid {
    board(sim).digits()
}

#[track_caller]
fn title(sim: &Simulator) -> String {
    match board(sim).caption {
        Caption::Aside(message) | Caption::Headline(message) | Caption::Explained(message) => message.title,
        Caption::Pad(_) => panic!("the pad has no title"),
    }
}

/// Checks that the panel itself shows this solution.
#[track_caller]
fn assert_on_the_glass(sim: &Simulator, solution: Grid) {
    assert_eq!(digits(sim), solution);
    let glass = sim.glass().unwrap();
    let mut expected = Canvas::new(glass.width(), glass.height());
    draw(&sim.screen().unwrap(), &mut expected);
    assert!(glass.pixels() == expected.pixels());
}
