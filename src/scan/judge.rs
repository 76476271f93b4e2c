//! Deciding what the evidence allows us to say.

use super::decode::{Candidate, DEAREST_REPAIR, Decoding, decode, options};
use super::entries::FEWEST_CLUES;
use super::evidence::{Belief, Evidence, View};
use super::{Reading, Verdict};
use crate::ocr::Class;
use crate::sudoku::{Cell, Grid, Solutions, solve};

/// The most that a repair may cost when the solution rests on the repaired cells.
const DEAREST_UNCHECKED_REPAIR: f32 = 3.0;
/// The most cells that may be repaired.
const MOST_REPAIRS: usize = 3;
/// A clue whose second option costs less than this is named when the reading is refused.
const DOUBTFUL: f32 = 3.0;
/// On a written-on page, a wrong digit in clear view that is this likely to be print casts doubt on the puzzle.
const MAYBE_PRINT: f32 = 0.1;
/// A wrong handwritten digit is a mistake only if it is read with this probability, and the right
/// digit has no more than this one.
const ACCUSE: f32 = 0.85;
const EXCUSE: f32 = 0.0012;

pub fn judge(evidence: &Evidence) -> (Verdict, Reading) {
    let clues = evidence.count(|belief| belief.printed() > 0.5);
    let digits = evidence.count(|belief| belief.likeliest_digit().is_some());
    let typed = evidence.count(|belief| belief.view == View::Settled) == 81;
    // Too little print for a puzzle, and mostly handwriting: someone has copied it out.
    if clues < FEWEST_CLUES && digits >= FEWEST_CLUES.max(2 * clues) && !typed {
        let mut copied = evidence.clone();
        copied.cells.iter_mut().for_each(|belief| belief.recast(1.0));
        let (verdict, reading) = weigh(&copied, true);
        return (verdict, Reading { by_hand: true, ..reading });
    }
    weigh(evidence, evidence.has_handwriting())
}

fn weigh(evidence: &Evidence, written_on: bool) -> (Verdict, Reading) {
    let decoding = decode(evidence);
    let seen = evidence.oriented && evidence.count(|belief| belief.view == View::Hidden) == 0;
    if let ([only], true) = (&decoding.candidates[..], seen && decoding.exhaustive)
        && is_fair_repair(evidence, only, &decoding.first)
        && misfits(evidence, only).is_empty()
    {
        let reading = check(evidence, only, &decoding.first);
        if reading.mistakes.is_empty() || !rests_on_handwriting(only, &decoding.first) {
            return (Verdict::Solved(only.solution), reading);
        }
    }
    let mut reading = transcribe(evidence, decoding.first);
    let outcome = solve(&decoding.first);
    let verdict = match &outcome {
        _ if !seen || !decoding.candidates.is_empty() || !can_blame(evidence, &outcome, written_on) => Verdict::Unsure,
        Solutions::None(clashes) => Verdict::NoSolution(clashes.clone()),
        Solutions::Many(solution, _) => Verdict::ManySolutions(*solution),
        Solutions::One(_) => Verdict::Unsure,
    };
    if verdict == Verdict::Unsure {
        reading.doubtful = doubts(evidence, &decoding, &outcome);
    }
    (verdict, reading)
}

fn differences<'a>(a: &'a Grid, b: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
    Cell::all().filter(|&cell| a[cell] != b[cell])
}

/// Whether the changes from the reader's first choice are few, and either cheap or confirmed by
/// the untouched clues.
fn is_fair_repair(evidence: &Evidence, candidate: &Candidate, first: &Grid) -> bool {
    let mut untouched = candidate.clues;
    // Taking a digit for print after all, as it was read, is no change of digit.
    let changed =
        |&cell: &Cell| first[cell].is_some() || candidate.clues[cell] != evidence.cells[cell.index()].likeliest_digit();
    let changes: Vec<_> = differences(&candidate.clues, first).filter(changed).collect();
    changes.iter().for_each(|&cell| untouched[cell] = None);
    changes.len() <= MOST_REPAIRS
        && (candidate.cost <= DEAREST_UNCHECKED_REPAIR || matches!(solve(&untouched), Solutions::One(_)))
}

/// Whether the solution needs a clue that the reader did not take for one. That may be an answer
/// after all, and no answer may condemn the others.
fn rests_on_handwriting(candidate: &Candidate, first: &Grid) -> bool {
    let mut print = candidate.clues;
    Cell::all().filter(|&cell| first[cell].is_none()).for_each(|cell| print[cell] = None);
    print != candidate.clues && !matches!(solve(&print), Solutions::One(_))
}

/// The digits that the solution contradicts and that may be print. Each is either a wrong answer or
/// a misprint, and a misprint has no solution to show.
fn misfits(evidence: &Evidence, candidate: &Candidate) -> Vec<Cell> {
    let written_on = evidence.is_well_written_on();
    let misfit = |&(cell, belief): &(Cell, &Belief)| {
        let limit = if written_on && belief.view >= View::Clear { MAYBE_PRINT } else { MAYBE_PRINT / 20.0 };
        let wrong = belief.likeliest_digit().filter(|&digit| candidate.solution[cell] != Some(digit));
        candidate.clues[cell].is_none() && wrong.is_some_and(|digit| belief.of(Class::Printed(digit)) > limit)
    };
    evidence.beliefs().filter(misfit).map(|(cell, _)| cell).collect()
}

/// Whether the reading is so sure that its failure to solve must be the puzzle's fault.
fn can_blame(evidence: &Evidence, outcome: &Solutions, written_on: bool) -> bool {
    let firm = |belief: &Belief| doubt(belief) > DEAREST_REPAIR;
    if evidence.count(|belief| belief.view != View::Settled) == 0 {
        return true;
    }
    // Any clue on a written page may be handwriting, and any handwriting a clue.
    !written_on
        && evidence.well_ruled
        && match outcome {
            Solutions::None(clashes) if !clashes.is_empty() => {
                let plain = |cell: &Cell| {
                    firm(&evidence.cells[cell.index()]) && evidence.cells[cell.index()].view >= View::Clear
                };
                clashes.len() <= 6 && clashes.iter().all(plain) && evidence.count(|belief| !firm(belief)) <= 3
            }
            Solutions::None(_) => evidence
                .cells
                .iter()
                .all(|belief| firm(belief) && (belief.view >= View::Clear || belief.printed() < 0.5)),
            _ => {
                evidence.count(|belief| belief.printed() > 0.5) >= FEWEST_CLUES
                    && evidence.cells.iter().all(|belief| firm(belief) && belief.view >= View::Clear)
            }
        }
}

/// The cost of reading a cell's clue otherwise.
fn doubt(belief: &Belief) -> f32 {
    options(belief).get(1).map_or(f32::INFINITY, |option| option.1)
}

/// The reading with these clues, and the reader's own choice of handwriting everywhere else.
fn transcribe(evidence: &Evidence, printed: Grid) -> Reading {
    let mut written = Grid::EMPTY;
    for (cell, belief) in evidence.beliefs().filter(|&(cell, _)| printed[cell].is_none()) {
        written[cell] = belief.likeliest_digit().filter(|_| belief.written() > belief.of(Class::Empty));
    }
    Reading { printed, written, ..Reading::default() }
}

/// The reading of a solved puzzle, with the handwriting checked against the solution.
fn check(evidence: &Evidence, chosen: &Candidate, first: &Grid) -> Reading {
    let mut reading = transcribe(evidence, chosen.clues);
    reading.repaired = differences(&chosen.clues, first).collect();
    // Show-through is faint and nearly all wrong, so a faint digit is accused only among right ones.
    let right = reading.written.digits().filter(|&(cell, digit)| chosen.solution[cell] == Some(digit)).count();
    let mostly_right = 2 * right > reading.written.digits().count();
    for (cell, right) in chosen.solution.digits().filter(|&(cell, _)| chosen.clues[cell].is_none()) {
        let belief = &evidence.cells[cell.index()];
        match reading.written[cell] {
            Some(digit) if digit == right => {}
            Some(digit)
                if (mostly_right || belief.view >= View::Clear)
                    && belief.digit(digit) >= ACCUSE
                    && belief.digit(right) <= EXCUSE =>
            {
                reading.mistakes.push(cell)
            }
            None if belief.of(Class::Other) < 0.5 => {}
            _ => reading.doubtful.push(cell),
        }
    }
    reading
}

/// The cells to ask the person about. There is at least one until all are settled.
fn doubts(evidence: &Evidence, decoding: &Decoding, outcome: &Solutions) -> Vec<Cell> {
    let unsettled = |cell: &Cell| evidence.cells[cell.index()].view != View::Settled;
    let mut cells = evidence.select(|belief| belief.view == View::Hidden || doubt(belief) < DOUBTFUL);
    cells.extend(decoding.contested());
    cells.extend(decoding.candidates.iter().take(1).flat_map(|best| misfits(evidence, best)));
    match outcome {
        Solutions::None(clashes) => cells.extend(clashes),
        // A lost clue lies where the solutions part.
        Solutions::Many(a, b) if cells.is_empty() => {
            cells.extend(differences(a, b).filter(|cell| evidence.cells[cell.index()].view == View::Suspect));
        }
        _ => {}
    }
    cells.retain(unsettled);
    if cells.is_empty() {
        let belief = |cell: &Cell| &evidence.cells[cell.index()];
        cells = Cell::all().filter(unsettled).collect();
        cells.sort_by(|a, b| belief(a).view.cmp(&belief(b).view).then(doubt(belief(a)).total_cmp(&doubt(belief(b)))));
        cells.truncate(4);
    }
    cells.sort();
    cells.dedup();
    cells
}
