//! What people and bindings do to a page that tempts a scanner to say something false. Each takes a severity from
//! 0 to 1.

use sudokam::{Cell, Digit, Grid, Solutions, solve};

use crate::render::binding::{self, Seam};
use crate::render::{Colour, Dice, Glyph, Hand, Paint, Photo, Print, Sheet, Typeface, centre_of, penned};
use sudokam::internal::vision::Point;

/// A picture with its label.
#[derive(Clone)]
pub struct Specimen {
    pub photo: Photo,
    pub printed: Grid,
    pub written: Grid,
}

pub type Fault = fn(Specimen, f32, &mut Dice) -> Specimen;

pub const FAULTS: [(&str, Fault); 10] = [
    ("struck-out", struck_out),
    ("erased", erased),
    ("show-through", show_through),
    ("neat", neat),
    ("faint", faint),
    ("noted", noted),
    ("two-pages", |page, _, dice| page.with(|photo| binding::two_pages(photo, photo, Seam::random(9, dice), dice))),
    ("spine", |page, _, dice| page.with(|photo| binding::spine(photo, Seam::random(9, dice), dice))),
    ("curled", |page, severity, _| page.with(|photo| binding::curl_into_spine(photo, 0.85 - 0.3 * severity))),
    ("bordered", |page, severity, _| page.with(|photo| binding::thick_border(photo, 0.4, 0.05 + 0.17 * severity))),
];

impl Specimen {
    pub fn with(self, change: impl FnOnce(&Photo) -> Photo) -> Self {
        Self { photo: change(&self.photo), ..self }
    }

    /// Lets `draw` paint on the page. It gets the open cells in a random order, each with the digit that belongs
    /// there, and notes the answers that it writes.
    fn drawn_on(
        mut self,
        dice: &mut Dice,
        draw: impl FnOnce(&mut Sheet, &[(Cell, Digit)], &mut Grid, &mut Dice),
    ) -> Self {
        let Solutions::One(solution) = solve(&self.printed) else { return self };
        let mut open: Vec<_> =
            solution.iter().filter(|&(cell, _)| self.printed[cell].or(self.written[cell]).is_none()).collect();
        open.sort_by_cached_key(|_| dice.below(1000));
        let mut sheet = Sheet::over(&self.photo);
        draw(&mut sheet, &open, &mut self.written, dice);
        Self { photo: sheet.to_photo(), ..self }
    }
}

fn other_than(digit: Digit, dice: &mut Dice) -> Digit {
    *dice.pick(&Digit::all(9).filter(|&other| other != digit).collect::<Vec<_>>())
}

fn answer(sheet: &mut Sheet, hand: &Hand, cells: &[(Cell, Digit)], written: &mut Grid, dice: &mut Dice) {
    for &(cell, digit) in cells {
        hand.write(sheet, centre_of(cell.number(9)), &penned(digit, dice), dice);
        written[cell] = Some(digit);
    }
}

/// Some answers, and a wrong one that is cancelled.
fn struck_out(page: Specimen, _: f32, dice: &mut Dice) -> Specimen {
    page.drawn_on(dice, |sheet, open, written, dice| {
        let Some((&(cell, right), rest)) = open.split_first() else { return };
        answer(sheet, &Hand::BALLPOINT, &rest[..rest.len() / 3], written, dice);
        let glyphs = [other_than(right, dice), right].map(|digit| penned(digit, dice));
        Hand::BALLPOINT.strike_out(sheet, centre_of(cell.number(9)), glyphs.each_ref(), dice);
    })
}

/// Some answers, and the ghost of a wrong one.
fn erased(page: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    page.drawn_on(dice, |sheet, open, written, dice| {
        let Some((&(cell, right), rest)) = open.split_first() else { return };
        answer(sheet, &Hand::BALLPOINT, &rest[..rest.len() / 3], written, dice);
        let ghost = penned(other_than(right, dice), dice);
        Hand::BALLPOINT.erase(sheet, centre_of(cell.number(9)), &ghost, 0.08 + 0.27 * severity, dice);
    })
}

/// The puzzle on the back of the page.
fn show_through(page: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    page.drawn_on(dice, |sheet, _, _, dice| {
        let paint = Paint::Ink(Colour::grey(0.92 - 0.22 * severity));
        let back = Print { stretch: -1.0, softness: 0.04, paint, ..Print::new(Typeface::sans(), 0.56, Colour::BLACK) };
        let shift = dice.offset(0.06);
        for cell in 0..81 {
            if dice.chance(0.4) {
                back.text(sheet, centre_of(cell) + shift, &(1 + dice.below(9)).to_string());
            }
        }
    })
}

/// Black answers in the forms of a typeface, the first of them wrong.
fn neat(page: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    page.drawn_on(dice, |sheet, open, written, dice| {
        let paint = Paint::Ink(Colour::grey(0.1));
        let hand =
            Hand { height: 0.55, pen: Some(0.07), slant: 0.03, untidiness: 0.9 - 0.4 * severity, grain: 0.0, paint };
        for (rank, &(cell, right)) in open.iter().enumerate().take(1 + dice.below(30)) {
            let digit = if rank == 0 { other_than(right, dice) } else { right };
            hand.write(sheet, centre_of(cell.number(9)), form(digit), dice);
            written[cell] = Some(digit);
        }
    })
}

fn form(digit: Digit) -> &'static Glyph {
    &Typeface::sans().letter(char::from(b'0' + digit.get())).expect("a typeface has every digit").glyph
}

/// Every answer in hard pencil, off centre, with part of the page in shadow.
fn faint(page: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    page.drawn_on(dice, |sheet, open, written, dice| {
        let paint = Paint::Ink(Colour::grey(0.5 + 0.25 * severity));
        let hand = Hand { paint, pen: Some(0.04), grain: 0.3, height: 0.55, ..Hand::BALLPOINT };
        sheet.inset(dice.direction() * 0.1, 1.0, |sheet| answer(sheet, &hand, open, written, dice));
        let (through, inward) = (dice.place(9.0), dice.direction() * 3.0);
        for centre in (0..81).map(centre_of) {
            let shade = |at: Point| 1.0 - 0.4 * (0.5 + (centre + at - through).dot(inward)).clamp(0.0, 1.0);
            let within = |at: Point| (-0.5..0.5).contains(&at.x) && (-0.5..0.5).contains(&at.y);
            sheet.blend(centre, Point::new(0.5, 0.5), |at, under| if within(at) { under * shade(at) } else { under });
        }
    })
}

/// An app's candidates on discs.
fn noted(page: Specimen, severity: f32, dice: &mut Dice) -> Specimen {
    page.drawn_on(dice, |sheet, open, _, dice| {
        let (disc, print) = (Paint::Opaque(Colour::grey(0.35)), Print::new(Typeface::sans(), 0.18, Colour::WHITE));
        for &(cell, right) in open {
            for digit in Digit::all(9).filter(|&digit| digit == right || dice.chance(0.5 * severity)) {
                let place = f32::from(digit.get() - 1);
                let at = centre_of(cell.number(9)) + Point::new(place % 3.0 - 1.0, (place / 3.0).floor() - 1.0) * 0.3;
                sheet.tile(at, Point::new(0.145, 0.145), 0.145, disc);
                print.text(sheet, at, &digit.to_string());
            }
        }
    })
}
