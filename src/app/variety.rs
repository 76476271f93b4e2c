//! What sort of game to make, and what a puzzle is called.

use super::words;
use crate::language::Language;
use crate::sudoku::{Arrangement, Kind, Puzzle, Rule, Symbols};

/// A name of more characters than this has no room beside a title or a board.
const LONGEST_NAME: usize = 19;

/// A kind, with the choices that it leaves open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variety {
    pub kind: Kind,
    /// Whether every dot, letter and sign is given, if the kind has such.
    pub all_marks_given: bool,
    /// How its grids overlap; `None` for a single grid, and for a sheet that has no name.
    pub arrangement: Option<Arrangement>,
    /// Whether it is written in the letters of a word.
    pub lettered: bool,
}

impl From<Kind> for Variety {
    fn from(kind: Kind) -> Self {
        let arrangement = kind.has(Rule::Overlap).then_some(Arrangement::ALL[0]);
        Self { kind, all_marks_given: true, arrangement, lettered: false }
    }
}

impl Variety {
    pub fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        Self {
            kind: rules.kind(),
            all_marks_given: rules.all_marks_given(),
            arrangement: Arrangement::ALL.into_iter().find(|known| known.grids() == rules.grids()),
            lettered: matches!(puzzle.clues().symbols(), Symbols::Alphabet(_)),
        }
    }

    /// Whether it has nothing but rows, columns and boxes of the digits 1 to 9.
    pub fn is_classic(self) -> bool {
        self.kind == Kind::CLASSIC && !self.lettered
    }

    /// "Samurai", "6×6 kropki", or "Mixed rules" where naming them all would take too long.
    pub fn name(self, language: Language) -> String {
        let rest = if self.arrangement.is_some() { self.kind.set(Rule::Overlap, false) } else { self.kind };
        let names = [
            (rest != Kind::CLASSIC || self.is_classic()).then(|| words::kind(rest, language)),
            self.arrangement.map(|arrangement| arrangement_name(arrangement, language)),
            self.lettered.then(|| language.say("variety-wordoku")),
        ];
        let name = words::capitalised(&names.into_iter().flatten().collect::<Vec<_>>().join(" "));
        if name.chars().count() > LONGEST_NAME { language.say("variety-mixed") } else { name }
    }
}

pub fn arrangement_name(arrangement: Arrangement, language: Language) -> String {
    language.say(&format!("arrangement-{}", arrangement.name))
}

/// The words that a wordoku is written in. Each has nine different letters.
pub fn alphabets(language: Language) -> Vec<Symbols> {
    language.say("variety-words").split(' ').filter_map(|word| word.parse().ok()).map(Symbols::Alphabet).collect()
}
