//! Naming each group of print once, with no name given to two groups that differ.

use super::alphabet::{Alphabet, STRAY};
use super::grouping::{Grouping, mean_link};
use super::names::{Names, scale_to};
use super::{MARGIN, Pairs, Regrouping, Values};
use crate::ocr::Name;
use crate::scan::perceptron::log;
use crate::sudoku::Digit;

/// The most that two groups' looking different, and looking alike, changes the log odds of their having one name.
const APART: f32 = -5.0;
const TOGETHER: f32 = 1.5;
/// The log odds of two marks' being one symbol before they are compared.
const PRIOR: f32 = -2.0;
/// A group is named well enough at this probability.
const LIKELY: f32 = 0.95;
/// How much a written 0 or a digit past the grid's size is believed, against one that the puzzle uses.
const OUT_OF_RANGE: f32 = 0.15;

/// The print of a page, in groups that each look like one symbol.
pub struct Groups<'a> {
    pairs: &'a Pairs,
    /// The readers' word on each cell.
    marks: &'a [Option<Names>],
    cells: Vec<Vec<usize>>,
    /// Their word on each group.
    pub names: Vec<Names>,
}

impl<'a> Groups<'a> {
    /// Joins the marks that look alike, unless the readers tell them apart.
    pub fn of(print: &[usize], pairs: &'a Pairs, marks: &'a [Option<Names>]) -> Self {
        let mut groups = Self { pairs, marks, cells: Vec::new(), names: Vec::new() };
        groups.cells = Grouping::new(print, |a, b| groups.link(a, b)).joined_above(0.0).groups;
        let pooled =
            |cells: &Vec<usize>| Names::of_group(&cells.iter().filter_map(|&it| marks[it]).collect::<Vec<_>>());
        groups.names = groups.cells.iter().map(pooled).collect();
        groups
    }

    /// The log odds that two marks are one symbol, by their shapes and by their names.
    fn link(&self, a: usize, b: usize) -> f32 {
        let agreement = self.marks[a].zip(self.marks[b]).map_or(0.0, |(a, b)| log(a.agreement(&b)) - PRIOR);
        self.shapes(a, b) + agreement.min(1.0)
    }

    /// The same by their shapes alone. That two marks in different styles differ says nothing.
    fn shapes(&self, a: usize, b: usize) -> f32 {
        let pair = self.pairs.of(a, b);
        pair.same_symbol.max(PRIOR - pair.same_style.max(0.0) * 2.0)
    }

    /// What each cell of the groups holds. A mark follows its group as far as it surely belongs there.
    pub fn name(&self, alphabet: &Alphabet) -> Vec<(usize, Values)> {
        let alone = |(names, cells): (_, &Vec<usize>)| Values::printed(names, alphabet, cells.len() > 1);
        let alone: Vec<_> = self.names.iter().zip(&self.cells).map(alone).collect();
        let mut named = Vec::new();
        for (group, cells) in self.cells.iter().enumerate() {
            let pooled = self.among_the_others(group, &alone);
            for (&cell, names) in cells.iter().filter_map(|cell| Some((cell, self.marks[*cell]?))) {
                let link = mean_link(&[cell], cells, |a, b| self.link(a, b));
                let (own, astray) =
                    (Values::printed(&names, alphabet, false), link.map_or(0.0, |it| 1.0 / (1.0 + it.exp())));
                named.push((cell, pooled.mixed(&own, astray)));
            }
        }
        named
    }

    /// A group's values, with those that a different group holds made less likely.
    fn among_the_others(&self, group: usize, alone: &[Values]) -> Values {
        let (mut taken, mut shared) = (Values::NONE.shares, Values::NONE.shares);
        for (other, values) in alone.iter().enumerate().filter(|&(other, _)| other != group) {
            let link = mean_link(&self.cells[group], &self.cells[other], |a, b| self.shapes(a, b));
            let likeness = (link.unwrap_or(0.0) - PRIOR).clamp(APART, TOGETHER).exp();
            for ((taken, shared), share) in taken.iter_mut().zip(&mut shared).zip(values.shares) {
                (*taken, *shared) = (taken.max(share), shared.max(share * likeness));
            }
        }
        let mut values = alone[group];
        (0..values.shares.len()).for_each(|at| values.shares[at] *= 1.0 - taken[at] + shared[at]);
        values.normalised()
    }

    /// Whether a symbol that repeats is left without a likely value, or shares it with a different one.
    pub fn are_muddled(&self, values: &[Values]) -> bool {
        let repeated = || self.cells.iter().filter(|cells| cells.len() > 1).map(|cells| (cells, &values[cells[0]]));
        let is_unsure = |values: &Values| values.shares.iter().all(|&share| share < LIKELY);
        let is_twice = |(cells, own): (&Vec<usize>, &Values)| {
            let differs =
                |others: &[usize]| mean_link(cells, others, |a, b| self.shapes(a, b)).is_some_and(|it| it < APART);
            repeated().any(|(others, values)| values.likeliest() == own.likeliest() && differs(others))
        };
        repeated().any(|group| is_unsure(group.1) || is_twice(group))
    }

    /// The ways to name whole groups otherwise that are nearly as likely: two values swapped, or one renamed as a value
    /// that the page does not print. A puzzle solves just as well under either, so the rules cannot tell.
    pub fn rivals(&self, alphabet: &Alphabet, named: &[(usize, Values)]) -> Vec<Regrouping> {
        let holders = |value: Digit| named.iter().filter(move |it| it.1.likeliest() == Some(value)).map(|it| it.0);
        let marks = |value| holders(value).filter_map(|cell| self.marks[cell]).collect::<Vec<_>>();
        let pooled = |marks: Vec<Names>| (!marks.is_empty()).then(|| (Names::of_group(&marks), marks.len() as f32));
        let values: Vec<_> = Digit::all(alphabet.names.len()).map(|value| (value, pooled(marks(value)))).collect();
        let cost = |&(own, pooled): &(Digit, Option<(Names, f32)>), other: Digit| {
            let Some((names, count)) = pooled else { return 0.0 };
            let shares = Values::printed(&names, alphabet, true).shares;
            count.sqrt() * (shares[own.index()].ln() - shares[other.index()].ln())
        };
        let swaps = values.iter().enumerate().flat_map(|(at, a)| values[..at].iter().map(move |b| (a, b)));
        let is_close = |(a, b): &(&(_, Option<_>), &(_, Option<_>))| {
            (a.1.is_some() || b.1.is_some()) && cost(a, b.0) + cost(b, a.0) < MARGIN
        };
        let moved = |from: Digit, to: Digit| holders(from).map(move |cell| (cell, to));
        swaps.filter(is_close).map(|(a, b)| moved(a.0, b.0).chain(moved(b.0, a.0)).collect()).collect()
    }
}

impl Values {
    /// What a printed mark or group may be, by its looks alone. A symbol that fits no name may be any, in a strange
    /// typeface; one that `repeats` is seldom a stray.
    pub(super) fn printed(names: &Names, alphabet: &Alphabet, repeats: bool) -> Self {
        let outside = (1.0 - names.any_of(alphabet.names.iter().flatten().copied())).max(0.0);
        let mut values = Self { other: outside * if repeats { STRAY / 64.0 } else { STRAY }, ..Self::NONE };
        for (share, name) in values.shares.iter_mut().zip(&alphabet.names) {
            *share = name.map_or(0.0, |name| alphabet.fit(names, name)) + STRAY * outside / 2.0;
        }
        values.normalised()
    }

    /// What a written mark may be. People write digits that the puzzle does not use, and those are believed.
    pub(super) fn written(names: &Names, alphabet: &Alphabet) -> Self {
        let mut values = Self::NONE;
        values.shares.iter_mut().zip(&alphabet.names).for_each(|(share, it)| *share = it.map_or(0.0, |it| names[it]));
        let is_unused = |name: &Name| !alphabet.names.contains(&Some(*name));
        let zero = if is_unused(&Name::Number(0)) {
            names.any_of([Name::Number(0), Name::Letter('O'), Name::Letter('o')])
        } else {
            0.0
        };
        values.other = match alphabet.has_digits() {
            true => OUT_OF_RANGE * zero + names.any_of((1..=9).map(Name::Number).filter(is_unused)),
            false => names.any_of(Name::all().filter(is_unused)) * OUT_OF_RANGE,
        };
        values.normalised()
    }

    pub(super) fn normalised(mut self) -> Self {
        let total = self.other + self.shares.iter().sum::<f32>();
        self.other /= total.max(f32::MIN_POSITIVE);
        scale_to(&mut self.shares, 1.0 - self.other);
        self
    }

    /// These values, with this share of another opinion.
    fn mixed(&self, with: &Self, share: f32) -> Self {
        let mix = |own: f32, other: f32| own + share * (other - own);
        Self {
            shares: std::array::from_fn(|at| mix(self.shares[at], with.shares[at])),
            other: mix(self.other, with.other),
        }
    }
}
