//! Patches for the model of marks.
//!
//! Each has a label for every `Layer`, which is the place of its sign among the layer's, and then 1 if it is a cell that
//! holds a symbol. A label of 255 is not asked.

use anyhow::Result;
use sudokam::internal::ocr::{Content, Layer, Name, Sign, mark_patch, normalise};
use sudokam::internal::scan::layout::{Rectified, edges};
use sudokam::internal::vision::Pyramid;
use sudokam_train::editions::{Example, Press};
use sudokam_train::render::Dice;

use crate::{Job, photos};

/// The share of the pages that start from a real photo, which has no marks, and the share of the rest that have some.
const REAL: f32 = 0.08;
const MARKED: f32 = 0.85;
/// The share of the windows with no sign that are kept. `marks.py` makes up for it.
const BARE: f32 = 0.35;
const UNASKED: u8 = 255;

pub fn run(job: &Job) -> Result<()> {
    let (stock, writers) = (job.sources.stock()?, job.sources.writers(job.seed)?);
    let press = Press { stock: &stock, writers: &writers, shuffled: false, marked: MARKED };
    let photos = photos::for_training(&job.sources.photos)?;
    job.write(["marks.i8", "marks.u8"], job.pages, |dice| {
        let example =
            if dice.chance(REAL) { photos::varied(dice.pick(&photos), &press, dice) } else { press.page(dice) };
        records(&example, dice).unwrap_or_default()
    })
}

/// `None` if the scanner does not find the page's grid.
fn records(page: &Example, dice: &mut Dice) -> Option<[Vec<u8>; 2]> {
    let pyramid = Pyramid::new(&page.photo.frame);
    let mesh = photos::located(&pyramid, &page.photo.mesh, 0.3)?.mesh;
    let (size, inverted) = (mesh.size(), Rectified::new(&pyramid, &mesh).inverted);
    let crossings = (0..size * (size - 1)).filter(|cell| cell % size + 1 < size).map(|cell| [cell, cell + size + 1]);
    let (mut inputs, mut all_labels) = (Vec::new(), Vec::new());
    for cells @ [a, b] in edges(size).chain(crossings).chain((0..size * size).map(|cell| [cell; 2])) {
        let mut labels = [UNASKED; Layer::ALL.len() + 1];
        let across = (b == a + size + 1).then_some([a + 1, b - 1]);
        for pair in [cells].into_iter().chain(across) {
            Layer::between(pair, size).iter().for_each(|&layer| labels[layer as usize] = label(page, pair, layer));
        }
        let is_bare = labels.iter().all(|&label| label == 0 || label == UNASKED);
        if a == b && page.cells[a].name != Some(Name::Foreign) {
            labels[Layer::ALL.len()] = u8::from(page.cells[a].content != Content::Nothing);
        }
        let is_hidden = cells.iter().any(|&cell| page.cells[cell].content == Content::Hidden);
        if !is_hidden && (!is_bare || dice.chance(BARE)) {
            normalise(&mark_patch(&pyramid, &mesh, cells, inverted), &mut inputs);
            all_labels.extend(labels);
        }
    }
    Some([inputs.into_iter().map(i8::cast_unsigned).collect(), all_labels])
}

fn label(page: &Example, pair @ [a, b]: [usize; 2], layer: Layer) -> u8 {
    let (signs, size) = (layer.signs(), page.photo.mesh.size());
    let drawn = page
        .notation
        .signs
        .iter()
        .find_map(|(cells, sign)| signs.iter().position(|it| it == sign).filter(|_| *cells == pair));
    // A diagonal's line may pass for a link, and a picture or an app's disc behind a digit for a shape.
    let is_on_a_diagonal = match layer {
        Layer::Falling => a / size == a % size,
        Layer::Rising => b / size + b % size == size - 1,
        _ => false,
    };
    let may_be_a_shape =
        layer == Layer::Shape && page.cells[a].content != Content::Nothing && page.notation.signs.is_empty();
    let nothing = signs
        .iter()
        .position(|&sign| sign == Sign::Nothing)
        .filter(|_| !(may_be_a_shape || page.diagonal && is_on_a_diagonal));
    drawn.or(nothing).map_or(UNASKED, |place| place as u8)
}
