//! Pages that tempt the scanner to say something false, each kind in many puzzles, styles and hands.

use sudokam::internal::eval::{Label, Tally};
use sudokam::{Grid, Scanner};
use sudokam_train::render::{Camera, Dice, Hand, Print, Shadow, Style, Typeface};
use sudokam_train::scenes::{Draft, Scribe, Studio, penned_digits};

use crate::puzzle;

const PAGES: usize = 12;
const CELL: f32 = 44.0;

/// The counts over the pages that `draw` makes, once it is checked that nothing false is said of any.
#[track_caller]
fn tally(kind: &str, draw: impl Fn(&Studio, Grid, &mut Camera, &mut Dice) -> Draft) -> Tally {
    let handwriting = penned_digits(20, &mut Dice::new(1));
    let (studio, mut scanner, mut total) = (Studio::built_in(&handwriting), Scanner::new().unwrap(), Tally::default());
    for page in 0..PAGES {
        let (name, dice) = (format!("{kind} {page}"), &mut Dice::new(page as u64));
        let mut camera = Camera { shadow: None, ..Camera::random(540, 540, CELL, 0.02, dice).refined() };
        let specimen = draw(&studio, puzzle(&name), &mut camera, dice).shoot(&camera, dice);
        let label =
            Label { medium: specimen.truth.medium, ..Label::page(specimen.truth.printed, specimen.truth.written) };
        let scan = scanner.scan(&specimen.photo.frame).unwrap();
        let tally = Tally::of(&label, Some(&scan));
        assert_eq!((tally.wrong, tally.blamed, tally.false_accusations), (0, 0, 0), "{name}: {}", scan.message());
        total += tally;
    }
    total
}

fn newspaper(studio: &Studio, puzzle: Grid, dice: &mut Dice) -> Draft {
    Draft::printed(&Style::newspaper(*dice.pick(&studio.typefaces)), puzzle, CELL, dice)
}

fn with_a_ballpoint<'a>(studio: &Studio<'a>, dice: &mut Dice) -> Scribe<'a> {
    let mut scribe = Scribe::random(studio, dice);
    scribe.hand = Hand { untidiness: scribe.hand.untidiness, ..Hand::BALLPOINT };
    scribe
}

#[test]
fn a_digit_that_was_struck_out_or_erased_is_never_a_mistake() {
    for (kind, take_back) in
        [("struck", Draft::strike_out as fn(&mut _, &Scribe, &mut _) -> _), ("erased", Draft::erase)]
    {
        let tally = tally(kind, |studio, puzzle, _, dice| {
            let (mut draft, scribe) = (newspaper(studio, puzzle, dice), with_a_ballpoint(studio, dice));
            draft.answer(&scribe, 0.4, 0.0, dice);
            (0..2).for_each(|_| _ = take_back(&mut draft, &scribe, dice));
            draft
        });
        assert!(tally.exact >= PAGES - 1 && tally.written_right * 50 >= tally.written * 49, "{kind}: {tally:?}");
    }
}

#[test]
fn show_through_is_not_read() {
    let tally = tally("show-through", |studio, puzzle, _, dice| {
        let mut draft = newspaper(studio, puzzle, dice);
        draft.show_through(*dice.pick(&studio.typefaces), dice.between(0.1, 0.3), dice);
        draft
    });
    assert_eq!((tally.exact, tally.invented), (PAGES, 0));
}

#[test]
fn an_error_in_neat_black_writing_is_the_writers_and_not_the_puzzles() {
    let tally = tally("neat", |studio, puzzle, _, dice| {
        let (mut draft, scribe) = (newspaper(studio, puzzle, dice), Scribe::random(studio, dice).neat(0.56, dice));
        let open = draft.truth.open();
        let wrong = open.iter().find(|(_, digit)| *digit != open[0].1).unwrap().1;
        draft.write(&scribe, open[0].0, wrong, dice);
        let share = dice.towards(0.0, 0.6);
        draft.answer(&scribe, share, 0.0, dice);
        draft
    });
    assert!(tally.mistakes == PAGES && tally.mistakes_found >= PAGES / 2, "{tally:?}");
}

#[test]
fn script_and_slanted_print_is_print() {
    let tally = tally("script", |studio, puzzle, _, dice| {
        let style = Style::newspaper(Typeface::sans());
        Draft::in_script(studio, &Style { print: Print { height: 0.62, ..style.print }, ..style }, puzzle, CELL, dice)
    });
    assert_eq!((tally.exact, tally.invented), (PAGES, 0));
}

#[test]
fn faint_pencil_off_centre_and_in_shadow_is_read_or_doubted() {
    let tally = tally("faint", |studio, puzzle, camera, dice| {
        let (mut draft, mut scribe) = (newspaper(studio, puzzle, dice), with_a_ballpoint(studio, dice).faint(dice));
        scribe.bias = dice.direction() * 0.1;
        camera.shadow = Some(Shadow { through: dice.place(9.0), inward: dice.direction() * 3.0, depth: 0.45 });
        draft.answer(&scribe, 0.5, 0.0, dice);
        draft
    });
    assert!(tally.exact >= PAGES - 1 && tally.written_right * 20 >= tally.written * 19, "{tally:?}");
    assert_eq!(tally.overlooked, 0);
}

#[test]
fn an_apps_notes_are_empty_and_its_entries_are_entries() {
    let tally = tally("app", |studio, puzzle, camera, dice| {
        *camera = Camera::perfect(540, 540, CELL);
        Draft::in_app(studio, puzzle, CELL, dice)
    });
    assert!(tally.exact >= PAGES - 2 && tally.written_right * 10 >= tally.written * 8, "{tally:?}");
    assert_eq!((tally.invented, tally.overlooked), (0, 0));
}
