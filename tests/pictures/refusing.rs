//! What cannot be trusted is refused, with the cells and the advice that fit.

use sudokam::{Cell, Digit, Grid, Level, Solutions, Verdict, generate, solve};
use sudokam_train::render::{Dice, Lookalike, Page, Photo, damage};

use crate::{cell, puzzle, scan, solution};

fn page(name: &str) -> Page<'static> {
    Page::new(puzzle(name))
}

#[track_caller]
fn assert_refused(photo: &Photo, advice: &str) {
    let scan = scan(photo);
    assert!(matches!(scan.verdict(), Verdict::Unsure | Verdict::NoGrid), "{:?}", scan.verdict());
    assert!(scan.message().contains(advice), "{}", scan.message());
}

#[test]
fn a_thumb_or_glare_over_clues_is_unsure_and_names_them() {
    let covered =
        [(page("thumb").thumb(cell(4, 7)), "uncover"), (page("glare").light(0.7).glare(cell(4, 7), 1.2), "glare")];
    for (page, advice) in covered {
        let scan = scan(&page.render());
        assert_eq!(scan.verdict(), &Verdict::Unsure);
        assert!(scan.reading().unwrap().doubtful().contains(&cell(4, 7)));
        assert!(scan.message().contains(advice), "{}", scan.message());
    }
}

#[test]
fn each_weakness_gets_its_own_advice() {
    assert_refused(&page("cropped").shifted(0.0, 140.0).render(), "whole grid");
    assert_refused(&page("blurred").blur(5.5).render(), "steadier");
    assert_refused(&page("dim").light(0.012).render(), "more light");
    assert_refused(&page("far").cell_size(9.0).blur(1.0).render(), "closer");
}

#[test]
fn a_misprint_is_named_and_never_repaired() {
    let mut misprinted = Page::sample_puzzle();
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
    let mut read = 0;
    for (step, (right, wrong)) in lookalikes.into_iter().cycle().take(24).enumerate() {
        let mut misprinted = puzzle(&format!("misprint {step}"));
        let Some((cell, _)) = misprinted.iter().find(|&(_, digit)| digit.get() == right) else { continue };
        misprinted[cell] = Digit::new(wrong);
        let mut page = Page::new(misprinted).seed(step as u64).blur(1.0 + 0.15 * step as f32);
        page.style.print.height = if step % 2 == 0 { 0.6 } else { 0.8 };
        match (scan(&page.render()).verdict(), solve(&misprinted)) {
            (Verdict::Solved(shown), Solutions::One(truth)) if *shown == truth => read += 1,
            (Verdict::NoSolution(_), Solutions::None(_)) | (Verdict::ManySolutions(_), Solutions::Many(..)) => {
                read += 1
            }
            (Verdict::Unsure | Verdict::NoGrid, _) => {}
            (other, _) => panic!("{right} misprinted as {wrong}: {other:?}"),
        }
    }
    assert!(read >= 6, "only {read} were read, so that refusing them all would pass");
}

#[test]
fn one_missing_clue_is_the_puzzles_fault_and_many_may_be_a_rule_that_is_not_shown() {
    let without = |count: usize| {
        let mut sparse = Page::sample_puzzle();
        Page::sample_puzzle().iter().take(count).for_each(|(cell, _)| sparse[cell] = None);
        sparse
    };
    let fewest = (1..).find(|&count| matches!(solve(&without(count)), Solutions::Many(..))).unwrap();
    assert!(matches!(scan(&Page::new(without(fewest)).render()).verdict(), Verdict::ManySolutions(_)));
    assert_told(&Page::new(without(fewest + 7)).render(), Verdict::Unsure, "further rule");
}

#[track_caller]
fn assert_told(photo: &Photo, verdict: Verdict, words: &str) {
    let scan = scan(photo);
    assert!(*scan.verdict() == verdict && scan.message().contains(words), "{:?}: {}", scan.verdict(), scan.message());
}

#[test]
fn other_grids_are_no_sudoku() {
    use Lookalike::{Crossword, KenKen, Table};
    let photo = |kind| Page::lookalike(kind).size(800, 700).render();
    assert_told(&photo(Table), Verdict::NoGrid, "a table");
    assert_eq!(scan(&photo(Crossword)).verdict(), &Verdict::NoGrid);
    assert!(matches!(scan(&photo(KenKen)).verdict(), Verdict::NoGrid | Verdict::Unsure));
}

#[test]
fn a_grid_with_too_few_clues_or_clashing_digits_is_told_so() {
    assert_told(&Page::new(Grid::EMPTY).render(), Verdict::NoGrid, "no clues");
    let (mut sparse, mut table) = (Grid::EMPTY, Grid::EMPTY);
    puzzle("sparse").iter().step_by(2).take(11).for_each(|(cell, digit)| sparse[cell] = Some(digit));
    assert_told(&Page::new(sparse).render(), Verdict::Unsure, "holds 11 clues");
    let mut random = fastrand::Rng::with_seed(1);
    Cell::all(9).for_each(|cell| table[cell] = Digit::new(random.u8(0..=9)));
    assert_told(&Page::new(table).render(), Verdict::NoGrid, "clash throughout");
}

#[test]
fn a_neighbour_is_no_answer_for_a_covered_puzzle() {
    let page = page("neighbour").size(1000, 600).cell_size(32.0).neighbour(generate(Level::Easy, 1), 9.6, 0.0, 1.0);
    assert_refused(&page.glare(cell(5, 5), 1.3).render(), "glare");
}

#[test]
fn no_damage_gives_a_wrong_solution() {
    let (mut solved, mut refused) = (0, 0);
    for seed in 0..30 {
        let (puzzle, dice) = (generate(Level::Medium, seed), &mut Dice::new(seed));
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
