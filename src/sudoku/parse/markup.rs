//! Files of several lines in forms that are not read. Each gets one message, and none of its lines is taken for a grid.

use super::Cause;

/// A file that is being passed over.
pub enum Skipped {
    /// XML or HTML, up to this closing tag.
    Element(String),
    /// The saved game of one of Simon Tatham's puzzles, whose lines are like `PARAMS  :4:3x3x`.
    SavedGame,
}

impl Skipped {
    /// The file that starts on this line, with its message.
    pub fn starting_at(text: &str) -> Option<(Self, Cause)> {
        if text.starts_with("SAVEFILE:") {
            let cause = Cause::Form("a saved game of Simon Tatham's puzzles", "give the ID under Game > Specific");
            return Some((Self::SavedGame, cause));
        }
        let mut tags = text.trim_start().strip_prefix('<')?.split('<');
        let tag = tags.find(|tag| !tag.starts_with(['?', '!']))?;
        let name = &tag[..tag.find(['>', ' ', '\t']).unwrap_or(tag.len())];
        let is_name = name.starts_with(char::is_alphabetic)
            && name.chars().all(|character| character.is_alphanumeric() || "-_:".contains(character));
        // A grid may be pasted with the tags that keep its spacing.
        (is_name && !["opensudoku", "pre", "code"].contains(&name)).then(|| {
            let form = if name == "ksudoku" { "KSudoku's saved game" } else { "XML or HTML, and not OpenSudoku's" };
            (Self::Element(format!("</{name}")), Cause::Form(form, "type the puzzle, or give a screenshot"))
        })
    }

    /// Whether this line is part of the file.
    pub fn holds(&self, text: &str) -> bool {
        !matches!(self, Self::SavedGame) || text.as_bytes().get(8) == Some(&b':')
    }

    /// Whether the file ends with this line.
    pub fn ends_with(&self, text: &str) -> bool {
        matches!(self, Self::Element(end) if text.contains(end))
    }
}
