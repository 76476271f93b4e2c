//! Sheets of overlapping grids on the handheld.

use std::sync::Arc;
use std::time::Duration;

use sudokam::internal::config::Preset;
use sudokam::internal::eval::Label;
use sudokam::internal::hal::Source;
use sudokam::internal::ui::Body;
use sudokam::internal::vision::Point;
use sudokam::{Frame, Scanner};
use sudokam_train::overlaps::{STOCK, Spread};
use sudokam_train::puzzles;
use sudokam_train::render::{Dice, Sheet, Thumb};

use crate::{assert_on_the_glass, board, start, title};

/// Long enough for an emulated processor; a capture ends the wait.
const PATIENCE: Duration = Duration::from_secs(90);

/// The twin of the stock from afar, with a thumb on its last cells or without.
fn from_afar(is_thumbed: bool) -> Frame {
    let mut sheet = Sheet::over(&Spread::new(&STOCK[3], 24.0).render(&mut Dice::new(1)));
    if is_thumbed {
        Thumb::at(Point::new(8.7, 8.7), 0.45).draw(&mut sheet);
    }
    sheet.to_photo().frame
}

#[test]
fn a_scanned_sheet_gives_its_answer_a_hint_and_a_game() {
    let sim = start(Preset::Ili9341, Source::still(from_afar(false)), false);
    sim.run("press ok; idle").unwrap();
    assert_on_the_glass(&sim, puzzles::solution(&STOCK[3]));
    sim.run("hold ok").unwrap();
    assert!(board(&sim).part.is_some());
    sim.run("hold ok; choose Hint; idle").unwrap();
    assert_eq!(title(&sim), "Where to look");
}

#[test]
fn a_hidden_cell_is_asked_about_with_one_button() {
    let sim = start(Preset::Ili9341, Source::still(from_afar(true)), false);
    sim.run("press ok; idle; hold ok").unwrap();
    let Body::Doubt(doubt) = sim.screen().unwrap().body else { panic!("nothing is asked") };
    assert!(doubt.cells.iter().all(|cell| cell.row() >= 12 && cell.column() >= 12), "{:?}", doubt.cells);
}

#[test]
fn a_closer_view_of_one_grid_adds_to_the_whole() {
    let mut near = Spread::new(&STOCK[3], 36.0);
    (near.camera.width, near.camera.height, near.camera.pose.centre) = (432, 432, Point::new(130.0, 130.0));
    let frames = [from_afar(true), near.render(&mut Dice::new(1)).frame].map(Arc::new);
    assert!(frames.iter().all(|frame| Scanner::new().unwrap().scan(frame).unwrap().solution().is_none()));
    let turns = frames.iter().flat_map(|frame| [frame; 7]);
    let clip = turns.cycle().take(15 * PATIENCE.as_secs() as usize).cloned().collect();
    let sim = start(Preset::St7789, Source::Clip(clip), true);
    let scan = sim.next_scan(PATIENCE).expect("nothing was captured").outcome.unwrap();
    assert_eq!(scan.puzzle().as_ref(), Some(&STOCK[3]));
    assert_on_the_glass(&sim, puzzles::solution(&STOCK[3]));
}

#[test]
#[ignore = "needs the shared pictures"]
fn every_real_sheet_is_solved_from_one_press() {
    let folder = std::path::Path::new(&std::env::var("SUDOKAM_DATA").expect("SUDOKAM_DATA is set")).join("variants");
    let mut labels = Label::in_folder(&folder).unwrap();
    labels.retain(|label| label.puzzle().is_some_and(|puzzle| puzzle.rules().grids().len() > 1));
    assert_eq!(labels.len(), 7);
    for label in labels {
        let frame = Frame::decode(&std::fs::read(&label.picture).unwrap()).unwrap();
        assert_eq!(Scanner::new().unwrap().scan(&frame).unwrap().puzzle(), label.puzzle(), "{:?}", label.picture);
        let sim = start(Preset::Ili9341, Source::still(frame), false);
        sim.run("press ok; idle").unwrap();
        assert_on_the_glass(&sim, label.solution().unwrap());
    }
}
