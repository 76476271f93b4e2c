//! The puzzles that are fit to print, and a word on standard error about each that is not.

use std::io;
use std::path::PathBuf;

use super::Args;
use crate::booklet::{Entry, Fonts, Weight};
use crate::cli::batch::{self, Progress};
use crate::cli::pages::{shows_grid, shows_puzzle};
use crate::cli::reader::LazyScanner;
use crate::cli::solve::tasks;
use crate::cli::whole_page::{self, Contents, Origin};
use crate::scan::{Scan, Verdict};
use crate::sudoku::hint::{Candidate, Position};
use crate::sudoku::parse::{Bearing, Typed};
use crate::sudoku::{Level, Puzzle, Solutions, Symbols};
use crate::terminal::printable;

/// The most puzzles in one booklet.
const MOST_PUZZLES: usize = 10_000;

/// What came of one typed puzzle or one page.
#[derive(Default)]
struct Outcome {
    entries: Vec<Entry>,
    /// Lines for standard error.
    notes: String,
    exit_code: u8,
    /// Whether it is a cover, a page of solutions or the like, in a file that has other pages.
    is_passed_over: bool,
}

/// The entries in their inputs' order, with the exit code so far.
pub fn entries(args: &Args, files: &[PathBuf], fonts: &Fonts) -> anyhow::Result<(Vec<Entry>, u8)> {
    let work = files.iter().enumerate().flat_map(|(input, path)| tasks(path, true).map(move |task| (input, task)));
    let read = |scanner: &mut LazyScanner, (input, task): (usize, _)| {
        let (origin, contents) = whole_page::read(&files[input], task, &args.kinds, (scanner, args.reader));
        (input, Outcome::of(&origin, contents), origin)
    };
    let (mut entries, mut exit_code, mut progress, mut answered) = (Vec::new(), 0, Progress::start(), None);
    batch::run(args.jobs, work, read, |(input, mut outcome, origin)| {
        if !outcome.is_passed_over {
            answered = Some(input);
        } else if let Some((_, pages)) =
            origin.page.filter(|(number, pages)| number == pages && answered != Some(input))
        {
            outcome.note(&Origin { page: None, ..origin }, 1, &format!("none of its {pages} pages shows a puzzle"));
        }
        for mut entry in std::mem::take(&mut outcome.entries) {
            if let Err(error) = number_unless_drawable(&mut entry, fonts) {
                outcome.note(&origin, 0, &format!("digits stand in for its symbols, since {error}"));
            }
            entries.push(entry);
        }
        if !outcome.notes.is_empty() {
            progress.clear();
            batch::note(&outcome.notes);
        }
        exit_code = exit_code.max(outcome.exit_code);
        progress.update(|| format!("{} read; {}", entries.len(), origin.progress(input, files.len())));
        let too_many = || io::Error::other(format!("a booklet holds at most {MOST_PUZZLES} puzzles; split the input"));
        if entries.len() > MOST_PUZZLES { Err(too_many()) } else { Ok(()) }
    })?;

    // Grading takes far longer than solving, so it waits until the number of puzzles is known to be within the limit.
    let (total, mut done) = (entries.len(), 0);
    let grade = |(): &mut (), entry: &mut Entry| entry.level = level(entry);
    batch::run(args.jobs, entries.iter_mut(), grade, |()| {
        done += 1;
        progress.update(|| format!("{done} of {total} puzzles graded"));
        Ok(())
    })?;
    Ok((entries, exit_code))
}

impl Outcome {
    fn of(origin: &Origin, contents: anyhow::Result<Contents>) -> Self {
        let mut outcome = Self::default();
        match contents {
            Err(error) => outcome.note(origin, 2, &format!("{error:#}")),
            Ok(Contents::Typed(typed)) => outcome.add(origin, &typed.1, Some(&typed.0)),
            Ok(Contents::Picture(page)) => {
                let is_unread = |scan: &Scan| !shows_grid(scan) && scan.corners().is_some();
                if origin.is_among_pages() && !page.scans.iter().any(|scan| shows_puzzle(scan) || is_unread(scan)) {
                    return Self { is_passed_over: true, ..outcome };
                }
                for (scan, place) in page.scans.iter().zip(1..) {
                    let place = if page.scans.len() > 1 { format!(", puzzle {place}") } else { String::new() };
                    outcome.add(&format!("{origin}{place}"), scan, None);
                }
                page.remark().inspect(|remark| outcome.note(origin, 0, remark));
            }
        }
        outcome
    }

    fn add(&mut self, origin: &dyn std::fmt::Display, scan: &Scan, typed: Option<&Typed>) {
        let Some((puzzle, &solution)) = scan.puzzle().zip(scan.solution()) else {
            let exit_code = if *scan.verdict() == Verdict::GaveUp { 2 } else { 1 };
            return self.note(origin, exit_code, &format!("not printed. {}", scan.message()));
        };
        if scan.unknown_rules {
            let why = "not printed. It has rules that sudokam cannot draw: --rules classic prints it without them.";
            return self.note(origin, 1, why);
        }
        if let Some(names) = typed.and_then(|typed| typed.unread_names(Bearing::Remark)) {
            self.note(origin, 0, &format!("printed without {names}"));
        }
        let needs_candidates = |typed: &&Typed| typed.pencilled && !matches!(puzzle.solve(), Solutions::One(_));
        let struck = typed.filter(needs_candidates).map(|typed| typed.struck.clone()).unwrap_or_default();
        self.entries.push(Entry { puzzle, solution, level: None, struck });
    }

    fn note(&mut self, origin: &dyn std::fmt::Display, exit_code: u8, text: &str) {
        self.notes += &format!("sudokam: {origin}: {}\n", printable(text));
        self.exit_code = self.exit_code.max(exit_code);
    }
}

/// Where no font has one of an alphabet's symbols, the entry is given digits, and the error says which symbol.
fn number_unless_drawable(entry: &mut Entry, fonts: &Fonts) -> anyhow::Result<()> {
    let Symbols::Alphabet(alphabet) = entry.puzzle.clues().symbols() else { return Ok(()) };
    let Err(error) = fonts.set(&alphabet.to_string(), Weight::Medium) else { return Ok(()) };
    entry.puzzle = Puzzle::new(entry.puzzle.rules().clone(), entry.puzzle.clues().written_in(Symbols::Unnamed))?;
    entry.solution = entry.solution.written_in(Symbols::Unnamed);
    Err(error.into())
}

/// The level of the hardest hint on the way to the solution, as `hint --all` gives it.
fn level(entry: &Entry) -> Option<Level> {
    let mut position = Position::solved_by(&entry.puzzle, &entry.puzzle.clues().cleared(), entry.solution);
    position.strike(entry.struck.iter().map(|&(cell, digit)| Candidate { cell, digit }).collect::<Vec<_>>());
    let mut hardest = None;
    for step in position.steps() {
        hardest = hardest.max(Some(step.technique.level()));
        if hardest == Some(Level::Expert) {
            break;
        }
    }
    hardest
}
