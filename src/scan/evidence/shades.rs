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
        let value = |it: &Measured| evidence.at(it.1).likeliest_digit();
        let ground = |side: &[Measured]| median(side.iter().map(|it| sheet.tiles[it.1.number(sheet.size())].ground()));
        let parted =
            |&Scale { measure, least, is_fine, fewest }: &Scale| {
                let measured = |cell: Cell| Some((measure(&sheet.tiles[cell.number(sheet.size())].ink?), cell));
                let mut sorted: Vec<_> = digits.iter().filter_map(measured).collect();
                sort_by(&mut sorted, |it| it.0);
                let merits = (1..sorted.len()).map(|at| sorted.split_at(at)).map(|sides| (merit(sides), sides));
                let (_, (low, high)) = merits.max_by(|a, b| a.0.total_cmp(&b.0))?;
                let widest = spread(low).max(spread(high)).max(least);
                // Some values look lighter than others, so only twins show a second colour.
                let gap = |digit: Digit| {
                    let has_it = |it: &&Measured| value(it) == Some(digit);
                    Some(high.iter().rfind(has_it)?.0 - low.iter().find(has_it)?.0)
                };
                let gaps: Vec<_> = Digit::all(sheet.size()).filter_map(gap).collect();
                let distance = median(gaps.iter().copied())?.min(high[high.len() / 2].0 - low[low.len() / 2].0);
                // Thin or blurred strokes never reach their ink's own colour, and vary far more than a fine scale allows.
                let is_exact = !is_fine || widest < 4.0 * least;
                let vagueness = if is_fine { (widest / least / EXACT).max(1.0) } else { 1.0 };
                let side = low.iter().map(|it| it.1).collect();
                (is_exact && gaps.len() >= fewest && (ground(low)? - ground(high)?).abs() < SAME_GROUND)
                    .then_some(Self { side, shared: gaps.len(), clearness: distance / widest / vagueness })
            };
        let usable = SCALES.iter().filter(|scale| !scale.is_fine || sheet.is_screenshot());
        usable.filter_map(parted).max_by(|a, b| a.clearness.total_cmp(&b.clearness)).unwrap_or_default()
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
