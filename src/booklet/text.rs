//! Letters in a row: measuring them, and breaking them into lines.

use std::rc::Rc;

use super::fonts::Letter;

/// The height of the built-in font's digits and capitals, in ems.
pub const CAP_HEIGHT: f32 = 0.727;

/// Text whose letters have been chosen. Its lengths are in ems.
#[derive(Clone, Default)]
pub struct Text(Vec<Rc<Letter>>);

impl Text {
    pub(super) fn new(letters: Vec<Rc<Letter>>) -> Self {
        Self(letters)
    }

    pub(super) fn letters(&self) -> &[Rc<Letter>] {
        &self.0
    }

    pub(super) fn width(&self) -> f32 {
        self.0.iter().map(|letter| letter.advance).sum()
    }

    /// Broken at spaces into lines no wider than `limit`.
    pub(super) fn wrapped(&self, limit: f32) -> Vec<Self> {
        let is_space = |letter: &Rc<Letter>| letter.key.1 == ' ';
        let mut lines: Vec<Self> = Vec::new();
        for word in self.0.split_inclusive(is_space) {
            let width: f32 = word.iter().filter(|letter| !is_space(letter)).map(|letter| letter.advance).sum();
            match lines.last_mut() {
                Some(line) if line.width() + width <= limit => line.0.extend_from_slice(word),
                _ => lines.push(Self(word.to_vec())),
            }
        }
        lines
    }
}

impl FromIterator<Self> for Text {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }
}
