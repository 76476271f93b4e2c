//! Pages that someone has written on.

use sudokam::{Cell, Digit, Grid, Verdict};
use sudokam_train::render::{Colour, Hand, Page, Paint};

use crate::{assert_exact, page, puzzle, scan, solution};

/// The right digits for the first `count` empty cells.
fn answers(count: usize) -> Grid {
    let mut answers = Grid::EMPTY;
    let solution = solution(&puzzle());
    solution
        .digits()
        .filter(|&(cell, _)| puzzle()[cell].is_none())
        .take(count)
        .for_each(|(cell, digit)| answers[cell] = Some(digit));
    answers
}

/// Twenty answers of which two are wrong, and the cells of those.
fn answers_with_mistakes() -> (Grid, Vec<Cell>) {
    let mut answers = answers(20);
    let wrong: Vec<_> = answers.digits().skip(4).step_by(9).collect();
    wrong.iter().for_each(|&(cell, digit)| answers[cell] = Digit::new(digit.get() % 9 + 1));
    (answers, wrong.into_iter().map(|(cell, _)| cell).collect())
}

#[test]
fn right_answers_are_counted() {
    assert_eq!(scan(&page().written(answers(23)).render()).message(), "All 23 right so far.");
    assert_eq!(scan(&page().written(answers(81)).render()).message(), "Complete and correct.");
}

#[test]
fn mistakes_are_found_and_not_corrected() {
    let (written, wrong) = answers_with_mistakes();
    let reading = assert_exact(&page().written(written).rotation(95.0).render(), "with mistakes");
    assert_eq!((reading.written(), reading.mistakes()), (&written, &wrong[..]));
}

#[test]
fn pencil_marks_count_as_empty() {
    let marked = answers(25).digits().map(|(cell, _)| cell).collect::<Vec<_>>();
    let reading = assert_exact(&page().pencil_marks(marked).render(), "with pencil marks");
    assert_eq!(reading.written(), &Grid::EMPTY);
}

#[test]
fn show_through_is_never_a_mistake() {
    for seed in 0..6 {
        let mut page = page().seed(seed);
        (page.style.show_through, page.style.print.paint) = (0.14, Paint::Opaque(Colour::grey(0.4)));
        assert_eq!(assert_exact(&page.render(), "with show-through").mistakes(), [], "seed {seed}");
    }
}

#[test]
fn small_faint_writing_is_read() {
    let mut page = page().size(900, 900).written(answers(30));
    page.hand = Hand { height: 0.4, pen: Some(0.03), paint: Paint::Ink(Colour::grey(0.65)), ..Hand::BALLPOINT };
    assert_eq!(assert_exact(&page.render(), "in pencil").written(), &answers(30));
}

#[test]
fn entries_in_an_app_count_as_written() {
    let (entered, wrong) = answers_with_mistakes();
    for page in [page().entered(entered), page().entered(entered).dark_mode()] {
        let reading = assert_exact(&page.render(), "an app");
        assert_eq!((reading.written(), reading.mistakes()), (&entered, &wrong[..]));
    }
}

#[test]
fn a_puzzle_copied_by_hand_is_solved_and_says_so() {
    let scan = scan(&Page::new(Grid::EMPTY).written(puzzle()).render());
    assert_eq!(scan.verdict(), &Verdict::Solved(solution(&puzzle())));
    assert!(scan.message().contains("by hand"), "{}", scan.message());
}
