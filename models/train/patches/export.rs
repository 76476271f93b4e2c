//! Writing the training set.
//!
//! For each model, `NAME.i8` holds its normalised patches one after another. `classes.u8` holds the
//! index of each patch's class. The `reference` files hold one more page, for the test that compares
//! tract with the exporter.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use sudokam_train::in_parallel;

use anyhow::{Context, Result, ensure};
use sudokam::Cell;
use sudokam::internal::ocr::normalise;
use sudokam_train::render::{Dice, Page, Photo};

use crate::pages::{Example, Press};
use crate::real;
use crate::sources::{Sources, Writers};

/// Each model's name, and the side of its patches.
pub const MODELS: [(&str, usize); 2] = [("digits", 32), ("handwriting", 40)];
/// The share of the pages that start from a real photo.
const REAL: f32 = 0.18;
/// Pages between two writes.
const ROUND: usize = 200;
const REFERENCE_CELLS: usize = 18;

pub fn run(sources: &Sources, pages: usize, seed: u64, out: &Path) -> Result<()> {
    let (typefaces, writers) = (sources.typefaces("printed")?, Writers::load(sources, &mut Dice::new(seed))?);
    let press = Press { typefaces: &typefaces, writers: &writers };
    let mut photos = Vec::new();
    for folder in real::FOLDERS {
        photos.extend(real::load(&sources.photos, folder, false)?.into_iter().map(real::trimmed));
    }
    ensure!(!photos.is_empty(), "{} has no photo to train on", sources.photos.display());
    eprintln!("{} photos to train on", photos.len());

    let page = |number: usize| {
        let dice = &mut Dice::new(seed.wrapping_mul(1 << 32).wrapping_add(number as u64));
        let Example { photo, classes } =
            if dice.chance(REAL) { real::varied(dice.pick(&photos), &press, dice) } else { press.page(dice) };
        let photo = photo.jittered(if dice.chance(0.1) { 0.065 } else { 0.022 }, dice);
        let [small, large] = MODELS.map(|(_, side)| inputs(&photo, side));
        [small, large, classes.iter().map(|class| class.index() as u8).collect()]
    };
    let create =
        |name: &str| File::create(out.join(name)).with_context(|| format!("cannot write in {}", out.display()));
    let mut files = [create("digits.i8")?, create("handwriting.i8")?, create("classes.u8")?];
    for first in (0..pages).step_by(ROUND) {
        let numbers: Vec<usize> = (first..pages.min(first + ROUND)).collect();
        for parts in in_parallel(&numbers, || (), |(), &number| page(number)) {
            files.iter_mut().zip(parts).try_for_each(|(file, bytes)| file.write_all(&bytes))?;
        }
        eprint!("\rdrawing pages: {} of {pages}", first + numbers.len());
    }
    eprintln!();

    let reference = reference_photo();
    for (name, side) in MODELS {
        let pixels: Vec<u8> =
            reference.patches(side).into_iter().take(REFERENCE_CELLS).flat_map(|p| p.pixels).collect();
        create(&format!("{name}.reference.u8"))?.write_all(&pixels)?;
        create(&format!("{name}.reference.i8"))?.write_all(&inputs(&reference, side)[..pixels.len()])?;
    }
    Ok(())
}

fn inputs(photo: &Photo, side: usize) -> Vec<u8> {
    let mut input = Vec::new();
    photo.patches(side).iter().for_each(|patch| normalise(patch, &mut input));
    input.into_iter().map(i8::cast_unsigned).collect()
}

/// A page whose first rows have print, handwriting, empty cells and a thumb, and nobody's data.
fn reference_photo() -> Photo {
    let grid = |start: &str| format!("{start:.<81}").parse().expect("81 digits and dots");
    let page = Page::new(grid("1.4.7.8..6")).written(grid(".2.5.9....3.7.4")).blur(1.4);
    Cell::numbered(17, 9).into_iter().fold(page, Page::thumb).render()
}
