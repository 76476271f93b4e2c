//! The shape of one character, in a form that can be drawn at any size and weight.

use std::sync::OnceLock;

use sudokam::internal::vision::Point;

/// Steps of the stored distance in one pixel.
const STEPS: f32 = 16.0;
/// Bare pixels kept around the ink, so that strokes can grow.
const BORDER: usize = 4;

/// A character as the signed distance to its outline, negative inside the ink. Its units are those
/// of its own size: the ink's longer side is 1 long, and the centre of its box is the origin.
#[derive(Clone, Debug)]
pub struct Glyph {
    width: usize,
    height: usize,
    distances: Vec<i8>,
    /// The ink's longer side, in pixels.
    size: f32,
    stroke: f32,
    skeleton: OnceLock<Option<Box<Glyph>>>,
}

impl Glyph {
    /// The glyph in a picture of ink from 0 to 1, row by row; `None` if it is blank.
    pub fn from_ink(width: usize, ink: &[f32]) -> Option<Self> {
        let inked = || (0..ink.len()).filter(|&at| ink[at] > 0.4).map(|at| (at % width, at / width));
        let (left, right) = (inked().map(|at| at.0).min()?, inked().map(|at| at.0).max()?);
        let (top, bottom) = (inked().next()?.1, inked().next_back()?.1);
        let (columns, rows) = (right - left + 1 + 2 * BORDER, bottom - top + 1 + 2 * BORDER);
        let mut cropped = vec![0.0; columns * rows];
        for y in top.saturating_sub(1)..(bottom + 2).min(ink.len() / width) {
            for x in left.saturating_sub(1)..(right + 2).min(width) {
                cropped[(y + BORDER - top) * columns + x + BORDER - left] = ink[y * width + x].min(1.0);
            }
        }
        let outside = distances_from(columns, cropped.iter().copied());
        let inside = distances_from(columns, cropped.iter().map(|ink| 1.0 - ink));
        let signed = cropped.iter().zip(outside).zip(inside).map(|((&ink, o), i)| if ink < 0.5 { o } else { -i });
        // A stroke's area is its width times half its outline.
        let slope = |at: usize| Point::new(cropped[at] - cropped[at - 1], cropped[at] - cropped[at - columns]).length();
        let outline: f32 = (columns..cropped.len()).map(slope).sum();
        let size = (columns.max(rows) - 2 * BORDER) as f32;
        Some(Self {
            width: columns,
            height: rows,
            distances: signed.map(|distance| (distance * STEPS).round() as i8).collect(),
            size,
            stroke: 2.0 * cropped.iter().sum::<f32>() / outline / size,
            skeleton: OnceLock::new(),
        })
    }

    /// The width and height of the ink.
    pub fn extent(&self) -> Point {
        Point::new((self.width - 2 * BORDER) as f32, (self.height - 2 * BORDER) as f32) * (1.0 / self.size)
    }

    /// The mean width of its strokes.
    pub fn stroke(&self) -> f32 {
        self.stroke
    }

    /// How far a place lies outside the ink; a large number far from it.
    #[inline]
    pub fn distance(&self, at: Point) -> f32 {
        let x = at.x * self.size + (self.width - 1) as f32 / 2.0;
        let y = at.y * self.size + (self.height - 1) as f32 / 2.0;
        let (left, top) = (x as u32, y as u32);
        if x < 0.0 || y < 0.0 || left as usize + 1 >= self.width || top as usize + 1 >= self.height {
            return f32::MAX;
        }
        let square = &self.distances[top as usize * self.width + left as usize..][..self.width + 2];
        let along =
            |at: usize| f32::from(square[at]) + (f32::from(square[at + 1]) - f32::from(square[at])) * (x - left as f32);
        (along(0) + (along(self.width) - along(0)) * (y - top as f32)) / (STEPS * self.size)
    }

    /// The same path in a fine, even line: what a ballpoint leaves where a felt pen left this.
    pub fn skeleton(&self) -> &Self {
        self.skeleton.get_or_init(|| self.thinned().map(Box::new)).as_deref().unwrap_or(self)
    }

    fn thinned(&self) -> Option<Self> {
        const SIDE: usize = 60;
        const SIZE: f32 = 50.0;
        let place = |at: usize| (at as f32 + 0.5 - SIDE as f32 / 2.0) / SIZE;
        let inked = |at: usize| self.distance(Point::new(place(at % SIDE), place(at / SIDE))) < 0.0;
        let mut ink: Vec<bool> = (0..SIDE * SIDE).map(inked).collect();
        let before = ink.iter().filter(|&&ink| ink).count() as f32;
        thin(SIDE, &mut ink);
        let length = ink.iter().filter(|&&ink| ink).count() as f32;
        // A blob, such as a loop that filled with ink, has no path to follow.
        if before > length * SIZE * 0.16 {
            return None;
        }
        let mut line = vec![0.0; ink.len()];
        for at in (0..ink.len()).filter(|&at| ink[at]) {
            line[at] += 1.0;
            [at - 1, at + 1, at - SIDE, at + SIDE].into_iter().for_each(|next| line[next] += 0.3);
        }
        Self::from_ink(SIDE, &line)
    }
}

/// Each pixel's distance to the half-inked edge, by a chamfer pass in each direction.
fn distances_from(width: usize, ink: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut distances: Vec<f32> = ink.map(|ink| if ink > 0.05 { 0.5 - ink } else { 8.0 }).collect();
    let neighbours = [(1, 1.0), (width - 1, 1.4), (width, 1.0), (width + 1, 1.4)];
    for _ in 0..2 {
        for at in width + 1..distances.len() {
            let through = neighbours.map(|(back, step)| distances[at - back] + step);
            distances[at] = through.into_iter().fold(distances[at], f32::min);
        }
        distances.reverse();
    }
    distances
}

/// Peels ink down to lines one pixel wide, by Zhang and Suen's method. The border must be bare.
fn thin(width: usize, ink: &mut [bool]) {
    let mut remaining: Vec<usize> = (0..ink.len()).filter(|&at| ink[at]).collect();
    loop {
        let before = remaining.len();
        for first in [true, false] {
            let removable = |&at: &usize| {
                let (up, down) = (at - width, at + width);
                let ring = [up, up + 1, at + 1, down + 1, down, down - 1, at - 1, up - 1].map(|next| ink[next]);
                let [north, _, east, _, south, _, west, _] = ring;
                let runs = (0..8).filter(|&i| !ring[i] && ring[(i + 1) % 8]).count();
                let held = if first { east && south && (north || west) } else { north && west && (east || south) };
                runs == 1 && !held && (3..=6).contains(&ring.iter().filter(|&&ink| ink).count())
            };
            let (removed, kept): (Vec<usize>, _) = remaining.iter().copied().partition(removable);
            removed.into_iter().for_each(|at| ink[at] = false);
            remaining = kept;
        }
        if remaining.len() == before {
            return;
        }
    }
}
