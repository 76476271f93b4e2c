//! Four-sided contours. Each may be a cell, a box or a whole grid, and so a place to start from.

use imageproc::geometry::{approximate_polygon_dp, convex_hull};

use super::outlines::{Outline, Pixel, SMALLEST_SIDE};
use crate::vision::Point;

/// How far the middle of a blurred and dilated line lies from its contour, in pixels of the mask.
const HALF_LINE: f32 = 1.5;

/// A roughly square outline.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// Clockwise, in frame pixels.
    pub corners: [Point; 4],
    pub centre: Point,
    /// The side of a square of the same area.
    pub side: f32,
}

/// The quads among the outlines in a mask that is `scale` times smaller than the frame.
pub fn find_quads(outlines: &[Outline], scale: f32) -> Vec<Quad> {
    outlines.iter().filter_map(|outline| quad(outline, scale)).collect()
}

fn quad(outline: &Outline, scale: f32) -> Option<Quad> {
    // The hull ignores a digit that touches the wall of its cell.
    let mut corners = simplify(convex_hull(outline.row_ends()))?;
    let [a, b, c, d] = corners;
    let area = (c - a).cross(d - b) / 2.0;
    if area < 0.0 {
        corners.reverse();
    }
    let side = area.abs().sqrt();
    let lengths = [b - a, c - b, d - c, a - d].map(Point::length);
    let even = |p: f32, q: f32| p.max(q) < 1.7 * p.min(q);
    let square = lengths.iter().all(|&length| (0.6 * side..1.65 * side).contains(&length));
    if side < SMALLEST_SIDE as f32 || !square || !even(lengths[0], lengths[2]) || !even(lengths[1], lengths[3]) {
        return None;
    }
    let centre = (a + b + c + d) * 0.25;
    let outward = if outline.is_hole { HALF_LINE } else { -HALF_LINE };
    let growth = 1.0 + 2.0 * outward / side;
    Some(Quad {
        corners: corners.map(|corner| centre.towards(corner, growth) * scale),
        centre: centre * scale,
        side: side * growth * scale,
    })
}

/// The corners of a convex polygon, if it simplifies to four.
fn simplify(mut hull: Vec<Pixel>) -> Option<[Point; 4]> {
    let point = |pixel: Pixel| Point::new(pixel.x as f32 + 0.5, pixel.y as f32 + 0.5);
    let farthest = |hull: &[Pixel]| {
        (0..hull.len())
            .max_by_key(|&i| i64::from(hull[i].x - hull[0].x).pow(2) + i64::from(hull[i].y - hull[0].y).pow(2))
    };
    // Simplification keeps the ends of a curve, so cut the ring at two opposite corners.
    let first = farthest(&hull)?;
    hull.rotate_left(first);
    let opposite = farthest(&hull).filter(|&index| index > 0)?;
    let tolerance = 0.12 * f64::from((point(hull[opposite]) - point(hull[0])).length());
    hull.push(hull[0]);
    let halves = [&hull[..=opposite], &hull[opposite..]].map(|half| approximate_polygon_dp(half, tolerance, false));
    match (&halves[0][..], &halves[1][..]) {
        (&[a, b, c], &[_, d, _]) => Some([a, b, c, d].map(point)),
        _ => None,
    }
}
