//! Measurements for the model of twins.
//!
//! `twins.records` is laid out as the files of `page` are, with one label: whether two marks are one symbol.

use anyhow::Result;
use sudokam::internal::ocr::Content;
use sudokam::internal::scan::Measured;
use sudokam::internal::vision::Pyramid;
use sudokam_train::editions::{Example, Press};
use sudokam_train::render::Dice;

use crate::page::record;
use crate::{Job, photos};

/// The share of the pages that are real photos.
const REAL: f32 = 0.04;
/// About how many of a page's pairs are kept.
const PAIRS: f32 = 250.0;

pub fn run(job: &Job) -> Result<()> {
    let (stock, writers) = (job.sources.stock()?, job.sources.writers(job.seed)?);
    let press = Press { stock: &stock, writers: &writers, shuffled: false, marked: 0.0 };
    let photos = photos::for_training(&job.sources.photos)?;
    job.write(["twins.records"], job.pages, |dice| {
        let is_real = dice.chance(REAL);
        let example = if is_real { photos::varied(dice.pick(&photos), &press, dice) } else { press.lookalikes(dice) };
        [records(&example, is_real, dice).unwrap_or_default()]
    })
}

/// `None` if the scanner does not find the page's grid.
fn records(Example { photo, cells, .. }: &Example, is_real: bool, dice: &mut Dice) -> Option<Vec<u8>> {
    let pyramid = Pyramid::new(&photo.frame);
    let printed: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell].content == Content::Print).collect();
    let pairs = Measured::twins(&pyramid, photos::located(&pyramid, &photo.mesh, 0.4)?, &printed);
    let (page, share) = ([dice.below(1 << 20) as f32, f32::from(is_real)], PAIRS / pairs.len() as f32);
    let kept = pairs.iter().filter(|_| dice.chance(share));
    Some(
        kept.flat_map(|&([a, b], ref numbers)| record(page, &[f32::from(cells[a].symbol == cells[b].symbol)], numbers))
            .collect(),
    )
}
