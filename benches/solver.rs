//! Times the solver, with its uniqueness check, and the generator.
//!
//! `cargo bench --bench solver` makes its own puzzles; `cargo bench --bench solver -- FILE...` times those files.

use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::time::{Duration, Instant};

use fastrand::Rng;
use sudokam::internal::sudoku::parse;
use sudokam::{Cell, Digit, Grid, Level, Rules, generate, solve};

const PUZZLES_A_LEVEL: u64 = 200;
const SPARSE_GRIDS: usize = 200_000;

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds `--bench`.
    let files: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    println!("{:<40} {:>7} {:>9} {:>9} {:>9}", "", "count", "median ms", "mean ms", "worst ms");
    for file in &files {
        let text = File::open(file).map_err(|error| format!("{file}: {error}"))?;
        let puzzles =
            parse::puzzles(text).collect::<Result<Vec<_>, _>>().map_err(|error| format!("{file}: {error}"))?;
        // Rules keep the tables that their first solution makes, so each run gets fresh ones and pays for that too.
        report(file, &puzzles, |typed| match (typed.puzzle.rules(), typed.puzzle.clues()) {
            (rules, clues) if *rules == Rules::classic() => Ok(rules.solve(clues)),
            (rules, clues) => rules.with_cages(rules.cages().to_vec()).map(|fresh| fresh.solve(clues)),
        });
    }
    if files.is_empty() {
        let seeds: Vec<u64> = (0..PUZZLES_A_LEVEL).collect();
        for level in Level::ALL {
            report(&format!("generate {level}"), &seeds, |&seed| generate(level, seed));
            report(
                &format!("solve {level}"),
                &seeds.iter().map(|&seed| generate(level, seed)).collect::<Vec<_>>(),
                solve,
            );
        }
        let mut rng = Rng::with_seed(1);
        report(
            "solve random sparse grids",
            &(0..SPARSE_GRIDS).map(|_| sparse_grid(&mut rng)).collect::<Vec<_>>(),
            solve,
        );
    }
    Ok(())
}

/// Each input counts with the best of five runs, so that the worst case is the code's and not the scheduler's.
fn report<I, O>(name: &str, inputs: &[I], work: impl Fn(&I) -> O) {
    let once = |input| {
        let start = Instant::now();
        black_box(work(black_box(input)));
        start.elapsed()
    };
    let mut times: Vec<Duration> =
        inputs.iter().map(|input| (1..5).fold(once(input), |best, _| best.min(once(input)))).collect();
    let mean = times.iter().sum::<Duration>().as_secs_f64() / times.len() as f64;
    times.sort();
    let median = times.get(times.len() / 2).map_or(0.0, Duration::as_secs_f64);
    let worst = times.iter().max().map_or(0.0, Duration::as_secs_f64);
    println!("{name:<40} {:>7} {:>9.4} {:>9.4} {:>9.3}", times.len(), median * 1e3, mean * 1e3, worst * 1e3);
}

/// Up to 30 random digits that do not clash: the kind of grid that stalls plain backtracking.
fn sparse_grid(rng: &mut Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    for _ in 0..rng.usize(10..=30) {
        let digit = Digit::new(rng.u8(1..=9));
        let block = |cell: Cell| (cell.row() / 3, cell.column() / 3);
        let see = |a: Cell, b: Cell| a.row() == b.row() || a.column() == b.column() || block(a) == block(b);
        let fits = |&cell: &Cell| Cell::all(9).all(|other| !see(cell, other) || grid[other] != digit);
        if let Some(cell) = Cell::numbered(rng.usize(..81), 9).filter(fits) {
            grid[cell] = digit;
        }
    }
    grid
}
