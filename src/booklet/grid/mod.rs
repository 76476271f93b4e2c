//! Drawing one grid. Lengths are in cells, from its top left corner, unless they are said to be in points.

mod cages;
mod digits;
mod marks;
mod shades;

use zeno::{Cap, PathBuilder, Point, Transform};

use super::Entry;
use super::fonts::Fonts;
use super::page::{Grey, Page, Path, Pen};
use super::text::{CAP_HEIGHT, Text};
use crate::sudoku::{Cell, Drawing, Edge};
pub use cages::has_lettered_cages;
pub use shades::has_lettered_regions;

/// The widths of the lines between cells and round regions.
const THIN: f32 = 0.018;
const HEAVY: f32 = 0.07;
/// In points: the thinnest line that a printer or a copier keeps.
const HAIRLINE: f32 = 0.55;
/// A step to each of a cell's neighbours, as rows down and columns across.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The place on a page where a grid is drawn.
pub struct Easel<'a> {
    pub page: &'a mut Page,
    pub fonts: &'a Fonts,
    /// The grid's top left corner and a cell's side, in points.
    pub corner: Point,
    pub cell: f32,
}

impl Easel<'_> {
    fn placed(&self, path: &Path) -> Path {
        let transform = Transform::scale(self.cell, self.cell).then_translate(self.corner.x, self.corner.y);
        path.iter().map(|command| command.transform(&transform)).collect()
    }

    fn fill(&mut self, path: &Path, grey: Grey) {
        self.page.fill(self.placed(path), grey);
    }

    fn stroke(&mut self, path: &Path, width: f32, cap: Cap, grey: Grey) {
        self.page.stroke(self.placed(path), Pen { width: (width * self.cell).max(HAIRLINE), cap }, grey);
    }

    fn write(&mut self, text: &Text, size: f32, start: Point) {
        self.page.write(text, size * self.cell, self.corner + start * self.cell, Grey::BLACK);
    }

    /// Writes digits or capitals of the built-in font round a point.
    fn write_centred(&mut self, text: &Text, size: f32, centre: Point) {
        self.write(text, size, centre + Point::new(-text.width(), CAP_HEIGHT) * (size / 2.0));
    }
}

/// The puzzle, with all that its rules show.
pub fn puzzle(easel: &mut Easel, entry: &Entry) {
    let (rules, clues) = (entry.puzzle.rules(), entry.puzzle.clues());
    let drawing = Drawing::of(rules);
    let (figures, is_caged) = (drawing.figures(), !rules.cages().is_empty());
    shades::tint(easel, &drawing);
    marks::in_cells(easel, &figures, is_caged);
    lines(easel, &drawing);
    cages::draw(easel, rules);
    shades::letter(easel, &drawing);
    marks::on_edges(easel, &figures, is_caged);
    digits::draw(easel, clues, if is_caged { digits::CAGED } else { digits::ROOMY });
    if !entry.struck.is_empty() {
        digits::candidates(easel, clues, &entry.struck);
    }
}

/// The solution. Its digits are all alike, since a scanner takes a grid with two kinds for a game in progress.
pub fn answer(easel: &mut Easel, entry: &Entry) {
    lines(easel, &Drawing::of(entry.puzzle.rules()));
    digits::draw(easel, &entry.solution, digits::FULL);
}

fn lines(easel: &mut Easel, drawing: &Drawing) {
    let (mut thin, mut heavy) = (Path::new(), Path::new());
    for cell in drawing.shape.cells().iter() {
        for (down, across) in SIDES {
            let path = match drawing.shape.shifted(cell, down, across) {
                Some(next) if next < cell => continue,
                Some(next) if !drawing.regions.has(Edge::between(cell, next)) => &mut thin,
                _ => &mut heavy,
            };
            let (out, along) = (step(down, across) * 0.5, step(across, down) * 0.5);
            path.move_to(centre(cell) + out - along).line_to(centre(cell) + out + along);
        }
    }
    // A small grid has large cells, and its lines should weigh no more than those of a 9x9 beside it.
    let scale = (drawing.size() as f32 / 9.0).min(1.0);
    easel.stroke(&thin, scale * THIN, Cap::Square, Grey(40));
    easel.stroke(&heavy, (scale * HEAVY).max(3.0 * HAIRLINE / easel.cell), Cap::Square, Grey::BLACK);
}

fn centre(cell: Cell) -> Point {
    Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

fn step(down: isize, across: isize) -> Point {
    Point::new(across as f32, down as f32)
}

/// The name of the group with this index: `a` to `z`, then `aa`, `ab` and so on.
fn tag(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", tag(index / 26 - 1)) }
}
