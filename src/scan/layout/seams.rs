//! Whether the page is whole: where two sheets overlap or a spine runs through, the lines break off
//! along a straight seam.

use super::Sign;
use super::margin::Margins;
use super::survey::{EdgeSurvey, Survey};
use crate::vision::median;

/// The shares of the lines torn along one seam that hint at it and show it.
const TORN: [f32; 2] = [0.35, 0.6];
/// The change of hue, and of the logarithm of line weight, that one sheet seldom has.
const OTHER_HUE: f32 = 0.04;
const OTHER_WEIGHT: f32 = 0.28;
/// A greater change of colour than this is a shadow's.
const SHADOW: f32 = 0.5;

pub fn seam(survey: &Survey, margins: &Margins) -> Sign {
    // The edge of a deep shadow hides lines as a seam does.
    let is_shadowed =
        |line: &[EdgeSurvey]| median(line.iter().map(EdgeSurvey::contrast)).is_some_and(|step| step > SHADOW);
    let shadowed = survey.shadowed || survey.edges.chunks_exact(survey.size).any(is_shadowed);
    torn(survey).min(if shadowed { Sign::Hinted } else { Sign::Shown }).max(margins.seam()).max(two_papers(survey))
}

/// Whether the paper's hue, or the weight of the lines that cross, changes all along one line and at no
/// other. It is only a hint, since a shadow or an app's highlight can do the same.
fn two_papers(survey: &Survey) -> Sign {
    let size = survey.size;
    let usual = |changes: &mut dyn Iterator<Item = f32>| median(changes).unwrap_or(0.0);
    let stands_out = |mut changes: Vec<f32>, least: f32| {
        changes.sort_by(|a, b| b.total_cmp(a));
        changes[0] > changes[1] + least
    };
    let hue = |line: &[EdgeSurvey]| {
        let change = |channel: usize| {
            usual(&mut line.iter().map(|edge| edge.step[channel] - edge.step.iter().sum::<f32>() / 3.0))
        };
        (0..3).map(|channel| change(channel).powi(2)).sum::<f32>().sqrt()
    };
    let differ = survey.edges.chunks_exact(size * (size - 1)).any(|axis| {
        let weight =
            |i: usize| usual(&mut axis.chunks_exact(size).map(|line| line[i].weight - line[i - 1].weight)).abs();
        stands_out(axis.chunks_exact(size).map(hue).collect(), OTHER_HUE)
            || stands_out((1..size).map(weight).collect(), OTHER_WEIGHT)
    });
    if differ { Sign::Hinted } else { Sign::Absent }
}

fn torn(survey: &Survey) -> Sign {
    let (size, lines, tiled) = (survey.size, survey.size - 1, survey.is_tiled());
    let torn: Vec<_> = survey.edges.iter().map(|edge| 1.0 / (1.0 + (-edge.tear).exp())).collect();
    // A slanting seam, or one on a line, tears edges of two neighbouring columns.
    let along = |torn: &[f32], i: usize| torn.chunks_exact(size).map(|line| line[i].max(line[i + 1])).sum::<f32>();
    let seams = torn.chunks_exact(size * lines).flat_map(|torn| (0..lines).map(move |i| along(torn, i)));
    // The other sheet's lines may be so far off that they run through the middle of a whole column's cells.
    let barred = |axis: usize, strip: usize| {
        let cell = |i: usize| if axis == 0 { i * size + strip } else { strip * size + i };
        (0..size).filter(|&i| survey.cells[cell(i)].barred[axis]).count() as f32 - 1.0
    };
    let strips = (0..size).filter(|_| !tiled).flat_map(|strip| [barred(0, strip), barred(1, strip)]);
    Sign::of(seams.chain(strips).fold(0.0, f32::max) / lines as f32, TORN)
}
