//! Measurements for the two models that compare a page's marks.
//!
//! Both files hold records of 32-bit floats, which start with their own length. In `marks.records` there follow a number
//! that is the same for a whole page, 1 if the page is real, the index of the mark's `Content`, and its measurements.
//! `pairs.records` has two labels in that one's place: whether the two are one symbol, and whether they are in one style.
//! Either is -1 where it is not asked.

use std::cell::RefCell;

use anyhow::Result;
use sudokam::Scanner;
use sudokam::internal::ocr::{Content, Name};
use sudokam::internal::scan::Measured;
use sudokam::internal::vision::Pyramid;
use sudokam_train::editions::{Example, Press};
use sudokam_train::render::Dice;

use crate::{Job, photos};

/// The share of the pages that start from a real photo, and the share of those that are left as they are.
const REAL: f32 = 0.3;
const UNTOUCHED: f32 = 0.15;
/// The share of the drawn pages that have a rule's marks.
const MARKED: f32 = 0.12;
/// About how many of a page's pairs are kept.
const PAIRS: f32 = 150.0;

thread_local! {
    static SCANNER: RefCell<Scanner> = RefCell::new(Scanner::new().expect("the built-in model loads"));
}

pub fn run(job: &Job) -> Result<()> {
    let (stock, writers) = (job.sources.stock()?, job.sources.writers(job.seed)?);
    let (press, photos) = (
        Press { stock: &stock, writers: &writers, shuffled: false, marked: MARKED },
        photos::for_training(&job.sources.photos)?,
    );
    job.write(["marks.records", "pairs.records"], job.pages, |dice| {
        let is_real = dice.chance(REAL);
        let example = match is_real {
            true if dice.chance(UNTOUCHED) => dice.pick(&photos).clone(),
            true => photos::varied(dice.pick(&photos), &press, dice),
            false => press.page(dice),
        };
        records(&example, is_real, dice).unwrap_or_default()
    })
}

/// `None` if the scanner does not find the page's grid.
fn records(Example { photo, cells, .. }: &Example, is_real: bool, dice: &mut Dice) -> Option<[Vec<u8>; 2]> {
    let pyramid = Pyramid::new(&photo.frame);
    let grid = photos::located(&pyramid, &photo.mesh, 0.4)?;
    let printed: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell].content == Content::Print).collect();
    let measured = SCANNER.with_borrow_mut(|scanner| Measured::of(scanner, &pyramid, grid, &printed)).ok()?;
    let page = [dice.below(1 << 20) as f32, f32::from(is_real)];
    let marks = measured
        .marks
        .iter()
        .flat_map(|(cell, numbers)| record(page, &[f32::from(cells[*cell].content as u8)], numbers));
    let share = PAIRS / measured.pairs.len() as f32;
    let pairs = measured.pairs.iter().filter(|_| dice.chance(share)).flat_map(|(pair, numbers)| {
        let [a, b] = pair.map(|cell| cells[cell]);
        let is_fair = a.style == b.style && (a.style.is_some() || a.name == Some(Name::Foreign));
        let same_style = a.style.zip(b.style).map(|(a, b)| a == b);
        record(
            page,
            &[is_fair.then_some(a.symbol == b.symbol), same_style].map(|label| label.map_or(-1.0, f32::from)),
            numbers,
        )
    });
    Some([marks.collect(), pairs.collect()])
}

/// `page` is the page's number, and 1 if it is real.
pub fn record(page: [f32; 2], labels: &[f32], measurements: &[f32]) -> impl Iterator<Item = u8> + use<> {
    let length = (1 + page.len() + labels.len() + measurements.len()) as f32;
    [&[length], &page[..], labels, measurements].concat().into_iter().flat_map(f32::to_le_bytes)
}
