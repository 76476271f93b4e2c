//! Finding a thin line through a digit, which is too fine for the networks.

use super::{Ink, Sheet};
use crate::vision::{PATCH_SPAN, Point, Pyramid};

/// The side of the patch in which a line is sought, in pixels. A thin line needs more of them than a digit does.
const FINE: usize = 64;
/// The least length of a line that strikes a digit out, in cells.
const SHORTEST: f32 = 0.5;
/// Anything darker than this share of the digit's contrast is ink, and a thin line stays below the second share.
const INKED: f32 = 0.12;
const THIN: f32 = 0.8;
/// How far to either side of a line's end the paper has to be bare, in cells.
const CLEARANCE: f32 = 0.06;
/// How far the line has to stand out of the digit at its shorter and its longer end, in pixels of the patch.
const TIPS: [usize; 2] = [2, 3];

/// Whether a thin, straight line, at up to 66 degrees from level, crosses the digit and stands out of it at both ends.
/// The straight strokes of a 2, a 4 or a 7 end in a corner instead, and a 1 crosses nothing.
pub fn is_struck(pyramid: &Pyramid, sheet: &Sheet, cell: usize, ink: &Ink) -> bool {
    let (patch, tone) = (sheet.patch(pyramid, (cell, None), FINE), sheet.tiles[cell].tone);
    let step = PATCH_SPAN / FINE as f32;
    // The ink at a place in cells from the middle, as a share of the digit's contrast. The cell's own lines are left out.
    let darkness = |at: Point| {
        let [x, y] = [at.x, at.y].map(|place| (place / step + FINE as f32 / 2.0) as usize);
        let is_inside = at.x.abs().max(at.y.abs()) < 0.44;
        if is_inside { (tone.paper - f32::from(patch.pixels[y * FINE + x])) / tone.dark.max(1.0) } else { 0.0 }
    };
    let strikes = |through: Point, along: Point| {
        let aside = Point::new(-along.y, along.x) * CLEARANCE;
        let outward = |way: f32| (0..).map(move |steps| through + along * (way * steps as f32 * step));
        let halves = [-1.0, 1.0].map(|way| outward(way).take_while(|&at| darkness(at) > INKED).collect::<Vec<_>>());
        let is_alone = |&&at: &&Point| darkness(at) < THIN && darkness(at + aside).max(darkness(at - aside)) < INKED;
        let mut tips = halves.each_ref().map(|half| half.iter().rev().take_while(is_alone).count());
        tips.sort_unstable();
        let has_ink = |side: Point| halves.iter().flatten().any(|&at| darkness(at + side) > 2.0 * INKED);
        (halves[0].len() + halves[1].len()) as f32 * step > SHORTEST + 2.0 * step
            && tips[0] >= TIPS[0]
            && tips[1] >= TIPS[1]
            && has_ink(aside)
            && has_ink(-aside)
    };
    (-22..=22).map(|turn| (3.0 * turn as f32).to_radians().sin_cos()).any(|(sin, cos)| {
        let through = |shift: i32| Point::new(ink.x, ink.y) + Point::new(-sin, cos) * (shift as f32 * step);
        (-6..=6).any(|shift| strikes(through(shift), Point::new(cos, sin)))
    })
}
