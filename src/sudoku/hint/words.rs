//! Steps as phrases, which any language can say.

use super::{Block, Candidate, Choice, Claim, Group, Link, Look, Step, Technique};
use crate::language::{Argument, Language, Phrase};
use crate::sudoku::{CellSet, Digit, DigitSet, Symbols};

fn names(digits: DigitSet, symbols: Symbols) -> impl Iterator<Item = String> {
    digits.iter().map(move |digit| symbols.text(digit))
}

/// The names of some digits, with three or more numerals in a row given as one: "1-4", "6".
pub(super) fn runs(digits: DigitSet, symbols: Symbols) -> Vec<String> {
    let digits: Vec<Digit> = digits.iter().collect();
    let named = |run: &[Digit]| match run {
        &[first, _, .., last] if symbols == Symbols::FromOne => {
            vec![format!("{}-{}", symbols.text(first), symbols.text(last))]
        }
        _ => run.iter().map(|&digit| symbols.text(digit)).collect(),
    };
    digits.chunk_by(|a, b| a.index() + 1 == b.index()).flat_map(named).collect()
}

/// Candidates as blocks: either digits that have the same cells, or cells that have the same digits, whichever is
/// the shorter to say.
fn blocks(candidates: &[Candidate], symbols: Symbols) -> Vec<Block> {
    let (mut by_digit, mut by_cell) = (Vec::<Block>::new(), Vec::<Block>::new());
    for candidate in candidates {
        let cells = candidates.iter().filter(|it| it.digit == candidate.digit).map(|it| it.cell).collect();
        match by_digit.iter_mut().find(|block| block.cells == cells) {
            Some(block) => block.digits |= DigitSet::of(candidate.digit),
            None => by_digit.push(Block::digit(candidate.digit, cells)),
        }
        let digits = candidates.iter().filter(|it| it.cell == candidate.cell).map(|it| it.digit).collect();
        match by_cell.iter_mut().find(|block| block.digits == digits) {
            Some(block) => block.cells |= CellSet::of(candidate.cell),
            None => by_cell.push(Block { digits, cells: CellSet::of(candidate.cell) }),
        }
    }
    let length = |blocks: &Vec<Block>| {
        blocks.iter().map(|it| 2 + runs(it.digits, symbols).len() + it.cells.len()).sum::<usize>()
    };
    std::cmp::min_by_key(by_cell, by_digit, length)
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
            Look::Cages(_) => {
                let heads = self.sums.iter().flat_map(|sum| &sum.cages).map(|cage| cage.1.head());
                Phrase::new("hint-look-cages").with("cells", Argument::all(heads))
            }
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
            // A sum takes many digits from few cells.
            (_, removed, _) if !self.sums.is_empty() => {
                let part = |Block { digits, cells }| {
                    let from = Phrase::new("hint-from").with("digits", Argument::all(runs(digits, self.symbols)));
                    from.with("cells", Argument::all(cells.iter())).say(language)
                };
                let parts: Vec<String> = blocks(removed, self.symbols).into_iter().map(part).collect();
                Phrase::new("hint-remove").with("what", parts.join("; "))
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
