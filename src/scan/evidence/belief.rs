//! What one cell may hold.

use crate::ocr::{CellScores, Class};
use crate::scan::Entry;
use crate::scan::cells::Opinion;
use crate::sudoku::Digit;

/// How many roles there are.
pub const ROLES: usize = 6;

/// A cell that is this likely to be hidden or foreign stops a scan. Short of it, it only widens the search for rivals.
const UNSEEN: f32 = 0.97;

/// What a cell's content is to the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Bare paper, notes, an erasure or show-through.
    Nothing,
    Clue,
    /// The person's own digit, in handwriting or entered in an app.
    Answer,
    /// Handwriting that has been struck out, with or without a correction.
    Struck,
    /// Print that is no digit from 1 to 9.
    Foreign,
    /// Out of the frame, or under a thumb or glare.
    Hidden,
}

/// The probabilities of a cell's role, and of its digit if it has one.
#[derive(Clone, Copy, Debug)]
pub struct Belief {
    /// In the order of `Role`. Each of the two sums to 1.
    pub roles: [f32; ROLES],
    pub digits: [f32; 9],
    /// Whether the person has said what it holds.
    pub settled: bool,
}

impl Belief {
    /// What the person says.
    pub fn settled(entry: Entry) -> Self {
        let (role, digit) = match entry {
            Entry::Empty => (Role::Nothing, None),
            Entry::Printed(digit) => (Role::Clue, Some(digit)),
            Entry::Written(digit) => (Role::Answer, Some(digit)),
        };
        let roles = std::array::from_fn(|index| f32::from(index == role as usize));
        let digits = std::array::from_fn(|index| digit.map_or(1.0 / 9.0, |digit| f32::from(digit.index() == index)));
        Self { roles, digits, settled: true }
    }

    /// What a reader makes of the cell alone, taking all print for clues and all handwriting for answers.
    pub fn at_face_value(opinion: &Opinion) -> Self {
        let digits = opinion.digits().map(|digit| digit + f32::MIN_POSITIVE);
        let roles =
            [opinion.of(Class::Empty), opinion.printed(), opinion.written(), 0.0, 0.0, opinion.of(Class::Other)];
        Self { roles, digits: normalised(digits), settled: false }
    }

    /// Takes another reader's word for what it holds, unless it is hidden.
    pub fn defer_to(&mut self, scores: &CellScores) {
        if self.is_seen() {
            *self = Self::at_face_value(&Opinion(scores.class));
            self.recast(Role::Hidden, Role::Nothing);
        }
    }

    pub fn of(&self, role: Role) -> f32 {
        self.roles[role as usize]
    }

    /// Whether this role is likelier than all the others together.
    pub fn is(&self, role: Role) -> bool {
        self.of(role) > 0.5
    }

    /// The probability that it could hold any clue, for all that the picture shows.
    pub fn unseen(&self) -> f32 {
        self.of(Role::Hidden) + self.of(Role::Foreign)
    }

    pub fn is_seen(&self) -> bool {
        self.unseen() < crate::scan::dev::t("UNSEEN", UNSEEN)
    }

    /// The probability that it holds this digit in this role.
    pub fn holds(&self, role: Role, digit: Digit) -> f32 {
        self.of(role) * self.digits[digit.index()]
    }

    /// The likeliest digit, if a clue or an answer is likelier than not.
    pub fn digit(&self) -> Option<Digit> {
        let best = Digit::all().max_by(|a, b| self.digits[a.index()].total_cmp(&self.digits[b.index()]));
        best.filter(|_| self.of(Role::Clue) + self.of(Role::Answer) > 0.5)
    }

    /// Its clue, if that has at least this probability.
    pub fn clue(&self, confidence: f32) -> Option<Digit> {
        Digit::all().find(|&digit| self.holds(Role::Clue, digit) >= confidence)
    }

    /// Takes what was thought to have one role for the other.
    pub fn recast(&mut self, from: Role, to: Role) {
        self.roles[to as usize] += std::mem::take(&mut self.roles[from as usize]);
    }

    /// The mean of two beliefs. What either allows stays possible.
    pub fn mean(&self, other: &Self) -> Self {
        let share = |belief: &Self| belief.of(Role::Clue) + belief.of(Role::Answer) + f32::EPSILON;
        Self {
            roles: std::array::from_fn(|role| f32::midpoint(self.roles[role], other.roles[role])),
            digits: normalised(std::array::from_fn(|i| share(self) * self.digits[i] + share(other) * other.digits[i])),
            settled: false,
        }
    }

    /// Everything that it may hold, likeliest first. A digit appears once, in its likelier role.
    pub fn guesses(&self) -> Vec<Entry> {
        let (clue, answer) = (self.of(Role::Clue), self.of(Role::Answer));
        let entry = if clue >= answer { Entry::Printed } else { Entry::Written };
        let mut guesses = vec![(1.0 - clue - answer, Entry::Empty)];
        guesses.extend(Digit::all().map(|digit| ((clue + answer) * self.digits[digit.index()], entry(digit))));
        guesses.sort_by(|a, b| b.0.total_cmp(&a.0));
        guesses.into_iter().map(|(_, entry)| entry).collect()
    }
}

pub(super) fn normalised<const N: usize>(weights: [f32; N]) -> [f32; N] {
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
