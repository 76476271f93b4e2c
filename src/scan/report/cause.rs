//! Why a grid that is plainly seen gets no solution. Another picture of it would not help.

/// What a grid is, when it is no Sudoku that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It holds only this many clues.
    FewClues(usize),
    /// Its digits clash throughout.
    Clashing,
    /// Its symbols have no names, and are too many or too few for its size.
    Symbols,
    /// Its lines do not meet, as where two pages overlap or a spine runs through it.
    Broken,
}

impl Cause {
    /// A few words for the handheld's screen.
    pub fn caption(self) -> &'static str {
        match self {
            Self::FewClues(_) => "Too few clues",
            Self::Clashing => "Not a Sudoku",
            Self::Symbols => "Unknown symbols",
            Self::Broken => "Lay the page flat",
        }
    }

    /// One sentence: what it is, and what to do.
    pub fn sentence(self) -> String {
        match self {
            Self::FewClues(0) => "The grid holds no clues: point at a puzzle that has some.".to_owned(),
            Self::FewClues(count) => {
                let clues = if count == 1 { "clue" } else { "clues" };
                format!("The grid holds {count} {clues} that can be read, and a classic Sudoku needs at least 17.")
            }
            Self::Clashing => {
                "The grid's digits clash throughout, so it is a table or another game and no Sudoku.".to_owned()
            }
            Self::Broken => {
                "The grid's lines do not meet, as where pages overlap or a spine runs through: lay one whole page flat."
                    .to_owned()
            }
            Self::Symbols => {
                "The grid's symbols cannot be sorted into one for each cell of a row, so it may be a table or another game."
                    .to_owned()
            }
        }
    }
}
