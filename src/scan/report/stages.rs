//! Every stage of a scan as a picture, for finding out why a read failed.

use image::buffer::ConvertBuffer;
use image::{Rgb, RgbImage};
use imageproc::drawing::{draw_hollow_rect_mut, draw_line_segment_mut};
use imageproc::rect::Rect;

use crate::scan::Reading;
use crate::scan::cells::{SIDE, Sheet};
use crate::scan::evidence::{Evidence, View};
use crate::scan::sighting::Sighting;
use crate::sudoku::Cell;
use crate::vision::{Point, Pyramid, Search};

/// The longest side of a picture of the whole frame.
const LONGEST: u32 = 1400;
const BLUE: Rgb<u8> = Rgb([0, 110, 255]);
const GREEN: Rgb<u8> = Rgb([0, 170, 60]);
const AMBER: Rgb<u8> = Rgb([255, 170, 0]);
const RED: Rgb<u8> = Rgb([230, 30, 30]);

pub fn stages(pyramid: &Pyramid, sighting: Option<&Sighting>) -> Vec<(String, RgbImage)> {
    let frame = pyramid.frame();
    let level = (0..).find(|level| frame.width().max(frame.height()) >> level <= LONGEST).unwrap_or(0);
    let grey: RgbImage = pyramid.level(level as usize).convert();
    let line = |picture: &mut RgbImage, from: Point, to: Point, colour| {
        let [from, to] = [from, to].map(|point| point * (1.0 / (1 << level) as f32));
        draw_line_segment_mut(picture, (from.x, from.y), (to.x, to.y), colour);
    };
    let mut stages = vec![("grey", grey.clone())];
    if let Some((strokes, quads)) = Search::new(pyramid).first_pass() {
        let mut outlined = grey.clone();
        for corners in quads {
            (0..4).for_each(|side| line(&mut outlined, corners[side], corners[(side + 1) % 4], BLUE));
        }
        stages.extend([("strokes", strokes.convert()), ("quads", outlined)]);
    }
    if let Some(sighting) = sighting {
        let (grids, evidence, page) = match sighting {
            Sighting::Single(it) | Sighting::Part(it, _) => {
                (vec![(Cell::default(), &it.sheet)], &it.evidence, &it.page)
            }
            Sighting::Sheet(it) => {
                (it.parts.iter().map(|part| (part.corner, &part.sheet)).collect(), &it.evidence, &it.page)
            }
        };
        let mut meshed = grey;
        for mesh in grids.iter().map(|(_, sheet)| &sheet.grid.mesh) {
            for (along, at) in (0..mesh.size()).flat_map(|along| (0..=mesh.size()).map(move |at| (along, at))) {
                // The top edge is red, to show the turn.
                let colour = if at == 0 { RED } else { GREEN };
                line(&mut meshed, mesh.crossing(at, along), mesh.crossing(at, along + 1), colour);
                line(&mut meshed, mesh.crossing(along, at), mesh.crossing(along + 1, at), GREEN);
            }
        }
        stages.extend([("mesh", meshed), ("cells", cells(&grids, evidence, page))]);
    }
    stages.into_iter().map(|(name, picture)| (name.to_owned(), picture)).collect()
}

/// The patches as the model saw them, framed green for a clue, blue for handwriting, amber for a
/// doubt and red for a hidden cell. Each grid comes with its top left cell.
fn cells(grids: &[(Cell, &Sheet)], evidence: &Evidence, page: &Reading) -> RgbImage {
    const ZOOM: u32 = 2;
    const PITCH: u32 = SIDE as u32 * ZOOM + 8;
    let [width, height] = [evidence.shape.width(), evidence.shape.height()].map(|cells| cells as u32 * PITCH);
    let mut picture = RgbImage::from_pixel(width, height, Rgb([255; 3]));
    for (corner, sheet) in grids {
        for (cell, tile) in Cell::all(sheet.size()).zip(&sheet.tiles) {
            let [left, top] =
                [corner.column() + cell.column(), corner.row() + cell.row()].map(|at| at as u32 * PITCH + 4);
            for (x, y) in (0..SIDE as u32 * ZOOM).flat_map(|y| (0..SIDE as u32 * ZOOM).map(move |x| (x, y))) {
                let level = tile.patch.pixels[(y / ZOOM) as usize * SIDE + (x / ZOOM) as usize];
                picture.put_pixel(left + x, top + y, Rgb([level; 3]));
            }
        }
    }
    for (cell, belief) in evidence.beliefs() {
        let colour = match page {
            _ if belief.view == View::Hidden => RED,
            reading if reading.doubtful.contains(&cell) || reading.repaired.contains(&cell) => AMBER,
            reading if reading.printed[cell].is_some() => GREEN,
            reading if reading.written[cell].is_some() => BLUE,
            _ => continue,
        };
        for inset in 1..4 {
            let place = |index: usize| (index as u32 * PITCH + inset) as i32;
            let frame = Rect::at(place(cell.column()), place(cell.row())).of_size(PITCH - 2 * inset, PITCH - 2 * inset);
            draw_hollow_rect_mut(&mut picture, frame, colour);
        }
    }
    picture
}
