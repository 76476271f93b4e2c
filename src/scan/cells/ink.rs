//! The size, place, weight and colour of the largest mark in a cell.

use std::ops::Range;

use super::sheet::{SIDE, Sheet};
use super::trace::{Blot, REACH};
use crate::vision::{PATCH_SPAN, Point, Pyramid};

/// One patch pixel, in cells.
const PIXEL: f32 = PATCH_SPAN / SIDE as f32;
/// How many of a mark's pixels are asked for their colour.
const SAMPLE: usize = 16;

/// How a mark looks, apart from which symbol it is. Lengths are in cells.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ink {
    pub height: f32,
    pub width: f32,
    /// Its middle, from the middle of the cell.
    pub x: f32,
    pub y: f32,
    /// The logarithm of the ink in a unit length of stroke, which blur does not change.
    pub weight: f32,
    /// Its grey level, as a share of its paper's.
    pub level: f32,
    /// How much more red, and blue, than green it takes from its ground, for each part of light that it
    /// takes. Blur, fading and the colour of the lamp leave these alone.
    pub red: f32,
    pub blue: f32,
    /// The red, green and blue levels of its darkest spots. In a screenshot that is exactly the colour of its type.
    pub core: [f32; 3],
    /// Its share of all the inked pixels in its cell.
    pub share: f32,
}

impl Ink {
    /// Measures the largest mark in a cell; `None` if there is none.
    pub fn of(pyramid: &Pyramid, sheet: &Sheet, cell: usize) -> Option<Self> {
        let tile = &sheet.tiles[cell];
        let (all, pixels) = (Blot::of(tile), &tile.patch.pixels);
        let mark = all.largest_mark()?;
        let (places, [across, down]) = (mark.pixels().collect::<Vec<_>>(), mark.spans());
        let middle = |span: &Range<usize>| ((span.start + span.end) as f32 - SIDE as f32) / 2.0 * PIXEL;
        let amount = places.iter().map(|&at| tile.tone.paper - f32::from(pixels[at])).sum::<f32>() / tile.paper();
        let sample = places.iter().step_by(places.len().div_ceil(SAMPLE));
        let [red, blue] = hue(pyramid, sheet, cell, mean(sample.map(|&at| colour(pyramid, sheet, cell, at))));
        let least = places.iter().map(|&at| pixels[at]).min()?;
        let darkest = places.iter().filter(|&&at| f32::from(pixels[at] - least) <= tile.tone.dark / 24.0);
        Some(Self {
            height: down.len() as f32 * PIXEL,
            width: across.len() as f32 * PIXEL,
            x: middle(&across),
            y: middle(&down),
            weight: (2.0 * amount / mark.outline() as f32).max(0.01).ln(),
            level: 1.0 - tile.depth(),
            red,
            blue,
            core: mean(darkest.take(SAMPLE / 2).map(|&at| colour(pyramid, sheet, cell, at))),
            share: places.len() as f32 / all.area() as f32,
        })
    }

    /// Its longer side, which is its height however the grid lies.
    pub fn size(&self) -> f32 {
        self.height.max(self.width)
    }

    /// How far its colour lies from another's.
    pub fn hue_from(&self, other: &Self) -> f32 {
        Point::new(self.red - other.red, self.blue - other.blue).length()
    }

    pub fn centre(&self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Whether it nearly reaches all four sides of its cell, as a diagonal, a cursor or the frame of a tile does.
    pub fn fills_its_cell(&self) -> bool {
        self.height.min(self.width) > (REACH.len() - 4) as f32 * PIXEL
    }
}

/// The red, green and blue in the frame at one pixel of a cell's patch, turned dark on light as the patch is.
fn colour(pyramid: &Pyramid, sheet: &Sheet, cell: usize, at: usize) -> [f32; 3] {
    let offset = |pixel: usize| (pixel as f32 + 0.5 - SIDE as f32 / 2.0) * PIXEL;
    let point = sheet.place(cell, offset(at % SIDE), offset(at / SIDE));
    let rgb = pyramid.frame().rgb(point.x as i32, point.y as i32);
    rgb.map(|level| f32::from(if sheet.tiles[cell].inverted { !level } else { level }))
}

fn mean(colours: impl Iterator<Item = [f32; 3]>) -> [f32; 3] {
    let (mut sums, mut count) = ([0.0; 3], 0.0f32);
    for colour in colours {
        sums.iter_mut().zip(colour).for_each(|(sum, level)| *sum += level);
        count += 1.0;
    }
    sums.map(|sum| sum / count.max(1.0))
}

/// `Ink::red` and `Ink::blue`, from the mark's mean colour and a sample of the bare ground in its cell.
fn hue(pyramid: &Pyramid, sheet: &Sheet, cell: usize, ink: [f32; 3]) -> [f32; 2] {
    let tile = &sheet.tiles[cell];
    let steps = || tile.patch.inside().step_by(4);
    let is_bare = |&at: &usize| f32::from(tile.patch.pixels[at]) > tile.tone.paper - 0.1 * tile.tone.dark;
    let bare = steps().flat_map(|y| steps().map(move |x| (y + 1) * SIDE + x + 1)).filter(is_bare);
    let ground = mean(bare.map(|at| colour(pyramid, sheet, cell, at)));
    // A channel in which the ground is dark already, as blue is in yellow, says little of the ink.
    const DARK: f32 = 30.0;
    let overall = 1.0 - ink.iter().sum::<f32>() / ground.iter().sum::<f32>().max(1.0);
    let share = |channel: usize| (ground[channel] - ink[channel] + DARK * overall) / (ground[channel] + DARK);
    let [red, green, blue] = [0, 1, 2].map(|channel| share(channel).max(0.0));
    // The floor keeps the noise in a faint mark from passing for colour.
    let taken = ((red + 2.0 * green + blue) / 4.0).max(0.15);
    // Vivid inks vary most with their ground, so the scale flattens towards 1.
    [red, blue].map(|channel| (channel - green) / taken.hypot(channel - green))
}
