//! Where a page lies before the camera, and how it bends.

use super::Dice;
use super::sheet::wave;
use sudokam::internal::vision::Point;

/// From the camera to the grid's centre, in cells.
const DISTANCE: f32 = 16.0;
const MIDDLE: Point = Point::new(4.5, 4.5);

/// A fold in the paper.
#[derive(Clone, Copy, Debug)]
pub struct Crease {
    /// A place on it, in cells.
    pub through: Point,
    /// The direction across it, of length 1.
    pub across: Point,
    /// How far it seems to push the print aside, in cells.
    pub push: Point,
}

impl Crease {
    pub fn random(dice: &mut Dice) -> Self {
        Self { through: dice.place(9.0), across: dice.direction(), push: dice.offset(0.09) }
    }

    /// How far across it a place lies, in cells.
    pub(super) fn side(&self, at: Point) -> f32 {
        (at - self.through).dot(self.across)
    }
}

/// The mapping between the page, in cells, and the frame, in pixels.
#[derive(Clone, Debug, Default)]
pub struct Pose {
    /// Where the grid's centre appears.
    pub centre: Point,
    /// The side of a cell there before any tilt, in pixels.
    pub cell: f32,
    /// Clockwise, in degrees.
    pub rotation: f32,
    /// How far the page's right side (x) and its top (y) lean away, in degrees.
    pub tilt: Point,
    /// How far the rows bow, in cells.
    pub curl: f32,
    pub creases: Vec<Crease>,
}

impl Pose {
    /// Where a place on the page appears.
    pub fn to_frame(&self, page: Point) -> Point {
        let flat = (0..12).fold(page, |guess, _| page - self.bend(guess)) - MIDDLE;
        let (across, down, depth) = self.axes();
        self.centre + (across * flat.x + down * flat.y) * (1.0 / (1.0 + depth.dot(flat)))
    }

    /// The inverse of `to_frame`. Pixels beyond the horizon map far off the page.
    pub fn to_page(&self) -> impl Fn(Point) -> Point {
        let (across, down, depth) = self.axes();
        move |pixel| {
            let seen = pixel - self.centre;
            let ray = Point::new(seen.cross(down), across.cross(seen)) * (1.0 / across.cross(down));
            let flat = ray * (1.0 / (1.0 - depth.dot(ray)).max(0.01)) + MIDDLE;
            flat + self.bend(flat)
        }
    }

    /// A step right and a step down the page as the camera sees them, and how depth grows with each.
    fn axes(&self) -> (Point, Point, Point) {
        let [(sin, cos), (yaw_sin, yaw_cos), (pitch_sin, pitch_cos)] =
            [self.rotation, self.tilt.x, self.tilt.y].map(|degrees| degrees.to_radians().sin_cos());
        let depth = Point::new(yaw_sin, -pitch_sin) * (1.0 / DISTANCE);
        (Point::new(cos, sin) * (self.cell * yaw_cos), Point::new(-sin, cos) * (self.cell * pitch_cos), depth)
    }

    fn bend(&self, at: Point) -> Point {
        let bow = Point::new(0.25 * wave(at.x / 14.0), wave(at.x / 20.0 + 0.58) * (1.0 - at.y / 14.0) - 0.63);
        let ridge = |crease: &Crease| crease.push * (1.0 - crease.side(at).abs() / 2.0).max(0.0);
        self.creases.iter().fold(bow * self.curl, |sum, crease| sum + ridge(crease))
    }
}
