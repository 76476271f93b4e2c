//! Marks repeat as print does, so each is named with the help of the others on its page.

use std::mem::discriminant;

use super::Spot;
use crate::ocr::{Layer, MARK_SIDE, MarkScores, Sign};
use crate::scan::glyphs::Grouping;
use crate::vision::Patch;

/// Two signs are one glyph if their pictures correlate this well.
const ALIKE: f32 = 0.9;
/// The model expects a page to have about this many of each kind of sign.
const USUAL: f32 = 3.0;
/// The least and the most that the rest of a page multiplies a sign's odds by.
const SWAY: [f32; 2] = [0.02, 3.0];

/// Groups the signs on edges by their looks, and gives each the mean of its own logits and its group's. The first half of
/// the edges run across.
pub fn by_likeness(patches: &[Patch], edges: &mut [MarkScores]) {
    let is_signed =
        |&edge: &usize| [Layer::Dot, Layer::Glyph].into_iter().any(|layer| edges[edge].of(layer)[0].1 < 0.9);
    let signed: Vec<_> = (0..edges.len()).filter(is_signed).collect();
    let shapes: Vec<_> = signed.iter().map(|&edge| off_its_line(&patches[edge], edge < edges.len() / 2)).collect();
    let link = |a: usize, b: usize| shapes[a].iter().zip(&shapes[b]).map(|(a, b)| a * b).sum();
    for group in Grouping::new(&(0..signed.len()).collect::<Vec<_>>(), link).joined_above(ALIKE).groups {
        // A tube may run under one of them and not under another.
        for output in 0..Layer::Dot.signs().len() + Layer::Glyph.signs().len() {
            let mean = group.iter().map(|&at| edges[signed[at]].0[output]).sum::<f32>() / group.len() as f32;
            group.iter().for_each(|&at| edges[signed[at]].0[output] = mean.midpoint(edges[signed[at]].0[output]));
        }
    }
}

/// The middle of an edge's window, less what its two ends show of the line, as a vector of length 1.
fn off_its_line(patch: &Patch, runs_across: bool) -> Vec<f32> {
    let level = |x: usize, y: usize| f32::from(patch.pixels[y * MARK_SIDE + x]);
    let line =
        |x, y| if runs_across { level(0, y) + level(MARK_SIDE - 1, y) } else { level(x, 0) + level(x, MARK_SIDE - 1) };
    let middle = || MARK_SIDE / 4..MARK_SIDE * 3 / 4;
    let rest: Vec<_> = middle().flat_map(|y| middle().map(move |x| 2.0 * level(x, y) - line(x, y))).collect();
    let length = rest.iter().map(|level| level * level).sum::<f32>().sqrt().max(1.0);
    rest.into_iter().map(|level| level / length).collect()
}

/// Weighs each sign by how many others of its kind the page has.
pub fn by_kind(spots: &mut [(Spot, Vec<(Sign, f32)>)]) {
    use Sign::*;
    for kind in [OpenDot, SolidDot, Cross, Wedge(0), Stranger, Band, Thread, Round, Square].iter().map(discriminant) {
        let share = |options: &[(Sign, f32)]| {
            options.iter().filter(|it| discriminant(&it.0) == kind).map(|it| it.1).sum::<f32>()
        };
        let count = spots.iter().map(|(_, options)| share(options)).filter(|&share| share > 0.5).sum::<f32>();
        for (_, options) in spots.iter_mut() {
            let factor = ((count - share(options)) / USUAL).clamp(SWAY[0], SWAY[1]);
            options.iter_mut().filter(|it| discriminant(&it.0) == kind).for_each(|it| it.1 *= factor);
        }
    }
}
