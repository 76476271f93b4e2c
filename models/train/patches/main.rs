//! The Rust half of training: exports patches exactly as the scanner cuts them, and measures
//! trained models through tract. `train.py` runs it.

mod export;
mod pages;
mod real;
mod report;
mod roles;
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
    /// Fits the role model to the digit models that are built in.
    Roles {
        #[command(flatten)]
        sources: Sources,
        /// How many pages to draw.
        #[arg(long, default_value_t = 14_000)]
        pages: usize,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// The file to write: models/roles.bin.
        out: PathBuf,
    },
    /// Draws the simulator's built-in sample as a JPEG.
    Sample { out: PathBuf },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Export { sources, pages, seed, out } => export::run(&sources, pages, seed, &out),
        Command::Report { sources, models } => report::run(&sources, &models),
        Command::Roles { sources, pages, seed, out } => roles::run(&sources, pages, seed, &out),
        Command::Sample { out } => fs::write(&out, Page::sample().render().to_jpeg(82))
            .with_context(|| format!("cannot write {}", out.display())),
    }
}
