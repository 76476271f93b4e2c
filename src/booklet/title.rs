//! The title at the head of each page, which is either printed properly or refused.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthChar;

use super::fonts::{Fonts, NoFont, Weight};
use super::layout::Paper;
use super::text::Text;

/// The size of a title's type in points, and the least that a long one shrinks to.
const LARGEST: f32 = 22.0;
const SMALLEST: f32 = 10.0;

/// The scripts whose letters keep their shapes, and stand side by side from left to right.
const SIMPLE: [Script; 14] = {
    use Script::*;
    [
        Common, Inherited, Latin, Greek, Cyrillic, Armenian, Georgian, Han, Hiragana, Katakana, Bopomofo, Hangul,
        Ethiopic, Cherokee,
    ]
};

#[derive(Debug, thiserror::Error)]
pub enum TitleError {
    #[error("sudokam cannot set the {0} script, whose letters join, stack or run from right to left")]
    Script(&'static str),
    #[error("it has the control character U+{:04X}", u32::from(*.0))]
    Control(char),
    #[error("sudokam cannot place the accent U+{:04X} on the letter before it", u32::from(*.0))]
    Accent(char),
    #[error("it is too long for one line, which holds about 90 Latin letters")]
    TooLong,
    #[error(transparent)]
    NoFont(#[from] NoFont),
}

/// A title that fits its paper. It may be empty.
pub struct Title {
    pub(super) words: String,
    pub(super) text: Text,
    /// In points.
    pub(super) size: f32,
}

impl Title {
    pub fn new(typed: &str, paper: Paper, fonts: &Fonts) -> Result<Self, TitleError> {
        // These cannot be seen, and come along when text is pasted: marks of direction, joiners and variation selectors.
        let is_unseen =
            |it: char| matches!(it, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}');
        let composed: String = typed.chars().filter(|&character| !is_unseen(character)).nfc().collect();
        let words = composed.split_whitespace().collect::<Vec<_>>().join(" ");
        for character in words.chars() {
            match character.script() {
                script if !SIMPLE.contains(&script) && script != Script::Unknown => {
                    return Err(TitleError::Script(script.full_name()));
                }
                _ if character.is_control() => return Err(TitleError::Control(character)),
                _ if is_combining_mark(character) => return Err(TitleError::Accent(character)),
                _ => {}
            }
        }
        // East Asian fonts have other alphabets too, but space them as widely as their own characters.
        let characters: Vec<char> = words.chars().collect();
        let runs = characters.chunk_by(|a, b| a.width() == b.width());
        let text = runs.map(|run| fonts.set(&String::from_iter(run), Weight::Bold)).collect::<Result<Text, _>>()?;
        let size = LARGEST.min(paper.text_width() / text.width().max(1.0));
        if size < SMALLEST { Err(TitleError::TooLong) } else { Ok(Self { words, text, size }) }
    }
}
