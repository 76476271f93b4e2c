//! The figures of a puzzle's marks: shapes and paths behind the digits, and signs on the edges between them.

use std::collections::BTreeMap;

use embedded_graphics::pixelcolor::Rgb565;

use super::lattice::Lattice;
use crate::sudoku::{Cell, Edge, Figure, Glyph};
use crate::ui::Canvas;
use crate::ui::area::Area;
use crate::ui::shapes::{Spot, distance, from_segment};
use crate::ui::style::{GRAPHITE, NIGHT, PAPER, PLUM, TINY};
use crate::ui::text::Align;

/// How much of the ground a path hides, and the inside and the outline of a cell's shape, from 0 to 1.
const PATH_OPACITY: f32 = 0.27;
const SHAPE_OPACITY: f32 = 0.13;
const OUTLINE_OPACITY: f32 = 0.5;

// As shares of a cell's shorter side: half the width of a path, of its bulb, of a cell's circle and square, and of a dot.
const PATH: f32 = 0.17;
const BULB: f32 = 0.42;
const CIRCLE: f32 = 0.47;
const SQUARE: f32 = 0.41;
const DOT: f32 = 0.15;

/// One cell's share of the paths, and its own shapes. They are see-through, so that its tint or highlight still shows.
pub fn behind(figures: &[Figure], cell: Cell, on_solid: bool, lattice: &Lattice, canvas: &mut Canvas) {
    let (area, colour) = (lattice.square(cell), if on_solid { PAPER } else { GRAPHITE });
    let side = area.width.min(area.height) as f32;
    let is_near = |other: &Cell| other.row().abs_diff(cell.row()) <= 1 && other.column().abs_diff(cell.column()) <= 1;
    let (mut steps, mut bulbs) = (Vec::new(), Vec::new());
    for figure in figures {
        match *figure {
            Figure::Path(ref cells, glyph) => {
                let near = cells.windows(2).filter(|step| step.iter().all(is_near));
                steps.extend(near.map(|step| [step[0], step[1]].map(|end| lattice.square(end).centre())));
                bulbs.extend((cells.first() == Some(&cell)).then_some(glyph));
            }
            Figure::InCell(own, glyph) if own == cell => {
                let radius = side * if glyph == Glyph::Square { SQUARE } else { CIRCLE };
                let outside = |spot| from_shape(glyph, area.centre(), radius, spot);
                let half = (side / 60.0).max(0.5);
                canvas.wash(area, colour, SHAPE_OPACITY, outside);
                canvas.wash(area, colour, OUTLINE_OPACITY, |spot| (outside(spot) + half).abs() - half);
            }
            _ => {}
        }
    }
    if !steps.is_empty() {
        // A path covers the thin lines that it crosses.
        let half_width = PATH * (lattice.area.height as f32 / lattice.rows.len() as f32);
        let bounds = Area { width: area.width + 1, height: area.height + 1, ..area }.within(lattice.area);
        canvas.wash(bounds, colour, PATH_OPACITY, |spot| {
            let line = steps.iter().map(|&[from, to]| from_segment(spot, from, to) - half_width.min(0.25 * side));
            let bulb = bulbs.iter().map(|&glyph| from_shape(glyph, area.centre(), BULB * side, spot));
            line.chain(bulb).fold(f32::MAX, f32::min)
        });
    }
}

/// How many pixels a spot lies outside a square, or else a circle.
fn from_shape(glyph: Glyph, centre: Spot, radius: f32, spot: Spot) -> f32 {
    match glyph {
        Glyph::Square => (spot.0 - centre.0).abs().max((spot.1 - centre.1).abs()) - radius.round() - 0.5,
        _ => distance(spot, centre) - radius,
    }
}

/// How far a sign reaches from its edge into the cells, in pixels.
pub fn reach(lattice: &Lattice) -> f32 {
    (DOT * lattice.area.height as f32 / lattice.rows.len() as f32).clamp(2.0, 7.0)
}

/// The signs on the edges of the cells on show. Those of one edge stand side by side along it, and away from
/// the corner of a cell that `has_sum`.
pub fn on_edges(figures: &[Figure], has_sum: impl Fn(Cell) -> bool, lattice: &Lattice, canvas: &mut Canvas) {
    let mut edges: BTreeMap<Edge, Vec<Glyph>> = BTreeMap::new();
    for figure in figures {
        if let Figure::OnEdge(edge, glyph) = *figure {
            edges.entry(edge).or_default().push(glyph);
        }
    }
    let (radius, mut signs) = (reach(lattice), Vec::new());
    for (edge, glyphs) in edges {
        let [first, second] = edge.places();
        let Some(shown) = [first, second].into_iter().find(|&cell| lattice.shows(cell)) else { continue };
        let (area, way) = (lattice.square(shown), if shown == first { 1.0 } else { -1.0 });
        // From the first cell to the second.
        let (across, down, depth, length) = match edge {
            Edge::Right(_) => (1.0, 0.0, area.width, area.height),
            Edge::Below(_) => (0.0, 1.0, area.height, area.width),
        };
        // A sign on the border of the part on show moves inside it, so as to be seen whole.
        let is_on_border = !(lattice.shows(first) && lattice.shows(second));
        let out = way * (depth as f32 / 2.0 + if is_on_border { -radius - 1.0 } else { 0.5 });
        let pitch = (2.0 * radius + 1.0).min(length as f32 / (glyphs.len() as f32 + 0.5));
        let spare = length as f32 / 2.0 - radius - 1.0 - (glyphs.len() - 1) as f32 / 2.0 * pitch;
        let shift = if has_sum(second) { spare.max(0.0) } else { 0.0 };
        for (index, &glyph) in glyphs.iter().enumerate() {
            let (along, (x, y)) = ((index as f32 - (glyphs.len() - 1) as f32 / 2.0) * pitch + shift, area.centre());
            let centre = (x + across * out + down * along, y + down * out + across * along);
            let turn = if glyph == Glyph::PointingAt(first) { -1.0 } else { 1.0 };
            signs.push((glyph, centre, (turn * across, turn * down)));
        }
    }
    // Letters go on top, since a dot or a pointer is still known when its rim is hidden.
    signs.sort_by_key(|&(glyph, ..)| matches!(glyph, Glyph::Letter(_)));
    signs.into_iter().for_each(|(glyph, centre, way)| sign(glyph, centre, way, radius, lattice.area, canvas));
}

/// A pointed sign points along `way`. Each is edged in white, to stand out from lines and from the cursor.
fn sign(glyph: Glyph, centre: Spot, way: Spot, radius: f32, bounds: Area, canvas: &mut Canvas) {
    let pen = (radius / 3.0).max(1.1);
    let side = 2 * (radius + pen + 2.0) as i32;
    let bounds = Area::new(centre.0 as i32 - side / 2, centre.1 as i32 - side / 2, side, side).within(bounds);
    let mut paint = |colour: Rgb565, outside: &dyn Fn(Spot) -> f32| canvas.wash(bounds, colour, 1.0, outside);
    match glyph {
        Glyph::PointingAt(_) => {
            let at = |ahead: f32, aside: f32| {
                (
                    centre.0 + radius * (ahead * way.0 + aside * way.1),
                    centre.1 + radius * (ahead * way.1 + aside * way.0),
                )
            };
            let (tip, ends) = (at(0.55, 0.0), [at(-0.55, 1.0), at(-0.55, -1.0)]);
            let from_sign = |spot| from_segment(spot, tip, ends[0]).min(from_segment(spot, tip, ends[1]));
            paint(PAPER, &|spot| (from_sign(spot) - 1.4 * pen).min(distance(spot, centre) - 0.7 * radius));
            paint(NIGHT, &|spot| from_sign(spot) - 0.65 * pen);
        }
        Glyph::Letter(letter) => {
            paint(PAPER, &|spot| distance(spot, centre) - radius - 1.2);
            let font = TINY.sized(((1.7 * radius) as i32 | 1).max(if radius > 2.9 { TINY.height } else { 5 }));
            let (x, y) = (centre.0 as i32 - font.height, centre.1 as i32 - font.height / 2);
            let area = Area::new(x, y, 2 * font.height + 1, font.height);
            canvas.line(&letter.to_string(), area, Align::Centre, font, PLUM);
        }
        Glyph::Circle | Glyph::Square | Glyph::WhiteDot | Glyph::BlackDot => {
            let outside = |spot| from_shape(glyph, centre, radius, spot);
            paint(PAPER, &|spot| outside(spot) - 0.8);
            paint(NIGHT, &outside);
            if glyph != Glyph::BlackDot {
                paint(PAPER, &|spot| outside(spot) + pen);
            }
        }
    }
}
