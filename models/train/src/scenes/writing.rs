//! What one person does to a page with a pen.

use sudokam::internal::scan::Role;
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit};

use super::{Draft, Studio, index_of, other_than};
use crate::render::marks::{blot, pencil_marks, scribble};
use crate::render::{Colour, Dice, Glyph, Hand, Paint, Typeface, centre_of};

/// A person with a pen.
#[derive(Clone)]
pub struct Scribe<'a> {
    pub hand: Hand,
    /// Where in a cell they tend to write.
    pub bias: Point,
    /// The forms that they give each digit.
    forms: [Vec<&'a Glyph>; 9],
}

impl<'a> Scribe<'a> {
    pub fn random(studio: &Studio<'a>, dice: &mut Dice) -> Self {
        // One person's digits of a value can be much alike.
        let (set, variety) = (*dice.pick(&studio.handwriting), *dice.pick(&[1, 2, 3, 12, 12]));
        let forms = std::array::from_fn(|index| {
            let drawn = std::iter::repeat_with(|| dice.pick(set)).filter(|written| index_of(written.digit) == index);
            drawn.take(variety).map(|written| &written.glyph).collect()
        });
        let hand = Hand::random(dice);
        let untidiness = hand.untidiness.max(if variety < 3 { 0.55 } else { 0.0 });
        Self { hand: Hand { untidiness, ..hand }, bias: dice.offset(0.04), forms }
    }

    /// The same person, writing as like print of this height as they can.
    pub fn neat(self, height: f32, dice: &mut Dice) -> Self {
        let least = if self.forms[0].len() < 12 { 0.4 } else { 0.05 };
        let hand = Hand {
            height: height * dice.between(0.88, 1.1),
            pen: dice.chance(0.6).then(|| dice.between(0.045, 0.09)),
            slant: dice.normal(0.04),
            untidiness: dice.between(least, least + 0.3),
            grain: dice.towards(0.0, 0.15),
            paint: Paint::Ink(Colour::grey(dice.towards(0.03, 0.25))),
        };
        Self { hand, bias: self.bias * 0.3, ..self }
    }

    /// Someone who has learnt their digits from a typeface, and only cannot keep them in place.
    pub fn copying(mut self, typeface: &'a Typeface, dice: &mut Dice) -> Self {
        for (forms, digit) in self.forms.iter_mut().zip('1'..='9') {
            *forms = typeface.letter(digit).map(|letter| &letter.glyph).into_iter().collect();
        }
        (self.hand.pen, self.hand.untidiness) = (None, dice.between(0.25, 0.7));
        self
    }

    /// The same person with a hard pencil.
    pub fn faint(self, dice: &mut Dice) -> Self {
        let paint = Paint::Ink(Colour::grey(dice.between(0.55, 0.82)));
        let hand = Hand { paint, pen: Some(dice.between(0.025, 0.055)), grain: dice.between(0.1, 0.6), ..self.hand };
        Self { hand, ..self }
    }

    pub fn glyph(&self, digit: Digit, dice: &mut Dice) -> &'a Glyph {
        *dice.pick(&self.forms[index_of(digit)])
    }

    fn any_glyph(&self, dice: &mut Dice) -> &'a Glyph {
        let forms = dice.pick(&self.forms);
        *dice.pick(forms)
    }
}

impl Draft {
    pub fn write(&mut self, scribe: &Scribe, cell: Cell, digit: Digit, dice: &mut Dice) {
        let off = if dice.chance(0.06) { dice.offset(0.08 * scribe.hand.untidiness) } else { Point::default() };
        let Paint::Ink(ink) = scribe.hand.paint else { unreachable!("people write with ink") };
        let pressed = Hand {
            paint: Paint::Ink(ink.towards(Colour::WHITE, dice.towards(0.0, 0.6) * scribe.hand.grain)),
            ..scribe.hand
        };
        pressed.write(&mut self.sheet, centre_of(cell.index()) + scribe.bias + off, scribe.glyph(digit, dice), dice);
        self.truth.written[cell] = Some(digit);
    }

    /// Answers this share of the open cells, and that share of those wrongly.
    pub fn answer(&mut self, scribe: &Scribe, share: f32, wrong: f32, dice: &mut Dice) {
        for (cell, right) in self.truth.open() {
            if dice.chance(share) {
                let digit = if dice.chance(wrong) { other_than(right, dice) } else { right };
                self.write(scribe, cell, digit, dice);
            }
        }
    }

    /// Writes a wrong digit in an open cell, and takes it back in one of the ways that people do.
    pub fn strike_out(&mut self, scribe: &Scribe, dice: &mut Dice) -> Option<Cell> {
        let (cell, right) = self.any_open(dice)?;
        let (hand, centre) = (scribe.hand, centre_of(cell.index()) + scribe.bias);
        hand.write(&mut self.sheet, centre, scribe.glyph(other_than(right, dice), dice), dice);
        let (width, way) = (hand.pen.unwrap_or(0.05) * dice.between(0.7, 1.2), dice.below(10));
        let angle = *dice.pick(&[-45.0f32, -45.0, -45.0, -45.0, 45.0, 0.0]) + dice.normal(9.0);
        let mut stroke = |degrees: f32, dice: &mut Dice| {
            let (sin, cos) = degrees.to_radians().sin_cos();
            let (along, through) = (Point::new(cos, sin) * dice.between(0.3, 0.48), centre + dice.offset(0.04));
            self.sheet.line(through - along, through + along, width, hand.paint);
        };
        match way {
            0..4 => stroke(angle, dice),
            4..6 => (0..2 + dice.below(2)).for_each(|_| stroke(angle + dice.normal(6.0), dice)),
            6..8 => [45.0, -45.0].into_iter().for_each(|degrees| stroke(degrees + dice.normal(8.0), dice)),
            8 => scribble(&mut self.sheet, centre, hand.paint, dice),
            _ => {
                Hand { pen: Some(1.5 * width), ..hand }.write(&mut self.sheet, centre, scribe.glyph(right, dice), dice)
            }
        }
        if way < 9 && dice.chance(0.8) {
            let height = dice.between(0.24, 0.42);
            let corner = Point::new(*dice.pick(&[0.31, 0.31, -0.31]), (0.45 - height / 2.0) * dice.pick(&[-1.0, 1.0]));
            let small = Hand { height, pen: Some(width.min(height * 0.14)), ..hand };
            small.write_at(&mut self.sheet, centre_of(cell.index()) + corner, scribe.glyph(right, dice), dice);
        }
        self.truth.odd.push((cell, Role::Struck));
        Some(cell)
    }

    /// Leaves the ghost of a wrong digit in an open cell, which stays open.
    pub fn erase(&mut self, scribe: &Scribe, dice: &mut Dice) -> Option<Cell> {
        let (cell, right) = self.any_open(dice)?;
        let (Paint::Ink(ink) | Paint::Opaque(ink), centre) = (scribe.hand.paint, centre_of(cell.index()) + scribe.bias);
        let smudge = Paint::Ink(Colour::grey(1.0 - dice.sometimes(0.5, 0.0, 0.12)));
        self.sheet.paint(centre, Point::new(0.45, 0.45), smudge, |at| 1.0 - at.dot(at) / 0.2);
        let left = if dice.chance(0.5) { ink } else { ink.towards(Colour::grey(0.4), 0.9) };
        let paint = Paint::Ink(Colour::WHITE.towards(left, dice.between(0.06, 0.36)));
        let ghost = Hand { paint, grain: dice.between(0.0, 0.8), ..scribe.hand };
        ghost.write(&mut self.sheet, centre, scribe.glyph(other_than(right, dice), dice), dice);
        Some(cell)
    }

    /// Notes candidates in this share of the open cells. Those may be answered later.
    pub fn note(&mut self, scribe: &Scribe, share: f32, dice: &mut Dice) {
        for (cell, _) in self.truth.open() {
            if dice.chance(share) {
                let count = *dice.pick(&[1, 1, 1, 2, 2, 2, 3, 3, 4, 5]);
                let glyphs: Vec<_> = (0..count).map(|_| scribe.any_glyph(dice)).collect();
                pencil_marks(&mut self.sheet, centre_of(cell.index()), &scribe.hand, &glyphs, true, dice);
            }
        }
    }

    /// A ring round a digit, a dot from a resting pen or a stray stroke, anywhere.
    pub fn doodle(&mut self, scribe: &Scribe, dice: &mut Dice) {
        let (centre, paint) = (centre_of(dice.below(81)), scribe.hand.paint);
        match dice.below(3) {
            0 => self.sheet.ring(centre + dice.offset(0.03), Point::new(0.4, 0.42), 0.4, 0.03, paint),
            1 => blot(&mut self.sheet, centre + dice.offset(0.22), dice.between(0.015, 0.06), paint, dice),
            _ => {
                let outward = dice.direction();
                self.sheet.line(centre + outward * 0.6, centre + outward * 0.28 + dice.offset(0.06), 0.035, paint);
            }
        }
    }

    fn any_open(&self, dice: &mut Dice) -> Option<(Cell, Digit)> {
        Some(self.truth.open()).filter(|open| !open.is_empty()).map(|open| *dice.pick(&open))
    }
}
