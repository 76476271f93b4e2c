//! `sudokam hint`: the next logical step, all of them, or those that settle one cell.

mod steps;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use self::steps::{Source, Stop};
use super::batch::{self, Progress};
use super::input;
use super::pages::first_puzzle;
use super::reader::{LazyScanner, Reader};
use super::report::{Report, Style};
use super::rules::Kinds;
use super::solve::{Destinations, Job, draw_lesson, jobs};
use crate::scan::Scan;
use crate::sudoku::Cell;
use crate::sudoku::hint::{Candidate, Explanation};
use crate::terminal::printable;
use crate::ui::stand_ins;
use crate::vision::Frame;

#[derive(clap::Args)]
#[command(after_help = "Exit code: 0 if every puzzle has one solution, 2 if any input cannot be read, otherwise 1.")]
pub struct Args {
    /// Pictures, PDFs, typed puzzles, links that hold a puzzle, and folders of files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each step, and a verdict for a puzzle that gets none
    #[arg(long)]
    json: bool,
    /// Print every step to the solution, with the level and rating
    #[arg(long)]
    all: bool,
    /// Stop short of the digit, to find the rest yourself
    #[arg(long, value_name = "STAGE", value_enum, default_value_t, conflicts_with = "all")]
    stop_at: Stop,
    /// Print only the steps that lead to this cell's digit, or that show why the one written there is wrong
    #[arg(long, value_name = "r4c7", value_parser = cell, conflicts_with_all = ["all", "stop_at"])]
    cell: Option<Cell>,
    /// Save the first step drawn on the picture, or on a clean grid; name a folder for several inputs
    #[arg(long, value_name = "OUT.png")]
    overlay: Option<PathBuf>,
    #[command(flatten)]
    kinds: Kinds,
    /// What reads the digits
    #[arg(long, value_enum, default_value_t)]
    reader: Reader,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

fn cell(text: &str) -> Result<Cell, &'static str> {
    let text = text.trim().to_ascii_lowercase();
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let numbers = text.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    numbers
        .and_then(|(row, column)| Cell::new(index(row)?, index(column)?))
        .ok_or("give a row and a column, as in r4c7")
}

/// What there is to say about one puzzle.
#[derive(Default)]
struct Outcome {
    out: String,
    errors: String,
    exit_code: u8,
}

/// A puzzle as it was read.
struct Read {
    scan: Scan,
    frame: Option<Frame>,
    /// The candidates that its pencil marks rule out.
    struck: Vec<Candidate>,
    elapsed: Duration,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let files = input::files(&args.files);
    let destinations = Destinations::new(&files, args.overlay.as_deref(), None)?;
    let work = files.iter().enumerate().flat_map(|(input, path)| jobs(path).enumerate().map(move |job| (input, job)));
    let advise = |scanner: &mut LazyScanner, (input, (index, job)): (usize, (usize, Job))| {
        let mut source = Source { file: &files[input].to_string_lossy(), line: None, page: None };
        // A file has one overlay, which shows its first puzzle.
        let overlay = destinations.overlay(input, None).filter(|_| index == 0).map(|path| (&destinations, path));
        match read(&args, scanner, job, &mut source) {
            Ok(read) => advise(&args, &source, read, overlay),
            Err(error) => unreadable(&args, &source, &format!("{error:#}")),
        }
    };
    let (mut progress, mut done, mut exit_code) = (Progress::start(), 0_u64, 0);
    batch::run(args.jobs, work, advise, |outcome| {
        progress.clear();
        io::stdout().write_all(outcome.out.as_bytes())?;
        batch::note(&outcome.errors);
        (done, exit_code) = (done + 1, exit_code.max(outcome.exit_code));
        if done > 1 {
            progress.update(|| format!("{done} puzzles done"));
        }
        Ok(())
    })?;
    Ok(ExitCode::from(exit_code))
}

/// Also notes where in its file the puzzle is.
fn read(args: &Args, scanner: &mut LazyScanner, job: Job, source: &mut Source) -> anyhow::Result<Read> {
    let (scan, frame, struck, elapsed) = match job {
        Job::Typed(parsed) => {
            source.line = (*parsed).as_ref().map_or_else(|error| error.line, |typed| Some(typed.line));
            let (typed, start) = ((*parsed)?, Instant::now());
            let struck = typed.struck.iter().map(|&(cell, digit)| Candidate { cell, digit }).collect();
            (args.kinds.typed(&typed)?, None, struck, start.elapsed())
        }
        Job::First(document) => {
            let page = first_puzzle(&document, (scanner, args.reader), |_| ())?;
            source.page = page.number;
            (args.kinds.overruled(page.found)?, Some(page.frame), Vec::new(), page.elapsed)
        }
        Job::Unreadable(error) => return Err(error),
    };
    Ok(Read { scan, frame, struck, elapsed })
}

fn advise(args: &Args, source: &Source, read: Read, overlay: Option<(&Destinations, PathBuf)>) -> Outcome {
    let Some(mut position) = read.scan.position() else {
        let errors = format!("sudokam: {source}: no hint. {}\n", read.scan.message());
        return refusal(args, source, Report::of(source.file, &read.scan, read.elapsed), errors);
    };
    position.strike(read.struck);
    let asked = position.clone();
    let Explanation { start: position, steps } = match args.cell {
        Some(cell) if !position.rules().places().contains(cell) => {
            return unreadable(args, source, &format!("the puzzle has no cell {cell}"));
        }
        Some(cell) => position.explain(cell),
        None => {
            let steps = position.clone().steps().take(if args.all { usize::MAX } else { 1 }).collect();
            Explanation { start: position, steps }
        }
    };
    let nothing =
        args.cell.map_or(steps::COMPLETE.to_owned(), |cell| format!("{cell} is a clue, so it needs no reason."));
    let mut outcome = Outcome::default();
    match (args.json, steps.is_empty(), args.cell) {
        (true, true, _) => outcome.errors = format!("{source}: {nothing}\n"),
        (true, false, _) => outcome.out = steps::json(&steps, source, position.rules().shape().width(), args.stop_at),
        (false, true, _) => outcome.out = format!("{source}: {nothing}\n"),
        (false, false, Some(cell)) => outcome.out = format!("{source}: {cell}{}\n", steps::numbered(&steps)),
        (false, false, None) => {
            outcome.out = format!("{source}: {}\n", steps::describe(&steps, args.all, args.stop_at))
        }
    }
    if let Some(key) = read.scan.symbol_key().filter(|_| !args.json && !steps.is_empty()) {
        outcome.out += &format!("{key}\n");
    }
    if let Some((destinations, path)) = overlay {
        let glyphs = read.scan.glyphs.as_deref();
        let (board, caption) = match glyphs {
            Some(_) => steps::illustrated_in(stand_ins(asked.rules().size()), &asked, args.cell, args.stop_at),
            None => steps::illustrated(&position, steps.first(), args.cell, args.stop_at),
        };
        let caption = if steps.is_empty() { nothing } else { caption };
        let picture = draw_lesson(&board, read.frame.as_ref().zip(read.scan.mesh.as_ref()), glyphs, &caption);
        if let Err(error) = destinations.save(&picture, &path) {
            outcome.errors += &format!("sudokam: {source}: {}\n", printable(&format!("{error:#}")));
            outcome.exit_code = 2;
        }
    }
    outcome
}

fn unreadable(args: &Args, source: &Source, cause: &str) -> Outcome {
    let errors = format!("sudokam: {}: {}\n", printable(source.file), printable(cause));
    refusal(args, source, Report::error(source.file, cause), errors)
}

/// For a program, the verdict as `solve` gives it; for a person, `errors`.
fn refusal(args: &Args, source: &Source, report: Report, errors: String) -> Outcome {
    let report = Report { line: source.line, page: source.page, ..report };
    let out = if args.json { report.render(Style::Json) } else { String::new() };
    Outcome { out, errors, exit_code: report.exit_code().max(1) }
}
