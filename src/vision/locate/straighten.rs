//! Ruling a flat page's lines straight. A large symbol beside a crossing draws it a little off its line, and twins of
//! print then look unlike each other.

use super::fit::Crossings;
use crate::vision::point::perspective;
use crate::vision::{Point, median};

/// A page is ruled straight if its median crossing lies this near its two lines, in cells.
const STRAIGHT: f32 = 0.014;

impl Crossings {
    /// Puts every crossing where its two lines meet, if the page is flat. The lines need not be evenly spaced.
    pub(super) fn straighten(&mut self) {
        let (size, side) = (self.size, self.size + 1);
        // Any one of the four crossings that fix a plane may be off, so several sets are tried.
        let ruled = [0, size / 3, size - size / 3].into_iter().filter_map(|along| {
            let anchors = [(along, 0), (size, along), (size - along, size), (0, size - along)];
            let square = anchors.map(|(x, y)| (x as f32, y as f32));
            let place = perspective(square, anchors.map(|(column, row)| self.at(row, column).pose.at))?;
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
            let error = median(shifts.iter().enumerate().map(|(index, &shift)| (shift - meeting(index)).length()))?;
            let point = |index: usize| {
                place((index % side) as f32 + meeting(index).x, (index / side) as f32 + meeting(index).y)
            };
            Some((error, (0..side * side).map(point).collect::<Vec<_>>()))
        });
        let best = ruled.min_by(|a, b| a.0.total_cmp(&b.0)).filter(|&(error, _)| error < STRAIGHT);
        for (crossing, at) in self.all.iter_mut().zip(best.into_iter().flat_map(|(_, points)| points)) {
            crossing.pose.at = at;
        }
    }
}
