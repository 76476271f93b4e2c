//! Whether two marks are one symbol, on a page where nothing but their looks can tell. A fitted model says so.

use std::sync::LazyLock;

use super::difference::Difference;
use super::imprint::Imprint;
use crate::scan::cells::Sheet;
use crate::scan::perceptron::{Perceptron, log};
use crate::vision::{median, quantile, sort_by};

/// How many numbers describe a pair.
const MEASUREMENTS: usize = 38;

static MODEL: LazyLock<Perceptron<MEASUREMENTS, 32, 1>> =
    LazyLock::new(|| Perceptron::parse(include_bytes!("../../../models/page/twins.f32")));

/// How each of some marks differs from each other one.
pub struct Twins<'a> {
    sheet: &'a Sheet,
    imprints: &'a [Imprint],
    marks: &'a [usize],
    /// For each mark, its differences from the ones before it.
    rows: Vec<Vec<Difference>>,
    /// For each mark, the others, the most alike first.
    nearest: Vec<Vec<usize>>,
    /// How much the page's twins differ, and what kind of picture it is.
    page: Vec<f32>,
}

impl<'a> Twins<'a> {
    /// `imprints` are those of all the cells, and `marks` the cells to compare.
    pub fn among(sheet: &'a Sheet, imprints: &'a [Imprint], marks: &'a [usize]) -> Self {
        let row = |(place, &a): (usize, &usize)| {
            marks[..place].iter().map(|&b| Difference::between(&imprints[a], &imprints[b])).collect()
        };
        let rows = marks.iter().enumerate().map(row).collect();
        let mut twins = Self { sheet, imprints, marks, rows, nearest: Vec::new(), page: Vec::new() };
        let left = |[a, b]: [usize; 2]| twins.difference([a, b]).left[4];
        let by_likeness = |a: usize| {
            let mut others: Vec<_> = (0..marks.len()).filter(|&b| b != a).collect();
            sort_by(&mut others, |&b| left([a, b]));
            others
        };
        let nearest: Vec<_> = (0..marks.len()).map(by_likeness).collect();
        let closest: Vec<_> =
            nearest.iter().enumerate().filter_map(|(a, others)| Some([a, *others.first()?])).collect();
        let usual = |share: f32, of: &dyn Fn([usize; 2]) -> f32| {
            quantile(closest.iter().map(|&it| of(it)), share).unwrap_or(0.0)
        };
        let grain = median(sheet.tiles.iter().map(|tile| tile.tone.light)).unwrap_or(0.0);
        let contrast = median(marks.iter().map(|&cell| sheet.tiles[cell].tone.dark)).unwrap_or(0.0);
        let bare: Vec<_> = sheet.cells().filter(|cell| !marks.contains(cell)).map(|cell| &imprints[cell]).collect();
        let spread = |of: fn(&Imprint) -> f32| {
            let [low, high] = [0.1, 0.9].map(|share| quantile(bare.iter().map(|it| of(it)), share).unwrap_or(0.0));
            (high - low).sqrt()
        };
        let page = vec![
            log(usual(0.15, &left)),
            log(usual(0.4, &left)),
            log(usual(0.7, &left)),
            log(usual(0.4, &|pair| twins.difference(pair).peak)),
            usual(0.6, &|pair| twins.difference(pair).shift),
            log(usual(0.4, &|pair| twins.difference(pair).coarse)),
            usual(0.4, &|pair| twins.shades(pair)[0]),
            usual(0.4, &|pair| twins.shades(pair)[1]),
            log(marks.len() as f32),
            log(sheet.grid.mesh.cell_size() * sheet.setting.size),
            sheet.setting.size,
            spread(|bare| log(bare.mean)),
            spread(|bare| bare.tint.x).max(spread(|bare| bare.tint.y)),
            sheet.grid.mesh.roughness().sqrt(),
            f32::from(sheet.grid.mesh.even_cell().is_some()),
            (grain / contrast.max(1.0)).sqrt(),
            f32::from(sheet.is_screenshot()),
        ];
        (twins.nearest, twins.page) = (nearest, page);
        twins
    }

    /// The log odds that two cells hold one symbol, for every two cells. They are 0 for those that were not compared.
    pub fn odds(&self) -> Vec<Vec<f32>> {
        let mut odds = vec![vec![0.0; self.imprints.len()]; self.imprints.len()];
        for ([a, b], measurements) in self.measured() {
            [odds[a][b]] = MODEL.run(&measurements);
            odds[b][a] = odds[a][b];
        }
        odds
    }

    /// Every two of the cells, with what the model is told of them.
    pub fn measured(&self) -> impl Iterator<Item = ([usize; 2], [f32; MEASUREMENTS])> {
        let pairs = (0..self.marks.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        pairs.map(|pair| (pair.map(|place| self.marks[place]), self.measure(pair)))
    }

    fn measure(&self, pair @ [a, b]: [usize; 2]) -> [f32; MEASUREMENTS] {
        let Difference { left, coarse, peak, at_the_rim, fineness, shift, hidden } = self.difference(pair);
        let [first, second] = pair.map(|place| &self.sheet.tiles[self.marks[place]]);
        // How well each of the two is matched by a third.
        let [[best, best_peak], [other_best, other_best_peak]] = [[a, b], [b, a]].map(|[own, partner]| {
            let third = self.nearest[own].iter().find(|&&third| third != partner);
            third.map(|&third| self.difference([own, third])).map_or([0.0; 2], |it| [it.left[4], it.peak].map(log))
        });
        let own = [
            log(coarse),
            log(peak),
            at_the_rim,
            fineness.sqrt(),
            shift,
            hidden.sqrt(),
            best.min(other_best),
            best.max(other_best),
            best_peak.max(other_best_peak),
            (first.ground() - second.ground()).abs().sqrt(),
            f32::from((first.evened || second.evened) && !self.sheet.is_screenshot()),
            self.sheet.grid.outlined[self.marks[a]].min(self.sheet.grid.outlined[self.marks[b]]),
        ];
        [&left.map(log)[..], &own, &self.shades(pair), &self.page].concat().try_into().expect("they are MEASUREMENTS")
    }

    /// A pair is two places among the marks.
    fn difference(&self, [a, b]: [usize; 2]) -> Difference {
        self.rows[a.max(b)][a.min(b)]
    }

    /// How two marks differ in hue, tint, brightness and contrast. The square roots spread the small differences out.
    fn shades(&self, pair: [usize; 2]) -> [f32; 4] {
        let [a, b] = pair.map(|place| &self.imprints[self.marks[place]]);
        let ratios = [log(a.mean) - log(b.mean), log(a.strength) - log(b.strength)];
        [(a.hue - b.hue).length(), (a.tint - b.tint).length(), ratios[0], ratios[1]].map(|it| it.abs().sqrt())
    }
}
