//! Comparing digits by shape: a printed one is the very image of the other clues of its value, and a
//! written one, or another digit, never quite is.

use super::{Belief, Evidence, Footing};
use crate::ablation;
use crate::scan::cells::{Ink, PIXEL, SIDE, Sheet};
use crate::sudoku::{Cell, Digit, Grid};
use crate::vision::{median, quantile, sort_by};

/// The side of the square that is compared, in patch pixels.
const WINDOW: usize = 18;
/// How many times the usual difference between twins is as likely in print as in handwriting.
const EVEN: f32 = 3.8;

/// How many times the least usual difference no two printed digits of one value have.
const STRANGE: f32 = 5.0;
/// Two digits that differ by less than this are the same piece of type.
const SAME: f32 = 0.045;
/// The odds that are left to a reading that the shapes rule out, which no repair can afford.
const RULED_OUT: f32 = 0.003;

type Window = [u8; WINDOW * WINDOW];

/// A possible clue: its cell, its likeliest digit and its ink.
type Figure = (usize, Digit, Ink);

fn figures(inks: &[Option<Ink>], evidence: &Evidence, least: f32) -> Vec<Figure> {
    let figure = |(cell, belief): (usize, &Belief)| {
        Some((cell, belief.likeliest_digit().filter(|_| belief.printed() > least)?, inks[cell]?))
    };
    evidence.cells.iter().enumerate().filter_map(figure).collect()
}

/// How much a figure differs from the nearest of the other clues with its digit.
fn nearest(sheet: &Sheet, clues: &[Figure], (cell, digit, ink): Figure) -> Option<f32> {
    let twins = clues.iter().filter(|&&(other, value, _)| other != cell && value == digit);
    twins.map(|(other, _, twin)| difference(sheet, (cell, &ink), (*other, twin))).min_by(f32::total_cmp)
}

/// Rules out a chosen clue wherever the digit is more like the clues of another value that it may be: the rules
/// favour the choice, but a misprint does not obey them. In `contested` cells, rules out the values whose clues it
/// is far less like than those of the chosen one.
pub fn check_choices(inks: &[Option<Ink>], sheet: &Sheet, chosen: &Grid, contested: &[Cell], evidence: &mut Evidence) {
    let clues = figures(inks, evidence, 0.9);
    for (cell, _, ink) in figures(inks, evidence, 0.5) {
        let Some(place) = Cell::numbered(cell, sheet.size()) else { continue };
        let (Some(wanted), belief) = (chosen[place], &mut evidence.cells[cell]) else { continue };
        let odds = |digit: Digit| belief.print[digit.index()] / belief.print[wanted.index()];
        let unlikeness = |digit| nearest(sheet, &clues, (cell, digit, ink));
        let ratio = |digit| unlikeness(digit).zip(unlikeness(wanted)).map_or(1.0, |(other, own)| other / own);
        let others = belief.values().filter(|&digit| digit != wanted);
        let closer = others.clone().filter(|&digit| odds(digit) > 0.1 && ratio(digit) < 0.8);
        if let Some(odds) = closer.map(odds).max_by(f32::total_cmp).filter(|_| ablation::on("template veto")) {
            belief.weigh_clue(wanted, odds.min(1.0) * RULED_OUT);
        } else if contested.contains(&place) && ablation::on("template choice") {
            let further: Vec<_> = others.filter(|&digit| odds(digit) < 1.0 && ratio(digit) > EVEN).collect();
            further.into_iter().for_each(|digit| belief.weigh_clue(digit, RULED_OUT));
            if belief.printed() > 0.9 && unlikeness(wanted).is_some_and(|difference| difference < SAME / 2.0) {
                belief.weigh_empty(0.1);
                belief.weigh_print(10.0);
            }
        }
    }
}

/// Takes every digit for print if some look written and yet all repeat themselves exactly, as a script typeface's do
/// and no hand's. Returns whether it did.
pub fn recognise_print(inks: &[Option<Ink>], sheet: &Sheet, evidence: &mut Evidence) -> bool {
    let mut digits = figures(inks, evidence, -1.0);
    sort_by(&mut digits, |it| -evidence.cells[it.0].written());
    let odd = digits.iter().take_while(|figure| evidence.cells[figure.0].written() > 0.1).count();
    // Handwriting fails at its first digit, so this costs it little.
    let repeats = |figure: &Figure| nearest(sheet, &digits, *figure).map(|difference| difference < SAME);
    let is_print = digits[..odd].iter().any(|figure| figure.1 != digits[0].1)
        && digits[..odd].iter().all(|figure| repeats(figure) != Some(false))
        && 2 * digits[..odd].iter().filter_map(repeats).count() > odd;
    if is_print {
        digits.iter().for_each(|figure| evidence.cells[figure.0].recast(0.9999));
        evidence.ruling.footing = evidence.ruling.footing.min(Footing::Sound);
    }
    is_print
}

/// Casts doubt on each clue that is unlike another of its value. It may be neat handwriting, and then the puzzle is
/// not to blame.
pub fn doubt_strangers(inks: &[Option<Ink>], sheet: &Sheet, evidence: &mut Evidence) {
    let clues = figures(inks, evidence, 0.9);
    let mut pairs = Vec::new();
    for (index, (cell, digit, ink)) in clues.iter().enumerate() {
        let twins = clues[..index].iter().filter(|twin| twin.1 == *digit);
        pairs.extend(twins.map(|(other, _, twin)| ([*cell, *other], difference(sheet, (*cell, ink), (*other, twin)))));
    }
    let Some(usual) = quantile(pairs.iter().map(|pair| pair.1), 0.25).filter(|_| ablation::on("neat writing")) else {
        return;
    };
    let strangeness = |cell: usize| pairs.iter().filter(|pair| pair.0.contains(&cell)).map(|pair| pair.1).sum::<f32>();
    for &([a, b], _) in pairs.iter().filter(|&(_, difference)| difference + 0.01 > STRANGE * (usual + 0.01)) {
        for (cell, _) in [(a, b), (b, a)].into_iter().filter(|&(cell, twin)| strangeness(cell) >= strangeness(twin)) {
            evidence.cells[cell].recast(0.98);
        }
    }
}

/// Shifts each possible clue between printed and written by how closely it matches its twins.
/// `read` is the evidence before style was weighed: an app may colour all the clues of one value.
pub fn weigh(inks: &[Option<Ink>], sheet: &Sheet, read: &Evidence, evidence: &mut Evidence) {
    let mut clues = figures(inks, evidence, 0.99);
    clues.extend(figures(inks, read, 0.99).into_iter().filter(|&(cell, ..)| evidence.cells[cell].printed() <= 0.99));
    let compared = |figure: Figure| Some((figure.0, nearest(sheet, &clues, figure)?));
    let differences: Vec<_> = figures(inks, evidence, 0.002).into_iter().filter_map(compared).collect();
    let of_clues = differences.iter().filter(|&&(cell, _)| evidence.cells[cell].printed() > 0.99);
    let Some(usual) = median(of_clues.map(|&(_, difference)| difference)) else { return };
    // On a page with little handwriting, a clue unlike its twins is more likely spoilt than written.
    let least = if evidence.is_well_written_on() { -6.0 } else { 0.0 };
    for (cell, difference) in differences {
        // The constant stands for the sampling error that even perfect twins have.
        let ratio = (difference + 0.01) / (usual + 0.01);
        evidence.cells[cell].weigh_print((6.0 * (EVEN / ratio).ln()).clamp(least, 4.0).exp());
    }
}

/// One less the correlation of two digits, at the best of a few small shifts.
fn difference(sheet: &Sheet, first: (usize, &Ink), second: (usize, &Ink)) -> f32 {
    let window = |(cell, ink): (usize, &Ink), (right, down): (f32, f32)| {
        let start =
            |middle: f32| ((SIDE - WINDOW) as f32 / 2.0 + middle).round().clamp(0.0, (SIDE - WINDOW) as f32) as usize;
        let (left, top) = (start(ink.x / PIXEL + right), start(ink.y / PIXEL + down));
        let mut pixels = [0; WINDOW * WINDOW];
        for (row, source) in
            pixels.chunks_exact_mut(WINDOW).zip(sheet.tiles[cell].patch.pixels.chunks_exact(SIDE).skip(top))
        {
            row.copy_from_slice(&source[left..][..WINDOW]);
        }
        pixels
    };
    let fixed = window(first, (0.0, 0.0));
    let shifts = [-1.0, 0.0, 1.0].into_iter().flat_map(|down| [-1.0, 0.0, 1.0].map(|right| (right, down)));
    1.0 - shifts.map(|shift| correlation(&fixed, &window(second, shift))).fold(-1.0, f32::max)
}

/// The correlation of two windows, once each has lost its mean and any even slope of light.
fn correlation(a: &Window, b: &Window) -> f32 {
    let dot =
        |p: &Window, q: &Window| f64::from(p.iter().zip(q).map(|(&p, &q)| u32::from(p) * u32::from(q)).sum::<u32>());
    let [trend_a, trend_b] = [a, b].map(trend);
    let explained = |p: [f64; 3], q: [f64; 3]| p[0] * q[0] + p[1] * q[1] + p[2] * q[2];
    let spreads = (dot(a, a) - explained(trend_a, trend_a)) * (dot(b, b) - explained(trend_b, trend_b));
    ((dot(a, b) - explained(trend_a, trend_b)) / spreads.max(1.0).sqrt()) as f32
}

/// A window's components along a constant, a slope across and a slope down, each of unit length.
fn trend(window: &Window) -> [f64; 3] {
    let (mut rows, mut columns) = ([0u32; WINDOW], [0u32; WINDOW]);
    for (total, row) in rows.iter_mut().zip(window.chunks_exact(WINDOW)) {
        *total = row.iter().map(|&pixel| u32::from(pixel)).sum();
        columns.iter_mut().zip(row).for_each(|(total, &pixel)| *total += u32::from(pixel));
    }
    let side = WINDOW as f64;
    let slope = |totals: [u32; WINDOW]| {
        let moment: f64 =
            (0..).zip(totals).map(|(place, total)| (f64::from(place) - (side - 1.0) / 2.0) * f64::from(total)).sum();
        moment / (side * ((side * side - 1.0) / 12.0).sqrt())
    };
    [f64::from(rows.iter().sum::<u32>()) / side, slope(columns), slope(rows)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::{self, SAMPLE_JPEG};
    use crate::scan::evidence::style;
    use crate::sudoku::Grid;
    use crate::vision::{Frame, Pyramid, locate};

    #[test]
    fn a_narrow_first_choice_falls_to_the_digit_that_its_twins_show() {
        let (puzzle, frame) = (sample::puzzle(), Frame::decode(SAMPLE_JPEG).unwrap());
        let pyramid = Pyramid::new(&frame);
        let grid = locate(&pyramid).unwrap();
        let sheet = Sheet::cut(&pyramid, grid.turned_to_frame());
        let (cell, right) = puzzle.iter().next().unwrap();
        let (_, wrong) = puzzle.iter().find(|&(_, digit)| digit != right).unwrap();
        for (first, second) in [(right, wrong), (wrong, right)] {
            let (mut evidence, mut chosen) = (Evidence::pictured(puzzle, Grid::EMPTY), puzzle);
            let print = &mut evidence.cells[cell.number(9)].print;
            (print[first.index()], print[second.index()]) = (0.7, 0.3);
            chosen[cell] = Some(first);
            check_choices(&style::measure(&sheet, &evidence), &sheet, &chosen, &[], &mut evidence);
            let [kept, other] = [first, second].map(|digit| evidence.cells[cell.number(9)].print[digit.index()]);
            assert!(if first == right { kept == 0.7 } else { other > 300.0 * kept }, "{kept}, {other}");
        }
    }
}
