//! Which steps rest on which, so that those that a goal does not need can be left out.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Block, Candidate, Position, Step, find};
use crate::sudoku::CellSet;

/// A step that was found on the way.
struct Found {
    step: Step,
    /// The candidates that earlier steps must have removed for it to hold.
    needs: Vec<Candidate>,
    /// The step and all that it needs, by their numbers; worked out when first asked for.
    lineage: Option<BTreeSet<usize>>,
}

/// Every step found since the start, in an order in which they can be taken.
#[derive(Default)]
pub struct Trail {
    found: Vec<Found>,
    /// For each candidate that is gone, the steps that rule it out. A right one goes when its cell is filled.
    removers: BTreeMap<Candidate, Vec<usize>>,
}

/// As many of the steps as can be put in an order in which none speaks of a candidate that an earlier one removes.
pub fn in_sequence(mut steps: Vec<Step>, position: &Position) -> Vec<Step> {
    steps.sort_by_key(|step| (step.rating, step.pattern.len()));
    let (mut sequence, mut used, mut gone) = (VecDeque::new(), BTreeSet::new(), BTreeSet::new());
    for step in steps {
        let own: Vec<Candidate> = step.premises.iter().flat_map(|&premise| position.within(premise)).collect();
        let can_follow = !own.iter().any(|candidate| gone.contains(candidate));
        if can_follow || !step.remove.iter().any(|candidate| used.contains(candidate)) {
            used.extend(own);
            gone.extend(step.remove.iter().copied());
            if can_follow { sequence.push_back(step) } else { sequence.push_front(step) }
        }
    }
    sequence.into()
}

impl Trail {
    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// Adds steps that were all found in one position, and so need nothing of each other.
    pub fn extend(&mut self, steps: Vec<Step>, start: &Position) {
        let first = self.found.len();
        for step in steps {
            let counted_on = step.premises.iter().flat_map(|&premise| start.within(premise));
            let filled =
                step.counted().iter().filter_map(|cell| Some(Candidate { cell, digit: start.solution()[cell]? }));
            let needs = counted_on.chain(filled).filter(|candidate| self.removers.contains_key(candidate)).collect();
            self.found.push(Found { step, needs, lineage: None });
        }
        for (number, found) in self.found.iter().enumerate().skip(first) {
            let displaced = found.step.place.iter().flat_map(|&Candidate { cell, digit }| {
                [Block::cells(CellSet::of(cell)), Block::digit(digit, start.rules().peers(cell))]
            });
            for candidate in found.step.excludes.iter().copied().chain(displaced).flat_map(|block| start.within(block))
            {
                self.removers.entry(candidate).or_default().push(number);
            }
        }
    }

    /// The least that leads to a candidate's going.
    pub fn shortest_to_remove(self, target: Candidate, start: &Position) -> Vec<Step> {
        let lasts = self.removers.get(&target).cloned().unwrap_or_default();
        self.shortest_to_one_of(lasts, start)
    }

    /// The least that leads to any of the steps with these numbers.
    pub fn shortest_to_one_of(mut self, lasts: impl IntoIterator<Item = usize>, start: &Position) -> Vec<Step> {
        let lineages: Vec<_> = lasts.into_iter().map(|last| self.lineage(last)).collect();
        let trimmed = lineages.into_iter().map(|lineage| self.trimmed(lineage));
        let kept = trimmed.min_by_key(|kept| self.effort(kept.iter())).unwrap_or_default();
        let mut position = start.clone();
        let steps = self.found.into_iter().enumerate().filter(|(number, _)| kept.contains(number));
        let settled = |(_, Found { step, .. })| {
            let mut step = find::restated(&position, step);
            step.settle(&position);
            position.apply(&step);
            step
        };
        steps.map(settled).collect()
    }

    /// Meets each need of a step in the way that adds the least.
    fn lineage(&mut self, number: usize) -> BTreeSet<usize> {
        if let Some(known) = &self.found[number].lineage {
            return known.clone();
        }
        let mut lineage = BTreeSet::new();
        for need in self.found[number].needs.clone() {
            let removers: Vec<usize> = self.removers[&need].iter().copied().filter(|&other| other < number).collect();
            if !removers.iter().any(|remover| lineage.contains(remover)) {
                let ways: Vec<_> = removers.into_iter().map(|remover| self.lineage(remover)).collect();
                let least = ways.into_iter().min_by_key(|way| self.effort(way.difference(&lineage)));
                lineage.extend(least.unwrap_or_default());
            }
        }
        lineage.insert(number);
        self.found[number].lineage.insert(lineage).clone()
    }

    /// Without the steps whose part others of them play as well. The last stays.
    fn trimmed(&self, mut kept: BTreeSet<usize>) -> BTreeSet<usize> {
        for spare in kept.clone().into_iter().rev().skip(1) {
            kept.remove(&spare);
            let holds = |&number: &usize| {
                let is_met = |need| self.removers[need].iter().any(|other| *other < number && kept.contains(other));
                self.found[number].needs.iter().all(is_met)
            };
            if !kept.range(spare..).all(holds) {
                kept.insert(spare);
            }
        }
        kept
    }

    /// How much there is to take in: each step counts as a few cells more than its pattern.
    fn effort<'a>(&self, steps: impl Iterator<Item = &'a usize>) -> usize {
        steps.map(|&number| 8 + self.found[number].step.pattern.len()).sum()
    }
}
