//! The rules, a file for each. `docs/adding-a-rule.md` shows how to write one.

mod anti_king;
mod anti_knight;
mod consecutive;
mod diagonal;
mod extra_regions;
mod greater;
pub mod jigsaw;
mod killer;
mod kropki;
mod non_consecutive;
pub mod overlap;
mod parity;
mod thermo;
mod windoku;
mod xv;

use super::error::RulesError;
use super::mark::{Mark, MarkKind};
use super::plan::Definition;
use crate::sudoku::{Cell, Figure, Shape};

/// Defines `Rule`, with a variant for each file.
macro_rules! rules {
    ($($variant:ident: $file:ident,)*) => {
        /// A rule that a puzzle may add to its rows, columns and boxes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Rule { $($variant),* }

        const RULES: &[(Rule, &Definition)] = &[$((Rule::$variant, &$file::RULE)),*];
    };
}

// In the alphabetical order of their names.
rules! {
    AntiKing: anti_king,
    AntiKnight: anti_knight,
    Consecutive: consecutive,
    Diagonal: diagonal,
    ExtraRegions: extra_regions,
    Greater: greater,
    Jigsaw: jigsaw,
    Killer: killer,
    Kropki: kropki,
    NonConsecutive: non_consecutive,
    Overlap: overlap,
    Parity: parity,
    Thermo: thermo,
    Windoku: windoku,
    Xv: xv,
}

impl Rule {
    /// Every rule, in the alphabetical order of their names.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        RULES.iter().map(|&(rule, _)| rule)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|rule| rule.name() == name)
    }

    /// Every rule's name, for a message.
    pub fn listed() -> String {
        Self::all().map(Self::name).collect::<Vec<_>>().join(", ")
    }

    /// Its name in JSON and for `--rules`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Whether it applies to the whole grid with no marks or lines of its own, so that naming it is enough.
    pub fn is_unmarked(self) -> bool {
        self.definition().is_unmarked
    }

    /// Whether it says what some kind of [`Mark`] means.
    pub fn has_marks(self) -> bool {
        !self.definition().marks.is_empty()
    }

    /// Whether it says what this mark means.
    pub fn reads(self, mark: &Mark) -> bool {
        self.definition().marks.iter().any(|kind| kind.name == mark.kind())
    }

    pub(super) fn definition(self) -> &'static Definition {
        RULES[self.index()].1
    }

    pub(super) fn index(self) -> usize {
        self as usize
    }

    pub(super) fn from_index(index: usize) -> Option<Self> {
        RULES.get(index).map(|&(rule, _)| rule)
    }
}

impl Mark {
    /// The mark that is drawn as this figure in a puzzle of this shape. So a rule that says how its marks look can be
    /// read from a picture.
    #[doc(hidden)]
    pub fn drawn_as(figure: &Figure, shape: &Shape) -> Option<Self> {
        let cells = match figure {
            Figure::OnEdge(edge, _) => edge.places().to_vec(),
            Figure::InCell(cell, _) => vec![*cell],
            Figure::Path(cells, _) => cells.clone(),
            Figure::Shade(cells) => cells.iter().collect(),
        };
        let orders = [cells.iter().rev().copied().collect(), cells];
        let kinds = Rule::all().flat_map(|rule| rule.definition().marks.iter().copied());
        let valued =
            kinds.flat_map(|kind| kind.values.iter().copied().map(Some).chain([None]).map(move |value| (kind, value)));
        let mut marks =
            valued.flat_map(|(kind, value)| orders.iter().map(move |cells| kind.on(cells.iter().copied(), value)));
        marks.find(|mark| mark.figure(shape).as_ref() == Some(figure))
    }

    /// A mark of the kind with this name, which is one of `odd`, `even`, `greater`, `consecutive`, `double`, `sum`,
    /// `thermo` and `region`. Only a `sum` has a value. [`Rules::with_marks`](crate::Rules::with_marks) checks the cells.
    pub fn new(kind: &str, cells: impl IntoIterator<Item = Cell>, value: Option<u16>) -> Result<Self, RulesError> {
        let kinds = || Rule::all().flat_map(|rule| rule.definition().marks.iter().copied());
        let unknown = || {
            let mut names: Vec<&str> = kinds().map(|kind: &MarkKind| kind.name).collect();
            names.sort_unstable();
            names.dedup();
            RulesError::UnknownMark(kind.chars().take(20).collect(), names.join(", "))
        };
        Ok(kinds().find(|known| known.name == kind).ok_or_else(unknown)?.on(cells, value))
    }
}
