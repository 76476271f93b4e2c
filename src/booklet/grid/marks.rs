//! The marks of further rules: shapes and thermometers in cells, and signs between them.

use std::collections::BTreeMap;

use zeno::{Cap, PathBuilder, Point};

use super::{Easel, centre};
use crate::booklet::fonts::Weight;
use crate::booklet::page::{Grey, Path};
use crate::sudoku::{Cell, Edge, Figure, Glyph};

/// Dark enough to show on a tint, and pale enough to write on.
const PALE: Grey = Grey(196);
/// The width of a thermometer's stem.
const STEM: f32 = 0.27;

/// What lies under the grid's lines and digits.
pub fn in_cells(easel: &mut Easel, figures: &[Figure], is_caged: bool) {
    // The branches of a fork share a bulb, and are drawn as one.
    let mut stems: BTreeMap<Cell, (Path, Glyph)> = BTreeMap::new();
    for figure in figures {
        if let Figure::Path(cells, glyph) = figure
            && let [bulb, rest @ ..] = &cells[..]
        {
            let (stem, _) = stems.entry(*bulb).or_insert((Path::new(), *glyph));
            rest.iter().fold(stem.move_to(centre(*bulb)), |stem, &cell| stem.line_to(centre(cell)));
        }
    }
    for (stem, _) in stems.values() {
        // The white edge shows which of two that cross goes where.
        easel.stroke(stem, STEM + 0.08, Cap::Round, Grey::WHITE);
        easel.stroke(stem, STEM, Cap::Round, PALE);
    }
    for (&bulb, &(_, glyph)) in &stems {
        easel.fill(&shape(glyph, centre(bulb), 0.36), PALE);
    }
    // In a killer, a shape keeps clear of the sum as the digit does.
    let (radius, drop) = if is_caged { (0.29, Point::new(0.0, 0.08)) } else { (0.39, Point::ZERO) };
    for figure in figures {
        let Figure::InCell(cell, glyph) = *figure else { continue };
        let shape = shape(glyph, centre(cell) + drop, radius);
        if stems.is_empty() {
            easel.fill(&shape, PALE);
        } else {
            // A filled circle would pass for a bulb.
            easel.stroke(&shape, 0.03, Cap::Butt, Grey::QUIET);
        }
    }
}

/// What lies over the lines. Signs that share an edge stand side by side along it.
pub fn on_edges(easel: &mut Easel, figures: &[Figure], is_caged: bool) {
    let mut edges: BTreeMap<Edge, Vec<Glyph>> = BTreeMap::new();
    for figure in figures {
        if let Figure::OnEdge(edge, glyph) = *figure
            && !edges.entry(edge).or_default().contains(&glyph)
        {
            edges.entry(edge).or_default().push(glyph);
        }
    }
    let has_arrows = edges.values().flatten().any(|glyph| matches!(glyph, Glyph::PointingAt(_)));
    // In a killer, signs are smaller and stand further along their edge, clear of the sums.
    let (scale, shift) = if is_caged { (0.72, 0.17) } else { (1.0, 0.0) };
    for (edge, glyphs) in edges {
        let [first, second] = edge.places().map(centre);
        let (middle, along) = ((first + second) * 0.5, Point::new(second.y - first.y, second.x - first.x));
        for (index, &glyph) in glyphs.iter().enumerate() {
            let at = middle + along * (shift + scale * 0.36 * (index as f32 - (glyphs.len() - 1) as f32 / 2.0));
            let (corner, cell) = (easel.corner + at * easel.cell, scale * easel.cell);
            let easel = &mut Easel { page: easel.page, fonts: easel.fonts, corner, cell };
            match glyph {
                Glyph::PointingAt(cell) => arrow(easel, (centre(cell) - middle) * 2.0, along),
                Glyph::Letter(letter) => lettered(easel, letter, has_arrows),
                _ => {
                    let dot = shape(glyph, Point::ZERO, 0.115);
                    easel.fill(&dot, if glyph == Glyph::BlackDot { Grey::BLACK } else { Grey::WHITE });
                    easel.stroke(&dot, 0.025, Cap::Butt, Grey::BLACK);
                }
            }
        }
    }
}

/// A greater-than sign round the easel's corner, in a gap of the line. It points this `way`, and the line runs `along`.
fn arrow(easel: &mut Easel, way: Point, along: Point) {
    let (mut gap, mut sign) = (Path::new(), Path::new());
    gap.move_to(along * -0.16).line_to(along * 0.16);
    sign.move_to(way * -0.08 - along * 0.13).line_to(way * 0.08).line_to(way * -0.08 + along * 0.13);
    easel.stroke(&gap, 0.14, Cap::Butt, Grey::WHITE);
    easel.stroke(&sign, 0.042, Cap::Round, Grey::BLACK);
}

/// A letter round the easel's corner, in a gap of the line. A frame tells a V from a sign that points down.
fn lettered(easel: &mut Easel, letter: char, is_framed: bool) {
    let ground = shape(if is_framed { Glyph::Square } else { Glyph::Circle }, Point::ZERO, 0.18);
    easel.fill(&ground, Grey::WHITE);
    if is_framed {
        easel.stroke(&ground, 0.015, Cap::Butt, Grey::BLACK);
    }
    let text = easel.fonts.words(&letter.to_string(), Weight::Bold);
    easel.write_centred(&text, if is_framed { 0.3 } else { 0.36 }, Point::ZERO);
}

/// A circle of this radius, or a square that looks as large.
fn shape(glyph: Glyph, centre: Point, radius: f32) -> Path {
    let (mut path, half) = (Path::new(), 0.92 * radius);
    if glyph == Glyph::Square {
        path.add_rect(centre - Point::new(half, half), 2.0 * half, 2.0 * half);
    } else {
        path.add_circle(centre, radius);
    }
    path
}
