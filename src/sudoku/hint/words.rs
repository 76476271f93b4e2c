//! Steps as phrases, which any language can say.

use super::{Candidate, Choice, Claim, Group, Link, Look, Step, Technique};
use crate::language::{Argument, Language, Phrase};
use crate::sudoku::{CellSet, DigitSet, Symbols};

fn names(digits: DigitSet, symbols: Symbols) -> impl Iterator<Item = String> {
    digits.iter().map(move |digit| symbols.text(digit))
}

impl Group {
    /// As a clause: "r1c2 is 5", or "one of r1c2 and r1c3 is 5".
    pub(super) fn fact(self, symbols: Symbols) -> Phrase {
        Phrase::new("fact-is")
            .with("count", self.cells.len())
            .with("cells", Argument::all(self.cells.iter()))
            .with("digit", symbols.text(self.digit))
    }
}

impl Link {
    /// One sentence.
    pub fn phrase(&self, symbols: Symbols) -> Phrase {
        let cells = self.lost.iter().fold(CellSet::EMPTY, |cells, loss| cells | loss.group.cells);
        let digits: DigitSet = self.lost.iter().map(|loss| loss.group.digit).collect();
        let lost = Phrase::new("fact-is-not")
            .with("count", cells.len())
            .with("cells", Argument::all(cells.iter()))
            .with("digits", Argument::any(names(digits, symbols)));
        let is_supposed = self.lost.iter().any(|loss| loss.by.is_none());
        let id = match self.claim {
            Claim::Suppose(_) => "link-suppose",
            Claim::Try(..) if self.lost.is_empty() => "link-try",
            Claim::Try(..) => "link-try-rest",
            Claim::Force(_, Choice::Cell(_)) if is_supposed => "link-if-cell",
            Claim::Force(_, Choice::Unit(..)) if is_supposed => "link-if-unit",
            Claim::Force(_, Choice::Cell(_)) => "link-cell",
            Claim::Force(_, Choice::Unit(..)) => "link-unit",
            Claim::Force(_, Choice::Sum(..)) => "link-sum",
            Claim::DeadEnd(Choice::Cell(_)) => "link-no-digit",
            Claim::DeadEnd(Choice::Unit(..)) => "link-no-place",
            Claim::DeadEnd(Choice::Sum(..)) => "link-no-sum",
            Claim::Shown => "link-shown",
        };
        let mut phrase = Phrase::new(id).with("lost", lost);
        if let Some(group) = self.claim.group() {
            phrase = phrase.with("fact", group.fact(symbols)).with("cells", Argument::any(group.cells.iter()));
            phrase = phrase.with("digit", symbols.text(group.digit));
        }
        match self.claim.choice() {
            Some(Choice::Unit(digit, unit, _)) => phrase.with("unit", unit).with("digit", symbols.text(digit)),
            Some(Choice::Sum(unit, _)) => phrase.with("unit", unit),
            Some(Choice::Cell(_)) | None => phrase,
        }
    }
}

impl Step {
    /// Where to look.
    pub fn pointer(&self) -> Phrase {
        match self.look {
            Look::Unit(unit, _) => Phrase::new("hint-look-unit").with("unit", unit),
            Look::Zone(_) => Phrase::new("hint-look-zone"),
            Look::Digit(digit) => Phrase::new("hint-look-digit").with("digit", self.symbols.text(digit)),
            Look::Pairs => Phrase::new("hint-look-pairs"),
            Look::Around(cell) => Phrase::new("hint-look-cell").with("cell", cell),
        }
    }

    /// The whole reasoning, without its outcome.
    pub fn explanation(&self, language: Language) -> String {
        let links = self.branches.iter().flatten().map(|link| link.phrase(self.symbols).say(language));
        let lead = self.lead.iter().map(|lead| lead.say(language));
        lead.chain(links).chain([self.reason.say(language)]).collect::<Vec<_>>().join(" ")
    }

    /// The reasoning and its outcome.
    pub fn text(&self, language: Language) -> String {
        format!("{} {}", self.explanation(language), self.outcome(language))
    }

    /// What to do, naming every cell: "Put 5 in r1c2." or "Remove 5 from r1c2 and r1c3; 7 from r1c3."
    pub fn outcome(&self, language: Language) -> String {
        let single =
            |id, &Candidate { cell, digit }| Phrase::new(id).with("digit", self.symbols.text(digit)).with("cell", cell);
        let phrase = match (&self.place[..], &self.remove[..], self.restore.first()) {
            ([placed], ..) => single("hint-put", placed),
            (_, [wrong], _) if self.technique == Technique::Mistake => single("hint-erase", wrong),
            (.., Some(cell)) => Phrase::new("hint-restore").with("cell", cell),
            // A mark often takes most of one cell's candidates at once.
            (_, [first, rest @ ..], _)
                if matches!(self.technique, Technique::MarkedCell | Technique::RelatedPair)
                    && rest.iter().all(|other| other.cell == first.cell) =>
            {
                let digits = Argument::all(self.remove.iter().map(|gone| self.symbols.text(gone.digit)));
                Phrase::new("hint-remove")
                    .with("what", Phrase::new("hint-from").with("digits", digits).with("cells", first.cell))
            }
            (_, removed, _) => {
                let digits: DigitSet = removed.iter().map(|candidate| candidate.digit).collect();
                let part = |digit| {
                    let cells = Argument::all(removed.iter().filter(|c| c.digit == digit).map(|c| c.cell));
                    Phrase::new("hint-from").with("digits", self.symbols.text(digit)).with("cells", cells).say(language)
                };
                Phrase::new("hint-remove").with("what", digits.iter().map(part).collect::<Vec<_>>().join("; "))
            }
        };
        phrase.say(language)
    }

    /// The outcome in a line or two, for a screen that marks the candidates itself.
    pub fn short_outcome(&self, language: Language) -> String {
        let cells: CellSet = self.remove.iter().map(|candidate| candidate.cell).collect();
        let digits: DigitSet = self.remove.iter().map(|candidate| candidate.digit).collect();
        match self.remove.len() {
            2..=4 if cells.len() == 1 => {
                let what = Phrase::new("hint-from").with("digits", Argument::all(names(digits, self.symbols)));
                Phrase::new("hint-remove").with("what", what.with("cells", Argument::all(cells.iter()))).say(language)
            }
            count if count <= 2 || (count == 3 && digits.len() == 1) => self.outcome(language),
            _ => language.say("hint-remove-marked"),
        }
    }
}
