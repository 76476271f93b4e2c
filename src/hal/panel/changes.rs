//! Which rectangles of a picture need sending.

use std::ops::Range;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

/// Starting a rectangle takes six system calls, about as long as sending this many pixels.
const RECTANGLE_COST: usize = 400;

struct Band {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Band {
    fn area(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    fn joined(&self, below: &Self) -> Self {
        let columns = self.columns.start.min(below.columns.start)..self.columns.end.max(below.columns.end);
        Self { columns, rows: self.rows.start..below.rows.end }
    }
}

/// Rectangles that cover every pixel in which two pictures differ, from the top down.
pub fn between(old: &[Rgb565], new: &[Rgb565], width: usize) -> impl Iterator<Item = Rectangle> + use<> {
    let mut bands: Vec<Band> = Vec::new();
    for (y, (old, new)) in old.chunks_exact(width).zip(new.chunks_exact(width)).enumerate() {
        let differs = |(old, new): (&Rgb565, &Rgb565)| old != new;
        let Some(first) = old.iter().zip(new).position(differs) else { continue };
        let last = old.iter().zip(new).rposition(differs).unwrap_or(first);
        let row = Band { columns: first..last + 1, rows: y..y + 1 };
        match bands.last_mut() {
            Some(band) if band.joined(&row).area() <= band.area() + row.area() + RECTANGLE_COST => {
                *band = band.joined(&row);
            }
            _ => bands.push(row),
        }
    }
    bands.into_iter().map(|Band { columns, rows }| {
        let corner = Point::new(columns.start as i32, rows.start as i32);
        Rectangle::new(corner, Size::new(columns.len() as u32, rows.len() as u32))
    })
}
