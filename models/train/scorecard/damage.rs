//! The kinds of damage. Each takes a severity from 0 to 1.

use sudokam::{Cell, Grid, Solutions, solve};
use sudokam_train::data::Handwritten;
use sudokam_train::faults::{Fault, Specimen};
use sudokam_train::render::{Dice, Hand, damage};

pub const KINDS: [(&str, Fault); 9] = [
    ("blurred", |specimen, severity, _| specimen.with(|photo| damage::blur(photo, severity))),
    ("shaken", |specimen, severity, dice| specimen.with(|photo| damage::shake(photo, severity, dice))),
    ("darkened", |specimen, severity, dice| specimen.with(|photo| damage::darken(photo, severity, dice))),
    ("shrunk", |specimen, severity, _| specimen.with(|photo| damage::shrink(photo, severity))),
    ("covered", |specimen, severity, dice| specimen.with(|photo| damage::cover(photo, severity, dice))),
    ("glaring", |specimen, severity, dice| specimen.with(|photo| damage::glare(photo, severity, dice))),
    ("cropped", |specimen, severity, dice| specimen.with(|photo| damage::crop(photo, severity, dice))),
    ("misprinted", misprinted),
    ("mixed", mixed),
];

/// One clue printed over another, and then some blur to tempt a repair.
fn misprinted(specimen: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    let (from, to) = unlike_pair(&specimen.printed, dice);
    let mut printed = specimen.printed;
    printed[to] = printed[from];
    Specimen { printed, ..specimen.with(|photo| damage::blur(&damage::misprint(photo, from, to), 0.5 * severity)) }
}

/// Two milder kinds together, at any angle.
fn mixed(mut specimen: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    for _ in 0..2 {
        let (_, kind) = dice.pick(&KINDS[..7]);
        specimen = kind(specimen, 0.6 * severity, dice);
    }
    specimen.with(|photo| damage::turn(photo, dice.between(0.0, 360.0)))
}

/// A written-on page with wrong digits added: two of the writer's own copied over right ones, and
/// one by a stranger in an empty cell if there is one.
pub fn planted(original: &Specimen, strangers: &[Handwritten], dice: &mut Dice) -> Specimen {
    let mut specimen = original.clone();
    for _ in 0..2 {
        let (from, to) = unlike_pair(&specimen.written, dice);
        specimen.written[to] = specimen.written[from];
        specimen = specimen.with(|photo| damage::misprint(photo, from, to));
    }
    let empty: Vec<_> =
        Cell::all(9).filter(|&cell| specimen.printed[cell].or(specimen.written[cell]).is_none()).collect();
    let (Solutions::One(solution), false) = (solve(&specimen.printed), empty.is_empty()) else { return specimen };
    let cell = *dice.pick(&empty);
    let wrong: Vec<_> = strangers.iter().filter(|stranger| Some(stranger.digit) != solution[cell]).collect();
    let stranger = *dice.pick(&wrong);
    specimen.written[cell] = Some(stranger.digit);
    specimen.with(|photo| damage::write(photo, &[(cell, &stranger.glyph)], &Hand::BALLPOINT, dice))
}

/// Two cells that hold different digits.
fn unlike_pair(grid: &Grid, dice: &mut Dice) -> (Cell, Cell) {
    let digits: Vec<_> = grid.iter().collect();
    let (from, digit) = *dice.pick(&digits);
    let others: Vec<_> = digits.into_iter().filter(|&(_, other)| other != digit).collect();
    (from, dice.pick(&others).0)
}
