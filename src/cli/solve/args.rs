//! The options of `sudokam solve`.

use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;

use crate::cli::reader::Reader;
use crate::cli::rules::Kinds;

#[derive(clap::Args)]
#[command(after_help = "Exit code: 0 if every puzzle is solved, 2 if any input cannot be read, otherwise 1.")]
pub struct Args {
    /// Pictures, PDFs, typed puzzles, links that hold a puzzle, and folders of files; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
    /// Print one line of JSON for each puzzle
    #[arg(long)]
    pub(super) json: bool,
    /// Solve every puzzle of every page, and not only one for each file
    #[arg(long)]
    pub(super) all: bool,
    /// Count each puzzle's solutions, up to N
    #[arg(long, value_name = "N")]
    pub(super) count: Option<NonZeroU64>,
    /// Save the picture with the solution drawn into it; name a folder for several pictures
    #[arg(long, value_name = "OUT.png")]
    pub(super) overlay: Option<PathBuf>,
    /// Save every stage of the scan as a picture, to see why a read failed
    #[arg(long, value_name = "DIR")]
    pub(super) dump: Option<PathBuf>,
    #[command(flatten)]
    pub(super) kinds: Kinds,
    /// What reads the digits
    #[arg(long, value_enum, default_value_t)]
    pub(super) reader: Reader,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    pub(super) jobs: Option<NonZeroUsize>,
}
