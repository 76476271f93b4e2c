//! Everything that was measured in the cells of one upright grid.

use super::ink::Ink;
use super::shape::Shape;
use super::sheet::Sheet;
use crate::ocr::{CLASSES, CellScores, Class};
use crate::sudoku::Digit;
use crate::vision::Pyramid;

/// How many times a cell can be read: the small model on its two cuts, then the large one on both.
pub const LOOKS: usize = 4;
/// Each look's weight in the average. The small model's second look is kept for the role model alone.
const WEIGHTS: [f32; LOOKS] = [1.0, 0.0, 3.0, 3.0];

/// The measurements of a grid.
#[derive(Clone, Debug)]
pub struct Observation {
    /// Row by row, as the puzzle reads upright.
    pub cells: Vec<Sighting>,
    /// The side of a cell, in frame pixels.
    pub cell_size: f32,
    /// Whether the digits agreed on which way is up.
    pub oriented: bool,
}

/// The measurements of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub ground: Ground,
    /// The mark nearest its middle, if it has one.
    pub mark: Option<(Ink, Shape)>,
    /// A bare cell has none.
    pub looks: [Option<CellScores>; LOOKS],
    /// Whether the first cut enlarged the mark.
    pub enlarged: bool,
}

/// How a cell looks as a whole.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    /// The paper's grey level in the frame, and its red and blue less its green as shares of that.
    pub level: f32,
    pub red: f32,
    pub blue: f32,
    /// How far the darkest and the lightest marks lie from the paper, as shares of it.
    pub depth: f32,
    pub shine: f32,
    /// Its depth as a share of a clue's.
    pub inkiness: f32,
    pub sharpness: f32,
    /// The share of its outline that shows.
    pub outlined: f32,
    /// See `Sheet::margin`.
    pub margin: f32,
    pub inverted: bool,
    pub corrected: bool,
}

/// The average of a cell's looks: probabilities by `Class::index`.
#[derive(Clone, Copy, Debug)]
pub struct Opinion(pub [f32; CLASSES]);

impl Observation {
    /// Cells a side.
    pub fn size(&self) -> usize {
        self.cells.len().isqrt()
    }
}

impl Sighting {
    /// A cell that has not been read.
    pub(super) fn unread(pyramid: &Pyramid, sheet: &Sheet, cell: usize) -> Self {
        let tile = &sheet.tiles[cell];
        let mut sums = [8.0; 3];
        for (x, y) in [(-0.33, -0.33), (0.33, -0.33), (-0.33, 0.33), (0.33, 0.33)] {
            let at = sheet.place(cell, x, y);
            let rgb = pyramid.frame().rgb(at.x as i32, at.y as i32);
            sums.iter_mut().zip(rgb).for_each(|(sum, level)| *sum += f32::from(level));
        }
        let ([red, green, blue], grey) = (sums, sums.iter().sum::<f32>() / 3.0);
        let ground = Ground {
            level: tile.ground(),
            red: (red - green) / grey,
            blue: (blue - green) / grey,
            depth: tile.depth(),
            shine: tile.tone.light / tile.tone.paper.max(8.0),
            inkiness: sheet.inkiness(cell),
            sharpness: tile.patch.sharpness(),
            outlined: sheet.grid.outlined[cell],
            margin: sheet.margin(pyramid, cell),
            inverted: tile.inverted,
            corrected: tile.corrected,
        };
        Self { ground, mark: None, looks: [None; LOOKS], enlarged: false }
    }

    pub fn ink(&self) -> Option<&Ink> {
        self.mark.as_ref().map(|(ink, _)| ink)
    }

    /// The weighted geometric mean of its looks. Averaging is safer than taking the most confident.
    pub fn opinion(&self) -> Opinion {
        let looks = || self.looks.iter().zip(WEIGHTS).filter_map(|(look, weight)| Some((look.as_ref()?.class, weight)));
        let total: f32 = looks().map(|(_, weight)| weight).sum();
        match self.looks[0] {
            None => Opinion(std::array::from_fn(|class| f32::from(class == Class::Empty.index()))),
            Some(only) if total == WEIGHTS[0] => Opinion(only.class),
            Some(_) => {
                let mean =
                    |class: usize| looks().map(|(look, weight)| look[class].powf(weight / total)).product::<f32>();
                let means: [f32; CLASSES] = std::array::from_fn(mean);
                let sum: f32 = means.iter().sum();
                Opinion(means.map(|mean| mean / sum))
            }
        }
    }
}

impl Opinion {
    pub fn of(&self, class: Class) -> f32 {
        self.0[class.index()]
    }

    /// The probability of any digit in print.
    pub fn printed(&self) -> f32 {
        Digit::all().map(|digit| self.of(Class::Printed(digit))).sum()
    }

    /// The probability of any digit in handwriting.
    pub fn written(&self) -> f32 {
        Digit::all().map(|digit| self.of(Class::Written(digit))).sum()
    }

    /// The probability of each digit, in either form.
    pub fn digits(&self) -> [f32; 9] {
        let mut digits = [0.0; 9];
        Digit::all().for_each(|d| digits[d.index()] = self.of(Class::Printed(d)) + self.of(Class::Written(d)));
        digits
    }

    /// The probability that the cell holds something other than its likeliest digit, or than nothing.
    pub fn doubt(&self) -> f32 {
        1.0 - self.digits().into_iter().fold(self.of(Class::Empty), f32::max)
    }
}
