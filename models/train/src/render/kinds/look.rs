//! How a publisher shows regions, extra units and cages. Lengths are in cells.

use crate::render::{Colour, Dice, Lines, Paint, Print, Shading, Style, Typeface};

/// How regions are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Division {
    HeavyLines,
    Colours,
    Both,
}

/// How diagonals or windows are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Shaded,
    Lined,
}

/// A line that may be broken.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub width: f32,
    /// The length of a dash and its gap.
    pub period: f32,
    /// The share of that which is inked; 1 for a solid line.
    pub duty: f32,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug)]
pub struct Look<'a> {
    pub style: Style<'a>,
    pub division: Division,
    pub diagonals: Emphasis,
    pub windows: Emphasis,
    /// What shading multiplies the paper by.
    pub tint: Colour,
    /// The line along a diagonal.
    pub stroke: Outline,
    /// The line inside each cage; without it cages are coloured.
    pub cage: Option<Outline>,
    /// How far inside its cells that line runs.
    pub inset: f32,
    pub sums: Print<'a>,
    /// How far a sum's ink starts from the level and the upright side of its corner.
    pub sum_margin: (f32, f32),
    /// 0 to 3 for top left, top right, bottom left and bottom right.
    pub sum_corner: usize,
    /// Whether `style` draws the whole grid, with its own kinds of line and shading. That suits only plain boxes.
    pub styled: bool,
}

impl<'a> Look<'a> {
    /// Any publisher's or app's look in which every rule can be made out.
    pub fn random(typeface: &'a Typeface, dice: &mut Dice) -> Self {
        let mut style = Style::random(typeface, dice);
        let (Paint::Opaque(ink) | Paint::Ink(ink)) = style.print.paint;
        if style.line_colour == Colour::WHITE || dice.chance(0.6) {
            style.line_colour = ink;
        }
        style.lines = if dice.chance(0.92) { Lines::Solid } else { Lines::Dotted };
        style.shading = Shading::None;
        style.thin = dice.towards(0.01, 0.045);
        style.thick = style.thin * 1.6 + dice.towards(0.015, 0.07);
        style.print.height = style.print.height.clamp(0.38, 0.68);
        style.misregistration = style.misregistration * 0.6;
        let outline = |width: f32, solid: f32, dice: &mut Dice| Outline {
            width,
            period: dice.towards(0.06, 0.26),
            duty: if dice.chance(solid) { 1.0 } else { dice.between(0.35, 0.72) },
            colour: ink.towards(style.paper, dice.sometimes(0.5, 0.0, 0.6)),
        };
        let (stroke, cage) =
            (outline(dice.towards(0.015, 0.08), 0.65, dice), outline(dice.towards(0.011, 0.04), 0.2, dice));
        let inset = (style.thick + cage.width) / 2.0 + dice.between(0.005, 0.085);
        let emphasis = |dice: &mut Dice, shaded| if dice.chance(shaded) { Emphasis::Shaded } else { Emphasis::Lined };
        let margin = style.thick / 2.0 + dice.between(0.01, 0.11);
        Self {
            style,
            division: *dice.pick(&[Division::HeavyLines, Division::HeavyLines, Division::Colours, Division::Both]),
            diagonals: emphasis(dice, 0.45),
            windows: emphasis(dice, 0.8),
            tint: Colour::tinted(dice.between(0.65, 0.88), dice.sometimes(0.5, 0.02, 0.06), dice),
            stroke,
            cage: dice.chance(0.85).then_some(cage),
            inset,
            sums: Print { height: dice.between(0.1, 0.27), ..style.print },
            sum_margin: (margin + dice.between(0.0, 0.03), margin + dice.between(0.0, 0.03)),
            sum_corner: 0,
            styled: false,
        }
    }

    /// The same with any of the rarer ways to draw cages: sums in another corner, colour or size, and outlines that
    /// are broad, coloured or far inside.
    pub fn with_any_cages(mut self, dice: &mut Dice) -> Self {
        self.sum_corner = if dice.chance(0.3) { 1 + dice.below(3) } else { 0 };
        let mut colour = || self.style.paper.filtered(Colour::tinted(dice.between(0.25, 0.55), 0.25, dice));
        let (line_colour, sum_colour) = (colour(), colour());
        match (&mut self.cage, dice.below(10)) {
            (Some(line), 0) => {
                *line = Outline { width: dice.between(0.04, 0.09), duty: 1.0, colour: line_colour, ..*line };
                self.inset = line.width / 2.0 + dice.between(0.0, 0.03);
            }
            (Some(line), 1) => line.colour = line_colour,
            (Some(line), 2..4) => {
                (line.width, self.inset) = (dice.between(0.02, 0.055), dice.between(0.08, 0.15));
            }
            _ => {}
        }
        if let Some(line) = self.cage.filter(|line| line.width > 0.04 || dice.chance(0.3)) {
            let margin = self.inset + line.width / 2.0 + dice.between(0.005, 0.05);
            self.sum_margin = (margin, margin + dice.between(0.0, 0.03));
        }
        if dice.chance(0.15) {
            self.sums.paint = Paint::Opaque(sum_colour);
        }
        let height = if dice.chance(0.2) { dice.between(0.22, 0.33) } else { self.sums.height };
        self.sums.height = height.min(0.43 - self.sum_margin.0);
        self.sums.height *= ((0.63 - self.sum_margin.1) / self.sums.width("44")).min(1.0);
        self
    }
}
