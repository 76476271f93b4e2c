//! The probabilities of what one cell holds, in its grid's own values, and the ways to weigh them.

use crate::ocr::{CellScores, Class, Symbol, SymbolScores};
use crate::sudoku::{Digit, LARGEST, Symbols};

/// The first reader's word is enough for a clue or an empty cell at this probability.
pub const SURE: f32 = 0.99;
/// How much a printed symbol that the puzzle does not use is believed, against its lookalikes that it does. A written
/// one is believed in full, since people do write them.
const FOREIGN: f32 = 0.05;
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
        Self::of(size, [1.0; 2], |_| [1.0; 2], 0.0)
    }

    /// From the weights of `[empty, other]`, of each value in `[print, pen]`, and of symbols that the grid lacks.
    fn of(size: usize, [empty, other]: [f32; 2], weights: impl Fn(Digit) -> [f32; 2], foreign: f32) -> Self {
        let mut odds = Self { empty, other: other + foreign.max(0.0), ..Self::bare(size) };
        Digit::all(size).for_each(|value| [odds.print[value.index()], odds.pen[value.index()]] = weights(value));
        odds.normalise();
        odds
    }

    pub fn of_digits(scores: &CellScores, size: usize) -> Self {
        let of = |class: Class| scores.class[class.index()];
        let forms = |value: Digit| value.within(9).map_or([0.0; 2], |d| [of(Class::Printed(d)), of(Class::Written(d))]);
        let foreign = Digit::all(9).skip(size).map(forms).map(|[print, pen]| FOREIGN * print + pen).sum();
        Self::of(size, [of(Class::Empty), of(Class::Other)], forms, foreign)
    }

    pub fn of_symbols(scores: &SymbolScores, size: usize, symbols: Symbols) -> Self {
        let (other, printed) = (scores.of(Symbol::Other), scores.printed());
        let forms = |value| [printed, 1.0 - printed].map(|share| share * scores.of(Symbol::of(value, symbols)));
        let foreign = (1.0 - other - used(scores, size, symbols)) * (FOREIGN * printed + 1.0 - printed);
        Self::of(size, [scores.of(Symbol::Empty), other], forms, foreign)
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

    /// Multiplies the odds that its digit is printed and not written, leaving the digit as it is.
    pub fn weigh_print(&mut self, factor: f32) {
        let (printed, written) = (self.printed(), self.written());
        // What one form loses of each digit, the other form of that digit gains.
        let scale = (printed + written) / (printed * factor + written).max(f32::MIN_POSITIVE);
        for (print, pen) in self.print.iter_mut().zip(&mut self.pen).take(self.size) {
            let (loser, gainer) = if factor > 1.0 { (pen, print) } else { (print, pen) };
            let kept = *loser * scale * factor.min(1.0);
            *gainer += *loser - kept;
            *loser = kept;
        }
    }

    /// Multiplies the odds that it is empty.
    pub fn weigh_empty(&mut self, factor: f32) {
        self.empty *= factor;
        self.normalise();
    }

    /// Moves this share of every probability to its being none of the puzzle's values.
    pub fn suspect_other(&mut self, share: f32) {
        self.each().for_each(|probability| *probability *= 1.0 - share);
        self.other += share;
    }

    /// Multiplies the odds of one clue.
    pub fn weigh_clue(&mut self, value: Digit, factor: f32) {
        self.print[value.index()] *= factor;
        self.normalise();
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

    /// As `blend`, but only on which digit it is.
    pub fn blend_digit(&mut self, other: Self, share: f32) {
        let (printed, written) = (self.printed(), self.written());
        let means: Vec<_> = self.values().map(|value| mean(self.digit(value), other.digit(value), share)).collect();
        let total: f32 = means.iter().sum();
        for (index, mean) in means.into_iter().enumerate() {
            (self.print[index], self.pen[index]) = (printed * mean / total, written * mean / total);
        }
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

/// The probability that a cell is empty or holds one of a puzzle's symbols.
pub fn used(scores: &SymbolScores, size: usize, symbols: Symbols) -> f32 {
    Digit::all(size).map(|value| scores.of(Symbol::of(value, symbols))).sum::<f32>() + scores.of(Symbol::Empty)
}
