//! Pages that tempt the scanner to say something false, each kind in many puzzles.

use sudokam::internal::eval::{Label, Tally};
use sudokam::{Digit, Grid, Scanner};
use sudokam_train::faults::{FAULTS, Specimen};
use sudokam_train::render::{Colour, Dice, Hand, Page, Paint, Sheet, centre_of, penned};

use crate::puzzle;

const PAGES: usize = 10;

/// The counts over the pages that `draw` makes, once it is checked that nothing false is said of any.
#[track_caller]
fn tally(kind: &str, draw: impl Fn(Grid, f32, &mut Dice) -> Specimen) -> Tally {
    let (mut scanner, mut total) = (Scanner::new().unwrap(), Tally::default());
    for page in 0..PAGES {
        let (name, dice) = (format!("{kind} {page}"), &mut Dice::new(page as u64));
        let Specimen { photo, printed, written } = draw(puzzle(&name), page as f32 / PAGES as f32, dice);
        let scan = scanner.scan(&photo.frame).unwrap();
        let tally = Tally::of(&Label::page(printed, written), Some(&scan));
        assert_eq!((tally.wrong, tally.blamed, tally.false_accusations), (0, 0, 0), "{name}: {}", scan.message());
        total += tally;
    }
    println!("{kind}: {total:?}");
    total
}

#[track_caller]
fn with_fault(kind: &str) -> Tally {
    let (_, fault) = FAULTS.into_iter().find(|&(name, _)| name == kind).unwrap();
    tally(kind, |printed, severity, dice| {
        fault(Specimen { photo: Page::new(printed).render(), printed, written: Grid::EMPTY }, severity, dice)
    })
}

#[test]
fn a_digit_that_was_struck_out_or_erased_is_never_a_mistake() {
    for kind in ["struck-out", "erased"] {
        let tally = with_fault(kind);
        assert!(tally.exact >= PAGES - 1 && tally.written_right * 50 >= tally.written * 49, "{kind}: {tally:?}");
    }
}

#[test]
fn show_through_and_notes_on_discs_are_not_read() {
    for kind in ["show-through", "noted"] {
        let tally = with_fault(kind);
        assert!(tally.exact >= PAGES - 1 && tally.invented == 0, "{kind}: {tally:?}");
    }
}

#[test]
fn an_error_in_neat_black_writing_is_not_the_puzzles() {
    assert_eq!(with_fault("neat").mistakes, PAGES);
}

#[test]
fn faint_pencil_off_centre_and_in_shadow_is_read_or_doubted() {
    let tally = with_fault("faint");
    assert!(tally.exact >= PAGES - 1 && tally.written_right * 20 >= tally.written * 19, "{tally:?}");
    assert_eq!(tally.overlooked, 0);
}

#[test]
fn a_spine_through_the_grid_is_refused_and_two_pages_are_never_blamed() {
    assert!(with_fault("spine").refused >= PAGES - 1);
    assert!(with_fault("two-pages").refused >= PAGES / 2);
}

#[test]
fn a_curled_column_and_a_thick_border_are_read() {
    for kind in ["curled", "bordered"] {
        assert!(with_fault(kind).exact >= PAGES - 2, "{kind}");
    }
}

#[test]
fn script_print_is_print_because_it_repeats_itself() {
    let paint = Paint::Ink(Colour::grey(0.1));
    let script = Hand { pen: Some(0.07), slant: 0.2, untidiness: 0.0, grain: 0.0, paint, ..Hand::BALLPOINT };
    let tally = tally("script", |printed, _, dice| {
        let mut sheet = Sheet::over(&Page::new(Grid::EMPTY).render());
        for digit in Digit::all(9) {
            let glyph = penned(digit, dice);
            for (cell, _) in printed.iter().filter(|&(_, clue)| clue == digit) {
                script.write_at(&mut sheet, centre_of(cell.number(9)), &glyph, dice);
            }
        }
        Specimen { photo: sheet.to_photo(), printed, written: Grid::EMPTY }
    });
    assert_eq!((tally.exact, tally.invented), (PAGES, 0));
}
