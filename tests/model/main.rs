//! The two readers on tract, and the renderer that they are trained with.

mod data;
mod inference;
mod rendering;

use sudokam::internal::ocr::{Class, Content, GlyphScores, HAND_SIDE, HandModel, Model, PRINT_SIDE, PrintModel};
use sudokam::{Cell, Digit};
use sudokam_train::render::Photo;

fn models() -> [Model; 2] {
    [PrintModel::new().unwrap().0, HandModel::new().unwrap().0]
}

fn cell(index: usize) -> Cell {
    Cell::numbered(index, 9).unwrap()
}

/// The handwriting model's best guess at each cell.
fn read(model: &HandModel, photo: &Photo) -> Vec<Class> {
    let scores = model.score(&photo.patches(HAND_SIDE)).unwrap();
    scores.iter().map(|scores| Class::all().max_by(|&a, &b| scores.of(a).total_cmp(&scores.of(b))).unwrap()).collect()
}

fn glyphs(photo: &Photo) -> Vec<GlyphScores> {
    PrintModel::new().unwrap().glyphs(&photo.patches(PRINT_SIDE)).unwrap()
}

/// The print model's best guess at each cell of a page of digits.
fn read_print(photo: &Photo) -> Vec<Class> {
    let class = |scores: &GlyphScores| {
        let digit = Digit::new(scores.likeliest_digit().0 as u8).unwrap();
        match [Content::Nothing, Content::Print, Content::Pen].map(|content| scores.holds(content) > 0.5) {
            [true, ..] => Class::Empty,
            [_, true, _] => Class::Printed(digit),
            [.., true] => Class::Written(digit),
            _ => Class::Other,
        }
    };
    glyphs(photo).iter().map(class).collect()
}

/// The classes of the cells of `Page::sample_puzzle`.
fn sample_classes() -> Vec<Class> {
    let puzzle = sudokam_train::render::Page::sample_puzzle();
    Cell::all(9).map(|cell| puzzle[cell].map_or(Class::Empty, Class::Printed)).collect()
}
