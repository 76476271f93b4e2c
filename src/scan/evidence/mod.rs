//! Everything that a verdict rests on: what each cell may hold, how well it was seen, and the rules in view.

mod belief;
mod cages;
mod clues;
mod fusion;
mod gather;
mod marks;
mod odds;
mod ruling;
mod shades;
pub mod visibility;

pub use belief::{Belief, View};
pub use cages::{CageEvidence, Change};
pub use fusion::Fusion;
pub use gather::{Namer, gather};
pub use marks::{MarkEvidence, Swap};
pub use odds::Odds;
pub use ruling::{Footing, Ruling};

use crate::scan::Cause;
use crate::scan::glyphs::Regrouping;
use crate::sudoku::{Cell, CellSet, Digit, Grid, Kind, Rule, Rules, Shape, Solutions, Symbols};

/// The solver's allowance for each set of digits that may be the clues, in steps.
const STEPS: u64 = 100_000;

/// The beliefs about a whole grid, upright.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// Row by row across the sheet. A position outside overlapping grids is plainly empty.
    pub cells: Vec<Belief>,
    pub shape: Shape,
    pub symbols: Symbols,
    pub ruling: Ruling,
    /// Whether the digits agreed on which way is up.
    pub oriented: bool,
    /// Whether the clues themselves are handwritten.
    pub by_hand: bool,
    /// Where the print is in several styles: the sets of digits that may be the clues. `cells` follows the first, and
    /// the last is all of them. It is empty where there is no such doubt.
    pub clue_choices: Vec<CellSet>,
    /// The other ways to name or group the print that are nearly as likely as the one that `cells` follows.
    pub regroupings: Vec<Regrouping>,
}

impl Evidence {
    /// The evidence of an upright page in digits, with no doubt about the page as a whole.
    pub fn new(cells: Vec<Belief>, ruling: Ruling) -> Self {
        let shape = match &ruling.rules {
            Ok(rules) if ruling.kind.has(Rule::Overlap) => *rules.shape(),
            _ => Shape::square(ruling.kind.size),
        };
        Self {
            cells,
            shape,
            symbols: Symbols::FromOne,
            ruling,
            oriented: true,
            by_hand: false,
            clue_choices: Vec::new(),
            regroupings: Vec::new(),
        }
    }

    /// The solutions that the digits in these cells have, under the rules as first read.
    pub fn solve(&self, cells: CellSet) -> Solutions {
        let mut clues = self.blank();
        cells.iter().for_each(|cell| clues[cell] = self.at(cell).likeliest_digit());
        self.ruling.first().map_or(Solutions::GaveUp, |rules| rules.solve_within(&clues, &mut { STEPS }))
    }

    /// Presumes the strictest meaning of its marks that the clues allow. Shading that can mean nothing is decoration.
    pub fn presume_a_meaning(&mut self) {
        let (Some(marks), Some(rules)) = (&self.ruling.marks, self.ruling.unmarked()) else { return };
        let clues = self.clues(0.5);
        let is_possible = |rules: &Rules| !matches!(rules.solve_within(&clues, &mut { STEPS }), Solutions::None(_));
        let possible =
            marks.meanings(&rules, &[]).enumerate().find_map(|(at, rules)| Some((at, rules.filter(is_possible)?)));
        let is_kept = marks.has_signs() || possible.as_ref().is_some_and(|(_, rules)| !rules.marks().is_empty());
        let presumed = possible.map_or(0, |(at, _)| at);
        self.ruling.marks = self.ruling.marks.take().filter(|_| is_kept).map(|marks| marks.presuming(presumed));
    }

    /// Takes the person's word for a sign. That may leave none that no rule explains.
    pub fn settle_mark(&mut self, swap: Swap) {
        let (size, ruling) = (self.size(), &mut self.ruling);
        let Some(marks) = &mut ruling.marks else { return };
        let had_strangers = marks.has_strangers(size);
        marks.settle(swap);
        ruling.unknown = marks.has_strangers(size) || (ruling.unknown && !had_strangers);
        self.presume_a_meaning();
    }

    /// Takes the person's word for a cell's clue as their word on its whole group.
    pub fn settle_group(&mut self, place: Cell, clue: Option<Digit>) {
        let cell = self.shape.number(place);
        let changes = |rival: &mut Regrouping| rival.iter().any(|change| change.0 == cell);
        let concerned: Vec<_> = self.regroupings.extract_if(.., changes).collect();
        for &(cell, value) in
            concerned.iter().find(|it| clue.is_some_and(|clue| it.contains(&(cell, clue)))).into_iter().flatten()
        {
            let belief = &mut self.cells[cell];
            if let Some(old) = belief.likeliest_digit().filter(|_| belief.view != View::Settled) {
                belief.print.swap(old.index(), value.index());
            }
        }
    }

    /// Cells a side of one grid.
    pub fn size(&self) -> usize {
        self.ruling.kind.size
    }

    /// A grid of its shape and symbols with nothing in it.
    pub fn blank(&self) -> Grid {
        Grid::of_shape(self.shape, self.symbols)
    }

    /// The fewest clues that a puzzle of its kind can have.
    pub fn fewest_clues(&self) -> usize {
        match self.ruling.kind {
            _ if self.ruling.unknown || self.ruling.marks.is_some() => 0,
            Kind::CLASSIC => 17,
            kind if kind.has(Rule::Killer) => 0,
            // Two values that no clue names could be swapped.
            Kind { size, .. } => size - 1,
        }
    }

    /// What to say of this many clues, if they are too few and it can be put in a number.
    pub fn few_clues(&self, clues: usize) -> Option<Cause> {
        (clues < self.fewest_clues() && (clues == 0 || self.ruling.kind == Kind::CLASSIC))
            .then_some(Cause::FewClues(clues))
    }

    /// Too little print for a puzzle, and mostly handwriting, means that someone has copied it out. That is decided
    /// once, when the page is read, so that no later correction changes what counts as a clue.
    pub fn recognise_copy(&mut self) {
        let (clues, fewest) = (self.count(|belief| belief.printed() > 0.5), self.fewest_clues());
        let digits = self.count(|belief| belief.likeliest_digit().is_some());
        // Under a rule that only the caption gives, a dozen plainly printed digits may be all the clues there are.
        let has_print = self.count(|belief| belief.printed() > 0.99) + 1 >= self.size();
        self.by_hand = clues < fewest && digits >= fewest.max(2 * clues) && !has_print;
        if self.by_hand {
            self.cells.iter_mut().for_each(|belief| belief.recast(1.0));
        }
    }

    /// Takes the person's word for which of the printed digits are the clues.
    pub fn choose_clues(&mut self, clues: CellSet) {
        for cell in std::mem::take(&mut self.clue_choices).pop().unwrap_or_default().iter() {
            self.at_mut(cell).recast(if clues.contains(cell) { 1.0 } else { 0.0 });
        }
    }

    pub fn at(&self, place: Cell) -> &Belief {
        &self.cells[self.shape.number(place)]
    }

    pub fn at_mut(&mut self, place: Cell) -> &mut Belief {
        &mut self.cells[self.shape.number(place)]
    }

    pub fn beliefs(&self) -> impl Iterator<Item = (Cell, &Belief)> {
        self.shape.cells().iter().map(|place| (place, self.at(place)))
    }

    /// The cells whose belief passes a test.
    pub fn select(&self, test: impl Fn(&Belief) -> bool) -> Vec<Cell> {
        self.beliefs().filter(|(_, belief)| test(belief)).map(|(place, _)| place).collect()
    }

    pub fn count(&self, test: impl Fn(&Belief) -> bool) -> usize {
        self.beliefs().filter(|(_, belief)| test(belief)).count()
    }

    /// The clues that have at least this probability.
    pub fn clues(&self, confidence: f32) -> Grid {
        let mut clues = self.blank();
        self.beliefs().for_each(|(place, belief)| clues[place] = belief.clue(confidence));
        clues
    }

    /// Whether there is too much plain handwriting for it all to be spoilt clues.
    pub fn is_well_written_on(&self) -> bool {
        self.count(|belief| belief.written() > 0.9) >= 4
    }

    pub fn has_handwriting(&self) -> bool {
        self.cells.iter().any(|belief| belief.written() > 0.5)
    }
}

#[cfg(test)]
impl Evidence {
    /// The evidence of a flawless picture of a classic puzzle.
    pub fn pictured(printed: crate::Grid, written: crate::Grid) -> Self {
        use crate::scan::Entry;
        let entry = |place| printed[place].map(Entry::Printed).or(written[place].map(Entry::Written));
        let cells = Cell::all(9).map(|place| Belief::certain(entry(place).unwrap_or(Entry::Empty), 9, View::Clear));
        let ruling = Ruling::settled(crate::Rules::classic(), false);
        let mut evidence = Self::new(cells.collect(), ruling);
        evidence.recognise_copy();
        evidence
    }
}
