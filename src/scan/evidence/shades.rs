//! Whether a page's print falls into two colours or two weights. Many digits show a difference that no single pair
//! of them does.

use super::Evidence;
use crate::scan::cells::{Ink, Sheet};
use crate::sudoku::{Cell, CellSet, Digit};
use crate::vision::{median, sort_by};

/// Grounds whose grey levels differ by more than this change the colour of the type on them.
const SAME_GROUND: f32 = 20.0;

/// On a fine scale, a colour that spreads over this many times the least counts for less, the more it spreads.
const EXACT: f32 = 2.3;

/// A way in which two styles of print may differ.
struct Scale {
    measure: fn(&Ink) -> f32,
    /// The least spread that one style has on it.
    least: f32,
    /// Whether only a screenshot is exact enough for it.
    is_fine: bool,
    /// How many values have to be printed in both styles. Blur and creases change the weight of a few digits.
    fewest: usize,
}

const SCALES: [Scale; 4] = [
    Scale { measure: |ink| ink.weight, least: 0.08, is_fine: false, fewest: 5 },
    Scale { measure: |ink| ink.blue - ink.red, least: 0.1, is_fine: false, fewest: 1 },
    Scale { measure: |ink| ink.core[1], least: 2.25, is_fine: true, fewest: 1 },
    Scale { measure: |ink| ink.core[2] - ink.core[0], least: 3.75, is_fine: true, fewest: 1 },
];

/// A digit's place on one of those scales.
type Measured = (f32, Cell);

/// Print parted in two by its colour or its weight.
#[derive(Default)]
pub struct Shades {
    /// The digits in one of the colours.
    pub side: CellSet,
    /// How many values are printed in both.
    pub shared: usize,
    /// The distance between the two colours, over the spread of the wider one.
    pub clearness: f32,
}

impl Shades {
    /// The clearest way to part these digits in which some value is printed in both colours.
    pub fn of(sheet: &Sheet, evidence: &Evidence, digits: CellSet) -> Self {
        let usable = SCALES.iter().filter(|scale| !scale.is_fine || sheet.is_screenshot());
        let parted = usable.filter_map(|scale| scale.part(sheet, evidence, digits));
        parted.max_by(|a, b| a.clearness.total_cmp(&b.clearness)).unwrap_or_default()
    }
}

impl Scale {
    /// The best way to part some digits on this scale; `None` if that shows no two styles.
    fn part(&self, sheet: &Sheet, evidence: &Evidence, digits: CellSet) -> Option<Shades> {
        let tile = |cell: Cell| &sheet.tiles[cell.number(sheet.size())];
        let measured = |cell: Cell| Some(((self.measure)(&tile(cell).ink?), cell));
        let mut sorted: Vec<_> = digits.iter().filter_map(measured).collect();
        sort_by(&mut sorted, |it| it.0);
        let merits = (1..sorted.len()).map(|at| sorted.split_at(at)).map(|sides| (merit(sides), sides));
        let (_, (low, high)) = merits.max_by(|a, b| a.0.total_cmp(&b.0))?;
        // Some values look lighter than others, so only twins show a second colour.
        let gap = |digit: Digit| {
            let has_it = |it: &&Measured| evidence.at(it.1).likeliest_digit() == Some(digit);
            Some(high.iter().rfind(has_it)?.0 - low.iter().find(has_it)?.0)
        };
        let gaps: Vec<_> = Digit::all(sheet.size()).filter_map(gap).collect();
        let distance = median(gaps.iter().copied())?.min(high[high.len() / 2].0 - low[low.len() / 2].0);
        let widest = spread(low).max(spread(high)).max(self.least);
        let ground = |side: &[Measured]| median(side.iter().map(|it| tile(it.1).ground()));
        // Thin or blurred strokes never reach their ink's own colour, and vary far more than a fine scale allows.
        let is_exact = !self.is_fine || widest < 4.0 * self.least;
        if !is_exact || gaps.len() < self.fewest || (ground(low)? - ground(high)?).abs() >= SAME_GROUND {
            return None;
        }
        let vagueness = if self.is_fine { (widest / self.least / EXACT).max(1.0) } else { 1.0 };
        let side = low.iter().map(|it| it.1).collect();
        Some(Shades { side, shared: gaps.len(), clearness: distance / widest / vagueness })
    }
}

/// How much of the variance a split explains, by Otsu's method.
fn merit((low, high): (&[Measured], &[Measured])) -> f32 {
    let mean = |side: &[Measured]| side.iter().map(|it| it.0).sum::<f32>() / side.len() as f32;
    (low.len() * high.len()) as f32 * (mean(high) - mean(low)).powi(2)
}

/// The range of some sorted measures, without the tenth at either end.
fn spread(sorted: &[Measured]) -> f32 {
    sorted[sorted.len() - 1 - sorted.len() / 10].0 - sorted[sorted.len() / 10].0
}
