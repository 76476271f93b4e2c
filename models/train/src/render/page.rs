//! Whole pages for tests and samples, described in a few words.

use super::marks::{cage_label, pencil_marks};
use super::{
    Camera, Colour, Crease, Dice, Glare, Hand, Paint, Photo, Print, Shadow, Sheet, Style, Thumb, Typeface, centre_of,
    penned,
};
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit, Grid};

/// Something with a grid that is no Sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookalike {
    /// 9x9, with black cells and numbered corners.
    Crossword,
    /// 9x9, with a number in every cell.
    Table,
    /// 9x9, with sums in the corners and a few clues.
    KenKen,
}

/// A page and the way it is photographed. It starts as a clean, upright 640x480 photo of a
/// newspaper's grid with cells of 42 pixels; the same page always renders the same.
#[derive(Clone, Debug)]
pub struct Page<'a> {
    pub style: Style<'a>,
    pub camera: Camera,
    pub hand: Hand,
    printed: Grid,
    written: Grid,
    entered: Grid,
    pencilled: Vec<Cell>,
    lookalike: Option<Lookalike>,
    neighbours: Vec<(Grid, Point, f32)>,
    thumbs: Vec<Thumb>,
    glares: Vec<Glare>,
    dark: bool,
    seed: u64,
}

impl<'a> Page<'a> {
    /// A page with these clues, which may be none.
    pub fn new(printed: Grid) -> Self {
        let light = Colour::grey(0.95);
        Self {
            style: Style::newspaper(Typeface::sans()),
            camera: Camera { light, blur: 0.5, noise: 0.008, ..Camera::perfect(640, 480, 42.0) },
            hand: Hand::BALLPOINT,
            printed,
            written: Grid::EMPTY,
            entered: Grid::EMPTY,
            pencilled: Vec::new(),
            lookalike: None,
            neighbours: Vec::new(),
            thumbs: Vec::new(),
            glares: Vec::new(),
            dark: false,
            seed: 0,
        }
    }

    /// A page in a style, a hand and conditions that the seed chooses, and that a person can read.
    pub fn varied(printed: Grid, seed: u64) -> Self {
        let dice = &mut Dice::new(seed);
        let typeface = *dice.pick(&[Typeface::sans(), Typeface::serif()]);
        let camera = Camera::random(640, 480, dice.between(24.0, 42.0), 0.05, dice);
        Self { style: Style::random(typeface, dice), camera, hand: Hand::random(dice), seed, ..Self::new(printed) }
    }

    pub fn lookalike(kind: Lookalike) -> Self {
        Self { lookalike: Some(kind), ..Self::new(Grid::EMPTY) }
    }

    /// The puzzle in [`SAMPLE_JPEG`](super::SAMPLE_JPEG).
    pub fn sample_puzzle() -> Grid {
        sudokam::internal::sample::puzzle()
    }

    /// The page that [`SAMPLE_JPEG`](super::SAMPLE_JPEG) shows.
    pub fn sample() -> Self {
        let mut page = Self::new(Self::sample_puzzle()).cell_size(38.0).rotation(-4.0).tilt(14.0).curl(0.16);
        page.style = Style { show_through: 0.03, ..Style::newspaper(Typeface::serif()) };
        page.camera.light = Colour::new(1.0, 0.98, 0.95);
        page.camera.falloff = Point::new(-0.012, -0.008);
        page.shifted(0.0, 10.0)
    }

    pub fn clues(&self) -> &Grid {
        &self.printed
    }

    /// Changes the noise and the shapes of handwritten digits.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Digits written by hand.
    pub fn written(self, written: Grid) -> Self {
        Self { written, ..self }
    }

    /// Digits entered in an app: the clues' type, in blue.
    pub fn entered(self, entered: Grid) -> Self {
        Self { entered, ..self }
    }

    /// Small handwritten candidates in these cells.
    pub fn pencil_marks(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.pencilled.extend(cells);
        self
    }

    /// Another grid, `scale` times the size, with its top left corner at (`x`, `y`) in this one's cells.
    pub fn neighbour(mut self, grid: Grid, x: f32, y: f32, scale: f32) -> Self {
        self.neighbours.push((grid, Point::new(x, y), scale));
        self
    }

    /// A thumb that hides this cell and those between it and the edge.
    pub fn thumb(mut self, cell: Cell) -> Self {
        self.thumbs.push(Thumb::at(centre_of(cell.number(9)), 0.8));
        self
    }

    /// Glare that hides everything within `radius` cells of this one's centre, and fades out at twice that.
    pub fn glare(mut self, cell: Cell, radius: f32) -> Self {
        self.glares.push(Glare { centre: centre_of(cell.number(9)), radius });
        self
    }

    /// Light on dark.
    pub fn dark_mode(self) -> Self {
        Self { dark: true, ..self }
    }

    /// Resizes the frame, with the grid in its middle and in proportion to the shorter side.
    pub fn size(mut self, width: usize, height: usize) -> Self {
        let camera = &mut self.camera;
        camera.pose.cell *= width.min(height) as f32 / camera.width.min(camera.height) as f32;
        camera.pose.centre = Point::new(width as f32, height as f32) * 0.5;
        (camera.width, camera.height) = (width, height);
        self
    }

    pub fn cell_size(mut self, pixels: f32) -> Self {
        self.camera.pose.cell = pixels;
        self
    }

    /// Moves the page right and down, in pixels.
    pub fn shifted(mut self, x: f32, y: f32) -> Self {
        self.camera.pose.centre = self.camera.pose.centre + Point::new(x, y);
        self
    }

    /// Turns the page clockwise.
    pub fn rotation(mut self, degrees: f32) -> Self {
        self.camera.pose.rotation = degrees;
        self
    }

    /// Leans the top of the page away.
    pub fn tilt(mut self, degrees: f32) -> Self {
        self.camera.pose.tilt.y = degrees;
        self
    }

    /// Bows the rows by about this many cells.
    pub fn curl(mut self, cells: f32) -> Self {
        self.camera.pose.curl = cells;
        self
    }

    /// Folds the paper this many times.
    pub fn creases(mut self, count: usize) -> Self {
        let dice = &mut Dice::new(self.seed);
        self.camera.pose.creases = (0..count).map(|_| Crease::random(dice)).collect();
        self
    }

    /// Blurs with this standard deviation in pixels.
    pub fn blur(mut self, pixels: f32) -> Self {
        self.camera.blur = pixels;
        self
    }

    /// Sets the light: 1 is full, and 0.1 a dark room.
    pub fn light(mut self, level: f32) -> Self {
        self.camera.light = Colour::grey(level);
        self
    }

    /// A shadow over the lower right half that takes this share of the light.
    pub fn shadow(mut self, depth: f32) -> Self {
        self.camera.shadow = Some(Shadow { through: Point::new(4.5, 4.5), inward: Point::new(1.6, 0.9), depth });
        self
    }

    pub fn render(&self) -> Photo {
        let dice = &mut Dice::new(self.seed);
        let overhang =
            |&(_, at, scale): &(Grid, Point, f32)| (-at.x.min(at.y)).max(at.x.max(at.y) + 9.0 * (scale - 1.0));
        let margin = self.neighbours.iter().map(overhang).fold(1.0, f32::max) + 0.6;
        let mut sheet = Sheet::new(self.camera.pose.cell.max(4.0) * 1.25, margin, self.style.paper);
        if self.neighbours.is_empty() {
            let title = Print { height: 0.55, ..self.style.print };
            title.text(&mut sheet, Point::new(1.6, -0.72), "SUDOKU");
        }
        match self.lookalike {
            Some(kind) => self.draw_lookalike(&mut sheet, kind, dice),
            None => self.draw_puzzle(&mut sheet, &self.printed, dice),
        }
        self.draw_answers(&mut sheet, dice);
        for (grid, corner, scale) in &self.neighbours {
            sheet.inset(*corner, *scale, |inset| self.draw_puzzle(inset, grid, dice));
        }
        if self.dark {
            sheet.canvas.map(|pixel| Colour::grey(1.04) - pixel);
        }
        self.glares.iter().for_each(|glare| glare.draw(&mut sheet));
        self.thumbs.iter().for_each(|thumb| thumb.draw(&mut sheet));
        self.camera.shoot(&sheet, dice)
    }

    fn draw_puzzle(&self, sheet: &mut Sheet, clues: &Grid, dice: &mut Dice) {
        self.style.draw_grid(sheet, 9, (3, 3), dice);
        self.print_digits(sheet, clues, &self.style.print);
    }

    fn print_digits(&self, sheet: &mut Sheet, digits: &Grid, print: &Print) {
        for (cell, digit) in digits.iter() {
            print.text(sheet, centre_of(cell.number(9)) + self.style.misregistration, &digit.to_string());
        }
    }

    fn draw_answers(&self, sheet: &mut Sheet, dice: &mut Dice) {
        let blue = Print { paint: Paint::Opaque(Colour::new(0.15, 0.4, 0.85)), ..self.style.print };
        self.print_digits(sheet, &self.entered, &blue);
        for (cell, digit) in self.written.iter() {
            self.hand.write(sheet, centre_of(cell.number(9)), &penned(digit, dice), dice);
        }
        let digits: Vec<Digit> = Digit::all(9).collect();
        for cell in &self.pencilled {
            let glyphs = [(); 2].map(|()| penned(*dice.pick(&digits), dice));
            pencil_marks(sheet, centre_of(cell.number(9)), &self.hand, &glyphs.each_ref(), true, dice);
        }
    }

    fn draw_lookalike(&self, sheet: &mut Sheet, kind: Lookalike, dice: &mut Dice) {
        self.style.draw_grid(sheet, 9, (9, 9), dice);
        let print = self.style.print;
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let centre = Point::new(column as f32 + 0.5, row as f32 + 0.5);
            match kind {
                Lookalike::Crossword if dice.chance(0.25) => {
                    sheet.tile(centre, Point::new(0.5, 0.5), 0.0, print.paint);
                }
                Lookalike::Crossword | Lookalike::KenKen if dice.chance(0.35) => {
                    cage_label(sheet, centre, &print, dice)
                }
                Lookalike::Table => Print { height: 0.4, ..print }.text(sheet, centre, &dice.below(100).to_string()),
                Lookalike::Crossword => {}
                Lookalike::KenKen if dice.chance(0.08) => print.text(sheet, centre, &(column + 1).to_string()),
                Lookalike::KenKen => {}
            }
        }
    }
}
