//! The look of a grid: paper, shading, lines and type.

use super::sheet::{band, centre_of, wave};
use super::{Colour, Dice, Paint, Print, Sheet, Typeface};
use sudokam::internal::vision::Point;

/// How the lines between cells are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lines {
    Solid,
    /// Dotted inside the boxes.
    Dotted,
    /// Doubled between the boxes.
    Double,
    /// Only between the boxes.
    BoxesOnly,
    /// None: the cells are rounded tiles with gaps between them.
    Gaps,
}

/// Which cells are tinted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    None,
    /// Every other box.
    Boxes,
    /// Every other cell.
    Chequered,
    /// A scattering, like an app's highlights.
    Scattered,
}

/// How a publisher or an app draws its grids. Widths are in cells.
#[derive(Clone, Copy, Debug)]
pub struct Style<'a> {
    pub paper: Colour,
    pub lines: Lines,
    pub line_colour: Colour,
    pub thin: f32,
    pub thick: f32,
    pub shading: Shading,
    pub shade: Colour,
    /// How dark the digits on the back of the page appear, 0-1.
    pub show_through: f32,
    /// How the clues are printed.
    pub print: Print<'a>,
    /// How far every clue lies from its cell's centre.
    pub misregistration: Point,
}

impl<'a> Style<'a> {
    /// Black on newsprint.
    pub fn newspaper(typeface: &'a Typeface) -> Self {
        let ink = Colour::new(0.1, 0.1, 0.11);
        Self {
            paper: Colour::new(0.94, 0.92, 0.87),
            lines: Lines::Solid,
            line_colour: ink,
            thin: 0.025,
            thick: 0.075,
            shading: Shading::None,
            shade: Colour::grey(0.82),
            show_through: 0.0,
            print: Print::new(typeface, 0.56, ink),
            misregistration: Point::default(),
        }
    }

    /// Any paper's or any app's style, dark on light.
    pub fn random(typeface: &'a Typeface, dice: &mut Dice) -> Self {
        use Lines::{BoxesOnly, Dotted, Double, Gaps, Solid};
        let paper = Colour::tinted(dice.towards(0.98, 0.7), 0.025, dice);
        let lines = if dice.chance(0.7) { Solid } else { *dice.pick(&[Dotted, Dotted, Double, BoxesOnly, Gaps, Gaps]) };
        let shadings = [Shading::Boxes, Shading::Chequered, Shading::Scattered, Shading::Scattered];
        let (thin, tint) = (dice.towards(0.012, 0.07), dice.sometimes(0.25, 0.0, 0.2));
        let ink = paper.filtered(Colour::tinted(dice.towards(0.03, 0.5), tint, dice));
        let height = if dice.chance(0.7) { dice.between(0.42, 0.72) } else { dice.between(0.32, 0.88) };
        let line_colour = match dice.below(12) {
            0 => Colour::WHITE,
            1..4 => paper * dice.between(0.0, 0.85),
            4 => Colour::BLACK,
            _ => ink,
        };
        Self {
            paper: if line_colour == Colour::WHITE { paper * 0.85 } else { paper },
            lines,
            line_colour,
            thin,
            thick: thin + dice.sometimes(0.9, 0.015, 0.1),
            shading: if dice.chance(0.7) { Shading::None } else { *dice.pick(&shadings) },
            shade: Colour::tinted(dice.towards(0.92, 0.6), 0.06, dice),
            show_through: dice.sometimes(0.3, 0.02, 0.14),
            print: Print {
                stretch: dice.normal(0.08).exp(),
                spread: dice.between(-0.15, 0.3),
                ..Print::new(typeface, height, ink)
            },
            misregistration: Point::new(dice.normal(0.03), dice.normal(0.05)) * (1.2 * (1.0 - height) + 0.3),
        }
    }

    /// Draws a grid with no digits, `columns` cells a side in boxes of (rows, columns), 9 units across.
    pub fn draw_grid(&self, sheet: &mut Sheet, columns: usize, boxes: (usize, usize), dice: &mut Dice) {
        let pitch = 9.0 / columns as f32;
        let half = Point::new(pitch, pitch) * 0.5;
        let (gap, radius) = (self.thin + 0.015, dice.between(0.0, 0.22) * pitch);
        if self.lines == Lines::Gaps {
            let backing = self.line_colour.towards(self.paper, 0.55);
            sheet.tile(Point::new(4.5, 4.5), Point::new(4.6, 4.6), 0.1, Paint::Opaque(backing));
        }
        for (row, column) in (0..columns * columns).map(|cell| (cell / columns, cell % columns)) {
            let centre = Point::new(column as f32, row as f32) * pitch + half;
            let shaded = match self.shading {
                Shading::None => false,
                Shading::Boxes => (row / boxes.0 + column / boxes.1) % 2 == 1,
                Shading::Chequered => (row + column) % 2 == 1,
                Shading::Scattered => dice.chance(0.35),
            };
            let fill = Paint::Opaque(if shaded { self.paper.filtered(self.shade) } else { self.paper });
            if self.lines == Lines::Gaps {
                // Tiles huddle towards the middle of their box, which widens the gaps between boxes.
                let inward = |index: usize, count: usize| (count - 1) as f32 / 2.0 - (index % count) as f32;
                let huddle = Point::new(inward(column, boxes.1), inward(row, boxes.0)) * (gap / 2.0);
                sheet.tile(centre + huddle, half - Point::new(gap, gap), radius, fill);
            } else if shaded {
                sheet.tile(centre, half, 0.0, fill);
            }
        }
        self.draw_back(sheet, dice);
        for index in (0..=columns).filter(|_| self.lines != Lines::Gaps) {
            self.draw_line(sheet, index as f32 * pitch, true, index % boxes.0 == 0, dice);
            self.draw_line(sheet, index as f32 * pitch, false, index % boxes.1 == 0, dice);
        }
    }

    fn draw_line(&self, sheet: &mut Sheet, place: f32, level: bool, heavy: bool, dice: &mut Dice) {
        let orient = |at: Point| if level { at } else { Point::new(at.y, at.x) };
        let (pixel, dots) = (sheet.pixel(), dice.between(5.0, 9.0));
        let reach = orient(Point::new(4.5 + self.thick, self.thick + self.thin));
        sheet.paint(orient(Point::new(4.5, place)), reach, Paint::Opaque(self.line_colour), |at| {
            let Point { x: along, y: across } = orient(at);
            let cover = match (self.lines, heavy) {
                (Lines::Double, true) => band(across.abs() - self.thick * 0.6, self.thin, pixel),
                (_, true) => band(across, self.thick, pixel),
                (Lines::Dotted, false) => band(across, self.thin, pixel).min(0.5 + 2.0 * wave(along * dots)),
                (Lines::BoxesOnly, false) => 0.0,
                (_, false) => band(across, self.thin, pixel),
            };
            cover.min(band(along, 9.0 + self.thick, pixel))
        });
    }

    /// Another puzzle, mirrored and faint.
    fn draw_back(&self, sheet: &mut Sheet, dice: &mut Dice) {
        if self.show_through == 0.0 {
            return;
        }
        let paint = Paint::Ink(Colour::grey(1.0 - self.show_through));
        // One in three is the next page, seen the right way round through this one.
        let stretch = *dice.pick(&[-1.0, -1.0, 1.0]);
        let back = Print { stretch, softness: dice.between(0.04, 0.1), paint, ..self.print };
        let shift = dice.offset(0.18);
        for cell in 0..81 {
            if dice.chance(0.5) {
                back.text(sheet, centre_of(cell) + shift, &(1 + dice.below(9)).to_string());
            }
        }
    }
}
