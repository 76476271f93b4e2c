//! A killer's dashed outlines and sums.

use zeno::{Cap, PathBuilder, Point};

use super::{Easel, SIDES, centre, step, tag};
use crate::booklet::fonts::Weight;
use crate::booklet::page::{Grey, Path};
use crate::booklet::text::CAP_HEIGHT;
use crate::sudoku::{Cell, CellSet, Rules, Shape};

/// How far an outline runs inside its cells' edges.
const INSET: f32 = 0.105;
/// From one dash to the next.
const PITCH: f32 = 0.125;
/// The size of a sum's type, and how far its top left corner is from the cell's.
const SUM_SIZE: f32 = 0.27;
const SUM_INSET: f32 = 0.085;

/// Whether a cage is in pieces, which then need a letter to tie them together.
pub fn has_lettered_cages(rules: &Rules) -> bool {
    rules.cages().iter().any(|cage| pieces(cage.cells(), rules.shape()).len() > 1)
}

pub fn draw(easel: &mut Easel, rules: &Rules) {
    let (mut dashes, mut tags) = (Path::new(), (0..).map(tag));
    for cage in rules.cages() {
        let pieces = pieces(cage.cells(), rules.shape());
        let letter = if pieces.len() > 1 { tags.next().unwrap_or_default() } else { String::new() };
        let sum = easel.fonts.words(&format!("{}{letter}", cage.sum), Weight::Medium);
        for (head, piece) in pieces {
            let corner = centre(head) - Point::new(0.5 - SUM_INSET, 0.5 - SUM_INSET);
            easel.write(&sum, SUM_SIZE, corner + Point::new(0.0, SUM_SIZE * CAP_HEIGHT));
            let clear_of_sum = corner + Point::new(sum.width(), CAP_HEIGHT) * SUM_SIZE + Point::new(0.05, 0.06);
            for cell in piece.iter() {
                for [mut from, to] in sides(cell, piece, rules.shape()) {
                    if cell == head && from.x < clear_of_sum.x.min(centre(head).x) && from.y < clear_of_sum.y {
                        let is_level = to.x - from.x > to.y - from.y;
                        from = if is_level {
                            Point::new(clear_of_sum.x, from.y)
                        } else {
                            Point::new(from.x, clear_of_sum.y)
                        };
                    }
                    dash(&mut dashes, from, to);
                }
            }
        }
    }
    easel.stroke(&dashes, 0.02, Cap::Square, Grey::BLACK);
}

/// The parts of a cage that join side to side, each with its first cell.
fn pieces(mut cells: CellSet, shape: &Shape) -> Vec<(Cell, CellSet)> {
    let mut pieces = Vec::new();
    while let Some(head) = cells.first() {
        let piece = CellSet::flood(head, |cell| shape.neighbours(cell).filter(move |&next| cells.contains(next)));
        pieces.push((head, piece));
        cells -= piece;
    }
    pieces
}

/// A cell's stretches of the outline round `piece`, each from its upper or left end.
fn sides(cell: Cell, piece: CellSet, shape: &Shape) -> impl Iterator<Item = [Point; 2]> {
    let holds = move |down, across| shape.shifted(cell, down, across).is_some_and(|next| piece.contains(next));
    SIDES.into_iter().filter(move |&(down, across)| !holds(down, across)).map(move |(down, across)| {
        [-1, 1].map(|way| {
            let (on_down, on_across) = (way * across.abs(), way * down.abs());
            let reach = match (holds(on_down, on_across), holds(on_down + down, on_across + across)) {
                (false, _) => 0.5 - INSET,
                (true, false) => 0.5,
                // The outline turns outwards, round a corner of the cell that is not in the cage.
                (true, true) => 0.5 + INSET,
            };
            centre(cell) + step(down, across) * (0.5 - INSET) + step(on_down, on_across) * reach
        })
    })
}

/// Dashes with half of one at each end, so that stretches join evenly and corners are drawn.
fn dash(path: &mut Path, from: Point, to: Point) {
    let gaps = (from.distance_to(to) / PITCH).round().max(1.0);
    let at = |pitches: f32| from + (to - from) * (pitches / gaps).clamp(0.0, 1.0);
    for middle in 0..=gaps as usize {
        path.move_to(at(middle as f32 - 0.2)).line_to(at(middle as f32 + 0.2));
    }
}
