//! A mark's ink against the page's norms: its clues share one size, place and ink, and so does one person's hand.

use super::squash;
use crate::scan::cells::Sighting;
use crate::vision::median;

pub const TRAITS: usize = 8;
/// The properties of a mark that a style fixes, each scaled to vary by a few hundredths within one style.
pub type Traits = [f32; TRAITS];

/// The fewest marks that make a norm, and the least spread that they are taken to have.
const FEWEST: usize = 3;
const TIGHTEST: f32 = 0.02;

pub fn traits(cell: &Sighting) -> Option<Traits> {
    let ink = cell.ink()?;
    let depth = cell.ground.depth.sqrt();
    Some([ink.height, ink.width / 2.0, ink.x, ink.y, ink.weight / 4.0, depth, ink.red / 2.0, ink.blue / 2.0])
}

/// The median and the spread of each trait in one style, if the page has enough of it.
pub struct Norm(Option<[(f32, f32); TRAITS]>);

impl Norm {
    pub fn of(marks: impl Iterator<Item = Traits>) -> Self {
        let marks: Vec<_> = marks.collect();
        let summary = |i: usize| {
            let usual = median(marks.iter().map(|mark| mark[i])).unwrap_or(0.0);
            (usual, median(marks.iter().map(|mark| (mark[i] - usual).abs())).unwrap_or(0.0).hypot(TIGHTEST))
        };
        Self((marks.len() >= FEWEST).then(|| std::array::from_fn(summary)))
    }

    /// How many spreads the mark lies from the norm in each trait, and in all.
    pub fn describe(&self, mark: Option<Traits>, row: &mut Vec<f32>) {
        let Some((norm, mark)) = self.0.zip(mark) else { return row.extend([0.0; TRAITS + 2]) };
        let deviations: Traits = std::array::from_fn(|i| (mark[i] - norm[i].0) / norm[i].1);
        row.extend(deviations.map(|deviation| deviation / (1.0 + squash(deviation.abs()))));
        row.extend([1.0, deviations.iter().map(|deviation| deviation * deviation).sum::<f32>().ln_1p()]);
    }

    /// How strictly the style keeps to each trait, and its usual height and depth.
    pub fn describe_spread(&self, mark: Option<Traits>, row: &mut Vec<f32>) {
        let Some((norm, _)) = self.0.zip(mark) else { return row.extend([0.0; TRAITS + 2]) };
        row.extend(norm.map(|(_, spread)| (spread / TIGHTEST).ln()));
        row.extend([norm[0].0, norm[5].0]);
    }
}
