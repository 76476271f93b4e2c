//! Telling a player's entries in an app from the clues. Both are print, so only style parts them:
//! another colour, a lighter weight, or plain ground where the clues are shaded.
//!
//! The blackest digits are presumed to be the clues. The other ways to choose them are kept as rivals.

use super::palette::{self, Figure, Parting, TRAITS, colourfulness};
use super::{Evidence, Footing};
use crate::scan::cells::{Ink, Sheet};
use crate::sudoku::{Cell, CellSet, Digit, Grid, Rules, Solutions};
use crate::vision::{Pyramid, median};

/// The solver's allowance for each set of digits that may be the clues, in steps.
const STEPS: u64 = 100_000;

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

/// Recasts as written the printed digits whose style sets them apart from the clues, and notes the rival choices.
pub fn set_apart(pyramid: &Pyramid, inks: &[Option<Ink>], sheet: &Sheet, evidence: &mut Evidence) {
    let Some(rules) = evidence.ruling.first() else { return };
    let task = Task { rules, blank: evidence.blank(), fewest: evidence.fewest_clues().max(1) };
    let figure = |(cell, digit): (Cell, Digit)| {
        let number = cell.number(sheet.size());
        // A digit on an uneven ground cannot be traced well, but its colour still shows.
        let ink = inks[number].or_else(|| Ink::of(pyramid, sheet, number))?;
        Some(Figure { cell, digit, ink, ground: sheet.tiles[number].ground() })
    };
    let all: Vec<_> = evidence.clues(0.5).iter().filter_map(figure).collect();
    let styles = palette::styles(&all, sheet.size());
    // Two values that no clue names could be swapped, so fewer digits than this are nobody's clues.
    let is_enough = |style: &&Vec<Figure>| style.len() + 1 >= sheet.size();
    let presumed = (styles.len() > 1).then(|| styles.iter().find(is_enough).unwrap_or(&styles[0]));
    let sound = sound_part(&task, &all, sheet, evidence);
    // The sound part is preferred where it is the presumed one but for a few digits, or has the same solution.
    let yields = |presumed: &[Figure], sound: &[Figure]| {
        let others = cells(sound) - cells(presumed);
        let is_whole = |style: &Vec<Figure>| cells(style).is_within(others) || (cells(style) & others).is_empty();
        (3 * others.len() <= presumed.len() && styles.iter().all(is_whole)) || task.solve(presumed) == task.solve(sound)
    };
    let clues = match (presumed, &sound) {
        (Some(presumed), sound) if sound.as_ref().is_none_or(|sound| !yields(presumed, sound)) => cells(presumed),
        (_, Some(sound)) => cells(sound),
        _ if sheet.is_screenshot() && palette::hints_at_shades(&all) => {
            // A wrong digit may then be an entry, so the puzzle is not to blame for it.
            evidence.ruling.footing = evidence.ruling.footing.min(Footing::Sound);
            return;
        }
        _ => return,
    };
    let entries: Vec<_> = all.iter().copied().filter(|figure| !clues.contains(figure.cell)).collect();
    // An app may instead be highlighting every clue of one value.
    let is_highlight = entries.len() > 2 && !palette::values(&entries).has_several();
    entries.iter().for_each(|entry| evidence.at_mut(entry.cell).recast(if is_highlight { 0.2 } else { 0.0 }));
    if !is_highlight {
        let others = styles.iter().filter(is_enough).chain(&sound).map(|style| cells(style));
        let mut choices = vec![clues];
        for choice in others.chain([cells(&entries)]).filter(|choice| choice.len() + 1 >= sheet.size()) {
            choices.extend((!choices.contains(&choice) && choice != cells(&all)).then_some(choice));
        }
        choices.push(cells(&all));
        evidence.clue_choices = choices;
    }
}

fn cells(figures: &[Figure]) -> CellSet {
    figures.iter().map(|figure| figure.cell).collect()
}

/// The digits of one style that have one solution by themselves, if there are such and others too.
fn sound_part(task: &Task, all: &[Figure], sheet: &Sheet, evidence: &Evidence) -> Option<Vec<Figure>> {
    let mut clues = all.to_vec();
    for style in &TRAITS {
        while let Some(kept) = style.partings(&clues).into_iter().find_map(|parting| clues_among(task, &parting)) {
            clues = kept;
        }
    }
    let clues = on_own_ground(task, &clues, sheet, evidence).unwrap_or(clues);
    (clues.len() < all.len() && matches!(task.solve(&clues), Solutions::One(_))).then_some(clues)
}

/// The side of a parting that can hold the clues.
fn clues_among(task: &Task, Parting { sides, apart }: &Parting) -> Option<Vec<Figure>> {
    // Clues are few and black. A side that is neither is not them, even if it has one solution.
    let is_outdone = |side: &[Figure]| {
        let is_likelier = |other: &Vec<Figure>| colourfulness(other) < colourfulness(side);
        sides.iter().any(|other| (task.fewest..side.len()).contains(&other.len()) && is_likelier(other))
    };
    let doubt = |side: &[Figure]| side.len() + (20.0 * colourfulness(side)) as usize;
    let candidates =
        sides.iter().zip(apart).filter(|&(side, &apart)| apart && side.len() >= task.fewest && !is_outdone(side));
    // A side with no solution may yet lose its wrong entries to another trait.
    let ranked = candidates.filter_map(|(side, _)| match task.solve(side) {
        Solutions::One(_) => Some((0, side)),
        Solutions::None(_) => Some((1, side)),
        _ => None,
    });
    ranked.min_by_key(|&(rank, side)| (rank, doubt(side))).map(|(_, side)| side.clone())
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
