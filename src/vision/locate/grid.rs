//! A located grid, and how much of it shows.

use super::arms::{MOST, clear_contrast, credits};
use super::crossing::Polarity;
use super::fit::Crossings;
use super::lattice::Lattice;
use super::window::{GUTTER, Window};
use crate::vision::{Mesh, Orientation, Pyramid, quantile};

/// The least share of its lines that makes a grid. A 9x9's box lines alone are 0.4.
const LEAST_SEEN: f32 = 0.33;
/// Crumpled paper stays below this `Mesh::roughness`; a lattice strung over text does not.
const ROUGHEST: f32 = 0.075;
/// The share of a side's lines that run on where another grid shares a box with it. It is four in ten at best.
const SEVERAL: f32 = 0.25;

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
    /// Whether several lines in a row run on from any side, as where another grid overlaps a corner.
    pub runs_on: bool,
    /// How many whole crossings were found beyond it in step with its own, if its lines run on to them from
    /// two sides or more, as where grids overlap.
    pub beyond: usize,
    /// Whether two heavy lines run on from it, as box lines do on a sheet of overlapping grids.
    pub reaches_out: bool,
    /// Whether they do from both sides of one corner's box, and not from the far ends of those sides.
    pub is_joined: bool,
    /// Whether it was cut from such a sheet, so that what lies round it is no margin.
    pub is_shared: bool,
    /// Whether no lines cross one of its inner rows or columns, which may then be the gutter between two grids.
    pub parted: bool,
    pub polarity: Polarity,
}

impl LocatedGrid {
    /// A grid whose mesh is known, with every line in view.
    pub fn whole(mesh: Mesh) -> Self {
        let outlined = vec![1.0; mesh.size().pow(2)];
        Self {
            mesh,
            outlined,
            seen: 1.0,
            open_sides: 0,
            runs_on: false,
            beyond: 0,
            reaches_out: false,
            is_joined: false,
            is_shared: false,
            parted: false,
            polarity: Polarity::Dark,
        }
    }

    /// The grid in a lattice, if enough of it shows. Any size but 9 has to show whole.
    pub(super) fn from_lattice(pyramid: &Pyramid, lattice: &Lattice) -> Option<Self> {
        Window::candidates(lattice).into_iter().find_map(|window| {
            let crossings = Crossings::fit(pyramid, lattice, window)?;
            let grid = Self::from_crossings(&crossings, lattice.polarity)?;
            let within = |place: i32| (0..=window.size).contains(&place);
            let outside = lattice.crossings().filter(|&((row, column), crossing)| {
                crossing.arms_shown() == 4 && !(within(row - window.origin.0) && within(column - window.origin.1))
            });
            let leaving = side_arms(&crossings, clear_contrast(crossings.all.iter(), crossings.size)?, 0);
            let joined = leaving.iter().filter(|&&share| share > SEVERAL).count() >= 2;
            (window.size == 9 || grid.is_whole(pyramid, &crossings))
                .then(|| Self { beyond: if joined { outside.count() } else { 0 }, ..grid })
        })
    }

    /// The grid of these crossings, if enough of it shows.
    pub(super) fn from_crossings(crossings: &Crossings, polarity: Polarity) -> Option<Self> {
        let (size, clear) = (crossings.size, clear_contrast(crossings.all.iter(), crossings.size)?);
        let arms = |row: usize, column: usize| credits(crossings.at(row, column), clear);
        let outlined = |cell: usize| {
            let corners = [(0, 0, 1, 3), (0, 1, 0, 3), (1, 0, 1, 2), (1, 1, 0, 2)].map(|(down, across, a, b)| {
                let arms = arms(cell / size + down, cell % size + across);
                arms[a] + arms[b]
            });
            corners.iter().sum::<f32>() / 8.0
        };
        let leaving = side_arms(crossings, clear, 0);
        let all: f32 = crossings.all.iter().flat_map(|crossing| credits(crossing, clear)).sum();
        // Each edge of a cell is seen from both its ends.
        let seen = (all / (size + 1) as f32 - leaving.iter().sum::<f32>()) / (4 * size) as f32;
        let heavy = heavy_arms(crossings)?;
        // Whether the box lines run on at one end of a side.
        let is_shared = |side: usize, end: usize| {
            let from_end = |line: usize| if end == 0 { line } else { size - line };
            let stops =
                |line: usize| credits(&crossings.all[crossings.on_side(side, 0, from_end(line))], clear)[side] < 0.5;
            heavy[side][from_end(0)] && heavy[side][from_end(3)] && (size - 2..=size).all(stops)
        };
        let mesh = crossings.mesh();
        (seen >= LEAST_SEEN && mesh.roughness() < ROUGHEST).then(|| Self {
            mesh,
            outlined: (0..size * size).map(outlined).collect(),
            seen,
            open_sides: leaving.iter().filter(|&&share| share > MOST).count(),
            runs_on: leaving.iter().any(|&share| share > SEVERAL),
            beyond: 0,
            reaches_out: heavy.iter().flatten().filter(|&&leaves| leaves).count() >= 2,
            is_joined: size == 9
                && (0..2).any(|beside| (0..2).any(|above| is_shared(beside, above) && is_shared(2 + above, beside))),
            is_shared: false,
            parted: (2..size).any(|depth| side_arms(crossings, clear, depth).iter().any(|&share| share < GUTTER)),
            polarity,
        })
    }

    /// Whether it lies in the frame, and on every side its lines reach the border and stop there.
    pub(super) fn is_whole(&self, pyramid: &Pyramid, crossings: &Crossings) -> bool {
        let Some(clear) = clear_contrast(crossings.all.iter(), crossings.size) else { return false };
        let (reaching, leaving) = (side_arms(crossings, clear, 1), side_arms(crossings, clear, 0));
        // A grid of half the size has over half of these lines, and a 9x9's box lines alone have more of a 6x6's.
        let least = if matches!(crossings.size, 6 | 8) { 0.72 } else { 0.6 };
        self.mesh.corners().into_iter().all(|corner| pyramid.frame_holds(corner, self.mesh.cell_size() / 3.0))
            && self.seen > least
            && reaching.iter().all(|&share| share > 0.3)
            && leaving.iter().all(|&share| share < 0.45)
    }

    /// How surely this is a grid with every crossing in its place: 0.9 for a clean one. A lattice
    /// that has slipped onto digits or show-through is rough, and misses lines.
    pub fn quality(&self) -> f32 {
        self.seen - 5.0 * self.mesh.roughness()
    }

    /// The same grid, numbered as it reads after `turn`.
    pub fn turned(&self, turn: Orientation) -> Self {
        let source = |cell| self.outlined[turn.source_cell(cell, self.mesh.size())];
        Self { mesh: self.mesh.turned(turn), outlined: (0..self.outlined.len()).map(source).collect(), ..*self }
    }

    /// The same grid, numbered as it lies in the frame.
    pub fn turned_to_frame(&self) -> Self {
        self.turned(self.mesh.turn_to_frame())
    }
}

/// For each side, whether the line through each of its crossings runs on with half the contrast of the heaviest lines.
fn heavy_arms(crossings: &Crossings) -> Option<[Vec<bool>; 4]> {
    let size = crossings.size;
    let heaviest = (1..size).flat_map(|line| crossings.at(line, line).arms());
    let least = quantile(heaviest, 0.8)? / 2.0;
    let leaves = |side: usize, i: usize| crossings.all[crossings.on_side(side, 0, i)].arms()[side] > least;
    Some(std::array::from_fn(|side| (0..=size).map(|i| leaves(side, i)).collect()))
}

/// For each side, the share of the crossings `depth` lines inside it that have an arm pointing outward.
fn side_arms(crossings: &Crossings, clear: f32, depth: usize) -> [f32; 4] {
    std::array::from_fn(|side| {
        let arms =
            (0..=crossings.size).map(|i| credits(&crossings.all[crossings.on_side(side, depth, i)], clear)[side]);
        arms.sum::<f32>() / (crossings.size + 1) as f32
    })
}
