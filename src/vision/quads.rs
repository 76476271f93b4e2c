//! Four-sided contours. Each may be a cell, a box or a whole grid, and so a place to start from.

use image::GrayImage;
use imageproc::contours::{BorderType, Contour, find_contours};
use imageproc::geometry::{approximate_polygon_dp, convex_hull};

use super::Point;

type Pixel = imageproc::point::Point<i32>;

/// The shortest side worth a look, in pixels of the mask.
const SMALLEST_SIDE: f32 = 5.0;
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

/// The quads in a mask that is `scale` times smaller than the frame.
pub fn find_quads(mask: &GrayImage, scale: f32) -> Vec<Quad> {
    find_contours::<i32>(mask).into_iter().filter_map(|contour| quad(contour, scale)).collect()
}

fn quad(contour: Contour<i32>, scale: f32) -> Option<Quad> {
    if contour.points.len() < 4 * SMALLEST_SIDE as usize {
        return None;
    }
    // The hull ignores a digit that touches the wall of its cell.
    let mut corners = simplify(convex_hull(row_ends(&contour.points)?))?;
    let [a, b, c, d] = corners;
    let area = (c - a).cross(d - b) / 2.0;
    if area < 0.0 {
        corners.reverse();
    }
    let side = area.abs().sqrt();
    let lengths = [b - a, c - b, d - c, a - d].map(Point::length);
    let even = |p: f32, q: f32| p.max(q) < 1.7 * p.min(q);
    let square = lengths.iter().all(|&length| (0.6 * side..1.65 * side).contains(&length));
    if side < SMALLEST_SIDE || !square || !even(lengths[0], lengths[2]) || !even(lengths[1], lengths[3]) {
        return None;
    }
    let centre = (a + b + c + d) * 0.25;
    let outward = if contour.border_type == BorderType::Hole { HALF_LINE } else { -HALF_LINE };
    let growth = 1.0 + 2.0 * outward / side;
    Some(Quad {
        corners: corners.map(|corner| centre.towards(corner, growth) * scale),
        centre: centre * scale,
        side: side * growth * scale,
    })
}

/// The first and last point of each row, which is all that a hull needs; `None` for a sliver.
fn row_ends(points: &[Pixel]) -> Option<Vec<Pixel>> {
    let span = |(low, high): (i32, i32), value: i32| (low.min(value), high.max(value));
    let none = (i32::MAX, i32::MIN);
    let (left, right) = points.iter().map(|p| p.x).fold(none, span);
    let (top, bottom) = points.iter().map(|p| p.y).fold(none, span);
    let (short, long) = ((right - left).min(bottom - top), (right - left).max(bottom - top));
    if short < SMALLEST_SIDE as i32 || long > 3 * short {
        return None;
    }
    let mut rows = vec![none; (bottom - top + 1) as usize];
    for point in points {
        let row = &mut rows[(point.y - top) as usize];
        *row = span(*row, point.x);
    }
    Some(rows.iter().zip(top..).flat_map(|(&(first, last), y)| [Pixel::new(first, y), Pixel::new(last, y)]).collect())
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
