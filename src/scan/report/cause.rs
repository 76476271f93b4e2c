//! Why a grid that is plainly seen gets no solution. Another picture of it would not help.

use crate::scan::layout::Kind;

/// What a grid is, when it is no classic Sudoku that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Its size or its rules are others.
    Kind(Kind),
    /// Its lines do not meet.
    Broken,
    /// It holds only this many clues.
    FewClues(usize),
    /// Its digits clash throughout.
    Clashing,
    /// It holds letters, longer numbers or another script's numerals.
    Symbols,
}

impl Cause {
    /// A few words for the handheld's screen.
    pub fn caption(self) -> &'static str {
        match self {
            Self::Kind(kind) if kind.size != Kind::CLASSIC.size => "Not a 9x9 grid",
            Self::Kind(_) => "Not a classic Sudoku",
            Self::Broken => "Show one flat page",
            Self::FewClues(_) => "Too few clues",
            Self::Clashing => "Not a Sudoku",
            Self::Symbols => "Not digits 1 to 9",
        }
    }

    /// One sentence: what it is, and what to do.
    pub fn sentence(self) -> String {
        match self {
            Self::Kind(Kind { size, .. }) if size != Kind::CLASSIC.size => {
                format!("This grid has {size}x{size} cells, and only 9x9 puzzles can be read from a picture.")
            }
            Self::Kind(kind) => {
                let rules = [(kind.diagonal, "diagonal"), (kind.jigsaw, "jigsaw"), (kind.killer, "killer"), (kind.windoku, "windoku")];
                let names: Vec<_> = rules.into_iter().filter_map(|(shown, name)| shown.then_some(name)).collect();
                match names.join(" ") {
                    name if name.is_empty() || kind.unknown => {
                        "This puzzle has rules that sudokam does not know, and its clues alone do not settle it.".to_owned()
                    }
                    name => format!("This is a {name} Sudoku, whose rules cannot be read from a picture."),
                }
            }
            Self::Broken => "The grid's lines do not meet, as at a fold or where two pages overlap: show one flat page.".to_owned(),
            Self::FewClues(0) => "The grid holds no clues: point at a puzzle that has some.".to_owned(),
            Self::FewClues(count) => {
                let clues = if count == 1 { "clue" } else { "clues" };
                format!("The grid holds {count} {clues} that can be read, and a classic Sudoku needs at least 17.")
            }
            Self::Clashing => "The grid's digits clash throughout, so it is a table or another game and no Sudoku.".to_owned(),
            Self::Symbols => {
                "The grid holds letters, longer numbers or another script's numerals, and only the digits 1 to 9 can be read."
                    .to_owned()
            }
        }
    }
}
