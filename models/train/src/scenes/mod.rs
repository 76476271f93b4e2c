//! Whole pages as people leave them, each with the truth about every cell: for the role model, the damage set and
//! the tests.
//!
//! A [`Studio`] starts a [`Draft`], which is written on and then photographed into a [`Specimen`]. A draft can also
//! start from a real photo.

mod app;
mod paper;
mod spoil;
mod writing;

use sudokam::internal::eval::Medium;
use sudokam::internal::scan::Role;
use sudokam::internal::sudoku::{Level, generate};
use sudokam::{Cell, Digit, Grid, Solutions, solve};

pub use self::spoil::{SPOILS, Spoil, misprinted, mixed};
pub use self::writing::Scribe;
use crate::data::Handwritten;
use crate::render::{Camera, Dice, Photo, Sheet, Typeface, penned};

/// A picture with its label.
#[derive(Clone)]
pub struct Specimen {
    pub photo: Photo,
    pub truth: Truth,
}

/// What each cell of a page holds.
#[derive(Clone)]
pub struct Truth {
    pub printed: Grid,
    pub written: Grid,
    pub medium: Medium,
    /// The cells that show neither a digit nor nothing. A later entry overrides an earlier one.
    pub odd: Vec<(Cell, Role)>,
}

/// A page that can still be drawn on.
pub struct Draft {
    pub sheet: Sheet,
    pub truth: Truth,
}

/// What pages are drawn with.
pub struct Studio<'a> {
    pub typefaces: Vec<&'a Typeface>,
    /// Sets of handwritten digits. A page takes its own from one of them.
    pub handwriting: Vec<&'a [Handwritten]>,
}

/// Sound puzzles of every level. The minimal ones among them make the hardest test: no clue there checks another.
pub fn puzzles(count: u64) -> Vec<Grid> {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    (0..count).zip(levels.into_iter().cycle()).map(|(seed, level)| generate(level, seed)).collect()
}

/// This many of each digit, in the project's own pen paths.
pub fn penned_digits(count: usize, dice: &mut Dice) -> Vec<Handwritten> {
    Digit::all().cycle().take(9 * count).map(|digit| Handwritten { digit, glyph: penned(digit, dice) }).collect()
}

impl<'a> Studio<'a> {
    /// The built-in typefaces, and this handwriting.
    pub fn built_in(handwriting: &'a [Handwritten]) -> Self {
        Self { typefaces: vec![Typeface::sans(), Typeface::serif()], handwriting: vec![handwriting] }
    }
}

impl Truth {
    pub fn page(printed: Grid, written: Grid) -> Self {
        Self { printed, written, medium: Medium::Paper, odd: Vec::new() }
    }

    pub fn role(&self, cell: Cell) -> (Role, Option<Digit>) {
        match (self.odd.iter().rfind(|(odd, _)| *odd == cell), self.printed[cell], self.written[cell]) {
            (Some(&(_, role)), ..) => (role, None),
            (_, Some(clue), _) => (Role::Clue, Some(clue)),
            (_, _, Some(answer)) => (Role::Answer, Some(answer)),
            _ => (Role::Nothing, None),
        }
    }

    /// The cells that hold nothing, each with the digit that belongs there. None unless the puzzle is sound.
    pub fn open(&self) -> Vec<(Cell, Digit)> {
        let Solutions::One(solution) = solve(&self.printed) else { return Vec::new() };
        solution.digits().filter(|&(cell, _)| self.role(cell).0 == Role::Nothing).collect()
    }
}

impl Specimen {
    pub fn with(self, change: impl FnOnce(&Photo) -> Photo) -> Self {
        Self { photo: change(&self.photo), ..self }
    }

    /// The same photo, after `draw` has drawn on its page.
    pub fn drawn_on(self, draw: impl FnOnce(&mut Draft)) -> Self {
        let mut draft = Draft { sheet: Sheet::over(&self.photo), truth: self.truth };
        draw(&mut draft);
        Self { photo: draft.sheet.to_photo(), truth: draft.truth }
    }
}

impl Draft {
    pub fn shoot(self, camera: &Camera, dice: &mut Dice) -> Specimen {
        Specimen { photo: camera.shoot(&self.sheet, dice), truth: self.truth }
    }
}

/// Any digit but this one.
fn other_than(digit: Digit, dice: &mut Dice) -> Digit {
    *dice.pick(&Digit::all().filter(|&other| other != digit).collect::<Vec<_>>())
}

/// A digit's place among the nine, 0-8.
fn index_of(digit: Digit) -> usize {
    usize::from(digit.get() - 1)
}
