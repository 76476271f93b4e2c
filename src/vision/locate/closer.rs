//! Telling a grid's lines from others that run close beside them, as a killer's outlines do.

use super::crossing::{Crossing, Polarity, Pose};
use super::fit::Crossings;
use super::plane::smoothed;
use crate::vision::Pyramid;

/// A mesh of this `Mesh::roughness` may have caught other lines than the grid's.
const ROUGH: f32 = 0.025;
/// A closer look shows nothing new in cells that are fewer than this many pixels across.
const SMALLEST: f32 = 28.0;
/// How near the smoothed mesh a line is expected, in half cells.
const NEAR: f32 = 0.05;
/// The closer look is kept if it leaves less than this share of the roughness.
const SMOOTHER: f32 = 0.8;

impl Crossings {
    /// Crossings that have caught the lines on either side scatter around the true ones. So a rough mesh is smoothed,
    /// and its lines are sought again there. A crumpled page comes out as rough as before, and is left alone.
    pub(super) fn look_closer(&mut self, pyramid: &Pyramid, polarity: Polarity) {
        let (mesh, roughness) = (self.mesh(), |crossings: &Self| crossings.mesh().roughness());
        let before = mesh.roughness();
        let is_rough = before > ROUGH && mesh.cell_size() > SMALLEST;
        let Some(second) = is_rough.then(|| self.measured_closely(pyramid, polarity)).flatten() else { return };
        let third = (roughness(&second) < before).then(|| second.measured_closely(pyramid, polarity));
        let closer = third.flatten().unwrap_or(second);
        if roughness(&closer) < SMOOTHER * before {
            for (crossing, closer) in self.all.iter_mut().zip(closer.all) {
                // Where the lines do not show closer, they were strokes of symbols, and must not vouch for the mesh.
                let lines = if closer.is_complete() { crossing.lines } else { closer.lines };
                *crossing = Crossing { pose: Pose { at: closer.pose.at, ..crossing.pose }, lines };
            }
        }
    }

    /// The crossings that show near its smoothed mesh at twice the usual size; `None` unless a third of them do.
    fn measured_closely(&self, pyramid: &Pyramid, polarity: Polarity) -> Option<Self> {
        let (mesh, side) = (smoothed(&self.mesh())?, self.size + 1);
        let measure = |index: usize| {
            let pose = Pose::on(|x, y| mesh.at(x, y), (index % side) as f32, (index / side) as f32);
            Crossing::measure(
                pyramid,
                Pose { across: pose.across * 0.5, down: pose.down * 0.5, ..pose },
                NEAR,
                polarity,
            )
        };
        let all: Vec<_> = (0..side * side).map(measure).collect();
        (3 * all.iter().filter(|it| it.is_complete()).count() > all.len()).then_some(Self { size: self.size, all })
    }
}
