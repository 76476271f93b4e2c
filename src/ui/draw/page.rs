//! The person's own page, flattened through its mesh.

use std::ops::Range;

use embedded_graphics::prelude::*;

use super::pixel;
use crate::ui::Canvas;
use crate::ui::area::Area;
use crate::vision::{Frame, Mesh, Point};

/// Fills `area` with a part of the grid, given in cells, brightened so that a dim photo is still clear.
pub fn draw(frame: &Frame, mesh: &Mesh, columns: Range<f32>, rows: Range<f32>, area: Area, canvas: &mut Canvas) {
    let step = ((columns.end - columns.start) / area.width as f32, (rows.end - rows.start) / area.height as f32);
    let place = |x: f32, y: f32| mesh.at(columns.start + x * step.0, rows.start + y * step.1);
    // Frame pixels to a panel pixel: above one they are averaged, below one interpolated.
    let shrink = mesh.cell_size() * step.0;
    let mut colours = Vec::new();
    for y in 0..area.height {
        for x in 0..area.width {
            let centre = place(x as f32 + 0.5, y as f32 + 0.5);
            colours.push(if shrink > 1.5 { averaged(frame, centre, shrink) } else { interpolated(frame, centre) });
        }
    }
    let gain = gain(&colours);
    let brightened = colours.iter().map(|colour| pixel(colour.map(|level| (f32::from(level) * gain) as u8)));
    let Ok(()) = canvas.fill_contiguous(&area.into(), brightened);
}

/// Four samples in a tilted square, so that none shares a row or a column and thin lines survive.
fn averaged(frame: &Frame, centre: Point, span: f32) -> [u8; 3] {
    let samples = [(-0.125, -0.375), (0.375, -0.125), (0.125, 0.375), (-0.375, 0.125)]
        .map(|(x, y)| frame.rgb((centre.x + x * span) as i32, (centre.y + y * span) as i32));
    [0, 1, 2].map(|channel| (samples.iter().map(|sample| u16::from(sample[channel])).sum::<u16>() / 4) as u8)
}

fn interpolated(frame: &Frame, at: Point) -> [u8; 3] {
    let (left, top) = ((at.x - 0.5).floor(), (at.y - 0.5).floor());
    let (across, down) = (at.x - 0.5 - left, at.y - 0.5 - top);
    let [a, b, c, d] = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| frame.rgb((left + x) as i32, (top + y) as i32).map(f32::from));
    [0, 1, 2].map(|i| ((a[i] + (b[i] - a[i]) * across) * (1.0 - down) + (c[i] + (d[i] - c[i]) * across) * down) as u8)
}

/// The factor that makes the paper nearly white. It is capped, since it also multiplies the noise.
fn gain(colours: &[[u8; 3]]) -> f32 {
    let mut levels: Vec<u8> = colours.iter().step_by(7).map(|&[red, green, blue]| red.max(green).max(blue)).collect();
    levels.sort_unstable();
    levels.get(levels.len() * 9 / 10).map_or(1.0, |&paper| (245.0 / f32::from(paper)).clamp(1.0, 3.0))
}
