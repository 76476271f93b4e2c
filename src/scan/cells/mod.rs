//! Cutting a grid into cells, turning it upright and reading each cell alone.

mod crew;
mod illumination;
mod ink;
mod odds;
mod outliers;
mod readers;
mod scores;
mod setting;
mod sheet;
mod sums;
mod trace;

pub use crew::Crew;
pub use ink::{Ink, PIXEL};
pub use odds::{Odds, SURE};
pub use readers::Readers;
pub use scores::Scores;
pub use setting::Setting;
pub use sheet::{Cut, Lens, SIDE, Shading, Sheet};
pub use sums::Corners;

use super::ScanError;
use super::layout::Layout;
use crate::ablation;
use crate::vision::{Orientation, Pyramid};

/// How many cells are asked at a time which way is up.
const SAMPLE: usize = 6;
/// The lead, in natural logarithms, that settles the orientation of a 9x9.
const LEAD: f32 = 10.0;

/// A grid that has been turned upright, with the first reader's word on every cell that has a mark.
pub struct Cells {
    pub sheet: Sheet,
    pub layout: Layout,
    pub scores: Scores,
    /// Whether its digits, or its sums, agree on which way is up.
    pub oriented: bool,
}

impl Cells {
    /// `None` if the marks have no way up and the lines are not plainly a grid's.
    pub fn read(
        pyramid: &Pyramid,
        readers: &mut Readers,
        sheet: Sheet,
        layout: Layout,
    ) -> Result<Option<Self>, ScanError> {
        // A small grid may have only four clues to vote.
        let needed = if sheet.size() < 9 { LEAD / 4.0 } else { LEAD };
        let mut cells = Self { scores: Scores::new(layout.kind()), sheet, layout, oriented: true };
        if let Some(corners) = Corners::of(pyramid, &cells.layout) {
            cells.turn(pyramid, corners.orientation(readers)?);
            cells.score_marks(pyramid, readers)?;
            return Ok(Some(cells));
        }
        for (round, sample) in cells.sheet.inked().chunks(SAMPLE).take(3).enumerate() {
            readers.score(pyramid, &cells.sheet, sample.iter().copied(), &mut cells.scores)?;
            // The orientation is settled, or a dozen marks have shown no sign of one.
            if !(round as f32..LEAD).contains(&cells.scores.orientation().1) {
                break;
            }
        }
        if cells.scores.orientation().1 < needed / 2.0 && !cells.sheet.is_plainly_ruled() {
            return Ok(None);
        }
        // All the digits have a say once they are read, and may overrule the sample.
        for _ in 0..2 {
            cells.turn(pyramid, cells.scores.orientation().0);
            cells.score_marks(pyramid, readers)?;
        }
        cells.scores.choose_symbols();
        if ablation::on("smoother mesh") {
            outliers::mend(pyramid, readers, &mut cells.sheet, &mut cells.scores)?;
        }
        if ablation::on("uncorrected clues") {
            illumination::spare_clues(pyramid, readers, &mut cells.sheet, &mut cells.scores)?;
        }
        let (orientation, lead) = cells.scores.orientation();
        Ok(Some(Self { oriented: orientation == Orientation::UPRIGHT && lead > needed, ..cells }))
    }

    fn turn(&mut self, pyramid: &Pyramid, orientation: Orientation) {
        if orientation != Orientation::UPRIGHT {
            self.sheet.turn(orientation);
 self.sheet.fit(pyramid, self.layout.cages().is_some());
            self.layout = self.layout.oriented(orientation);
            self.scores = Scores::new(self.layout.kind());
        }
    }

    fn score_marks(&mut self, pyramid: &Pyramid, readers: &mut Readers) -> Result<(), ScanError> {
        readers.score(pyramid, &self.sheet, self.sheet.inked(), &mut self.scores)
    }
}

#[cfg(test)]
impl Cells {
    /// Reads a sheet as a classic puzzle's.
    pub fn classic(pyramid: &Pyramid, sheet: Sheet) -> Self {
        Self::read(pyramid, &mut Readers::new(None).unwrap(), sheet, Layout::classic()).unwrap().unwrap()
    }
}
