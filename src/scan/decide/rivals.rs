//! Readings of a whole page that compete with the first: other clues, other rules, or no boxes.

use super::decode::{Decoding, doubt};
use super::doubts::DOUBTFUL;
use crate::scan::evidence::{Evidence, Footing, View};
use crate::scan::glyphs::Regrouping;
use crate::scan::{Reading, Rivals};
use crate::sudoku::{Cell, Grid, Solutions};

/// The solver's allowance for each rival grouping, in steps.
const STEPS: u64 = 100_000;

/// Whether every choice of clues that has one solution has this one.
pub fn agree_with(evidence: &Evidence, solution: &Grid) -> bool {
    let mut others = evidence.clue_choices.iter().skip(1);
    others.all(|&clues| !matches!(evidence.solve(clues), Solutions::One(other) if other != *solution))
}

/// One cell of each rival grouping of the print under which these clues have one solution too. Asking about it
/// settles its group.
pub fn regrouped(evidence: &Evidence, clues: &Grid) -> Vec<Cell> {
    let (shape, rules) = (evidence.shape, evidence.ruling.first());
    let solves = |rival: &&Regrouping| {
        let mut clues = *clues;
        rival
            .iter()
            .filter_map(|&(cell, value)| Some((shape.cell(cell)?, value)))
            .for_each(|(cell, value)| clues[cell] = Some(value));
        rules.as_ref().is_some_and(|rules| matches!(rules.solve_within(&clues, &mut { STEPS }), Solutions::One(_)))
    };
    evidence.regroupings.iter().filter(solves).filter_map(|rival| shape.cell(rival.first()?.0)).collect()
}

/// What to ask about the whole of a page that has no solution to show. `outcome` is that of `page`, its first reading.
/// It may be a question with nothing to offer: `Rules` with no list.
pub fn question(evidence: &Evidence, decoding: &Decoding, outcome: &Solutions, page: &Reading) -> Option<Rivals> {
    let ruling = &evidence.ruling;
    if !evidence.oriented || ruling.footing == Footing::None || evidence.count(|it| it.view == View::Hidden) > 0 {
        return None;
    }
    if ruling.footing == Footing::Unboxed {
        let grids = decoding.candidates.first()?.rules.grids();
        return Some(if grids.len() > 1 { Rivals::Grids(grids.to_vec()) } else { Rivals::Boxes });
    }
    // Readings that differ in nothing that is seen differ in what the marks mean.
    let meanings: Vec<_> = decoding.candidates.iter().filter(|it| it.cost == 0.0).map(|it| it.rules.clone()).collect();
    if meanings.len() > 1 && ruling.marks.is_some() {
        return Some(Rivals::Marks(meanings));
    }
    let doubtful_marks = ruling.marks.as_ref().map_or(0, |marks| marks.doubts(DOUBTFUL).len());
    let doubts = doubtful_marks + evidence.count(|belief| doubt(belief) < DOUBTFUL);
    let may_lack_a_rule = matches!(outcome, Solutions::Many(..)) && !ruling.vouched && ruling.cages.is_none();
    let suggested = match page.puzzle() {
        Some(puzzle) if may_lack_a_rule && doubts < evidence.size() / 2 => puzzle.suggested_rules(),
        _ => Vec::new(),
    };
    // A clue may have been lost in an empty cell that looks odd, and then that cell is the thing to ask about.
    let may_lack_a_clue = evidence.count(|belief| belief.view == View::Suspect && belief.printed() < 0.5) > 0;
    let is_read = doubts == 0 && !may_lack_a_clue && page.printed.iter().count() >= evidence.fewest_clues();
    if !suggested.is_empty() {
        Some(Rivals::Rules(suggested))
    } else if evidence.clue_choices.iter().skip(1).any(|&clues| matches!(evidence.solve(clues), Solutions::One(_))) {
        Some(Rivals::Clues(evidence.clue_choices.clone()))
    } else {
        (may_lack_a_rule && is_read && !ruling.unknown).then_some(Rivals::Rules(suggested))
    }
}
