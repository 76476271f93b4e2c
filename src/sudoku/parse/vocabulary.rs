//! What the names in other people's files mean: which are labels, and which speak of rules.

use super::unread::{Bearing, Unread};

/// A field's name that ends in one of these words, or in its plural, is a label.
const LABELS: &str = "at attribution author by category collection comment copyright count created creator credit date \
    day description difficulty elapsed file filename folder grade hash hint href id index info key label language \
    level licence license line link message ms name no note num number origin page path publisher rank rating remark \
    score second seed setter source star status symmetry tag technique time timestamp title uid updated url uuid \
    version week year";

/// The starts of words that speak of a rule, each with our name for that rule if we have one.
const RULE_STEMS: [(&str, &str); 32] = [
    ("antiking", "anti-king"),
    ("antiknight", "anti-knight"),
    ("arrow", ""),
    ("cage", "killer"),
    ("consecutive", "consecutive"),
    ("constraint", ""),
    ("diag", "diagonal"),
    ("disjoint", "extra-regions"),
    ("futoshiki", "greater"),
    ("greater", "greater"),
    ("hyper", "windoku"),
    ("inequalit", "greater"),
    ("irregular", "jigsaw"),
    ("jigsaw", "jigsaw"),
    ("killer", "killer"),
    ("king", "anti-king"),
    ("knight", "anti-knight"),
    ("kropki", "kropki"),
    ("nonconsec", "non-consecutive"),
    ("odd", "parity"),
    ("palindrom", ""),
    ("parity", "parity"),
    ("region", "jigsaw"),
    ("renban", ""),
    ("samurai", "overlap"),
    ("sandwich", ""),
    ("squiggl", "jigsaw"),
    ("thermo", "thermo"),
    ("variant", ""),
    ("whisper", ""),
    ("windoku", "windoku"),
    ("xv", "xv"),
];

/// The words of a name in lower case, so that `antiKnight`, `anti_knight` and `Anti-knight` give the same two.
pub fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut after_small) = (String::new(), false);
    for character in name.chars() {
        if after_small && character.is_uppercase() {
            spaced.push(' ');
        }
        after_small = character.is_lowercase();
        spaced.push(if character.is_alphabetic() { character.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

/// Our name for the rule that this name switches on, among the rules that need no marks.
pub fn switched_rule(name: &str) -> Option<&'static str> {
    let words: Vec<_> = words(name).into_iter().filter(|word| !["is", "has", "sudoku"].contains(&&**word)).collect();
    Some(match &*words.concat() {
        "diagonal" | "diagonals" | "x" | "sudokux" | "xsudoku" => "diagonal",
        "windoku" | "hyper" | "hypersudoku" => "windoku",
        "antiknight" => "anti-knight",
        "antiking" => "anti-king",
        "nonconsecutive" => "non-consecutive",
        _ => return None,
    })
}

/// Whether a field of this name says what kind of Sudoku it is.
pub fn names_the_kind(name: &str) -> bool {
    matches!(&*name.to_lowercase(), "type" | "kind" | "mode" | "variant" | "rules")
}

/// Whether this is a word for a Sudoku with no further rules.
pub fn is_plain_kind(name: &str) -> bool {
    let plain = ["classic", "default", "normal", "plain", "regular", "standard", "sudoku"];
    words(&name.replace("9x9", "")).iter().all(|word| plain.contains(&&**word))
}

/// Whether a field of this name only describes a puzzle.
pub fn is_label(name: &str) -> bool {
    let is_listed = |word: &str| LABELS.split(' ').any(|label| label == word);
    // A list of lines or numbers is as likely a rule's as a label.
    let is_plural = |word: &str| !["lines", "numbers"].contains(&word) && word.strip_suffix('s').is_some_and(is_listed);
    match &words(name)[..] {
        [.., last] if !mentions(name).is_empty() || last == "line" && name != "line" => false,
        [.., last] if is_listed(last) || is_plural(last) => true,
        [first, ..] => ["app", "difficulty", "num", "source"].contains(&&**first),
        [] => false,
    }
}

/// Whether a field of this name may speak of the ordinary rules, so that even `false` says something.
pub fn is_about_the_basics(name: &str) -> bool {
    let basics = ["block", "box", "classic", "col", "normal", "region", "row", "standard"];
    words(name).iter().any(|word| basics.iter().any(|basic| word.starts_with(basic)))
}

/// A word that may name a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub word: Unread,
    /// Our name for the rule, or nothing.
    pub rule: &'static str,
}

/// The words of a title, a comment or a link that may name a rule.
pub fn mentions(text: &str) -> Vec<Mention> {
    let words = words(text);
    let named = words.iter().filter_map(|word| {
        let &(stem, rule) = RULE_STEMS.iter().find(|(stem, _)| word.starts_with(stem))?;
        let bearing = if rule == "jigsaw" && stem != "region" { Bearing::Alters } else { Bearing::Mention };
        Some(Mention { word: Unread::new(word, bearing), rule })
    });
    let is_x = |name: &str| ["sudokux", "xsudoku"].contains(&name);
    let has_x = words.iter().any(|word| is_x(word)) || words.windows(2).any(|pair| is_x(&pair.concat()));
    let x = has_x.then(|| Mention { word: Unread::new("Sudoku X", Bearing::Mention), rule: "diagonal" });
    named.chain(x).collect()
}
