//! Real photos, with digits added.

use sudokam::Digit;
use sudokam::internal::ocr::{Class, Content, Name};
use sudokam_train::editions::{self, Truth};
use sudokam_train::render::{Colour, Dice, Hand, Print, Sheet, centre_of, damage};

use super::pages::{Example, Press, obscure};

impl From<editions::Example> for Example {
    fn from(example: editions::Example) -> Self {
        let class = |truth: &Truth| match truth.name {
            Some(Name::Number(number)) if truth.content == Content::Print => Digit::new(number).map(Class::Printed),
            Some(Name::Number(number)) => Digit::new(number).map(Class::Written),
            _ => None,
        };
        Self {
            classes: example.cells.iter().map(|it| class(it).unwrap_or(Class::Empty)).collect(),
            photo: example.photo,
        }
    }
}

/// The photo a little worse than it is, and often with digits added to its empty cells.
pub fn varied(example: &Example, press: &Press, dice: &mut Dice) -> Example {
    let (mut sheet, mut classes) = (Sheet::over(&example.photo), example.classes.clone());
    // A page that has been written on may have pencil marks in its empty cells.
    let untouched = !classes.iter().any(|class| matches!(class, Class::Written(_)));
    if untouched && dice.chance(0.85) {
        for (index, class) in classes.iter_mut().enumerate().filter(|(_, class)| **class == Class::Empty) {
            if dice.chance(0.3) {
                // Small and bold, as a felt pen writes in a large grid.
                let hand = Hand { height: dice.between(0.32, 0.52), pen: None, untidiness: 0.5, ..Hand::random(dice) };
                let handwritten = press.writers.pick(dice);
                hand.write(&mut sheet, centre_of(index), &handwritten.glyph, dice);
                *class = Class::Written(handwritten.digit);
            } else if dice.chance(0.75) {
                *class = Class::Written(press.write(&mut sheet, centre_of(index), dice));
            } else {
                let print = Print::new(dice.pick(press.typefaces).as_ref(), 0.5, Colour::grey(0.2));
                press.empty(&mut sheet, centre_of(index), &print, dice);
            }
        }
    }
    obscure(&mut sheet, &mut classes, dice);
    let photo = sheet.to_photo();
    let photo = match dice.below(12) {
        0..3 => damage::blur(&photo, dice.between(0.05, 0.22)),
        3 => damage::shrink(&photo, dice.between(0.1, 0.4)),
        4 => damage::darken(&photo, dice.between(0.1, 0.5), dice),
        5 => damage::shake(&photo, dice.between(0.05, 0.2), dice),
        _ => photo,
    };
    Example { photo, classes }
}
