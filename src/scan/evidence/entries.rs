//! Telling a player's entries in an app from the clues. Both are print, so only style parts them:
//! another colour, a lighter weight, or plain ground where the clues are shaded.
//!
//! Digits are set apart only if the rest have one solution by themselves, so a wrong split cannot
//! change the solution.

use super::Evidence;
use crate::scan::cells::{Ink, Sheet};
use crate::sudoku::{Cell, Digit, DigitSet, Grid, Rules, Solutions};
use crate::vision::{median, sort_by};

/// The solver's allowance for each set of digits that may be the clues.
const STEPS: u64 = 100_000;

/// A property of a digit that can part two styles.
struct Trait {
    measure: fn(&Ink) -> f32,
    /// The least gap that sets a group apart, and one or two digits alone.
    gap: f32,
    lone_gap: f32,
    /// Whether light and the digit's own shape change it too, so that it needs more proof.
    fickle: bool,
}

const TRAITS: [Trait; 5] = [
    Trait { measure: |ink| ink.red, gap: 0.13, lone_gap: 0.36, fickle: false },
    Trait { measure: |ink| ink.blue, gap: 0.13, lone_gap: 0.36, fickle: false },
    Trait { measure: |ink| ink.blue - ink.red, gap: 0.13, lone_gap: 0.7, fickle: false },
    Trait { measure: |ink| ink.level, gap: 0.14, lone_gap: f32::INFINITY, fickle: true },
    Trait { measure: |ink| ink.weight, gap: 0.12, lone_gap: f32::INFINITY, fickle: true },
];

#[derive(Clone, Copy)]
struct Figure {
    cell: Cell,
    digit: Digit,
    ink: Ink,
    /// The grey level of its cell.
    ground: f32,
}

/// What the clues have to satisfy.
struct Task {
    rules: Rules,
    blank: Grid,
    /// The fewest clues that can have one solution.
    fewest: usize,
}

impl Task {
    fn solve(&self, figures: &[Figure]) -> Solutions {
        let mut clues = self.blank;
        figures.iter().for_each(|figure| clues[figure.cell] = Some(figure.digit));
        self.rules.solve_within(&clues, &mut { STEPS })
    }
}

/// Recasts as written the printed digits whose style sets them apart from the clues.
pub fn set_apart(inks: &[Option<Ink>], sheet: &Sheet, evidence: &mut Evidence) {
    let Some(rules) = evidence.ruling.first() else { return };
    let task = Task { rules, blank: evidence.blank(), fewest: evidence.fewest_clues().max(1) };
    let figure = |(cell, digit): (Cell, Digit)| {
        let number = cell.number(sheet.size());
        Some(Figure { cell, digit, ink: inks[number]?, ground: sheet.tiles[number].ground() })
    };
    let all: Vec<_> = evidence.clues(0.5).iter().filter_map(figure).collect();
    let mut clues = all.clone();
    for style in &TRAITS {
        while let Some(kept) = split(&task, &clues, style) {
            clues = kept;
        }
    }
    if let Some(shaded) = on_own_ground(&task, &clues, sheet, evidence) {
        clues = shaded;
    }
    if clues.len() < all.len() && matches!(task.solve(&clues), Solutions::One(_)) {
        let entries = || all.iter().filter(|figure| clues.iter().all(|clue| clue.cell != figure.cell));
        // An app may instead be highlighting every clue of one value.
        let is_highlight = entries().count() > 2 && !entries().map(|it| it.digit).collect::<DigitSet>().has_several();
        entries().for_each(|entry| evidence.at_mut(entry.cell).recast(if is_highlight { 0.2 } else { 0.0 }));
    }
}

/// Parts the digits at the widest gap in one trait that will do, and returns the side that can be the clues.
fn split(task: &Task, figures: &[Figure], style: &Trait) -> Option<Vec<Figure>> {
    let measure = |figure: &Figure| (style.measure)(&figure.ink);
    let mut sorted = figures.to_vec();
    sort_by(&mut sorted, measure);
    let gaps = sorted.windows(2).map(|pair| measure(&pair[1]) - measure(&pair[0]));
    let mut gaps: Vec<_> = gaps.zip(1..).filter(|&(gap, _)| gap > style.gap).collect();
    sort_by(&mut gaps, |it| -it.0);
    gaps.into_iter().find_map(|(gap, at)| Some(clues_among(task, sorted.split_at(at).into(), gap, style)?.to_vec()))
}

/// Which of the two sorted sides of a gap holds the clues, if the gap parts two styles.
fn clues_among<'a>(task: &Task, sides: [&'a [Figure]; 2], gap: f32, style: &Trait) -> Option<&'a [Figure]> {
    let stands_apart = |side: &[Figure]| {
        let [low, high] = [side.len() / 10, side.len() - 1 - side.len() / 10].map(|at| (style.measure)(&side[at].ink));
        // A lone outlier may be a misprint on a stain, and is a weaker sign of a second style than a group is.
        let (least, company) =
            if sides.iter().any(|side| side.len() < 3) { (style.lone_gap, 1.6) } else { (style.gap, 0.6) };
        gap > least.max(company * (high - low))
    };
    let varied = |side: &[Figure]| side.iter().map(|figure| figure.digit).collect::<DigitSet>().len() >= 3;
    let [below, above] = sides.map(|side| median(side.iter().map(|figure| figure.ground)).unwrap_or(0.0));
    if style.fickle && !(sides.into_iter().all(varied) && (below - above).abs() < 20.0) {
        return None;
    }
    // Clues are few and black. A side that is neither is not them, even if it has one solution.
    let colour = |side: &[Figure]| {
        median(side.iter().map(|figure| figure.ink.red.hypot(figure.ink.blue) + figure.ink.level)).unwrap_or(0.0)
    };
    let outdone = |side: &[Figure]| {
        sides.iter().any(|other| (task.fewest..side.len()).contains(&other.len()) && colour(other) < colour(side))
    };
    let doubt = |side: &[Figure]| side.len() + (20.0 * colour(side)) as usize;
    let candidates = sides.into_iter().filter(|side| side.len() >= task.fewest && stands_apart(side) && !outdone(side));
    // A side with no solution may yet lose its wrong entries to another trait.
    let ranked = candidates.filter_map(|side| match task.solve(side) {
        Solutions::One(_) => Some((0, side)),
        Solutions::None(_) => Some((1, side)),
        _ => None,
    });
    ranked.min_by_key(|&(rank, side)| (rank, doubt(side))).map(|(_, side)| side)
}

/// The digits on a ground that no empty cell has, if there are enough of them to be the clues.
fn on_own_ground(task: &Task, figures: &[Figure], sheet: &Sheet, evidence: &Evidence) -> Option<Vec<Figure>> {
    let ground = |cell: Cell| sheet.tiles[cell.number(sheet.size())].ground();
    let empty = evidence.select(|belief| belief.empty > 0.5);
    let plain = median(empty.iter().copied().map(ground))?;
    let even = empty.iter().filter(|&&cell| (ground(cell) - plain).abs() > 4.0).count() <= 1;
    let shaded: Vec<_> = figures.iter().copied().filter(|figure| (figure.ground - plain).abs() > 12.0).collect();
    (even && shaded.len() >= task.fewest && matches!(task.solve(&shaded), Solutions::One(_))).then_some(shaded)
}
