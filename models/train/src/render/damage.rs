//! Spoiling a photo, real or rendered, while keeping track of its grid.
//!
//! A `severity` runs from 0, which does little or no harm, to 1, which leaves the puzzle unreadable.

use super::{Canvas, Colour, Dice, Glare, Glyph, Hand, Photo, Sheet, Thumb, centre_of};
use sudokam::Cell;
use sudokam::internal::vision::{Mesh, Point};

/// Defocuses, by up to a fifth of a cell.
pub fn blur(photo: &Photo, severity: f32) -> Photo {
    retouched(photo, |canvas| *canvas = canvas.blurred(severity * 0.2 * photo.mesh.cell_size()))
}

/// Smears in a random direction, by up to 0.7 of a cell.
pub fn shake(photo: &Photo, severity: f32, dice: &mut Dice) -> Photo {
    retouched(photo, |canvas| *canvas = canvas.smeared(dice.direction() * (severity * 0.7 * photo.mesh.cell_size())))
}

/// Dims to as little as a fiftieth, under a sensor's noise.
pub fn darken(photo: &Photo, severity: f32, dice: &mut Dice) -> Photo {
    let gain = 0.02_f32.powf(severity);
    retouched(photo, |canvas| canvas.map(|pixel| pixel * gain + Colour::grey(dice.normal(0.015 * severity))))
}

/// Reduces the picture until, at worst, a cell is 5 pixels across.
pub fn shrink(photo: &Photo, severity: f32) -> Photo {
    scale(photo, (5.0 / photo.mesh.cell_size()).min(1.0).powf(severity))
}

/// Resizes the picture by this factor.
pub fn scale(photo: &Photo, factor: f32) -> Photo {
    let source = Canvas::from_frame(&photo.frame).blurred(0.4 * (factor.powi(-2) - 1.0).max(0.0).sqrt());
    let (width, height) = (source.width as f32 * factor, source.height as f32 * factor);
    let canvas = Canvas::from_fn(width as usize, height as usize, |at| source.sample(at * (1.0 / factor)));
    moved(photo, &canvas, |at| at * factor)
}

/// Lays a thumb on the grid, from a sliver of one cell to a third of them all.
pub fn cover(photo: &Photo, severity: f32, dice: &mut Dice) -> Photo {
    let tip = Point::new(4.5, 4.5) + dice.direction() * (5.0 - 4.5 * severity);
    painted(photo, |sheet| Thumb { skin: Thumb::random(dice).skin, ..Thumb::at(tip, 0.6 + 1.6 * severity) }.draw(sheet))
}

/// Washes out a spot on the grid, with a radius of up to three cells.
pub fn glare(photo: &Photo, severity: f32, dice: &mut Dice) -> Photo {
    painted(photo, |sheet| Glare { centre: dice.place(9.0), radius: 0.1 + 2.9 * severity }.draw(sheet))
}

/// Cuts the picture off on a random side, from the grid's edge to four cells in.
pub fn crop(photo: &Photo, severity: f32, dice: &mut Dice) -> Photo {
    let source = Canvas::from_frame(&photo.frame);
    let corners = photo.mesh.corners();
    let depth = severity * 4.0 * photo.mesh.cell_size();
    let least = |of: fn(Point) -> f32| corners.into_iter().map(of).fold(f32::MAX, f32::min) + depth;
    let (mut start, mut end) = (Point::default(), Point::new(source.width as f32, source.height as f32));
    match dice.below(4) {
        0 => start.x = least(|at| at.x).max(0.0).floor(),
        1 => start.y = least(|at| at.y).max(0.0).floor(),
        2 => end.x = end.x.min(-least(|at| -at.x)),
        _ => end.y = end.y.min(-least(|at| -at.y)),
    }
    let size = end - start;
    moved(photo, &Canvas::from_fn(size.x as usize, size.y as usize, |at| source.sample(at + start)), |at| at - start)
}

/// Copies what is inside cell `from` over cell `to`, matching the paper's brightness.
pub fn misprint(photo: &Photo, from: Cell, to: Cell) -> Photo {
    let source = Canvas::from_frame(&photo.frame);
    let colour = |cell: Cell, offset: Point| {
        let at = centre_of(cell.number(9)) + offset;
        source.sample(photo.mesh.at(at.x, at.y))
    };
    let margin = [(-0.35, -0.3), (0.35, -0.3), (-0.35, 0.3), (0.35, 0.3)].map(|(x, y)| Point::new(x, y));
    let shift = margin.into_iter().fold(Colour::BLACK, |sum, at| sum + (colour(to, at) - colour(from, at)) * 0.25);
    painted(photo, |sheet| {
        sheet.blend(centre_of(to.number(9)), Point::new(0.45, 0.45), |at, under| {
            under.towards(colour(from, at) + shift, ((0.44 - at.x.abs().max(at.y.abs())) / 0.04).clamp(0.0, 1.0))
        });
    })
}

/// Turns the picture clockwise, on a canvas that holds all of it. Right angles lose nothing.
pub fn turn(photo: &Photo, degrees: f32) -> Photo {
    let source = Canvas::from_frame(&photo.frame);
    let (sin, cos) = degrees.to_radians().sin_cos();
    let old = Point::new(source.width as f32, source.height as f32);
    let new =
        Point::new((old.x * cos.abs() + old.y * sin.abs()).round(), (old.x * sin.abs() + old.y * cos.abs()).round());
    let rotate = |at: Point, sin: f32| Point::new(at.x * cos - at.y * sin, at.x * sin + at.y * cos);
    let canvas = Canvas::from_fn(new.x as usize, new.y as usize, |at| {
        let at = rotate(at - new * 0.5, -sin) + old * 0.5;
        if source.contains(at) { source.sample(at) } else { Colour::grey(0.4) }
    });
    moved(photo, &canvas, |at| rotate(at - old * 0.5, sin) + new * 0.5)
}

/// Swaps left and right.
pub fn mirror(photo: &Photo) -> Photo {
    let mut canvas = Canvas::from_frame(&photo.frame);
    canvas.pixels.chunks_exact_mut(canvas.width).for_each(<[Colour]>::reverse);
    moved(photo, &canvas, |at| Point::new(canvas.width as f32 - at.x, at.y))
}

/// Swaps light and dark.
pub fn invert(photo: &Photo) -> Photo {
    retouched(photo, |canvas| canvas.map(|pixel| Colour::WHITE - pixel))
}

/// Writes each glyph into its cell, over whatever is there.
pub fn write(photo: &Photo, entries: &[(Cell, &Glyph)], hand: &Hand, dice: &mut Dice) -> Photo {
    painted(photo, |sheet| {
        entries.iter().for_each(|(cell, glyph)| hand.write(sheet, centre_of(cell.number(9)), glyph, dice))
    })
}

fn painted(photo: &Photo, paint: impl FnOnce(&mut Sheet)) -> Photo {
    let mut sheet = Sheet::over(photo);
    paint(&mut sheet);
    sheet.to_photo()
}

fn retouched(photo: &Photo, change: impl FnOnce(&mut Canvas)) -> Photo {
    painted(photo, |sheet| change(&mut sheet.canvas))
}

fn moved(photo: &Photo, canvas: &Canvas, to: impl Fn(Point) -> Point) -> Photo {
    Photo {
        frame: canvas.to_frame(),
        mesh: Mesh::from_fn(photo.mesh.size(), |row, column| to(photo.mesh.crossing(row, column))),
    }
}
