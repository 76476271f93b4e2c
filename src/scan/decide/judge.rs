//! The verdict: solved, the puzzle's fault, or unsure.

use super::decode::{Candidate, decode};
use super::misfits::{MOST_REPAIRS, differences, misfits};
use super::{answers, blame, doubts, rivals};
use crate::scan::evidence::{CageEvidence, Evidence, Footing, View};
use crate::scan::{Reading, Rivals, Verdict};
use crate::sudoku::{Cell, Drawing, Grid, Rules, Solutions, Symbols};

/// The most that a repair may cost when the solution rests on the repaired cells.
const DEAREST_UNCHECKED_REPAIR: f32 = 3.0;
/// The solver's allowance for each question that is asked about one reading.
const STEPS: u64 = 500_000;

pub fn judge(evidence: &Evidence) -> (Verdict, Reading) {
    let (decoding, footing) = (decode(evidence), evidence.ruling.footing);
    let seen = evidence.oriented && evidence.count(|belief| belief.view == View::Hidden) == 0;
    if let ([only], true) = (&decoding.candidates[..], seen && decoding.exhaustive)
        && footing >= if only.cost > 0.0 { Footing::Sound } else { Footing::Unknown }
        && (footing > Footing::Unknown || !blame::has_entries_among_its_clues(evidence))
        && is_fair_repair(evidence, only, &decoding.first)
        && misfits(evidence, only).is_empty()
        && rivals::agree_with(evidence, &only.solution)
        && rivals::regrouped(evidence, &only.clues).is_empty()
    {
        let mut page = Reading { rules: Ok(only.rules.clone()), ..transcribe(evidence, only.clues) };
        page.repaired = differences(&only.clues, &decoding.first).collect();
        page.repaired.extend(evidence.ruling.cages.iter().filter_map(CageEvidence::unread));
        page.repaired.extend(only.swaps.iter().map(|(spot, _)| spot.cells[0]));
        answers::check(evidence, &only.solution, &mut page);
        // A lone digit that looks written is more likely a spoilt clue than a person's only answer.
        let may_be_all_print = page.mistakes.is_empty() && !evidence.is_well_written_on();
        if may_be_all_print || !rests_on_handwriting(only, &decoding.first) {
            return (Verdict::Solved(only.solution), page);
        }
    }
    let mut page = transcribe(evidence, decoding.first);
    let outcome =
        page.rules.as_ref().map_or(Solutions::GaveUp, |rules| rules.solve_within(&page.printed, &mut { STEPS }));
    let question = rivals::question(evidence, &decoding, &outcome, &page);
    let has_rival = question.as_ref().is_some_and(|question| *question != Rivals::Rules(Vec::new()));
    let is_firm = seen
        && evidence.regroupings.is_empty()
        && decoding.candidates.is_empty()
        && !has_rival
        && blame::is_fair(evidence, &outcome);
    let status = match &outcome {
        Solutions::None(clashes) if is_firm || blame::clashes_with_correction(evidence, clashes) => {
            Verdict::NoSolution(clashes.clone())
        }
        Solutions::Many(solution, _) if is_firm => Verdict::ManySolutions(*solution),
        _ if question.is_some() => {
            page.rivals = question;
            Verdict::Unsure
        }
        _ => {
            page.doubtful = rivals::regrouped(evidence, &page.printed);
            doubts::name(evidence, &decoding, &outcome, &mut page);
            Verdict::Unsure
        }
    };
    (status, page)
}

impl Candidate {
    fn is_solved_by(&self, clues: &Grid) -> bool {
        matches!(self.rules.solve_within(clues, &mut { STEPS }), Solutions::One(_))
    }
}

/// Whether the changes from the reader's first choice are few, and either cheap or confirmed by
/// the untouched clues.
fn is_fair_repair(evidence: &Evidence, candidate: &Candidate, first: &Grid) -> bool {
    let mut untouched = candidate.clues;
    // Taking a digit for print after all, as it was read, is no change of digit.
    let changed =
        |&place: &Cell| first[place].is_some() || candidate.clues[place] != evidence.at(place).likeliest_digit();
    let changes: Vec<_> = differences(&candidate.clues, first).filter(changed).collect();
    changes.iter().for_each(|&place| untouched[place] = None);
    // Nothing but their looks says what symbols without names are.
    let most = if evidence.symbols == Symbols::Unnamed { 0 } else { MOST_REPAIRS };
    // Where all marks are given, hardly any wrong set of them has a solution.
    let are_marks_checked = candidate.swaps.is_empty() || candidate.rules.all_marks_given();
    changes.len() <= most
        && (candidate.cost <= DEAREST_UNCHECKED_REPAIR || (are_marks_checked && candidate.is_solved_by(&untouched)))
}

/// Whether the solution needs a clue that the reader did not take for one. That may be an answer
/// after all, and no answer may decide the solution.
fn rests_on_handwriting(candidate: &Candidate, first: &Grid) -> bool {
    let mut print = candidate.clues;
    first.shape().cells().iter().filter(|&place| first[place].is_none()).for_each(|place| print[place] = None);
    print != candidate.clues && !candidate.is_solved_by(&print)
}

/// The page with its rules as first read, these clues, and the reader's own choice of handwriting everywhere else.
fn transcribe(evidence: &Evidence, printed: Grid) -> Reading {
    let (mut written, ruling) = (evidence.blank(), &evidence.ruling);
    for (place, belief) in evidence.beliefs().filter(|&(place, _)| printed[place].is_none()) {
        written[place] = belief.likeliest_digit().filter(|_| belief.written() > belief.empty);
    }
    let marked = |rules: Rules| ruling.marks.as_ref().and_then(|marks| marks.first(&rules)).unwrap_or(rules);
    let page = match (ruling.rules.clone().map(marked), &ruling.cages) {
        (rules, None) => Reading::under(rules, printed, written),
        (rules, Some(cages)) => {
            let mut drawing = rules.as_ref().map_or_else(|drawing| Drawing::clone(drawing), Drawing::of);
            cages.draw(&mut drawing);
            Reading::drawn(drawing, printed, written)
        }
    };
    Reading { by_hand: evidence.by_hand, ..page }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample;
    use crate::scan::evidence::Belief;
    use crate::scan::{Entry, Reading, Scan, Verdict};
    use crate::sudoku::{Cell, Digit, Grid, Solutions, solve};

    fn judged(evidence: &Evidence) -> (Verdict, Reading) {
        let (status, page) = judge(evidence);
        let scan = Scan::new(status, page);
        (scan.verdict().clone(), scan.reading().unwrap().clone())
    }

    fn correction(digit: Digit) -> Belief {
        Belief::certain(Entry::Printed(digit), 9, View::Settled)
    }

    #[test]
    fn a_wrong_digit_in_poor_view_may_be_a_misprint() {
        let puzzle = sample::puzzle();
        let Solutions::One(solution) = solve(&puzzle) else { panic!("the sample has one solution") };
        let mut written = Grid::EMPTY;
        let answers: Vec<_> = solution.iter().filter(|&(cell, _)| puzzle[cell].is_none()).take(9).collect();
        answers.iter().for_each(|&(cell, digit)| written[cell] = Some(digit));
        let (wrong, right) = answers[0];
        written[wrong] = Digit::new(right.get() % 9 + 1);

        for (view, verdict) in [(View::Clear, Verdict::Solved(solution)), (View::Suspect, Verdict::Unsure)] {
            let mut evidence = Evidence::pictured(puzzle, written);
            evidence.cells[wrong.number(9)].recast(0.05);
            evidence.cells[wrong.number(9)].view = view;
            let (found, reading) = judged(&evidence);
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
        let (needed, _) = puzzle.iter().find(is_needed).unwrap();
        let (cell, right) = solution.iter().find(|&(cell, _)| puzzle[cell].is_none()).unwrap();
        for (answer, verdict) in
            [(Some(right), Verdict::Solved(solution)), (Digit::new(right.get() % 9 + 1), Verdict::Unsure)]
        {
            let mut written = Grid::EMPTY;
            written[cell] = answer;
            let mut evidence = Evidence::pictured(puzzle, written);
            evidence.cells[needed.number(9)].recast(0.3);
            let (found, reading) = judged(&evidence);
            assert_eq!(found, verdict);
            assert_eq!([reading.repaired, reading.doubtful].concat(), [needed]);
        }
    }

    #[test]
    fn a_correction_stands_and_its_clash_is_shown_even_on_a_written_page() {
        let ([first, edited], puzzle) = ([0, 3].map(|index| Cell::numbered(index, 9).unwrap()), sample::puzzle());
        let mut evidence = Evidence::pictured(puzzle, format!("{:.<81}", ".8").parse().unwrap());
        evidence.cells[edited.number(9)] = correction(puzzle[first].unwrap());
        let (Verdict::NoSolution(clashes), reading) = judged(&evidence) else { panic!("the clash is not shown") };
        assert!(clashes.contains(&first) && clashes.contains(&edited) && reading.doubtful.is_empty());
        assert_eq!(reading.printed[edited], puzzle[first]);
    }

    #[test]
    fn corrections_do_not_change_what_counts_as_a_clue_in_a_copied_puzzle() {
        let mut evidence = Evidence::pictured(Grid::EMPTY, sample::puzzle());
        for (cell, digit) in sample::puzzle().iter() {
            evidence.cells[cell.number(9)] = correction(digit);
            let (verdict, reading) = judged(&evidence);
            assert!(matches!(verdict, Verdict::Solved(_)) && reading.by_hand);
            assert_eq!(reading.printed, sample::puzzle());
        }
    }
}
