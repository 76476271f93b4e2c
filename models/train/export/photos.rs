//! Real photos, with the truth about their cells.

use std::path::Path;

use anyhow::{Result, ensure};
use sudokam::internal::eval::Split;
use sudokam::internal::ocr::Content;
use sudokam::internal::vision::{LocatedGrid, Mesh, Orientation, Point, Pyramid, locate};
use sudokam::{Cell, Grid};
use sudokam_train::data::LabelledPhoto;
use sudokam_train::editions::{Example, Family, Press, Script, Truth, wear};
use sudokam_train::in_parallel;
use sudokam_train::render::{Canvas, Dice, Photo, Sheet, damage};

/// The folders that may be trained on.
pub const FOLDERS: [&str; 3] = ["newspaper", "filled", "pasted"];
/// Larger cells are reduced to this many pixels, which is more than the models see.
const LARGEST_CELL: f32 = 52.0;

/// The outlined photos in a folder: those that are held out, or the rest.
pub fn load(photos: &Path, folder: &str, held_out: bool) -> Result<Vec<Example>> {
    let (split, mut listed) = (Split::load(photos)?, LabelledPhoto::list(photos, folder)?);
    listed.retain(|labelled| split.holds_out(&labelled.printed) == held_out);
    let example = |(): &mut (), labelled: &LabelledPhoto| -> Result<_> {
        let (Some(outline), frame) = (&labelled.outline, labelled.frame()?) else { return Ok(None) };
        let mesh = located(&Pyramid::new(&frame), outline, 0.4).map_or_else(|| outline.clone(), |grid| grid.mesh);
        let digit = |grid: &Grid, content, cell: Cell| grid[cell].map(|digit| Truth::digit(content, digit.get()));
        let truth =
            |cell| digit(&labelled.printed, Content::Print, cell).or(digit(&labelled.written, Content::Pen, cell));
        let cells = Cell::all(9).map(|cell| truth(cell).unwrap_or(Truth::EMPTY)).collect();
        Ok(Some(Example::plain(Photo { frame, mesh }, cells)))
    };
    in_parallel(&listed, || (), example).into_iter().filter_map(Result::transpose).collect()
}

/// Every photo that may be trained on, trimmed.
pub fn for_training(photos: &Path) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    for folder in FOLDERS {
        let whole = load(photos, folder, false)?;
        examples.extend(in_parallel(&whole, || (), |(), it| Example { photo: trimmed(&it.photo), ..it.clone() }));
    }
    ensure!(!examples.is_empty(), "{} has no photo to train on", photos.display());
    Ok(examples)
}

/// The scanner's own grid, numbered as the true one is, if their corners lie within `slack` cells of each other.
pub fn located(pyramid: &Pyramid, truth: &Mesh, slack: f32) -> Option<LocatedGrid> {
    let found = locate(pyramid).filter(|grid| grid.mesh.size() == truth.size())?;
    let near = |(a, b): (Point, Point)| (a - b).length() < slack * truth.cell_size();
    let agrees = |grid: &LocatedGrid| grid.mesh.corners().into_iter().zip(truth.corners()).all(near);
    Orientation::all().map(|turn| found.turned(turn)).find(agrees)
}

/// Only the grid and a margin, at no more than `LARGEST_CELL`: quicker to vary.
pub fn trimmed(Photo { frame, mesh }: &Photo) -> Photo {
    let (corners, margin) = (mesh.corners(), mesh.cell_size() * 0.6);
    let least = |of: fn(Point) -> f32| (corners.into_iter().map(of).fold(f32::MAX, f32::min) - margin).floor();
    let start = Point::new(least(|at| at.x), least(|at| at.y));
    let size = -Point::new(least(|at| -at.x), least(|at| -at.y)) - start;
    let source = Canvas::from_frame(frame);
    let photo = Photo {
        frame: Canvas::from_fn(size.x as usize, size.y as usize, |at| source.sample(at + start)).to_frame(),
        mesh: Mesh::from_fn(mesh.size(), |row, column| mesh.crossing(row, column) - start),
    };
    damage::scale(&photo, (LARGEST_CELL / mesh.cell_size()).min(1.0))
}

/// The photo worn and a little worse than it is, and often written on.
pub fn varied(example: &Example, press: &Press, dice: &mut Dice) -> Example {
    let (mut sheet, mut cells) = (Sheet::over(&example.photo), example.cells.clone());
    // A page that has been written on may have pencil marks in its empty cells.
    if cells.iter().all(|truth| truth.content != Content::Pen) && dice.chance(0.6) {
        press.pen().write_on(&mut sheet, &mut cells, &Script::random(Family::Numbers, 9, press.stock, dice), dice);
    }
    wear(&mut sheet, &mut cells, dice.pick(&press.stock.faces).as_ref(), dice);
    let photo = sheet.to_photo();
    let photo = match dice.below(14) {
        0..3 => damage::blur(&photo, dice.towards(0.05, 0.55)),
        3 => damage::shrink(&photo, dice.towards(0.1, 0.7)),
        4 => damage::darken(&photo, dice.between(0.1, 0.75), dice),
        5..7 => damage::shake(&photo, dice.towards(0.05, 0.5), dice),
        _ => photo,
    };
    Example::plain(photo, cells)
}
