//! One deduction, as data.

use std::fmt::Display;

use super::Technique;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Unit};

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// Where to look: the first stage of a hint, which gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Unit(Unit),
    /// The places of one digit, which are these cells.
    Digit(Digit, CellSet),
    /// The open cells that have only two candidates.
    Pairs(CellSet),
    /// The region round one cell.
    Around(Cell),
}

impl Look {
    /// The cells to draw attention to.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Unit(unit) => unit.cells(),
            Self::Digit(_, cells) | Self::Pairs(cells) => cells,
            Self::Around(cell) => CellSet::of(cell),
        }
    }

    /// The same as a sentence of at most 40 characters.
    pub fn text(self) -> String {
        match self {
            Self::Unit(unit) => format!("Look at {unit}."),
            Self::Digit(digit, _) => format!("Look at where {digit} can go."),
            Self::Pairs(_) => "Look at cells with two candidates.".to_owned(),
            Self::Around(cell) => format!("Start from {cell}."),
        }
    }
}

/// A hint. It is revealed in stages: `look`; then `technique`, `pattern` and `reason`; then `place` and `remove`,
/// which `outcome` puts into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub look: Look,
    /// The cells that form the pattern.
    pub pattern: CellSet,
    /// One sentence of at most `Step::LONGEST_REASON` ASCII characters. It never names a digit to be placed.
    pub reason: String,
    /// For a chain, its links in order: if the first is false the second is true, so the third is false, and so on.
    pub chain: Vec<Candidate>,
    pub place: Vec<Candidate>,
    /// Candidates ruled out or, for a mistake, the digit to erase.
    pub remove: Vec<Candidate>,
}

impl Step {
    /// In characters: three or four lines on a 240-pixel screen.
    pub const LONGEST_REASON: usize = 90;

    pub(super) fn placing(technique: Technique, look: Look, place: Candidate, reason: String) -> Self {
        let pattern = CellSet::of(place.cell);
        Self { technique, look, pattern, reason, chain: Vec::new(), place: vec![place], remove: Vec::new() }
    }

    pub(super) fn removing(
        technique: Technique,
        look: Look,
        pattern: CellSet,
        remove: Vec<Candidate>,
        reason: String,
    ) -> Self {
        Self { technique, look, pattern, reason, chain: Vec::new(), place: Vec::new(), remove }
    }

    /// What to do, naming every cell: "Put 5 in r1c2." or "Remove 5 from r1c2 and r1c3; 7 from r1c3."
    pub fn outcome(&self) -> String {
        match (&self.place[..], &self.remove[..]) {
            ([Candidate { cell, digit }], _) => format!("Put {digit} in {cell}."),
            (_, [Candidate { cell, digit }]) if self.technique == Technique::Mistake => {
                format!("Erase the {digit} in {cell}.")
            }
            (_, removed) => {
                let digits: DigitSet = removed.iter().map(|candidate| candidate.digit).collect();
                let cells = |digit| list(removed.iter().filter(|c| c.digit == digit).map(|c| c.cell), "and");
                let parts: Vec<_> = digits.iter().map(|digit| format!("{digit} from {}", cells(digit))).collect();
                format!("Remove {}.", parts.join("; "))
            }
        }
    }

    /// The outcome in at most 50 characters, for a screen that marks the cells itself.
    pub fn short_outcome(&self) -> String {
        let cells: CellSet = self.remove.iter().map(|candidate| candidate.cell).collect();
        let digits: DigitSet = self.remove.iter().map(|candidate| candidate.digit).collect();
        if self.remove.len() < 2 {
            return self.outcome();
        }
        let from = cells.only().map_or_else(|| format!("{} cells", cells.len()), |cell| cell.to_string());
        format!("Remove {} from {from}.", list(digits.iter(), "and"))
    }
}

/// "1", "1 and 2" or "1, 2 and 3", with `conjunction` before the last.
pub(super) fn list(items: impl Iterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
