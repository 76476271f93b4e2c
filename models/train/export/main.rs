//! The Rust half of training: exports what each model learns from, exactly as the scanner cuts and measures it.
//! `train.py` runs it.

mod handwriting;
mod layout;
mod marks;
mod page;
mod photos;
mod print;
mod sources;
mod twins;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use sudokam_train::in_parallel;
use sudokam_train::render::{Dice, Page};

use crate::sources::Sources;

/// Pages between two writes.
const ROUND: usize = 200;

#[derive(Parser)]
enum Command {
    /// Patches of cells, sums and cages' outlines, for the print model.
    Print(Job),
    /// Patches for the handwriting model.
    Handwriting(Job),
    /// Windows on edges, crossings and cells, for the layout's networks.
    Layout(Job),
    /// Patches on edges, crossings and cells, for the model of marks.
    Marks(Job),
    /// Measurements of marks and of pairs, for the models of a whole page. It runs the built-in models.
    Page(Job),
    /// Measurements of pairs, for the model of twins.
    Twins(Job),
    /// Prints the handwriting model's accuracy on data that was kept out of training.
    Report {
        #[command(flatten)]
        sources: Sources,
        /// The folder with handwriting.onnx.
        models: PathBuf,
    },
    /// Draws the simulator's built-in sample as a JPEG.
    Sample { out: PathBuf },
}

#[derive(Clone, clap::Args)]
struct Job {
    #[command(flatten)]
    sources: Sources,
    /// How many pages to draw.
    #[arg(long)]
    pages: usize,
    #[arg(long)]
    seed: u64,
    /// The folder to write into.
    out: PathBuf,
}

impl Job {
    /// Draws every page with dice of its own, and appends what `page` gives to the files with these names.
    fn write<const FILES: usize>(
        &self,
        names: [&str; FILES],
        pages: usize,
        page: impl Fn(&mut Dice) -> [Vec<u8>; FILES] + Sync,
    ) -> Result<()> {
        let mut files = names.iter().map(|name| create(&self.out.join(name))).collect::<Result<Vec<_>>>()?;
        for first in (0..pages).step_by(ROUND) {
            let numbers: Vec<_> = (first as u64..pages.min(first + ROUND) as u64).collect();
            for parts in in_parallel(&numbers, || (), |(), number| page(&mut Dice::new((self.seed << 32) + number))) {
                files.iter_mut().zip(parts).try_for_each(|(file, bytes)| file.write_all(&bytes))?;
            }
            eprint!("\r{}: page {} of {pages}", names[0], first + numbers.len());
        }
        eprintln!();
        Ok(())
    }
}

fn create(path: &Path) -> Result<File> {
    File::create(path).with_context(|| format!("cannot write {}", path.display()))
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Print(job) => print::run(&job),
        Command::Handwriting(job) => handwriting::run(&job),
        Command::Layout(job) => layout::run(&job),
        Command::Marks(job) => marks::run(&job),
        Command::Page(job) => page::run(&job),
        Command::Twins(job) => twins::run(&job),
        Command::Report { sources, models } => handwriting::report::run(&sources, &models),
        Command::Sample { out } => fs::write(&out, Page::sample().render().to_jpeg(82))
            .with_context(|| format!("cannot write {}", out.display())),
    }
}
