//! A game in progress in an app, where every digit is print and only style tells clues, entries and notes apart.

use sudokam::internal::eval::Medium;
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit, Grid};

use super::{Draft, Studio, index_of, other_than};
use crate::render::{Colour, Dice, Paint, Print, Sheet, Style, centre_of};

const RED: Colour = Colour::new(0.88, 0.15, 0.2);
const WHOLE: Point = Point::new(0.49, 0.49);

impl Draft {
    /// Dark on light. A dark theme is the same picture inverted.
    pub fn in_app(studio: &Studio, printed: Grid, cell: f32, dice: &mut Dice) -> Self {
        let mut style = Style { show_through: 0.0, ..Style::random(*dice.pick(&studio.typefaces), dice) };
        if dice.chance(0.6) && style.line_colour != Colour::WHITE {
            style.paper = Colour::tinted(dice.towards(1.0, 0.8), 0.01, dice);
        }
        let black = Colour::tinted(dice.towards(0.03, 0.35), dice.sometimes(0.4, 0.0, 0.07), dice);
        let ink = if dice.chance(0.15) { vivid(dice) * dice.between(0.3, 0.55) } else { black };
        let clue = Print { paint: Paint::Opaque(ink), ..style.print };
        let (entry, shaded) = entry_style(studio, &clue, ink, dice);
        let mut draft = Self::ruled(&style, printed, cell, dice);
        draft.truth.medium = Medium::Screen;

        let (share, wrong) = (*dice.pick(&[0.0, 0.0, 0.03, 0.1, 0.3, 0.5, 0.8, 1.0]), dice.sometimes(0.4, 0.02, 0.15));
        let mut mistakes = Vec::new();
        for (cell, right) in draft.truth.open() {
            if dice.chance(share) {
                let digit = if dice.chance(wrong) { other_than(right, dice) } else { right };
                draft.truth.written[cell] = Some(digit);
                mistakes.extend((digit != right).then_some((cell, digit)));
            }
        }
        let digit_at = |cell: Cell| printed[cell].or(draft.truth.written[cell]);
        let selected = Cell::new(dice.below(81)).expect("a cell below 81");
        let (highlight, shade) = (
            tint(0.8, 0.96, dice),
            if dice.chance(0.3) {
                vivid(dice).towards(Colour::WHITE, dice.between(0.4, 0.7))
            } else {
                tint(0.65, 0.93, dice)
            },
        );
        let (strong, marking) = (tint(0.5, 0.85, dice), dice.below(8));
        let [lights_peers, lights_same, reverses, recolours] = [0.4, 0.4, 0.12, 0.1].map(|often| dice.chance(often));
        let (rounded, emphasis) = (dice.pick(&[0.0, 0.0, 0.15, 0.49]), Paint::Opaque(vivid(dice)));
        for cell in Cell::all() {
            let (centre, sheet) = (centre_of(cell.index()), &mut draft.sheet);
            let is_wrong = mistakes.iter().any(|&(wrong, _)| wrong == cell);
            let clashes = mistakes.iter().any(|&(wrong, digit)| sees(cell, wrong) && digit_at(cell) == Some(digit));
            let same =
                cell == selected || (lights_same && digit_at(cell).is_some() && digit_at(cell) == digit_at(selected));
            let mut print = if printed[cell].is_some() { clue } else { entry };
            if shaded && printed[cell].is_some() {
                sheet.tile(centre, WHOLE, *rounded, Paint::Ink(shade));
            }
            if same && reverses {
                sheet.tile(centre, WHOLE, *rounded, emphasis);
                print.paint = Paint::Opaque(style.paper);
            } else if same {
                sheet.tile(centre, WHOLE, *rounded, Paint::Ink(strong));
                print.paint = if recolours { emphasis } else { print.paint };
            } else if lights_peers && sees(cell, selected) {
                sheet.tile(centre, WHOLE, 0.0, Paint::Ink(highlight));
            }
            if (is_wrong || clashes) && marking < 4 {
                sheet.tile(centre, WHOLE, 0.0, Paint::Ink(Colour::WHITE.towards(RED, 0.15 + 0.1 * marking as f32)));
            }
            if (is_wrong && (2..7).contains(&marking)) || (clashes && marking == 6) {
                print.paint = Paint::Opaque(RED);
            }
            if let Some(digit) = digit_at(cell) {
                print.text(sheet, centre + style.misregistration, &digit.to_string());
            }
        }
        if dice.chance(0.45) {
            draft.app_notes(if dice.chance(0.5) { &entry } else { &clue }, dice);
        }
        draft
    }

    /// Candidates in their own ninths of a cell, bare or on discs, or in a row in its middle.
    fn app_notes(&mut self, print: &Print, dice: &mut Dice) {
        let height = dice.between(0.14, 0.27).min(0.55 * print.height);
        let paint = if dice.chance(0.5) { print.paint } else { Paint::Opaque(Colour::grey(dice.between(0.2, 0.6))) };
        let (small, pitch) = (Print { height, paint, ..*print }, dice.between(0.27, 0.33));
        let (disc, in_row) = (dice.chance(0.25).then(|| (vivid(dice), dice.chance(0.6))), dice.chance(0.2));
        let (share, many) = (dice.between(0.1, 1.2), dice.towards(0.1, 0.55));
        for (cell, right) in self.truth.open() {
            let digits: Vec<_> = Digit::all().filter(|&digit| digit == right || dice.chance(many)).collect();
            let centre = centre_of(cell.index());
            if !dice.chance(share) {
                continue;
            } else if in_row {
                small.text(&mut self.sheet, centre, &digits.iter().take(4).map(Digit::to_string).collect::<String>());
                continue;
            }
            for digit in digits {
                let at =
                    centre + Point::new((index_of(digit) % 3) as f32 - 1.0, (index_of(digit) / 3) as f32 - 1.0) * pitch;
                let print =
                    disc.map_or(small, |(colour, dark)| on_disc(&mut self.sheet, at, pitch / 2.0, colour, dark, small));
                print.text(&mut self.sheet, at, &digit.to_string());
            }
        }
    }
}

/// Draws a disc, and returns the print that shows on it.
fn on_disc<'a>(sheet: &mut Sheet, at: Point, radius: f32, colour: Colour, dark: bool, print: Print<'a>) -> Print<'a> {
    let fill = if dark { colour } else { colour.towards(Colour::WHITE, 0.55) };
    sheet.tile(at, Point::new(radius, radius), radius, Paint::Opaque(fill));
    Print {
        height: print.height.min(1.3 * radius),
        paint: if dark { Paint::Opaque(Colour::WHITE) } else { print.paint },
        ..print
    }
}

/// How entries are printed, and whether the clues' cells are shaded.
fn entry_style<'a>(studio: &Studio<'a>, clue: &Print<'a>, ink: Colour, dice: &mut Dice) -> (Print<'a>, bool) {
    let (mut entry, way) = (*clue, dice.below(20));
    match way {
        0..14 => entry.paint = Paint::Opaque(vivid(dice)),
        14..17 => entry.paint = Paint::Opaque(ink.towards(Colour::WHITE, dice.between(0.22, 0.5))),
        _ => {}
    }
    if way == 17 || dice.chance(0.25) {
        entry.spread = clue.spread - dice.between(0.3, 0.5);
    }
    if dice.chance(0.12) {
        (entry.typeface, entry.height) = (*dice.pick(&studio.typefaces), clue.height * dice.between(0.85, 1.1));
    }
    (entry, way > 17 || dice.chance(0.2))
}

/// A colour that no one takes for black: most often a blue, or what a dark theme's blue becomes when inverted.
fn vivid(dice: &mut Dice) -> Colour {
    let blue = Colour::new(dice.between(0.0, 0.3), dice.between(0.1, 0.55), dice.between(0.65, 1.0));
    let others = [
        (0.1, 0.55, 0.2),
        (0.55, 0.2, 0.65),
        (0.85, 0.45, 0.1),
        (0.0, 0.5, 0.55),
        (0.6, 0.35, 0.05),
        (0.75, 0.15, 0.2),
    ];
    let (red, green, other_blue) = *dice.pick(&others);
    let colour = if dice.chance(0.55) { blue } else { Colour::new(red, green, other_blue) };
    colour.towards(Colour::tinted(0.35, 0.1, dice), dice.towards(0.0, 0.5))
}

fn tint(darkest: f32, lightest: f32, dice: &mut Dice) -> Colour {
    let level = dice.between(darkest, lightest);
    Colour::tinted(level, dice.sometimes(0.7, 0.1, 0.7) * (1.0 - level), dice)
}

fn sees(a: Cell, b: Cell) -> bool {
    a != b
        && (a.row() == b.row()
            || a.column() == b.column()
            || (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3))
}
