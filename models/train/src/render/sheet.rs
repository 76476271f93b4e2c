//! Painting shapes on a grid, whether it is a fresh page or lies in a photo.

use super::{Canvas, Colour, Photo};
use sudokam::internal::vision::{Mesh, Point};

/// How a shape changes what is under it.
#[derive(Clone, Copy, Debug)]
pub enum Paint {
    /// Hides it.
    Opaque(Colour),
    /// Darkens it, as ink does.
    Ink(Colour),
}

/// A canvas with a grid on it. Places and lengths are in cells, as in [`Mesh::at`].
#[derive(Clone, Debug)]
pub struct Sheet {
    pub(super) canvas: Canvas,
    pub(super) mesh: Mesh,
}

impl Sheet {
    /// Bare paper for a grid of `cell` pixels a cell, with a margin in cells on every side.
    pub fn new(cell: f32, margin: f32, paper: Colour) -> Self {
        let side = ((9.0 + 2.0 * margin) * cell).ceil() as usize;
        Self {
            canvas: Canvas { width: side, height: side, pixels: vec![paper; side * side] },
            mesh: Mesh::from_fn(9, |row, column| Point::new(column as f32 + margin, row as f32 + margin) * cell),
        }
    }

    /// A photo to paint on.
    pub fn over(photo: &Photo) -> Self {
        Self { canvas: Canvas::from_frame(&photo.frame), mesh: photo.mesh.clone() }
    }

    pub fn to_photo(&self) -> Photo {
        Photo { frame: self.canvas.to_frame(), mesh: self.mesh.clone() }
    }

    /// The side of a pixel, in cells.
    pub fn pixel(&self) -> f32 {
        1.0 / self.mesh.cell_size()
    }

    /// Lets `draw` paint as if the grid were `scale` times the size and began at `corner`.
    pub fn inset(&mut self, corner: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        let inner = Mesh::from_fn(9, |row, k| self.mesh.at(corner.x + k as f32 * scale, corner.y + row as f32 * scale));
        let outer = std::mem::replace(&mut self.mesh, inner);
        draw(self);
        self.mesh = outer;
    }

    /// Paints within `reach` of `centre` along each axis. `cover` takes a displacement from the
    /// centre and says how much paint lands there; it is clamped to 0-1.
    pub fn paint(&mut self, centre: Point, reach: Point, paint: Paint, mut cover: impl FnMut(Point) -> f32) {
        self.blend(centre, reach, |at, under| {
            let cover = cover(at);
            match paint {
                _ if cover <= 0.0 => under,
                Paint::Opaque(colour) => under.towards(colour, cover.min(1.0)),
                Paint::Ink(colour) => under.towards(under.filtered(colour), cover.min(1.0)),
            }
        });
    }

    /// Replaces each pixel within `reach` of `centre` by what `mix` makes of its displacement and colour.
    pub fn blend(&mut self, centre: Point, reach: Point, mut mix: impl FnMut(Point, Colour) -> Colour) {
        let at = |dx: f32, dy: f32| self.mesh.at(centre.x + dx, centre.y + dy);
        let (origin, across, down) = (at(0.0, 0.0), at(0.5, 0.0) - at(-0.5, 0.0), at(0.0, 0.5) - at(0.0, -0.5));
        let span = |middle: f32, across: f32, down: f32, limit: usize| {
            let half = across.abs() * reach.x + down.abs() * reach.y + 1.0;
            (middle - half) as usize..((middle + half + 1.0) as usize).min(limit)
        };
        let (width, scale) = (self.canvas.width, 1.0 / across.cross(down));
        for y in span(origin.y, across.y, down.y, self.canvas.height) {
            for x in span(origin.x, across.x, down.x, width) {
                let from_origin = Point::new(x as i32 as f32 + 0.5, y as i32 as f32 + 0.5) - origin;
                let pixel = &mut self.canvas.pixels[y * width + x];
                *pixel = mix(Point::new(from_origin.cross(down), across.cross(from_origin)) * scale, *pixel);
            }
        }
    }

    /// A rectangle that extends `half` from its centre, with corners of this radius.
    pub fn tile(&mut self, centre: Point, half: Point, radius: f32, paint: Paint) {
        let sharpness = 1.0 / self.pixel();
        self.paint(centre, half, paint, |at| 0.5 - tile_distance(at, half, radius) * sharpness);
    }

    /// The outline of a tile.
    pub fn ring(&mut self, centre: Point, half: Point, radius: f32, width: f32, paint: Paint) {
        let pixel = self.pixel();
        let reach = half + Point::new(width, width);
        self.paint(centre, reach, paint, |at| band(tile_distance(at, half, radius), width, pixel));
    }

    /// A straight line with round ends.
    pub fn line(&mut self, from: Point, to: Point, width: f32, paint: Paint) {
        let (half, pixel) = ((to - from) * 0.5, self.pixel());
        let reach = Point::new(half.x.abs() + width, half.y.abs() + width);
        self.paint(from + half, reach, paint, |at| band(segment_distance(at, -half, half), width, pixel));
    }
}

/// The centre of cell number `cell`, 0-80.
pub fn centre_of(cell: usize) -> Point {
    Point::new((cell % 9) as f32 + 0.5, (cell / 9) as f32 + 0.5)
}

/// The share of a pixel that a line of this width covers, `distance` from the line's middle.
pub(super) fn band(distance: f32, width: f32, pixel: f32) -> f32 {
    (0.5 + (width / 2.0 - distance.abs()) / pixel).min(width / pixel)
}

pub(super) fn segment_distance(at: Point, from: Point, to: Point) -> f32 {
    let along = to - from;
    let share = ((at - from).dot(along) / along.dot(along).max(1e-9)).clamp(0.0, 1.0);
    (at - from - along * share).length()
}

fn tile_distance(at: Point, half: Point, radius: f32) -> f32 {
    let (x, y) = (at.x.abs() - half.x + radius, at.y.abs() - half.y + radius);
    Point::new(x.max(0.0), y.max(0.0)).length() + x.max(y).min(0.0) - radius
}

/// A smooth wave between -1 and 1 with a period of 1, much cheaper than a sine.
#[inline]
pub(super) fn wave(phase: f32) -> f32 {
    let shifted = phase + 1024.0;
    let x = 2.0 * (shifted - shifted as i32 as f32) - 1.0;
    4.0 * x * (1.0 - x.abs())
}
