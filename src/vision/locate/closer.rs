//! Telling a grid's lines from others that run close beside them, as a killer's outlines do.

use super::crossing::{Crossing, Polarity, Pose};
use super::fit::Crossings;
use super::plane::smoothed;
use crate::vision::{Mesh, Pyramid};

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
        let first = self.mesh();
        let closer = |mesh: &Mesh| measured_closely(pyramid, &smoothed(mesh)?, polarity);
        let is_rough = first.roughness() > ROUGH && first.cell_size() > SMALLEST;
        let Some(second) = is_rough.then(|| closer(&first)).flatten() else { return };
        let third = (second.roughness() < first.roughness()).then(|| closer(&second)).flatten().unwrap_or(second);
        if third.roughness() < SMOOTHER * first.roughness() {
            for (index, crossing) in self.all.iter_mut().enumerate() {
                crossing.pose.at = third.crossing(index / (self.size + 1), index % (self.size + 1));
            }
        }
    }
}

/// A mesh moved onto the lines that show near it at twice the usual size; `None` unless a third of its crossings do.
fn measured_closely(pyramid: &Pyramid, mesh: &Mesh, polarity: Polarity) -> Option<Mesh> {
    let side = mesh.size() + 1;
    let measure = |index: usize| {
        let pose = Pose::on(|x, y| mesh.at(x, y), (index % side) as f32, (index / side) as f32);
        Crossing::measure(pyramid, Pose { across: pose.across * 0.5, down: pose.down * 0.5, ..pose }, NEAR, polarity)
    };
    let found: Vec<_> = (0..side * side).map(measure).collect();
    (3 * found.iter().filter(|it| it.is_complete()).count() > found.len())
        .then(|| Mesh::from_fn(mesh.size(), |row, column| found[row * side + column].pose.at))
}
