//! `sudokam generate`: new puzzles, one a line.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use fastrand::Rng;
use serde::Serialize;

use super::batch::note;
use super::rules::{kind_of, names};
use crate::sudoku::parse::Record;
use crate::sudoku::{Alphabet, Arrangement, Kind, Level, Puzzle, Recipe, Rule, Symbols};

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
    /// Cells a side: 4, 6, 8, 9, 10, 12 or 16, and for a jigsaw also 5 or 7
    #[arg(long, value_name = "N", default_value_t = 9)]
    size: usize,
    /// Rules to add, separated by commas. Anything but a plain 9x9 is printed as a line of JSON
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, value_parser = names())]
    rules: Vec<String>,
    /// Give only some of the dots, letters and signs, so that a bare edge says nothing
    #[arg(long)]
    some_marks: bool,
    /// How 9x9s overlap; it adds the rule overlap, whose default is a samurai
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = Arrangement::ALL.map(|it| it.name))]
    overlap: Option<String>,
    /// Write the puzzle in these symbols, one for each digit, as in a wordoku
    #[arg(long, value_name = "WORD")]
    alphabet: Option<Alphabet>,
}

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    puzzle: Record,
    level: &'static str,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::name)).try_map(|name| name.parse::<Level>())
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // Counting up from the seed would make neighbouring seeds print nearly the same list.
    let mut seeds = args.seed.map_or_else(Rng::new, Rng::with_seed);
    let mut out = io::stdout().lock();
    let (mut kind, mut told) = (kind_of(args.size, &args.rules), false);
    let asked = |it: &Arrangement| args.overlap.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(it.name));
    let arrangement = Arrangement::ALL.into_iter().find(asked).unwrap_or(Arrangement::ALL[0]);
    if args.overlap.is_some() {
        kind = kind.set(Rule::Overlap, true);
    }
    if let Some(length) = args.alphabet.map(|it| it.characters().len()).filter(|&length| length != kind.size) {
        anyhow::bail!("--alphabet has {length} symbols, and --size is {}", kind.size);
    }
    let symbols = args.alphabet.map_or(Symbols::FromOne, Symbols::Alphabet);
    let recipe = Recipe { kind, all_marks_given: !args.some_marks, arrangement };
    for _ in 0..args.count {
        let (puzzle, level) = recipe.generate(args.level, seeds.u64(..))?;
        let puzzle = Puzzle::new(puzzle.rules().clone(), puzzle.clues().written_in(symbols))?;
        if level != args.level && !std::mem::replace(&mut told, true) {
            note(&format!("sudokam: this kind seldom comes out {}; \"level\" says what each puzzle is\n", args.level));
        }
        if kind == Kind::CLASSIC && args.alphabet.is_none() {
            writeln!(out, "{}", puzzle.clues())?;
        } else {
            writeln!(out, "{}", serde_json::to_string(&Json { puzzle: Record::of(&puzzle), level: level.name() })?)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
