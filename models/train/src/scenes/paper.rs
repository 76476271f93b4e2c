//! Printed pages.

use sudokam::internal::scan::Role;
use sudokam::internal::vision::Point;
use sudokam::{Digit, Grid};

use super::{Draft, Scribe, Studio, Truth, index_of};
use crate::render::{Colour, Dice, Hand, Paint, Print, Sheet, Style, Typeface, centre_of};

impl Draft {
    /// A grid in this style, for a camera that gives a cell this many pixels. The clues are yet to be printed.
    pub(super) fn ruled(style: &Style, printed: Grid, cell: f32, dice: &mut Dice) -> Self {
        let mut sheet = Sheet::new((cell * 1.15).max(28.0), 0.8, style.paper);
        style.draw_grid(&mut sheet, 9, (3, 3), dice);
        Self { sheet, truth: Truth::page(printed, Grid::EMPTY) }
    }

    /// A puzzle printed in this style.
    pub fn printed(style: &Style, printed: Grid, cell: f32, dice: &mut Dice) -> Self {
        let mut draft = Self::ruled(style, printed, cell, dice);
        let (shaded, tint) = (dice.chance(0.08), Paint::Ink(Colour::tinted(dice.between(0.65, 0.92), 0.06, dice)));
        // Children's puzzles give each digit, or every other box, a colour.
        let colours: [_; 9] =
            std::array::from_fn(|_| Paint::Opaque(Colour::tinted(dice.between(0.1, 0.45), 0.22, dice)));
        let (scheme, unsteady) = (dice.below(50), dice.towards(0.0, 0.02));
        for (cell, digit) in printed.digits() {
            let centre = centre_of(cell.index());
            if shaded {
                draft.sheet.tile(centre, Point::new(0.49, 0.49), 0.0, tint);
            }
            let paint = match scheme {
                0 => colours[index_of(digit)],
                1 => colours[(cell.row() / 3 + cell.column() / 3) % 2],
                _ => style.print.paint,
            };
            let print = Print { paint, spread: style.print.spread + dice.normal(3.0 * unsteady), ..style.print };
            print.text(&mut draft.sheet, centre + style.misregistration + dice.offset(unsteady), &digit.to_string());
        }
        draft
    }

    /// A puzzle in a script or comic typeface: handwritten forms, each of which is repeated exactly.
    pub fn in_script(studio: &Studio, style: &Style, printed: Grid, cell: f32, dice: &mut Dice) -> Self {
        let (mut draft, scribe) = (Self::ruled(style, printed, cell, dice), Scribe::random(studio, dice));
        let (height, slant) = (style.print.height.clamp(0.42, 0.75), dice.between(-0.05, 0.3));
        let pen = Some(height * dice.between(0.07, 0.15));
        let hand = Hand { height, pen, slant, untidiness: 0.0, grain: 0.0, paint: style.print.paint };
        for digit in Digit::all() {
            let glyph = scribe.glyph(digit, dice);
            for (cell, _) in printed.digits().filter(|&(_, clue)| clue == digit) {
                hand.write_at(&mut draft.sheet, centre_of(cell.index()) + style.misregistration, glyph, dice);
            }
        }
        draft
    }

    /// A puzzle with other symbols in the place of the digits 1 to 9.
    pub fn in_symbols(style: &Style, symbols: &[String; 9], printed: Grid, cell: f32, dice: &mut Dice) -> Self {
        let mut draft = Self::ruled(style, Grid::EMPTY, cell, dice);
        for (cell, digit) in printed.digits() {
            let print =
                Print { height: style.print.height.min(0.9 / symbols[index_of(digit)].len() as f32), ..style.print };
            print.text(&mut draft.sheet, centre_of(cell.index()) + style.misregistration, &symbols[index_of(digit)]);
            draft.truth.odd.push((cell, Role::Foreign));
        }
        draft
    }

    /// The puzzle on the back of the page, mirrored, or on the next one. It takes this share of the light.
    pub fn show_through(&mut self, typeface: &Typeface, depth: f32, dice: &mut Dice) {
        let mirrored = dice.chance(0.8);
        let back = Print {
            stretch: if mirrored { -1.0 } else { 1.0 },
            softness: dice.between(0.0, 0.1),
            paint: Paint::Ink(Colour::grey(1.0 - if mirrored { depth } else { depth / 2.0 })),
            ..Print::new(typeface, dice.between(0.4, 0.7), Colour::BLACK)
        };
        let (deviation, share) = (dice.towards(0.02, 0.25), dice.between(0.3, 0.5));
        let shift = dice.offset(deviation);
        for cell in 0..81 {
            if dice.chance(share) {
                back.text(&mut self.sheet, centre_of(cell) + shift, &(1 + dice.below(9)).to_string());
            }
        }
    }
}
