//! What goes wrong in taking a picture. Each takes a severity from 0 to 1.

use sudokam::internal::scan::Role;
use sudokam::internal::vision::Point;
use sudokam::{Cell, Grid};

use super::{Specimen, Truth};
use crate::render::marks::hides_cell;
use crate::render::{Dice, Glare, Thumb, centre_of, damage};

pub type Spoil = fn(Specimen, f32, &mut Dice) -> Specimen;

pub const SPOILS: [(&str, Spoil); 7] = [
    ("blurred", |specimen, severity, _| specimen.with(|photo| damage::blur(photo, severity))),
    ("shaken", |specimen, severity, dice| specimen.with(|photo| damage::shake(photo, severity, dice))),
    ("darkened", |specimen, severity, dice| specimen.with(|photo| damage::darken(photo, severity, dice))),
    ("shrunk", |specimen, severity, _| specimen.with(|photo| damage::shrink(photo, severity))),
    ("covered", covered),
    ("glaring", glaring),
    ("cropped", cropped),
];

fn covered(specimen: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    let thumb = Thumb::graded(severity, dice);
    specimen.drawn_on(|draft| {
        thumb.draw(&mut draft.sheet);
        draft.truth.hide(|at| thumb.hides(at));
    })
}

fn glaring(specimen: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    let glare = Glare::graded(severity, dice);
    specimen.drawn_on(|draft| {
        glare.draw(&mut draft.sheet);
        draft.truth.hide(|at| glare.hides(at));
    })
}

fn cropped(specimen: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    let Specimen { photo, mut truth } = specimen.with(|photo| damage::crop(photo, severity, dice));
    let (width, height) = (photo.frame.width() as f32, photo.frame.height() as f32);
    truth.hide(|at| {
        let Point { x, y } = photo.mesh.at(at.x, at.y);
        !((0.0..width).contains(&x) && (0.0..height).contains(&y))
    });
    Specimen { photo, truth }
}

/// One clue printed over another, and then some blur to tempt a repair.
pub fn misprinted(mut specimen: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    let (from, to) = copy_one(&mut specimen.truth.printed, dice);
    specimen.with(|photo| damage::blur(&damage::misprint(photo, from, to), 0.5 * severity))
}

/// Two milder kinds together, at any angle.
pub fn mixed(mut specimen: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    for _ in 0..2 {
        let (_, spoil) = dice.pick(&SPOILS);
        specimen = spoil(specimen, 0.6 * severity, dice);
    }
    specimen.with(|photo| damage::turn(photo, dice.between(0.0, 360.0)))
}

impl Specimen {
    /// Copies one of the writer's own digits over another. There must be two that differ.
    pub fn miswritten(mut self, dice: &mut Dice) -> Self {
        let (from, to) = copy_one(&mut self.truth.written, dice);
        self.with(|photo| damage::misprint(photo, from, to))
    }
}

/// Copies one digit over another that differs, and returns the two cells.
fn copy_one(grid: &mut Grid, dice: &mut Dice) -> (Cell, Cell) {
    let digits: Vec<_> = grid.digits().collect();
    let (from, digit) = *dice.pick(&digits);
    let others: Vec<_> = digits.into_iter().filter(|&(_, other)| other != digit).collect();
    let (to, _) = *dice.pick(&others);
    grid[to] = Some(digit);
    (from, to)
}

impl Truth {
    fn hide(&mut self, hidden: impl Fn(Point) -> bool) {
        let cells = Cell::all().filter(|cell| hides_cell(centre_of(cell.index()), &hidden));
        self.odd.extend(cells.map(|cell| (cell, Role::Hidden)));
    }
}
