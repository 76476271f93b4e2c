//! A page with one figure on it, and the way it is photographed.

use super::{Figure, Look, Marked, Symbols, cages, ruling, signs};
use crate::render::{Camera, Colour, Dice, Photo, Print, Sheet, Typeface};
use sudokam::internal::vision::{Mesh, Point};

#[derive(Clone, Debug)]
pub struct Leaf<'a> {
    pub figure: Figure,
    pub look: Look<'a>,
    /// Its `pose.cell` is a ninth of the grid's side, whatever the grid's size.
    pub camera: Camera,
    /// Light on dark.
    pub dark: bool,
}

impl<'a> Leaf<'a> {
    /// A screenshot with cells of `cell` pixels, in a look that the dice choose.
    pub fn screenshot(figure: Figure, typeface: &'a Typeface, cell: f32, dice: &mut Dice) -> Self {
        let side = ((figure.size as f32 + 2.2) * cell) as usize;
        let camera = Camera::perfect(side, side, cell * figure.size as f32 / 9.0);
        Self { figure, look: Look::random(typeface, dice), camera, dark: false }
    }

    /// The same page before any camera, with a blur of at most `blur` cells.
    pub fn photographed(self, blur: f32, dice: &mut Dice) -> Self {
        let (side, scale) = (self.camera.width * 21 / 20, self.figure.size as f32 / 9.0);
        Self { camera: Camera::random(side, side, self.camera.pose.cell, blur / scale, dice), ..self }
    }

    pub fn render(&self, dice: &mut Dice) -> Photo {
        self.render_with(dice, |_, _| {}).0
    }

    /// Lets `add` paint on the printed page, in the figure's cells. Also says where the figure's `Extra` left marks.
    pub fn render_with(&self, dice: &mut Dice, add: impl FnOnce(&mut Sheet, &mut Dice)) -> (Photo, Marked) {
        let (figure, look) = (&self.figure, &self.look);
        let (pitch, mut marked) = (9.0 / figure.size as f32, Marked::default());
        let mut sheet = Sheet::new(self.camera.pose.cell * 1.25, pitch * dice.between(1.0, 1.6), look.style.paper);
        if look.styled {
            let columns = figure.regions.iter().take_while(|&&region| region == figure.regions[0]).count();
            look.style.draw_grid(&mut sheet, figure.size, (figure.size / columns, columns), dice);
        }
        sheet.inset(Point::default(), pitch, |sheet| {
            let is_marked = !figure.notation.signs.is_empty();
            let is_behind_the_lines = is_marked && dice.chance(0.5);
            if !look.styled {
                ruling::shade(sheet, figure, look, dice);
            }
            signs::shades(sheet, figure, dice);
            if is_behind_the_lines {
                signs::behind(sheet, figure, look, dice);
            }
            if !look.styled {
                ruling::rule(sheet, figure, look, dice);
            }
            if is_marked && !is_behind_the_lines {
                signs::behind(sheet, figure, look, dice);
            }
            marked = figure.extra.map(|extra| extra.draw(sheet, figure, look, dice)).unwrap_or_default();
            if !figure.cages.is_empty() {
                cages::draw(sheet, figure, look, dice);
            }
            if is_marked {
                signs::on_edges(sheet, figure, look, dice);
            }
            self.print_clues(sheet);
            add(sheet, dice);
        });
        if self.dark {
            sheet.canvas.map(|pixel| Colour::grey(1.04) - pixel);
        }
        let mesh = Mesh::from_fn(figure.size, |row, column| {
            self.camera.pose.to_frame(Point::new(column as f32, row as f32) * pitch)
        });
        (Photo { mesh, ..self.camera.shoot(&sheet, dice) }, marked)
    }

    fn print_clues(&self, sheet: &mut Sheet) {
        let (figure, style) = (&self.figure, &self.look.style);
        let mut print = style.print;
        if figure.size > 9 && figure.symbols == Symbols::Numbers {
            print.height *= (0.84 / print.width("16")).min(1.0);
        } else if !figure.cages.is_empty() {
            print = Print { height: print.height.min(0.52), ..print };
        }
        for cell in figure.cells().filter(|&cell| figure.clues[cell] > 0) {
            print.text(sheet, figure.centre(cell) + style.misregistration, &figure.symbols.text(figure.clues[cell]));
        }
    }
}
