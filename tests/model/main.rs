//! The digit models on tract, and the renderer that they are trained with.

mod data;
mod inference;
mod rendering;

use sudokam::Cell;
use sudokam::internal::ocr::{CellScores, Class, Model};
use sudokam_train::render::Photo;

fn models() -> [Model; 2] {
    [Model::small().unwrap(), Model::large().unwrap()]
}

fn cell(index: usize) -> Cell {
    Cell::numbered(index, 9).unwrap()
}

fn likeliest(scores: &CellScores) -> Class {
    Class::all().max_by(|a, b| scores.class[a.index()].total_cmp(&scores.class[b.index()])).unwrap()
}

/// The model's best guess at each cell.
fn read(model: &Model, photo: &Photo) -> Vec<Class> {
    model.score(&photo.patches(model.side())).unwrap().iter().map(likeliest).collect()
}

/// The classes of the cells of `Page::sample_puzzle`.
fn sample_classes() -> Vec<Class> {
    let puzzle = sudokam_train::render::Page::sample_puzzle();
    Cell::all(9).map(|cell| puzzle[cell].map_or(Class::Empty, Class::Printed)).collect()
}
