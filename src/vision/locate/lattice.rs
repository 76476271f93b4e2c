//! Growing a lattice of crossings outward from one, each predicted by its neighbours.
//!
//! Only neighbours matter, so the lattice follows a curved or crumpled page and flows round a thumb.

use std::collections::BinaryHeap;

use super::crossing::{Crossing, Polarity, Pose, WIDE};
use crate::vision::{Point, Pyramid};

/// How many cells a lattice may span: the largest grid, and enough beyond it to see that lines go on.
const LIMIT: i32 = 17;
/// How many crossings in a row may show only one of their lines. Two bridges a box whose cell
/// lines are invisible.
const LONGEST_BRIDGE: u8 = 2;
/// A site's place, as (row, column) from the start.
pub type Site = (i32, i32);

#[derive(Clone, Copy, Default)]
struct Slot {
    /// Its place in `Lattice::found`.
    crossing: Option<u16>,
    /// Steps from the nearest complete crossing.
    bridge: u8,
    /// The votes of the found crossings around it, now and when it was last measured in vain.
    votes: u8,
    tried_at: Option<u8>,
}

/// Crossings at whole-number sites.
pub struct Lattice {
    /// How many cells it may span.
    limit: i32,
    slots: Vec<Slot>,
    pub polarity: Polarity,
    found: Vec<(Site, Crossing)>,
    /// The least and the greatest row and column among them.
    bounds: [Site; 2],
    /// How many measurements it took.
    pub effort: usize,
    /// A running mean of how far crossings lay from their predictions, in cells.
    surprise: f32,
    /// By how much, in all, `opposite_corner` has predicted better than `predict`, as it does where the
    /// lines are ruled by hand.
    unevenness: f32,
}

impl Lattice {
    /// Grows from a complete crossing.
    pub fn grow(pyramid: &Pyramid, first: Crossing, polarity: Polarity) -> Self {
        Self::grow_within(pyramid, first, polarity, LIMIT)
    }

    /// The same up to a span of `limit` cells.
    pub fn grow_within(pyramid: &Pyramid, first: Crossing, polarity: Polarity, limit: i32) -> Self {
        let slots = vec![Slot::default(); (2 * limit + 1).pow(2) as usize];
        let mut lattice = Self {
            limit,
            slots,
            polarity,
            found: Vec::new(),
            bounds: [(0, 0); 2],
            effort: 0,
            surprise: 0.06,
            unevenness: 0.0,
        };
        let mut queue = BinaryHeap::new();
        lattice.accept((0, 0), first, 0, &mut queue);
        let mut complete = 1;
        while let Some((votes, _, site, parent)) = queue.pop() {
            // Texture yields a crossing now and then, and anywhere; a grid nearly every time, where expected.
            if lattice.effort > 6 + 3 * complete + 2 * lattice.found.len()
                || (complete < 30 && lattice.surprise > if lattice.is_uneven() { 0.16 } else { 0.11 })
            {
                break;
            }
            let (Some(slot), Some(from)) = (lattice.slot(site), lattice.slot(parent)) else { continue };
            if slot.crossing.is_some() || slot.tried_at.is_some_and(|before| votes < before + 4) {
                continue;
            }
            let (bridge, Some(known)) = (from.bridge + 1, lattice.crossing(parent).copied()) else { continue };
            let (even, corner) = (lattice.predict(site, known.pose), lattice.opposite_corner(site));
            let pose = Pose { at: corner.filter(|_| lattice.is_uneven()).unwrap_or(even.at), ..even };
            if !plausible(pyramid, pose) || !lattice.may_span(site) {
                continue;
            }
            let crossing = lattice.measure(pyramid, pose);
            let through = crossing.lines.iter().flatten().any(|line| line.arms.iter().all(|&arm| arm > 0.0));
            if crossing.is_complete() {
                complete += 1;
                let miss = |at: Point| (crossing.pose.at - at).length() / pose.cell_size();
                lattice.surprise += 0.15 * (miss(pose.at) - lattice.surprise);
                if let Some(corner) = corner {
                    lattice.unevenness += miss(even.at) - miss(corner);
                }
                lattice.accept(site, crossing, 0, &mut queue);
            } else if through && bridge <= LONGEST_BRIDGE {
                lattice.accept(site, crossing, bridge, &mut queue);
            } else if let Some(index) = lattice.index(site) {
                lattice.slots[index].tried_at = Some(votes);
            }
        }
        lattice
    }

    /// Whether it has enough crossings for a 9x9 window to be worth choosing.
    pub fn may_hold_nine(&self) -> bool {
        self.found.len() >= 33
    }

    /// Whether only every second line is there, so that the page's cells are twice the size of its own.
    pub fn is_twice_too_fine(&self) -> bool {
        let complete = self.crossings().filter(|(_, crossing)| crossing.is_complete());
        let alternate = complete.clone().filter(|((row, column), _)| row % 2 == 0 && column % 2 == 0).count();
        alternate >= 9 && 2 * alternate > complete.count()
    }

    /// Whether its lines are unevenly spaced, so that a crossing may rightly lie off its neighbours' rhythm.
    pub fn is_uneven(&self) -> bool {
        self.unevenness > 0.015 * self.found.len() as f32
    }

    pub fn crossing(&self, site: Site) -> Option<&Crossing> {
        Some(&self.found[usize::from(self.slot(site)?.crossing?)].1)
    }

    pub fn crossings(&self) -> impl Iterator<Item = (Site, &Crossing)> + Clone {
        self.found.iter().map(|(site, crossing)| (*site, crossing))
    }

    fn may_span(&self, (row, column): Site) -> bool {
        let [low, high] = self.bounds;
        (row - low.0).max(high.0 - row).max(column - low.1).max(high.1 - column) <= self.limit
    }

    /// Where the crossings around `site`, other than its own, put it. `near` is the pose of one of
    /// them, and supplies the steps that they leave undetermined.
    fn predict(&self, site: Site, near: Pose) -> Pose {
        let neighbours = around(site, 2).filter_map(|other| {
            let crossing = self.crossing(other)?;
            Some((other, crossing.pose.at, crossing.trust()))
        });
        affine(site, neighbours, near)
    }

    /// The fourth corner of a cell whose other three are complete.
    fn opposite_corner(&self, (row, column): Site) -> Option<Point> {
        let at = |site| self.crossing(site).filter(|crossing| crossing.is_complete()).map(|crossing| crossing.pose.at);
        [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .into_iter()
            .find_map(|(r, c)| Some(at((row + r, column))? + at((row, column + c))? - at((row + r, column + c))?))
    }

    fn slot(&self, site: Site) -> Option<&Slot> {
        self.slots.get(self.index(site)?)
    }

    fn measure(&mut self, pyramid: &Pyramid, pose: Pose) -> Crossing {
        self.effort += 1;
        let spread = if self.found.len() < 4 { WIDE } else { (0.06 + 1.5 * self.surprise).min(WIDE) };
        let crossing = Crossing::measure(pyramid, pose, spread, self.polarity);
        if (crossing.pose.at - pose.at).length() < 0.14 * pose.cell_size() {
            return crossing;
        }
        // So far off centre, the stretches lay partly over digits.
        self.effort += 1;
        Crossing::measure(pyramid, crossing.pose, 0.07, self.polarity)
    }

    /// Records a crossing and queues the sites beside it, best surrounded first.
    fn accept(&mut self, site: Site, crossing: Crossing, bridge: u8, queue: &mut BinaryHeap<(u8, i32, Site, Site)>) {
        let Some(own) = self.index(site) else { return };
        self.slots[own] = Slot { crossing: Some(self.found.len() as u16), bridge, ..self.slots[own] };
        self.found.push((site, crossing));
        let [low, high] = self.bounds;
        self.bounds = [(low.0.min(site.0), low.1.min(site.1)), (high.0.max(site.0), high.1.max(site.1))];
        for other in around(site, 1) {
            if let Some(index) = self.index(other) {
                self.slots[index].votes += if bridge == 0 { 2 } else { 1 };
            }
        }
        // Where no arm leads there is likely only margin, unless crossings stand on several sides.
        for (arm, (down, across)) in crossing.arms().into_iter().zip([(0, -1), (0, 1), (-1, 0), (1, 0)]) {
            let next = (site.0 + down, site.1 + across);
            if let Some(slot) = self.slot(next).filter(|slot| slot.crossing.is_none() && (arm > 0.0 || slot.votes > 6))
            {
                queue.push((slot.votes, -next.0.pow(2) - next.1.pow(2), next, site));
            }
        }
    }

    fn index(&self, (row, column): Site) -> Option<usize> {
        let limit = self.limit;
        (row.abs().max(column.abs()) <= limit).then(|| ((row + limit) * (2 * limit + 1) + column + limit) as usize)
    }
}

/// The other sites within `radius` rows and columns.
pub fn around(site: Site, radius: i32) -> impl Iterator<Item = Site> {
    (site.0 - radius..=site.0 + radius)
        .flat_map(move |row| (site.1 - radius..=site.1 + radius).map(move |column| (row, column)))
        .filter(move |&other| other != site)
}

/// Whether a pose is in the frame and shaped like a square seen at a tilt.
fn plausible(pyramid: &Pyramid, pose: Pose) -> bool {
    let (across, down, size) = (pose.across.length(), pose.down.length(), pose.cell_size());
    size > 6.0
        && across.max(down) < 1.85 * across.min(down)
        && across * down < 1.6 * size * size
        && pyramid.frame_holds(pose.at, 0.15 * size)
}

/// The pose at `site` of the affine lattice that best fits weighted points, the nearest counting
/// most. Its steps lean towards those of `near` just enough to settle a fit to one row of points.
pub fn affine(site: Site, points: impl Iterator<Item = (Site, Point, f32)>, near: Pose) -> Pose {
    const LEAN: f32 = 0.02;
    let (mut total, mut sx, mut sy, mut sxx, mut sxy, mut syy) = (0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
    let [mut sp, mut sxp, mut syp] = [Point::default(); 3];
    for (other, point, weight) in points {
        let (x, y, p) = ((other.1 - site.1) as f32, (other.0 - site.0) as f32, point - near.at);
        let w = weight / (x * x + y * y).powi(2);
        (total, sx, sy) = (total + w, sx + w * x, sy + w * y);
        (sxx, sxy, syy) = (sxx + w * x * x, sxy + w * x * y, syy + w * y * y);
        (sp, sxp, syp) = (sp + p * w, sxp + p * (w * x), syp + p * (w * y));
    }
    if total == 0.0 {
        return near;
    }
    let (mx, my, mean, lean) = (sx / total, sy / total, sp * (1.0 / total), LEAN * total);
    let (xx, xy, yy) = (sxx - sx * mx + lean, sxy - sx * my, syy - sy * my + lean);
    let (xp, yp) = (sxp - mean * sx + near.across * lean, syp - mean * sy + near.down * lean);
    let inverse = 1.0 / (xx * yy - xy * xy);
    let (across, down) = ((xp * yy - yp * xy) * inverse, (yp * xx - xp * xy) * inverse);
    Pose { at: near.at + mean - across * mx - down * my, across, down }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vision::Frame;

    #[test]
    fn a_lattice_at_half_the_pitch_of_its_lines_knows_it() {
        let is_line = |at: u32| (40..442).contains(&at) && at % 40 < 2;
        let is_inside = |at: u32| (40..442).contains(&at);
        let is_dark = |x: u32, y: u32| (is_line(x) && is_inside(y)) || (is_line(y) && is_inside(x));
        let pixels = (0..480 * 480).map(|at| if is_dark(at % 480, at / 480) { 20 } else { 230 }).collect();
        let frame = Frame::from_luma(480, 480, pixels).unwrap();
        let pyramid = Pyramid::new(&frame);
        for (pitch, is_too_fine) in [(20.0, true), (40.0, false)] {
            let pose = Pose::on(|x, y| Point::new(241.0 + pitch * x, 241.0 + pitch * y), 0.0, 0.0);
            let first = Crossing::measure(&pyramid, pose, WIDE, Polarity::Dark);
            assert_eq!(Lattice::grow(&pyramid, first, Polarity::Dark).is_twice_too_fine(), is_too_fine, "{pitch}");
        }
    }
}
