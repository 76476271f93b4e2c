//! `sudokam eval`: scoring the scanner on labelled pictures.

mod table;

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, ensure};
use serde::Serialize;

use super::batch::{self, Progress};
use super::reader::{LazyScanner, Reader};
use crate::eval::{Alteration, Folder, Label, Score, Split, Tally, set_aside};
use crate::scan::Scan;
use crate::vision::Frame;
use table::Row;

/// How many differing cells a line of text names.
const DIFFERENCES_SHOWN: usize = 6;

#[derive(clap::Args)]
#[command(after_help = "Exit code: 2 if a picture or label cannot be read, 1 if any score is wrong, otherwise 0.")]
pub struct Args {
    /// Folders with a labels.tsv, a labels.jsonl or a .dat beside each picture, folders of those, or single pictures in them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a line of JSON for each picture, then one for each folder
    #[arg(long)]
    json: bool,
    /// What reads the digits
    #[arg(long, value_enum, default_value_t)]
    reader: Reader,
    /// Turn every picture clockwise first
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    turn: Option<i16>,
    /// Swap left and right first
    #[arg(long)]
    mirror: bool,
    /// Swap light and dark first
    #[arg(long)]
    invert: bool,
    /// Score only the puzzles that training keeps out
    #[arg(long)]
    held_out: bool,
    /// Score only the pictures of every third repository in `source`
    #[arg(long)]
    set_aside: bool,
    /// How many pictures to scan at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

/// How one picture fared.
#[derive(Serialize)]
struct Entry {
    file: String,
    score: Score,
    /// Whether it is refused with the right rule suggested.
    offered: bool,
    loss: f32,
    status: &'static str,
    message: String,
    differences: Vec<String>,
    ms: Option<f64>,
    #[serde(skip)]
    tally: Tally,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let folders = folders(&args)?;
    // A missing reader is one error, not one for each picture.
    LazyScanner::default().with(args.reader, |_| Ok(()))?;
    let total: usize = folders.iter().map(|folder| folder.labels.len()).sum();
    let mut entries = Vec::with_capacity(total);
    let mut progress = Progress::start();
    let deliver = |entry: Entry| {
        progress.clear();
        let text = if args.json { json_line(&entry) } else { entry.complaint() };
        io::stdout().write_all(crate::terminal::printable_lines(&text).as_bytes())?;
        entries.push(entry);
        progress.update(|| format!("{} of {total} pictures", entries.len()));
        Ok(())
    };
    let labels = folders.iter().flat_map(|folder| &folder.labels);
    batch::run(args.jobs, labels, |scanner, label| Entry::new(label, scan(&args, scanner, label)), deliver)?;
    progress.clear();

    let rows = totals(&folders, &entries);
    let gap = if entries.iter().all(|entry| entry.score == Score::Exact) { "" } else { "\n" };
    let text = if args.json { rows.iter().map(json_line).collect() } else { gap.to_owned() + &table::render(&rows) };
    io::stdout().write_all(crate::terminal::printable_lines(&text).as_bytes())?;
    Ok(ExitCode::from(entries.iter().map(Entry::exit_code).max().unwrap_or(0)))
}

fn folders(args: &Args) -> anyhow::Result<Vec<Folder>> {
    let mut folders = Vec::new();
    for path in &args.paths {
        folders.extend(Folder::find(path)?);
    }
    if args.set_aside {
        folders.iter_mut().for_each(|folder| set_aside(&mut folder.labels));
        folders.retain(|folder| !folder.labels.is_empty());
        ensure!(!folders.is_empty(), "--set-aside needs a `source` column that names three repositories or more");
    }
    if args.held_out {
        for folder in &mut folders {
            let photos = folder.labels[0].picture.with_file_name("..");
            let split = Split::load(&photos).context("--held-out needs the training data's folders beside this one")?;
            folder.labels.retain(|label| label.printed.is_none_or(|printed| split.holds_out(&printed)));
        }
        folders.retain(|folder| !folder.labels.is_empty());
        ensure!(!folders.is_empty(), "none of these puzzles is kept out of training");
    }
    Ok(folders)
}

/// A row for each folder, whose entries follow one another, and one for all if there are several.
fn totals(folders: &[Folder], entries: &[Entry]) -> Vec<Row> {
    let row = |name: String, entries: &[Entry]| {
        let mut tally = Tally::default();
        entries.iter().for_each(|entry| tally += entry.tally);
        Row::new(name, tally, entries.iter().filter_map(|entry| entry.ms).collect())
    };
    let mut rest = entries;
    let mut rows = Vec::new();
    for folder in folders {
        let own = rest.split_off(..folder.labels.len()).unwrap_or_default();
        rows.push(row(folder.path.display().to_string(), own));
    }
    if folders.len() > 1 {
        rows.push(row("all".into(), entries));
    }
    rows
}

/// The scan of a label's picture, with the milliseconds that decoding and scanning took.
fn scan(args: &Args, scanner: &mut LazyScanner, label: &Label) -> anyhow::Result<(Scan, f64)> {
    let bytes = fs::read(&label.picture)?;
    let start = Instant::now();
    let frame = Frame::decode(&bytes)?;
    let decoding = start.elapsed();
    let frame = Alteration { turn: args.turn.unwrap_or(0), mirror: args.mirror, invert: args.invert }.apply(frame)?;
    scanner.with(args.reader, |scanner| {
        let start = Instant::now();
        let scan = scanner.scan(&frame)?;
        Ok((scan, (decoding + start.elapsed()).as_micros() as f64 / 1000.0))
    })
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers always serialise") + "\n"
}

impl Entry {
    fn new(label: &Label, scanned: anyhow::Result<(Scan, f64)>) -> Self {
        let scan = scanned.as_ref().ok().map(|(scan, _)| scan);
        let tally = Tally::of(label, scan);
        Self {
            loss: tally.loss,
            offered: tally.offered > 0,
            file: label.picture.display().to_string(),
            score: scan.map_or(Score::Refused, |scan| label.score(scan)),
            status: scan.map_or("error", |scan| scan.verdict().name()),
            message: scanned.as_ref().map_or_else(|error| format!("{error:#}"), |(scan, _)| scan.message()),
            differences: scan.and_then(Scan::reading).map(|page| label.differences(page)).unwrap_or_default(),
            ms: scanned.as_ref().ok().map(|&(_, ms)| ms),
            tally,
        }
    }

    /// A line on what went wrong; nothing for an exact picture.
    fn complaint(&self) -> String {
        let score = match self.score {
            Score::Exact => return String::new(),
            Score::Right => "right",
            Score::Refused if self.offered => "offered",
            Score::Refused => "refused",
            Score::Wrong => "WRONG",
        };
        let detail = match self.differences.len() {
            0 => self.message.clone(),
            1..=DIFFERENCES_SHOWN => self.differences.join(", "),
            count => {
                format!("{} and {} more", self.differences[..DIFFERENCES_SHOWN].join(", "), count - DIFFERENCES_SHOWN)
            }
        };
        format!("{score:7} {} ({}): {detail}\n", self.file, self.status)
    }

    fn exit_code(&self) -> u8 {
        if self.ms.is_none() { 2 } else { u8::from(self.score == Score::Wrong) }
    }
}
