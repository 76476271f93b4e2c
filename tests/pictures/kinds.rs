//! Every other kind of Sudoku, from a picture to its solution.

use sudokam::internal::eval::{Label, Tally, Variant};
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit, Puzzle, Scan, Scanner, Solutions, Verdict};
use sudokam_train::render::{
    Canvas, Colour, Dice, Extra, Figure, Hand, Leaf, Page, Paint, Photo, Print, Sheet, Symbols, Typeface, damage,
    penned,
};
use sudokam_train::variants::{FAMILIES, leaf, puzzle};

use crate::scan;

/// A crisp page, in the first look in which its puzzle is solved, with the dice that draw it so.
fn legible(puzzle: &Puzzle) -> (Leaf<'static>, u64) {
    let page = |seed| (leaf(puzzle, Typeface::sans(), &mut Dice::new(seed)), seed);
    let solved =
        |(leaf, seed): &(Leaf, u64)| scan(&leaf.render(&mut Dice::new(*seed))).puzzle().as_ref() == Some(puzzle);
    (0..4).map(page).find(solved).expect("one of four looks is read")
}

#[test]
fn each_family_is_solved_at_any_angle_and_never_wrongly() {
    for (name, kinds) in FAMILIES {
        let mut total = Tally::default();
        for (seed, &kind) in (0..12).zip(kinds.iter().cycle()) {
            let (puzzle, dice) = (puzzle(kind, seed), &mut Dice::new(seed));
            let photo =
                leaf(&puzzle, dice.pick::<&Typeface>(&[Typeface::sans(), Typeface::serif()]), dice).render(dice);
            let scan = scan(&damage::turn(&photo, 30.0 * seed as f32));
            total += Tally::of(&Label::of_variant(Variant::Known(puzzle.into())), Some(&scan));
        }
        println!("{name}: {total:?}");
        assert!(total.exact >= 9 && total.wrong + total.blamed == 0, "{name}: {total:?}");
    }
}

#[test]
fn the_verdict_and_the_reading_serve_every_size() {
    let six = puzzle((6, &[]), 0);
    let (leaf, seed) = legible(&six);
    let (scan, Solutions::One(solution)) = (scan(&leaf.render(&mut Dice::new(seed))), six.solve()) else { panic!() };
    assert_eq!((scan.verdict(), scan.reading().unwrap().printed()), (&Verdict::Solved(solution), six.clues()));
}

#[test]
fn handwriting_is_checked_on_every_kind_up_to_nine() {
    for kind in [(6, &[][..]), (9, &["jigsaw"]), (9, &["diagonal"]), (9, &["killer"])] {
        let puzzle = puzzle(kind, 0);
        let ((leaf, seed), Solutions::One(solution)) = (legible(&puzzle), puzzle.solve()) else { panic!("{kind:?}") };
        let open: Vec<_> = solution.iter().filter(|&(place, _)| puzzle.clues()[place].is_none()).step_by(2).collect();
        let wrong = open[1].0;
        let (photo, _) = leaf.render_with(&mut Dice::new(seed), |sheet, dice| {
            for &(place, value) in &open {
                let digit = if place == wrong { value.get() % kind.0 as u8 + 1 } else { value.get() };
                let (hand, glyph) = (Hand { height: 0.5, ..Hand::BALLPOINT }, penned(Digit::new(digit).unwrap(), dice));
                hand.write(sheet, leaf.figure.centre(place.number(kind.0)) + Point::new(0.03, 0.05), &glyph, dice);
            }
        });
        let scan = scan(&photo);
        assert_eq!(scan.solution(), Some(&solution), "{kind:?}: {}", scan.message());
        assert_eq!(scan.reading().unwrap().mistakes(), [wrong], "{kind:?}: {}", scan.message());
    }
}

#[test]
fn a_killer_with_a_misprinted_sum_is_refused_and_its_sums_are_questioned() {
    let (mut leaf, seed) = legible(&puzzle((9, &["killer"]), 0));
    leaf.figure.cages[5].sum += 1;
    let scan = scan(&leaf.render(&mut Dice::new(seed)));
    assert_eq!(scan.verdict(), &Verdict::Unsure);
    assert!(scan.message().contains("the sum in "), "{}", scan.message());
}

#[test]
fn marks_that_make_no_sense_leave_only_the_clues_to_solve_by_and_unknown_ones_are_named() {
    let puzzle = Puzzle::from(crate::puzzle("dots"));
    for (seed, extra) in (0..).zip(Extra::ALL) {
        let (mut figure, dice) =
            (Figure { extra: Some(extra), ..Figure::of(&puzzle, Symbols::Numbers) }, &mut Dice::new(seed));
        let sparse = seed % 2 == 0;
        Cell::all(9).filter(|place| sparse && place.row() < 2).for_each(|place| figure.clues[place.number(9)] = 0);
        let scan = scan(&crate::looks::leaf(figure, 44.0, dice).render(dice));
        match scan.verdict() {
            Verdict::Solved(_) => assert!(!sparse && scan.puzzle().is_some_and(|read| read.solve() == puzzle.solve())),
            verdict => assert!(matches!(verdict, Verdict::Unsure | Verdict::NoGrid), "{extra:?}"),
        }
        assert!(scan.reading().is_none_or(|page| page.mistakes().is_empty()), "{extra:?}: {}", scan.message());
        let is_told = scan.message().contains("rules that sudokam does not know");
        assert!(is_told || !matches!(extra, Extra::Arrows | Extra::Outside), "{extra:?}: {}", scan.message());
    }
}

#[test]
fn small_grids_are_told_apart_across_a_gutter_one_cell_wide() {
    let puzzles = [0, 1].map(|seed| puzzle((6, &[]), seed));
    let mut sheet = Sheet::new(40.0, 3.0, Colour::WHITE);
    let ink = Paint::Opaque(Colour::grey(0.0));
    for (puzzle, left) in puzzles.iter().zip([-2.0, 5.0]) {
        let at = |x: usize, y: usize| Point::new(left + x as f32, y as f32);
        for line in 0..=6 {
            sheet.line(at(line, 0), at(line, 6), if line % 3 == 0 { 0.08 } else { 0.02 }, ink);
            sheet.line(at(0, line), at(6, line), if line % 2 == 0 { 0.08 } else { 0.02 }, ink);
        }
        for (place, value) in puzzle.clues().iter() {
            let centre = at(place.column(), place.row()) + Point::new(0.5, 0.5);
            Print::new(Typeface::sans(), 0.55, Colour::grey(0.0)).text(&mut sheet, centre, &value.get().to_string());
        }
    }
    let scans = Scanner::new().unwrap().scan_all(&sheet.to_photo().frame).unwrap();
    assert_eq!(scans.iter().map(Scan::puzzle).collect::<Vec<_>>(), puzzles.map(Some));
}

#[test]
fn every_puzzle_of_a_page_comes_in_reading_order_however_the_page_lies() {
    let puzzles = ["a", "b", "c", "d", "e", "f"].map(crate::puzzle);
    let pages =
        puzzles.map(|puzzle| Canvas::from_frame(&Page::new(puzzle).size(400, 400).cell_size(36.0).render().frame));
    let at = |at: Point| {
        pages[(at.y / 400.0) as usize * 2 + (at.x / 400.0) as usize].sample(Point::new(at.x % 400.0, at.y % 400.0))
    };
    let photo = Photo { frame: Canvas::from_fn(800, 1200, at).to_frame(), ..Page::new(puzzles[0]).render() };
    for degrees in [0.0, 90.0, 187.0] {
        let scans = Scanner::new().unwrap().scan_all(&damage::turn(&photo, degrees).frame).unwrap();
        assert_eq!(
            scans.iter().map(|scan| *scan.reading().unwrap().printed()).collect::<Vec<_>>(),
            puzzles,
            "{degrees}"
        );
    }
}
