//! The sound pictures that damage is done to: real photos and rendered pages.

use std::path::Path;

use anyhow::{Context, Result};
use sudokam::Grid;
use sudokam::internal::vision::{Mesh, Point};
use sudokam_train::data::{DigitSet, Handwritten, LabelledPhoto};
use sudokam_train::faults::Specimen;
use sudokam_train::puzzles;
use sudokam_train::render::{Dice, Page, Photo, damage};

/// Photos of puzzles that training keeps out, one a line: its folder and name, and then the x and y of its grid's 100
/// crossings, in tenths of a pixel. The scanner measured them once, and they stay as they are.
const MESHES: &str = include_str!("meshes.tsv");
/// Larger photos are reduced to this many pixels a cell, or this many in all, to keep the run short.
const LARGEST_CELL: f32 = 50.0;
const MOST_PIXELS: f32 = 600_000.0;

pub struct Originals {
    real: Vec<Specimen>,
    /// Digits by writers that training keeps out.
    pub strangers: Vec<Handwritten>,
}

impl Originals {
    pub fn load(data: &Path) -> Result<Self> {
        let specimen = |line: &str| -> Result<_> {
            let fields: Vec<_> = line.split('\t').collect();
            let listed = LabelledPhoto::list(&data.join("photos"), fields[0])?;
            let labelled = listed.into_iter().find(|photo| photo.path.ends_with(fields[1]));
            let labelled = labelled.with_context(|| format!("photos/{}/{} is missing", fields[0], fields[1]))?;
            let tenths: Vec<f32> = fields[2].split(' ').map(str::parse).collect::<Result<_, _>>()?;
            let crossings = tenths.as_chunks().0.iter().map(|&[x, y]| Point::new(x, y) * 0.1).collect::<Vec<_>>();
            let photo =
                Photo { frame: labelled.frame()?, mesh: Mesh::from_fn(9, |row, column| crossings[10 * row + column]) };
            let area = photo.frame.width() as f32 * photo.frame.height() as f32;
            let factor = (LARGEST_CELL / photo.mesh.cell_size()).min((MOST_PIXELS / area).sqrt());
            let photo = if factor < 0.9 { damage::scale(&photo, factor) } else { photo };
            Ok(Specimen { photo, printed: labelled.printed, written: labelled.written })
        };
        let real = MESHES.lines().map(specimen).collect::<Result<_>>()?;
        Ok(Self { real, strangers: DigitSet::SwissHeldOut.load(&data.join("digits"))? })
    }

    /// A real photo two times in three, and otherwise a page in a random style. Minimal puzzles among those make the
    /// hardest test: no clue there checks another.
    pub fn pick(&self, dice: &mut Dice) -> Specimen {
        if dice.chance(2.0 / 3.0) {
            return dice.pick(&self.real).clone();
        }
        let printed = *puzzles::pick((9, &[]), dice).clues();
        Specimen { photo: Page::varied(printed, dice.below(1 << 30) as u64).render(), printed, written: Grid::EMPTY }
    }

    /// A real photo with handwriting on it.
    pub fn written_on(&self, dice: &mut Dice) -> &Specimen {
        let written_on: Vec<_> = self.real.iter().filter(|specimen| specimen.written.iter().count() >= 8).collect();
        dice.pick::<&Specimen>(&written_on)
    }
}
