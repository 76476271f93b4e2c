//! What people and apps add to a page that is no part of its rules.

use sudokam::Digit;
use sudokam::internal::vision::Point;
use sudokam_train::data::Handwritten;
use sudokam_train::render::marks::{notes, pencil_marks, scribble};
use sudokam_train::render::{Colour, Dice, Figure, Glyph, Hand, Paint, Print, Sheet, penned};

const HALF: Point = Point::new(0.5, 0.5);

/// A stock of handwritten digits.
pub struct Clutter(Vec<Handwritten>);

impl Clutter {
    pub fn new(dice: &mut Dice) -> Self {
        Self(Digit::all(9).cycle().take(270).map(|digit| Handwritten { digit, glyph: penned(digit, dice) }).collect())
    }

    fn glyph(&self, dice: &mut Dice) -> &Glyph {
        &dice.pick(&self.0).glyph
    }

    /// Answers and pencil marks in some of the empty cells.
    pub fn write(&self, sheet: &mut Sheet, figure: &Figure, dice: &mut Dice) {
        let (hand, answered, marked) = (Hand::random(dice), dice.between(0.1, 1.0), dice.sometimes(0.5, 0.1, 0.8));
        for centre in figure.cells().filter(|&cell| figure.clues[cell] == 0).map(|cell| figure.centre(cell)) {
            let vacant = !dice.chance(answered);
            if !vacant {
                hand.write(sheet, centre, self.glyph(dice), dice);
            }
            if figure.cages.is_empty() && dice.chance(marked) {
                let glyphs: Vec<_> = (0..=dice.below(4)).map(|_| self.glyph(dice)).collect();
                pencil_marks(sheet, centre, &hand, &glyphs, vacant, dice);
            }
            if dice.chance(0.02) {
                scribble(sheet, centre, hand.paint, dice);
            }
        }
    }
}

/// An app's highlights, its notes in some of the empty cells, and perhaps discs behind its clues.
pub fn play(sheet: &mut Sheet, figure: &Figure, print: &Print, dice: &mut Dice) {
    let (selected, tint) =
        (dice.below(figure.clues.len()), Paint::Ink(Colour::tinted(dice.between(0.7, 0.93), 0.04, dice)));
    let (noted, plain) = (dice.sometimes(0.6, 0.1, 1.0), figure.cages.is_empty() && figure.extra.is_none());
    let (on_discs, behind, radius) =
        (plain && dice.chance(0.25), plain && dice.chance(0.3), *dice.pick(&[0.0, 0.15, 0.42]));
    for cell in figure.cells() {
        let centre = figure.centre(cell);
        if cell / figure.size == selected / figure.size || cell % figure.size == selected % figure.size {
            sheet.tile(centre, HALF, 0.0, tint);
        }
        if figure.clues[cell] > 0 && behind {
            sheet.tile(centre, HALF * 0.86, radius, tint);
        } else if figure.clues[cell] == 0 && dice.chance(noted) {
            if on_discs {
                for _ in 0..=dice.below(5) {
                    let at = centre + Point::new(dice.below(3) as f32 - 1.0, dice.below(3) as f32 - 1.0) * 0.31;
                    sheet.tile(at, HALF * 0.3, 0.15, print.paint);
                    Print::new(print.typeface, 0.17, Colour::WHITE).text(sheet, at, &(1 + dice.below(9)).to_string());
                }
            } else if plain || dice.chance(0.3) {
                notes(sheet, centre, print, dice);
            }
        }
    }
}

/// The faint lines of folds.
pub fn fold(sheet: &mut Sheet, side: f32, dice: &mut Dice) {
    for _ in 0..=dice.below(3) {
        let (through, along) =
            (dice.place(side), if dice.chance(0.5) { dice.direction() } else { Point::new(1.0, dice.normal(0.04)) });
        let along = if dice.chance(0.5) { along } else { Point::new(along.y, along.x) };
        let (width, shade) = (dice.between(0.03, 0.2), Paint::Ink(Colour::grey(dice.between(0.78, 0.95))));
        sheet.line(through - along * side, through + along * side, width, shade);
    }
}
