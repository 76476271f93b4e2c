//! Cutting a page's cells so that one can be laid over another.
//!
//! Nothing here decides what is paper and what is ink, so very bold type and filled pictures fare as well as any. The
//! grid's lines are cut off, with whatever they cover.

use super::levels::{Levels, Rectangle, dot, overlap};
use crate::scan::cells::Sheet;
use crate::vision::{Mesh, PATCH_SPAN, Patch, Point, Pyramid, quantile};

/// How many pixels span the part of a cell in which a page prints.
const DETAIL: f32 = 30.0;
/// The most pixels that span a whole cell.
const FINEST: f32 = 64.0;
/// The paper that is kept around a page's print, in cells.
const MARGIN: f32 = 0.08;
/// The least and the most that a line reaches into a cell, in cells.
const LINE: [f32; 2] = [0.03, 0.16];
/// A row is part of a line if all of it differs from the paper by this share of the cell's contrast.
const LINED: f32 = 0.08;

/// The part of one cell in which its page prints, slightly blurred.
pub struct Imprint {
    /// How many pixels span the whole cell, and which of them are in `levels`.
    pub side: usize,
    pub place: Rectangle,
    pub levels: Levels,
    /// The mean level of each of the cell's columns and rows, less the mean of all. It is 0 outside `place`.
    pub profiles: [Vec<f32>; 2],
    /// Its mean grey level, and the root of the sum of the squares of its pixels' distances from that.
    pub mean: f32,
    pub strength: f32,
    /// How much more red than green it has, and how much more blue, as shares of its brightness.
    pub tint: Point,
    /// How those two change with its grey level. That is the colour of its ink against its paper.
    pub hue: Point,
}

/// Every cell's imprint. `print` are the cells that show where the page prints.
pub fn of_cells(pyramid: &Pyramid, sheet: &Sheet, print: &[usize]) -> Vec<Imprint> {
    let inks: Vec<_> = print.iter().filter_map(|&cell| sheet.tiles[cell].ink).collect();
    let reach = |axis: usize, way: f32| {
        let ends = inks.iter().map(|ink| way * [ink.x, ink.y][axis] + [ink.width, ink.height][axis] / 2.0);
        way * quantile(ends, 0.9).map_or(0.5, |end| (end + MARGIN).min(0.5))
    };
    let spans = [0, 1].map(|axis| reach(axis, -1.0)..reach(axis, 1.0));
    let side = (DETAIL / spans.iter().map(|span| span.end - span.start).fold(0.0, f32::max)).min(FINEST).round();
    let pixel = |place: f32| ((place + 0.5) * side).round() as usize;
    let window = spans.map(|span| pixel(span.start)..pixel(span.end));
    // Large symbols pull at the lines as they are measured, and a program draws them evenly.
    let even = sheet.grid.mesh.evened().filter(|_| sheet.is_screenshot());
    let mesh = even.as_ref().unwrap_or(&sheet.grid.mesh);
    let light_on_dark = 2 * sheet.tiles.iter().filter(|tile| tile.inverted).count() > sheet.tiles.len();
    let imprint = |cell: usize| {
        let corners = mesh.cell_corners(cell);
        let middle = corners[0].towards(corners[3], 0.5);
        let mut patch =
            Patch::cut_between(pyramid, corners.map(|it| middle.towards(it, 1.0 / PATCH_SPAN)), side as usize);
        if light_on_dark {
            patch.invert();
        }
        if sheet.tiles[cell].evened && !sheet.is_screenshot() {
            patch = patch.evened(sheet.tiles[cell].tone.paper);
        }
        Imprint::of(&patch, &window).coloured(pyramid, mesh, cell)
    };
    sheet.cells().map(imprint).collect()
}

impl Imprint {
    /// What shows in a window on a whole cell, with no colour.
    pub fn of(&Patch { side, ref pixels }: &Patch, window: &Rectangle) -> Self {
        let cell = Levels { width: side, pixels: pixels.iter().map(|&pixel| f32::from(pixel)).collect() };
        let place = overlap(window, &between_lines(&cell));
        let mut levels = cell.part(&place).blurred();
        let (mean, strength) = (levels.mean(), levels.centre());
        let profiles = [0, 1].map(|axis| {
            let mut profile = vec![0.0; side];
            let (sums, count) = (levels.fold(axis, 0.0, |sum, level| sum + level), place[1 - axis].len() as f32);
            profile[place[axis].clone()].iter_mut().zip(sums).for_each(|(mean, sum)| *mean = sum / count);
            profile
        });
        Self { side, place, levels, profiles, mean, strength, tint: Point::default(), hue: Point::default() }
    }

    fn coloured(self, pyramid: &Pyramid, mesh: &Mesh, cell: usize) -> Self {
        let [a, b, c, d] = mesh.cell_corners(cell);
        let steps = |axis: usize| self.place[axis].clone().step_by(2).map(|at| (at as f32 + 0.5) / self.side as f32);
        let [mut greys, mut reds, mut blues] = [(); 3].map(|()| Levels { width: 1, pixels: Vec::new() });
        for at in steps(1).flat_map(|y| steps(0).map(move |x| a.towards(c, y).towards(b.towards(d, y), x))) {
            let [red, green, blue] = pyramid.frame().rgb(at.x as i32, at.y as i32).map(f32::from);
            greys.pixels.push((red + 2.0 * green + blue) / 4.0);
            reds.pixels.push(red - green);
            blues.pixels.push(blue - green);
        }
        let tint = Point::new(reds.mean(), blues.mean()) * (1.0 / greys.mean().max(1.0));
        let spread = greys.centre().max(1.0).powi(2);
        let hue = Point::new(dot(&greys.pixels, &reds.pixels), dot(&greys.pixels, &blues.pixels)) * (1.0 / spread);
        Self { tint, hue, ..self }
    }
}

/// The part of a whole cell that its lines leave clear. Unlike a stroke, a line leaves no paper in its row. It may be
/// lighter than the paper.
fn between_lines(cell: &Levels) -> Rectangle {
    let [least, most] = LINE.map(|reach| (reach * cell.width as f32).ceil() as usize);
    let within = |margin: usize| margin..cell.width - margin;
    let inside = cell.part(&[within(most), within(most)]);
    let slight = LINED * inside.contrast().max(cell.contrast() / 2.0);
    [0, 1].map(|axis| {
        let strip = |margin: usize| cell.part(&[0, 1].map(|along| within(if along == axis { 0 } else { margin })));
        let (lightest, darkest) = (strip(least).fold(axis, 0.0, f32::max), strip(most).fold(axis, f32::MAX, f32::min));
        let papers = inside.fold(axis, 0.0, f32::max);
        let [start, end] = [false, true].map(|is_end| {
            let inward = |levels: &[f32], depth: usize| levels[if is_end { levels.len() - 1 - depth } else { depth }];
            let paper = (0..most).map(|depth| inward(&papers, depth)).fold(0.0, f32::max);
            let is_line =
                |&depth: &usize| inward(&lightest, depth) < paper - slight || inward(&darkest, depth) > paper + slight;
            (least..most).rfind(is_line).map_or(least, |last| last + 1)
        });
        start..cell.width - end
    })
}
