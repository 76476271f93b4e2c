//! The puzzle logic: solver, typed puzzles, hints, generator, games, their commands, and the Tesseract reader.

mod collections;
mod commands;
mod forms;
mod games;
mod hints;
mod killers;
mod kinds;
mod oracle;
mod positions;
mod proof;
mod questions;
mod released;
mod rules;
mod solver;
mod tesseract;
mod typed;

use std::path::PathBuf;

use sudokam::Grid;
use sudokam::internal::sudoku::parse::puzzles;

/// The public photos and puzzle collections, which are not part of the repository.
fn data() -> PathBuf {
    std::env::var_os("SUDOKAM_DATA").unwrap_or("../shared".into()).into()
}

fn collection_path(name: &str) -> PathBuf {
    data().join("puzzles").join(name)
}

fn collection(name: &str) -> Vec<Grid> {
    let path = collection_path(name);
    let file = std::fs::File::open(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    puzzles(file).map(|parsed| *parsed.unwrap().puzzle.clues()).collect()
}
