//! Choosing the 9x9 cells of a lattice that are the grid, and completing their mesh.

use super::crossing::{Crossing, Polarity};
use super::flat;
use super::lattice::{Lattice, Site, around, fit};
use crate::vision::{Mesh, Orientation, Pyramid, median};

/// A grid has 180 cell edges, each seen from both ends.
const ARMS: f32 = 360.0;
/// The least share of them that makes a grid. The box lines alone are 0.4.
const LEAST_SEEN: f32 = 0.33;
/// Crumpled paper stays below this `Mesh::roughness`; a lattice strung over text does not.
const ROUGHEST: f32 = 0.075;
/// A crossing this far from where its neighbours put it, in cells, is measured again.
const STRAY: f32 = 0.13;

/// A grid in a frame, with the evidence for it.
#[derive(Clone, Debug)]
pub struct LocatedGrid {
    pub mesh: Mesh,
    /// For each cell, the share of its outline that shows.
    pub outlined: Vec<f32>,
    /// The share of all its lines that shows.
    pub seen: f32,
    /// On how many of its four sides the lines run on, as those of a larger grid do.
    pub open_sides: usize,
    pub polarity: Polarity,
}

impl LocatedGrid {
    /// The best window of a lattice, if enough of it shows.
    pub fn from_lattice(pyramid: &Pyramid, lattice: &Lattice) -> Option<Self> {
        if !lattice.may_hold_grid() {
            return None;
        }
        let clear = clear_contrast(lattice.found.iter().filter_map(|&site| lattice.crossing(site)))?;
        Self::from_crossings(&complete(pyramid, lattice, best_origin(lattice, clear)?)?, lattice.polarity)
    }

    /// The grid of these 100 crossings, row by row, if enough of it shows.
    pub fn from_crossings(crossings: &[Crossing], polarity: Polarity) -> Option<Self> {
        let clear = clear_contrast(crossings.iter())?;
        let arms = |row: usize, column: usize| credits(&crossings[row * 10 + column], clear);
        let outlined = (0..81)
            .map(|cell| {
                let (row, column) = (cell / 9, cell % 9);
                let corners = [(0, 0, 1, 3), (0, 1, 0, 3), (1, 0, 1, 2), (1, 1, 0, 2)];
                corners
                    .map(|(r, c, a, b)| arms(row + r, column + c)[a] + arms(row + r, column + c)[b])
                    .iter()
                    .sum::<f32>()
                    / 8.0
            })
            .collect();
        let outward = |i: usize| [arms(i, 0)[0], arms(i, 9)[1], arms(0, i)[2], arms(9, i)[3]];
        let beyond: [f32; 4] = std::array::from_fn(|side| (0..10).map(|i| outward(i)[side]).sum());
        let all: f32 = crossings.iter().flat_map(|crossing| credits(crossing, clear)).sum();
        let seen = (all - beyond.iter().sum::<f32>()) / ARMS;
        let mesh = Mesh::from_fn(9, |row, column| crossings[row * 10 + column].pose.at);
        (seen >= LEAST_SEEN && mesh.roughness() < ROUGHEST).then(|| Self {
            mesh,
            outlined,
            seen,
            open_sides: beyond.iter().filter(|&&arms| arms > 7.0).count(),
            polarity,
        })
    }

    /// How surely this is a grid with every crossing in its place: 0.9 for a clean one. A lattice
    /// that has slipped onto digits or show-through is rough, and misses lines.
    pub fn quality(&self) -> f32 {
        self.seen - 5.0 * self.mesh.roughness()
    }

    /// The same grid, numbered as it reads after `turn`.
    pub fn turned(&self, turn: Orientation) -> Self {
        let outlined =
            (0..self.outlined.len()).map(|cell| self.outlined[turn.source_cell(cell, self.mesh.size())]).collect();
        Self { mesh: self.mesh.turned(turn), outlined, ..*self }
    }

    /// The same grid, numbered as it lies in the frame.
    pub fn turned_to_frame(&self) -> Self {
        self.turned(self.mesh.turn_to_frame())
    }
}

/// The contrast at which an arm counts in full. Show-through is far fainter than a grid's own lines.
fn clear_contrast<'a>(crossings: impl Iterator<Item = &'a Crossing>) -> Option<f32> {
    Some(0.3 * median(crossings.flat_map(Crossing::arms).filter(|&arm| arm > 0.0))?)
}

/// How surely each arm is there, from 0 to 1.
fn credits(crossing: &Crossing, clear: f32) -> [f32; 4] {
    crossing.arms().map(|arm| (arm / clear).min(1.0))
}

/// The top left site of the window with the most lines inside, the fewest leaving, and heavy lines
/// at every third cell.
fn best_origin(lattice: &Lattice, clear: f32) -> Option<Site> {
    let found: Vec<_> = lattice.found.iter().filter_map(|&site| Some((site, lattice.crossing(site)?))).collect();
    let starts = |axis: usize| {
        let place = move |site: Site| if axis == 0 { site.0 } else { site.1 };
        let (low, high) =
            found.iter().fold((0, 0), |(low, high), &(site, _)| (place(site).min(low), place(site).max(high)));
        let weight = |line: i32| {
            let on_line = found.iter().filter(|&&(site, _)| place(site) == line);
            median(on_line.filter_map(|(_, crossing)| Some(crossing.lines[axis]?.weight)))
        };
        // One line further each way: a page's edge may have passed for a border that the grid lacks.
        let (first, last) = (low.min(high - 9) - 1, low.max(high - 9) + 1);
        let weights: Vec<_> = (first..=last + 9).map(weight).collect();
        (first..=last).zip(weights.windows(10).map(boxiness)).collect::<Vec<_>>()
    };
    let (tops, lefts) = (starts(0), starts(1));
    let credited: Vec<_> = found.iter().map(|&(site, crossing)| (site, credits(crossing, clear))).collect();
    let lines = |(top, left): Site| -> f32 {
        let inside = |&(site, arms): &(Site, [f32; 4])| {
            let (row, column) = (site.0 - top, site.1 - left);
            let leaves = [column == 0, column == 9, row == 0, row == 9];
            let signed = arms.into_iter().zip(leaves).map(|(arm, leaves)| if leaves { -arm } else { arm });
            ((0..10).contains(&row) && (0..10).contains(&column)).then(|| signed.sum::<f32>())
        };
        credited.iter().filter_map(inside).sum()
    };
    // Among equals, as when a border is cut off, prefer the window centred on what was seen.
    let count = found.len() as f32;
    let middle =
        found.iter().fold((0.0, 0.0), |sum, (site, _)| (sum.0 + site.0 as f32 / count, sum.1 + site.1 as f32 / count));
    let off_centre = |(top, left): Site| (top as f32 + 4.5 - middle.0).abs() + (left as f32 + 4.5 - middle.1).abs();
    let windows = tops.iter().flat_map(|&(top, a)| lefts.iter().map(move |&(left, b)| ((top, left), a + b)));
    let scored = windows.map(|(origin, boxy)| (origin, lines(origin) + 30.0 * boxy - off_centre(origin)));
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(origin, _)| origin)
}

/// From -1 to 1, how much heavier the two inner box lines are than the cell lines, given the
/// weights of ten lines.
fn boxiness(weights: &[Option<f32>]) -> f32 {
    let thin = median([1, 2, 4, 5, 7, 8].into_iter().map(|line| weights[line].unwrap_or(0.0))).unwrap_or(0.0);
    let heavier =
        |line: usize| weights[line].map_or(0.0, |weight| ((weight + 2.0) / (thin + 2.0)).ln().clamp(-1.0, 1.0));
    (heavier(3) + heavier(6)) / 2.0
}

/// All 100 crossings of a window, with the missing and the stray ones placed by their neighbours.
fn complete(pyramid: &Pyramid, lattice: &Lattice, origin: Site) -> Option<Vec<Crossing>> {
    let site = |index: usize| (index as i32 / 10, index as i32 % 10);
    let mut window: Vec<_> =
        (0..100).map(site).map(|(r, c)| lattice.crossing((origin.0 + r, origin.1 + c)).copied()).collect();
    let at = |window: &[Option<Crossing>], (row, column): Site| {
        ((0..10).contains(&row) && (0..10).contains(&column)).then(|| window[(row * 10 + column) as usize]).flatten()
    };
    let predict = |window: &[Option<Crossing>], index: usize| {
        let near = around(site(index), 1).find_map(|other| at(window, other))?;
        let points = around(site(index), 2).filter_map(|other| {
            let crossing = at(window, other)?;
            Some((other, crossing.pose.at, if crossing.is_complete() { 1.0 } else { 0.2 }))
        });
        Some(fit(site(index), points, near.pose))
    };
    let company = |window: &[Option<Crossing>], index| {
        around(site(index), 1).filter(|&other| at(window, other).is_some()).count()
    };
    while let Some(index) = (0..100).filter(|&i| window[i].is_none()).max_by_key(|&i| company(&window, i)) {
        window[index] = Some(Crossing::measure(pyramid, predict(&window, index)?, 0.08, lattice.polarity));
    }
    let mut strays = Vec::new();
    for index in 0..100 {
        let expected = predict(&window, index)?;
        let distance = (window[index]?.pose.at - expected.at).length() / expected.cell_size();
        if distance > STRAY && !(lattice.is_uneven() && window[index]?.is_complete()) {
            strays.push((distance, index));
        }
    }
    // The worst first: it may be all that made its neighbours look stray.
    strays.sort_by(|a, b| b.0.total_cmp(&a.0));
    for &(_, index) in &strays {
        let (expected, old) = (predict(&window, index)?, window[index]?);
        let again = Crossing::measure(pyramid, expected, STRAY / 3.0, lattice.polarity);
        // On a sharp crease the crossing really is out of line, and nothing shows where it was expected.
        let (row, column) = site(index);
        let whole = old
            .arms()
            .into_iter()
            .zip([column > 0, column < 9, row > 0, row < 9])
            .all(|(arm, inward)| !inward || arm > 0.0);
        let creased = whole
            && again.arms_shown() < old.arms_shown()
            && (old.pose.at - expected.at).length() < 0.3 * expected.cell_size();
        if !creased {
            window[index] = Some(again);
        }
    }
    let mut window: Vec<_> = window.into_iter().collect::<Option<_>>()?;
    if !strays.is_empty() {
        flat::mend(pyramid, &mut window, lattice.polarity);
    }
    Some(window)
}
