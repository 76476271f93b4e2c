//! Judging a scan again, once a person has said what the page shows.

use std::sync::Arc;

use crate::ocr::Sign;
use crate::scan::decide::judge;
use crate::scan::evidence::{Belief, Footing, MarkEvidence, Ruling, View};
use crate::scan::{Correction, Entry, Reading, Rivals, Scan, Spot, Verdict};
use crate::sudoku::{Cell, Drawing, Rule, Rules};

impl Scan {
    /// Up to three things that the cell may hold, likeliest first.
    pub(crate) fn guesses(&self, place: Cell) -> Vec<Entry> {
        let Some(page) = self.reading() else { return Vec::new() };
        let Some(evidence) = &self.evidence else { return vec![page.entry(place)] };
        let as_clue = |guess| match guess {
            Entry::Written(value) if page.by_hand => Entry::Printed(value),
            _ => guess,
        };
        evidence.at(place).guesses().into_iter().take(3).map(as_clue).collect()
    }

    /// What may stand at a spot, likeliest first.
    pub(crate) fn mark_guesses(&self, spot: Spot) -> Vec<Sign> {
        self.marks().map(|marks| marks.guesses(spot)).unwrap_or_default()
    }

    /// The spots between two cells, or in one, where its marks were read.
    pub(crate) fn spots(&self, cells: [Cell; 2]) -> Vec<Spot> {
        self.marks().map(|marks| marks.spots(cells).collect()).unwrap_or_default()
    }

    fn marks(&self) -> Option<&MarkEvidence> {
        self.evidence.as_ref()?.ruling.marks.as_ref()
    }

    /// This scan with one correction.
    pub(crate) fn corrected(&self, correction: &Correction) -> Self {
        let Some(mut page) = self.reading().cloned() else { return self.clone() };
        page.amend(correction);
        let unknown_rules = if let Correction::Rules(_, unknown) = *correction { unknown } else { self.unknown_rules };
        let mut evidence = self.evidence.as_deref().filter(|evidence| evidence.shape == *page.printed.shape()).cloned();
        match (correction, &mut evidence) {
            (&Correction::Cell(cell, entry), Some(evidence)) => {
                evidence.settle_group(cell, page.printed[cell]);
                *evidence.at_mut(cell) = Belief::certain(entry, page.size(), View::Settled);
            }
            (&Correction::Clues(clues), Some(evidence)) => evidence.choose_clues(clues),
            (&Correction::Mark(spot, sign), Some(evidence)) => evidence.settle_mark((spot, sign)),
            _ => {}
        }
        let rules = page.rules.clone().ok().filter(|_| page.doubtful_edges.is_empty() && page.doubtful_sums.is_empty());
        let judged = match (&mut evidence, rules) {
            (Some(evidence), Some(rules)) => {
                match correction {
                    Correction::Cell(..) | Correction::Clues(_) if evidence.ruling.first().as_ref() == Some(&rules) => {
                    }
                    Correction::Mark(..) if evidence.ruling.marks.is_some() => {}
                    Correction::Rules(..) if !rules.kind().has(Rule::Killer) && rules.marks().is_empty() => {
                        evidence.ruling = Ruling::settled(rules, unknown_rules)
                    }
                    // The lines and sums that the person was not asked about may still be misread.
                    _ => {
                        let marks =
                            evidence.ruling.marks.take().filter(|_| !matches!(correction, Correction::Rules(..)));
                        let rules = if marks.is_some() { unmarked(&rules) } else { rules };
                        let settled = Ruling::settled(rules, unknown_rules);
                        evidence.ruling = Ruling { footing: settled.footing.min(Footing::Sound), marks, ..settled };
                    }
                }
                let (status, page) = judge(evidence);
                Self::new(status, page)
            }
            (Some(_), None) => Self::new(Verdict::Unsure, page),
            // A reading that was in doubt is confirmed only by solving, and is never blamed.
            (None, _)
                if *self.verdict() == Verdict::Unsure
                    && self.reading().is_some_and(|it| !it.questions().is_empty()) =>
            {
                let settled = page.questions().is_empty().then(|| Self::of_page(page.clone(), unknown_rules));
                settled.filter(|scan| scan.solution().is_some()).unwrap_or_else(|| Self::new(Verdict::Unsure, page))
            }
            (None, _) => Self::of_page(page, unknown_rules),
        };
        // A sign that was settled may have been all that no rule explained.
        let unknown_rules = match (correction, &evidence) {
            (Correction::Mark(..), Some(evidence)) => evidence.ruling.unknown,
            _ => unknown_rules,
        };
        let advice = self.advice.filter(|_| *judged.verdict() == Verdict::Unsure);
        let (mesh, glyphs) = (self.mesh.clone(), self.glyphs.clone());
        Self { mesh, glyphs, advice, evidence: evidence.map(Arc::new), unknown_rules, ..judged }
    }
}

impl Rivals {
    /// Each answer that the person can give, in the order in which to offer them.
    pub fn answers(&self, page: &Reading) -> Vec<Correction> {
        let under = |names: &[&str]| Correction::Rules(Box::new(with_rules(&page.drawing(), names)), false);
        match self {
            Self::Clues(choices) => choices.iter().copied().map(Correction::Clues).collect(),
            Self::Marks(meanings) => {
                meanings.iter().map(|rules| Correction::Rules(Box::new(Drawing::of(rules)), false)).collect()
            }
            Self::Rules(lists) => lists.iter().map(|names| under(names)).chain([under(&[])]).collect(),
            Self::Boxes | Self::Grids(_) => vec![under(&[])],
        }
    }
}

fn with_rules(drawing: &Drawing, names: &[&str]) -> Drawing {
    let added = Rule::all().filter(|rule| names.contains(&rule.name())).collect();
    Drawing { named: drawing.named | added, ..drawing.clone() }
}

fn unmarked(rules: &Rules) -> Rules {
    let drawing = Drawing::of(rules);
    let named = drawing.named.iter().filter(|rule| !rule.has_marks()).collect();
    Drawing { named, marks: Vec::new(), all_marks_given: false, ..drawing }.rules().unwrap_or_else(|_| rules.clone())
}
