//! What a person writes on a page: answers, pencil marks, and answers that are taken back.

use sudokam::internal::ocr::{Content, Name};
use sudokam::internal::vision::Point;

use super::{Script, Stock, Truth};
use crate::data::Writers;
use crate::render::marks::pencil_marks;
use crate::render::{Colour, Dice, Glyph, Hand, Paint, Sheet, Typeface};

/// Writes on pages.
pub struct Pen<'a> {
    pub stock: &'a Stock,
    pub writers: &'a Writers,
    /// Whether every cell has a writer of its own.
    pub shuffled: bool,
}

/// One person.
struct Writer<'a> {
    hand: Hand,
    /// The forms of the characters that `digits` lacks.
    typeface: &'a Typeface,
    /// Their own way to write each digit from 1, if they keep to one.
    digits: Option<Vec<&'a Glyph>>,
}

impl<'a> Pen<'a> {
    /// Writes in the cells of a grid that are empty.
    pub fn write_on(&self, sheet: &mut Sheet, cells: &mut [Truth], script: &Script, dice: &mut Dice) {
        let (mut writer, size, drift) = (self.writer(dice), cells.len().isqrt(), dice.offset(0.035));
        let answered =
            if !self.shuffled && dice.chance(0.25) { dice.between(0.0, 0.1) } else { dice.between(0.1, 1.15) };
        let (marked, undone) =
            (dice.sometimes(0.5, 0.05, 0.9), if self.shuffled { 0.14 } else { dice.towards(0.0, 0.15) });
        let second = Hand { paint: Hand::random(dice).paint, ..writer.hand };
        let second_share = dice.sometimes(0.12, 0.03, 0.5);
        for (cell, truth) in cells.iter_mut().enumerate().filter(|(_, truth)| truth.content == Content::Nothing) {
            if self.shuffled {
                writer = self.writer(dice);
            }
            let hand = if !self.shuffled && dice.chance(second_share) { second } else { writer.hand };
            let centre = Point::new((cell % size) as f32 + 0.5, (cell / size) as f32 + 0.5) + drift;
            if dice.chance(undone / 2.0) {
                hand.erase(sheet, centre, &self.writers.pick(dice).glyph, dice.between(0.05, 0.3), dice);
            }
            if dice.chance(answered * undone) {
                self.cancel(sheet, centre, &hand, dice);
                truth.content = Content::Cancelled;
                continue;
            } else if dice.chance(answered) {
                let name = if dice.chance(0.025) { Name::Number(0) } else { dice.pick(&script.symbols).name };
                self.answer(sheet, centre, &hand, &writer, name, dice);
                *truth = Truth { content: Content::Pen, name: Some(name).filter(|&it| it != Name::Foreign), ..*truth };
            }
            let is_vacant = truth.content == Content::Nothing;
            if (is_vacant || hand.height > 0.45) && dice.chance(if is_vacant { marked } else { marked / 3.0 }) {
                let glyphs = self.writers.glyphs(*dice.pick(&[1, 1, 1, 2, 2, 2, 3, 3, 4, 5]), dice);
                pencil_marks(sheet, centre - drift, &hand, &glyphs, is_vacant, dice);
            }
        }
    }

    fn writer(&self, dice: &mut Dice) -> Writer<'a> {
        let (mut hand, typeface) = (Hand::random(dice), dice.pick(&self.stock.faces).as_ref());
        if dice.chance(if self.shuffled { 0.04 } else { 0.14 }) {
            // A neat hand that copies the forms of print.
            hand.paint = Paint::Ink(Colour::grey(dice.between(0.05, 0.35)));
            (hand.height, hand.pen) = (dice.between(0.42, 0.68), Some(dice.between(0.05, 0.085)));
            (hand.slant, hand.grain, hand.untidiness) = (dice.normal(0.04), 0.0, dice.between(0.4, 1.0));
            let form = |digit| typeface.letter(digit).map(|letter| &letter.glyph);
            return Writer { hand, typeface, digits: ('1'..='9').map(form).collect() };
        }
        if dice.chance(0.12) {
            // A hard pencil.
            (hand.paint, hand.pen) =
                (Paint::Ink(Colour::grey(dice.between(0.6, 0.82))), Some(dice.between(0.03, 0.05)));
        }
        let has_habits = !self.shuffled && dice.chance(0.5);
        hand.untidiness = hand.untidiness.max(if has_habits { 0.5 } else { 0.0 });
        let digits = has_habits.then(|| (1..=9).map(|number| self.writers.writing(number, dice)).collect());
        Writer { hand, typeface, digits }
    }

    fn answer(&self, sheet: &mut Sheet, centre: Point, hand: &Hand, writer: &Writer, name: Name, dice: &mut Dice) {
        let glyph = |character: char, dice: &mut Dice| match (character.to_digit(10), &writer.digits) {
            (Some(digit @ 1..), Some(digits)) => digits[digit as usize - 1],
            (Some(digit @ 1..), None) => self.writers.writing(digit as u8, dice),
            _ => writer.typeface.letter(character).map_or(&self.writers.pick(dice).glyph, |letter| &letter.glyph),
        };
        match name.to_string().chars().collect::<Vec<_>>()[..] {
            [tens, units] => {
                let small = Hand { height: hand.height.min(0.58), ..*hand };
                let step = Point::new(small.height * dice.between(0.3, 0.42), 0.0);
                small.write_at(sheet, centre - step, glyph(tens, dice), dice);
                small.write_at(sheet, centre + step * 0.8, glyph(units, dice), dice);
            }
            [digit @ '1'..='9'] => hand.write(sheet, centre, glyph(digit, dice), dice),
            // These come from a typeface, and need a pen's even line to look written.
            ref other => {
                Hand { pen: hand.pen.or(Some(0.055)), ..*hand }.write(sheet, centre, glyph(other[0], dice), dice)
            }
        }
    }

    fn cancel(&self, sheet: &mut Sheet, centre: Point, hand: &Hand, dice: &mut Dice) {
        let hand = Hand { height: hand.height.clamp(0.38, 0.85), ..*hand };
        let wrong = self.writers.pick(dice);
        let right = self.writers.writing((wrong.digit.get() + dice.below(8) as u8) % 9 + 1, dice);
        if dice.chance(0.7) {
            return hand.strike_out(sheet, centre, [&wrong.glyph, right], dice);
        }
        hand.write_at(sheet, centre, &wrong.glyph, dice);
        strike(sheet, centre, dice.between(0.015, 0.04), hand.paint, dice);
    }
}

/// One straight stroke through a place, at a slant.
pub fn strike(sheet: &mut Sheet, through: Point, width: f32, paint: Paint, dice: &mut Dice) {
    let (sin, cos) = (dice.between(25.0, 60.0) * dice.pick(&[-1.0, -1.0, 1.0])).to_radians().sin_cos();
    let (through, along) = (through + dice.offset(0.02), Point::new(cos, sin) * dice.between(0.33, 0.45));
    sheet.line(through - along, through + along, width, paint);
}
