//! Pages on which some symbols are nearly alike, to train the telling of twins on.

use sudokam::internal::vision::Point;

use super::{Edition, Example, Family, Press, Script, wear};
use crate::render::{Dice, Figure, Leaf, Paint, Print, Sheet, damage};

/// A detail can be seen in symbols that are this many pixels high, in a sharp picture.
const LEGIBLE: f32 = 12.0;

/// All that tells a symbol from the one before it. Pictures that have no detail differ in colour.
#[derive(Clone, Copy)]
enum Detail {
    /// A round gap in a stroke, or a spot of ink beside one: its place and its radius, in heights of the print.
    Spot { at: Point, radius: f32, is_gap: bool },
    /// Its width, as a share of the other's.
    Narrower(f32),
}

impl<'a> Press<'a> {
    /// A page with only its clues, mostly in other scripts or in pictures.
    pub fn lookalikes(&self, dice: &mut Dice) -> Example {
        let family =
            *dice.pick(&[Family::Numerals, Family::Numerals, Family::Pictures, Family::Pictures, Family::Letters]);
        let (rows, columns) = *dice.pick(&[(2, 2), (2, 2), (2, 3), (2, 3), (3, 3), (3, 3)]);
        let figure = Figure::boxed(rows, columns).scattered(dice.between(0.24, 0.5), dice);
        let (script, is_on_a_screen) = (Script::random(family, figure.size, self.stock, dice), dice.chance(0.6));
        let mut edition = Edition::new(self.leaf(figure, false, is_on_a_screen, dice), script);
        edition = if dice.chance(0.8) { edition.placed_anywhere(dice) } else { edition };
        let Edition { leaf: Leaf { figure, look, camera, .. }, script, .. } = &mut edition;
        let pixels = look.style.print.height * camera.pose.cell * 9.0 / figure.size as f32;
        let mut details = vec![None; figure.size];
        for symbol in (1..figure.size).step_by(2) {
            if pixels > LEGIBLE * (1.0 + camera.blur) && dice.chance(0.25) {
                script.symbols[symbol].text = script.symbols[symbol - 1].text.clone();
                details[symbol] =
                    script.set_colours_apart(symbol, dice).is_none().then(|| Detail::random(script, symbol, dice));
            }
        }
        // Whoever lays a page out by hand places each picture a little differently.
        let untidiness = dice.sometimes(0.15, 0.003, 0.03);
        let mut example = edition.render_with(dice, |sheet, cells, dice| {
            for (cell, clue) in edition.clues.iter().enumerate().filter(|(_, clue)| **clue > 0) {
                let style = &edition.leaf.look.style;
                let centre = edition.leaf.figure.centre(cell) + style.misregistration + dice.offset(untidiness);
                cells[cell] = edition.script.truth(clue - 1);
                match details[clue - 1] {
                    Some(detail) => detail.print(&edition, sheet, centre, clue - 1),
                    None => edition.script.print(sheet, centre, clue - 1, style.print),
                }
            }
            if edition.leaf.camera.noise > 0.0 && dice.chance(0.4) {
                wear(sheet, cells, dice.pick(&self.stock.faces).as_ref(), dice);
            }
        });
        if dice.chance(0.15) {
            example.photo = damage::scale(&example.photo, dice.between(0.7, 1.5));
        }
        example
    }
}

impl Detail {
    fn random(script: &Script, symbol: usize, dice: &mut Dice) -> Self {
        let narrower = Self::Narrower(dice.between(0.6, 0.85));
        let letter = script.symbols[symbol].text.chars().find_map(|character| script.typeface.letter(character));
        let Some(letter) = letter.filter(|_| dice.chance(0.85)) else { return narrower };
        let (is_gap, radius) = (dice.chance(0.5), dice.between(0.055, 0.13));
        let wanted = if is_gap { f32::MIN..-0.3 * letter.glyph.stroke() } else { 0.5 * radius..radius };
        let places = (0..200).map(|_| dice.place(1.0) - Point::new(0.5, 0.5));
        let place = places.into_iter().find(|&at| wanted.contains(&letter.glyph.distance(at)));
        place.map_or(narrower, |at| Self::Spot { at: at * letter.size + Point::new(0.0, letter.drop), radius, is_gap })
    }

    fn print(self, edition: &Edition, sheet: &mut Sheet, centre: Point, symbol: usize) {
        let (print, paper) = (edition.leaf.look.style.print, edition.leaf.look.style.paper);
        match self {
            Self::Narrower(share) => {
                edition.script.print(sheet, centre, symbol, Print { stretch: print.stretch * share, ..print });
            }
            Self::Spot { at, radius, is_gap } => {
                edition.script.print(sheet, centre, symbol, print);
                let (at, radius) = (Point::new(at.x * print.stretch, at.y) * print.height, radius * print.height);
                let paint = if is_gap { Paint::Opaque(paper) } else { print.paint };
                sheet.tile(centre + at, Point::new(radius, radius), radius, paint);
            }
        }
    }
}
