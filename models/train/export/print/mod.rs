//! Patches for the print model.
//!
//! Each of `cells`, `sums` and `walls` has an `.i8` file of normalised patches and a `.u8` file of labels. A cell has
//! two: the index of its `Content` and that of its `Name`, which is `UNNAMED` where it has none.

mod cages;
mod foreign;

use anyhow::Result;
use sudokam::internal::ocr::{Content, Name, PRINT_SIDE};
use sudokam::internal::scan::Sheet;
use sudokam::internal::vision::{LocatedGrid, Pyramid};
use sudokam_train::editions::{Example, Press, Stock};
use sudokam_train::render::Dice;

use crate::handwriting::{inputs, write_reference};
use crate::layout::Clutter;
use crate::{Job, photos};

/// The label of a cell that has no name.
const UNNAMED: u8 = 255;
/// The shares of the pages that start from a real photo, and from another program's drawing.
const REAL: f32 = 0.11;
const FOREIGN: f32 = 0.015;

pub fn run(job: &Job) -> Result<()> {
    let (sources, clutter) = (&job.sources, Clutter::new(&mut Dice::new(job.seed)));
    let (stock, writers) = (sources.stock()?, sources.writers(job.seed)?);
    let press = Press { stock: &stock, writers: &writers, shuffled: true, marked: 0.0 };
    let (photos, drawings) = (photos::for_training(&sources.photos)?, foreign::load(&job.out.join("foreign"))?);
    job.write(["cells.i8", "cells.u8"], job.pages, |dice| {
        let example = match dice.between(0.0, 1.0) {
            ..REAL => photos::varied(dice.pick(&photos), &press, dice),
            share if share < REAL + FOREIGN => dice.pick(&drawings).photographed(dice),
            _ => press.page(dice),
        };
        cells(example, dice)
    })?;
    let killers: Vec<_> = drawings.iter().filter(|drawing| !drawing.figure.cages.is_empty()).collect();
    job.write(["sums.i8", "sums.u8"], job.pages / 2, |dice| match dice.chance(FOREIGN / 2.0) {
        true => {
            let drawing = dice.pick(&killers);
            cages::sums(drawing.photographed(dice).photo, &drawing.figure, 0, 1.2, dice)
        }
        false => cages::drawn_sums(dice.pick(&stock.faces).as_ref(), &clutter, dice),
    })?;
    job.write(["walls.i8", "walls.u8"], job.pages / 6, |dice| {
        cages::walls(dice.pick(&stock.faces).as_ref(), &clutter, dice)
    })?;

    let held_out = Stock::held_out(&sources.fonts)?;
    let (press, test) = (Press { stock: &held_out, ..press }, Job { seed: job.seed + 1, ..job.clone() });
    test.write(["held-out-cells.i8", "held-out-cells.u8"], job.pages / 40, |dice| cells(press.page(dice), dice))?;
    let sums = |dice: &mut Dice| cages::drawn_sums(dice.pick(&held_out.faces).as_ref(), &clutter, dice);
    test.write(["held-out-sums.i8", "held-out-sums.u8"], job.pages / 60, sums)?;
    let walls = |dice: &mut Dice| cages::walls(dice.pick(&held_out.faces).as_ref(), &clutter, dice);
    test.write(["held-out-walls.i8", "held-out-walls.u8"], job.pages / 200, walls)?;
    write_reference(job, "print", PRINT_SIDE)
}

/// A page's patches and labels, cut on a mesh that is as far off as the finder's may be.
fn cells(Example { photo, cells, caged, .. }: Example, dice: &mut Dice) -> [Vec<u8>; 2] {
    let photo = photo.jittered(if dice.chance(0.1) { 0.055 } else { dice.between(0.005, 0.025) }, dice);
    let pyramid = Pyramid::new(&photo.frame);
    let sheet = Sheet::cut_to_read(&pyramid, LocatedGrid::whole(photo.mesh.clone()), caged, None);
    // Bare paper is soon learnt.
    let is_kept = |&cell: &usize| cells[cell].content != Content::Nothing || !sheet.is_bare(cell) || dice.chance(0.12);
    let cuts: Vec<_> = sheet.cells().filter(is_kept).map(|cell| sheet.cut_of(cell)).collect();
    let labels = cuts.iter().flat_map(|&(cell, _)| {
        let is_named = matches!(cells[cell].content, Content::Print | Content::Pen);
        [cells[cell].content as u8, cells[cell].name.filter(|_| is_named).map_or(UNNAMED, |it| Name::index(it) as u8)]
    });
    [inputs(&sheet.patches(&pyramid, &cuts, PRINT_SIDE)), labels.collect()]
}
