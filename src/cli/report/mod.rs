//! Printing a verdict, for a program or for a person.

mod text;

use std::io::{self, IsTerminal};
use std::time::Duration;

use serde::Serialize;

use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::{Cell, Grid};

/// How reports are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Json,
    Plain,
    Coloured,
}

impl Style {
    /// JSON if that was asked for; otherwise text, coloured if standard output is a terminal that wants it.
    pub fn for_stdout(json: bool) -> Self {
        let declined = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let dumb = std::env::var_os("TERM").is_some_and(|value| value == "dumb");
        match (json, io::stdout().is_terminal() && !declined && !dumb) {
            (true, _) => Self::Json,
            (false, true) => Self::Coloured,
            (false, false) => Self::Plain,
        }
    }
}

/// What became of one puzzle, or of an input that could not be read.
pub struct Report<'a> {
    /// The input's name.
    pub file: &'a str,
    /// Where a typed puzzle starts in its file, from 1.
    pub line: Option<usize>,
    /// The scan, or the cause of the failure.
    pub outcome: Result<&'a Scan, &'a str>,
    /// From the file's bytes, or the button press, to the verdict.
    pub elapsed: Duration,
}

#[derive(Serialize)]
struct Json<'a> {
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    status: &'static str,
    message: String,
    printed: Option<String>,
    written: Option<String>,
    solution: Option<String>,
    doubtful: Vec<usize>,
    repaired: Vec<usize>,
    mistakes: Vec<usize>,
    clashes: Vec<usize>,
    ms: f64,
}

impl<'a> Report<'a> {
    /// The report of a scan.
    pub fn of(file: &'a str, scan: &'a Scan, elapsed: Duration) -> Self {
        Self { file, line: None, outcome: Ok(scan), elapsed }
    }

    /// The report of an input that could not be read or scanned.
    pub fn error(file: &'a str, cause: &'a str) -> Self {
        Self { file, line: None, outcome: Err(cause), elapsed: Duration::ZERO }
    }

    /// The process's exit code, were this its only puzzle. That of several is the greatest.
    pub fn exit_code(&self) -> u8 {
        match self.outcome.map(Scan::verdict) {
            Ok(Verdict::Solved(_)) => 0,
            Ok(_) => 1,
            Err(_) => 2,
        }
    }

    /// The text to print, ending in a newline.
    pub fn render(&self, style: Style) -> String {
        match (style, self.outcome) {
            (Style::Json, _) => self.json() + "\n",
            (_, Ok(scan)) => {
                let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
                format!("{}{line}: {}", self.file, text::describe(scan, style == Style::Coloured))
            }
            (_, Err(cause)) => format!("{}: {cause}\n", self.file),
        }
    }

    fn json(&self) -> String {
        let scan = self.outcome.ok();
        let reading = scan.and_then(Scan::reading);
        let numbers = |cells: &[Cell]| cells.iter().map(|cell| cell.index()).collect();
        let listed = |list: fn(&Reading) -> &[Cell]| numbers(reading.map_or(&[], list));
        let json = Json {
            file: self.file,
            line: self.line,
            status: scan.map_or("error", |scan| status(scan.verdict())),
            message: self.outcome.map_or_else(|cause| format!("{}: {cause}", self.file), Scan::message),
            printed: reading.map(|reading| reading.printed().to_string()),
            written: reading.map(|reading| reading.written().to_string()),
            solution: scan.and_then(|scan| solution(scan.verdict())).map(Grid::to_string),
            doubtful: listed(Reading::doubtful),
            repaired: listed(Reading::repaired),
            mistakes: listed(Reading::mistakes),
            clashes: numbers(scan.map_or(&[], |scan| clashes(scan.verdict()))),
            ms: self.elapsed.as_micros() as f64 / 1000.0,
        };
        serde_json::to_string(&json).expect("strings and numbers always serialise")
    }
}

/// A verdict's name in JSON.
pub fn status(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Solved(_) => "solved",
        Verdict::Unsure => "unsure",
        Verdict::NoSolution(_) => "no_solution",
        Verdict::ManySolutions(_) => "many_solutions",
        Verdict::NoGrid => "no_grid",
    }
}

/// The full grid that a verdict offers, if any.
pub fn solution(verdict: &Verdict) -> Option<&Grid> {
    match verdict {
        Verdict::Solved(solution) | Verdict::ManySolutions(solution) => Some(solution),
        _ => None,
    }
}

/// The clues that repeat a digit in a row, column or box.
pub fn clashes(verdict: &Verdict) -> &[Cell] {
    match verdict {
        Verdict::NoSolution(cells) => cells,
        _ => &[],
    }
}
