//! Rendered training pages. Each cell is drawn on its own, so a page mixes typefaces and hands.

use std::sync::Arc;

use sudokam::Digit;
use sudokam::internal::ocr::Class;
use sudokam::internal::vision::Point;
use sudokam_train::data::Writers;
use sudokam_train::render::marks::{blot, cage_label, erasure, notes, pencil_marks, scribble};
use sudokam_train::render::{
    Camera, Colour, Dice, Glare, Hand, Paint, Photo, Print, Sheet, Style, Thumb, Typeface, centre_of,
};

/// Capitals that no typeface's digits resemble.
const LETTERS: [&str; 16] = ["A", "C", "D", "E", "F", "H", "K", "M", "N", "P", "R", "U", "V", "W", "X", "Y"];

/// A photo with the class of each of its 81 cells.
pub struct Example {
    pub photo: Photo,
    pub classes: Vec<Class>,
}

/// What makes rendered pages.
pub struct Press<'a> {
    pub typefaces: &'a [Arc<Typeface>],
    pub writers: &'a Writers,
}

impl Press<'_> {
    pub fn page(&self, dice: &mut Dice) -> Example {
        // Some pages have no handwriting, and are pushed further: to where print is barely legible.
        let print_only = dice.chance(0.25);
        let cell = if dice.chance(if print_only { 0.4 } else { 0.06 }) {
            dice.between(12.0, 24.0)
        } else {
            dice.between(24.0, 48.0)
        };
        let style = Style::random(dice.pick(self.typefaces).as_ref(), dice);
        let mut sheet = Sheet::new((cell * 1.15).max(28.0), 0.5, style.paper);
        style.draw_grid(&mut sheet, 9, (3, 3), dice);
        let mut classes: Vec<Class> =
            (0..81).map(|index| self.fill(&mut sheet, centre_of(index), &style, print_only, dice)).collect();
        obscure(&mut sheet, &mut classes, dice);

        let side = (cell * 10.4) as usize;
        let camera = if dice.chance(0.08) {
            Camera { jpeg: dice.chance(0.4).then_some(70), ..Camera::perfect(side, side, cell) }
        } else {
            let blur = if dice.chance(0.04) {
                0.17
            } else if print_only {
                0.1
            } else {
                0.043
            };
            let camera = Camera::random(side, side, cell, blur, dice);
            if dice.chance(if print_only { 0.3 } else { 0.65 }) { camera.refined() } else { camera }
        };
        Example { photo: camera.shoot(&sheet, dice), classes }
    }

    fn fill(&self, sheet: &mut Sheet, centre: Point, style: &Style, print_only: bool, dice: &mut Dice) -> Class {
        let print = Print { typeface: dice.pick(self.typefaces).as_ref(), ..style.print };
        let printed_at = centre + style.misregistration + dice.offset(0.012);
        if dice.chance(0.025) {
            highlight(sheet, centre, dice);
        }
        if dice.chance(0.03) {
            speck(sheet, centre, dice);
        }
        match dice.below(100) {
            0..4 => {
                self.other(sheet, centre, &print, dice);
                Class::Other
            }
            4..22 => {
                self.empty(sheet, centre, &print, dice);
                Class::Empty
            }
            kind if kind < 35 || print_only => {
                let digits: Vec<Digit> = Digit::all(9).collect();
                let digit = *dice.pick(&digits);
                print.text(sheet, printed_at, &digit.to_string());
                if dice.chance(0.01) {
                    cage_label(sheet, centre, &print, dice);
                }
                Class::Printed(digit)
            }
            _ => Class::Written(self.write(sheet, centre, dice)),
        }
    }

    /// Writes a digit, now and then over an erasure or beside pencil marks.
    pub fn write(&self, sheet: &mut Sheet, centre: Point, dice: &mut Dice) -> Digit {
        let (hand, handwritten) = (Hand::random(dice), self.writers.pick(dice));
        if dice.chance(0.06) {
            erasure(sheet, centre, &hand, &self.writers.pick(dice).glyph, dice);
        }
        if hand.height > 0.5 && dice.chance(0.08) {
            let glyphs = self.writers.glyphs(1 + dice.below(3), dice);
            let light = Hand { paint: Paint::Ink(Colour::grey(dice.between(0.4, 0.85))), pen: Some(0.028), ..hand };
            pencil_marks(sheet, centre, &light, &glyphs, false, dice);
        }
        hand.write(sheet, centre, &handwritten.glyph, dice);
        handwritten.digit
    }

    pub fn empty(&self, sheet: &mut Sheet, centre: Point, print: &Print, dice: &mut Dice) {
        let hand = Hand::random(dice);
        match dice.below(100) {
            0..36 => {
                let glyphs = self.writers.glyphs(*dice.pick(&[1, 1, 1, 2, 2, 2, 3, 3, 4, 5]), dice);
                pencil_marks(sheet, centre, &hand, &glyphs, true, dice);
            }
            36..46 => notes(sheet, centre, print, dice),
            46..51 => cage_label(sheet, centre, print, dice),
            51..60 => erasure(sheet, centre, &hand, &self.writers.pick(dice).glyph, dice),
            60..64 => speck(sheet, centre, dice),
            _ => {}
        }
    }

    fn other(&self, sheet: &mut Sheet, centre: Point, print: &Print, dice: &mut Dice) {
        let hand = Hand::random(dice);
        let fitted = Print { height: print.height.clamp(0.36, 0.55), ..*print };
        match dice.below(10) {
            0 => blot(sheet, centre + dice.offset(0.06), dice.between(0.24, 0.42), hand.paint, dice),
            1 => sheet.tile(centre, Point::new(0.5, 0.5), 0.0, print.paint),
            2..5 => print.text(sheet, centre, dice.pick::<&str>(&LETTERS)),
            5..8 => {
                let highest = *dice.pick(&[7, 90]);
                fitted.text(sheet, centre, &(10 + dice.below(highest)).to_string());
            }
            _ => {
                hand.write(sheet, centre, &self.writers.pick(dice).glyph, dice);
                scribble(sheet, centre, hand.paint, dice);
            }
        }
    }
}

/// An app's selection, or a ring that someone drew around a digit.
fn highlight(sheet: &mut Sheet, centre: Point, dice: &mut Dice) {
    let half = dice.between(0.4, 0.49);
    let (radius, tint) = (half * dice.pick(&[0.0, 0.3, 1.0, 1.0]), Colour::tinted(dice.between(0.6, 0.9), 0.08, dice));
    if dice.chance(0.6) {
        sheet.tile(centre, Point::new(half, half), radius, Paint::Ink(tint));
    } else {
        let paint = Paint::Ink(tint * dice.between(0.2, 1.0));
        sheet.ring(centre, Point::new(half, half), radius, dice.between(0.02, 0.07), paint);
    }
}

/// Dirt, a dot from a resting pen, or the tail of a neighbour's stroke.
fn speck(sheet: &mut Sheet, centre: Point, dice: &mut Dice) {
    let (paint, outward) = (Paint::Ink(Colour::grey(dice.between(0.1, 0.8))), dice.direction());
    if dice.chance(0.5) {
        blot(sheet, centre + dice.offset(0.22), dice.between(0.015, 0.05), paint, dice);
    } else {
        sheet.line(
            centre + outward * 0.6,
            centre + outward * 0.35 + dice.offset(0.06),
            dice.between(0.02, 0.06),
            paint,
        );
    }
}

/// Sometimes adds a thumb or glare. A cell is `Other` once so much of its middle is hidden that a
/// digit could be; a cell that is hidden less keeps its class, which teaches doubt.
pub fn obscure(sheet: &mut Sheet, classes: &mut [Class], dice: &mut Dice) {
    let mut hide = |hidden: &dyn Fn(Point) -> bool| {
        for (index, class) in classes.iter_mut().enumerate() {
            let probe = |i: usize| centre_of(index) + Point::new((i % 5) as f32 - 2.0, (i / 5) as f32 - 2.0) * 0.11;
            if (0..25).filter(|&i| hidden(probe(i))).count() > 9 {
                *class = Class::Other;
            }
        }
    };
    if dice.chance(0.12) {
        let glare = Glare { centre: dice.place(9.0), radius: dice.between(0.3, 1.4) };
        glare.draw(sheet);
        hide(&|at| glare.strength(at) > 0.9);
    }
    if dice.chance(0.14) {
        let thumb = Thumb::random(dice);
        thumb.draw(sheet);
        hide(&|at| thumb.hides(at));
    }
}
