//! Patches for the handwriting model.
//!
//! `handwriting.i8` holds normalised patches one after another, and `handwriting.u8` the index of each one's class.

mod pages;
mod real;
pub mod report;

use std::fs;

use anyhow::Result;
use sudokam::Cell;
use sudokam::internal::ocr::normalise;
use sudokam::internal::vision::Patch;
use sudokam_train::render::Page;

use self::pages::{Example, Press};
use crate::{Job, photos};

/// The side of its patches, in pixels.
const SIDE: usize = 40;
/// The share of the pages that start from a real photo.
const REAL: f32 = 0.18;
/// How many cells the test that compares tract with the exporter is given.
const REFERENCE_CELLS: usize = 18;

pub fn run(job: &Job) -> Result<()> {
    let (typefaces, writers) = (job.sources.typefaces("printed")?, job.sources.writers(job.seed)?);
    let press = Press { typefaces: &typefaces, writers: &writers };
    let photos: Vec<_> = photos::for_training(&job.sources.photos)?.into_iter().map(Example::from).collect();
    job.write(["handwriting.i8", "handwriting.u8"], job.pages, |dice| {
        let Example { photo, classes } =
            if dice.chance(REAL) { real::varied(dice.pick(&photos), &press, dice) } else { press.page(dice) };
        let photo = photo.jittered(if dice.chance(0.1) { 0.065 } else { 0.022 }, dice);
        [inputs(&photo.patches(SIDE)), classes.iter().map(|class| class.index() as u8).collect()]
    })?;
    write_reference(job, "handwriting", SIDE)
}

/// Patches as a model takes them.
pub fn inputs(patches: &[Patch]) -> Vec<u8> {
    let mut input = Vec::new();
    patches.iter().for_each(|patch| normalise(patch, &mut input));
    input.into_iter().map(i8::cast_unsigned).collect()
}

/// Writes the first cells of a page that has print, handwriting, empty cells and a thumb, and nobody's data: as they
/// are cut, and as a model takes them.
pub fn write_reference(job: &Job, model: &str, side: usize) -> Result<()> {
    let grid = |start: &str| format!("{start:.<81}").parse().expect("81 digits and dots");
    let page = Page::new(grid("1.4.7.8..6")).written(grid(".2.5.9....3.7.4")).blur(1.4);
    let patches = &Cell::numbered(17, 9).into_iter().fold(page, Page::thumb).render().patches(side)[..REFERENCE_CELLS];
    let pixels: Vec<_> = patches.iter().flat_map(|patch| patch.pixels.clone()).collect();
    fs::write(job.out.join(format!("{model}.reference.u8")), pixels)?;
    Ok(fs::write(job.out.join(format!("{model}.reference.i8")), inputs(patches))?)
}
