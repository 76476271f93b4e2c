//! The general solver, against the bit-board solver and against the oracle; and faulty rules.

use fastrand::Rng;
use sudokam::internal::sudoku::{Drawing, Edge};
use sudokam::{Cage, Cell, Digit, Grid, Level, Rules, RulesError, Solutions, Symbols, generate, solve};

use crate::oracle::Oracle;

fn at(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn solutions(answer: Solutions) -> Vec<Grid> {
    match answer {
        Solutions::None(_) => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Many(first, second) => vec![first, second],
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_two_solvers_agree_on_classic_puzzles() {
    let (mut rng, mut seen) = (Rng::with_seed(1), [0; 3]);
    for (seed, level) in (0..400).zip([Level::Easy, Level::Medium].into_iter().cycle()) {
        let mut grid = generate(level, seed);
        for _ in 0..rng.usize(..4) {
            grid[Cell::numbered(rng.usize(..81), 9).unwrap()] =
                Digit::new(rng.u8(..20)).filter(|digit| digit.get() <= 9);
        }
        let general = Rules::classic().solve_generally(&grid, &mut { Rules::STEPS });
        match (solve(&grid), &general) {
            (Solutions::None(cells), Solutions::None(places)) => {
                assert_eq!(cells, *places, "{grid}");
            }
            (Solutions::One(quick), Solutions::One(only)) => assert_eq!(quick, *only),
            (Solutions::Many(..), Solutions::Many(first, second)) => assert_ne!(first, second),
            (quick, _) => panic!("{grid}: {quick:?} against {general:?}"),
        }
        seen[solutions(general).len()] += 1;
    }
    assert!(seen.iter().all(|&times| times >= 30), "{seen:?}");
}

/// Cages of up to four cells on most of a full grid, now and then with a wrong sum.
fn random_cages(full: &Grid, rng: &mut Rng) -> Vec<Cage> {
    let mut cages: Vec<Cage> = Vec::new();
    for (place, value) in full.iter() {
        let touches = |other: &Cell| other.row().abs_diff(place.row()) + other.column().abs_diff(place.column()) == 1;
        let takes = |cage: &Cage| cage.places.len() < 4 && cage.places.iter().all(|&at| full[at] != Some(value));
        match cages.iter().position(|cage| cage.places.iter().any(touches) && takes(cage) && rng.u8(..4) > 0) {
            Some(index) => {
                cages[index].places.push(place);
                cages[index].sum += u16::from(value.get());
            }
            None => cages.push(Cage { sum: value.get().into(), places: vec![place] }),
        }
    }
    (0..rng.usize(..3)).for_each(|_| drop(cages.swap_remove(rng.usize(..cages.len()))));
    cages[0].sum += u16::from(rng.u8(..8) == 0);
    cages
}

#[test]
fn every_kind_has_as_many_solutions_as_the_oracle_finds() {
    let jigsaw = Rules::from_regions(6, b"aaabbbacabbdacebddcceeedfcceedfffffd").unwrap();
    let windoku = |size| Rules::plain(size).unwrap().with_windows(true).unwrap();
    let (tall, diagonal) = (Rules::boxed(6, 2).unwrap(), Rules::plain(6).unwrap().with_diagonals(true));
    let (mut rng, mut seen) = (Rng::with_seed(2), [0; 3]);
    for bare in [Rules::plain(4).unwrap(), windoku(4), tall, diagonal, jigsaw, windoku(9), Rules::classic()] {
        let size = bare.size();
        let full = solutions(bare.solve(&Grid::empty(size, Symbols::FromOne)))[0];
        for round in 0..60 {
            let cages = if round % 3 == 0 { Vec::new() } else { random_cages(&full, &mut rng) };
            let rules = bare.with_cages(cages).unwrap();
            let (oracle, mut clues) = (Oracle::new(&rules), full);
            let kept = rng.u8(if size == 9 { 45..60 } else { 10..50 });
            Cell::all(size).filter(|_| rng.u8(..100) >= kept).for_each(|place| clues[place] = None);
            clues[Cell::numbered(rng.usize(..size * size), size).unwrap()] =
                Digit::new(rng.u8(1..=2 * size as u8)).filter(|value| usize::from(value.get()) <= size);
            let found = solutions(rules.solve(&clues));
            assert_eq!(found.len() as u64, oracle.count(&clues, 2), "{rules:?} {clues}");
            assert!(found.iter().all(|solution| oracle.accepts(&clues, solution)), "{rules:?} {clues}");
            assert_eq!(Drawing::of(&rules).rules().as_ref(), Ok(&rules));
            seen[found.len()] += 1;
        }
    }
    assert!(seen.iter().all(|&times| times >= 40), "{seen:?}");
}

#[test]
fn an_empty_grid_of_every_size_has_several_solutions() {
    let sizes = [4, 6, 8, 9, 10, 12, 16].map(|size| Rules::plain(size).unwrap());
    let extras = [sizes[6].with_diagonals(true), sizes[6].with_windows(true).unwrap()];
    for rules in sizes.iter().chain(&extras) {
        let clues = Grid::empty(rules.size(), Symbols::FromOne);
        let found = solutions(rules.solve(&clues));
        assert!(found.len() == 2 && found.iter().all(|full| Oracle::new(rules).accepts(&clues, full)), "{rules:?}");
    }
}

#[test]
fn past_its_allowance_the_solver_gives_up() {
    let (rules, mut steps) = (Rules::plain(16).unwrap(), 500);
    assert_eq!(rules.solve_within(&Grid::empty(16, Symbols::FromOne), &mut steps), Solutions::GaveUp);
    assert_eq!(steps, 0);
}

#[test]
fn clashes_are_named_with_their_unit_or_cage() {
    let cage = |sum| vec![Cage { sum, places: vec![at(3, 3), at(3, 4), at(4, 4)] }];
    let caged = |sum| Rules::classic().with_cages(cage(sum)).unwrap();
    for (rules, places, expected) in [
        (Rules::classic().with_diagonals(true), vec![at(1, 9), at(9, 1)], "the rising diagonal has a 5 at both r1c9"),
        (Rules::classic().with_windows(true).unwrap(), vec![at(2, 8), at(4, 6)], "window 2 has a 5 at both r2c8"),
        (caged(17), vec![at(3, 3), at(4, 4)], "the cage at r3c3 has a 5 at both r3c3 and r4c4"),
        (caged(7), vec![at(4, 4)], "the cage at r3c3 cannot make 7 with its clues"),
        (caged(25), vec![], "the cage at r3c3 cannot make 25 in 3 cells"),
    ] {
        let mut clues = Grid::empty(9, Symbols::FromOne);
        places.iter().for_each(|&place| clues[place] = Digit::new(5));
        assert!(rules.clashes(&clues)[0].describe(&clues).starts_with(expected), "{expected}");
        let named = if places.len() == 2 { places } else { cage(0).remove(0).places };
        assert_eq!(rules.solve(&clues), Solutions::None(named));
    }
}

#[test]
fn bad_regions_and_cages_get_their_cause() {
    let regions = |labels: &str| Rules::from_regions(4, labels.as_bytes()).unwrap_err();
    assert_eq!(regions("aabb"), RulesError::RegionLabels(4, 16));
    assert_eq!(regions("aaabaabbccddccdd"), RulesError::RegionSize(at(1, 1), 5, 4));
    assert_eq!(regions("ababaabbccddccdd"), RulesError::RegionSplit(at(1, 1)));
    assert_eq!((Rules::plain(7), Rules::plain(25)), (Err(RulesError::Boxes(7)), Err(RulesError::Size(25))));
    assert_eq!(Rules::plain(6).unwrap().with_windows(true), Err(RulesError::Windows(6)));

    let four = Rules::plain(4).unwrap();
    let caged = |places: &[Cell]| four.with_cages(vec![Cage { sum: 9, places: places.to_vec() }]);
    assert_eq!(caged(&[]), Err(RulesError::EmptyCage(9)));
    assert_eq!(caged(&[at(1, 5)]), Err(RulesError::CageOutside(at(1, 5))));
    assert_eq!(caged(&[at(1, 2), at(1, 2)]), Err(RulesError::CagesOverlap(at(1, 2))));
    assert_eq!(caged(&Cell::all(4).take(5).collect::<Vec<_>>()), Err(RulesError::CageSize(at(1, 1), 5)));
    let mut drawing = Drawing::of(&caged(&[at(1, 1), at(1, 2), at(1, 3)]).unwrap());
    drawing.cages.set(Edge::Right(at(1, 1)), true);
    assert_eq!(drawing.rules(), Err(RulesError::CageSums(at(1, 2), 0)));
}

#[test]
fn a_rule_that_only_the_caption_gives_is_suggested() {
    let (puzzle, _) = sudokam::Puzzle::generate(9, &["diagonal"], Level::Medium, 1).unwrap();
    assert!(sudokam::Puzzle::from(*puzzle.clues()).suggested_rules().contains(&vec!["diagonal"]));
    assert!(puzzle.suggested_rules().is_empty() && sudokam::Puzzle::from(Grid::EMPTY).suggested_rules().is_empty());
}
