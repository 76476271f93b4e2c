//! Saving a booklet in the format that its name asks for, and never over an input.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::booklet::{Booklet, format};
use crate::cli::batch::Progress;
use crate::cli::solve::{Inputs, page_file};
use crate::terminal::printable;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Pdf,
    Svg,
    Png,
}

/// Where a booklet goes.
pub struct Output<'a> {
    path: &'a Path,
    format: Format,
    inputs: Inputs,
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path, inputs: &[PathBuf]) -> anyhow::Result<Self> {
        let inputs = Inputs::of(inputs);
        inputs.spare(path)?;
        ensure!(!path.is_dir(), "{} is a folder; give --output a file, such as sheet.pdf", path.display());
        let format = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("pdf") => Format::Pdf,
            Some("svg") => Format::Svg,
            Some("png") => Format::Png,
            _ => bail!("--output must end in .pdf, .svg or .png, and {} does not", path.display()),
        };
        Ok(Self { path, format, inputs })
    }

    /// Returns the name of the file, or those of the first and the last.
    pub fn save(&self, booklet: &Booklet) -> anyhow::Result<String> {
        let (count, mut progress) = (booklet.pages().len(), Progress::start());
        let pages = booklet.pages().zip(1..).map(|(page, number)| {
            progress.update(|| format!("drawing page {number} of {count}"));
            page
        });
        let name = |path: &Path| printable(&path.to_string_lossy()).into_owned();
        if self.format == Format::Pdf {
            write(self.path, &format::pdf(pages, booklet.title()))?;
            return Ok(name(self.path));
        }
        let paths: Vec<PathBuf> = (1..=count).map(|number| page_file(self.path, Some((number, count)))).collect();
        paths.iter().try_for_each(|path| self.inputs.spare(path))?;
        for (page, path) in pages.zip(&paths) {
            let file =
                if self.format == Format::Svg { format::svg(&page, booklet.title()) } else { format::png(&page)? };
            write(path, &file)?;
        }
        Ok(match &paths[..] {
            [first, .., last] => format!("{} to {}", name(first), name(last)),
            _ => name(self.path),
        })
    }
}

fn write(path: &Path, file: &[u8]) -> anyhow::Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, file));
    written.with_context(|| format!("cannot write {}", path.display()))
}
