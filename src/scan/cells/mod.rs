//! Cutting a grid into cells, turning it upright and reading its marks.

mod beneath;
mod crew;
mod illumination;
mod ink;
mod outliers;
mod readers;
mod second;
mod setting;
mod shapes;
mod sheet;
mod strokes;
mod sums;
mod trace;
mod votes;

pub use crew::Crew;
pub use ink::Ink;
pub use readers::Readers;
pub use setting::Setting;
pub use shapes::Shapes;
pub use sheet::{Cut, SIDE, Sheet};
pub use strokes::is_struck;
pub use sums::Corners;
use votes::Vote;

use super::ScanError;
use super::layout::Layout;
use crate::ocr::{CellScores, GlyphScores};
use crate::vision::{LocatedGrid, Orientation, Pyramid};

/// How many cells are asked at a time which way is up.
const SAMPLE: usize = 5;
/// The lead, in natural logarithms, that settles the orientation of a 9x9.
const LEAD: f32 = 10.0;
/// Two marks whose shapes differ by less than this share of what is usual on their page are one piece of type, and are
/// read once.
const SAME_TYPE: f32 = 0.025;

/// Print that is larger than this, in cells, crowds the lines around it.
const LARGE: f32 = 0.65;

/// A grid with the readers' word on every cell that has a mark.
pub struct Cells {
    pub sheet: Sheet,
    pub layout: Layout,
    pub shapes: Shapes,
    /// The print model's word on each cell that it has read.
    pub first: Vec<Option<GlyphScores>>,
    /// The handwriting model's word on each cell that the print model left in doubt.
    pub second: Vec<Option<CellScores>>,
    /// Whether its symbols, or its sums, agree that it is upright.
    pub oriented: bool,
    /// Whether they at least favour that. Many letters tell no more.
    pub favoured: bool,
}

impl Cells {
    /// Cuts a grid as it is numbered, and reads nothing yet.
    pub fn cut(pyramid: &Pyramid, mut grid: LocatedGrid, mut layout: Layout) -> Self {
        if let Some((_, mesh)) = layout.cages() {
            grid.mesh = mesh.clone();
        }
        let sheet = Sheet::cut_to_read(pyramid, grid, layout.is_crowded(), layout.signs());
        if sheet.is_screenshot() && sheet.setting.size > LARGE {
            layout.allow_for_large_symbols();
        }
        let (first, second) = (vec![None; sheet.tiles.len()], vec![None; sheet.tiles.len()]);
        Self { sheet, layout, shapes: Shapes::default(), first, second, oriented: false, favoured: false }
    }

    /// Turns it upright and reads it. Returns false, with little read, if its marks have no way up and its lines are
    /// not plainly a grid's.
    pub fn read_upright(&mut self, pyramid: &Pyramid, readers: &mut Readers) -> Result<bool, ScanError> {
        if let Some(corners) = Corners::of(pyramid, &self.layout) {
            let (turn, corner) = corners.orientation(readers)?;
            self.turn(pyramid, turn);
            self.layout.put_sums_in(corner);
            self.oriented = true;
            return self.read(pyramid, readers).map(|()| true);
        }
        // A small grid may have only four clues to vote, and one with marks none.
        let is_marked = self.layout.signs().is_some();
        let needed = if self.sheet.size() < 9 || is_marked { LEAD / 4.0 } else { LEAD };
        for (round, sample) in self.sheet.inked().chunks(SAMPLE).take(3).enumerate() {
            self.score(pyramid, readers, sample)?;
            // The orientation is settled, or ten marks have shown no sign of one.
            if !(2.0 * round as f32..LEAD).contains(&self.vote().lead) {
                break;
            }
        }
        if self.vote().lead < needed / 2.0 && !self.sheet.is_plainly_ruled() {
            return Ok(false);
        }
        self.turn(pyramid, self.vote().turn);
        self.score_marks(pyramid, readers)?;
        // All the symbols have a say once they are read, and may overrule the sample.
        if self.vote().turn != Orientation::UPRIGHT {
            self.turn(pyramid, self.vote().turn);
            self.score_marks(pyramid, readers)?;
        }
        outliers::mend(pyramid, readers, self)?;
        let is_as_held = self.sheet.grid.mesh.turn_to_frame() == Orientation::UPRIGHT;
        // A 6 is a 9 upside down, and a 1 or an 8 hardly changes, so it takes another digit to tell.
        let has = |wanted: &[usize]| {
            self.scored().any(|(_, it)| it.symbol() > 0.5 && wanted.contains(&it.likeliest_digit().0))
        };
        let may_be_upside_down = is_marked && has(&[6, 9]) && !has(&[2, 3, 4, 5, 7]);
        self.favoured = self.vote().turn == Orientation::UPRIGHT && !may_be_upside_down;
        self.oriented = self.favoured && (self.vote().lead > needed || (is_marked && is_as_held));
        second::look(pyramid, readers, self).map(|()| true)
    }

    /// Reads it as it is numbered.
    pub fn read(&mut self, pyramid: &Pyramid, readers: &mut Readers) -> Result<(), ScanError> {
        self.score_marks(pyramid, readers)?;
        second::look(pyramid, readers, self)
    }

    /// Numbers it as it reads after `turn`, and forgets what was read another way up.
    pub fn turn(&mut self, pyramid: &Pyramid, turn: Orientation) {
        if turn != Orientation::UPRIGHT {
            self.sheet.turn(turn);
            self.sheet.fit(pyramid, self.layout.is_crowded());
            self.layout = self.layout.oriented(turn);
            self.first.fill(None);
            self.second.fill(None);
        }
    }

    /// The cells that have been read, with the print model's word.
    pub fn scored(&self) -> impl Iterator<Item = (usize, &GlyphScores)> + Clone {
        self.first.iter().enumerate().filter_map(|(cell, scores)| Some((cell, scores.as_ref()?)))
    }

    fn vote(&self) -> Vote {
        Vote::of(self.first.iter().flatten())
    }

    /// Reads every inked cell. Those that are the very image of another share its reading.
    fn score_marks(&mut self, pyramid: &Pyramid, readers: &Readers) -> Result<(), ScanError> {
        self.shapes = Shapes::of(pyramid, &self.sheet);
        let (mut models, mut copies) = (Vec::<usize>::new(), Vec::new());
        let inked = self.sheet.inked();
        let limit = SAME_TYPE * self.shapes.usual_difference(&inked);
        for cell in inked {
            let is_alone = |cell: usize| self.sheet.tiles[cell].ink.is_some_and(|ink| ink.share == 1.0);
            let is_model =
                |&&model: &&usize| self.shapes.difference(cell, model) < limit && is_alone(cell) && is_alone(model);
            match models.iter().find(is_model).filter(|_| self.first[cell].is_none()) {
                Some(&model) => copies.push((cell, model)),
                None => models.push(cell),
            }
        }
        self.score(pyramid, readers, &models)?;
        copies.into_iter().for_each(|(cell, model)| self.first[cell] = self.first[model]);
        Ok(())
    }

    /// Has the print model read those of these cells that it has not.
    fn score(&mut self, pyramid: &Pyramid, readers: &Readers, cells: &[usize]) -> Result<(), ScanError> {
        let unread: Vec<_> = cells.iter().copied().filter(|&cell| self.first[cell].is_none()).collect();
        let scores = readers.glyphs(pyramid, &self.sheet, &unread)?;
        unread.into_iter().zip(scores).for_each(|(cell, scores)| self.first[cell] = Some(scores));
        Ok(())
    }
}
