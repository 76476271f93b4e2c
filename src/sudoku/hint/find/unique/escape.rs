//! What follows from one of a few extra candidates being true.

use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Look, Position, Rating, Step, Technique};
use crate::sudoku::{Cell, CellSet, DigitSet};

/// Cells that would spoil the puzzle's one solution, were it not for the extra candidates of some.
pub struct Trap {
    pub cells: CellSet,
    pub extras: Vec<(Cell, DigitSet)>,
    /// Says so.
    pub lead: Phrase,
}

/// The literature's types.
#[derive(Clone, Copy)]
pub enum Escape {
    /// 1: only one cell has extras.
    OneCell,
    /// 2 and 5: they are all one digit.
    OneDigit,
    /// 3: they form a naked subset with so many other cells.
    Subset(u8),
    /// 4: two cells have them, and one of the two must hold some other digit.
    Conjugate,
}

impl Trap {
    pub fn roof(&self) -> CellSet {
        self.extras.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn steps(&self, position: &Position, name: impl Fn(Escape) -> (Technique, Rating)) -> Vec<Step> {
        let roof = self.roof();
        let extras = self.extras.iter().fold(DigitSet::EMPTY, |all, &(_, extras)| all | extras);
        let mut steps = Vec::new();
        let mut add = |escape, reason: Phrase, premise: Option<Block>, gone: Vec<Block>| {
            let (technique, rating) = name(escape);
            let any = Argument::any(extras.iter().map(|digit| position.name(digit)));
            let reason = reason.with("roof", Argument::any(roof.iter())).with("extras", any);
            steps.push(Step { rating, ..self.step(position, technique, reason, premise, gone) });
        };
        let all_but = |kept: DigitSet| -> Vec<Block> {
            let rest = |&(cell, own)| position.removable(position.candidates(cell) - own - kept, CellSet::of(cell));
            self.extras.iter().filter_map(rest).collect()
        };
        if roof.len() == 1 {
            add(Escape::OneCell, Phrase::new("say-escape"), None, all_but(DigitSet::EMPTY));
        } else if let Some(gone) = extras.only().and_then(|digit| position.seen_by_all(digit, roof)) {
            add(Escape::OneDigit, Phrase::new("say-escape"), None, vec![gone]);
        }
        for &(unit, cells) in position.rules().units().iter().filter(|(_, all)| roof.len() > 1 && roof.is_within(*all))
        {
            let is_locked = |&digit: &_| roof.len() == 2 && position.places(digit) & cells == roof;
            for digit in (position.candidates_of_any(roof) - extras).iter().filter(is_locked) {
                let reason = Phrase::new("say-escape-locked").with("unit", unit).with("digit", position.name(digit));
                add(Escape::Conjugate, reason, Some(Block::digit(digit, cells)), all_but(DigitSet::of(digit)));
            }
            for size in (1..=3).filter(|_| extras.has_several()) {
                for (others, digits) in position.cells_confined(cells - roof, size, size + 1) {
                    let digits = Some(digits | extras).filter(|digits| digits.len() == size as usize + 1);
                    let Some(gone) = digits.and_then(|set| position.removable(set, cells - roof - others)) else {
                        continue;
                    };
                    let reason = Phrase::new("say-escape-subset")
                        .with("unit", unit)
                        .with("others", Argument::all(others.iter()))
                        .with("digits", position.names(gone.digits));
                    add(Escape::Subset(size as u8), reason, Some(Block::cells(others)), vec![gone]);
                }
            }
        }
        steps.retain(|step| !step.remove.is_empty());
        steps
    }

    pub fn step(
        &self,
        position: &Position,
        technique: Technique,
        reason: Phrase,
        premises: impl IntoIterator<Item = Block>,
        gone: Vec<Block>,
    ) -> Step {
        let step = Step::new(position, technique, Look::Pairs, reason).given(position, [Block::cells(self.cells)]);
        let extras = self.extras.iter().map(|&(cell, digits)| Block { digits, cells: CellSet::of(cell) }).collect();
        let step = Step { lead: Some(self.lead.clone()), contrast: self.roof(), extras, ..step };
        step.given(position, premises).excluding(position, gone)
    }
}
