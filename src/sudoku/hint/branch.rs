//! A line of reasoning from a supposition, link by link.

use super::{Block, Candidate};
use crate::sudoku::{Cell, CellSet, Digit, Unit};

/// Links in the order that they follow from each other.
pub type Branch = Vec<Link>;

/// A digit in one of a few cells, most often a single one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Group {
    pub fn candidates(self) -> impl Iterator<Item = Candidate> {
        self.cells.iter().map(move |cell| Candidate { cell, digit: self.digit })
    }
}

impl From<Candidate> for Group {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::of(cell) }
    }
}

/// Candidates of which one must be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// Those of a cell.
    Cell(Cell),
    /// A digit's places in a unit, which has these cells.
    Unit(Digit, Unit, CellSet),
    /// The digit that completes the sum of a cage, which has these cells.
    Sum(Unit, CellSet),
}

impl Choice {
    pub fn block(self) -> Block {
        match self {
            Self::Cell(cell) => Block::cells(CellSet::of(cell)),
            Self::Unit(digit, _, cells) => Block::digit(digit, cells),
            Self::Sum(_, cells) => Block::cells(cells),
        }
    }
}

/// Candidates that turn false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub group: Group,
    /// What an earlier link made true, and they clash with. `None` where they are merely supposed false.
    pub by: Option<Group>,
}

/// Some candidates are lost, and something follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub lost: Vec<Loss>,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// This is taken to be true, to see what follows.
    Suppose(Group),
    /// So is this, which is one of the few that are left of a choice.
    Try(Group, Choice),
    /// This is all that is left of a choice.
    Force(Group, Choice),
    /// Nothing is left of a choice.
    DeadEnd(Choice),
    /// The loss is what the branch set out to show.
    Shown,
}

impl Claim {
    /// What it makes true.
    pub fn group(self) -> Option<Group> {
        match self {
            Self::Suppose(group) | Self::Try(group, _) | Self::Force(group, _) => Some(group),
            Self::DeadEnd(_) | Self::Shown => None,
        }
    }

    pub fn choice(self) -> Option<Choice> {
        match self {
            Self::Try(_, choice) | Self::Force(_, choice) | Self::DeadEnd(choice) => Some(choice),
            Self::Suppose(_) | Self::Shown => None,
        }
    }
}

impl Link {
    pub(super) fn suppose(group: Group) -> Self {
        Self { lost: Vec::new(), claim: Claim::Suppose(group) }
    }
}

/// The choices that some branches rest on, once each.
pub(super) fn premises(branches: &[Branch]) -> Vec<Block> {
    let mut blocks = Vec::new();
    for block in branches.iter().flatten().filter_map(|link| link.claim.choice()).map(Choice::block) {
        if !blocks.contains(&block) {
            blocks.push(block);
        }
    }
    blocks
}
