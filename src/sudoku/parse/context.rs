//! What the words round a plain grid say of its rules. Such a grid cannot show that it has any.

use super::Typed;
use super::cells::count_cells;
use super::line::{LONG_WORD, words};
use super::tidy::without_comment;
use super::unread::{Bearing, Unread};
use super::vocabulary::{Mention, is_plain_kind, mentions, names_the_kind, switched_rule};

/// How many different words are remembered. One is enough to withhold blame.
const MOST_MENTIONS: usize = 16;
/// In characters. A longer word is no name or checksum, and may be a rule's data.
pub const LONGEST_NAME: usize = 64;

/// The mentions of rules in a text so far, each with its line.
#[derive(Default)]
pub struct Context {
    mentions: Vec<(usize, Mention)>,
    /// Whether the last line was like `name: value`, so that more about the same puzzle may follow.
    pub in_settings: bool,
}

impl Context {
    /// Notes the words of a line.
    pub fn hear(&mut self, line: usize, text: &str) {
        let setting = setting(text);
        self.in_settings = setting.is_some();
        if let Some((_, kind)) = setting.filter(|&(name, kind)| names_the_kind(name) && !is_plain_kind(kind)) {
            let rule = switched_rule(kind).or(mentions(kind).first().map(|mention| mention.rule)).unwrap_or_default();
            self.add(line, Mention { word: Unread::new(kind, Bearing::Mention), rule });
        }
        if !text.contains(|character: char| character.is_alphabetic() && character != 'x') {
            return;
        }
        let own = without_comment(text);
        let mut commented = mentions(&text[own.len()..]);
        commented.iter_mut().for_each(|mention| mention.word.bearing = Bearing::Mention);
        mentions(own).into_iter().chain(commented).for_each(|mention| self.add(line, mention));
    }

    /// Notes a line like `regions: 1112…`, whose value would pass for a grid, and returns whether this is one.
    pub fn hear_regions(&mut self, text: &str) -> bool {
        let name = setting(text).map(|(name, _)| name).filter(|name| name.eq_ignore_ascii_case("regions"));
        if let Some(name) = name {
            // It holds for the clues above it as well as for those below.
            self.add(0, Mention { word: Unread::new(name, Bearing::Alters), rule: "jigsaw" });
        }
        name.is_some()
    }

    /// Notes the long words that are no grid, on a line that none of the forms with rules has taken.
    pub fn hear_data(&mut self, line: usize, text: &str) {
        for word in data(words(without_comment(text))) {
            self.add(line, Mention { word, rule: "" });
        }
    }

    fn add(&mut self, line: usize, mention: Mention) {
        if self.mentions.len() < MOST_MENTIONS && !self.mentions.iter().any(|(_, known)| *known == mention) {
            self.mentions.push((line, mention));
        }
    }

    /// Tells a puzzle of the mentions that its own rules do not explain.
    ///
    /// A heading may stand for a whole list, so it spares every later puzzle from blame. Only the first is held back.
    pub fn inform(&mut self, typed: &mut Typed) {
        if self.mentions.is_empty() {
            return;
        }
        let rules = typed.puzzle.rules().names();
        self.mentions.retain(|(_, mention)| !rules.contains(&mention.rule));
        for (line, Mention { word, .. }) in &mut self.mentions {
            let bearing = if *line <= typed.line {
                std::mem::replace(&mut word.bearing, Bearing::Mention)
            } else {
                Bearing::Mention
            };
            if !typed.states_its_rules {
                typed.leave_unread([Unread::new(&word.name, bearing)]);
            }
        }
    }
}

/// The name and the value on a line like `name: value` or `name=value`.
fn setting(text: &str) -> Option<(&str, &str)> {
    let (name, value) = text.split_once([':', '='])?;
    let name = name.trim_matches([' ', '-', '"', '\'']);
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains(' ') && !value.starts_with("//");
    is_name.then(|| (name, value.trim()))
}

/// Those of these words that are too long for a name, and are no grid.
pub fn data<'a>(words: impl Iterator<Item = &'a str>) -> impl Iterator<Item = Unread> {
    let is_data =
        |word: &&str| word.len() > LONGEST_NAME && count_cells(word) < LONG_WORD && word.contains(char::is_alphabetic);
    words.filter(is_data).map(|word| Unread::new(word, Bearing::Mention))
}
