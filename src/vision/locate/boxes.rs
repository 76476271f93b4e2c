//! Finding a grid by its outline and box lines, for when the cell lines are missing or too faint
//! to follow.

use super::crossing::{Crossing, Polarity, Pose, WIDE};
use super::fit::Crossings;
use crate::vision::point::perspective;
use crate::vision::{LocatedGrid, Point, Pyramid};

/// How near its interpolated place a cell line has to be, in cells.
const NARROW: f32 = 0.04;

/// The grid whose box lines lie near where `place`, a flat map from cells to pixels, puts them.
pub fn by_boxes(pyramid: &Pyramid, place: impl Fn(f32, f32) -> Point) -> Option<LocatedGrid> {
    let (polarity, _) = Crossing::measure_either(pyramid, Pose::on(&place, 3.0, 3.0))?;
    let mut shifts = [[Point::default(); 4]; 4];
    let mut missed = 0;
    for (row, column) in [1, 2, 0, 3].into_iter().flat_map(|row| [1, 2, 0, 3].map(|column| (row, column))) {
        let pose = Pose::on(&place, 3.0 * column as f32, 3.0 * row as f32);
        let crossing = Crossing::measure(pyramid, pose, WIDE, polarity);
        let inward = [column > 0, column < 3, row > 0, row < 3];
        missed += usize::from(crossing.arms().into_iter().zip(inward).any(|(arm, inward)| inward && arm == 0.0));
        if missed > 2 {
            return None;
        }
        shifts[row][column] = crossing.pose.at - pose.at;
    }
    let crossing = |index: usize| {
        let (row, column) = (index / 10, index % 10);
        let (top, left) = ((row / 3).min(2), (column / 3).min(2));
        let across = |row: usize| shifts[row][left].towards(shifts[row][left + 1], (column - 3 * left) as f32 / 3.0);
        let pose = Pose::on(&place, column as f32, row as f32);
        let at = pose.at + across(top).towards(across(top + 1), (row - 3 * top) as f32 / 3.0);
        let spread = if row % 3 == 0 || column % 3 == 0 { 2.0 * NARROW } else { NARROW };
        Crossing::measure(pyramid, Pose { at, ..pose }, spread, polarity)
    };
    let mut crossings = Crossings { size: 9, all: (0..100).map(crossing).collect() };
    crossings.look_closer(pyramid, polarity);
    LocatedGrid::from_crossings(&crossings, polarity)
}

/// The whole, flat grid of a small size whose border lies near where `place` puts it. Symbols that nearly fill their
/// cells lead a lattice astray there, since it has few crossings to go by.
pub fn by_border(pyramid: &Pyramid, place: impl Fn(f32, f32) -> Point, size: usize) -> Option<LocatedGrid> {
    let side = size as f32;
    let square = [(0.0, 0.0), (side, 0.0), (side, side), (0.0, side)];
    let corner = |(x, y)| Crossing::measure(pyramid, Pose::on(&place, x, y), WIDE / 2.0, Polarity::Dark);
    let corners: Vec<_> =
        square.into_iter().map(corner).map_while(|it| it.is_complete().then_some(it.pose.at)).collect();
    let place = perspective(square, corners.try_into().ok()?)?;
    let pose = |index: usize| Pose::on(place, (index % (size + 1)) as f32, (index / (size + 1)) as f32);
    let all = (0..(size + 1).pow(2)).map(|index| Crossing::measure(pyramid, pose(index), NARROW, Polarity::Dark));
    let mut crossings = Crossings { size, all: all.collect() };
    crossings.straighten();
    LocatedGrid::from_crossings(&crossings, Polarity::Dark).filter(|grid| grid.is_whole(pyramid, &crossings))
}
