//! Whether two printed marks are one symbol, and whether they are in one style. A fitted model says so.

use std::sync::LazyLock;

use crate::scan::cells::{Cells, Ink};
use crate::scan::perceptron::{Perceptron, log};
use crate::vision::quantile;

/// How many numbers describe a pair, and how many of those compare their ink.
const MEASUREMENTS: usize = 26;
const OF_INK: usize = 5;

/// In a screenshot, two marks that differ this many times as much as its twins do are as likely two symbols as one.
const ALIKE: f32 = 6.0;
/// The same holds at this `Shapes::excess` of one over the other.
const EXCESS: f32 = 0.17;
/// The logarithms of those two measures count this many times, and the model this many times less.
const EXACTER: f32 = 3.0;

static MODEL: LazyLock<Perceptron<MEASUREMENTS, 32, 2>> =
    LazyLock::new(|| Perceptron::parse(include_bytes!("../../../models/page/pairs.f32")));

/// The natural logarithms of the odds for two marks. Both are 0 where nothing can be said.
#[derive(Clone, Copy, Default)]
pub struct Pair {
    /// If they are in one style.
    pub same_symbol: f32,
    pub same_style: f32,
}

/// The model's word on every two of some cells.
pub struct Pairs {
    /// Each cell's place among those that were compared.
    places: Vec<Option<usize>>,
    /// For each of those, its pairs with the ones before it.
    rows: Vec<Vec<Pair>>,
}

impl Pairs {
    pub fn among(cells: &Cells, chosen: &[usize]) -> Self {
        let (comparer, mut places) = (Comparer::new(cells), vec![None; cells.first.len()]);
        chosen.iter().enumerate().for_each(|(place, &cell)| places[cell] = Some(place));
        let twins = quantile(chosen.iter().map(|&cell| cells.shapes.nearest(cell, chosen.iter().copied())), 0.6);
        let limit = twins.filter(|_| cells.sheet.is_screenshot()).map(|twins| ALIKE * twins);
        let pair = |a: usize, b: usize| {
            let [same_symbol, same_style] = comparer.measure(a, b).map(|it| MODEL.run(&it)).unwrap_or_default();
            // A screenshot's twins are exact, so how far two marks are from that says more than the model does.
            let same_symbol = limit.map_or(same_symbol, |limit| {
                let excess = cells.shapes.excess(a, b).max(EXCESS / 2.0);
                same_symbol / EXACTER + EXACTER * (limit / cells.shapes.difference(a, b) * EXCESS / excess).ln()
            });
            Pair { same_symbol, same_style }
        };
        let row = |(place, &a): (usize, &usize)| chosen[..place].iter().map(|&b| pair(a, b)).collect();
        Self { places, rows: chosen.iter().enumerate().map(row).collect() }
    }

    pub fn of(&self, a: usize, b: usize) -> Pair {
        let places = self.places[a].zip(self.places[b]).filter(|_| a != b);
        places.map(|(a, b)| self.rows[a.max(b)][a.min(b)]).unwrap_or_default()
    }
}

/// Measures pairs against what is usual on their page.
pub struct Comparer<'a> {
    cells: &'a Cells,
    /// For each cell, the logarithm of how much it differs from the most alike symbol.
    nearest: Vec<f32>,
    /// How much the page's twins differ in shape and in ink, how much its symbols differ, and what kind of picture it is.
    page: Vec<f32>,
}

impl<'a> Comparer<'a> {
    pub fn new(cells: &'a Cells) -> Self {
        let (sheet, shapes) = (&cells.sheet, &cells.shapes);
        let symbols: Vec<_> = cells.scored().filter(|(_, it)| it.symbol() > 0.5).map(|(cell, _)| cell).collect();
        let nearest: Vec<_> = sheet.cells().map(|cell| log(shapes.nearest(cell, symbols.iter().copied()))).collect();
        let with_twin = |&cell: &usize| {
            let others = symbols.iter().copied().filter(|&other| other != cell);
            let twin = others.min_by(|&a, &b| shapes.difference(cell, a).total_cmp(&shapes.difference(cell, b)))?;
            Some(ink_differences(&sheet.tiles[cell].ink?, &sheet.tiles[twin].ink?))
        };
        let twins: Vec<_> = symbols.iter().filter_map(with_twin).collect();
        let usual = |values: &mut dyn Iterator<Item = f32>| quantile(values, 0.4).unwrap_or(0.0);
        let mut page: Vec<_> = (0..OF_INK).map(|at| usual(&mut twins.iter().map(|twin| twin[at]))).collect();
        page.extend([
            quantile(symbols.iter().map(|&cell| nearest[cell]), 0.25).unwrap_or(0.0),
            log(shapes.usual_difference(&symbols)),
            log(sheet.grid.mesh.cell_size() * sheet.setting.size),
            f32::from(sheet.is_screenshot()),
        ]);
        Self { cells, nearest, page }
    }

    /// `None` unless both cells have a mark.
    pub fn measure(&self, a: usize, b: usize) -> Option<[f32; MEASUREMENTS]> {
        let (sheet, shapes) = (&self.cells.sheet, &self.cells.shapes);
        let [first, second] = [a, b].map(|cell| &sheet.tiles[cell]);
        let (one, other) = first.ink.zip(second.ink).filter(|_| shapes.has(a) && shapes.has(b))?;
        let pair = [
            log(shapes.difference(a, b)),
            self.nearest[a].min(self.nearest[b]),
            self.nearest[a].max(self.nearest[b]),
            (shapes.area(a) - shapes.area(b)).abs(),
            (one.height - other.height).abs() / sheet.setting.size,
            (one.width - other.width).abs() / sheet.setting.size,
            (first.ground() - second.ground()).abs().sqrt(),
            f32::from(first.inverted != second.inverted),
            f32::from(first.evened || second.evened),
            f32::from(self.cells.layout.crosses(a) || self.cells.layout.crosses(b)),
            one.share.min(other.share),
            shapes.excess(a, b).sqrt(),
        ];
        let mut all = [0.0; MEASUREMENTS];
        let numbers = pair.into_iter().chain(ink_differences(&one, &other)).chain(self.page.iter().copied());
        all.iter_mut().zip(numbers).for_each(|(slot, number)| *slot = number);
        Some(all)
    }
}

/// How two marks differ in weight, contrast and hue, and in the brightness and the tint of their darkest spots. The
/// square roots spread the small differences out.
fn ink_differences(a: &Ink, b: &Ink) -> [f32; OF_INK] {
    let [red, green, blue] = std::array::from_fn(|channel| a.core[channel] - b.core[channel]);
    let tint = (red - green).abs().max((blue - green).abs());
    [a.weight - b.weight, a.level - b.level, a.hue_from(b), green, tint].map(|difference| difference.abs().sqrt())
}
