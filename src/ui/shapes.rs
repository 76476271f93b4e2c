//! Rectangles, and the smooth-edged shapes that embedded-graphics does not have.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{PrimitiveStyle, PrimitiveStyleBuilder, Rectangle, StrokeAlignment};

use super::Canvas;
use super::area::Area;

/// A place on the panel. The top left pixel covers (0, 0) to (1, 1).
pub type Spot = (f32, f32);

impl Canvas {
    pub(super) fn fill(&mut self, area: Area, colour: Rgb565) {
        let Ok(()) = Rectangle::from(area).into_styled(PrimitiveStyle::with_fill(colour)).draw(self);
    }

    /// A border just inside `area`.
    pub(super) fn frame(&mut self, area: Area, width: u32, colour: Rgb565) {
        let style = PrimitiveStyleBuilder::new()
            .stroke_color(colour)
            .stroke_width(width)
            .stroke_alignment(StrokeAlignment::Inside);
        let Ok(()) = Rectangle::from(area).into_styled(style.build()).draw(self);
    }

    pub(super) fn rounded(&mut self, area: Area, radius: i32, colour: Rgb565) {
        self.fill(area.inset(radius, 0), colour);
        self.fill(area.inset(0, radius), colour);
        for (x, inner_x) in [(area.x, area.x + radius), (area.right() - radius, area.right() - radius)] {
            for (y, inner_y) in [(area.y, area.y + radius), (area.bottom() - radius, area.bottom() - radius)] {
                let centre = (inner_x as f32, inner_y as f32);
                self.shade(Area::new(x, y, radius, radius), colour, |spot| distance(spot, centre) - radius as f32);
            }
        }
    }

    pub(super) fn disc(&mut self, centre: Spot, radius: f32, colour: Rgb565) {
        self.shade(around(centre, centre, radius), colour, |spot| distance(spot, centre) - radius);
    }

    /// A circle whose outer edge is at `radius`.
    pub(super) fn ring(&mut self, centre: Spot, radius: f32, width: f32, colour: Rgb565) {
        let half = width / 2.0;
        self.shade(around(centre, centre, radius), colour, |spot| {
            (distance(spot, centre) - radius + half).abs() - half
        });
    }

    /// A line with round ends.
    pub(super) fn stroke(&mut self, from: Spot, to: Spot, width: f32, colour: Rgb565) {
        self.shade(around(from, to, width / 2.0), colour, |spot| from_segment(spot, from, to) - width / 2.0);
    }

    /// Paints the shape whose edge is `outside` pixels away from each spot (negative within it).
    fn shade(&mut self, bounds: Area, colour: Rgb565, outside: impl Fn(Spot) -> f32) {
        self.wash(bounds, colour, 1.0, outside);
    }

    /// Paints such a shape, as far as it lies in `bounds`. An `opacity` below 1 lets the ground show through.
    pub(super) fn wash(&mut self, bounds: Area, colour: Rgb565, opacity: f32, outside: impl Fn(Spot) -> f32) {
        for y in bounds.y..bounds.bottom() {
            for x in bounds.x..bounds.right() {
                let coverage = (0.5 - outside((x as f32 + 0.5, y as f32 + 0.5))).clamp(0.0, 1.0);
                self.blend(x, y, colour, (coverage * opacity * 255.0) as u8);
            }
        }
    }
}

/// How far a spot is from the straight line between two others.
pub fn from_segment(spot: Spot, from: Spot, to: Spot) -> f32 {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let inverse_square = 1.0 / (dx * dx + dy * dy).max(f32::EPSILON);
    let along = (((spot.0 - from.0) * dx + (spot.1 - from.1) * dy) * inverse_square).clamp(0.0, 1.0);
    distance(spot, (from.0 + along * dx, from.1 + along * dy))
}

pub fn distance(a: Spot, b: Spot) -> f32 {
    let (dx, dy) = (a.0 - b.0, a.1 - b.1);
    (dx * dx + dy * dy).sqrt()
}

/// The pixels within `reach` of the box that two spots span.
fn around(a: Spot, b: Spot, reach: f32) -> Area {
    let (x, y) = ((a.0.min(b.0) - reach).floor() as i32, (a.1.min(b.1) - reach).floor() as i32);
    Area::new(x, y, (a.0.max(b.0) + reach).ceil() as i32 - x, (a.1.max(b.1) + reach).ceil() as i32 - y)
}
