//! The size, place, weight and colour of the digit in a cell.

use super::sheet::{SIDE, Sheet};
use crate::vision::{PATCH_SPAN, Pyramid};

/// One patch pixel, in cells.
pub const PIXEL: f32 = PATCH_SPAN / SIDE as f32;
/// The rows and columns in which a digit is traced: all but the lines.
const REACH: std::ops::Range<usize> = 4..SIDE - 4;

/// How a digit looks, apart from which digit it is. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    pub height: f32,
    pub width: f32,
    /// Its middle, from the middle of the cell.
    pub x: f32,
    pub y: f32,
    /// The logarithm of the ink in a unit length of stroke, which blur does not change.
    pub weight: f32,
    /// Its grey level, and its red and blue less its green, as shares of white.
    pub level: f32,
    pub red: f32,
    pub blue: f32,
}

impl Ink {
    /// Measures the mark nearest the middle of a cell; `None` if there is none.
    pub fn of(pyramid: &Pyramid, sheet: &Sheet, cell: usize) -> Option<Self> {
        let tile = &sheet.tiles[cell];
        let pixels = &tile.patch.pixels;
        let limit = (tile.tone.paper - 0.45 * tile.tone.dark) as u8;
        let mut mark = trace(pixels, limit)?;
        let span = |place: fn(usize) -> usize| {
            let (low, high) = mark.iter().fold((SIDE, 0), |(low, high), &at| (low.min(place(at)), high.max(place(at))));
            (low, high + 1)
        };
        let ((left, right), (top, bottom)) = (span(|at| at % SIDE), span(|at| at / SIDE));
        let middle = |low: usize, high: usize| ((low + high) as f32 - SIDE as f32) / 2.0 * PIXEL;
        let sides = |&at: &usize| {
            [at - 1, at + 1, at - SIDE, at + SIDE].into_iter().filter(|&next| pixels[next] >= limit).count()
        };
        let length = mark.iter().map(sides).sum::<usize>().max(1) as f32 / 2.0;
        let amount =
            mark.iter().map(|&at| tile.tone.paper - f32::from(pixels[at])).sum::<f32>() / tile.tone.paper.max(8.0);

        const CORE: usize = 8;
        if mark.len() > CORE {
            mark.select_nth_unstable_by_key(CORE, |&at| pixels[at]);
            mark.truncate(CORE);
        }
        // A photo's white is its paper, shadow and all; a dark screen's is the full scale.
        let white = if tile.inverted { 255.0 } else { tile.tone.paper.max(30.0) } * mark.len() as f32;
        let mut colour = [0.0; 3];
        for &at in &mark {
            let place =
                |start: usize, pixel: usize| start as f32 + 0.5 + (pixel as f32 + 0.5 - SIDE as f32 / 2.0) * PIXEL;
            let point = sheet.grid.mesh.at(place(cell % 9, at % SIDE), place(cell / 9, at / SIDE));
            let rgb = pyramid.frame().rgb(point.x as i32, point.y as i32);
            colour.iter_mut().zip(rgb).for_each(|(sum, channel)| *sum += f32::from(channel) / white);
        }
        Some(Self {
            height: (bottom - top) as f32 * PIXEL,
            width: (right - left) as f32 * PIXEL,
            x: middle(left, right),
            y: middle(top, bottom),
            weight: (amount / length).max(0.01).ln(),
            level: mark.iter().map(|&at| f32::from(pixels[at])).sum::<f32>() / white,
            red: colour[0] - colour[1],
            blue: colour[2] - colour[1],
        })
    }
}

/// The pixels darker than `limit` that connect to the middle of the patch.
fn trace(pixels: &[u8], limit: u8) -> Option<Vec<usize>> {
    let mut open = [false; SIDE * SIDE];
    for (y, x) in REACH.flat_map(|y| REACH.map(move |x| (y, x))) {
        open[y * SIDE + x] = pixels[y * SIDE + x] < limit;
    }
    let mut mark = Vec::with_capacity(256);
    // Every piece in the middle counts, since a thin stroke may be broken.
    for radius in [4, 8] {
        let middle = SIDE / 2 - radius..SIDE / 2 + radius;
        let places = middle.clone().flat_map(|y| middle.clone().map(move |x| y * SIDE + x));
        mark.extend(places.filter(|&at| std::mem::take(&mut open[at])));
        if !mark.is_empty() {
            break;
        }
    }
    let mut done = 0;
    while let Some(&at) = mark.get(done) {
        done += 1;
        for next in [at - SIDE - 1, at - SIDE, at - SIDE + 1, at - 1, at + 1, at + SIDE - 1, at + SIDE, at + SIDE + 1] {
            if std::mem::take(&mut open[next]) {
                mark.push(next);
            }
        }
    }
    (!mark.is_empty()).then_some(mark)
}
