//! Grouping a page's printed digits by their colour and weight.

use crate::scan::cells::Ink;
use crate::sudoku::{Cell, Digit, DigitSet};
use crate::vision::{median, sort_by};

/// Digits stand on the same ground if its grey levels differ by less than this.
const SAME_GROUND: f32 = 20.0;
/// The fewest digits that count as a group, and the fewest different values that show a style to be no digit's own.
const GROUP: usize = 3;

/// Two styles are plain if they lie this many times as far apart as either's digits do from each other.
const CLEAR: f32 = 2.0;
/// At this many times, they are hinted at.
const HINTED: f32 = 1.2;

/// A printed digit.
#[derive(Clone, Copy)]
pub struct Figure {
    pub cell: Cell,
    pub digit: Digit,
    pub ink: Ink,
    /// The grey level of its cell.
    pub ground: f32,
}

/// A property of a digit that can part two styles.
pub struct Trait {
    measure: fn(&Ink) -> f32,
    /// The least gap in the measure that sets a group apart, and the least that sets one or two digits apart.
    gap: f32,
    lone_gap: f32,
    /// Whether light and the digit's own shape change it too, so that it needs more proof.
    fickle: bool,
}

pub const TRAITS: [Trait; 5] = [
    Trait { measure: |ink| ink.red, gap: 0.13, lone_gap: 0.36, fickle: false },
    Trait { measure: |ink| ink.blue, gap: 0.13, lone_gap: 0.36, fickle: false },
    Trait { measure: |ink| ink.blue - ink.red, gap: 0.13, lone_gap: 0.7, fickle: false },
    Trait { measure: |ink| ink.level, gap: 0.14, lone_gap: f32::INFINITY, fickle: true },
    Trait { measure: |ink| ink.weight, gap: 0.12, lone_gap: f32::INFINITY, fickle: true },
];

/// Colours that differ by a few levels, which only a screenshot is exact enough to show.
const SHADES: [Trait; 2] = [
    Trait { measure: |ink| ink.core[1], gap: 3.0, lone_gap: f32::INFINITY, fickle: true },
    Trait { measure: |ink| ink.core[2] - ink.core[0], gap: 5.0, lone_gap: f32::INFINITY, fickle: true },
];

/// Digits parted at a gap in one trait.
pub struct Parting {
    pub sides: [Vec<Figure>; 2],
    /// For each side, whether its digits are much closer to each other than to the other side.
    pub apart: [bool; 2],
}

impl Trait {
    /// The ways in which a gap in this trait may part two styles, the widest gap first.
    pub fn partings(&self, figures: &[Figure]) -> Vec<Parting> {
        let sorted = self.sorted(figures);
        let gaps = sorted.windows(2).map(|pair| self.of(&pair[1]) - self.of(&pair[0]));
        let mut gaps: Vec<_> = gaps.zip(1..).filter(|&(gap, _)| gap > self.gap).collect();
        sort_by(&mut gaps, |it| -it.0);
        let parting = |(gap, at): (f32, usize)| {
            let sides: [&[Figure]; 2] = sorted.split_at(at).into();
            // A lone outlier may be a misprint on a stain, and is a weaker sign of a second style than a group is.
            let (least, company) =
                if sides.iter().any(|side| side.len() < GROUP) { (self.lone_gap, 1.6) } else { (self.gap, 0.6) };
            let apart = sides.map(|side| gap > least.max(company * self.spread(side)));
            let is_proved =
                !self.fickle || (sides.iter().all(|side| values(side).len() >= GROUP) && share_ground(sides));
            is_proved.then(|| Parting { sides: sides.map(<[_]>::to_vec), apart })
        };
        gaps.into_iter().filter_map(parting).collect()
    }

    /// The two styles that this trait plainly shows, whatever their digits solve to.
    fn two_styles(&self, figures: &[Figure], size: usize) -> Option<[Vec<Figure>; 2]> {
        let is_plain = |sides @ [low, high]: &[Vec<Figure>; 2]| {
            let (fewer, shared) = (low.len().min(high.len()), (values(low) & values(high)).len());
            // A page may give each value a colour, an app may highlight one value, and some values look lighter.
            let is_proved = match fewer {
                _ if self.fickle => shared >= GROUP.max(size / 2) && share_ground([low, high]),
                ..GROUP => {
                    shared == fewer && self.distance(sides) > self.lone_gap && size <= 9 && share_ground([low, high])
                }
                _ => shared >= 2 && 3 * fewer >= size && mingle(low, high),
            };
            is_proved && self.clearness(sides) > CLEAR
        };
        self.halves(figures).find(is_plain)
    }

    /// The digits parted where the two sides' means differ most for their numbers, and then at the widest gap.
    fn halves(&self, figures: &[Figure]) -> impl Iterator<Item = [Vec<Figure>; 2]> {
        let sorted = self.sorted(figures);
        let mean = |side: &[Figure]| side.iter().map(|figure| self.of(figure)).sum::<f32>() / side.len() as f32;
        let best = |merit: &dyn Fn(&[Figure], &[Figure]) -> f32| {
            let merits = (1..sorted.len()).map(|at| (merit(&sorted[..at], &sorted[at..]), at));
            merits.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at)| at)
        };
        let by_means = best(&|low, high| (low.len() * high.len()) as f32 * (mean(high) - mean(low)).powi(2));
        let by_gap = best(&|low, high| self.of(&high[0]) - self.of(&low[low.len() - 1]));
        by_means.into_iter().chain(by_gap).map(move |at| [sorted[..at].to_vec(), sorted[at..].to_vec()])
    }

    /// How far apart the usual measures of two sorted sides lie. A camera leaves a few digits in between.
    fn distance(&self, [low, high]: &[Vec<Figure>; 2]) -> f32 {
        self.of(&high[high.len() / 2]) - self.of(&low[low.len() / 2])
    }

    /// That distance, in spreads of the wider side.
    fn clearness(&self, sides @ [low, high]: &[Vec<Figure>; 2]) -> f32 {
        self.distance(sides) / self.spread(low).max(self.spread(high)).max(0.75 * self.gap)
    }

    fn of(&self, figure: &Figure) -> f32 {
        (self.measure)(&figure.ink)
    }

    fn sorted(&self, figures: &[Figure]) -> Vec<Figure> {
        let mut sorted = figures.to_vec();
        sort_by(&mut sorted, |figure| self.of(figure));
        sorted
    }

    /// The range of the measure over sorted digits, without the tenth at either end.
    fn spread(&self, sorted: &[Figure]) -> f32 {
        self.of(&sorted[sorted.len() - 1 - sorted.len() / 10]) - self.of(&sorted[sorted.len() / 10])
    }
}

/// The groups of digits that are plainly printed in different ways, the blackest first.
pub fn styles(figures: &[Figure], size: usize) -> Vec<Vec<Figure>> {
    let Some(sides) = TRAITS.iter().chain(&SHADES).find_map(|style| style.two_styles(figures, size)) else {
        return vec![figures.to_vec()];
    };
    let mut groups: Vec<_> = sides.iter().flat_map(|side| styles(side, size)).collect();
    sort_by(&mut groups, |group| colourfulness(group));
    groups
}

/// Whether a screenshot's digits may be in two shades, though that is not plain.
pub fn hints_at_shades(figures: &[Figure]) -> bool {
    let [grey, tint] = &SHADES;
    let differ = |shade: &Trait, sides @ [low, high]: &[Vec<Figure>; 2]| {
        !(values(low) & values(high)).is_empty() && shade.clearness(sides) > HINTED
    };
    // Thin or blurred strokes never reach their ink's full darkness, and vary far more.
    let is_exact = |sides: &[Vec<Figure>; 2]| sides.iter().all(|side| grey.spread(side) < 3.0 * grey.gap);
    grey.halves(figures).any(|sides| is_exact(&sides) && differ(grey, &sides))
        || tint.halves(figures).any(|sides| differ(tint, &sides))
}

/// How far some digits' ink is from black: 0 for black, and about 1 for a vivid colour.
pub fn colourfulness(figures: &[Figure]) -> f32 {
    median(figures.iter().map(|figure| figure.ink.red.hypot(figure.ink.blue) + figure.ink.level)).unwrap_or(0.0)
}

pub fn values(figures: &[Figure]) -> DigitSet {
    figures.iter().map(|figure| figure.digit).collect()
}

fn share_ground(sides: [&[Figure]; 2]) -> bool {
    let [first, second] = sides.map(|side| median(side.iter().map(|figure| figure.ground)).unwrap_or(0.0));
    (first - second).abs() < SAME_GROUND
}

/// Whether many digits of each side stand on a ground that the other side has too. If not, it may be the ground or a
/// shadow that changes their colour.
fn mingle(first: &[Figure], second: &[Figure]) -> bool {
    let many = GROUP.max(first.len().min(second.len()) / 2);
    let have_company = |side: &[Figure], others: &[Figure]| {
        let is_near = |figure: &&Figure| others.iter().any(|it| (figure.ground - it.ground).abs() < SAME_GROUND / 2.0);
        side.iter().filter(is_near).count() >= many
    };
    have_company(first, second) && have_company(second, first)
}
