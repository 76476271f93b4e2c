//! The solver against the rules themselves and against a plain reference, and the backtracking trace.

use fastrand::Rng;
use sudokam::internal::sudoku::trace::{Move, Trace};
use sudokam::{Cell, Digit, Grid, Level, Solutions, generate, solve};

use crate::{collection, collection_path};

/// Whether no other cell of its row, column or box holds the digit. It shares no code with the solver.
fn fits(grid: &Grid, cell: Cell, digit: Digit) -> bool {
    let block = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    let sees =
        |other: Cell| other.row() == cell.row() || other.column() == cell.column() || block(other) == block(cell);
    !grid.iter().any(|(other, held)| held == digit && other != cell && sees(other))
}

/// The number of solutions, up to two, of a grid without clashes.
fn reference_count(mut grid: Grid) -> usize {
    let options = |cell| Digit::all(9).filter(|&digit| fits(&grid, cell, digit)).collect::<Vec<_>>();
    let open = Cell::all(9).filter(|&cell| grid[cell].is_none()).map(|cell| (cell, options(cell)));
    let Some((cell, digits)) = open.min_by_key(|(_, digits)| digits.len()) else { return 1 };
    let mut count = 0;
    for digit in digits {
        grid[cell] = Some(digit);
        count += reference_count(grid);
        if count >= 2 {
            return 2;
        }
    }
    count
}

/// The number of solutions that the solver reports, each checked against the rules and the clues.
fn checked_count(puzzle: &Grid) -> usize {
    let solutions = match solve(puzzle) {
        Solutions::None(_) => vec![],
        Solutions::One(only) => vec![only],
        Solutions::Many(first, second) => vec![first, second],
        Solutions::GaveUp => panic!("the search of a classic puzzle has no bound"),
    };
    for solution in &solutions {
        assert!(Cell::all(9).all(|cell| solution[cell].is_some_and(|digit| fits(solution, cell, digit))), "{puzzle}");
        assert!(puzzle.iter().all(|(cell, digit)| solution[cell] == Some(digit)), "{puzzle}");
    }
    assert!(solutions.len() < 2 || solutions[0] != solutions[1], "{puzzle}");
    solutions.len()
}

/// Writes a random digit into a random cell, unless it would clash.
fn scribble(grid: &mut Grid, rng: &mut Rng) {
    let (cell, digit) = (Cell::numbered(rng.usize(..81), 9).unwrap(), Digit::new(rng.u8(1..=9)).unwrap());
    if fits(grid, cell, digit) {
        grid[cell] = Some(digit);
    }
}

#[test]
fn misread_puzzles_have_as_many_solutions_as_the_reference_finds() {
    let mut rng = Rng::with_seed(1);
    let mut seen = [0; 3];
    for seed in 0..200 {
        let mut grid = generate(Level::Easy, seed);
        (0..rng.usize(..12)).for_each(|_| grid[Cell::numbered(rng.usize(..81), 9).unwrap()] = None);
        (0..rng.usize(..5)).for_each(|_| scribble(&mut grid, &mut rng));
        let count = checked_count(&grid);
        assert_eq!(count, reference_count(grid), "{grid}");
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&times| times >= 20), "{seen:?}");
}

#[test]
fn sparse_grids_keep_their_number_of_solutions_when_transposed_and_relabelled() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let mut grid = Grid::EMPTY;
        (0..rng.usize(10..40)).for_each(|_| scribble(&mut grid, &mut rng));
        let mut labels: Vec<Digit> = Digit::all(9).collect();
        rng.shuffle(&mut labels);
        let mut twin = Grid::EMPTY;
        for (cell, digit) in grid.iter() {
            twin[Cell::numbered(9 * cell.column() + cell.row(), 9).unwrap()] =
                Some(labels[usize::from(digit.get()) - 1]);
        }
        assert_eq!(checked_count(&grid), checked_count(&twin), "{grid}");
    }
}

#[test]
fn grids_that_exhaust_the_quick_search_are_settled_by_restarts() {
    for (grid, count) in [
        ("..9.........3.2.8....8..2.3...........1.29......5......9...3.57..7.............4.", 0),
        ("........7.39.1........6...8.2.6..3.......7....9853.....6.4...........1....5...9..", 0),
        (".3........1............1....41.......8..4........1................3..8.4.........", 2),
        ("....4...3..58.6...4.....9...........2..................3....1..........4.4.1..3.9", 2),
    ] {
        assert_eq!(checked_count(&grid.parse().unwrap()), count, "{grid}");
    }
}

#[test]
fn exactly_the_clashing_clues_are_named() {
    let mut grid = Grid::EMPTY;
    for (cell, digit) in [(0, 5), (8, 5), (30, 7), (40, 7), (20, 2), (74, 2), (60, 9), (44, 1)] {
        grid[Cell::numbered(cell, 9).unwrap()] = Digit::new(digit);
    }
    assert_eq!(
        solve(&grid),
        Solutions::None([0, 8, 20, 30, 40, 74].map(|cell| Cell::numbered(cell, 9).unwrap()).to_vec())
    );
    assert_eq!(Trace::new(&grid.into()).next(), None);
}

#[test]
fn a_trace_makes_legal_moves_and_ends_at_the_solution() {
    let mut taken_back = 0;
    for (seed, level) in (0..12).zip(Level::ALL.into_iter().cycle()) {
        let puzzle = generate(level, seed);
        let (mut grid, mut placed, mut trace) = (puzzle, Vec::new(), Trace::new(&puzzle.into()));
        while let Some(change) = trace.next() {
            match change {
                Move::Place(cell, digit) => {
                    assert!(grid[cell].replace(digit).is_none() && fits(&grid, cell, digit));
                    placed.push(cell);
                }
                Move::TakeBack(cell) => {
                    assert_eq!(placed.pop(), Some(cell));
                    grid[cell] = None;
                    taken_back += 1;
                }
            }
            assert_eq!(*trace.grid(), grid);
        }
        assert_eq!(solve(&puzzle), Solutions::One(grid));
    }
    assert!(taken_back > 0);
}

#[test]
fn an_easy_puzzle_still_shows_backtracking() {
    let sample = sudokam_train::render::Page::sample_puzzle();
    assert!(Trace::new(&sample.into()).any(|step| matches!(step, Move::TakeBack(_))));
}

#[test]
#[ignore = "needs the puzzle collections in SUDOKAM_DATA"]
fn every_collected_puzzle_has_its_one_solution() {
    for (name, count) in [
        ("17clue.txt", 49_158),
        ("top1465.txt", 1465),
        ("hardest375.txt", 375),
        ("formats/boxed-ascii.dat", 1),
        ("formats/lines-bom-comment.sdk", 5),
        ("formats/p096_sudoku.txt", 50),
        ("formats/sadman-fileformatexample.sdk", 1),
    ] {
        let puzzles = collection(name);
        assert_eq!(puzzles.len(), count, "{name}");
        assert!(puzzles.iter().all(|puzzle| checked_count(puzzle) == 1), "{name}");
    }
}

#[test]
#[ignore = "needs the puzzle collections in SUDOKAM_DATA"]
fn every_freezer_has_its_stated_number_of_solutions() {
    let text = std::fs::read_to_string(collection_path("freezers.txt")).unwrap();
    let stated: Vec<usize> = text.lines().filter_map(|line| line.split_once(' ')?.1.parse().ok()).collect();
    assert!(!stated.is_empty());
    assert_eq!(collection("freezers.txt").iter().map(checked_count).collect::<Vec<_>>(), stated);
}
