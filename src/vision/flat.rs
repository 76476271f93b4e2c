//! Mending a flat grid's stray crossings. A few that have slipped together onto notes or
//! handwriting agree with each other, and only the whole grid shows them up.

use imageproc::geometric_transformations::Projection;

use super::crossing::{Crossing, Polarity, Pose};
use super::{Point, Pyramid, median};

/// A grid is flat if its median crossing lies this near a plane's, in cells.
const FLAT: f32 = 0.035;
/// A crossing this far from the plane's is measured again there.
const STRAY: f32 = 0.1;
/// Sets of four crossings that fix a plane, as (column, row). No two share one, so a slip spoils only some.
const ANCHORS: [[(usize, usize); 4]; 2] = [[(3, 0), (9, 3), (6, 9), (0, 6)], [(6, 0), (9, 6), (3, 9), (0, 3)]];

/// Moves the strays among 100 crossings onto the plane of the rest, where lines show there too.
pub fn mend(pyramid: &Pyramid, crossings: &mut [Crossing], polarity: Polarity) {
    let Some(plane) = ANCHORS.iter().find_map(|anchors| plane(crossings, anchors)) else { return };
    for (crossing, pose) in crossings.iter_mut().zip(plane) {
        if distance(crossing, pose) > STRAY {
            let again = Crossing::measure(pyramid, pose, STRAY / 3.0, polarity);
            if again.arms_shown() >= crossing.arms_shown() {
                *crossing = again;
            }
        }
    }
}

/// The poses of all 100 crossings on the plane through four, if the grid is flat on it.
fn plane(crossings: &[Crossing], anchors: &[(usize, usize); 4]) -> Option<Vec<Pose>> {
    let found = anchors.map(|(column, row)| crossings[row * 10 + column].pose.at);
    let projection =
        Projection::from_control_points(anchors.map(|(x, y)| (x as f32, y as f32)), found.map(|p| (p.x, p.y)))?;
    let place = |x, y| {
        let (x, y) = projection * (x, y);
        Point::new(x, y)
    };
    let poses: Vec<_> = (0..100).map(|index| Pose::on(place, (index % 10) as f32, (index / 10) as f32)).collect();
    (median(crossings.iter().zip(&poses).map(|(crossing, &pose)| distance(crossing, pose)))? < FLAT).then_some(poses)
}

fn distance(crossing: &Crossing, pose: Pose) -> f32 {
    (crossing.pose.at - pose.at).length() / pose.cell_size()
}
