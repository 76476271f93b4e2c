//! Telling print from handwriting by the whole grid: its clues share one typeface, size and ink.

use super::{Belief, Evidence, hand};
use crate::scan::Entry;
use crate::scan::cells::{Ink, Shading, Sheet};
use crate::sudoku::{Rules, Solutions, Symbols};
use crate::vision::{median, sort_by};

/// A digit whose `likeness` is below this does not look like the clues.
pub const ODD: f32 = -2.0;
/// The likeness of a perfect match, and of the worst mismatch.
const BEST: f32 = 4.0;
const WORST: f32 = -8.0;

/// A property of a digit, with the least spread that clues are allowed in it.
type Trait = (fn(&Ink) -> f32, f32);
const TRAITS: [Trait; 7] = [
    (|ink| ink.height, 0.03),
    (|ink| ink.x, 0.025),
    (|ink| ink.y, 0.02),
    (|ink| ink.weight, 0.12),
    (|ink| ink.level, 0.05),
    (|ink| ink.red, 0.06),
    (|ink| ink.blue, 0.06),
];

/// The ink of every cell that may hold a digit, but for those on an uneven ground, where it cannot be traced.
pub fn measure(sheet: &Sheet, evidence: &Evidence) -> Vec<Option<Ink>> {
    let ink = |cell: usize| {
        let belief = &evidence.cells[cell];
        let even = !matches!(sheet.tiles[cell].shading, Shading::Uneven);
        (even && belief.printed() + belief.written() > 0.05).then_some(sheet.tiles[cell].ink)?
    };
    sheet.cells().map(ink).collect()
}

/// For each digit, the log odds that its looks give to its being one of the clues; 0 where nothing
/// can be said.
pub fn likeness(inks: &[Option<Ink>], evidence: &Evidence) -> Vec<f32> {
    let mut digits: Vec<_> =
        inks.iter().zip(&evidence.cells).filter_map(|(ink, belief)| Some((belief.printed(), (*ink)?))).collect();
    sort_by(&mut digits, |it| -it.0);
    // A norm takes this many digits.
    let fewest = evidence.size() + 2;
    // The sure clues set the norm, or the likeliest ones where an odd typeface leaves few sure.
    let sure =
        digits.iter().enumerate().take_while(|&(rank, &(printed, _))| printed > if rank < fewest { 0.2 } else { 0.9 });
    let clues: Vec<_> = sure.map(|(_, &(_, ink))| ink).collect();
    if clues.len() < fewest || evidence.size() > 9 {
        return vec![0.0; inks.len()];
    }
    let print = Norm::of(&clues, 1.0);
    let written = hand::sample(inks, evidence);
    // With a sample of the person's hand, a digit is judged by which of the two it resembles more.
    let hand = (written.len() >= hand::SAMPLE).then(|| Norm::of(&written, 1.3));
    let odds = |ink: Ink| match &hand {
        Some(hand) => {
            (print.fit(&ink) - print.breadth() - hand.fit(&ink) + hand.breadth()).clamp(1.25 * WORST, 2.0 * BEST)
        }
        None => (BEST + print.fit(&ink)).max(WORST),
    };
    inks.iter().map(|ink| ink.map_or(0.0, odds)).collect()
}

/// On a killer whose cages need no clue, takes for answers the few digits that pass for print and are in the person's
/// own ink and size. They are too few to set a norm of their own.
pub fn join_the_hand(inks: &[Option<Ink>], evidence: &mut Evidence) {
    let (written, clues) = (hand::sample(inks, evidence), evidence.count(|belief| belief.printed() > 0.5));
    let is_few = evidence.ruling.cages.is_some() && written.len() >= hand::SAMPLE.max(clues) && clues > 0;
    let needs_no_clue = |rules: Rules| matches!(rules.solve_within(&evidence.blank(), &mut 100_000), Solutions::One(_));
    if is_few && evidence.ruling.first().is_some_and(needs_no_clue) {
        let hand = Norm::of(&written, 1.3);
        let is_alike = |ink: &Option<Ink>| ink.is_some_and(|ink| hand.fit(&ink) > 2.0 * WORST);
        evidence.cells.iter_mut().zip(inks).filter(|(_, ink)| is_alike(ink)).for_each(|(belief, _)| belief.recast(0.0));
    }
}

/// The usual value and the spread of each trait in one style.
struct Norm([(f32, f32); TRAITS.len()]);

impl Norm {
    /// `slack` scales the least spreads.
    fn of(inks: &[Ink], slack: f32) -> Self {
        Self(TRAITS.map(|(measure, least)| {
            let usual = median(inks.iter().map(measure)).unwrap_or(0.0);
            let spread = 1.5 * median(inks.iter().map(|ink| (measure(ink) - usual).abs())).unwrap_or(0.0);
            (usual, spread.hypot(slack * least))
        }))
    }

    /// The log likelihood of a digit, less that of a perfect match. The tails are heavy, since a
    /// crease or a blot can throw any one trait far out.
    fn fit(&self, ink: &Ink) -> f32 {
        let deviations =
            TRAITS.iter().zip(self.0).map(|((measure, _), (usual, spread))| (measure(ink) - usual) / spread);
        deviations.map(|deviation| -2.5 * (deviation * deviation / 4.0).ln_1p()).sum()
    }

    /// The logarithm of the volume that its spreads span: a broad style makes any one digit less likely.
    fn breadth(&self) -> f32 {
        self.0.iter().map(|(_, spread)| spread.ln()).sum()
    }
}

/// Takes a 9 that hangs below the other digits' line for a g. One cell alone does not show where that line is.
pub fn lower_g(inks: &[Option<Ink>], evidence: &mut Evidence) -> Option<()> {
    const NINE: usize = 8;
    const G: usize = 15;
    // Old-style figures let these hang as they do a 9.
    let is_level = |belief: &Belief| belief.clue(0.9).is_some_and(|value| [3, 4, 5, 7].contains(&value.get()));
    let level = || inks.iter().zip(&evidence.cells).filter_map(|(ink, belief)| ink.filter(|_| is_level(belief)));
    let line = median(level().map(|ink| ink.y + 0.14 * ink.height))?;
    let has_g = evidence.size() > G && evidence.symbols == Symbols::FromOne;
    for (belief, _) in
        evidence.cells.iter_mut().zip(inks).filter(|(_, ink)| has_g && ink.is_some_and(|ink| ink.y > line))
    {
        let moved = 0.999 * belief.print[NINE];
        (belief.print[NINE], belief.print[G]) = (belief.print[NINE] - moved, belief.print[G] + moved);
    }
    Some(())
}

/// Empties the cells whose digit is smaller than even small print: those are a player's notes.
pub fn drop_notes(inks: &[Option<Ink>], evidence: &mut Evidence) {
    let clues: Vec<_> =
        inks.iter().zip(&evidence.cells).filter_map(|(ink, belief)| ink.filter(|_| belief.printed() > 0.9)).collect();
    let usual = |of: fn(&Ink) -> f32| median(clues.iter().map(of));
    let Some((height, weight)) = usual(|ink| ink.height).zip(usual(|ink| ink.weight)) else { return };
    // Beside small print, a note gives itself away by its place, or in the middle by its lightness.
    let is_slight = |ink: &Ink| ink.x.hypot(ink.y) > 0.2 || (ink.height <= height && ink.weight < weight - 0.8);
    let is_note = |ink: &Ink| ink.height < (0.85 * height).min(0.26) || (height < 0.35 && is_slight(ink));
    for (belief, _) in evidence.cells.iter_mut().zip(inks).filter(|(_, ink)| ink.as_ref().is_some_and(is_note)) {
        if belief.written() > 0.99 {
            // Enlarged, or set apart for its colour, a note can leave the reader in no doubt at all.
            *belief = Belief::certain(Entry::Empty, belief.size, belief.view);
        } else if belief.printed() <= 0.9 {
            belief.weigh_empty(1e4);
        }
    }
}

/// Shifts each digit between printed and written by its likeness to the clues.
pub fn weigh(likeness: &[f32], evidence: &mut Evidence) {
    // People seldom write just one digit, so a lone oddity is more likely a spoilt clue.
    let others = evidence.count(|belief| belief.written() > 0.9);
    let prior = (4.0 - others as f32).max(0.0);
    for (belief, likeness) in evidence.cells.iter_mut().zip(likeness) {
        belief.weigh_print((likeness + prior).exp());
    }
}

/// Goes back to the readers' own word on the few digits that look written, for a page that does not solve without
/// them. Whatever spoils a clue also makes it unlike the others.
pub fn spare_lone_digits(read: &Evidence, evidence: &mut Evidence) {
    // People seldom write so few.
    const LONE: f32 = 3.0;
    for (before, belief) in read.cells.iter().zip(&mut evidence.cells) {
        if before.written() > 0.5 && belief.written() > before.written() {
            belief.odds = before.odds;
        }
        if belief.written() > 0.05 {
            belief.weigh_print(LONE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scan::evidence::{Ruling, View};
    use crate::sudoku::{Digit, Rules};

    #[test]
    fn a_nine_is_a_g_only_where_it_hangs_below_the_other_digits() {
        let value = |number: usize| Digit::from_index(number - 1).unwrap();
        let ink = |y| {
            Some(Ink {
                height: 0.5,
                width: 0.3,
                x: 0.0,
                y,
                weight: 0.0,
                level: 0.0,
                red: 0.0,
                blue: 0.0,
                ..Ink::default()
            })
        };
        // The second page has old-style figures.
        for (line, expected) in [(0.0, [4, 9, 16]), (0.12, [4, 9, 9])] {
            let cells = [4, 9, 9].map(|number| Belief::certain(Entry::Printed(value(number)), 16, View::Clear));
            let ruling = Ruling::settled(Rules::plain(16).unwrap(), false);
            let mut evidence = Evidence {
                cells: cells.into(),
                symbols: Symbols::FromOne,
                ruling,
                oriented: true,
                by_hand: false,
                clue_choices: Vec::new(),
            };
            lower_g(&[ink(line), ink(line), ink(0.12)], &mut evidence);
            assert!(evidence.cells.iter().map(|belief| belief.clue(0.99)).eq(expected.map(|it| Some(value(it)))));
        }
    }
}
