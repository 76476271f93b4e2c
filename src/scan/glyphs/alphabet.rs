//! Which symbols a page uses for its values.

use super::names::Names;
use crate::ocr::Name;
use crate::sudoku::{Digit, Symbols};

/// The probability that a group is none of its page's symbols, against its being any one of them.
pub const STRAY: f32 = 1e-3;
/// The probability that a symbol of an unknown script passes for one that has a name.
const PASSING: f32 = 0.25;
/// How much less likely than digits from 1 the other kinds of symbol are, in natural logarithms.
const RARER: f32 = 5.0;
/// A wordoku's letter is named only at this probability.
const PLAIN: f32 = 0.98;
/// The character for a letter that the page never prints.
const UNPRINTED: char = '?';

/// Characters that some typefaces draw alike, and how much the probability of each counts for the others.
const LOOKALIKES: [&str; 13] = ["1Il", "0Oo", "9gq", "Cc", "Jj", "Kk", "Pp", "Ss", "Uu", "Vv", "Ww", "Xx", "Zz"];
const BORROWED: f32 = 0.2;

/// The symbols of a page that can be named.
pub struct Alphabet {
    pub symbols: Symbols,
    /// Each value's name. One that the page never prints may have none.
    pub names: Vec<Option<Name>>,
}

/// What the groups of a page look like, taken together.
pub enum Script {
    Usual(Alphabet),
    /// Some of these letters, as in a wordoku.
    Letters(Alphabet),
    Foreign,
}

fn name_of(character: char) -> Name {
    character.to_digit(10).map_or(Name::Letter(character), |digit| Name::Number(digit as u8))
}

impl Script {
    /// The script that best explains some groups. `needs_numbers` is whether the rules add values up.
    pub fn of(groups: &[Names], size: usize, needs_numbers: bool) -> Self {
        let fit = |each: &dyn Fn(&Names) -> f32| groups.iter().map(|it| (each(it) + STRAY / 16.0).ln()).sum::<f32>();
        // Most pages are plainly in digits, and then nothing else is worth weighing.
        let digits = Alphabet::usual(Symbols::FromOne, size, false);
        if size <= 9
            && groups.iter().map(|it| it.any_of(digits.names.iter().flatten().copied()).ln()).sum::<f32>()
                > -RARER / 2.0
        {
            return Self::Usual(digits);
        }
        let mut offers = Vec::new();
        let usual = [Symbols::FromOne, Symbols::Numbers, Symbols::FromZero, Symbols::Letters];
        for symbols in usual.into_iter().take(if needs_numbers { 2 } else { usual.len() }) {
            for alphabet in [false, true].map(|small| Alphabet::usual(symbols, size, small)) {
                let is_rare = symbols == Symbols::Letters || (symbols == Symbols::FromZero && size < 10);
                let fit = fit(&|names| alphabet.total_fit(names) / size as f32);
                offers.push((if is_rare { fit - RARER } else { fit }, Self::Usual(alphabet)));
            }
        }
        if !needs_numbers {
            let [capitals, small] = ['A'..='Z', 'a'..='z'].map(|letters| {
                let letters = Alphabet { symbols: Symbols::Letters, names: letters.map(name_of).map(Some).collect() };
                // A run of letters from A gains less over any letters than one stray costs it.
                (fit(&|names| letters.total_fit(names) / (size + 2) as f32) - RARER, letters)
            });
            // Where either case would do, a bar may be an I or an l.
            let is_plain = (capitals.0 - small.0).abs() > RARER;
            let script = |letters| if is_plain { Self::Letters(letters) } else { Self::Foreign };
            offers.extend([capitals, small].map(|(fit, letters)| (fit, script(letters))));
            let lookalike = PASSING / Name::all().count() as f32;
            offers.push((fit(&|names| names[Name::Foreign] / size as f32 + lookalike) - RARER, Self::Foreign));
        }
        // Of equals, the first is the commonest.
        offers.into_iter().rev().max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Self::Foreign, |(_, script)| script)
    }
}

impl Alphabet {
    /// `small` is whether its letters are in lower case.
    fn usual(symbols: Symbols, size: usize, small: bool) -> Self {
        let name = |value: Digit| match symbols.character(value) {
            _ if symbols == Symbols::Numbers => Name::Number(value.get()),
            character => name_of(if small { character.to_ascii_lowercase() } else { character }),
        };
        Self { symbols, names: Digit::all(size).map(name).map(Some).collect() }
    }

    /// How well a mark fits one of its names. On a page of digits, what looks like an I is a 1.
    pub fn fit(&self, mark: &Names, name: Name) -> f32 {
        let character = match name {
            Name::Number(digit @ ..10) => b'0' + digit,
            Name::Letter(letter) => letter as u8,
            _ => return mark[name],
        };
        let alike = LOOKALIKES.iter().find(|alike| alike.bytes().any(|it| it == character));
        let strangers =
            alike.into_iter().flat_map(|it| it.chars()).map(name_of).filter(|&it| !self.names.contains(&Some(it)));
        // A little blur joins the dot of an i to its stem.
        let dotless = if name == Name::Letter('i') { mark.any_of("1Il".chars().map(name_of)) } else { 0.0 };
        mark[name] + BORROWED * (mark.any_of(strangers) + dotless / 2.0)
    }

    /// How well it fits any of them.
    fn total_fit(&self, mark: &Names) -> f32 {
        self.names.iter().flatten().map(|&name| self.fit(mark, name)).sum()
    }

    /// Whether some groups may only pass for its symbols. The few of a small grid in another script can pass for A to D,
    /// or for 1 to 4 if the page `may_be_foreign`.
    pub fn may_be_mistaken(&self, groups: &[Names], may_be_foreign: bool) -> bool {
        if self.has_digits() {
            may_be_foreign && groups.iter().any(|group| self.total_fit(group) <= group[Name::Foreign])
        } else {
            self.used_by(groups, self.names.len()).is_none()
        }
    }

    /// Those of its letters that a wordoku uses, if they are plainly read and all but one at most are printed.
    pub fn used_by(&self, groups: &[Names], size: usize) -> Option<Self> {
        let shares = |mark: &Names| {
            let total = self.total_fit(mark) + BORROWED * mark[Name::Foreign] + STRAY;
            self.names.iter().flatten().map(|&name| self.fit(mark, name) / total).collect::<Vec<_>>()
        };
        let mut shares: Vec<_> = groups.iter().map(shares).collect();
        // A group that is mostly one letter is not a little of another that a different group plainly is.
        let taken: Vec<_> = (0..self.names.len()).filter(|&at| shares.iter().any(|it| it[at] > PLAIN)).collect();
        for shares in &mut shares {
            let rest = 1.0 - taken.iter().map(|&at| shares[at]).filter(|&share| share < 0.5).sum::<f32>();
            shares.iter_mut().filter(|share| **share > 0.5).for_each(|share| *share /= rest);
        }
        let plain: Vec<_> = (0..self.names.len()).filter(|&at| shares.iter().any(|it| it[at] > PLAIN)).collect();
        let is_explained = |shares: &Vec<f32>| plain.iter().map(|&at| shares[at]).sum::<f32>() > PLAIN;
        let lacks_one = plain.len() + 1 == size && shares.iter().all(is_explained);
        let names: Vec<_> = plain.into_iter().map(|at| self.names[at]).chain(lacks_one.then_some(None)).collect();
        let text: String = names.iter().map(|name| name.map_or(UNPRINTED.into(), |name| name.to_string())).collect();
        (names.len() == size).then_some(Self { symbols: Symbols::Alphabet(text.parse().ok()?), names })
    }

    /// Whether its first values are digits, which is all that people's handwriting is known for.
    pub fn has_digits(&self) -> bool {
        matches!(self.symbols, Symbols::FromOne | Symbols::Numbers | Symbols::FromZero)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The letters of a 4x4 whose groups look like these characters, if they are named.
    fn named(looks: &str) -> Option<String> {
        let groups: Vec<_> = looks.chars().map(|character| Names::only(name_of(character))).collect();
        let Script::Letters(letters) = Script::of(&groups, 4, false) else { return None };
        Some(letters.used_by(&groups, 4)?.names.iter().flatten().map(Name::to_string).collect())
    }

    #[test]
    fn an_l_is_named_only_beside_an_i() {
        assert_eq!([named("hirt"), named("hlrt"), named("hilt")], [Some("hirt".into()), None, Some("hilt".into())]);
    }

    #[test]
    fn one_foreign_symbol_casts_doubt_on_the_names_of_a_small_grid() {
        for (symbols, looks) in [(Symbols::FromOne, "123"), (Symbols::Letters, "ABC")] {
            let mut groups: Vec<_> = looks.chars().map(|character| Names::only(name_of(character))).collect();
            let alphabet = Alphabet::usual(symbols, 4, false);
            assert!(!alphabet.may_be_mistaken(&groups, true), "{looks}");
            groups.push(Names::only(Name::Foreign));
            assert!(alphabet.may_be_mistaken(&groups, true), "{looks}");
        }
    }

    #[test]
    fn letters_that_may_be_in_either_case_are_not_named() {
        assert_eq!([named("cIVX"), named("RIVT")], [None, Some("IRTV".into())]);
    }
}
