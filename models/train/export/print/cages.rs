//! Patches of killers' sums and outlines.
//!
//! A corner's label is its sum, 0 for none, or `TURNED` for a sum that was not cut upright. An edge's is 1 for a wall.

use sudokam::internal::ocr::{SUM_EXTENT, edge_patch, sum_patch};
use sudokam::internal::vision::{Orientation, Point, Pyramid};
use sudokam_train::render::{Cage, Dice, Division, Figure, Leaf, Photo, Typeface};

use crate::handwriting::inputs;
use crate::layout::Clutter;

const TURNED: u8 = 99;

/// A killer in any look, in cells of 22 to 72 pixels.
fn leaf<'a>(typeface: &'a Typeface, dice: &mut Dice) -> Leaf<'a> {
    let figure = Figure { diagonal: dice.chance(0.07), ..Figure::boxed(2, 3) };
    let (figure, cell) = (figure.scattered(dice.sometimes(0.4, 0.1, 0.6), dice).caged(dice), dice.between(22.0, 72.0));
    let mut leaf = Leaf::screenshot(figure, typeface, cell, dice);
    let side = 6.6 * cell;
    (leaf.camera.width, leaf.camera.height) = (side as usize, side as usize);
    leaf.camera.pose.centre = Point::new(side, side) * 0.5 + dice.offset(0.5);
    leaf.camera.jpeg = dice.chance(0.3).then_some(65);
    // Smaller print than this many pixels is not legible.
    leaf.look.sums.height = leaf.look.sums.height.max(5.5 / cell);
    leaf.look = leaf.look.with_any_cages(dice);
    if dice.chance(0.7) {
        leaf.look.division = Division::HeavyLines;
    }
    if dice.chance(0.55) {
        leaf = leaf.photographed(0.022, dice);
        if dice.chance(0.6) {
            leaf.camera = leaf.camera.refined();
        }
    }
    leaf
}

fn render(leaf: &Leaf, clutter: &Clutter, dice: &mut Dice) -> Photo {
    let written = dice.chance(0.17);
    let (photo, _) = leaf.render_with(dice, |sheet, dice| {
        if written {
            clutter.write(sheet, &leaf.figure, dice);
        }
    });
    photo
}

/// The edges of a killer with outlined cages, which may leave cells out.
pub fn walls(typeface: &Typeface, clutter: &Clutter, dice: &mut Dice) -> [Vec<u8>; 2] {
    let mut leaf = leaf(typeface, dice);
    if leaf.look.cage.is_none() {
        return Default::default();
    }
    leaf.figure = leaf.figure.partly_caged(dice.sometimes(0.3, 0.2, 0.6), dice);
    // The outlines draw the finder's mesh off the lines.
    let photo = render(&leaf, clutter, dice).jittered(dice.between(0.005, 0.045), dice);
    let (pyramid, cages) = (Pyramid::new(&photo.frame), leaf.figure.cage_numbers());
    let patches: Vec<_> = leaf.figure.pairs().map(|cells| edge_patch(&pyramid, &photo.mesh, cells)).collect();
    [inputs(&patches), leaf.figure.pairs().map(|[a, b]| u8::from(cages[a] != cages[b])).collect()]
}

/// The corners of a killer in which most cells have a sum.
pub fn drawn_sums(typeface: &Typeface, clutter: &Clutter, dice: &mut Dice) -> [Vec<u8>; 2] {
    let mut leaf = leaf(typeface, dice);
    // Every cell but a cage's first two becomes a cage of its own.
    let cages = &mut leaf.figure.cages;
    let singles: Vec<_> = cages.iter_mut().flat_map(|cage| cage.cells.split_off(cage.cells.len().min(2))).collect();
    cages.extend(singles.into_iter().map(|cell| Cage { sum: 1 + dice.below(45), cells: vec![cell] }));
    let (print, (top, left)) = (leaf.look.sums, leaf.look.sum_margin);
    let closest = (SUM_EXTENT.y / (top + print.height)).min(SUM_EXTENT.x / (left + print.width("44")));
    sums(render(&leaf, clutter, dice), &leaf.figure, leaf.look.sum_corner, closest.clamp(1.1, 1.6), dice)
}

/// The corners of a figure, each enlarged by up to `closest`.
pub fn sums(photo: Photo, figure: &Figure, corner: usize, closest: f32, dice: &mut Dice) -> [Vec<u8>; 2] {
    let photo = photo.jittered(dice.between(0.004, 0.03), dice);
    let (pyramid, mut patches, mut labels) = (Pyramid::new(&photo.frame), Vec::new(), Vec::new());
    for cell in figure.cells() {
        let sum = figure.cages.iter().find(|cage| figure.head(cage, corner) == cell).map(|cage| cage.sum as u8);
        patches.push(sum_patch(&pyramid, &photo.mesh, cell, corner, dice.between(0.88, closest)));
        labels.push(sum.unwrap_or(0));
        if let Some(turn) = Orientation::all().nth(1 + dice.below(7)).filter(|_| sum.is_some() && dice.chance(0.14)) {
            let (cell, corner) = (turn.inverse().source_cell(cell, figure.size), turn.inverse().source_cell(corner, 2));
            patches.push(sum_patch(&pyramid, &photo.mesh.turned(turn), cell, corner, 1.0));
            labels.push(TURNED);
        }
    }
    [inputs(&patches), labels]
}
