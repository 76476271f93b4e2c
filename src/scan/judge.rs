//! Deciding what the evidence allows us to say.

use super::decode::{Candidate, DEAREST_REPAIR, Decoding, decode, options};
use super::entries::FEWEST_CLUES;
use super::evidence::{Belief, Evidence, Footing, View};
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
        Solutions::None(clashes) if clashes_with_correction(evidence, clashes) => Verdict::NoSolution(clashes.clone()),
        _ if !seen || !decoding.candidates.is_empty() || !can_blame(evidence, &outcome) => Verdict::Unsure,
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
    if evidence.footing == Footing::MoreRules {
        // Other rules leave room for other solutions, so no repair may help to single one out.
        differences(&candidate.clues, first).for_each(|cell| untouched[cell] = None);
    }
    let cheap = evidence.footing >= Footing::Classic && candidate.cost <= DEAREST_UNCHECKED_REPAIR;
    evidence.footing > Footing::None
        && changes.len() <= MOST_REPAIRS
        && (cheap || matches!(solve(&untouched), Solutions::One(_)))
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

/// Whether a clue that the person gave clashes, and only with clues that are past doubt. What the person says stands.
fn clashes_with_correction(evidence: &Evidence, clashes: &[Cell]) -> bool {
    let beliefs = || clashes.iter().map(|cell| &evidence.cells[cell.index()]);
    evidence.footing >= Footing::Classic
        && beliefs().any(|belief| belief.view == View::Settled)
        && beliefs().all(|belief| doubt(belief) > DEAREST_REPAIR)
}

/// Whether the reading is so sure that its failure to solve must be the puzzle's fault.
fn can_blame(evidence: &Evidence, outcome: &Solutions) -> bool {
    let firm = |belief: &Belief| doubt(belief) > DEAREST_REPAIR;
    if evidence.count(|belief| belief.view != View::Settled) == 0 {
        return evidence.footing >= Footing::Classic;
    }
    // Any clue on a written page may be handwriting, and any handwriting a clue.
    !(evidence.by_hand || evidence.has_handwriting())
        && evidence.footing >= if repeats_in_a_line(evidence) { Footing::Whole } else { Footing::Plain }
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

/// Whether a clue repeats in a row or a column, which no kind of Sudoku allows.
pub fn repeats_in_a_line(evidence: &Evidence) -> bool {
    let clues = evidence.clues(0.5);
    let in_line = |a: Cell, b: Cell| a < b && (a.row() == b.row() || a.column() == b.column());
    clues.digits().any(|(a, digit)| clues.digits().any(|(b, other)| digit == other && in_line(a, b)))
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
    Reading { printed, written, by_hand: evidence.by_hand, ..Reading::default() }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample;
    use crate::scan::{Entry, style};
    use crate::sudoku::Digit;

    #[test]
    fn a_wrong_digit_that_only_style_calls_written_may_be_a_misprint() {
        let puzzle = sample::puzzle();
        let Solutions::One(solution) = solve(&puzzle) else { panic!("the sample has one solution") };
        let mut written = Grid::EMPTY;
        let answers: Vec<_> = solution.digits().filter(|&(cell, _)| puzzle[cell].is_none()).take(9).collect();
        answers.iter().for_each(|&(cell, digit)| written[cell] = Some(digit));
        let (wrong, right) = answers[0];
        written[wrong] = Digit::new(right.get() % 9 + 1);

        for (read_as_print, verdict) in [(0.05, Verdict::Solved(solution)), (0.95, Verdict::Unsure)] {
            let mut read = Evidence::typed(&puzzle, &written);
            read.cells.iter_mut().for_each(|belief| belief.view = View::Clear);
            let mut styled = read.clone();
            read.cells[wrong.index()].recast(read_as_print);
            styled.cells[wrong.index()].recast(0.05);
            style::suspect_overruled(&read, &mut styled);
            let (found, reading) = judge(&styled);
            assert_eq!(found, verdict);
            assert_eq!([reading.mistakes, reading.doubtful].concat(), [wrong]);
        }
    }

    #[test]
    fn a_solution_that_needs_a_written_digit_accuses_no_other() {
        let puzzle = sample::puzzle();
        let Solutions::One(solution) = solve(&puzzle) else { panic!("the sample has one solution") };
        let is_needed = |&(cell, _): &(Cell, Digit)| {
            let mut rest = puzzle;
            rest[cell] = None;
            matches!(solve(&rest), Solutions::Many(..))
        };
        let (needed, _) = puzzle.digits().find(is_needed).unwrap();
        let (cell, right) = solution.digits().find(|&(cell, _)| puzzle[cell].is_none()).unwrap();
        for (answer, verdict) in
            [(Some(right), Verdict::Solved(solution)), (Digit::new(right.get() % 9 + 1), Verdict::Unsure)]
        {
            let mut written = Grid::EMPTY;
            written[cell] = answer;
            let mut evidence = Evidence::typed(&puzzle, &written);
            evidence.cells.iter_mut().for_each(|belief| belief.view = View::Clear);
            evidence.cells[needed.index()].recast(0.3);
            let (found, reading) = judge(&evidence);
            assert_eq!(found, verdict);
            assert_eq!([reading.repaired, reading.doubtful].concat(), [needed]);
        }
    }

    /// The evidence of a flawless picture.
    fn pictured(printed: &Grid, written: &Grid) -> Evidence {
        let mut evidence = Evidence::typed(printed, written);
        evidence.cells.iter_mut().for_each(|belief| belief.view = View::Clear);
        evidence.recognise_copy();
        evidence
    }

    #[test]
    fn each_footing_allows_one_thing_more() {
        let without = |cell: Cell| {
            let mut rest = sample::puzzle();
            rest[cell] = None;
            rest
        };
        let needed = Cell::all().find(|&cell| matches!(solve(&without(cell)), Solutions::Many(..))).unwrap();
        let mut pages =
            [sample::puzzle(), sample::puzzle(), without(needed)].map(|clues| pictured(&clues, &Grid::EMPTY));
        pages[1].cells[needed.index()].recast(0.3);
        for (allowed, footing) in
            [Footing::None, Footing::MoreRules, Footing::Classic, Footing::Plain].into_iter().enumerate()
        {
            let decided =
                pages.each_ref().map(|page| judge(&Evidence { footing, ..page.clone() }).0 != Verdict::Unsure);
            assert_eq!(decided, [0, 1, 2].map(|page| page < allowed), "{footing:?}");
        }
    }

    #[test]
    fn a_correction_stands_and_its_clash_is_shown_even_on_a_written_page() {
        let ([first, edited], puzzle) = ([0, 3].map(|index| Cell::new(index).unwrap()), sample::puzzle());
        let mut evidence = pictured(&puzzle, &format!("{:.<81}", ".8").parse().unwrap());
        evidence.cells[edited.index()] = Belief::certain(Entry::Printed(puzzle[first].unwrap()), View::Settled);
        let (Verdict::NoSolution(clashes), reading) = judge(&evidence) else { panic!("the clash is not shown") };
        assert!(clashes.contains(&first) && clashes.contains(&edited) && reading.doubtful.is_empty());
        assert_eq!(reading.printed[edited], puzzle[first]);
    }

    #[test]
    fn corrections_do_not_change_what_counts_as_a_clue_in_a_copied_puzzle() {
        let mut evidence = pictured(&Grid::EMPTY, &sample::puzzle());
        for (cell, digit) in sample::puzzle().digits() {
            evidence.cells[cell.index()] = Belief::certain(Entry::Printed(digit), View::Settled);
            let (verdict, reading) = judge(&evidence);
            assert!(matches!(verdict, Verdict::Solved(_)) && reading.by_hand);
            assert_eq!(reading.printed, sample::puzzle());
        }
    }
}
