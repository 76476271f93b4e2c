//! Searching a frame for grids: quads give starts, starts grow lattices, lattices hold windows.

use image::GrayImage;

use super::binarise::dark_strokes;
use super::boxes::{by_border, by_boxes};
use super::crossing::{Crossing, Polarity, Pose, WIDE};
use super::lattice::Lattice;
use super::outlines;
use super::quads::{Quad, find_quads};
use super::spread::within_cells;
use crate::vision::point::perspective;
use crate::vision::{LocatedGrid, Mesh, Point, Pyramid, sort_by};

/// The most pixels in the first, reduced picture that is searched for quads.
const COARSE_PIXELS: usize = 120_000;
/// Crossing measurements allowed in the first pass, in each later one, and in a glance. A grid
/// takes about 130.
const FIRST_EFFORT: usize = 450;
const LATER_EFFORT: usize = 200;
const GLANCE_EFFORT: usize = 120;
/// How many quads nearest the centre a pass may start from, in a search for one grid and for all. A grid has 90 or so.
const MOST_QUADS: usize = 1500;
const MOST_QUADS_ON_A_PAGE: usize = 30_000;
/// A pass shows a cell well once it is this many of its pixels across.
const FINE_ENOUGH: usize = 12;
/// A grid of this quality needs no second attempt.
const CLEAR: f32 = 0.8;
/// A grid of this quality needs no second pass.
const FAIR: f32 = 0.55;
/// A grid below this quality is not worth reading.
const POOR: f32 = 0.22;
/// The smallest cell worth measuring, in pixels.
const SMALLEST_CELL: f32 = 8.0;

/// The first grid that a search finds, which is usually the one nearest the centre.
pub fn locate(pyramid: &Pyramid) -> Option<LocatedGrid> {
    Search::new(pyramid).next()
}

/// Finds a grid again near where it was in the previous frame.
pub fn follow(pyramid: &Pyramid, last: &LocatedGrid) -> Option<LocatedGrid> {
    let size = last.mesh.size();
    [(3, 3), (6, 6), (4, 5)].into_iter().find_map(|(x, y)| {
        let (x, y) = ((x * size / 9) as f32, (y * size / 9) as f32);
        let first = Crossing::measure(pyramid, Pose::on(|x, y| last.mesh.at(x, y), x, y), WIDE, last.polarity);
        let lattice = first.is_complete().then(|| Lattice::grow(pyramid, first, last.polarity))?;
        LocatedGrid::from_lattice(pyramid, &lattice)
    })
}

/// The larger grid of which this one has caught only every second, third or fourth line.
fn subdivided(pyramid: &Pyramid, grid: &LocatedGrid) -> Option<LocatedGrid> {
    let size = grid.mesh.size();
    // A 9x9 here may be a window on half the lines of a 16x16.
    [4, 3, 2].into_iter().filter(|parts| parts * size <= 18).find_map(|parts| {
        let step = 1.0 / parts as f32;
        let inside = |cell: usize| {
            let place = |x: f32, y: f32| grid.mesh.at(cell as f32 + x * step, cell as f32 + y * step);
            Some(Crossing::measure(pyramid, Pose::on(place, 1.0, 1.0), WIDE, grid.polarity))
                .filter(|found| found.arms_shown() == 4)
        };
        let first = inside(size / 2).filter(|_| inside(size / 2 - 1).is_some())?;
        // Squared paper has finer lines too, and they make no whole grid.
        let finer = LocatedGrid::from_lattice(pyramid, &Lattice::grow(pyramid, first, grid.polarity))?;
        (finer.mesh.size() > 9 || (size < 9 && finer.open_sides == 0)).then_some(finer)
    })
}

/// One round of looking for quads.
#[derive(Clone, Copy)]
struct Pass {
    level: usize,
    polarity: Polarity,
}

/// The grids in a frame, found as they are asked for: clear ones first, roughly from the centre out.
pub struct Search<'a> {
    pyramid: &'a Pyramid<'a>,
    /// Both are taken from the end.
    passes: Vec<Pass>,
    quads: Vec<Quad>,
    effort: usize,
    /// The most effort in this pass, and in each after the first that takes any.
    allowance: usize,
    later: usize,
    /// The largest cell that is looked for, in pixels.
    largest_cell: f32,
    /// Places, each with a cell size, from which a grid has been grown in this pass.
    spent: Vec<(Point, f32)>,
    given: Vec<Mesh>,
    /// Grids that were given and turned out not to read.
    refused: Vec<Mesh>,
    /// Grids with many lines missing, held back in case a better start finds more of them.
    partial: Vec<LocatedGrid>,
}

impl<'a> Search<'a> {
    pub fn new(pyramid: &'a Pyramid<'a>) -> Self {
        let pixels = pyramid.frame().width() as usize * pyramid.frame().height() as usize;
        let coarse = (0usize..).find(|level| pixels >> (2 * level) <= COARSE_PIXELS).unwrap_or(0);
        // A third size pays only in a large photo, where a readable grid may be a speck in the second.
        let finest = coarse.saturating_sub(coarse.saturating_sub(1).clamp(1, 3));
        // The fine passes are dear, and only a dark picture needs both: see `grow`.
        let image = pyramid.level(coarse);
        let dark = 2 * image.iter().filter(|&&pixel| pixel < 90).count() > image.len();
        let mut passes = Vec::new();
        for level in finest..=coarse {
            passes.extend((dark || level == coarse).then_some(Pass { level, polarity: Polarity::Light }));
            passes.push(Pass { level, polarity: Polarity::Dark });
        }
        Self {
            pyramid,
            passes,
            quads: Vec::new(),
            effort: 0,
            allowance: FIRST_EFFORT,
            later: LATER_EFFORT,
            largest_cell: f32::INFINITY,
            spent: Vec::new(),
            given: Vec::new(),
            refused: Vec::new(),
            partial: Vec::new(),
        }
    }

    /// A search of a whole page, which does not tire of its text.
    pub fn thorough(pyramid: &'a Pyramid<'a>) -> Self {
        Self { allowance: 4 * FIRST_EFFORT, later: 4 * LATER_EFFORT, ..Self::new(pyramid) }
    }

    fn is_thorough(&self) -> bool {
        self.later > LATER_EFFORT
    }

    /// Leaves out a grid that is known already, and any that are far finer.
    pub fn pass_over(&mut self, mesh: &Mesh) {
        self.given.push(mesh.clone());
        self.skip_smaller_than(mesh.cell_size() / 2.0);
    }

    /// A short search, for video frame number `turn`: successive frames share out the coarse passes.
    pub fn glance(pyramid: &'a Pyramid<'a>, turn: usize) -> Self {
        let mut search = Self { allowance: GLANCE_EFFORT, ..Self::new(pyramid) };
        // Dark lines are far the commoner.
        let pass = search.passes.len() - if turn % 3 == 2 { 2 } else { 1 };
        search.passes = vec![search.passes[pass]];
        search
    }

    /// Drops the passes that serve only to find cells smaller than this many pixels.
    pub fn skip_smaller_than(&mut self, cell_size: f32) {
        self.passes.retain(|pass| cell_size < (FINE_ENOUGH << (pass.level + 1)) as f32);
    }

    /// Leaves out the grids whose cells are larger than this many pixels.
    pub fn skip_larger_than(&mut self, cell_size: f32) {
        self.largest_cell = cell_size;
    }

    /// Lets the search offer another mesh in the place of the last one, unless that was clear. A thorough search also
    /// does for a window on a larger grid, whose lines may have been miscounted. Returns whether it may.
    pub fn try_again(&mut self, last: &LocatedGrid) -> bool {
        let is_window = last.open_sides >= 2 && self.is_thorough();
        let unclear = last.quality() < CLEAR || is_window;
        self.refused.extend(self.given.pop_if(|_| unclear));
        unclear
    }

    /// The stroke mask and the quads of the first pass, for showing how the search began.
    pub fn first_pass(&self) -> Option<(GrayImage, Vec<[Point; 4]>)> {
        let (mask, quads) = self.look(*self.passes.last()?);
        Some((mask, quads.iter().map(|quad| quad.corners).collect()))
    }

    fn look(&self, pass: Pass) -> (GrayImage, Vec<Quad>) {
        let image = self.pyramid.level(pass.level);
        let mask = match pass.polarity {
            Polarity::Dark => dark_strokes(image),
            Polarity::Light => {
                let mut inverted = image.clone();
                inverted.iter_mut().for_each(|pixel| *pixel = !*pixel);
                dark_strokes(&inverted)
            }
        };
        let outlines = outlines::joined_runs(&mask);
        (mask, find_quads(&outlines, (1 << pass.level) as f32))
    }

    fn begin(&mut self, pass: Pass) {
        let (_, quads) = self.look(pass);
        let centre = self.pyramid.centre();
        // Cells and boxes come in crowds, and a whole grid is large; a lone small quad is a letter.
        let large = 40.0 * (1 << pass.level) as f32;
        let crowded = |quad: &Quad| {
            let beside = |other: &&Quad| {
                (0.8..1.25).contains(&(other.side / quad.side))
                    && (other.centre - quad.centre).length() < 1.6 * quad.side
            };
            quads.iter().filter(beside).nth(2).is_some()
        };
        let mut ranked: Vec<_> = quads.iter().map(|quad| ((quad.centre - centre).length(), *quad)).collect();
        sort_by(&mut ranked, |it| it.0);
        if self.is_thorough() {
            ranked.retain(|(_, quad)| !self.is_given(quad.centre, quad.side));
        }
        ranked.truncate(if self.is_thorough() { MOST_QUADS_ON_A_PAGE } else { MOST_QUADS });
        let (likely, lone): (Vec<_>, Vec<_>) =
            ranked.into_iter().map(|(_, quad)| quad).partition(|q| q.side > large || crowded(q));
        self.quads = likely.into_iter().chain(lone).rev().collect();
        self.effort = 0;
        self.spent.clear();
    }

    /// Tries a quad as a cell, as a box and as a whole grid. A lattice follows cells that are a fifth off
    /// the expected size, and `subdivided` finds those half the size, so these starts serve every size.
    fn try_quad(&mut self, quad: &Quad) -> Option<LocatedGrid> {
        let frame = self.pyramid.frame();
        let largest = frame.width().max(frame.height()).min(frame.width().min(frame.height()) * 3 / 2) as f32 / 3.5;
        let usual: [(f32, &[f32]); 4] = [(1.0, &[0.0]), (3.0, &[1.0, 0.0]), (9.0, &[3.0, 6.0, 0.0]), (6.0, &[2.0])];
        // Where thin lines leave no quads of their own, only the outline is left to start from.
        let rare: [(f32, &[f32]); 5] = [(4.0, &[2.0]), (12.0, &[6.0]), (16.0, &[8.0]), (7.0, &[3.0]), (5.0, &[2.0])];
        let starts = usual.into_iter().chain(rare.into_iter().filter(|_| quad.side > largest / 1.5));
        // A 6x6's box is half as long again as it is wide.
        let [a, b, _, d] = quad.corners;
        let is_boxlike = |&([across, down], _): &([f32; 2], &[f32])| {
            (0.9..1.1).contains(&((b - a).length() * down / ((d - a).length() * across))) && quad.side > largest / 4.0
        };
        let oblong = [([3.0, 2.0], &[1.0][..]), ([2.0, 3.0], &[1.0])].into_iter().filter(is_boxlike);
        let mut best = None::<LocatedGrid>;
        for ([across, down], diagonal) in starts.map(|(cells, diagonal)| ([cells; 2], diagonal)).chain(oblong) {
            let cells = (across * down).sqrt();
            let size = quad.side / cells;
            let tried = |&(at, other): &(Point, f32)| {
                (0.8..1.25).contains(&(other / size)) && (at - quad.centre).length() < 2.5 * size
            };
            if !(SMALLEST_CELL..largest.min(self.largest_cell)).contains(&size)
                || (cells < 6.0 && self.spent.iter().any(tried))
            {
                continue;
            }
            let square = [(0.0, 0.0), (across, 0.0), (across, down), (0.0, down)];
            let place = perspective(square, quad.corners)?;
            let pyramid = self.pyramid;
            let grown = diagonal
                .iter()
                .find_map(|&along| LocatedGrid::from_lattice(pyramid, &self.grow(Pose::on(place, along, along))?))
                .map(|grid| subdivided(pyramid, &grid).unwrap_or(grid));
            let outlined = match cells {
                9.0 if grown.as_ref().is_none_or(|grid| grid.quality() < CLEAR) => by_boxes(pyramid, place),
                4.0 | 6.0 if grown.iter().chain(&best).all(|grid| grid.quality() < FAIR) && quad.side > largest => {
                    by_border(pyramid, place, cells as usize).map(|grid| subdivided(pyramid, &grid).unwrap_or(grid))
                }
                _ => None,
            };
            if let Some(grid) = grown.into_iter().chain(outlined).max_by(|a, b| a.quality().total_cmp(&b.quality())) {
                let grid = within_cells(pyramid, &grid).unwrap_or(grid);
                // Should it prove unclear, the next attempt starts well away from this one.
                self.spent.push((quad.centre, size));
                // Every second line of a 9x9 that is ruled by hand passes for a 5x5, so the other starts get their turn.
                if grid.quality() >= FAIR && !grid.parted && grid.mesh.size() != 5 {
                    return Some(grid);
                }
                best = best.filter(|best| best.quality() > grid.quality()).or(Some(grid));
            }
        }
        best
    }

    /// Grows with whichever polarity shows the first crossing more clearly: light lines leave dark
    /// quads between them, so a pass's own polarity says little.
    fn grow(&mut self, start: Pose) -> Option<Lattice> {
        self.effort += 1;
        let (polarity, first) = Crossing::measure_either(self.pyramid, start)?;
        let mut lattice = Lattice::grow(self.pyramid, first, polarity);
        if lattice.is_twice_too_fine() {
            let pose = Pose { across: start.across * 2.0, down: start.down * 2.0, ..first.pose };
            self.effort += lattice.effort;
            lattice = Lattice::grow(self.pyramid, Crossing { pose, ..first }, polarity);
        }
        // Completing a window measures the rest of its hundred crossings.
        self.effort += if lattice.may_hold_nine() { lattice.effort.max(130) } else { lattice.effort };
        Some(lattice)
    }

    fn is_given(&self, centre: Point, side: f32) -> bool {
        self.given.iter().any(|mesh| mesh.contains(centre) && side < (mesh.size() + 2) as f32 * mesh.cell_size())
    }

    fn give(&mut self, grid: LocatedGrid) -> LocatedGrid {
        self.given.push(grid.mesh.clone());
        grid
    }

    /// Whether a grid is in a new place, and is not one that was refused.
    fn is_new(&self, grid: &LocatedGrid) -> bool {
        let near = |a: Point, b: Point| (a - b).length() < 0.25 * grid.mesh.cell_size();
        let same =
            |mesh: &Mesh| mesh.corners().into_iter().all(|a| grid.mesh.corners().into_iter().any(|b| near(a, b)));
        !self.given.iter().any(|mesh| mesh.overlaps(&grid.mesh)) && !self.refused.iter().any(same)
    }
}

impl Iterator for Search<'_> {
    type Item = LocatedGrid;

    fn next(&mut self) -> Option<LocatedGrid> {
        loop {
            while let Some(quad) = self.quads.pop().filter(|_| self.effort < self.allowance) {
                if self.is_given(quad.centre, quad.side) {
                    continue;
                }
                match self.try_quad(&quad).filter(|grid| self.is_new(grid)) {
                    Some(grid) if grid.quality() >= CLEAR => {
                        self.effort = 0;
                        return Some(self.give(grid));
                    }
                    Some(grid) if grid.quality() >= POOR => {
                        // On a page of faint grids, each new one renews the allowance, as a clear one does.
                        let is_first_there = || !self.partial.iter().any(|known| known.mesh.overlaps(&grid.mesh));
                        if self.is_thorough() && grid.quality() >= FAIR && is_first_there() {
                            self.effort = 0;
                        }
                        self.partial.push(grid);
                    }
                    _ => {}
                }
            }
            self.quads.clear();
            self.partial = std::mem::take(&mut self.partial).into_iter().filter(|grid| self.is_new(grid)).collect();
            sort_by(&mut self.partial, |it| it.quality());
            if let Some(best) = self.partial.pop_if(|best| best.quality() >= FAIR || self.passes.is_empty()) {
                return Some(self.give(best));
            }
            let pass = self.passes.pop()?;
            if self.effort > 0 {
                self.allowance = self.allowance.min(self.later);
            }
            self.begin(pass);
        }
    }
}
