//! Opening an input, and telling pictures from typed puzzles by content.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};

use crate::sudoku::parse;
use crate::vision::FrameError;
use crate::vision::picture::{Document, MAX_BYTES, SIGNATURE_BYTES, is_picture};

/// What Windows leaves in a folder of pictures, hidden there though no dot starts the name.
const HIDDEN: [&str; 2] = ["Thumbs.db", "desktop.ini"];

/// The contents of a file or of standard input.
pub enum Input {
    Picture(Document<'static>),
    /// Anything else, still to be read: a list of puzzles may be endless.
    Typed(Box<dyn Read + Send>),
}

/// The arguments, with the files in each folder in its place. A folder that gives none stays, for its error.
pub fn files(arguments: &[PathBuf]) -> Vec<PathBuf> {
    let inside = |path: &PathBuf| files_in(path).ok().filter(|files| !files.is_empty() && path != Path::new("-"));
    arguments.iter().flat_map(|path| inside(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

/// In name order, without hidden files, folders, pipes and devices.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        let is_hidden = name.as_encoded_bytes().starts_with(b".") || HIDDEN.iter().any(|hidden| name == *hidden);
        // A broken link stays, for its error.
        if !is_hidden && (path.is_file() || !path.exists()) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

/// A missing file may well have a puzzle, or sixteen digits, somewhere in its path. That is not what was meant.
fn is_puzzle(argument: &str) -> bool {
    let is_extension = |end: &str| {
        end.len() > 1 && end.chars().all(char::is_alphanumeric) && end.contains(|c: char| c.is_lowercase() && c != 'x')
    };
    let is_name = argument.contains('/') || argument.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
    let reads = || parse::puzzles(argument.as_bytes()).all(|puzzle| puzzle.is_ok());
    let is_json = argument.starts_with('{') && argument.ends_with('}');
    !is_name && reads() || is_json || parse::is_link(argument) || parse::is_code(argument)
}

impl Input {
    /// Opens a file, standard input for `-`, or a puzzle or a link given in place of a name.
    ///
    /// An error gives the cause, and leaves naming the file to the caller.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        if path == Path::new("-") {
            return Self::read(io::stdin(), None);
        }
        if path.is_dir() {
            match files_in(path)?.len() {
                0 => bail!("this folder has no files directly in it"),
                _ => bail!("this is a folder; name one of the files in it"),
            }
        }
        if let Some(text) = path.to_str().filter(|text| !path.exists() && is_puzzle(text)) {
            return Ok(Self::Typed(Box::new(Cursor::new(text.to_owned()))));
        }
        let file = File::open(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!("no such file"),
            _ => error.into(),
        })?;
        let metadata = file.metadata()?;
        Self::read(file, metadata.is_file().then_some((path, metadata.len())))
    }

    /// `stored` is the path and length of a regular file, as against a pipe.
    fn read(source: impl Read + Send + 'static, stored: Option<(&Path, u64)>) -> anyhow::Result<Self> {
        let (mut source, mut bytes) = (BufReader::new(source), Vec::new());
        source.by_ref().take(SIGNATURE_BYTES as u64).read_to_end(&mut bytes)?;
        // Whatever else has arrived is looked at too, without keeping a person at a terminal waiting for more.
        bytes.extend(source.buffer());
        let source = source.into_inner();
        if bytes.is_empty() {
            bail!(FrameError::Empty);
        }
        if !is_picture(&bytes) {
            return Ok(Self::Typed(Box::new(Cursor::new(bytes).chain(source))));
        }
        if let Some((path, length)) = stored {
            if let Some(document) = Document::in_place(path, &bytes) {
                return Ok(Self::Picture(document?));
            }
            if length > MAX_BYTES {
                bail!(FrameError::TooManyBytes);
            }
            bytes.reserve(length as usize);
        }
        // With the signature this is just past the limit, which opening then reports.
        source.take(MAX_BYTES).read_to_end(&mut bytes)?;
        Ok(Self::Picture(Document::of(bytes)?))
    }
}
