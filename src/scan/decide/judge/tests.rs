use super::*;
use crate::sample::puzzle;
use crate::scan::Entry;
use crate::sudoku::Digit;

fn solution() -> Grid {
    let Solutions::One(solution) = solve(&puzzle()) else { panic!("the sample has one solution") };
    solution
}

/// The evidence of a flawless picture.
fn pictured(printed: &Grid, written: &Grid) -> Evidence {
    let cells = Evidence::typed(printed, written).cells;
    Evidence::new(cells.into_iter().map(|belief| Belief { settled: false, ..belief }).collect(), Footing::Plain)
}

fn maybe_clue(evidence: &mut Evidence, cell: Cell, probability: f32) {
    evidence.cells[cell.index()].roles = [0.0, probability, 1.0 - probability, 0.0, 0.0, 0.0];
}

/// The first open cell, and a page with nothing written but a right or a wrong answer there.
fn one_answer(right: bool) -> (Cell, Grid) {
    let (cell, digit) = solution().digits().find(|&(cell, _)| puzzle()[cell].is_none()).unwrap();
    let mut written = Grid::EMPTY;
    written[cell] = if right { Some(digit) } else { Digit::new(digit.get() % 9 + 1) };
    (cell, written)
}

/// A clue without which the sample has several solutions.
fn needed_clue() -> Cell {
    let is_needed = |&cell: &Cell| {
        let mut rest = puzzle();
        rest[cell] = None;
        matches!(solve(&rest), Solutions::Many(..))
    };
    Cell::all().find(is_needed).unwrap()
}

#[test]
fn a_wrong_digit_that_may_be_print_may_be_a_misprint() {
    let (cell, written) = one_answer(false);
    for (print, verdict) in [(0.001, Verdict::Solved(solution())), (0.3, Verdict::Unsure), (0.9, Verdict::Unsure)] {
        let mut evidence = pictured(&puzzle(), &written);
        maybe_clue(&mut evidence, cell, print);
        let (found, reading) = judge(&evidence);
        assert_eq!(found, verdict);
        assert!([reading.mistakes, reading.doubtful].concat().contains(&cell));
    }
}

#[test]
fn a_solution_that_needs_a_written_digit_accuses_no_other() {
    for (right, verdict) in [(true, Verdict::Solved(solution())), (false, Verdict::Unsure)] {
        let mut evidence = pictured(&puzzle(), &one_answer(right).1);
        maybe_clue(&mut evidence, needed_clue(), 0.3);
        let (found, reading) = judge(&evidence);
        assert_eq!(found, verdict);
        assert_eq!([reading.repaired, reading.doubtful].concat(), [needed_clue()]);
    }
}

#[test]
fn each_footing_allows_one_thing_more() {
    let (mut repairable, mut sparse) = (pictured(&puzzle(), &Grid::EMPTY), puzzle());
    maybe_clue(&mut repairable, needed_clue(), 0.3);
    sparse[needed_clue()] = None;
    let pages = [pictured(&puzzle(), &Grid::EMPTY), repairable, pictured(&sparse, &Grid::EMPTY)];
    for (allowed, footing) in
        [Footing::None, Footing::MoreRules, Footing::Classic, Footing::Plain].into_iter().enumerate()
    {
        let decided = pages.each_ref().map(|page| judge(&Evidence { footing, ..page.clone() }).0 != Verdict::Unsure);
        assert_eq!(decided, [0, 1, 2].map(|page| page < allowed), "{footing:?}");
    }
}

#[test]
fn a_correction_stands_and_its_clash_is_shown_even_on_a_written_page() {
    let (first, edited) = (Cell::new(0).unwrap(), Cell::new(3).unwrap());
    let mut evidence = pictured(&puzzle(), &one_answer(true).1);
    evidence.cells[edited.index()] = Belief::settled(Entry::Printed(puzzle()[first].unwrap()));
    let (Verdict::NoSolution(clashes), reading) = judge(&evidence) else { panic!("the clash is not shown") };
    assert!(clashes.contains(&first) && clashes.contains(&edited) && reading.doubtful.is_empty());
    assert_eq!(reading.printed[edited], puzzle()[first]);
}

#[test]
fn corrections_do_not_change_what_counts_as_a_clue_in_a_copied_puzzle() {
    let mut evidence = pictured(&Grid::EMPTY, &puzzle());
    for (cell, digit) in puzzle().digits() {
        evidence.cells[cell.index()] = Belief::settled(Entry::Printed(digit));
        let (verdict, reading) = judge(&evidence);
        assert_eq!((verdict, reading.printed, reading.by_hand), (Verdict::Solved(solution()), puzzle(), true));
    }
}
