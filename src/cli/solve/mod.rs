//! `sudokam solve`: pictures and typed puzzles in, verdicts out.

mod args;
mod count;
mod jobs;
mod overlay;
mod pictures;
mod solver;

pub use args::Args;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use super::batch::{self, Progress};
use super::input;
use super::report::Style;
pub use jobs::{Job, Task, jobs, tasks};
pub use overlay::{draw_lesson, draw_marking};
pub use pictures::{Destinations, Inputs, page_file};
use solver::{Outcome, Solver};

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let files = input::files(&args.files);
    let printer = Printer {
        progress: Progress::start(),
        json: args.json,
        files: files.len(),
        done: 0,
        exit_code: 0,
        answered: None,
    };
    let printer = Mutex::new(printer);
    let printer = || printer.lock().unwrap_or_else(PoisonError::into_inner);
    let solver = Solver {
        args: &args,
        files: &files,
        style: Style::for_stdout(args.json),
        destinations: Destinations::new(&files, args.overlay.as_deref(), args.dump.as_deref())?,
        passed: &|input, number, pages| printer().count(input, Some((number, pages))),
    };
    let tasks =
        files.iter().enumerate().flat_map(|(input, path)| jobs::tasks(path, args.all).map(move |task| (input, task)));
    batch::run(
        args.jobs,
        tasks,
        |scanner, (input, task)| solver.solve(scanner, input, task),
        |done| printer().print(done),
    )?;
    Ok(ExitCode::from(printer().exit_code))
}

/// Prints outcomes in their order, with progress between them.
struct Printer {
    progress: Progress,
    json: bool,
    files: usize,
    /// How many reports are printed.
    done: u64,
    exit_code: u8,
    /// The last input of which anything was said.
    answered: Option<usize>,
}

impl Printer {
    fn print(&mut self, outcome: Outcome) -> io::Result<()> {
        // A cover or a page of text is no failure, unless the whole file has nothing else.
        let is_last = outcome.page.is_none_or(|(number, pages)| number == pages);
        if !outcome.blank || is_last && self.answered != Some(outcome.input) {
            self.progress.clear();
            for report in &outcome.reports {
                let gap = if self.done > 0 && !self.json { "\n" } else { "" };
                io::stdout().write_all((gap.to_owned() + report).as_bytes())?;
                self.done += 1;
            }
            batch::note(&outcome.errors);
            (self.answered, self.exit_code) = (Some(outcome.input), self.exit_code.max(outcome.exit_code));
        }
        if !is_last || self.done > outcome.reports.len() as u64 {
            self.count(outcome.input, outcome.page);
        }
        Ok(())
    }

    fn count(&mut self, input: usize, page: Option<(usize, usize)>) {
        self.progress.update(|| {
            let page = page.map(|(number, pages)| format!(", page {number} of {pages}")).unwrap_or_default();
            format!("{} puzzles done; file {} of {}{page}", self.done, input + 1, self.files)
        });
    }
}
