//! Sheets of overlapping grids, such as a samurai, in many publishers' styles.

use std::sync::LazyLock;

use sudokam::internal::eval::{Label, Medium, Variant};
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit, Grid, Puzzle};

use crate::puzzles;
use crate::render::{Camera, Colour, Dice, Hand, Look, Paint, Photo, Sheet, Style, Typeface, damage, penned};

/// One puzzle a line, in the well-known arrangements and some others.
pub static STOCK: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("overlaps.txt").lines().map(|line| line.parse().expect("a puzzle")).collect());

/// Draws one sheet at a severity from 0 to 1, and says what it shows.
pub type Draw = fn(f32, &mut Dice) -> (Photo, Label);

pub const KINDS: [(&str, Draw); 4] = [
    ("overlap-clean", |_, dice| Spread::random(dice).labelled(dice)),
    ("overlap-photographed", |_, dice| Spread::random(dice).photographed(dice).labelled(dice)),
    ("overlap-written", |_, dice| Spread::random(dice).written_on(dice).photographed(dice).labelled(dice)),
    ("overlap-damaged", damaged),
];

/// A page with one sheet on it, and the way it is photographed. Its photo's mesh has nine cells across the whole sheet.
#[derive(Clone)]
pub struct Spread {
    pub puzzle: Puzzle,
    pub written: Grid,
    pub style: Style<'static>,
    /// What the boxes that several grids share are tinted with.
    pub shared: Colour,
    pub camera: Camera,
}

impl Spread {
    /// A screenshot in a newspaper's style, with cells of `cell` pixels.
    pub fn new(puzzle: &Puzzle, cell: f32) -> Self {
        let side = side(puzzle);
        let (frame, written) = (((side + 3.0) * cell) as usize, puzzle.rules().empty_grid(puzzle.clues().symbols()));
        let (style, camera) = (Style::newspaper(Typeface::sans()), Camera::perfect(frame, frame, cell * side / 9.0));
        Self { puzzle: puzzle.clone(), written, style, shared: Colour::WHITE, camera }
    }

    /// A screenshot of any puzzle of the stock, in any style.
    pub fn random(dice: &mut Dice) -> Self {
        let (puzzle, cell) = (dice.pick(&STOCK), dice.between(24.0, 38.0));
        let mut style = Look::random(dice.pick::<&Typeface>(&[Typeface::sans(), Typeface::serif()]), dice).style;
        style.paper = style.paper.towards(Colour::WHITE, 0.6);
        let shared =
            if dice.chance(0.3) { Colour::tinted(dice.between(0.72, 0.92), 0.05, dice) } else { Colour::WHITE };
        Self { style, shared, ..Self::new(puzzle, cell) }
    }

    /// The same page before a fair camera, at any angle.
    pub fn photographed(self, dice: &mut Dice) -> Self {
        let (rotation, pitch) = (dice.between(0.0, 360.0), 9.0 / side(&self.puzzle));
        let (sin, cos) = rotation.to_radians().sin_cos();
        let frame = (self.camera.width as f32 * (sin.abs() + cos.abs())) as usize;
        let mut camera = Camera::random(frame, frame, self.camera.pose.cell, 0.03 * pitch, dice).refined();
        (camera.pose.rotation, camera.light) = (rotation, camera.light.towards(Colour::WHITE, 0.5));
        camera.pose.creases.iter_mut().for_each(|crease| crease.push = crease.push * pitch);
        Self { camera, ..self }
    }

    /// The same page with some of its answers written in, a few of them wrong.
    pub fn written_on(mut self, dice: &mut Dice) -> Self {
        let share = dice.between(0.1, 1.0);
        for (cell, right) in puzzles::solution(&self.puzzle).iter() {
            let digit = if dice.chance(0.02) { Digit::new(1 + dice.below(9) as u8) } else { Some(right) };
            self.written[cell] = digit.filter(|_| self.puzzle.clues()[cell].is_none() && dice.chance(share));
        }
        self
    }

    pub fn label(&self) -> Label {
        let label = Label::of_variant(Variant::Known(Box::new(self.puzzle.clone())));
        Label { written: self.written, medium: Medium::Paper, ..label }
    }

    fn labelled(&self, dice: &mut Dice) -> (Photo, Label) {
        (self.render(dice), self.label())
    }

    pub fn render(&self, dice: &mut Dice) -> Photo {
        let (shape, pitch) = (self.puzzle.rules().shape(), 9.0 / side(&self.puzzle));
        let mut sheet = Sheet::new(self.camera.pose.cell * 1.25, pitch * dice.between(1.0, 1.6), self.style.paper);
        let corner = (Point::new(9.0, 9.0) - Point::new(shape.width() as f32, shape.height() as f32) * pitch) * 0.5;
        sheet.inset(corner, pitch, |sheet| {
            self.rule(sheet);
            for (cell, digit) in self.puzzle.clues().iter() {
                self.style.print.text(sheet, centre(cell) + self.style.misregistration, &digit.to_string());
            }
            let hand = Hand { height: dice.between(0.5, 0.68), untidiness: dice.between(0.3, 0.7), ..Hand::BALLPOINT };
            self.written.iter().for_each(|(cell, digit)| hand.write(sheet, centre(cell), &penned(digit, dice), dice));
        });
        self.camera.shoot(&sheet, dice)
    }

    /// Draws every box: its tint, the lines inside it, and last the heavy ones round it.
    fn rule(&self, sheet: &mut Sheet) {
        let (rules, style, half) = (self.puzzle.rules(), &self.style, Point::new(1.5, 1.5));
        let middles = || rules.shape().cells().iter().filter(|cell| cell.row() % 3 == 1 && cell.column() % 3 == 1);
        let ink = Paint::Opaque(style.line_colour);
        for middle in middles() {
            let holds =
                |it: &&Cell| middle.row().wrapping_sub(it.row()).max(middle.column().wrapping_sub(it.column())) < 9;
            if rules.grids().iter().filter(holds).count() > 1 {
                sheet.tile(centre(middle), half, 0.0, Paint::Ink(self.shared));
            }
            for offset in [-0.5, 0.5] {
                let [a, b, c, d] = [(offset, -1.5), (offset, 1.5), (-1.5, offset), (1.5, offset)]
                    .map(|(x, y)| centre(middle) + Point::new(x, y));
                sheet.line(a, b, style.thin, ink);
                sheet.line(c, d, style.thin, ink);
            }
        }
        for middle in middles() {
            let corners =
                [(-1.5, -1.5), (1.5, -1.5), (1.5, 1.5), (-1.5, 1.5)].map(|(x, y)| centre(middle) + Point::new(x, y));
            (0..4).for_each(|side| sheet.line(corners[side], corners[(side + 1) % 4], style.thick, ink));
        }
    }
}

/// The longer side of a puzzle's sheet, in cells.
fn side(puzzle: &Puzzle) -> f32 {
    puzzle.rules().shape().width().max(puzzle.rules().shape().height()) as f32
}

fn centre(cell: Cell) -> Point {
    Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

/// A screenshot or a photo that is blurred, shaken, dim, small, covered, glaring, cropped or misprinted.
fn damaged(severity: f32, dice: &mut Dice) -> (Photo, Label) {
    let (mut page, kind) = (Spread::random(dice), dice.below(8));
    if dice.chance(0.2) {
        page = page.written_on(dice);
    }
    if kind == 7 {
        let mut clues = *page.puzzle.clues();
        let (cell, digit) = *dice.pick(&clues.iter().collect::<Vec<_>>());
        clues[cell] = Digit::new((digit.get() + dice.below(8) as u8) % 9 + 1);
        page.puzzle = Puzzle::new(page.puzzle.rules().clone(), clues).expect("the shape is the same");
    }
    if dice.chance(0.5) {
        page = page.photographed(dice);
    }
    // Damage is measured in ninths of the sheet, and blur does its harm cell by cell.
    let (photo, finer) = (page.render(dice), severity * 9.0 / side(&page.puzzle));
    let photo = match kind {
        0 => damage::blur(&photo, finer),
        1 => damage::shake(&photo, finer, dice),
        2 => damage::darken(&photo, severity, dice),
        3 => damage::shrink(&photo, 0.7 * severity),
        4 => damage::cover(&photo, severity, dice),
        5 => damage::glare(&photo, severity, dice),
        6 => damage::crop(&photo, severity, dice),
        _ => damage::blur(&photo, 0.5 * finer),
    };
    (photo, page.label())
}
