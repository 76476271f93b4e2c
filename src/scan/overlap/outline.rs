//! What the boxes round a grid amount to: a whole sheet of overlapping grids, a part of one, or neither.

use crate::sudoku::Arrangement;
use crate::vision::{Boxes, LocatedGrid, Mesh, Orientation, Pyramid, Spread};

/// The most boxes a side of a sheet.
const LARGEST: i32 = 7;
/// So many crossings in step with a grid, beyond lines that run on from it, belong to other grids.
const STRAYS: usize = 50;

/// A box, or the 9x9 whose top left box it is.
pub type Place = (i32, i32);

/// What a grid belongs to.
pub enum Surroundings {
    /// It stands alone, or only touches its neighbours.
    Nothing,
    /// It overlaps other grids, which do not all show. The mesh covers what does.
    Part(Mesh),
    /// Heavy lines alone say the same. A grid's cells can pass for boxes in that way, with notes for digits.
    Hinted(Mesh),
    Whole(Box<Spread>, Outline),
}

/// The boxes of a sheet, numbered as they lie in a [`Spread`].
pub struct Outline {
    pub boxes: Boxes,
    /// Its grids, if it has the outline of a well-known arrangement.
    pub named: Option<Vec<Place>>,
}

impl Surroundings {
    pub fn of(pyramid: &Pyramid, grid: &LocatedGrid) -> Self {
        let alone =
            || if grid.is_joined && grid.mesh.size() == 9 { Self::Part(grid.mesh.clone()) } else { Self::Nothing };
        let Some(spread) = Spread::around(pyramid, grid) else { return alone() };
        if let Some(outline) = Outline::of(pyramid, &spread) {
            return Self::Whole(Box::new(spread), outline);
        }
        let all = &spread.ruled | &spread.framed;
        let (corner, [height, width]) = bounds(&spread.framed);
        if spread.is_boxed() && !is_tiled(&all) && !is_tiled(&spread.framed) {
            let part = if spread.ruled.len() < 9 { Self::Hinted } else { Self::Part };
            return spread.flat(corner, height.max(width)).map_or_else(alone, part);
        }
        // A thumb can hide the boxes that join a grid to the rest. Squared paper runs on from several sides.
        if grid.open_sides < 2 && spread.loose_ends(&spread.ruled, false) >= 2 && spread.strays() >= STRAYS {
            return Self::Part(grid.mesh.clone());
        }
        if is_tiled(&all) && all.len() > 9 { Self::Nothing } else { alone() }
    }
}

impl Outline {
    /// `None` unless the boxes are those of grids that overlap, all of which are in view.
    fn of(pyramid: &Pyramid, spread: &Spread) -> Option<Self> {
        let boxes = &spread.ruled;
        let (corner, [height, width]) = bounds(boxes);
        if boxes.len() <= 9 || height.max(width) > LARGEST {
            return None;
        }
        let is_boxed = spread.is_boxed();
        let laid_out = |grids: Vec<Place>| Self { boxes: covered(&grids), named: Some(grids) };
        let named = arrangements(corner, height).filter(|_| height == width).map(laid_out);
        let nearest = named.filter(|it| it.boxes.is_superset(boxes)).min_by_key(|it| it.boxes.len());
        // No other grid has one of these outlines, so only the square needs heavy lines to show its boxes.
        let is_plain = is_boxed || boxes.len() < (height * width) as usize;
        if nearest.as_ref().is_some_and(|it| it.boxes == *boxes) {
            return nearest.filter(|_| is_plain && spread.loose_ends(boxes, false) < 3);
        }
        // A thumb, glare or the frame's edge can leave any outline of a larger sheet.
        let cut @ [left, right, top, bottom] = cut_sides(pyramid, spread);
        let completed = nearest.filter(|it| {
            is_boxed
                && 4 * boxes.len() >= 3 * it.boxes.len()
                && spread.loose_ends(&it.boxes, false) < 2
                && cut == [false; 4]
        });
        // A picture that is trimmed alike on opposite sides is taken to be whole.
        let is_closed = left == right && top == bottom && spread.loose_ends(boxes, completed.is_none()) == 0;
        let own = Self { boxes: boxes.clone(), named: None };
        Some(own).filter(|it| is_boxed && is_closed && it.is_made_by(&it.windows()) && !is_tiled(boxes)).or(completed)
    }

    /// Every 9x9 that fits.
    pub fn windows(&self) -> Vec<Place> {
        self.boxes.iter().copied().filter(|&corner| covered(&[corner]).is_subset(&self.boxes)).collect()
    }

    /// Whether these grids cover all its boxes, and each leads to every other by the boxes that they share.
    pub fn is_made_by(&self, grids: &[Place]) -> bool {
        let (mut reached, mut rest) = (grids[..grids.len().min(1)].to_vec(), grids.to_vec());
        while let Some(from) = reached.pop() {
            reached.extend(rest.extract_if(.., |to| (to.0 - from.0).abs().max((to.1 - from.1).abs()) < 3));
        }
        rest.is_empty() && covered(grids) == self.boxes
    }

    /// Those of some grids without which the others do not make it.
    pub fn needed(&self, grids: &[Place]) -> Vec<Place> {
        let others = |own: Place| grids.iter().copied().filter(|&other| other != own).collect::<Vec<_>>();
        grids.iter().copied().filter(|&grid| !self.is_made_by(&others(grid))).collect()
    }

    /// Grids that cover it between them, the likeliest first.
    pub fn cover(&self) -> Vec<Place> {
        let windows = self.named.clone().unwrap_or_else(|| self.windows());
        let mut cover = self.needed(&windows);
        for window in windows {
            cover.extend((!covered(&[window]).is_subset(&covered(&cover))).then_some(window));
        }
        cover
    }
}

/// The boxes of these grids.
pub fn covered(grids: &[Place]) -> Boxes {
    grids.iter().flat_map(|&(top, left)| (0..9).map(move |at| (top + at / 3, left + at % 3))).collect()
}

/// The top left corner of the rectangle round some boxes, and its height and width.
pub fn bounds(boxes: &Boxes) -> (Place, [i32; 2]) {
    let span = |of: fn(&Place) -> i32| {
        let first = boxes.iter().map(of).min().unwrap_or(0);
        (first, boxes.iter().map(of).max().map_or(0, |last| last + 1 - first))
    };
    let ((top, height), (left, width)) = (span(|at| at.0), span(|at| at.1));
    ((top, left), [height, width])
}

/// The grids of each well-known arrangement of so many boxes a side, each way up, from this top left box.
fn arrangements((top, left): Place, side: i32) -> impl Iterator<Item = Vec<Place>> {
    let ways = move |arrangement: Arrangement| {
        Orientation::all().map(move |turn| {
            let turned =
                |corner: crate::Cell| turn.source(corner.row() / 3, corner.column() / 3, arrangement.side / 3 - 2);
            arrangement
                .grids()
                .into_iter()
                .map(turned)
                .map(|(row, column)| (top + row as i32, left + column as i32))
                .collect()
        })
    };
    Arrangement::ALL.into_iter().filter(move |it| it.side as i32 == 3 * side).flat_map(ways)
}

/// Whether the boxes are those of grids that lie side by side and share none.
fn is_tiled(boxes: &Boxes) -> bool {
    let Some(&first) = boxes.first() else { return true };
    let grid = covered(&[first]);
    grid.is_subset(boxes) && is_tiled(&(boxes - &grid))
}

/// Whether the frame's edge comes so near the ruled boxes that more may lie beyond: on the left, right, top and bottom.
fn cut_sides(pyramid: &Pyramid, spread: &Spread) -> [bool; 4] {
    let ((top, left), [height, width]) = bounds(&spread.ruled);
    let Some(mesh) = spread.flat((top, left), height.max(width)) else { return [true, false, false, false] };
    let is_cut_towards = |(down, across): Place| {
        let outermost = spread.ruled.iter().filter(|at| !spread.ruled.contains(&(at.0 + down, at.1 + across)));
        // One cell beyond the middle of a box's side.
        let beyond = |place: i32, step: i32| (6 * place + 3 + 5 * step) as f32 / 2.0;
        outermost
            .map(|at| mesh.at(beyond(at.1 - left, across), beyond(at.0 - top, down)))
            .any(|at| !pyramid.frame_holds(at, 0.0))
    };
    [(0, -1), (0, 1), (-1, 0), (1, 0)].map(is_cut_towards)
}
