//! Puzzles that another program drew. `foreign.py` makes them: `NAME.png`, with the puzzle's ID in `NAME.txt`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sudokam::internal::ocr::{Content, Name};
use sudokam::internal::vision::{Mesh, Point, Pyramid, locate};
use sudokam::{Frame, Puzzle};
use sudokam_train::editions::{Example, Truth};
use sudokam_train::render::{Camera, Dice, Figure, Photo, Sheet, Symbols, damage};

pub struct Drawing {
    photo: Photo,
    pub figure: Figure,
}

/// The drawings in a folder whose grids are found.
pub fn load(folder: &Path) -> Result<Vec<Drawing>> {
    let mut drawings = Vec::new();
    for path in (0..).map(|number| folder.join(format!("{number}.png"))).take_while(|path| path.exists()) {
        let id = fs::read_to_string(path.with_extension("txt")).with_context(|| path.display().to_string())?;
        let (figure, frame) =
            (Figure::of(&id.parse::<Puzzle>()?, Symbols::LowerCase), Frame::decode(&fs::read(&path)?)?);
        if let Some(grid) = locate(&Pyramid::new(&frame)).filter(|grid| grid.mesh.size() == figure.size) {
            drawings.push(Drawing { photo: Photo { mesh: grid.turned_to_frame().mesh, frame }, figure });
        }
    }
    ensure!(!drawings.is_empty(), "{} has no drawing", folder.display());
    Ok(drawings)
}

impl Drawing {
    /// The drawing at any size, before any camera.
    pub fn photographed(&self, dice: &mut Dice) -> Example {
        let (size, caged) = (self.figure.size, !self.figure.cages.is_empty());
        let (cell, pitch) = (dice.between(if caged { 36.0 } else { 18.0 }, 56.0), size as f32 / 9.0);
        let small = damage::scale(&self.photo, (1.3 * cell / self.photo.mesh.cell_size()).min(1.0));
        // A camera takes any grid to be nine units across.
        let [origin, _, far, _] = small.mesh.corners();
        let mesh = Mesh::from_fn(9, |row, k| origin + Point::new(k as f32, row as f32) * ((far.x - origin.x) / 9.0));
        let side = ((size + 1) as f32 * cell) as usize;
        let camera = Camera::random(side, side, cell * pitch, 0.025 / pitch, dice).refined();
        let frame = camera.shoot(&Sheet::over(&Photo { mesh, ..small }), dice).frame;
        let mesh = Mesh::from_fn(size, |row, k| camera.pose.to_frame(Point::new(k as f32, row as f32) * (1.0 / pitch)));
        let truth = |&clue: &usize| match clue as u8 {
            0 => Truth::EMPTY,
            number @ ..10 => Truth::digit(Content::Print, number),
            number => Truth {
                name: Some(Name::Letter(char::from(b'a' + number - 10))),
                ..Truth::digit(Content::Print, number)
            },
        };
        Example { caged, ..Example::plain(Photo { frame, mesh }, self.figure.clues.iter().map(truth).collect()) }
    }
}
