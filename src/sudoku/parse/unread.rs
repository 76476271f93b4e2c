//! Parts of a text that were not read, and what may still be said of its puzzle.

use super::Typed;
use crate::sudoku::Grid;

/// How many of the parts a message names.
const NAMED: usize = 6;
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

impl Typed {
    pub(super) fn leave_unread(&mut self, parts: impl IntoIterator<Item = Unread>) {
        for part in parts {
            self.unknown_rules |= part.bearing >= Bearing::Adds;
            if !self.unread.contains(&part) {
                self.unread.push(part);
            }
        }
    }

    /// Whether the only solution under the rules that were read is the puzzle's, whatever was left unread.
    pub(crate) fn vouches_for(&self, solution: &Grid) -> bool {
        match &self.stated_solution {
            Some(stated) if !self.unread.is_empty() => stated.eq_ignore_ascii_case(&solution.to_string()),
            _ => self.unread.iter().all(|part| part.bearing != Bearing::Alters),
        }
    }

    /// The quoted names of the unread parts that bear on the puzzle at least so much; `None` if there are none.
    pub(crate) fn unread_names(&self, least: Bearing) -> Option<String> {
        let parts: Vec<_> = self.unread.iter().filter(|part| part.bearing >= least).collect();
        let names: Vec<_> = parts.iter().take(NAMED).map(|part| format!("{:?}", part.name)).collect();
        match parts.len() - names.len() {
            _ if names.is_empty() => None,
            0 => Some(names.join(", ")),
            more => Some(format!("{} and {more} more", names.join(", "))),
        }
    }
}
