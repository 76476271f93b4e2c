//! The Rust half of training: exports patches exactly as the scanner cuts them, and measures
//! trained models through tract. `train.py` runs it.

mod export;
mod pages;
mod real;
mod report;
mod sources;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use sudokam_train::render::Page;

use crate::sources::Sources;

#[derive(Parser)]
enum Command {
    /// Writes the training patches and their labels.
    Export {
        #[command(flatten)]
        sources: Sources,
        /// How many pages of 81 cells to export.
        #[arg(long)]
        pages: usize,
        #[arg(long)]
        seed: u64,
        /// The folder to write into.
        out: PathBuf,
    },
    /// Prints the accuracy of two models on data that was kept out of training.
    Report {
        #[command(flatten)]
        sources: Sources,
        /// The folder with digits.onnx and handwriting.onnx.
        models: PathBuf,
    },
    /// Draws the simulator's built-in sample as a JPEG.
    Sample { out: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Export { sources, pages, seed, out } => export::run(&sources, pages, seed, &out),
        Command::Report { sources, models } => report::run(&sources, &models),
        Command::Sample { out } => fs::write(&out, Page::sample().render().to_jpeg(82))
            .with_context(|| format!("cannot write {}", out.display())),
    }
}
