//! Killers in the looks that are hardest to tell from their grid.

use sudokam::{Puzzle, Verdict};
use sudokam_train::puzzles;
use sudokam_train::render::{
    Colour, Dice, Division, Figure, Leaf, Look, Outline, Photo, Print, Style, Symbols, Typeface,
};

use crate::scan;

/// A screenshot of a killer with dashed outlines, which `restyle` may change.
fn page(size: usize, seed: u64, restyle: impl Fn(&mut Look)) -> (Puzzle, Photo) {
    let dice = &mut Dice::new(seed);
    let puzzle = puzzles::pick((size, &["killer"]), dice);
    let mut leaf = Leaf::screenshot(Figure::of(&puzzle, Symbols::Numbers), Typeface::sans(), 76.0, dice);
    leaf.look = Look {
        style: Style { paper: Colour::WHITE, ..Style::newspaper(Typeface::sans()) },
        division: Division::HeavyLines,
        cage: Some(Outline { width: 0.025, period: 0.15, duty: 0.6, colour: Colour::BLACK }),
        inset: 0.11,
        sums: Print::new(Typeface::sans(), 0.17, Colour::BLACK),
        sum_margin: (0.09, 0.09),
        sum_corner: 0,
        styled: false,
        ..leaf.look
    };
    restyle(&mut leaf.look);
    let photo = leaf.render(dice);
    (puzzle, photo)
}

#[track_caller]
fn assert_solved(size: usize, restyle: impl Fn(&mut Look)) {
    for seed in 0..3 {
        let (puzzle, photo) = page(size, seed, &restyle);
        let scan = scan(&photo);
        assert_eq!(scan.verdict(), &Verdict::Solved(puzzles::solution(&puzzle)), "{seed}: {}", scan.message());
        assert_eq!(scan.puzzle(), Some(puzzle), "{seed}");
    }
}

#[test]
fn faint_lines_are_followed_between_dark_outlines() {
    assert_solved(9, |look| look.style.thin = 0.008);
}

#[test]
fn boxes_show_among_outlines_that_outweigh_them() {
    assert_solved(6, |look| {
        (look.style.thin, look.style.thick, look.inset) = (0.012, 0.045, 0.06);
        look.cage = Some(Outline { width: 0.03, period: 0.15, duty: 1.0, colour: Colour::BLACK });
    });
}

#[test]
fn large_sums_are_not_taken_for_clues() {
    assert_solved(6, |look| {
        (look.cage, look.sum_margin) = (None, (0.13, 0.14));
        look.sums.height = 0.27;
    });
}

#[test]
fn small_sums_are_read_in_any_corner() {
    for corner in 0..4 {
        assert_solved(9, |look| (look.sums.height, look.sum_corner) = (0.14, corner));
    }
}
