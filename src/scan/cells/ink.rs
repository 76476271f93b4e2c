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
    /// Its grey level, as a share of its paper's.
    pub level: f32,
    /// How much more red, and blue, than green it takes from its ground, for each part of light that it
    /// takes. Blur, fading and the colour of the lamp leave these alone.
    pub red: f32,
    pub blue: f32,
    /// The red, green and blue levels of its darkest spot. In a screenshot that is exactly the colour of its type.
    pub core: [f32; 3],
}

impl Ink {
    /// Measures the mark nearest the middle of a cell; `None` if there is none.
    pub fn of(pyramid: &Pyramid, sheet: &Sheet, cell: usize) -> Option<Self> {
        let tile = &sheet.tiles[cell];
        let pixels = &tile.patch.pixels;
        let [limit, faint] = [0.45, 0.25].map(|share| (tile.tone.paper - share * tile.tone.dark) as u8);
        let mark = trace(pixels, limit, faint)?;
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

        let colours: Vec<_> =
            mark.iter().step_by(mark.len().div_ceil(20)).map(|&at| colour(pyramid, sheet, cell, at)).collect();
        let core = colours.iter().copied().min_by(|a, b| a.iter().sum::<f32>().total_cmp(&b.iter().sum()))?;
        let [red, blue] = hue(pyramid, sheet, cell, mean(colours.into_iter()));
        Some(Self {
            height: (bottom - top) as f32 * PIXEL,
            width: (right - left) as f32 * PIXEL,
            x: middle(left, right),
            y: middle(top, bottom),
            weight: (amount / length).max(0.01).ln(),
            level: 1.0 - tile.depth(),
            red,
            blue,
            core,
        })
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

/// The pixels darker than `limit` that connect to the middle of the patch. Away from the lines, a
/// hairline that is only darker than `faint` connects them too.
fn trace(pixels: &[u8], limit: u8, faint: u8) -> Option<Vec<usize>> {
    let mut open = [false; SIDE * SIDE];
    for (reach, level) in [(REACH, limit), (REACH.start + 3..REACH.end - 3, faint)] {
        for row in reach.clone().map(|y| y * SIDE + reach.start..y * SIDE + reach.end) {
            open[row.clone()].iter_mut().zip(&pixels[row]).for_each(|(open, &pixel)| *open = pixel < level);
        }
    }
    let mut mark = Vec::with_capacity(256);
    // Every piece in the middle counts, since a thin stroke may be broken.
    for radius in [4, 8] {
        let middle = SIDE / 2 - radius..SIDE / 2 + radius;
        let places = middle.clone().flat_map(|y| middle.clone().map(move |x| y * SIDE + x));
        mark.extend(places.filter(|&at| pixels[at] < limit && std::mem::take(&mut open[at])));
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
    // Blur can leave only the bar of a 7 dark, and its hairline is then most of it.
    let rows = |level: u8| mark.iter().filter(|&&at| pixels[at] < level).fold(0u32, |rows, at| rows | 1 << (at / SIDE));
    if 2 * rows(limit).count_ones() > rows(faint).count_ones() {
        mark.retain(|&at| pixels[at] < limit);
    }
    (!mark.is_empty()).then_some(mark)
}
