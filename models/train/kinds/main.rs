//! Exports what the layout's networks learn from, as the scanner cuts it. `layout.py` reads it.

mod clutter;
mod pages;
mod windows;

use std::fs;
use std::iter::repeat_n;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use sudokam_train::render::{Dice, Typeface};

use crate::clutter::Clutter;

#[derive(Parser)]
struct Options {
    /// The list of typefaces that fonts.py wrote.
    #[arg(long)]
    fonts: PathBuf,
    /// How many pages to draw.
    #[arg(long)]
    pages: u64,
    #[arg(long)]
    seed: u64,
    /// The folder to write into.
    #[arg(long)]
    out: PathBuf,
    #[command(subcommand)]
    what: What,
}

#[derive(Subcommand)]
enum What {
    /// Windows on edges, crossings and cells, from drawn pages and from the photos in this folder.
    Layout { photos: PathBuf },
}

fn main() -> Result<()> {
    let Options { fonts, pages, seed, out, what } = Options::parse();
    let (loaded, clutter) = (typefaces(&fonts)?, Clutter::new(&mut Dice::new(seed)));
    let typefaces: Vec<_> = loaded.iter().flat_map(|(typeface, weight)| repeat_n(typeface, *weight)).collect();
    let throws = (0..pages).map(|number| Dice::new((seed << 32) + number));
    let files = match what {
        What::Layout { photos } => {
            let mut records = windows::Records::default();
            throws.for_each(|mut dice| records.add(&pages::drawn(&typefaces, &clutter, &mut dice), &mut dice));
            pages::photographed(&photos, &mut Dice::new(seed), |page, dice| records.add(page, dice))?;
            records.files()
        }
    };
    files.into_iter().try_for_each(|(name, bytes)| {
        fs::write(out.join(name), bytes).with_context(|| format!("cannot write in {}", out.display()))
    })
}

/// The typefaces that may be trained on, with how often each is drawn.
fn typefaces(list: &Path) -> Result<Vec<(Typeface, usize)>> {
    let text = fs::read_to_string(list).with_context(|| format!("cannot read {}", list.display()))?;
    let mut typefaces = Vec::new();
    for (weight, path) in text.lines().filter_map(|line| line.strip_prefix("printed\t")?.split_once('\t')) {
        let typeface = Typeface::parse(&fs::read(path).with_context(|| format!("cannot read {path}"))?);
        typefaces.extend(typeface.filter(|typeface| typeface.letter('g').is_some()).zip(Some(weight.parse()?)));
    }
    ensure!(!typefaces.is_empty(), "{} has no typeface: install font-packages.txt", list.display());
    Ok(typefaces)
}
