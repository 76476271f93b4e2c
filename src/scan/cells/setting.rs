//! Where a page's symbols sit in their cells, and how large they are. Cells are cut to suit that, so the readers see
//! every page's print in the middle and at one size.

use super::ink::Ink;
use super::sheet::{Lens, Sheet};
use crate::vision::{Point, median};

/// The size at which symbols are shown to the readers, in cells.
const USUAL: f32 = 0.56;
/// The least and the greatest enlargement.
const ZOOMS: [f32; 2] = [0.8, 1.8];
/// Smaller marks than this, in cells, are notes on any page.
const SMALLEST: f32 = 0.26;
/// Two marks are set alike if their middles lie within this many cells of each other.
const SAME_PLACE: f32 = 0.09;
/// Two marks are set alike if the natural logarithms of their sizes differ by less than this.
const SAME_SIZE: f32 = 0.25;
/// The fewest marks that show a setting.
const FEWEST: usize = 3;

/// The usual place and size of some marks, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// From the middle of a cell.
    pub centre: Point,
    pub size: f32,
}

impl Setting {
    /// Leaves the cells as they are.
    pub const PLAIN: Self = Self { centre: Point::new(0.0, 0.0), size: USUAL };

    /// The setting that most of the ink in these cells agrees on. Print keeps its place and handwriting does not, so
    /// on a page with both it is the print's.
    pub fn of(sheet: &Sheet, cells: &[usize]) -> Self {
        let weighed = |&cell: &usize| {
            let ink = sheet.tiles[cell].ink.filter(|ink| ink.size() > SMALLEST)?;
            let weight = ink.size() * ink.share * sheet.inkiness(cell).min(1.0);
            Some((Self::of_mark(&ink), if ink.fills_its_cell() { weight / 4.0 } else { weight }))
        };
        let marks: Vec<_> = cells.iter().filter_map(weighed).collect();
        let support = |one: &Self| marks.iter().map(|(other, weight)| weight * one.agreement(other)).sum::<f32>();
        let best = marks.iter().map(|(mark, _)| (support(mark), mark)).max_by(|a, b| a.0.total_cmp(&b.0));
        let agrees = |mark: &&Self| best.is_some_and(|(_, best)| best.agreement(mark) > 0.0);
        let alike: Vec<_> = marks.iter().map(|(mark, _)| mark).filter(agrees).collect();
        if alike.len() < FEWEST {
            return Self::PLAIN;
        }
        let usual = |of: fn(&Self) -> f32| median(alike.iter().map(|mark| of(mark))).unwrap_or(0.0);
        Self { centre: Point::new(usual(|it| it.centre.x), usual(|it| it.centre.y)), size: usual(|it| it.size) }
    }

    fn of_mark(ink: &Ink) -> Self {
        Self { centre: ink.centre(), size: ink.size() }
    }

    /// From 1 for the same setting to 0 for another.
    fn agreement(&self, other: &Self) -> f32 {
        let (moved, grown) = (self.centre - other.centre, 2.0 * (self.size - other.size) / (self.size + other.size));
        (1.0 - moved.dot(moved) / SAME_PLACE.powi(2)).max(0.0) * (1.0 - (grown / SAME_SIZE).powi(2)).max(0.0)
    }

    /// The lens that shows a cell's symbol in the middle and at the usual size; `None` if the cell's mark lies
    /// somewhere else, as a note in a corner does.
    pub fn lens(&self, sheet: &Sheet, cell: usize) -> Option<Lens> {
        let is_away = |ink: Ink| !ink.fills_its_cell() && (ink.centre() - self.centre).length() > 2.0 * SAME_PLACE;
        let centre = sheet.place(cell, self.centre.x, self.centre.y);
        let lens = Lens { centre, zoom: (USUAL / self.size).clamp(ZOOMS[0], ZOOMS[1]) };
        (!sheet.tiles[cell].ink.is_some_and(is_away)).then_some(lens)
    }
}
