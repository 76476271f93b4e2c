//! Pages with a rule's marks, and pages whose ink only looks like some.

use sudokam::internal::eval::{Label, Tally};
use sudokam::internal::sudoku::{Kind, generate_kind};
use sudokam::internal::vision::Point;
use sudokam::{Level, Puzzle, Scanner};
use sudokam_train::marked::{self, KINDS};
use sudokam_train::puzzles;
use sudokam_train::render::{
    Colour, Dice, Figure, Leaf, Page, Paint, Photo, Sheet, Style, Symbols, Typeface, centre_of, damage,
};

use crate::{puzzle, scan};

const PAGES: u64 = 6;

/// The counts over some pages, once it is checked that nothing false is said of any.
#[track_caller]
fn tally(name: &str, draw: impl Fn(f32, &mut Dice) -> (Photo, Label)) -> Tally {
    let (mut scanner, mut total) = (Scanner::new().unwrap(), Tally::default());
    for page in 0..PAGES {
        let (photo, label) = draw(page as f32 / PAGES as f32, &mut Dice::new(page));
        let scan = scanner.scan(&photo.frame).unwrap();
        let tally = Tally::of(&label, Some(&scan));
        assert_eq!(
            (tally.wrong, tally.blamed, tally.false_accusations),
            (0, 0, 0),
            "{name} {page}: {}",
            scan.message()
        );
        total += tally;
    }
    total
}

/// A screenshot in a newspaper's type.
fn drawn(puzzle: &Puzzle, seed: u64) -> Photo {
    let dice = &mut Dice::new(seed);
    let mut leaf = Leaf::screenshot(Figure::of(puzzle, Symbols::Numbers), Typeface::sans(), 52.0, dice);
    (leaf.look.style, leaf.look.division) =
        (Style::newspaper(Typeface::sans()), sudokam_train::render::Division::HeavyLines);
    leaf.render(dice)
}

fn generated(rules: &[&str], level: Level) -> Puzzle {
    generate_kind(rules.iter().fold(Kind::CLASSIC, |kind, rule| kind.with(rule).unwrap()), level, 1).unwrap().0
}

#[test]
fn most_pages_of_every_kind_are_solved_in_any_style() {
    for kind @ (name, _) in KINDS {
        let tally = tally(name, |_, dice| marked::page(kind, dice));
        assert!(2 * tally.exact >= PAGES as usize, "{name}: {tally:?}");
    }
}

#[test]
fn nothing_false_is_said_of_damaged_pages() {
    let solved: usize =
        KINDS.into_iter().map(|kind| tally(kind.0, |severity, dice| marked::damaged(kind, severity, dice)).exact).sum();
    assert!(solved >= KINDS.len(), "only {solved} were read, so that refusing them all would pass");
}

#[test]
fn signs_are_read_at_any_angle_and_in_a_mirror() {
    for rule in ["greater", "xv", "thermo"] {
        let puzzle = generated(&[rule], Level::Easy);
        let photo = drawn(&puzzle, 1);
        for turned in [damage::turn(&photo, 100.0), damage::turn(&photo, 215.0), damage::mirror(&photo)] {
            let scan = scan(&turned);
            assert_eq!(scan.puzzle().as_ref(), Some(&puzzle), "{rule}: {}", scan.message());
        }
    }
}

#[test]
fn a_page_with_no_digit_is_solved_as_it_is_held() {
    let marked = generated(&["kropki"], Level::Hard);
    let bare = Puzzle::new(marked.rules().clone(), sudokam::Grid::EMPTY).unwrap();
    let (solution, photo) = (puzzles::solution(&bare), drawn(&bare, 1));
    assert_eq!(scan(&photo).solution(), Some(&solution));
    let upside_down = scan(&damage::turn(&photo, 180.0)).solution().map(ToString::to_string);
    assert_eq!(upside_down, Some(solution.to_string().chars().rev().collect()));
}

#[test]
fn a_rule_of_the_caption_is_offered_on_top_of_the_marks() {
    let puzzle = generated(&["anti-knight", "thermo"], Level::Medium);
    let scan = scan(&drawn(&puzzle, 1));
    assert!(scan.solution().is_none() && scan.suggested_rules().contains(&vec!["anti-knight"]), "{}", scan.message());
}

#[test]
fn dust_and_highlights_on_a_classic_are_no_marks() {
    for seed in 0..PAGES {
        let (clues, dice) = (puzzle(&format!("dust {seed}")), &mut Dice::new(seed));
        let mut sheet = Sheet::over(&Page::new(clues).render());
        for _ in 0..40 {
            let (at, radius) = (dice.place(9.0), dice.between(0.015, 0.05));
            sheet.tile(at, Point::new(radius, radius), radius, Paint::Ink(Colour::grey(0.3)));
        }
        let chosen = dice.below(81);
        for cell in (0..81).filter(|cell| cell / 9 == chosen / 9 || cell % 9 == chosen % 9) {
            sheet.tile(centre_of(cell), Point::new(0.5, 0.5), 0.0, Paint::Ink(Colour::new(0.8, 0.87, 1.0)));
        }
        let scan = scan(&sheet.to_photo());
        assert_eq!(scan.puzzle(), Some(Puzzle::from(clues)), "{seed}: {}", scan.message());
    }
}

#[test]
fn a_nine_upside_down_is_not_taken_for_a_six() {
    // This page's only clues are a 9 and an 8, and its marks have one solution with a 6 too.
    let cells = |pairs: &[[usize; 2]], sum: u8| {
        pairs.iter().map(|cells| format!(r#"{{"kind":"sum","cells":{cells:?},"value":{sum}}}"#)).collect::<Vec<_>>()
    };
    let tens = [
        [1, 2],
        [3, 12],
        [4, 5],
        [13, 14],
        [15, 16],
        [21, 30],
        [38, 47],
        [42, 43],
        [58, 67],
        [66, 75],
        [76, 77],
        [78, 79],
    ];
    let fives = [[7, 16], [12, 21], [17, 26], [32, 33], [32, 41], [34, 43], [49, 50], [54, 63], [57, 66], [65, 66]];
    let (clues, marks) =
        (format!("{:.>21}{:.>44}{:.>16}", 8, 9, ""), [cells(&tens, 10), cells(&fives, 5)].concat().join(","));
    let puzzle: Puzzle =
        format!(r#"{{"printed":"{clues}","rules":["xv"],"all_marks_given":true,"marks":[{marks}]}}"#).parse().unwrap();
    let shown = scan(&damage::turn(&drawn(&puzzle, 1), 180.0)).solution().copied();
    assert!(shown.is_none_or(|shown| shown == puzzles::solution(&puzzle)));
}
