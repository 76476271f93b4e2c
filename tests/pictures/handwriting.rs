//! Pages that someone has written on.

use sudokam::{Cell, Digit, Grid, Verdict};
use sudokam_train::render::{Colour, Hand, Page, Paint};

use crate::{assert_exact, puzzle, scan, solution};

/// The right digits for the first `count` empty cells of `puzzle(name)`.
fn answers(name: &str, count: usize) -> Grid {
    let (mut answers, puzzle) = (Grid::EMPTY, puzzle(name));
    let solution = solution(&puzzle);
    let open = solution.iter().filter(|&(cell, _)| puzzle[cell].is_none());
    open.take(count).for_each(|(cell, digit)| answers[cell] = Some(digit));
    answers
}

/// Twenty answers of which two are wrong, and the cells of those.
fn answers_with_mistakes(name: &str) -> (Grid, Vec<Cell>) {
    let mut answers = answers(name, 20);
    let wrong: Vec<_> = answers.iter().skip(4).step_by(9).collect();
    wrong.iter().for_each(|&(cell, digit)| answers[cell] = Digit::new(digit.get() % 9 + 1));
    (answers, wrong.into_iter().map(|(cell, _)| cell).collect())
}

#[test]
fn right_answers_are_counted() {
    for (count, message) in [(23, "All 23 right so far."), (81, "Complete and correct.")] {
        assert_eq!(scan(&Page::new(puzzle(message)).written(answers(message, count)).render()).message(), message);
    }
}

#[test]
fn mistakes_are_found_and_not_corrected() {
    let (written, wrong) = answers_with_mistakes("with mistakes");
    let reading = assert_exact("with mistakes", |page| page.written(written).rotation(95.0).render());
    assert_eq!((reading.written(), reading.mistakes()), (&written, &wrong[..]));
}

#[test]
fn pencil_marks_count_as_empty() {
    let marked = answers("with pencil marks", 25).iter().map(|(cell, _)| cell).collect::<Vec<_>>();
    let reading = assert_exact("with pencil marks", |page| page.pencil_marks(marked).render());
    assert_eq!(reading.written(), &Grid::EMPTY);
}

#[test]
fn show_through_is_never_a_mistake() {
    for seed in 0..6 {
        let reading = assert_exact(&format!("with show-through, {seed}"), |mut page| {
            (page.style.show_through, page.style.print.paint) = (0.14, Paint::Opaque(Colour::grey(0.4)));
            page.seed(seed).render()
        });
        assert_eq!(reading.mistakes(), [], "seed {seed}");
    }
}

#[test]
fn small_faint_writing_is_read() {
    let written = answers("in pencil", 30);
    let reading = assert_exact("in pencil", |mut page| {
        page.hand = Hand { height: 0.4, pen: Some(0.03), paint: Paint::Ink(Colour::grey(0.65)), ..Hand::BALLPOINT };
        page.size(900, 900).written(written).render()
    });
    assert_eq!(reading.written(), &written);
}

#[test]
fn entries_in_an_app_count_as_written() {
    for (name, dark) in [("an app", false), ("a dark app", true)] {
        let (entered, wrong) = answers_with_mistakes(name);
        let reading = assert_exact(name, |page| if dark { page.dark_mode() } else { page }.entered(entered).render());
        assert_eq!((reading.written(), reading.mistakes()), (&entered, &wrong[..]), "{name}");
    }
}

#[test]
fn a_puzzle_copied_by_hand_is_solved_and_says_so() {
    let scan = scan(&Page::new(Grid::EMPTY).written(puzzle("copied")).render());
    assert_eq!(scan.verdict(), &Verdict::Solved(solution(&puzzle("copied"))));
    assert!(scan.message().contains("by hand"), "{}", scan.message());
}
