//! The panel's words for the things that several modes name.

use std::time::Duration;

use crate::language::{Language, Phrase};
use crate::scan::{Advice, Cause, Glyphs, Standing};
use crate::sudoku::{Digit, Drawing, Grid, Kind, Level, Rule, RuleSet, Symbols};
use crate::ui::{Icon, Item, Message, can_write, stand_ins};

/// A message that may outlast a change of language.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub icon: Icon,
    pub title: Phrase,
    pub text: Phrase,
}

impl Notice {
    pub fn new(icon: Icon, title: &'static str, text: &'static str) -> Self {
        Self { icon, title: Phrase::new(title), text: Phrase::new(text) }
    }

    pub fn warning(title: &'static str, text: Phrase) -> Self {
        Self { icon: Icon::Warning, title: Phrase::new(title), text }
    }

    pub fn say(&self, language: Language) -> Message {
        Message::new(self.icon, self.title.say(language), self.text.say(language))
    }
}

pub fn level(level: Level) -> Phrase {
    Phrase::new(match level {
        Level::Easy => "level-easy",
        Level::Medium => "level-medium",
        Level::Hard => "level-hard",
        Level::Expert => "level-expert",
    })
}

/// "Classic", "6×6" or "Diagonal killer".
pub fn kind(kind: Kind, language: Language) -> String {
    let size = (kind.size != 9).then(|| format!("{0}×{0}", kind.size));
    let rules = if kind == Kind::CLASSIC { vec!["classic"] } else { kind.rules() };
    let rules = rules.into_iter().map(|rule| language.say(&format!("kind-{rule}")));
    capitalised(&size.into_iter().chain(rules).collect::<Vec<_>>().join(" "))
}

pub fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}

/// A rule's name for a menu, with a sentence on what it demands.
pub fn rule(rule: Rule, language: Language) -> Item {
    let name = kind(Kind::CLASSIC.set(rule, true), language);
    Item::new(Icon::Grid, name).explained(language.say(&format!("rules-{}-detail", rule.name())))
}

/// What a player must know and the grid does not show: "Anti-knight, all marks given". Empty if there is nothing.
pub fn unseen_rules(drawing: &Drawing, language: Language) -> String {
    let figures = |rule| Drawing { named: RuleSet::of(rule), marks: Vec::new(), ..drawing.clone() }.figures();
    let unseen = drawing.named.iter().filter(|&rule| rule.is_unmarked() && figures(rule).is_empty());
    let names = unseen.map(|rule| language.say(&format!("kind-{}", rule.name())));
    let all_given = drawing.all_marks_given.then(|| language.say("play-all-marks"));
    capitalised(&names.chain(all_given).collect::<Vec<_>>().join(", "))
}

/// The symbols in which the panel's words have to name the digits of these clues, to match its board.
pub fn symbols(clues: &Grid, glyphs: Option<&Glyphs>) -> Symbols {
    match glyphs {
        Some(_) => stand_ins(clues.size()),
        None if can_write(clues.symbols()) => clues.symbols(),
        None => Symbols::FromOne,
    }
}

/// What has to be said of a board that cannot show all of its page's symbols.
pub fn unseen_symbols(clues: &Grid, glyphs: Option<&Glyphs>, language: Language) -> Option<String> {
    let is_unprinted = |digit| match glyphs {
        Some(glyphs) => !glyphs.has(digit),
        None => clues.symbols().character(digit) == '?' && clues.iter().all(|(_, clue)| clue != digit),
    };
    if glyphs.is_none() && (clues.symbols() == Symbols::Unnamed || !can_write(clues.symbols())) {
        Some(language.say("symbols-numbered"))
    } else {
        Digit::all(clues.size()).any(is_unprinted).then(|| language.say("symbols-unprinted"))
    }
}

/// Minutes and seconds, or hours and minutes after the first hundred minutes.
pub fn clock(time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..100 => format!("{minutes}:{:02}", time.as_secs() % 60),
        minutes => format!("{}h{:02}", (minutes / 60).min(99), minutes % 60),
    }
}

pub fn standing(standing: Standing) -> Phrase {
    match standing {
        Standing::RightSoFar(count) => Phrase::new("standing-right").with("count", count),
        Standing::Unchecked { right, doubtful } => {
            Phrase::new("standing-unchecked").with("right", right).with("count", doubtful)
        }
        Standing::Mistakes(count) => Phrase::new("standing-mistakes").with("count", count),
        Standing::Complete => Phrase::new("standing-complete"),
    }
}

/// A short command, with no full stop.
pub fn advice(advice: Advice) -> Phrase {
    Phrase::new(match advice {
        Advice::Closer => "advice-closer",
        Advice::Steadier => "advice-steadier",
        Advice::MoreLight => "advice-light",
        Advice::AvoidGlare => "advice-glare",
        Advice::WholeGrid => "advice-whole",
        Advice::WholeSheet => "advice-sheet",
        Advice::Uncover => "advice-uncover",
        Advice::Because(because) => return cause(Icon::Grid, because).title,
    })
}

pub fn cause(icon: Icon, cause: Cause) -> Notice {
    let notice = |title, text| Notice::new(icon, title, text);
    match cause {
        Cause::FewClues(0) => notice("cause-few-clues", "cause-no-clues-text"),
        Cause::FewClues(count) => Notice {
            icon,
            title: Phrase::new("cause-few-clues"),
            text: Phrase::new("cause-few-clues-text").with("count", count),
        },
        Cause::Clashing => notice("cause-clashing", "cause-clashing-text"),
        Cause::Symbols => notice("unknown-rules", "unknown-rules-text"),
        Cause::Broken => notice("cause-broken", "cause-broken-text"),
    }
}
