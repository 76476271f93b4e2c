//! One deduction, as data.

use super::{Block, Branch, Candidate, Position, Rating, Sum, Technique};
use crate::language::Phrase;
use crate::sudoku::{Cell, CellSet, Digit, Symbols, Unit};

/// Where to look: the first stage of a hint, which gives nothing away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// A unit or a cage, with its cells.
    Unit(Unit, CellSet),
    /// Whole units, whose sum is known.
    Zone(CellSet),
    /// Several cages, by all their cells.
    Cages(CellSet),
    /// The places of one digit.
    Digit(Digit),
    /// The cells that have only two candidates.
    Pairs,
    /// The cell where the reasoning starts.
    Around(Cell),
}

impl Look {
    /// The cells to draw attention to.
    pub fn cells(self, position: &Position) -> CellSet {
        match self {
            Self::Unit(_, cells) | Self::Zone(cells) | Self::Cages(cells) => cells,
            Self::Digit(digit) => position.places(digit),
            Self::Pairs => position.cells_with(2),
            Self::Around(cell) => CellSet::of(cell),
        }
    }
}

/// A hint. It is revealed in stages: `look`; then `lead`, `branches` and `reason`; then `place` and `remove`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub look: Look,
    /// Where the reasoning counts on there being no candidates but those that are left.
    pub premises: Vec<Block>,
    /// Every cell whose candidates the reasoning uses. The step follows from those cells alone.
    pub pattern: CellSet,
    /// The cells that play a second part: fins, a pivot, the other set or colour, or the digits that block a single.
    pub contrast: CellSet,
    /// For a uniqueness step, the candidates of which one must be true.
    pub extras: Vec<Block>,
    /// For a step of a killer, the sums that it uses.
    pub sums: Vec<Sum>,
    /// What sets the scene.
    pub lead: Option<Phrase>,
    pub branches: Vec<Branch>,
    /// It never gives both the cell and the digit to be placed.
    pub reason: Phrase,
    pub place: Vec<Candidate>,
    /// Candidates ruled out or, for a mistake, the digit to erase.
    pub remove: Vec<Candidate>,
    /// For a mistake, the cell whose pencil marks are to be made afresh.
    pub restore: CellSet,
    /// How the puzzle writes its digits.
    pub symbols: Symbols,
    /// All that it rules out, whether or not other steps have done so.
    pub(super) excludes: Vec<Block>,
    /// The cells that were filled when it was found.
    pub(super) filled: CellSet,
}

impl Step {
    pub(super) fn new(position: &Position, technique: Technique, look: Look, reason: Phrase) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            look,
            premises: Vec::new(),
            pattern: CellSet::EMPTY,
            contrast: CellSet::EMPTY,
            extras: Vec::new(),
            sums: Vec::new(),
            lead: None,
            branches: Vec::new(),
            reason,
            place: Vec::new(),
            remove: Vec::new(),
            restore: CellSet::EMPTY,
            symbols: position.clues().symbols(),
            excludes: Vec::new(),
            filled: position.rules().places() - position.open(),
        }
    }

    /// Adds premises, and their candidates' cells to the pattern.
    pub(super) fn given(mut self, position: &Position, premises: impl IntoIterator<Item = Block>) -> Self {
        for premise in premises {
            self.pattern |= position.places_of_any(premise.digits) & premise.cells;
            self.premises.push(premise);
        }
        self
    }

    pub(super) fn excluding(mut self, position: &Position, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.excludes.extend(blocks);
        self.settle(position);
        self
    }

    pub(super) fn placing(self, candidate: Candidate) -> Self {
        Self { place: vec![candidate], pattern: self.pattern | CellSet::of(candidate.cell), ..self }
    }

    /// The cells whose digits it counts on, if they are filled. A single's blockers are not among them, since its words
    /// can be found afresh.
    pub(super) fn counted(&self) -> CellSet {
        let summed = self.sums.iter().fold(CellSet::EMPTY, |cells, sum| cells | sum.span());
        match self.technique {
            Technique::RelatedPair => self.contrast,
            Technique::Bug | Technique::BugWithMore => self.filled,
            _ => summed,
        }
    }

    /// Lists what it removes from this position.
    pub(super) fn settle(&mut self, position: &Position) {
        self.remove = self.excludes.iter().flat_map(|&block| position.within(block)).collect();
        self.remove.sort_unstable();
        self.remove.dedup();
    }
}
