//! What lands on a page besides digits.

use super::sheet::{segment_distance, wave};
use super::{Colour, Dice, Glyph, Hand, Paint, Print, Sheet};
use sudokam::internal::vision::Point;

/// A thumb that reaches in from outside the page.
#[derive(Clone, Copy, Debug)]
pub struct Thumb {
    /// The centre of its rounded end.
    pub tip: Point,
    /// From the tip to the hand.
    pub along: Point,
    /// Half its width, in cells.
    pub radius: f32,
    pub skin: Colour,
}

impl Thumb {
    /// A thumb that comes from the nearest edge of the grid.
    pub fn at(tip: Point, radius: f32) -> Self {
        let outward = tip - Point::new(4.49, 4.48);
        Self { tip, along: outward * (14.0 / outward.length()), radius, skin: Colour::new(0.82, 0.6, 0.5) }
    }

    pub fn random(dice: &mut Dice) -> Self {
        let skin = Colour::new(0.3, 0.18, 0.13).towards(Colour::new(0.95, 0.77, 0.68), dice.between(0.0, 1.0));
        Self { skin, ..Self::at(dice.place(9.0), dice.between(0.55, 1.4)) }
    }

    /// A thumb on the grid, from a sliver of one cell at severity 0 to a third of them all at 1.
    pub fn graded(severity: f32, dice: &mut Dice) -> Self {
        let tip = Point::new(4.5, 4.5) + dice.direction() * (5.0 - 4.5 * severity);
        Self { skin: Self::random(dice).skin, ..Self::at(tip, 0.6 + 1.6 * severity) }
    }

    pub fn hides(&self, at: Point) -> bool {
        segment_distance(at, self.tip, self.tip + self.along) < self.radius
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let (radius, edge) = (self.radius, sheet.pixel().max(0.05));
        let reach = Point::new(self.along.x.abs(), self.along.y.abs()) + Point::new(radius, radius) * 1.5;
        let unit = self.along * (radius / self.along.length());
        sheet.blend(self.tip, reach, |at, under| {
            let out = segment_distance(at, Point::default(), self.along) / radius;
            if out > 1.35 {
                return under;
            }
            let shadow = 1.0 - 3.0 * (1.35 - out.max(1.0)).powi(2);
            let nail = (12.0 * (0.6 - segment_distance(at, unit * -0.15, unit * 0.45) / radius)).clamp(0.0, 1.0);
            let skin = self.skin.towards(Colour::new(0.95, 0.8, 0.78), 0.4 * nail) * (1.0 - 0.3 * out.powi(3));
            (under * shadow).towards(skin, (0.5 + (1.0 - out) * radius / edge).clamp(0.0, 1.0))
        });
    }
}

/// A lamp's reflection, which washes out everything within `radius` and fades beyond.
#[derive(Clone, Copy, Debug)]
pub struct Glare {
    pub centre: Point,
    /// In cells.
    pub radius: f32,
}

impl Glare {
    /// A spot on the grid, with a radius of up to three cells at severity 1.
    pub fn graded(severity: f32, dice: &mut Dice) -> Self {
        Self { centre: dice.place(9.0), radius: 0.1 + 2.9 * severity }
    }

    pub fn hides(&self, at: Point) -> bool {
        self.strength(at) > 0.9
    }

    /// How much of the page's contrast is lost at a place, 0-1.
    pub fn strength(&self, at: Point) -> f32 {
        let nearness = (2.0 - (at - self.centre).length() / self.radius).clamp(0.0, 1.0);
        nearness * nearness * (3.0 - 2.0 * nearness)
    }

    pub fn draw(&self, sheet: &mut Sheet) {
        let reach = Point::new(2.0, 2.0) * self.radius;
        sheet.paint(self.centre, reach, Paint::Opaque(Colour::WHITE), |at| self.strength(self.centre + at));
    }
}

/// Whether so much of a cell's middle is hidden that a digit could be.
pub fn hides_cell(centre: Point, hidden: impl Fn(Point) -> bool) -> bool {
    let probe = |i: usize| centre + Point::new((i % 5) as f32 - 2.0, (i / 5) as f32 - 2.0) * 0.11;
    (0..25).filter(|&i| hidden(probe(i))).count() > 9
}

/// A blot of about this radius.
pub fn blot(sheet: &mut Sheet, centre: Point, radius: f32, paint: Paint, dice: &mut Dice) {
    let (first, second, sharpness) = (dice.offset(0.5), dice.offset(1.0), radius / sheet.pixel());
    sheet.paint(centre, Point::new(1.4, 1.4) * radius, paint, |at| {
        let at = at * (1.0 / radius);
        0.5 + (1.0 + 0.2 * wave(at.dot(first) + 0.3) + 0.1 * wave(at.dot(second)) - at.length()) * sharpness
    });
}

/// The zigzag with which a cell is struck out.
pub fn scribble(sheet: &mut Sheet, centre: Point, paint: Paint, dice: &mut Dice) {
    let (along, strokes, width) = (dice.direction() * 0.3, 6 + dice.below(9), dice.between(0.035, 0.08));
    let mut from = centre - along;
    for stroke in 0..=strokes {
        let side = Point::new(along.y, -along.x) * if stroke % 2 == 0 { 1.0 } else { -1.0 };
        let to = centre + along * (2.0 * stroke as f32 / strokes as f32 - 1.0) + side + dice.offset(0.05);
        sheet.line(from, to, width, paint);
        from = to;
    }
}

/// Small candidate digits in a cell: along its top or bottom, in its corners or, if it is `vacant`,
/// several in its middle.
pub fn pencil_marks(sheet: &mut Sheet, centre: Point, hand: &Hand, glyphs: &[&Glyph], vacant: bool, dice: &mut Dice) {
    let count = glyphs.len() as f32;
    let height = dice.between(0.16, if count > 2.0 { 0.28 } else { 0.38 });
    let small = Hand { height, pen: Some(hand.pen.unwrap_or(0.04).min(height * 0.15)), ..*hand };
    let (pitch, edge) = (height * dice.between(0.65, 0.9), 0.44 - height / 2.0);
    let slack = (0.44 - pitch * count / 2.0).max(0.0);
    let row = match dice.below(10) {
        0..5 => Some(Point::new(slack * dice.pick(&[-1.0, -1.0, -1.0, 0.0, 1.0]), -edge)),
        5 => Some(Point::new(slack * dice.between(-1.0, 1.0), edge)),
        6 if vacant && count > 1.0 => Some(dice.offset(0.05)),
        _ => None,
    };
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (0.0, -1.0), (-1.1, 0.0), (1.1, 0.0), (0.0, 1.0)];
    let first = dice.below(corners.len());
    for (index, glyph) in glyphs.iter().enumerate() {
        let (x, y) = corners[(first + index) % corners.len()];
        let in_row = row.map(|row| row + Point::new((index as f32 - (count - 1.0) / 2.0) * pitch, 0.0));
        let at = in_row.unwrap_or(Point::new(x * (edge + 0.03), y * edge));
        small.write_at(sheet, centre + at + dice.offset(0.018), glyph, dice);
    }
}

/// An app's candidates, each in its own ninth of the cell.
pub fn notes(sheet: &mut Sheet, centre: Point, print: &Print, dice: &mut Dice) {
    let small = Print { height: dice.between(0.14, 0.24), ..*print };
    let (share, pitch) = (dice.between(0.15, 0.7), dice.between(0.27, 0.32));
    for index in (0..9).filter(|_| dice.chance(share)) {
        let at = Point::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0) * pitch;
        small.text(sheet, centre + at, &(index + 1).to_string());
    }
}

/// The sum in the corner of a KenKen's or a Killer Sudoku's cage.
pub fn cage_label(sheet: &mut Sheet, centre: Point, print: &Print, dice: &mut Dice) {
    let small = Print { height: dice.between(0.14, 0.26), ..*print };
    let text = format!("{}{}", 1 + dice.below(24), dice.pick(&["+", "+", "X", ""]));
    let at = Point::new(-0.42 + small.height * 0.4 * text.len() as f32, -0.41 + small.height / 2.0);
    small.text(sheet, centre + at, &text);
}

/// The smudge and the ghost that an eraser leaves of a digit.
pub fn erasure(sheet: &mut Sheet, centre: Point, hand: &Hand, glyph: &Glyph, dice: &mut Dice) {
    let smudge = Paint::Ink(Colour::grey(dice.towards(1.0, 0.86)));
    sheet.paint(centre + dice.offset(0.08), Point::new(0.45, 0.45), smudge, |at| 1.0 - at.dot(at) / 0.2);
    let paint = Paint::Ink(Colour::grey(dice.between(0.87, 0.97)));
    Hand { paint, grain: 0.8, pen: Some(dice.between(0.04, 0.09)), ..*hand }.write(sheet, centre, glyph, dice);
}
