//! What a puzzle is called: its size, and the rules that it adds to the plain ones.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use super::each::Rule;
use crate::sudoku::sets::bit_set;

bit_set! {
    /// A set of rules.
    RuleSet(u32) of 32 Rule, Rule::from_index
}

impl RuleSet {
    /// This set with or without a rule.
    pub fn with(self, rule: Rule, applies: bool) -> Self {
        if applies { self | Self::of(rule) } else { self - Self::of(rule) }
    }
}

/// A kind of Sudoku. It displays as `Classic`, `6×6` or `Diagonal killer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    pub size: usize,
    pub added: RuleSet,
}

impl Kind {
    pub const CLASSIC: Self = Self::plain(9);

    /// Rows, columns and boxes alone.
    pub const fn plain(size: usize) -> Self {
        Self { size, added: RuleSet::EMPTY }
    }

    pub fn has(self, rule: Rule) -> bool {
        self.added.contains(rule)
    }

    /// This kind with or without a rule.
    pub fn set(self, rule: Rule, applies: bool) -> Self {
        Self { added: self.added.with(rule, applies), ..self }
    }

    /// This kind with one more rule; `None` if no rule has that name.
    pub fn with(self, name: &str) -> Option<Self> {
        Some(self.set(Rule::named(name)?, true))
    }

    /// The names of the rules that it adds, in alphabetical order.
    pub fn rules(self) -> Vec<&'static str> {
        self.added.iter().map(Rule::name).collect()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = (self.size != 9).then(|| format!("{0}×{0}", self.size));
        let name = size.as_deref().into_iter().chain(self.rules()).collect::<Vec<_>>().join(" ");
        f.pad(&if name.is_empty() { "Classic".to_owned() } else { name[..1].to_uppercase() + &name[1..] })
    }
}
