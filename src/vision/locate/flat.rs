//! Mending a mesh's stray crossings. A few that have slipped together onto notes, a caption or
//! handwriting agree with each other, and only the whole grid shows them up.

use super::crossing::{Crossing, Polarity, Pose};
use crate::vision::point::perspective;
use crate::vision::{Mesh, Point, Pyramid, median};

/// A grid is flat if its median crossing lies this near a plane's, in cells.
const FLAT: f32 = 0.035;
/// A crossing this far from the plane's is measured again there.
const STRAY: f32 = 0.1;
/// A crossing this far off can spoil the reading of its cells.
const SLIP: f32 = 0.2;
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

/// The mesh as it would be on a gently curved page, if some crossing lies well off that. Lines cannot
/// tell such a slip from a crease, so the choice between the two is the reader's.
pub fn smoothed(mesh: &Mesh) -> Option<Mesh> {
    let place = through([(2, 2), (7, 2), (7, 7), (2, 7)], |column, row| mesh.crossing(row, column))?;
    let plane = Mesh::from_fn(9, |row, column| place(column as f32, row as f32));
    let (size, mut worst) = (mesh.cell_size(), 0.0f32);
    let smooth = Mesh::from_fn(9, |row, column| {
        let near = |place: usize| place.saturating_sub(2).min(6)..(place + 3).clamp(4, 10);
        let bulges = near(row).flat_map(|r| near(column).map(move |c| (r, c)));
        let bulges = bulges.map(|(r, c)| mesh.crossing(r, c) - plane.crossing(r, c));
        let usual = |of: fn(Point) -> f32| median(bulges.clone().map(of)).unwrap_or(0.0);
        let expected = plane.crossing(row, column) + Point::new(usual(|p| p.x), usual(|p| p.y));
        let distance = (mesh.crossing(row, column) - expected).length() / size;
        worst = worst.max(distance);
        if distance > STRAY { expected } else { mesh.crossing(row, column) }
    });
    (worst > SLIP).then_some(smooth)
}

/// The flat map from cells to pixels that passes through four crossings.
fn through(anchors: [(usize, usize); 4], at: impl Fn(usize, usize) -> Point) -> Option<impl Fn(f32, f32) -> Point> {
    perspective(anchors.map(|(x, y)| (x as f32, y as f32)), anchors.map(|(column, row)| at(column, row)))
}

/// The poses of all 100 crossings on the plane through four, if the grid is flat on it.
fn plane(crossings: &[Crossing], anchors: &[(usize, usize); 4]) -> Option<Vec<Pose>> {
    let place = through(*anchors, |column, row| crossings[row * 10 + column].pose.at)?;
    let poses: Vec<_> = (0..100).map(|index| Pose::on(&place, (index % 10) as f32, (index / 10) as f32)).collect();
    (median(crossings.iter().zip(&poses).map(|(crossing, &pose)| distance(crossing, pose)))? < FLAT).then_some(poses)
}

fn distance(crossing: &Crossing, pose: Pose) -> f32 {
    (crossing.pose.at - pose.at).length() / pose.cell_size()
}
