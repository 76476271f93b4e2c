//! Parts of a text that were not read, and what may still be said of its puzzle.

/// How many characters of a part's name are kept.
const LONGEST_NAME: usize = 30;

/// How a part that was not read may bear on the puzzle. Whichever it is, the puzzle is never blamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bearing {
    /// A word in a title or a link that may name a rule. A solved puzzle's message leaves it out.
    Mention,
    /// Prose or a drawing, which may or may not state a rule.
    Remark,
    /// A rule that adds to the others, so a single solution without it is still the solution.
    Adds,
    /// It may take the place of a rule, such as the boxes, so no solution can be trusted without it.
    Alters,
}

/// A part of a text that may be a rule, and was not applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// As the text spells it.
    pub name: String,
    pub bearing: Bearing,
}

impl Unread {
    pub fn new(name: &str, bearing: Bearing) -> Self {
        Self { name: name.chars().take(LONGEST_NAME).collect(), bearing }
    }
}
