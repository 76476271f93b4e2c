//! The words round a grid: its kind above, and below it whatever a solver has to be told.

use super::Entry;
use super::fonts::{Fonts, Weight};
use super::grid::{has_lettered_cages, has_lettered_regions};
use super::text::Text;
use crate::language::Language::English;
use crate::sudoku::{Arrangement, Cell, Digit, Rule, Rules, Symbols};

/// Such as `Sudoku`, `6×6` or `Diagonal killer`.
pub fn kind(entry: &Entry) -> String {
    let kind = entry.puzzle.rules().kind();
    let size = (kind.size != 9).then(|| format!("{0}×{0}", kind.size));
    let arrangement = Arrangement::ALL.into_iter().find(|known| known.grids() == entry.puzzle.rules().grids());
    let rules = kind.added.iter().map(|rule| match arrangement {
        Some(arrangement) if rule == Rule::Overlap => arrangement.name.to_owned(),
        _ => English.say(&format!("kind-{}", rule.name())),
    });
    let wordoku = matches!(entry.puzzle.clues().symbols(), Symbols::Alphabet(_)).then(|| "wordoku".to_owned());
    let name = size.into_iter().chain(rules).chain(wordoku).collect::<Vec<_>>().join(" ");
    let mut characters = name.chars();
    characters.next().map_or("Sudoku".to_owned(), |first| first.to_uppercase().chain(characters).collect())
}

/// One paragraph, which is empty for a plain 9x9.
pub fn caption(entry: &Entry, fonts: &Fonts) -> Text {
    let (rules, words) = (entry.puzzle.rules(), |text: &str| fonts.words(text, Weight::Medium));
    let mut parts = Vec::new();
    match (entry.puzzle.clues().symbols(), rules.size()) {
        (Symbols::FromOne | Symbols::Numbers, 9) => {}
        (Symbols::Unnamed, _) => parts.push(words("Digits stand in for the original's symbols. ")),
        (Symbols::FromOne, size @ ..9) | (Symbols::Numbers, size) => parts.push(words(&format!("Use 1 to {size}. "))),
        (symbols, size) => {
            let listed = Digit::all(size).map(|digit| symbols.text(digit)).collect::<Vec<_>>().join(", ");
            let worth = if does_arithmetic(rules) { format!(", which count as 1 to {size}") } else { String::new() };
            let symbols = fonts.set(&listed, Weight::Medium).expect("an entry's alphabet has a font");
            parts.extend([words("Use "), symbols, words(&format!("{worth}. "))]);
        }
    }
    let mut sentences: Vec<String> = rules.kind().added.iter().map(|rule| explained(rule, rules)).collect();
    sentences.extend(missing_marks(rules));
    if has_lettered_regions(rules) {
        sentences.push("Shaded cells with the same small letter are one region.".to_owned());
    }
    if has_lettered_cages(rules) {
        sentences.push("Outlines whose sums have the same letter are one cage.".to_owned());
    }
    if !entry.struck.is_empty() {
        sentences.push("A cell holds one of its small digits.".to_owned());
    }
    parts.into_iter().chain([words(&sentences.join(" "))]).collect()
}

/// The handheld's line about a rule, unless paper needs more: it has no menu to look the rest up in.
fn explained(rule: Rule, rules: &Rules) -> String {
    match rule {
        Rule::Jigsaw => "Each outlined region has every digit.".to_owned(),
        Rule::Killer => "The digits of a cage all differ, and add up to its sum.".to_owned(),
        Rule::Overlap => {
            let corner = |cell: &Cell| format!("({},\u{a0}{})", cell.row() + 1, cell.column() + 1);
            let corners: Vec<_> = rules.grids().iter().map(corner).collect();
            format!("A 9×9 Sudoku starts at each of these rows and columns: {}.", corners.join(", "))
        }
        _ => English.say(&format!("rules-{}-detail", rule.name())),
    }
}

/// What it means that two neighbours have no dot or letter between them.
fn missing_marks(rules: &Rules) -> Option<String> {
    let has = |rule| rules.kind().has(rule);
    let marks = match (has(Rule::Consecutive) || has(Rule::Kropki), has(Rule::Xv)) {
        (true, true) => "dot, X and V",
        (true, false) => "dot",
        (false, true) => "X and V",
        (false, false) => return None,
    };
    Some(format!("{} possible {marks} is given.", if rules.all_marks_given() { "Every" } else { "Not every" }))
}

/// Whether a rule may add or compare the symbols, so that their order matters.
fn does_arithmetic(rules: &Rules) -> bool {
    let only_tells_apart = |rule| {
        use Rule::*;
        matches!(rule, AntiKing | AntiKnight | Diagonal | ExtraRegions | Jigsaw | Overlap | Windoku)
    };
    !rules.kind().added.iter().all(only_tells_apart)
}
