//! Printing a verdict, for a program or for a person.

mod frame;
mod signs;
mod text;

use std::io::{self, IsTerminal};
use std::time::Duration;

use serde::Serialize;

use crate::scan::{Reading, Scan, Verdict};
use crate::sudoku::parse::{Record, UNKNOWN};
use crate::sudoku::{Cell, Grid};
use crate::terminal::printable;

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
    /// From 1, in a file that has pages.
    pub page: Option<usize>,
    /// From 1, among several puzzles in one picture.
    pub place: Option<usize>,
    /// A sentence to follow the message, or nothing.
    pub remark: &'a str,
    /// How many solutions were counted, if that was asked for.
    pub solutions: Option<u64>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    status: &'static str,
    message: String,
    /// `size`, `rules` and `printed`, with `regions` and `cages` where they apply.
    #[serde(flatten)]
    puzzle: Record,
    written: Option<String>,
    solution: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<u64>,
    doubtful: Vec<usize>,
    repaired: Vec<usize>,
    mistakes: Vec<usize>,
    clashes: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    suggested_rules: Vec<Vec<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    corners: Option<[[f64; 2]; 4]>,
    ms: f64,
}

impl<'a> Report<'a> {
    /// The report of a scan.
    pub fn of(file: &'a str, scan: &'a Scan, elapsed: Duration) -> Self {
        Self { outcome: Ok(scan), elapsed, ..Self::error(file, "") }
    }

    /// The report of an input that could not be read or scanned.
    pub fn error(file: &'a str, cause: &'a str) -> Self {
        Self {
            file,
            line: None,
            page: None,
            place: None,
            remark: "",
            solutions: None,
            outcome: Err(cause),
            elapsed: Duration::ZERO,
        }
    }

    /// The process's exit code, were this its only puzzle. That of several is the greatest.
    pub fn exit_code(&self) -> u8 {
        match self.outcome.map(Scan::verdict) {
            Ok(Verdict::Solved(_)) => 0,
            Ok(Verdict::GaveUp) | Err(_) => 2,
            Ok(_) => 1,
        }
    }

    /// The text to print, ending in a newline.
    pub fn render(&self, style: Style) -> String {
        match (style, self.outcome) {
            (Style::Json, _) => format!("{}\n", printable(&self.json())),
            (_, Ok(scan)) => {
                let parts = [(":", self.line), (", page ", self.page), (", puzzle ", self.place)];
                let place: String = parts.iter().filter_map(|&(name, at)| Some(format!("{name}{}", at?))).collect();
                let text = text::describe(scan, &self.message(), style == Style::Coloured);
                format!("{}{place}: {text}", printable(self.file))
            }
            (_, Err(_)) => format!("{}\n", printable(&self.message())),
        }
    }

    fn message(&self) -> String {
        match self.outcome {
            Ok(scan) => {
                let remark = Some(self.remark.to_owned()).filter(|remark| !remark.is_empty());
                [Some(scan.message()), scan.symbol_key(), remark].into_iter().flatten().collect::<Vec<_>>().join(" ")
            }
            Err(cause) => format!("{}: {cause}", self.file),
        }
    }

    fn json(&self) -> String {
        let scan = self.outcome.ok();
        let page = scan.and_then(Scan::reading);
        let numbers = |places: &[Cell]| {
            places.iter().map(|at| at.number(page.map_or(0, |page| page.printed.shape().width()))).collect()
        };
        let listed = |list: fn(&Reading) -> &[Cell]| numbers(page.map_or(&[], list));
        let to_tenths = |pixels: f32| (f64::from(pixels) * 10.0).round() / 10.0;
        let corners = scan.and_then(Scan::corners);
        let json = Json {
            file: self.file,
            line: self.line,
            page: self.page,
            status: scan.map_or("error", |scan| scan.verdict().name()),
            message: self.message(),
            puzzle: record(scan),
            written: page.map(|page| page.written.to_string()),
            solution: scan.and_then(|scan| scan.verdict().full_grid()).map(Grid::to_string),
            solutions: self.solutions,
            doubtful: numbers(&page.map(Reading::doubtful_places).unwrap_or_default()),
            repaired: listed(|page| &page.repaired),
            mistakes: listed(|page| &page.mistakes),
            clashes: numbers(scan.map_or(&[], |scan| scan.verdict().clashes())),
            suggested_rules: scan.map(Scan::suggested_rules).unwrap_or_default(),
            corners: corners.map(|corners| corners.map(|at| at.map(to_tenths))),
            ms: self.elapsed.as_micros() as f64 / 1000.0,
        };
        serde_json::to_string(&json).expect("strings and numbers always serialise")
    }
}

/// As much as is known of the puzzle.
fn record(scan: Option<&Scan>) -> Record {
    let page = scan.and_then(Scan::reading);
    let mut record = match (page.and_then(Reading::puzzle), scan.and_then(Scan::kind)) {
        (Some(puzzle), _) => Record::of(&puzzle),
        (None, kind) => kind.map(Record::of_kind).unwrap_or_default(),
    };
    record.printed = record.printed.or_else(|| page.map(|page| page.printed.to_string()));
    let rules = record.rules.get_or_insert_default();
    rules.extend(scan.filter(|scan| scan.unknown_rules).map(|_| UNKNOWN.to_owned()));
    rules.sort();
    record
}
