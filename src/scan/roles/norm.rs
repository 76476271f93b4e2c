//! How a page's print, or its handwriting, usually looks.

use crate::scan::cells::Ink;
use crate::scan::perceptron::log;
use crate::vision::median;

/// How many traits a mark has.
const TRAITS: usize = 7;
/// The least spread that any trait is allowed.
const LEAST_SPREAD: f32 = 0.03;
/// Two marks look alike if their traits differ by less than about this.
const ALIKE: f32 = 0.25;
/// The fewest marks that set a norm.
const FEWEST: usize = 3;

/// The logarithms of a mark's height, weight and contrast, and then its colour and its place.
#[derive(Clone, Copy)]
pub struct Traits([f32; TRAITS]);

impl Traits {
    pub fn of(ink: &Ink) -> Self {
        Self([log(ink.height), ink.weight, log(1.0 - ink.level), ink.red, ink.blue, ink.x, ink.y])
    }

    /// From 1 for two marks that the same pen or type made, to 0.
    pub fn likeness(&self, other: &Self) -> f32 {
        let distance: f32 = self.0.iter().zip(other.0).map(|(own, other)| (own - other).powi(2)).sum();
        (1.0 + distance / ALIKE.powi(2)).powi(-3)
    }
}

/// The usual value and the spread of each trait.
pub struct Norm {
    usual: [f32; TRAITS],
    spreads: [f32; TRAITS],
}

/// How one mark differs from a norm. It is all zeros where there is no norm.
#[derive(Default)]
pub struct Departure {
    /// The logarithms of its height, weight and contrast, less the usual ones.
    pub ratios: [f32; 3],
    /// How far its height, weight, contrast, colour and place lie out: the logarithm of one more than so many spreads.
    pub spreads: [f32; 5],
}

impl Norm {
    /// `None` if the marks are too few.
    pub fn of(marks: impl Iterator<Item = Traits>) -> Option<Self> {
        let marks: Vec<_> = marks.collect();
        let middle = |of: &dyn Fn(&Traits) -> f32| median(marks.iter().map(of)).unwrap_or(0.0);
        let usual: [_; TRAITS] = std::array::from_fn(|at| middle(&|mark| mark.0[at]));
        let spreads = std::array::from_fn(|at| middle(&|mark| (mark.0[at] - usual[at]).abs()) + LEAST_SPREAD);
        (marks.len() >= FEWEST).then_some(Self { usual, spreads })
    }

    pub fn departure(&self, mark: &Traits) -> Departure {
        let [height, weight, contrast, red, blue, x, y] =
            std::array::from_fn(|at| (mark.0[at] - self.usual[at]).abs() / self.spreads[at]);
        Departure {
            ratios: std::array::from_fn(|at| mark.0[at] - self.usual[at]),
            spreads: [height, weight, contrast, red.max(blue), x.max(y)].map(f32::ln_1p),
        }
    }
}
