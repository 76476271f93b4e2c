//! Doing one job, and putting what came of it into words.

use std::borrow::Cow;
use std::path::PathBuf;
use std::time::Instant;

use super::jobs::{Job, Task};
use super::pictures::Destinations;
use super::{Args, count, overlay};
use crate::cli::pages::{Page, first_puzzle, shows_grid, shows_puzzle, unless_solution};
use crate::cli::reader::LazyScanner;
use crate::cli::report::{Report, Style};
use crate::scan::{MOST_GRIDS_ON_A_PAGE, Scan, Scanner};
use crate::sudoku::parse::Typed;
use crate::sudoku::{Cell, Digit};
use crate::terminal::printable;
use crate::vision::Frame;
use crate::vision::picture::Document;

/// What there is to say about a job.
#[derive(Default)]
pub struct Outcome {
    /// The index of its input.
    pub input: usize,
    /// For standard output.
    pub reports: Vec<String>,
    pub errors: String,
    pub exit_code: u8,
    /// Its page's number, and how many there are, where every page is read.
    pub page: Option<(usize, usize)>,
    /// Whether that page shows no puzzle, which matters only if no page does.
    pub blank: bool,
}

/// What every thread of a run shares.
pub struct Solver<'a> {
    pub args: &'a Args,
    pub files: &'a [PathBuf],
    pub style: Style,
    pub destinations: Destinations<'a>,
    /// Hears of an input, a page of it without a puzzle, and its number of pages, while a first puzzle is sought.
    pub passed: &'a (dyn Fn(usize, usize, usize) + Sync),
}

impl Solver<'_> {
    pub fn solve(&self, scanner: &mut LazyScanner, input: usize, task: Task) -> Outcome {
        let mut outcome = Outcome { input, ..Outcome::default() };
        let (line, done) = match task {
            Task::One(Job::First(document)) => (None, self.first(scanner, &document, &mut outcome)),
            Task::Page(document, index) => (None, self.page(scanner, &document, index, &mut outcome)),
            Task::One(Job::Typed(parsed)) => match *parsed {
                Ok(typed) => (Some(typed.line), self.typed(&typed, &mut outcome)),
                Err(error) => (error.line, Err(error.into())),
            },
            Task::One(Job::Unreadable(error)) => (None, Err(error)),
        };
        if let Err(error) = done {
            let (file, cause) = (self.name(&outcome), format!("{error:#}"));
            if self.args.json {
                let page = outcome.page.map(|(number, _)| number);
                self.add(&mut outcome, &Report { line, page, ..Report::error(&file, &cause) });
            }
            self.fail(&mut outcome, &cause);
        }
        outcome
    }

    fn typed(&self, typed: &Typed, outcome: &mut Outcome) -> anyhow::Result<()> {
        let (file, start) = (self.name(outcome), Instant::now());
        let scan = self.args.kinds.typed(typed)?;
        // Only a grid of nothing but candidates is solved within them.
        let struck = if typed.pencilled { &typed.struck[..] } else { &[] };
        self.add_counted(
            outcome,
            Report { line: Some(typed.line), ..Report::of(&file, &scan, start.elapsed()) },
            struck,
        );
        if self.args.overlay.is_some() && self.files.len() == 1 {
            self.fail(outcome, "--overlay needs a picture, and this is typed");
        }
        Ok(())
    }

    fn first(&self, scanner: &mut LazyScanner, document: &Document, outcome: &mut Outcome) -> anyhow::Result<()> {
        let (file, pages) = (self.name(outcome), document.pages().unwrap_or(1));
        let passed = |number| (self.passed)(outcome.input, number, pages);
        let Page { number, frame, found, elapsed } = first_puzzle(document, (scanner, self.args.reader), passed)?;
        let others = scanner.with(self.args.reader, |scanner| Ok(scanner.others_seen(&frame, &found)?))?;
        let remark = remark(&found, others, number.unwrap_or(1), pages);
        let scan = self.args.kinds.overruled(found)?;
        let page = number.filter(|_| shows_grid(&scan) || pages == 1);
        self.add_counted(outcome, Report { page, remark: &remark, ..Report::of(&file, &scan, elapsed) }, &[]);
        self.save_pictures(scanner, &frame, &[scan], outcome);
        Ok(())
    }

    fn page(
        &self,
        scanner: &mut LazyScanner,
        document: &Document,
        index: usize,
        outcome: &mut Outcome,
    ) -> anyhow::Result<()> {
        outcome.page = document.pages().map(|pages| (index + 1, pages));
        let every = |scanner: &mut Scanner, frame: &Frame| {
            let (scans, is_cut_short) = scanner.scan_page(frame)?;
            // With no grid, a single scan says what is wrong.
            Ok((if scans.is_empty() { vec![unless_solution(scanner.scan(frame)?)] } else { scans }, is_cut_short))
        };
        let Page { number, frame, found: (found, is_cut_short), elapsed } =
            Page::read(document, index, (scanner, self.args.reader), every)?;
        let (file, pages, count) = (self.name(outcome), document.pages().unwrap_or(1), found.len());
        let is_unread = |scan: &Scan| !shows_grid(scan) && scan.mesh.is_some();
        outcome.blank = pages > 1 && !is_cut_short && !found.iter().any(|scan| shows_puzzle(scan) || is_unread(scan));
        let remark = if outcome.blank { format!("None of its {pages} pages shows a puzzle.") } else { String::new() };
        let mut scans = Vec::new();
        for (scan, place) in found.into_iter().zip(1..) {
            let (page, place) =
                (number.filter(|_| !outcome.blank || shows_grid(&scan)), Some(place).filter(|_| count > 1));
            match self.args.kinds.overruled(scan) {
                Ok(scan) => {
                    let report = Report::of(&file, &scan, elapsed / count as u32);
                    self.add_counted(outcome, Report { page, place, remark: &remark, ..report }, &[]);
                    scans.push(scan);
                }
                // Rules that do not suit one puzzle do not cost the page its others.
                Err(error) => {
                    let cause = format!("{error:#}");
                    if self.args.json {
                        self.add(outcome, &Report { page, ..Report::error(&file, &cause) });
                    }
                    self.fail(outcome, &cause);
                }
            }
        }
        if !outcome.blank {
            self.save_pictures(scanner, &frame, &scans, outcome);
        }
        let page = number.map_or("the picture".to_owned(), |number| format!("page {number}"));
        anyhow::ensure!(
            !is_cut_short,
            "{page} has more than the limit of {MOST_GRIDS_ON_A_PAGE} grids, and the rest were not read; cut it into parts"
        );
        Ok(())
    }

    /// The verdicts stand even if their pictures cannot be saved.
    fn save_pictures(&self, scanner: &mut LazyScanner, frame: &Frame, scans: &[Scan], outcome: &mut Outcome) {
        let mut save = || -> anyhow::Result<()> {
            if let Some(path) = self.destinations.overlay(outcome.input, outcome.page) {
                self.destinations.save(&overlay::draw(frame, scans), &path)?;
            }
            if let Some(folder) = self.destinations.dump(outcome.input, outcome.page) {
                let stages = scanner.with(self.args.reader, |scanner| Ok(scanner.stages(frame)?))?;
                for (index, (name, stage)) in stages.iter().enumerate() {
                    self.destinations.save(stage, &folder.join(format!("{:02}-{name}.png", index + 1)))?;
                }
            }
            Ok(())
        };
        if let Err(error) = save() {
            self.fail(outcome, &format!("{error:#}"));
        }
    }

    fn name(&self, outcome: &Outcome) -> Cow<'_, str> {
        self.files[outcome.input].to_string_lossy()
    }

    /// Adds a verdict, with the number of its solutions if that was asked for.
    fn add_counted(&self, outcome: &mut Outcome, report: Report, struck: &[(Cell, Digit)]) {
        let (Some(most), Ok(scan)) = (self.args.count, report.outcome) else { return self.add(outcome, &report) };
        let (solutions, sentence) = count::solutions(scan, struck, most.get());
        let remark = format!("{sentence} {}", report.remark);
        self.add(outcome, &Report { solutions, remark: remark.trim(), ..report });
    }

    fn add(&self, outcome: &mut Outcome, report: &Report) {
        outcome.reports.push(report.render(self.style));
        outcome.exit_code = outcome.exit_code.max(report.exit_code());
    }

    fn fail(&self, outcome: &mut Outcome, cause: &str) {
        outcome.errors += &format!("sudokam: {}: {}\n", printable(&self.name(outcome)), printable(cause));
        outcome.exit_code = 2;
    }
}

/// What a single verdict leaves out of a file whose first puzzle, if any, is on the page with this number.
fn remark(scan: &Scan, others: usize, number: usize, pages: usize) -> String {
    if !shows_grid(scan) && pages > 1 {
        return format!("None of its {pages} pages shows a puzzle.");
    }
    let counted = |count: usize, one: &str, several: &str| {
        (count > 0).then(|| format!("{count} {}", if count == 1 { one } else { several }))
    };
    let others = counted(others, "other puzzle was seen", "other puzzles were seen");
    let rest = counted(pages - number, "more page follows", "more pages follow");
    match others.into_iter().chain(rest).collect::<Vec<_>>().join(", and ") {
        nothing if nothing.is_empty() => nothing,
        left_out => format!("{left_out}: --all gives every puzzle."),
    }
}
