//! Drawing a killer's cages and their sums.

use super::ruling::stroke;
use super::{Figure, Look};
use crate::render::{Dice, Sheet};
use sudokam::internal::vision::Point;

pub fn draw(sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) {
    let (numbers, print, (top, left)) = (figure.cage_numbers(), &look.sums, look.sum_margin);
    let clear_of_sums = top < look.inset + 0.03 && dice.chance(0.9);
    let bare = sheet.clone();
    for (cell, line) in
        figure.cells().filter(|&cell| numbers[cell] < figure.cages.len()).filter_map(|cell| Some((cell, look.cage?)))
    {
        let inside =
            |across, down| figure.beside(cell, across, down).is_some_and(|other| numbers[other] == numbers[cell]);
        for (across, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter(|&(x, y)| !inside(x, y)) {
            let [from, to] = [-1, 1].map(|way| {
                // The line turns in at this corner, runs straight on, or turns out round it.
                let (x, y) = (down * way, across * way);
                let past = if !inside(x, y) { -1.0 } else { f32::from(inside(x + across, y + down)) };
                let outward = Point::new(across as f32, down as f32) * (0.5 - look.inset);
                figure.centre(cell) + outward + Point::new(x as f32, y as f32) * (0.5 + past * look.inset)
            });
            stroke(sheet, from, to, &line);
        }
    }
    // Places are worked out for the top left corner, and then mirrored into the sum's own.
    let mirrored = |at: Point| {
        let way = |bit: usize| if look.sum_corner & bit == 0 { 1.0 } else { -1.0 };
        Point::new(at.x * way(1), at.y * way(2))
    };
    for cage in &figure.cages {
        let text = cage.sum.to_string();
        let half = Point::new(print.width(&text), print.height) * 0.5;
        let head = figure.centre(figure.head(cage, look.sum_corner));
        let centre = head + mirrored(Point::new(left - 0.5, top - 0.5) + half);
        if clear_of_sums {
            let reach = half + Point::new(0.03, 0.03);
            let corner = Point::new(look.inset + 0.03 - left, look.inset + 0.03 - top) - half;
            sheet.blend(centre, reach + Point::new(0.1, 0.1), |at, under| {
                let (place, at) = (bare.mesh.at(centre.x + at.x, centre.y + at.y), mirrored(at));
                let hidden = at.x < reach.x && at.y < reach.y && at.x > corner.x - 0.1 && at.y > corner.y - 0.1;
                if hidden { bare.canvas.sample(place) } else { under }
            });
        }
        print.text(sheet, centre, &text);
    }
}
