//! Following a grid's lines beyond it, to find the boxes of a sheet on which several grids overlap.

use std::collections::BTreeSet;

use super::arms::{clear_contrast, credits};
use super::crossing::{Crossing, Pose, WIDE};
use super::fit::Crossings;
use super::lattice::{Lattice, Site};
use super::plane::fit_plane;
use super::window::Window;
use crate::vision::{LocatedGrid, Mesh, Pyramid, median, sort_by};

/// How many cells the lattice may span: the largest sheet, and enough beyond it to see that lines go on.
const WIDEST: i32 = 24;
/// A box's side is heavy if it has this many times the weight of the lines inside the box.
const HEAVY: f32 = 1.2;
/// The step to the box on the left, on the right, above and below, which is the order of a crossing's arms.
const STEPS: [Site; 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// Boxes of 3x3 cells, each by its row and its column of boxes.
pub type Boxes = BTreeSet<(i32, i32)>;

/// The boxes that are joined to a grid, side to side and in step with its lines.
pub struct Spread {
    lattice: Lattice,
    /// The top left site of box (0, 0).
    origin: Site,
    /// The contrast at which an arm counts in full.
    clear: f32,
    /// The boxes whose cell lines show.
    pub ruled: Boxes,
    /// The boxes that heavy lines part from their neighbours.
    pub framed: Boxes,
}

impl Spread {
    /// `None` if the grid plainly stands alone.
    pub fn around(pyramid: &Pyramid, grid: &LocatedGrid) -> Option<Self> {
        let size = grid.mesh.size();
        // A 12x12 has the outline of four 9x9s.
        if size != 12 && !(size == 9 && grid.reaches_out) {
            return None;
        }
        let first = |&line: &usize| {
            let pose = Pose::on(|x, y| grid.mesh.at(x, y), line as f32, line as f32);
            Some(Crossing::measure(pyramid, pose, WIDE, grid.polarity)).filter(Crossing::is_complete)
        };
        let grown = |first| Self::of(Lattice::grow_within(pyramid, first, grid.polarity, WIDEST));
        [3, 6, 4].iter().filter_map(first).find_map(grown)
    }

    /// Cuts a lattice into the boxes that suit it best; `None` if it has less than a grid.
    fn of(lattice: Lattice) -> Option<Self> {
        let clear =
            clear_contrast(lattice.crossings().map(|(_, crossing)| crossing), 9).filter(|_| lattice.may_hold_nine())?;
        let mut spread = Self { lattice, origin: (0, 0), clear, ruled: Boxes::new(), framed: Boxes::new() };
        // Out of step, the boxes along the outline are half ruled, and none is framed.
        let merits = (0..9).map(|phase| {
            spread.origin = (-(phase / 3), -(phase % 3));
            let merit = |at| f32::from(spread.is_framed(at)) + 2.0 * (spread.ruling(at) - 0.5).abs() - 1.0;
            (spread.touched().into_iter().map(merit).sum::<f32>(), spread.origin)
        });
        spread.origin = merits.max_by(|a, b| a.0.total_cmp(&b.0))?.1;
        let mut found = spread.touched();
        found.retain(|&at| spread.ruling(at) > 0.5 || spread.is_framed(at));
        let mut joined = vec![*found.iter().min_by_key(|(row, column)| row.abs() + column.abs())?];
        while let Some(at) = joined.pop() {
            if found.remove(&at) {
                let (is_ruled, is_framed) = (spread.ruling(at) > 0.5, spread.is_framed(at));
                spread.ruled.extend(is_ruled.then_some(at));
                spread.framed.extend(is_framed.then_some(at));
                joined.extend(STEPS.map(|(down, across)| (at.0 + down, at.1 + across)));
            }
        }
        Some(spread)
    }

    /// Whether it has more boxes than one grid, and heavy lines round most. Squared paper has those only within its grid.
    pub fn is_boxed(&self) -> bool {
        self.framed.len() >= 11 && 4 * self.framed.len() > 3 * (&self.ruled | &self.framed).len()
    }

    /// The 9x9 whose top left box this is, as one grid of the sheet, if enough of it shows.
    pub fn grid(&self, pyramid: &Pyramid, corner: (i32, i32)) -> Option<LocatedGrid> {
        Some(LocatedGrid { open_sides: 0, is_shared: true, ..self.window(pyramid, corner)? })
    }

    fn window(&self, pyramid: &Pyramid, corner: Site) -> Option<LocatedGrid> {
        let crossings = Crossings::fit(pyramid, &self.lattice, Window { origin: self.site(corner, (0, 0)), size: 9 })?;
        LocatedGrid::from_crossings(&crossings, self.lattice.polarity)
    }

    /// The square of so many boxes a side from this top left one, as it would lie on a flat page.
    pub fn flat(&self, corner: (i32, i32), side: i32) -> Option<Mesh> {
        let points: Vec<_> = self.lattice.crossings().map(|(site, it)| (site, it.pose.at, it.trust())).collect();
        let (plane, (top, left)) = (fit_plane(&points)?, self.site(corner, (0, 0)));
        Some(Mesh::from_fn(3 * side as usize, |row, column| {
            plane((left + column as i32) as f32, (top + row as i32) as f32)
        }))
    }

    /// The most lines that leave some boxes through the side of any one of them, from 0 to 4. The letters of a caption
    /// can pass for such lines, unless only those count that are `long`, and run on to the next crossing.
    pub fn loose_ends(&self, boxes: &Boxes, long: bool) -> usize {
        let sides = boxes.iter().flat_map(|&at| (0..4).map(move |side| (at, side)));
        let leaving = |(at, side): (Site, usize)| {
            let (down, across) = STEPS[side];
            let is_outside =
                |shift: i32| !boxes.contains(&(at.0 + down + shift * across.abs(), at.1 + across + shift * down.abs()));
            // In a corner of the outline, a line that leaves one box is the border of the next.
            let is_loose = |&i: &i32| is_outside(0) && (i > 0 || is_outside(-1)) && (i < 3 || is_outside(1));
            let shows = |(row, column): Site| {
                self.credits(at, (row, column))[side] > 0.5
                    && (!long || self.credits(at, (row + down, column + across))[side ^ 1] > 0.5)
            };
            (0..=3).filter(is_loose).filter(|&i| shows(on_side(side, i))).count()
        };
        sides.map(leaving).max().unwrap_or(0)
    }

    /// How many whole crossings lie outside the ruled boxes.
    pub fn strays(&self) -> usize {
        let is_within = |(row, column): Site| {
            let holds = |&at: &Site| {
                (0..=3).contains(&(row - self.site(at, (0, 0)).0))
                    && (0..=3).contains(&(column - self.site(at, (0, 0)).1))
            };
            self.ruled.iter().any(holds)
        };
        self.lattice.crossings().filter(|&(site, crossing)| crossing.arms_shown() >= 3 && !is_within(site)).count()
    }

    /// The boxes that hold a crossing or lie beside one.
    fn touched(&self) -> Boxes {
        let of = |place: i32, origin: i32| (place - origin).div_euclid(3);
        let sites = self.lattice.crossings().flat_map(|((row, column), _)| [(row, column), (row - 1, column - 1)]);
        sites.map(|(row, column)| (of(row, self.origin.0), of(column, self.origin.1))).collect()
    }

    fn site(&self, at: Site, (row, column): Site) -> Site {
        (self.origin.0 + 3 * at.0 + row, self.origin.1 + 3 * at.1 + column)
    }

    fn credits(&self, at: Site, within: Site) -> [f32; 4] {
        self.lattice.crossing(self.site(at, within)).map_or([0.0; 4], |crossing| credits(crossing, self.clear))
    }

    /// The share of the lines inside a box that shows.
    fn ruling(&self, at: Site) -> f32 {
        let inner = [(1, 1), (1, 2), (2, 1), (2, 2)].into_iter().flat_map(|within| self.credits(at, within));
        let entering = (0..4).flat_map(|side| [1, 2].map(|i| self.credits(at, on_side(side, i))[side ^ 1]));
        inner.chain(entering).sum::<f32>() / 24.0
    }

    /// Whether a box's sides are heavier than the lines inside it. The border of a ruled sheet need not be.
    fn is_framed(&self, at: Site) -> bool {
        let weight =
            |within: Site, axis: usize| Some(self.lattice.crossing(self.site(at, within))?.lines[axis]?.weight);
        let is_heavy = |side: usize| {
            let axis = 1 - side / 2;
            let inside = [(1, 1), (1, 2), (2, 1), (2, 2)].map(|within| weight(within, axis).unwrap_or(0.0));
            let thin = inside.iter().sum::<f32>() / 4.0;
            let own = median([1, 2].into_iter().filter_map(|i| weight(on_side(side, i), axis)));
            own.is_some_and(|own| own + 2.0 > HEAVY * (thin + 2.0))
        };
        let is_inner = |&side: &usize| self.ruling((at.0 + STEPS[side].0, at.1 + STEPS[side].1)) > 0.5;
        let sides: Vec<_> = if self.ruling(at) > 0.5 { (0..4).filter(is_inner).collect() } else { (0..4).collect() };
        !sides.is_empty() && sides.into_iter().all(is_heavy)
    }
}

/// A 9x9 among finer lines, of which this grid has caught only every second or third: on a sheet of overlapping grids, or
/// on squared paper.
pub fn within_cells(pyramid: &Pyramid, grid: &LocatedGrid) -> Option<LocatedGrid> {
    let size = grid.mesh.size();
    // Neither fills a 9x9 just to its edges.
    if size > 10 || size == 9 && !grid.reaches_out && grid.outlined.iter().all(|&share| share > 0.5) {
        return None;
    }
    let mut cells: Vec<_> = (0..size * size).collect();
    sort_by(&mut cells, |&cell| {
        (cell / size).abs_diff(size / 2).max((cell % size).abs_diff(size / 2)) as f32
            - size as f32 * grid.outlined[cell]
    });
    [3.0, 2.0].into_iter().find_map(|parts| {
        let inside = |cell: usize| {
            let place =
                |x: f32, y: f32| grid.mesh.at((cell % size) as f32 + x / parts, (cell / size) as f32 + y / parts);
            Some(Crossing::measure(pyramid, Pose::on(place, 1.0, 1.0), WIDE, grid.polarity))
                .filter(|it| it.arms_shown() == 4)
        };
        // Either may lie in a hole of the sheet.
        let first = inside(cells[0])
            .or_else(|| inside(cells[1]))
            .filter(|_| inside(cells[2]).or_else(|| inside(cells[3])).is_some())?;
        let spread = Spread::of(Lattice::grow_within(pyramid, first, grid.polarity, WIDEST))?;
        // On squared paper the heavy lines pick out one grid.
        let boxes = if spread.framed.len() == 9 {
            &spread.framed & &spread.ruled
        } else if spread.is_boxed() {
            spread.ruled.clone()
        } else {
            return None;
        };
        let is_whole = |&&(top, left): &&Site| (0..9).all(|at| boxes.contains(&(top + at / 3, left + at % 3)));
        Some(LocatedGrid { reaches_out: true, ..spread.window(pyramid, *boxes.iter().find(is_whole)?)? })
    })
}

/// Crossing `i` of a box's side, from the box's top left.
fn on_side(side: usize, i: i32) -> Site {
    [(i, 0), (i, 3), (0, i), (3, i)][side]
}
