//! `sudokam print`: puzzles in, sheets out.

mod gather;
mod output;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::builder::RangedU64ValueParser;

use super::reader::Reader;
use super::rules::Kinds;
use super::{batch, input};
use crate::booklet::{Booklet, Fonts, MOST_TO_A_PAGE, Paper, Title};
use output::Output;

#[derive(clap::Args)]
#[command(after_help = "Only puzzles that are confidently read and have one solution are printed.\n\n\
    Exit code: 0 if every puzzle is printed, 2 if any input cannot be read or a sheet cannot be saved, otherwise 1.")]
pub struct Args {
    /// Pictures, PDFs, typed puzzles, links that hold a puzzle, and folders of files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The file to write: .pdf, or .svg or .png with a file for each page
    #[arg(long, short, value_name = "SHEET.pdf")]
    output: PathBuf,
    /// How many puzzles go on a page, up to 12 [default: as many as leave room to write, up to 4]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MOST_TO_A_PAGE as u64))]
    per_page: Option<usize>,
    /// The size of the paper
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    paper: Paper,
    /// A line at the head of every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add pages of solutions at the end
    #[arg(long)]
    answers: bool,
    #[command(flatten)]
    kinds: Kinds,
    /// What reads the digits
    #[arg(long, value_enum, default_value_t)]
    reader: Reader,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let is_piped = args.files.is_empty();
    ensure!(
        !is_piped || !io::stdin().is_terminal(),
        "name a file to print, or pipe in puzzles from `sudokam generate`"
    );
    let files = if is_piped { vec!["-".into()] } else { input::files(&args.files) };
    // Whatever is wrong with the options is said before anything is read.
    let (output, fonts) = (Output::new(&args.output, &files)?, Fonts::default());
    let title = Title::new(args.title.as_deref().unwrap_or_default(), args.paper, &fonts);
    let title = title.context("the title cannot be printed")?;

    let (entries, exit_code) = gather::entries(&args, &files, &fonts)?;
    if entries.is_empty() {
        batch::note("sudokam: there is no puzzle to print, so nothing was written\n");
        return Ok(ExitCode::from(exit_code.max(1)));
    }
    let mut booklet = Booklet::new(&entries, args.paper, args.per_page, title, &fonts);
    if args.answers {
        booklet.add_answers();
    }
    let written = output.save(&booklet)?;
    let counted = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    batch::note(&format!(
        "{written}: {} on {}\n",
        counted(entries.len(), "puzzle"),
        counted(booklet.pages().len(), "page")
    ));
    Ok(ExitCode::from(exit_code))
}
