//! Measuring again the crossings that lie off their neighbours, or off the plane of a flat page.

use super::crossing::{Crossing, Polarity, Pose};
use super::fit::{Crossings, index};
use super::lattice::{Lattice, affine, around};
use crate::vision::point::perspective;
use crate::vision::{Pyramid, median, sort_by};

/// A crossing this far from where its neighbours put it, in cells, is an outlier.
const STRAY: f32 = 0.13;
/// The furthest that a crease takes a crossing from there.
const CREASE: f32 = 0.3;
/// A grid is flat if its median crossing lies this near a plane's, and one that lies `OFF_PLANE` is then an outlier.
const FLAT: f32 = 0.035;
const OFF_PLANE: f32 = 0.1;

impl Crossings {
    pub(super) fn mend_outliers(&mut self, pyramid: &Pyramid, lattice: &Lattice) -> Option<()> {
        let mut strays = Vec::new();
        for (index, crossing) in self.all.iter().enumerate() {
            let distance = distance(crossing, self.expected(index)?);
            if distance > STRAY && !(lattice.is_uneven() && crossing.is_complete()) {
                strays.push((distance, index));
            }
        }
        // The worst first: it may be all that made its neighbours look stray.
        sort_by(&mut strays, |it| -it.0);
        for &(_, index) in &strays {
            let (expected, old) = (self.expected(index)?, self.all[index]);
            let again = Crossing::measure(pyramid, expected, STRAY / 3.0, lattice.polarity);
            // On a sharp crease the crossing really is out of line, and nothing shows where it was expected.
            let creased = self.missing_arms(index, &old) == 0
                && again.arms_shown() < old.arms_shown()
                && distance(&old, expected) < CREASE;
            if !creased {
                self.all[index] = again;
            }
        }
        if !strays.is_empty() {
            self.flatten(pyramid, lattice.polarity);
        }
        Some(())
    }

    /// Where its neighbours put a crossing.
    fn expected(&self, own: usize) -> Option<Pose> {
        let (size, own) = (self.size as i32, own as i32);
        let site = (own / (size + 1), own % (size + 1));
        let near = |radius| around(site, radius).filter_map(|other| Some((other, &self.all[index(other, size)?])));
        let points = near(2).map(|(other, crossing)| (other, crossing.pose.at, crossing.trust()));
        Some(affine(site, points, near(1).next()?.1.pose))
    }

    /// Crossings that have slipped together onto notes or a caption agree with each other, and only the whole grid
    /// shows them up. This moves them onto the plane of the rest, where lines show there too.
    fn flatten(&mut self, pyramid: &Pyramid, polarity: Polarity) {
        let size = self.size;
        // Two sets of four crossings fix a plane each. They share none, so a slip spoils only one.
        let plane = [size / 3, size - size / 3].into_iter().find_map(|along| {
            let anchors = [(along, 0), (size, along), (size - along, size), (0, size - along)];
            let square = anchors.map(|(x, y)| (x as f32, y as f32));
            let place = perspective(square, anchors.map(|(column, row)| self.at(row, column).pose.at))?;
            let pose = |index: usize| Pose::on(place, (index % (size + 1)) as f32, (index / (size + 1)) as f32);
            let poses: Vec<_> = (0..self.all.len()).map(pose).collect();
            let usual = median(self.all.iter().zip(&poses).map(|(crossing, &pose)| distance(crossing, pose)))?;
            (usual < FLAT).then_some(poses)
        });
        for (crossing, pose) in self.all.iter_mut().zip(plane.into_iter().flatten()) {
            if distance(crossing, pose) > OFF_PLANE {
                let again = Crossing::measure(pyramid, pose, OFF_PLANE / 3.0, polarity);
                if again.arms_shown() >= crossing.arms_shown() {
                    *crossing = again;
                }
            }
        }
    }
}

/// In cells.
fn distance(crossing: &Crossing, pose: Pose) -> f32 {
    (crossing.pose.at - pose.at).length() / pose.cell_size()
}
