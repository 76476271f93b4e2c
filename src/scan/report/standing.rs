//! How far a person has got with a page.

/// How a written-on page stands against its solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// This many digits are right and none is wrong.
    RightSoFar(usize),
    /// No digit is surely wrong, but some could not be read.
    Unchecked {
        right: usize,
        doubtful: usize,
    },
    Mistakes(usize),
    Complete,
}

impl std::fmt::Display for Standing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::RightSoFar(1) => write!(f, "1 right so far"),
            Self::RightSoFar(count) => write!(f, "All {count} right so far"),
            Self::Unchecked { right, doubtful } => write!(f, "{right} right, {doubtful} unclear"),
            Self::Mistakes(1) => write!(f, "1 mistake"),
            Self::Mistakes(count) => write!(f, "{count} mistakes"),
            Self::Complete => write!(f, "Complete and correct"),
        }
    }
}
