//! The homography that best fits weighted crossings.

use super::lattice::Site;
use crate::vision::{Mesh, Point};

/// The flat map from cells to pixels that passes nearest the points, by linear least squares; `None`
/// if they are degenerate.
pub fn fit_plane(points: &[(Site, Point, f32)]) -> Option<impl Fn(f32, f32) -> Point + Copy + use<>> {
    // Pixels are taken from the middle point, which keeps the equations well conditioned.
    let origin = points.get(points.len() / 2)?.1;
    let mut normal = [[0.0f64; 9]; 8];
    for &((row, column), point, weight) in points {
        let (x, y) = (f64::from(column), f64::from(row));
        let (u, v) = (f64::from(point.x - origin.x), f64::from(point.y - origin.y));
        let across = [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u];
        let down = [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v];
        for (equation, unknowns) in [(across, [0, 1, 2, 6, 7]), (down, [3, 4, 5, 6, 7])] {
            for unknown in unknowns {
                let factor = equation[unknown] * f64::from(weight);
                normal[unknown].iter_mut().zip(equation).for_each(|(sum, term)| *sum += factor * term);
            }
        }
    }
    let h = solve(normal)?.map(|entry| entry as f32);
    Some(move |x: f32, y: f32| {
        origin
            + Point::new(h[0] * x + h[1] * y + h[2], h[3] * x + h[4] * y + h[5]) * (1.0 / (h[6] * x + h[7] * y + 1.0))
    })
}

/// The mesh on a page that bends only gently: each crossing lies off the plane by the mean of those round it.
pub fn smoothed(mesh: &Mesh) -> Option<Mesh> {
    let lines = 0..=mesh.size();
    let sites = lines.clone().flat_map(|row| lines.clone().map(move |column| (row, column)));
    let points: Vec<_> =
        sites.map(|(row, column)| ((row as i32, column as i32), mesh.crossing(row, column), 1.0)).collect();
    let plane = fit_plane(&points)?;
    Some(Mesh::from_fn(mesh.size(), |row, column| {
        let near = |line: usize| line.saturating_sub(2)..(line + 3).min(mesh.size() + 1);
        let around = near(row).flat_map(|row| near(column).map(move |column| (row, column)));
        let bulge = around.fold(Point::default(), |sum, (r, c)| sum + mesh.crossing(r, c) - plane(c as f32, r as f32));
        plane(column as f32, row as f32) + bulge * (1.0 / (near(row).len() * near(column).len()) as f32)
    }))
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so they need no pivoting.
fn solve(mut rows: [[f64; 9]; 8]) -> Option<[f64; 8]> {
    for pivot in 0..8 {
        let leading = Some(rows[pivot][pivot]).filter(|&leading| leading > 1e-9)?;
        let scaled = rows[pivot].map(|entry| entry / leading);
        for row in &mut rows {
            let factor = row[pivot];
            row.iter_mut().zip(scaled).for_each(|(entry, term)| *entry -= factor * term);
        }
        rows[pivot] = scaled;
    }
    Some(rows.map(|row| row[8]))
}
