//! What cannot be trusted is refused, with the cells and the advice that fit.

use sudokam::internal::sudoku::{Level, generate};
use sudokam::{Digit, Grid, Solutions, Verdict, solve};
use sudokam_train::render::{Dice, Lookalike, Page, Photo, damage};

use crate::{cell, page, puzzle, scan, solution};

#[track_caller]
fn assert_refused(photo: &Photo, advice: &str) {
    let scan = scan(photo);
    assert!(matches!(scan.verdict(), Verdict::Unsure | Verdict::NoGrid), "{:?}", scan.verdict());
    assert!(scan.message().contains(advice), "{}", scan.message());
}

#[test]
fn a_thumb_or_glare_over_clues_is_unsure_and_names_them() {
    let covered = [(page().thumb(cell(4, 7)), "uncover"), (page().light(0.7).glare(cell(4, 7), 1.2), "glare")];
    for (page, advice) in covered {
        let scan = scan(&page.render());
        assert_eq!(scan.verdict(), &Verdict::Unsure);
        assert!(scan.reading().unwrap().doubtful().contains(&cell(4, 7)));
        assert!(scan.message().contains(advice), "{}", scan.message());
    }
}

#[test]
fn each_weakness_gets_its_own_advice() {
    assert_refused(&page().shifted(0.0, 140.0).render(), "whole grid");
    assert_refused(&page().blur(5.5).render(), "steadier");
    assert_refused(&page().light(0.012).render(), "more light");
    assert_refused(&page().cell_size(9.0).blur(1.0).render(), "closer");
}

#[test]
fn a_misprint_is_named_and_never_repaired() {
    let mut misprinted = puzzle();
    misprinted[cell(1, 4)] = Digit::new(3);
    let scan = scan(&Page::new(misprinted).render());
    let Verdict::NoSolution(clashes) = scan.verdict() else { panic!("{}", scan.message()) };
    assert!(clashes.contains(&cell(1, 1)) && clashes.contains(&cell(1, 4)));
    assert_eq!(scan.reading().unwrap().printed(), &misprinted);
    assert!(scan.message().contains("row 1 has a 3 at both r1c1 and r1c4"), "{}", scan.message());
}

#[test]
fn no_blur_gets_a_misprint_repaired() {
    // Each wrong digit is one that the right digit could be taken for.
    let lookalikes = [(2, 7), (7, 1), (1, 7), (3, 8), (8, 6), (6, 5), (5, 6), (9, 8)];
    for (step, (right, wrong)) in lookalikes.into_iter().cycle().take(16).enumerate() {
        let mut misprinted = puzzle();
        let (cell, _) = puzzle().digits().find(|&(_, digit)| digit.get() == right).unwrap();
        misprinted[cell] = Digit::new(wrong);
        let mut page = Page::new(misprinted).seed(step as u64).blur(2.0 + 0.15 * step as f32);
        page.style.print.height = 0.85;
        if let Verdict::Solved(shown) = scan(&page.render()).verdict() {
            assert_eq!(shown[cell], misprinted[cell], "{right} misprinted as {wrong}");
        }
    }
}

#[test]
fn a_clear_puzzle_with_too_few_clues_has_many_solutions() {
    let mut sparse = puzzle();
    puzzle().digits().take(7).for_each(|(cell, _)| sparse[cell] = None);
    assert!(matches!(solve(&sparse), Solutions::Many(..)));
    assert!(matches!(scan(&Page::new(sparse).render()).verdict(), Verdict::ManySolutions(_)));
}

#[test]
fn other_grids_are_no_sudoku() {
    use Lookalike::{Crossword, KenKen, SixBySix, SixteenBySixteen, Table};
    assert_eq!(scan(&Page::new(Grid::EMPTY).render()).verdict(), &Verdict::NoGrid);
    for kind in [SixBySix, SixteenBySixteen, Crossword, Table, KenKen] {
        assert_eq!(scan(&Page::lookalike(kind).size(800, 700).render()).verdict(), &Verdict::NoGrid, "{kind:?}");
    }
}

#[test]
fn a_neighbour_is_no_answer_for_a_covered_puzzle() {
    let page = page().size(1000, 600).cell_size(32.0).neighbour(generate(Level::Easy, 1), 9.6, 0.0, 1.0);
    assert_eq!(scan(&page.glare(cell(5, 5), 1.3).render()).verdict(), &Verdict::Unsure);
}

#[test]
fn no_damage_gives_a_wrong_solution() {
    let (mut solved, mut refused) = (0, 0);
    for seed in 0..30 {
        let (puzzle, dice) = (generate(Level::Medium, seed % 5), &mut Dice::new(seed));
        let (photo, severity) = (Page::varied(puzzle, seed).render(), dice.between(0.1, 0.8));
        let photo = match seed % 3 {
            0 => damage::blur(&photo, severity),
            1 => damage::glare(&photo, severity, dice),
            _ => damage::shrink(&photo, severity),
        };
        match scan(&photo).verdict() {
            Verdict::Solved(shown) if *shown == solution(&puzzle) => solved += 1,
            Verdict::Unsure | Verdict::NoGrid => refused += 1,
            other => panic!("seed {seed}: {other:?}"),
        }
    }
    assert!(solved >= 3 && refused >= 3, "{solved} solved and {refused} refused: the damage is not graded");
}
