//! The mix of pages that the role model learns from.

use sudokam::internal::eval::Medium;
use sudokam::internal::vision::Point;
use sudokam::{Grid, Solutions, solve};
use sudokam_train::render::{Camera, Dice, Print, Style, Typeface, damage};
use sudokam_train::scenes::{Draft, SPOILS, Scribe, Specimen, Studio, misprinted};

use crate::pages::LETTERS;

/// What pages are made from.
pub struct Stock<'a> {
    pub studio: Studio<'a>,
    /// Typefaces whose digits are another script's.
    pub numerals: Vec<Typeface>,
    pub puzzles: Vec<Grid>,
    pub photos: Vec<Specimen>,
}

impl Stock<'_> {
    pub fn page(&self, dice: &mut Dice) -> Specimen {
        let mut specimen = if dice.chance(0.22) { self.real(dice) } else { self.drawn(dice) };
        let varied = |grid: &Grid| grid.digits().any(|(_, a)| grid.digits().any(|(_, b)| a != b));
        let untouched = specimen.truth.odd.is_empty() && specimen.truth.medium == Medium::Paper;
        if dice.chance(0.15) && untouched && varied(&specimen.truth.written) {
            specimen = specimen.miswritten(dice);
        }
        if dice.chance(0.15) && untouched && varied(&specimen.truth.printed) {
            specimen = misprinted(specimen, dice.between(0.0, 1.0), dice);
        }
        for _ in 0..*dice.pick(&[0, 0, 0, 0, 1, 1, 1, 1, 2]) {
            // Past these severities little is left to read.
            let (kind, worst) = *dice.pick(&[(0, 0.6), (1, 0.55), (2, 0.8), (3, 0.85), (4, 0.5), (5, 0.5), (6, 0.35)]);
            specimen = SPOILS[kind].1(specimen, dice.between(0.0, worst), dice);
        }
        specimen
    }

    fn real(&self, dice: &mut Dice) -> Specimen {
        let specimen = dice.pick(&self.photos).clone();
        // A page that has been written on may have pencil marks in its empty cells.
        if specimen.truth.written != Grid::EMPTY || dice.chance(0.45) {
            return specimen;
        }
        let (backed, height) = (dice.chance(0.35), dice.between(0.45, 0.62));
        let drawn = specimen.drawn_on(|draft| {
            if backed {
                draft.show_through(*dice.pick(&self.studio.typefaces), dice.between(0.05, 0.4), dice);
            }
            if !backed || dice.chance(0.3) {
                self.write_on(draft, height, dice);
            }
        });
        drawn.with(|photo| damage::blur(photo, dice.between(0.02, 0.15)))
    }

    fn drawn(&self, dice: &mut Dice) -> Specimen {
        let cell = if dice.chance(0.12) { dice.between(14.0, 26.0) } else { dice.between(26.0, 50.0) };
        let (side, printed, kind) = ((cell * 11.5) as usize, self.puzzle(dice), dice.below(100));
        let mut style = Style::random(*dice.pick(&self.studio.typefaces), dice);
        if dice.chance(0.05) {
            style.print.height = dice.between(0.24, 0.4);
        }
        let mut draft = match kind {
            0..27 => Draft::in_app(&self.studio, printed, cell, dice),
            27..32 => self.foreign(style, printed, cell, dice),
            32..38 => Draft::in_script(&self.studio, &style, printed, cell, dice),
            38..43 => {
                let (mut draft, scribe) = (Draft::printed(&style, Grid::EMPTY, cell, dice), self.scribe(0.55, dice));
                printed.digits().for_each(|(cell, digit)| draft.write(&scribe, cell, digit, dice));
                draft
            }
            _ => Draft::printed(&style, printed, cell, dice),
        };
        let on_screen = draft.truth.medium == Medium::Screen;
        if dice.chance(0.06) {
            let (width, inward) = (dice.between(0.12, 0.4), dice.between(-0.1, 0.15));
            let half = Point::new(1.0, 1.0) * (4.5 + width / 2.0 - inward - 0.1);
            draft.sheet.ring(Point::new(4.5, 4.5), half, 0.0, width, style.print.paint);
        }
        if !on_screen && dice.chance(0.2) {
            draft.show_through(*dice.pick(&self.studio.typefaces), dice.between(0.04, 0.3), dice);
        }
        if !on_screen && dice.chance(if kind < 38 { 0.2 } else { 0.62 }) {
            self.write_on(&mut draft, style.print.height, dice);
        }
        let camera = match Camera::random(side, side, cell, 0.045, dice) {
            _ if dice.chance(if on_screen { 0.6 } else { 0.06 }) => {
                Camera { jpeg: dice.chance(0.3).then_some(80), ..Camera::perfect(side, side, cell) }
            }
            camera if dice.chance(0.65) => camera.refined(),
            camera => camera,
        };
        let specimen = draft.shoot(&camera, dice);
        if dice.chance(if on_screen { 0.25 } else { 0.02 }) { specimen.with(damage::invert) } else { specimen }
    }

    /// Now and then an easy one with many clues, or a printed solution.
    fn puzzle(&self, dice: &mut Dice) -> Grid {
        let mut puzzle = *dice.pick(&self.puzzles);
        let Solutions::One(solution) = solve(&puzzle) else { unreachable!("generated puzzles are sound") };
        let more = if dice.chance(0.02) { 1.0 } else { dice.sometimes(0.3, 0.0, 0.45) };
        solution.digits().filter(|_| dice.chance(more)).for_each(|(cell, digit)| puzzle[cell] = Some(digit));
        puzzle
    }

    fn foreign(&self, style: Style, printed: Grid, cell: f32, dice: &mut Dice) -> Draft {
        let (way, first) = (dice.below(4), dice.below(LETTERS.len() - 9));
        let typeface = if way < 2 { dice.pick(&self.numerals) } else { style.print.typeface };
        let symbols = std::array::from_fn(|index| match way {
            0 | 1 => (index + 1).to_string(),
            2 => LETTERS[first + index].to_owned(),
            _ => (10 + dice.below(90)).to_string(),
        });
        Draft::in_symbols(&Style { print: Print { typeface, ..style.print }, ..style }, &symbols, printed, cell, dice)
    }

    fn scribe(&self, print_height: f32, dice: &mut Dice) -> Scribe<'_> {
        let scribe = Scribe::random(&self.studio, dice);
        match dice.below(11) {
            0 => scribe.neat(print_height.max(0.4), dice),
            1..3 => scribe.neat(print_height.max(0.4), dice).copying(*dice.pick(&self.studio.typefaces), dice),
            3..5 => scribe.faint(dice),
            _ => scribe,
        }
    }

    fn write_on(&self, draft: &mut Draft, print_height: f32, dice: &mut Dice) {
        let scribe = self.scribe(print_height, dice);
        if dice.chance(0.25) && scribe.hand.height > 0.45 {
            let noter = if dice.chance(0.5) { scribe.clone().faint(dice) } else { scribe.clone() };
            draft.note(&noter, dice.between(0.05, 0.7), dice);
        }
        for _ in 0..*dice.pick(&[0, 0, 0, 1, 2, 5, 14]) {
            draft.erase(&scribe, dice);
        }
        for _ in 0..*dice.pick(&[0, 0, 1, 2, 3, 6]) {
            draft.strike_out(&scribe, dice);
        }
        (0..*dice.pick(&[0, 0, 1, 4])).for_each(|_| draft.doodle(&scribe, dice));
        if dice.chance(0.12) {
            // Another day, with another pen.
            draft.answer(&self.scribe(print_height, dice), dice.towards(0.03, 0.5), 0.0, dice);
        }
        draft.answer(&scribe, *dice.pick(&[0.0, 0.03, 0.06, 0.15, 0.3, 0.5, 0.8, 1.0]), 0.03, dice);
    }
}
