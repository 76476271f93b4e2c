//! The lines on a board: round regions, round cages and round the cells in focus.

use super::lattice::Lattice;
use crate::sudoku::{Cell, Drawing, Edge};
use crate::ui::area::Area;
use crate::ui::glyphs::Font;
use crate::ui::style::{BLUE, NIGHT, PAPER, PLUM};
use crate::ui::text::Align;
use crate::ui::{Board, Canvas};

/// From a cell's edge to its cage's outline, in pixels.
const CAGE_INSET: i32 = 1;

/// The heavy lines between boxes or regions.
pub fn regions(drawing: &Drawing, lattice: &Lattice, canvas: &mut Canvas) {
    for edge in lattice.places().flat_map(|place| [Edge::Right(place), Edge::Below(place)]) {
        let [first, second] = edge.places();
        if drawing.regions.has(edge) && lattice.shows(second) {
            let (along, next) = (lattice.square(first), lattice.square(second));
            // It runs on into the crossings, so that corners are closed.
            let line = match edge {
                Edge::Right(_) => Area::new(next.x - 2, along.y - 2, 2, along.height + 3),
                Edge::Below(_) => Area::new(along.x - 2, next.y - 2, along.width + 3, 2),
            };
            canvas.fill(line.within(lattice.area), NIGHT);
        }
    }
}

/// One cell's share of its cage's dotted outline, and the sum if it is printed there.
pub fn cage(drawing: &Drawing, place: Cell, area: Area, on_solid: bool, font: Font, canvas: &mut Canvas) {
    if !drawing.caged.contains(place) {
        return;
    }
    let colour = if on_solid { PAPER } else { PLUM };
    let is_closed = |down, across| {
        drawing.shape.shifted(place, down, across).is_none_or(|next| drawing.cages.has(Edge::between(place, next)))
    };
    let [top, bottom, left, right] = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, across)| is_closed(down, across));
    let margin = |closed: bool| if closed { CAGE_INSET } else { 0 };
    let (xs, ys) =
        (area.x + margin(left)..area.right() - margin(right), area.y + margin(top)..area.bottom() - margin(bottom));

    let sum = drawing.sums.get(&place).map(u16::to_string);
    let corner = |sum: &String| Area::new(area.x, area.y, font.width(sum) + 1, font.height + 2);
    let label = sum.as_ref().map_or(Area::new(0, 0, 0, 0), corner);
    let flat = [(top, ys.start), (bottom, ys.end - 1)].into_iter().filter(|&(closed, _)| closed);
    let upright = [(left, xs.start), (right, xs.end - 1)].into_iter().filter(|&(closed, _)| closed);
    let dots = flat.flat_map(|(_, y)| xs.clone().map(move |x| (x, y)));
    for (x, y) in dots.chain(upright.flat_map(|(_, x)| ys.clone().map(move |y| (x, y)))) {
        if (x + y) % 3 != 0 && (x >= label.right() || y >= label.bottom()) {
            canvas.blend(x, y, colour, 255);
        }
    }
    if let Some(sum) = sum {
        canvas.line(&sum, label, Align::Right, font, colour);
    }
}

/// A heavy line along the edge of the cells in focus.
pub fn focus(board: &Board, lattice: &Lattice, canvas: &mut Canvas) {
    for place in lattice.places().filter(|&place| board[place].focus) {
        let lit = |down, across| board.drawing.shape.shifted(place, down, across).is_some_and(|next| board[next].focus);
        let outer = lattice.square(place).inset(-1, -1);
        let sides = [
            (lit(-1, 0), { outer }.cut_top(2)),
            (lit(1, 0), { outer }.cut_bottom(2)),
            (lit(0, -1), { outer }.cut_left(2)),
            (lit(0, 1), { outer }.cut_right(2)),
        ];
        for (_, side) in sides.into_iter().filter(|&(shared, _)| !shared) {
            canvas.fill(side, BLUE);
        }
    }
}
