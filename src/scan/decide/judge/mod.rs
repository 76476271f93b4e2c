//! Deciding what the evidence allows us to say.

use super::answers::{check, transcribe};
use super::decode::{Candidate, DEAREST_REPAIR, Decoding, decode, firmness};
use super::doubts::doubts;
use crate::ablation;
use crate::scan::evidence::{Belief, Evidence, FEWEST_CLUES, Footing, Role};
use crate::scan::{Reading, Verdict};
use crate::sudoku::{Cell, Grid, Solutions, solve};

/// The most that a repair may cost when the solution rests on the repaired cells.
const DEAREST_UNCHECKED_REPAIR: f32 = 3.0;
/// The most digits that may be repaired.
const MOST_REPAIRS: usize = 3;
/// A digit that the solution contradicts casts doubt on the puzzle if it is this likely to be a clue.
const MAYBE_MISPRINT: f32 = 0.02;
/// A digit that is this likely to be a clue may be taken for one, where the surer ones do not settle the puzzle.
const MAYBE_CLUE: f32 = 0.05;
/// How firmly a cell must be read for blame to rest on it.
const FIRM: f32 = 5.5;
/// More clashing clues than this are no misprint.
const MOST_CLASHES: usize = 6;

pub fn judge(evidence: &Evidence) -> (Verdict, Reading) {
    let (verdict, reading) = weigh(evidence);
    let open = verdict == Verdict::Unsure && evidence.footing >= Footing::Classic && ablation::on("doubtful roles");
    open.then(|| with_every_possible_clue(evidence)).flatten().unwrap_or((verdict, reading))
}

/// Doubt about which digits are the clues is shared by a whole style, and need not be settled. If all that may be
/// clues agree on one solution, then that is the solution of any sound puzzle among them.
fn with_every_possible_clue(evidence: &Evidence) -> Option<(Verdict, Reading)> {
    let mut all = evidence.clone();
    let maybe = |belief: &&mut Belief| belief.of(Role::Clue) > crate::scan::dev::t("MAYBE_CLUE", MAYBE_CLUE);
    all.cells.iter_mut().filter(maybe).for_each(|belief| belief.recast(Role::Answer, Role::Clue));
    let (verdict, reading) = weigh(&all);
    (matches!(verdict, Verdict::Solved(_)) && reading.mistakes.is_empty() && reading.repaired.is_empty())
        .then_some((verdict, reading))
}

fn weigh(evidence: &Evidence) -> (Verdict, Reading) {
    let decoding = decode(evidence);
    let seen = evidence.cells.iter().all(Belief::is_seen);
    if let ([only], true) = (&decoding.candidates[..], seen && decoding.exhaustive)
        && is_fair_repair(evidence, only, &decoding.first)
        && misfits(evidence, only).is_empty()
    {
        let reading = check(evidence, only, &decoding.first);
        if reading.mistakes.is_empty() || !rests_on_answers(only, &decoding.first) {
            return (Verdict::Solved(only.solution), reading);
        }
    }
    let mut reading = transcribe(evidence, decoding.first);
    let verdict = match solve(&decoding.first) {
        Solutions::None(clashes) if clashes_with_correction(evidence, &clashes) => Verdict::NoSolution(clashes),
        Solutions::None(clashes) if seen && can_blame(evidence, &decoding, &clashes) => Verdict::NoSolution(clashes),
        Solutions::Many(solution, _)
            if seen && decoding.first.digits().count() >= FEWEST_CLUES && can_blame(evidence, &decoding, &[]) =>
        {
            Verdict::ManySolutions(solution)
        }
        Solutions::Many(solution, _) if evidence.cells.iter().all(|belief| belief.settled) => {
            Verdict::ManySolutions(solution)
        }
        outcome => {
            let misfits = decoding.candidates.first().map(|best| misfits(evidence, best)).unwrap_or_default();
            reading.doubtful = doubts(evidence, &decoding, &outcome, misfits);
            Verdict::Unsure
        }
    };
    (verdict, reading)
}

/// Whether the changes from the reader's first choice are few, and either cheap or confirmed by the untouched clues.
fn is_fair_repair(evidence: &Evidence, candidate: &Candidate, first: &Grid) -> bool {
    // Taking a digit for a clue after all, as it was read, is no change of digit.
    let changed = |&cell: &Cell| {
        candidate.clues[cell] != first[cell]
            && (first[cell].is_some() || candidate.clues[cell] != evidence[cell].digit())
    };
    let (changes, mut untouched): (Vec<_>, _) = (Cell::all().filter(changed).collect(), candidate.clues);
    changes.iter().for_each(|&cell| untouched[cell] = None);
    match evidence.footing {
        Footing::None => false,
        Footing::MoreRules => candidate.clues == *first,
        Footing::Classic | Footing::Plain => {
            changes.len() <= MOST_REPAIRS
 && changes.iter().all(|&cell| first[cell].is_none() || firmness(&evidence[cell]) <= crate::scan::dev::t("OVERRULE", 99.0)) //DEV
                && (candidate.cost <= crate::scan::dev::t("DEAREST_UNCHECKED_REPAIR", DEAREST_UNCHECKED_REPAIR) || matches!(solve(&untouched), Solutions::One(_)))
        }
    }
}

/// Whether the solution needs a clue that the reader did not take for one. That may be an answer
/// after all, and no answer may condemn the others.
fn rests_on_answers(candidate: &Candidate, first: &Grid) -> bool {
    let mut print = candidate.clues;
    Cell::all().filter(|&cell| first[cell].is_none()).for_each(|cell| print[cell] = None);
    print != candidate.clues && !matches!(solve(&print), Solutions::One(_))
}

/// The cells that the reading leaves out and that may hold a clue against its solution. Each is either a wrong
/// answer or a misprint, and a misprint has no solution to show.
fn misfits(evidence: &Evidence, candidate: &Candidate) -> Vec<Cell> {
    let left_out = candidate
        .solution
        .digits()
        .filter(|&(cell, _)| candidate.clues[cell].is_none() && evidence[cell].digit().is_some());
    let against = |cell: Cell, right| evidence[cell].of(Role::Clue) - evidence[cell].holds(Role::Clue, right);
    left_out
        .filter(|&(cell, right)| against(cell, right) > crate::scan::dev::t("MAYBE_MISPRINT", MAYBE_MISPRINT))
        .map(|(cell, _)| cell)
        .collect()
}

/// Whether a clue that the person gave clashes, and only with clues that are past doubt. What the person says stands.
fn clashes_with_correction(evidence: &Evidence, clashes: &[Cell]) -> bool {
    evidence.footing > Footing::None
        && clashes.iter().any(|&cell| evidence[cell].settled)
        && clashes.iter().all(|&cell| firmness(&evidence[cell]) > DEAREST_REPAIR)
}

/// Whether the reading is so sure that its failure to solve must be the puzzle's fault. Clues that clash prove
/// that by themselves; any other failure rests on every cell.
fn can_blame(evidence: &Evidence, decoding: &Decoding, clashes: &[Cell]) -> bool {
    let infirm = evidence.select(|belief| firmness(belief) <= crate::scan::dev::t("FIRM", FIRM));
    // Any clue on a written page may be handwriting, and any handwriting a clue.
    let written_on =
        evidence.cells.iter().any(|belief| !belief.settled && (evidence.by_hand || belief.is(Role::Answer)));
    evidence.footing == Footing::Plain
        && decoding.candidates.is_empty()
        && !written_on
        && clashes.len() <= MOST_CLASHES
        && infirm.len() <= if clashes.is_empty() { 0 } else { MOST_REPAIRS }
        && !clashes.iter().any(|cell| infirm.contains(cell))
}

#[cfg(test)]
mod tests;
