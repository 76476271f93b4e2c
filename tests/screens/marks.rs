//! Real pictures of puzzles with marks, on the handheld.

use sudokam::Frame;
use sudokam::internal::config::Preset;
use sudokam::internal::eval::Label;
use sudokam::internal::hal::Source;
use sudokam::internal::runtime::Simulator;
use sudokam_train::puzzles;

use crate::{assert_on_the_glass, board, start, title};

/// The handheld after one press at a picture of `variants`, and that picture's label.
fn pressed_at(file: &str) -> (Simulator, Label) {
    let data = std::env::var("SUDOKAM_DATA").unwrap_or_else(|_| "../shared".into());
    let labels = Label::in_folder(&std::path::Path::new(&data).join("variants")).unwrap();
    let label = labels.into_iter().find(|label| label.picture.ends_with(file)).unwrap();
    let sim =
        start(Preset::St7789, Source::still(Frame::decode(&std::fs::read(&label.picture).unwrap()).unwrap()), false);
    sim.run("press ok; idle").unwrap();
    (sim, label)
}

#[test]
#[ignore = "needs the shared pictures"]
fn every_kind_of_mark_is_solved_from_one_press_and_hinted() {
    let parities = ["parity-1.png", "parity-2.png", "extra-regions-2.png"];
    let edges = ["consecutive-windoku-1.png", "kropki-1.png", "xv-1.png", "greater-1.png", "consecutive-greater-1.png"];
    for file in parities.into_iter().chain(edges).chain(["jigsaw-thermo-1.png"]) {
        let (sim, label) = pressed_at(file);
        let puzzle = label.puzzle().unwrap();
        assert_on_the_glass(&sim, puzzles::solution(&puzzle));
        assert_eq!(board(&sim).drawing.marks, puzzle.rules().marks(), "{file}");
        sim.run("hold ok; choose Hint; idle").unwrap();
        assert_eq!(title(&sim), "Where to look", "{file}");
    }
}

#[test]
#[ignore = "needs the shared pictures"]
fn a_rule_of_the_caption_is_offered_and_one_press_confirms_it() {
    let (sim, label) = pressed_at("non-consecutive-1.png");
    assert_eq!(title(&sim), "Non-consecutive?");
    sim.run("press ok; idle").unwrap();
    assert_on_the_glass(&sim, puzzles::solution(&label.puzzle().unwrap()));
}

#[test]
#[ignore = "needs the shared pictures"]
fn arrows_and_outer_clues_are_said_to_be_unknown_rules() {
    for file in ["anti-knight-arrow-1.png", "arrow-killer-kropki-1.png", "anti-knight-sandwich-1.png"] {
        let (sim, _) = pressed_at(file);
        let screen = format!("{:?}", sim.screen().unwrap());
        assert!(screen.contains("Unknown rules"), "{file}: {screen}");
    }
}
