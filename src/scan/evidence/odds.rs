//! The probabilities of what one cell holds, in its grid's own values, and the ways to weigh them.

use crate::ocr::{CellScores, Class};
use crate::sudoku::{Digit, LARGEST};

/// The least probability in a blend: no opinion is so sure that another cannot outvote it.
const FLOOR: f32 = 1e-7;

/// The probability of each thing that one cell may hold. They sum to 1.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    /// Nothing, or only notes, an erasure or show-through.
    pub empty: f32,
    /// Something that is none of the puzzle's values, or hides one.
    pub other: f32,
    /// By `Digit::index`, and zero past the grid's size.
    pub print: [f32; LARGEST],
    pub pen: [f32; LARGEST],
    pub size: usize,
}

impl Odds {
    pub fn bare(size: usize) -> Self {
        Self { empty: 1.0, other: 0.0, print: [0.0; LARGEST], pen: [0.0; LARGEST], size }
    }

    /// The opinion that anything is as likely as anything else.
    pub fn even(size: usize) -> Self {
        Self::of(size, [1.0; 2], |_| [1.0; 2])
    }

    /// From the weights of `[empty, other]`, and of each value in `[print, pen]`.
    pub fn of(size: usize, [empty, other]: [f32; 2], weights: impl Fn(Digit) -> [f32; 2]) -> Self {
        let mut odds = Self { empty, other, ..Self::bare(size) };
        Digit::all(size).for_each(|value| [odds.print[value.index()], odds.pen[value.index()]] = weights(value));
        odds.normalise();
        odds
    }

    /// The word of a reader of digits on a grid of up to nine values.
    pub fn of_digits(scores: &CellScores, size: usize) -> Self {
        let other = scores.of(Class::Other) + Digit::all(9).skip(size).map(|digit| scores.digit(digit)).sum::<f32>();
        let forms = |digit| [Class::Printed(digit), Class::Written(digit)].map(|class| scores.of(class));
        Self::of(size, [scores.of(Class::Empty), other], forms)
    }

    pub fn values(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        Digit::all(self.size)
    }

    /// The probability of any printed digit.
    pub fn printed(&self) -> f32 {
        self.print[..self.size].iter().sum()
    }

    /// The probability of any handwritten digit.
    pub fn written(&self) -> f32 {
        self.pen[..self.size].iter().sum()
    }

    /// The probability of a digit, printed or written.
    pub fn digit(&self, value: Digit) -> f32 {
        self.print[value.index()] + self.pen[value.index()]
    }

    /// The likeliest digit, printed or written, if a digit is likelier than none.
    pub fn likeliest_digit(&self) -> Option<Digit> {
        let best = || self.values().max_by(|&a, &b| self.digit(a).total_cmp(&self.digit(b)));
        (self.printed() + self.written() > 0.5).then(best).flatten()
    }

    /// The clue that it holds if that has at least this probability.
    pub fn clue(&self, confidence: f32) -> Option<Digit> {
        self.values().find(|value| self.print[value.index()] >= confidence)
    }

    /// Makes its digit printed with this probability, whatever it looked like.
    pub fn recast(&mut self, print_share: f32) {
        for (print, pen) in self.print.iter_mut().zip(&mut self.pen) {
            (*print, *pen) = ((*print + *pen) * print_share, (*print + *pen) * (1.0 - print_share));
        }
    }

    /// The weighted geometric mean of two opinions; `share` is the other one's weight.
    pub fn blend(&mut self, mut other: Self, share: f32) {
        self.each().zip(other.each()).for_each(|(own, other)| *own = mean(*own, *other, share));
        self.normalise();
    }

    fn each(&mut self) -> impl Iterator<Item = &mut f32> {
        let digits = self.print[..self.size].iter_mut().chain(&mut self.pen[..self.size]);
        [&mut self.empty, &mut self.other].into_iter().chain(digits)
    }

    fn normalise(&mut self) {
        let total = self.empty + self.other + self.printed() + self.written();
        self.each().for_each(|probability| *probability /= total);
    }
}

fn mean(own: f32, other: f32, share: f32) -> f32 {
    own.max(FLOOR).powf(1.0 - share) * other.max(FLOOR).powf(share)
}
