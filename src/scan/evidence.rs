//! Everything known about the 81 cells, as probabilities. Verdicts are drawn from this alone.

use super::Entry;
use super::entries::FEWEST_CLUES;
use crate::ocr::{CLASSES, Class};
use crate::sudoku::{Cell, Digit, Grid};

/// The least probability in a blend: no opinion is so sure that another cannot outvote it.
const FLOOR: f32 = 1e-7;

/// How well the camera saw a cell, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum View {
    /// Out of the frame, or under a thumb or glare.
    Hidden,
    /// Something about it is odd, so a clue may have been lost there.
    Suspect,
    Clear,
    /// The person has said what it holds.
    Settled,
}

/// What one cell may hold.
#[derive(Clone, Copy, Debug)]
pub struct Belief {
    /// By `Class::index`; sums to 1.
    pub class: [f32; CLASSES],
    pub view: View,
}

impl Belief {
    /// The belief that leaves no doubt.
    pub fn certain(entry: Entry, view: View) -> Self {
        let mut class = [0.0; CLASSES];
        class[entry.class().index()] = 1.0;
        Self { class, view }
    }

    pub fn of(&self, class: Class) -> f32 {
        self.class[class.index()]
    }

    /// The probability of any printed digit.
    pub fn printed(&self) -> f32 {
        Digit::all().map(|digit| self.of(Class::Printed(digit))).sum()
    }

    /// The probability of any handwritten digit.
    pub fn written(&self) -> f32 {
        Digit::all().map(|digit| self.of(Class::Written(digit))).sum()
    }

    /// The probability of a digit, printed or written.
    pub fn digit(&self, digit: Digit) -> f32 {
        self.of(Class::Printed(digit)) + self.of(Class::Written(digit))
    }

    /// The likeliest digit, printed or written, if a digit is likelier than none.
    pub fn likeliest_digit(&self) -> Option<Digit> {
        let best = Digit::all().max_by(|&a, &b| self.digit(a).total_cmp(&self.digit(b)));
        best.filter(|_| self.printed() + self.written() > 0.5)
    }

    /// The clue that it holds if that has at least this probability.
    pub fn clue(&self, confidence: f32) -> Option<Digit> {
        Digit::all().find(|&digit| self.of(Class::Printed(digit)) >= confidence)
    }

    /// Multiplies the odds that its digit is printed and not written, leaving the digit as it is.
    pub fn weigh_print(&mut self, factor: f32) {
        let (printed, written) = (self.printed(), self.written());
        // What one form loses of each digit, the other form of that digit gains.
        let scale = (printed + written) / (printed * factor + written).max(f32::MIN_POSITIVE);
        for digit in Digit::all() {
            let (mut loser, mut gainer) = (Class::Printed(digit).index(), Class::Written(digit).index());
            if factor > 1.0 {
                std::mem::swap(&mut loser, &mut gainer);
            }
            let kept = self.class[loser] * scale * factor.min(1.0);
            self.class[gainer] += self.class[loser] - kept;
            self.class[loser] = kept;
        }
    }

    /// Multiplies the odds of one class.
    pub fn weigh(&mut self, class: Class, factor: f32) {
        self.class[class.index()] *= factor;
        self.normalise();
    }

    fn normalise(&mut self) {
        let total: f32 = self.class.iter().sum();
        self.class.iter_mut().for_each(|probability| *probability /= total);
    }

    /// Makes its digit printed with this probability, whatever it looked like.
    pub fn recast(&mut self, print_share: f32) {
        for digit in Digit::all() {
            let total = self.digit(digit);
            self.class[Class::Printed(digit).index()] = total * print_share;
            self.class[Class::Written(digit).index()] = total * (1.0 - print_share);
        }
    }

    /// The weighted geometric mean of two opinions; `share` is the other one's weight.
    pub fn blend(&mut self, other: &[f32; CLASSES], share: f32) {
        for (own, other) in self.class.iter_mut().zip(other) {
            *own = own.max(FLOOR).powf(1.0 - share) * other.max(FLOOR).powf(share);
        }
        self.normalise();
    }

    /// As `blend`, but only on which digit it is.
    pub fn blend_digit(&mut self, other: &[f32; CLASSES], share: f32) {
        let (printed, written) = (self.printed(), self.written());
        let other = Self { class: *other, ..*self };
        let mean = |digit| self.digit(digit).max(FLOOR).powf(1.0 - share) * other.digit(digit).max(FLOOR).powf(share);
        let means: Vec<_> = Digit::all().map(mean).collect();
        let total: f32 = means.iter().sum();
        for (digit, mean) in Digit::all().zip(means) {
            self.class[Class::Printed(digit).index()] = printed * mean / total;
            self.class[Class::Written(digit).index()] = written * mean / total;
        }
    }

    /// Everything that it may hold, likeliest first. A digit appears once, in its likelier form.
    pub fn guesses(&self) -> Vec<Entry> {
        let form = |digit| match self.of(Class::Printed(digit)) >= self.of(Class::Written(digit)) {
            true => Entry::Printed(digit),
            false => Entry::Written(digit),
        };
        let mut guesses = vec![(self.of(Class::Empty) + self.of(Class::Other), Entry::Empty)];
        guesses.extend(Digit::all().map(|digit| (self.digit(digit), form(digit))));
        guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
        guesses.into_iter().map(|(_, entry)| entry).collect()
    }
}

/// How far the layout lets the classic rules speak, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    /// The cells are not those of one puzzle with plain boxes.
    None,
    /// The boxes are plain and there are more rules, so clues that have one solution as read can be solved.
    MoreRules,
    /// Nothing says that it is not a classic puzzle, so the rules may also choose between readings.
    Classic,
    /// It is plainly one whole grid, so a digit that repeats in a row or a column is a misprint under any rules.
    Whole,
    /// It is plainly one whole classic puzzle, so a failure to solve can be the puzzle's fault.
    Plain,
}

/// The beliefs about a whole grid, upright.
#[derive(Clone, Debug)]
pub struct Evidence {
    pub cells: [Belief; 81],
    /// Whether the digits agreed on which way is up.
    pub oriented: bool,
    pub footing: Footing,
    /// Whether the clues themselves are handwritten.
    pub by_hand: bool,
}

impl Evidence {
    /// The evidence of digits that are known for certain.
    pub fn typed(printed: &Grid, written: &Grid) -> Self {
        let mut cells = [Belief::certain(Entry::Empty, View::Settled); 81];
        let entries = written.digits().map(|(cell, digit)| (cell, Entry::Written(digit)));
        for (cell, entry) in entries.chain(printed.digits().map(|(cell, digit)| (cell, Entry::Printed(digit)))) {
            cells[cell.index()] = Belief::certain(entry, View::Settled);
        }
        Self { cells, oriented: true, footing: Footing::Plain, by_hand: false }
    }

    /// Too little print for a puzzle, and mostly handwriting, means that someone has copied it out. That is decided
    /// once, when the page is read, so that no later correction changes what counts as a clue.
    pub fn recognise_copy(&mut self) {
        let clues = self.count(|belief| belief.printed() > 0.5);
        let digits = self.count(|belief| belief.likeliest_digit().is_some());
        self.by_hand = clues < FEWEST_CLUES && digits >= FEWEST_CLUES.max(2 * clues);
        if self.by_hand {
            self.cells.iter_mut().for_each(|belief| belief.recast(1.0));
        }
    }

    pub fn beliefs(&self) -> impl Iterator<Item = (Cell, &Belief)> {
        Cell::all().zip(&self.cells)
    }

    /// The cells whose belief passes a test.
    pub fn select(&self, test: impl Fn(&Belief) -> bool) -> Vec<Cell> {
        self.beliefs().filter(|(_, belief)| test(belief)).map(|(cell, _)| cell).collect()
    }

    pub fn count(&self, test: impl Fn(&Belief) -> bool) -> usize {
        self.cells.iter().filter(|belief| test(belief)).count()
    }

    /// The clues that have at least this probability.
    pub fn clues(&self, confidence: f32) -> Grid {
        let mut clues = Grid::EMPTY;
        self.beliefs().for_each(|(cell, belief)| clues[cell] = belief.clue(confidence));
        clues
    }

    /// Whether there is too much plain handwriting for it all to be spoilt clues.
    pub fn is_well_written_on(&self) -> bool {
        self.count(|belief| belief.written() > 0.9) >= 4
    }

    pub fn has_handwriting(&self) -> bool {
        self.count(|belief| belief.written() > 0.5) > 0
    }
}
