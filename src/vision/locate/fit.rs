//! Completing a window of a lattice into every crossing of a grid.

use super::crossing::{Crossing, Polarity, Pose, WIDE};
use super::lattice::{Lattice, Site, affine, around};
use super::window::Window;
use crate::vision::{Mesh, Pyramid};

/// A border is another line than the one that was taken for it if it lies this far off, in cells.
const ELSEWHERE: f32 = 0.2;
/// The widths at which an outer column is sought if it curls into the spine or lies partly under a
/// thick border, in cells.
const NARROWED: [f32; 2] = [0.6, 0.85];

/// Every crossing of a grid, row by row.
pub struct Crossings {
    /// Cells a side.
    pub size: usize,
    pub all: Vec<Crossing>,
}

impl Crossings {
    pub fn fit(pyramid: &Pyramid, lattice: &Lattice, window: Window) -> Option<Self> {
        let mut crossings = Self::filled(pyramid, lattice, window)?;
        crossings.mend_outliers(pyramid, lattice)?;
        for (side, width) in (0..4).flat_map(|side| NARROWED.map(|width| (side, width))) {
            crossings.narrow(pyramid, side, width, lattice.polarity);
        }
        crossings.look_closer(pyramid, lattice.polarity);
        crossings.straighten();
        Some(crossings)
    }

    pub fn at(&self, row: usize, column: usize) -> &Crossing {
        &self.all[row * (self.size + 1) + column]
    }

    pub fn mesh(&self) -> Mesh {
        Mesh::from_fn(self.size, |row, column| self.at(row, column).pose.at)
    }

    /// The index of crossing `i` on the line `depth` in from a side. Sides are in the order of arms.
    pub fn on_side(&self, side: usize, depth: usize, i: usize) -> usize {
        let line = if side.is_multiple_of(2) { depth } else { self.size - depth };
        if side < 2 { i * (self.size + 1) + line } else { line * (self.size + 1) + i }
    }

    /// The window's crossings, with those that the lattice lacks measured where their neighbours put them.
    fn filled(pyramid: &Pyramid, lattice: &Lattice, Window { origin, size }: Window) -> Option<Self> {
        let sites: Vec<Site> = (0..=size).flat_map(|row| (0..=size).map(move |column| (row, column))).collect();
        let mut known: Vec<_> =
            sites.iter().map(|&(r, c)| lattice.crossing((origin.0 + r, origin.1 + c)).copied()).collect();
        let mut missing: Vec<_> =
            sites.into_iter().filter(|&site| index(site, size).is_some_and(|i| known[i].is_none())).collect();
        loop {
            let near = |site, radius| {
                around(site, radius).filter_map(|other| Some((other, known[index(other, size)?].as_ref()?)))
            };
            let Some(next) = (0..missing.len()).max_by_key(|&i| near(missing[i], 1).count()) else { break };
            let site = missing.remove(next);
            let points = near(site, 2).map(|(other, crossing)| (other, crossing.pose.at, crossing.trust()));
            let pose = affine(site, points, near(site, 1).next()?.1.pose);
            known[index(site, size)?] = Some(Crossing::measure(pyramid, pose, 0.08, lattice.polarity));
        }
        Some(Self { size: size as usize, all: known.into_iter().collect::<Option<_>>()? })
    }

    /// How many of the arms that a crossing at this index should have do not show.
    pub fn missing_arms(&self, index: usize, crossing: &Crossing) -> usize {
        let (row, column) = (index / (self.size + 1), index % (self.size + 1));
        let inward = [column > 0, column < self.size, row > 0, row < self.size];
        crossing.arms().into_iter().zip(inward).filter(|&(arm, inward)| inward && arm == 0.0).count()
    }

    /// The pose `width` cells beyond crossing `i` of a side's last inner line.
    fn beyond(&self, side: usize, i: usize, width: f32) -> Pose {
        let [inner, next] = [1, 2].map(|depth| self.all[self.on_side(side, depth, i)].pose);
        let (across, down) = if side < 2 { (width, 1.0) } else { (1.0, width) };
        Pose { at: inner.at + (inner.at - next.at) * width, across: inner.across * across, down: inner.down * down }
    }

    /// Looks for a doubtful border about `width` cells from the last inner line. What was taken for it is
    /// then the spine, the page's edge or the far side of a thick border.
    fn narrow(&mut self, pyramid: &Pyramid, side: usize, width: f32, polarity: Polarity) {
        let border: Vec<_> = (0..=self.size).map(|i| self.on_side(side, 0, i)).collect();
        let whole: Vec<_> = border.iter().map(|&index| self.missing_arms(index, &self.all[index]) == 0).collect();
        let inner = (0..=self.size).filter(|&i| self.all[self.on_side(side, 1, i)].is_complete());
        if whole.iter().filter(|&&whole| !whole).count() < 2 || 2 * inner.count() <= self.size {
            return;
        }
        let nearer = |i: usize| Crossing::measure(pyramid, self.beyond(side, i, width), WIDE, polarity);
        // A border runs on past each crossing, which the digits in a column do not, and ends the lines that reach it.
        let is_border = |i: usize, crossing: &Crossing| {
            let old = self.all[border[i]].pose;
            (crossing.pose.at - old.at).length() > ELSEWHERE * old.cell_size()
                && crossing.arms()[side] == 0.0
                && crossing.lines[1 - side / 2].is_some_and(|line| !line.arms.contains(&0.0))
        };
        if ![self.size / 3, self.size - self.size / 3].into_iter().any(|i| is_border(i, &nearer(i))) {
            return;
        }
        let found: Vec<_> = (0..=self.size).map(nearer).collect();
        if 2 * (0..=self.size).filter(|&i| is_border(i, &found[i])).count() >= self.size {
            for (i, crossing) in found.into_iter().enumerate().filter(|(i, new)| !whole[*i] || new.is_complete()) {
                self.all[border[i]] = crossing;
            }
        }
    }
}

/// The place of a site among the crossings of a grid, if it is one of them.
pub fn index((row, column): Site, size: i32) -> Option<usize> {
    ((0..=size).contains(&row) && (0..=size).contains(&column)).then(|| (row * (size + 1) + column) as usize)
}
