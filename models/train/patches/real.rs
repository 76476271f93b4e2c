//! Cells from real photos.

use std::path::Path;

use anyhow::Result;
use sudokam::internal::eval::Split;
use sudokam::internal::ocr::Class;
use sudokam::internal::vision::{Mesh, Orientation, Point, Pyramid, locate};
use sudokam::{Cell, Frame};
use sudokam_train::data::LabelledPhoto;
use sudokam_train::render::{Canvas, Colour, Dice, Hand, Photo, Print, Sheet, centre_of, damage};

use crate::pages::{Example, Press, obscure};

/// The folders that may be trained on.
pub const FOLDERS: [&str; 3] = ["newspaper", "filled", "pasted"];
/// Larger cells are reduced to this many pixels, which is more than the models see.
const LARGEST_CELL: f32 = 52.0;

/// The outlined photos in a folder: those that are held out, or the rest.
pub fn load(photos: &Path, folder: &str, held_out: bool) -> Result<Vec<Example>> {
    let split = Split::load(photos)?;
    let mut examples = Vec::new();
    for labelled in LabelledPhoto::list(photos, folder)? {
        let Some(mesh) = labelled.outline.clone().filter(|_| split.holds_out(&labelled.printed) == held_out) else {
            continue;
        };
        let class = |cell| labelled.printed[cell].map(Class::Printed).or(labelled.written[cell].map(Class::Written));
        let classes = Cell::all(9).map(|cell| class(cell).unwrap_or(Class::Empty)).collect();
        let frame = labelled.frame()?;
        examples.push(Example { photo: Photo { mesh: located(&frame, &mesh).unwrap_or(mesh), frame }, classes });
    }
    Ok(examples)
}

/// The scanner's own mesh, which follows the page's curve, if it agrees with the outline.
fn located(frame: &Frame, outline: &Mesh) -> Option<Mesh> {
    let found = locate(&Pyramid::new(frame))?.mesh;
    let near = |(a, b): (Point, Point)| (a - b).length() < 0.4 * outline.cell_size();
    Orientation::all()
        .map(|turn| found.turned(turn))
        .find(|mesh| mesh.corners().into_iter().zip(outline.corners()).all(near))
}

/// Only the grid and a margin, at no more than `LARGEST_CELL`: quicker to vary.
pub fn trimmed(example: Example) -> Example {
    let Photo { frame, mesh } = &example.photo;
    let (corners, margin) = (mesh.corners(), mesh.cell_size() * 0.6);
    let least = |of: fn(Point) -> f32| (corners.into_iter().map(of).fold(f32::MAX, f32::min) - margin).floor();
    let start = Point::new(least(|at| at.x), least(|at| at.y));
    let size = -Point::new(least(|at| -at.x), least(|at| -at.y)) - start;
    let source = Canvas::from_frame(frame);
    let photo = Photo {
        frame: Canvas::from_fn(size.x as usize, size.y as usize, |at| source.sample(at + start)).to_frame(),
        mesh: Mesh::from_fn(9, |row, column| mesh.crossing(row, column) - start),
    };
    Example { photo: damage::scale(&photo, (LARGEST_CELL / mesh.cell_size()).min(1.0)), ..example }
}

/// The photo a little worse than it is, and often with digits added to its empty cells.
pub fn varied(example: &Example, press: &Press, dice: &mut Dice) -> Example {
    let (mut sheet, mut classes) = (Sheet::over(&example.photo), example.classes.clone());
    // A page that has been written on may have pencil marks in its empty cells.
    let untouched = !classes.iter().any(|class| matches!(class, Class::Written(_)));
    if untouched && dice.chance(0.85) {
        for (index, class) in classes.iter_mut().enumerate().filter(|(_, class)| **class == Class::Empty) {
            if dice.chance(0.3) {
                // Small and bold, as a felt pen writes in a large grid.
                let hand = Hand { height: dice.between(0.32, 0.52), pen: None, untidiness: 0.5, ..Hand::random(dice) };
                let handwritten = press.writers.pick(dice);
                hand.write(&mut sheet, centre_of(index), &handwritten.glyph, dice);
                *class = Class::Written(handwritten.digit);
            } else if dice.chance(0.75) {
                *class = Class::Written(press.write(&mut sheet, centre_of(index), dice));
            } else {
                let print = Print::new(dice.pick(press.typefaces).as_ref(), 0.5, Colour::grey(0.2));
                press.empty(&mut sheet, centre_of(index), &print, dice);
            }
        }
    }
    obscure(&mut sheet, &mut classes, dice);
    let photo = sheet.to_photo();
    let photo = match dice.below(12) {
        0..3 => damage::blur(&photo, dice.between(0.05, 0.22)),
        3 => damage::shrink(&photo, dice.between(0.1, 0.4)),
        4 => damage::darken(&photo, dice.between(0.1, 0.5), dice),
        5 => damage::shake(&photo, dice.between(0.05, 0.2), dice),
        _ => photo,
    };
    Example { photo, classes }
}
