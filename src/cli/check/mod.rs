//! `sudokam check`: written-on pages in, a line for each out.

mod marking;
mod words;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::slice;

use super::batch::{self, Progress};
use super::input;
use super::pages::shows_grid;
use super::reader::{LazyScanner, Reader};
use super::rules::Kinds;
use super::solve::{Destinations, Task, draw_marking, tasks};
use super::whole_page::{self, Contents, Origin, Pictured};
use crate::terminal::printable;
use marking::{ERROR, Marking, is_bare_paper};

#[derive(clap::Args)]
#[command(
    after_help = "Exit code: 2 if any input cannot be read, 1 if any page has a mistake or cannot be trusted, otherwise 0."
)]
pub struct Args {
    /// Pictures, scanned PDFs, saved games, and folders of files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a table with the columns file, page, status, right, wrong, unclear and empty
    #[arg(long)]
    csv: bool,
    /// Save each page with its mistakes ringed and no answer shown; name a folder for several inputs
    #[arg(long, value_name = "OUT.png")]
    overlay: Option<PathBuf>,
    #[command(flatten)]
    kinds: Kinds,
    /// What reads the digits
    #[arg(long, value_enum, default_value_t)]
    reader: Reader,
    /// How many pages to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// What there is to say about one page.
struct Outcome<'a> {
    /// The index of its input.
    input: usize,
    origin: Origin<'a>,
    /// Its number, which is 1 for a single picture. Typed text has none.
    page: Option<usize>,
    marking: Marking,
    /// A sentence to follow the marking's.
    remark: Option<String>,
    /// Why its overlay was not saved.
    failure: Option<String>,
    /// Whether it is bare paper among other pages, which matters only if they all are.
    is_bare: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let files = input::files(&args.files);
    let destinations = Destinations::new(&files, args.overlay.as_deref(), None)?;
    let work = files.iter().enumerate().flat_map(|(input, path)| tasks(path, true).map(move |task| (input, task)));
    let mark = |scanner: &mut LazyScanner, job| mark(&args, &files, &destinations, scanner, job);
    if args.csv {
        io::stdout().write_all(words::HEADER.as_bytes())?;
    }
    let (mut progress, mut done, mut exit_code, mut answered) = (Progress::start(), 0_u64, 0, None);
    batch::run(args.jobs, work, mark, |outcome| {
        let is_last = outcome.origin.page.is_none_or(|(number, pages)| number == pages);
        if !outcome.is_bare || is_last && answered != Some(outcome.input) {
            progress.clear();
            outcome.print(args.csv)?;
            exit_code = exit_code.max(if outcome.failure.is_some() { 2 } else { outcome.marking.exit_code() });
            (done, answered) = (done + 1, Some(outcome.input));
        }
        if !is_last || outcome.input + 1 < files.len() {
            progress.update(|| format!("{done} checked; {}", outcome.origin.progress(outcome.input, files.len())));
        }
        Ok(())
    })?;
    Ok(ExitCode::from(exit_code))
}

fn mark<'a>(
    args: &Args,
    files: &'a [PathBuf],
    destinations: &Destinations,
    scanner: &mut LazyScanner,
    (input, task): (usize, Task),
) -> Outcome<'a> {
    let (origin, contents) = whole_page::read(&files[input], task, &args.kinds, (scanner, args.reader));
    let marking = match &contents {
        Ok(Contents::Typed(typed)) => Marking::of(slice::from_ref(&typed.1)),
        Ok(Contents::Picture(page)) => Marking::of(&page.scans),
        Err(error) => Marking::Refused { status: ERROR, reason: format!("{error:#}") },
    };
    let page = origin.page.map(|(number, _)| number);
    let mut outcome = Outcome { input, origin, page, marking, remark: None, failure: None, is_bare: false };
    match contents {
        Ok(Contents::Picture(page)) => {
            (outcome.page, outcome.remark) = (outcome.page.or(Some(1)), page.remark());
            outcome.is_bare =
                outcome.origin.is_among_pages() && !page.scans.iter().any(shows_grid) && is_bare_paper(&page.frame);
            if let Some(path) = destinations.overlay(input, outcome.origin.page).filter(|_| !outcome.is_bare) {
                let saved = destinations.save(&overlay(&page, &outcome.marking), &path);
                outcome.failure = saved.err().map(|error| format!("{error:#}"));
            }
        }
        Ok(Contents::Typed(_)) if args.overlay.is_some() && files.len() == 1 => {
            outcome.failure = Some("--overlay needs a picture, and this is typed".to_owned());
        }
        _ => {}
    }
    outcome
}

/// A page without a score gets only the reason.
fn overlay(page: &Pictured, marking: &Marking) -> image::RgbImage {
    let scores = if let Marking::Scored(scores) = marking { &scores[..] } else { &[] };
    let marked: Vec<_> =
        page.scans.iter().zip(scores).map(|(scan, it)| (scan, &it.wrong[..], &it.unclear[..])).collect();
    draw_marking(&page.frame, &page.scans, &marked, &words::sentence(marking, false))
}

impl Outcome<'_> {
    /// What a row has no column for goes to standard error.
    fn print(&self, csv: bool) -> io::Result<()> {
        let (origin, sentence) = (&self.origin, words::sentence(&self.marking, true));
        let note = |text: &str| batch::note(&format!("sudokam: {origin}: {}\n", printable(text)));
        match &self.marking {
            Marking::Refused { status: ERROR, reason } if !csv => note(reason),
            marking if csv => {
                io::stdout().write_all(&words::row(origin, self.page, marking))?;
                if let Marking::Refused { reason, .. } = marking {
                    note(reason);
                }
                self.remark.iter().for_each(|remark| note(remark));
            }
            _ => {
                let remark = self.remark.as_ref().map(|remark| format!(" {remark}")).unwrap_or_default();
                writeln!(io::stdout(), "{origin}: {sentence}{remark}")?;
            }
        }
        self.failure.iter().for_each(|failure| note(failure));
        Ok(())
    }
}
