//! Ruling a flat page's lines straight. A large symbol beside a crossing draws it a little off its line, and twins of
//! print then look unlike each other.

use super::fit::Crossings;
use crate::vision::point::perspective;
use crate::vision::{Point, median, quantile};

/// A page is ruled straight if its median crossing lies this near its two lines, in cells.
const STRAIGHT: f32 = 0.014;
/// Lines run along the rows and columns of a frame if their slope is less than this.
const LEVEL: f32 = 0.002;
/// A screenshot's rows and columns differ in width by less than this, in cells.
const EVEN: f32 = 0.1;

impl Crossings {
    /// Puts every crossing where its two lines meet, if the page is flat. The lines need not be evenly spaced.
    pub(super) fn straighten(&mut self) {
        let (size, side) = (self.size, self.size + 1);
        let at = |column: usize, row: usize| self.at(row, column).pose.at;
        // Any one of the four crossings that fix a plane may be off, so several sets are tried.
        let tilted = [0, size / 3, size - size / 3].map(|along| {
            let anchors = [(along, 0), (size, along), (size - along, size), (0, size - along)];
            (anchors, anchors.map(|(column, row)| at(column, row)), false)
        });
        // A screenshot needs no single crossing, since the usual step along each line fixes it.
        let usual = |step: &dyn Fn(usize, usize) -> Point| {
            let steps: Vec<_> = (0..side).flat_map(|line| (0..side / 2).map(move |from| step(line, from))).collect();
            let middle = |of: fn(&Point) -> f32| median(steps.iter().map(of)).unwrap_or(0.0);
            Point::new(middle(|it| it.x), middle(|it| it.y)) * (size as f32 / (side / 2) as f32)
        };
        let across = usual(&|row, column| at(column + side / 2, row) - at(column, row));
        let down = usual(&|column, row| at(column, row + side / 2) - at(column, row));
        let corners = [Point::default(), across, across + down, down].map(|corner| at(0, 0) + corner);
        let is_level = [across, down].iter().all(|step| step.x.abs().min(step.y.abs()) < LEVEL * step.length());
        let level = is_level.then_some(([(0, 0), (size, 0), (size, size), (0, size)], corners, true));
        let ruled = tilted.into_iter().chain(level).filter_map(|(anchors, points, is_level)| {
            let place = perspective(anchors.map(|(x, y)| (x as f32, y as f32)), points)?;
            let shift = |(index, crossing): (usize, &super::crossing::Crossing)| {
                let (pose, at) = (crossing.pose, place((index % side) as f32, (index / side) as f32));
                Point::new((pose.at - at).cross(pose.down), pose.across.cross(pose.at - at))
                    * (1.0 / pose.across.cross(pose.down))
            };
            let shifts: Vec<_> = self.all.iter().enumerate().map(shift).collect();
            let line = |of: &dyn Fn(usize) -> f32| median((0..side).map(of)).unwrap_or(0.0);
            let columns: Vec<_> = (0..side).map(|column| line(&|row| shifts[row * side + column].x)).collect();
            let rows: Vec<_> = (0..side).map(|row| line(&|column| shifts[row * side + column].y)).collect();
            let meeting = |index: usize| Point::new(columns[index % side], rows[index / side]);
            // Level lines are seldom chance, so a quarter of their crossings are enough to show that the page is flat.
            let share = if is_level { 0.25 } else { 0.5 };
            let error =
                quantile(shifts.iter().enumerate().map(|(index, &shift)| (shift - meeting(index)).length()), share)?;
            let point = |index: usize| {
                place((index % side) as f32 + meeting(index).x, (index / side) as f32 + meeting(index).y)
            };
            // A column that curls away is narrow, and its crossings are off their rows for a reason.
            let is_even =
                [&columns, &rows].iter().all(|lines| lines.windows(2).all(|two| (two[1] - two[0]).abs() < EVEN));
            (is_even || !is_level).then(|| (error, (0..side * side).map(point).collect::<Vec<_>>()))
        });
        let best = ruled.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(error, _)| error < STRAIGHT);
        for (crossing, at) in self.all.iter_mut().zip(best.into_iter().flat_map(|(_, points)| points)) {
            crossing.pose.at = at;
        }
    }
}
