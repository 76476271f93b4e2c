//! What is remembered of hints between one visit to them and the next.

use std::collections::BTreeSet;

use super::Stage;
use crate::sudoku::hint::{Candidate, Position, Step, Technique};

/// How far the hints have got.
#[derive(Clone)]
pub struct Progress {
    /// Before the first of `steps`.
    pub position: Position,
    /// What is left of the way to the next digit.
    pub steps: Vec<Step>,
    /// How many steps of that way have been taken.
    pub taken: usize,
    pub stage: Stage,
}

#[derive(Default)]
pub struct Tutor {
    pub game: Option<Progress>,
    /// The page as it was scanned, and where its hints have led.
    pub page: Option<(Position, Progress)>,
    /// The lessons that have been shown.
    taught: BTreeSet<&'static str>,
    knows_the_words: bool,
}

impl Tutor {
    /// Where a scanned page stands. If the person has written more since its last hints, what they ruled out stays.
    pub fn resumed(&self, mut scanned: Position) -> Position {
        match &self.page {
            Some((known, progress)) if *known == scanned => return progress.position.clone(),
            Some((known, Progress { position, .. })) if known.puzzle() == scanned.puzzle() => {
                for cell in position.rules().places().iter() {
                    scanned.strike(position.ruled_out(cell).iter().map(|digit| Candidate { cell, digit }));
                }
            }
            _ => {}
        }
        scanned
    }

    /// Whether a stage is to be shown: each lesson and the glossary only once.
    pub fn is_due(&self, technique: Technique, stage: Stage) -> bool {
        match stage {
            // A mistake and a hidden single explain themselves.
            Stage::Glossary => technique > Technique::HiddenSingle && !self.knows_the_words,
            Stage::Lesson => technique > Technique::HiddenSingle && !self.taught.contains(technique.lesson().id()),
            _ => true,
        }
    }

    /// Notes that a stage has been shown.
    pub fn teach(&mut self, technique: Technique, stage: Stage) {
        self.knows_the_words |= stage == Stage::Glossary;
        if stage == Stage::Lesson {
            self.taught.insert(technique.lesson().id());
        }
    }
}
