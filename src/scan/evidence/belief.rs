//! What is believed of one cell.

use std::ops::{Deref, DerefMut};

use super::Odds;
use crate::scan::Entry;
use crate::sudoku::Digit;
use crate::vision::sort_by;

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

/// What one cell may hold, and how far that can be relied on.
#[derive(Clone, Copy, Debug)]
pub struct Belief {
    pub odds: Odds,
    pub view: View,
    /// Whether it is unclear that the person means an answer to stand here: the mark may be struck out or erased,
    /// or too faint to read.
    pub unmeant: bool,
}

impl Deref for Belief {
    type Target = Odds;

    fn deref(&self) -> &Odds {
        &self.odds
    }
}

impl DerefMut for Belief {
    fn deref_mut(&mut self) -> &mut Odds {
        &mut self.odds
    }
}

impl From<Odds> for Belief {
    fn from(odds: Odds) -> Self {
        Self { odds, view: View::Clear, unmeant: false }
    }
}

impl Belief {
    /// The belief that leaves no doubt, in a grid of this size.
    pub fn certain(entry: Entry, size: usize, view: View) -> Self {
        let mut odds = Odds { empty: 0.0, ..Odds::bare(size) };
        match entry {
            Entry::Empty => odds.empty = 1.0,
            Entry::Printed(value) => odds.print[value.index()] = 1.0,
            Entry::Written(value) => odds.pen[value.index()] = 1.0,
        }
        Self { view, ..odds.into() }
    }

    /// Everything that it may hold, likeliest first. A digit appears once, in its likelier form.
    pub fn guesses(&self) -> Vec<Entry> {
        let form = |value: Digit| match self.print[value.index()] >= self.pen[value.index()] {
            true => Entry::Printed(value),
            false => Entry::Written(value),
        };
        let mut guesses = vec![(self.empty + self.other, Entry::Empty)];
        guesses.extend(self.values().map(|value| (self.digit(value), form(value))));
        sort_by(&mut guesses, |it| -it.0);
        guesses.into_iter().map(|(_, entry)| entry).collect()
    }
}
