//! Windows for the layout's networks.

mod clutter;
mod pages;
mod windows;

use anyhow::Result;
use sudokam_train::render::Dice;

pub use self::clutter::Clutter;
use crate::{Job, photos};

/// The share of the pages that start from a real photo.
const REAL: f32 = 0.12;

pub fn run(job: &Job) -> Result<()> {
    let (stock, clutter) = (job.sources.stock()?, Clutter::new(&mut Dice::new(job.seed)));
    let photos = photos::for_training(&job.sources.photos)?;
    job.write(["edges.i16", "corners.i16", "cells.i16"], job.pages, |dice| {
        let page =
            if dice.chance(REAL) { pages::photographed(&photos, dice) } else { pages::drawn(&stock, &clutter, dice) };
        windows::records(&page, dice)
    })
}
