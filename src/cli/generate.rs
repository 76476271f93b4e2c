//! `sudokam generate`: new puzzles, one a line.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fastrand::Rng;

use crate::sudoku::{Level, generate};

#[derive(clap::Args)]
pub struct Args {
    /// How hard: by the hardest technique that the puzzle needs
    #[arg(long, value_name = "L", default_value_t = Level::Medium, ignore_case = true, value_parser = levels())]
    level: Level,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many puzzles to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // Counting up from the seed would make neighbouring seeds print nearly the same list.
    let mut seeds = args.seed.map_or_else(Rng::new, Rng::with_seed);
    let mut out = io::stdout().lock();
    for _ in 0..args.count {
        writeln!(out, "{}", generate(args.level, seeds.u64(..)))?;
    }
    Ok(ExitCode::SUCCESS)
}
