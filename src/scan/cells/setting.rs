//! Where a page's symbols sit in their cells, and how large they are. Cells are cut to suit that, so the readers see
//! every page's print in the middle and at one size.

use super::ink::Ink;
use super::sheet::{Lens, Sheet};
use crate::vision::{Point, median};

/// The size at which symbols are shown to the readers, in cells.
const USUAL: f32 = 0.56;
/// The least and the greatest enlargement.
const ZOOMS: [f32; 2] = [0.8, 2.3];
/// Smaller marks than this, in cells, are notes on any page.
const SMALLEST: f32 = 0.2;
/// Two marks are set alike if their middles lie within this many cells of each other.
const SAME_PLACE: f32 = 0.09;
/// Two marks are set alike if the natural logarithms of their sizes differ by less than this.
const SAME_SIZE: f32 = 0.25;
/// How far from its middle a cell is clear of its lines, in cells.
const CLEAR: f32 = 0.44;
/// Print is set to one side if it lies this far from the middle of its cells, in cells.
const ASIDE: f32 = 0.15;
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
        let agrees = |ink: &Ink| best.is_some_and(|(_, best)| best.agreement(&Self::of_mark(ink)) > 0.0);
        let inks = cells.iter().filter_map(|&cell| sheet.tiles[cell].ink);
        Self::usual(inks.filter(|ink| ink.size() > SMALLEST).filter(agrees))
    }

    /// The middle place and size of some marks, if they are enough to tell.
    pub fn usual(inks: impl Iterator<Item = Ink>) -> Self {
        let inks: Vec<_> = inks.collect();
        let usual = |of: fn(&Ink) -> f32| median(inks.iter().map(of)).unwrap_or(0.0);
        let setting = Self { centre: Point::new(usual(|ink| ink.x), usual(|ink| ink.y)), size: usual(Ink::size) };
        if inks.len() < FEWEST { Self::PLAIN } else { setting }
    }

    /// Whether it is close to a line.
    pub fn is_aside(&self) -> bool {
        self.centre.x.abs().max(self.centre.y.abs()) > ASIDE
    }

    fn of_mark(ink: &Ink) -> Self {
        Self { centre: ink.centre(), size: ink.size() }
    }

    /// From 1 for the same setting to 0 for another.
    fn agreement(&self, other: &Self) -> f32 {
        let (moved, grown) = (self.centre - other.centre, 2.0 * (self.size - other.size) / (self.size + other.size));
        (1.0 - moved.dot(moved) / SAME_PLACE.powi(2)).max(0.0) * (1.0 - (grown / SAME_SIZE).powi(2)).max(0.0)
    }

    /// The corners of a cell's symbol in the frame, with a margin that stays clear of the lines: top left, top right,
    /// bottom left and bottom right.
    pub fn frame(&self, sheet: &Sheet, cell: usize) -> [Point; 4] {
        let span = |centre: f32| [-0.7, 0.7].map(|way| (centre + way * self.size).clamp(-CLEAR, CLEAR));
        let ([left, right], [top, bottom]) = (span(self.centre.x), span(self.centre.y));
        [(left, top), (right, top), (left, bottom), (right, bottom)].map(|(x, y)| sheet.place(cell, x, y))
    }

    /// The lens that shows a cell's symbol in the middle and at the usual size; `None` if the cell's mark lies
    /// somewhere else, as a note in a corner does, or would not fit, as an answer beside small print may not.
    pub fn lens(&self, sheet: &Sheet, cell: usize) -> Option<Lens> {
        let zoom = (USUAL / self.size).clamp(ZOOMS[0], ZOOMS[1]);
        let is_away = |ink: Ink| (ink.centre() - self.centre).length() > 2.0 * SAME_PLACE || ink.size() * zoom > 1.0;
        let suits = sheet.tiles[cell].ink.is_none_or(|ink| ink.fills_its_cell() || !is_away(ink));
        suits.then(|| Lens { centre: sheet.place(cell, self.centre.x, self.centre.y), zoom })
    }
}
