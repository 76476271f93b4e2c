//! Which of the printed digits are the clues, where an app prints a player's entries in another style.
//!
//! The blackest style is presumed to be the clues, and the other choices are kept as rivals.

use super::shades::Shades;
use super::{Evidence, Footing};
use crate::scan::cells::Sheet;
use crate::scan::glyphs::{Grouping, Pairs, mean_link};
use crate::sudoku::{Cell, CellSet, DigitSet, Solutions};
use crate::vision::{median, sort_by};

/// A few values whose style is linked to the rest by less than these log odds are in another.
const APART: f32 = -2.5;
/// Below these log odds print may be in two styles. Then a wrong digit may be an entry, and the puzzle is not to blame for it.
const HINTED: f32 = 1.5;
/// The clearness of two colours at which they are hinted at, and at which they are two styles.
const SHADES: [f32; 2] = [1.2, 2.0];
/// Fewer digits than this make no style of their own, unless they stand far apart.
const FEW: usize = 3;
/// Two cells have one ground if their grey levels differ by less than this.
const SAME_GROUND: f32 = 6.0;

/// Recasts the entries as written, and notes the rival choices of clues.
pub fn choose(sheet: &Sheet, pairs: &Pairs, evidence: &mut Evidence) {
    if evidence.is_well_written_on() {
        return;
    }
    let (size, all) = (sheet.size(), evidence.clues(0.5).iter().map(|(cell, _)| cell).collect::<CellSet>());
    let numbers: Vec<_> = all.iter().map(|cell| cell.number(size)).collect();
    let shades = Shades::of(sheet, evidence, all);
    let is_two_coloured = shades.clearness > SHADES[1] && shades.shared >= FEW.max(size / 2);
    let side =
        |cell: usize| is_two_coloured && Cell::numbered(cell, size).is_some_and(|cell| shades.side.contains(cell));
    let style = |a: usize, b: usize| if side(a) == side(b) { pairs.of(a, b).same_style } else { f32::NEG_INFINITY };
    let grouping = Grouping::new(&numbers, style).joined_above(HINTED);
    let styles = grouping.groups.iter().filter(|style| style.len() > 1 || sheet.is_screenshot()).count();
    if styles > 1 || shades.clearness > SHADES[0] {
        evidence.ruling.footing = evidence.ruling.footing.min(Footing::Sound);
    }
    let set = |cells: &Vec<usize>| cells.iter().filter_map(|&cell| Cell::numbered(cell, size)).collect::<CellSet>();
    let values = |cells: CellSet| cells.iter().filter_map(|it| evidence.at(it).likeliest_digit()).collect::<DigitSet>();
    // Digits that contradict each other are a further sign that some are entries.
    let is_spoilt =
        grouping.groups.len() > 1 && sheet.is_screenshot() && matches!(evidence.solve(all), Solutions::None(_));
    let mut groups = grouping.joined_above(0.0).groups;
    groups.sort_by_key(Vec::len);
    let Some(mut largest) = groups.pop() else { return };
    // Some values look bolder than others, and any one digit may look odd. A style has many values, or stands well apart.
    let is_chance = |group: &mut Vec<usize>| {
        let link = mean_link(group, &largest, style).unwrap_or(0.0);
        let is_varied = 2 * (values(set(group)) & values(set(&largest))).len() > size;
        !is_spoilt && !is_varied && link > if group.len() < FEW { 2.0 * APART } else { APART }
    };
    let oddities: Vec<_> = groups.extract_if(.., is_chance).flatten().collect();
    largest.extend(oddities);
    let mut styles: Vec<_> = groups.iter().chain([&largest]).map(set).collect();
    // Two values that no clue names could be swapped, so fewer digits than this are nobody's clues.
    let is_enough = |style: &CellSet| style.len() + 1 >= size;
    sort_by(&mut styles, |style| colourfulness(sheet, *style));
    // No publisher prints clues in two cells of three.
    let is_crowded = |style: &CellSet| 3 * style.len() >= 2 * size * size;
    let may_yield = |style: &CellSet| is_crowded(style) && matches!(evidence.solve(all - *style), Solutions::One(_));
    let is_likely = |style: &&CellSet| is_enough(style) && !may_yield(style);
    let Some(&blackest) = styles.iter().find(is_likely).or(styles.iter().max_by_key(|style| style.len())) else {
        return;
    };
    // A page may give each value a colour, and an app may highlight every digit of one value.
    let is_by_value = |style: &&CellSet| style.len() > 1 && (values(**style) & values(blackest)).is_empty();
    let presumed = styles.iter().filter(is_by_value).fold(blackest, |clues, &style| clues | style);
    let clues = on_own_ground(sheet, presumed, evidence).unwrap_or(presumed);
    let entries = all - clues;
    // A few digits in another style, without which there is no puzzle, are clues that the app highlights.
    let are_few = entries.len() < FEW.max(clues.len() / 5);
    let are_clues = entries.is_empty() || (are_few && matches!(evidence.solve(clues), Solutions::Many(..)));
    if !are_clues {
        // A faint mark in the entries' style is one more of them, if it is anything.
        let link = |cell: Cell, to: CellSet| {
            mean_link(&[cell.number(size)], &to.iter().map(|it| it.number(size)).collect::<Vec<_>>(), style)
        };
        let is_alike = |&cell: &Cell| link(cell, entries) > Some(0.0) && link(cell, clues) < Some(APART);
        let faint = evidence.select(|belief| belief.printed() <= 0.5).into_iter().filter(is_alike);
        entries.iter().chain(faint).for_each(|cell| evidence.at_mut(cell).recast(0.0));
        let mut choices = vec![clues];
        for choice in styles.into_iter().chain([entries]).filter(is_enough) {
            choices.extend((!choices.contains(&choice) && choice != all).then_some(choice));
        }
        choices.push(all);
        evidence.clue_choices = choices;
    }
}

/// How far some digits' ink is from black: 0 for black, and about 1 for a vivid colour. Of two blacks the bolder is
/// nearer.
fn colourfulness(sheet: &Sheet, cells: CellSet) -> f32 {
    let inks = cells.iter().filter_map(|cell| sheet.tiles[cell.number(sheet.size())].ink);
    median(inks.map(|ink| ink.red.hypot(ink.blue) + ink.level - ink.weight / 8.0)).unwrap_or(0.0)
}

/// Those of some digits that stand on a ground that no empty cell has, if they have one solution by themselves.
fn on_own_ground(sheet: &Sheet, digits: CellSet, evidence: &Evidence) -> Option<CellSet> {
    let ground = |cell: &Cell| sheet.tiles[cell.number(sheet.size())].ground();
    let empty = evidence.select(|belief| belief.empty > 0.5);
    let plain = median(empty.iter().map(ground))?;
    let is_even = empty.iter().filter(|cell| (ground(cell) - plain).abs() > SAME_GROUND).count() <= 1;
    let shaded: CellSet = digits.iter().filter(|cell| (ground(cell) - plain).abs() > 2.0 * SAME_GROUND).collect();
    let is_part = shaded != digits && shaded.len() >= evidence.fewest_clues().max(1);
    (is_even && is_part && matches!(evidence.solve(shaded), Solutions::One(_))).then_some(shaded)
}
