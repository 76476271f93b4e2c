//! The sound pictures that damage is done to: real photos and rendered pages.

use std::path::Path;

use sudokam::internal::eval::Split;
use sudokam::internal::scan::mesh_of;
use sudokam::{Grid, Level, Scanner, Verdict, generate};
use sudokam_train::data::{DigitSet, Handwritten, LabelledPhoto};
use sudokam_train::faults::Specimen;
use sudokam_train::render::{Dice, Page, Photo, damage};

/// Larger photos are reduced to this many pixels a cell, or this many in all, to keep the run short.
const LARGEST_CELL: f32 = 50.0;
const MOST_PIXELS: f32 = 600_000.0;

pub struct Originals {
    /// Only photos of puzzles that training keeps out.
    real: Vec<Specimen>,
    /// Minimal puzzles among them make the hardest test: no clue there checks another.
    puzzles: Vec<Grid>,
    /// Digits by writers that training keeps out.
    pub strangers: Vec<Handwritten>,
}

impl Originals {
    pub fn load(data: &Path) -> anyhow::Result<Self> {
        let photos = data.join("photos");
        let (split, mut scanner, mut real) = (Split::load(&photos)?, Scanner::new()?, Vec::new());
        for folder in ["newspaper", "creased", "wild", "filled", "pasted"] {
            for labelled in
                LabelledPhoto::list(&photos, folder)?.into_iter().filter(|photo| split.holds_out(&photo.printed))
            {
                let frame = labelled.frame()?;
                // The scanner supplies the mesh, so a photo is used only if its clues prove that mesh right.
                let scan = scanner.scan(&frame)?;
                let exact = matches!(scan.verdict(), Verdict::Solved(_))
                    && scan.reading().is_some_and(|read| *read.printed() == labelled.printed);
                let Some(mesh) = mesh_of(&scan).filter(|_| exact).cloned() else { continue };
                let area = frame.width() as f32 * frame.height() as f32;
                let factor = (LARGEST_CELL / mesh.cell_size()).min((MOST_PIXELS / area).sqrt());
                let photo = Photo { frame, mesh };
                let photo = if factor < 0.9 { damage::scale(&photo, factor) } else { photo };
                real.push(Specimen { photo, printed: labelled.printed, written: labelled.written });
            }
        }
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        let puzzles = (0..200).zip(levels.into_iter().cycle()).map(|(seed, level)| generate(level, seed)).collect();
        Ok(Self { real, puzzles, strangers: DigitSet::SwissHeldOut.load(&data.join("digits"))? })
    }

    /// A real photo two times in three, and otherwise a page in a random style.
    pub fn pick(&self, dice: &mut Dice) -> Specimen {
        if dice.chance(2.0 / 3.0) {
            return dice.pick(&self.real).clone();
        }
        let printed = *dice.pick(&self.puzzles);
        Specimen { photo: Page::varied(printed, dice.below(1 << 30) as u64).render(), printed, written: Grid::EMPTY }
    }

    pub fn unseen_handwritten(&self) -> impl Iterator<Item = &Specimen> {
        self.real.iter().filter(|specimen| specimen.written.iter().count() >= 8)
    }
}
