//! The public photos and handwriting, and which of them training may see.

mod handwriting;
mod inflate;
mod npz;
mod photos;

use std::path::{Path, PathBuf};
use std::{fs, io};

pub use handwriting::{Conditions, DigitSet, Handwritten, in_cells};
pub use photos::{LabelledPhoto, Split};

/// Why a data file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum DataError {
    #[error("cannot read {}: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    #[error("{} is not {expected}", path.display())]
    Malformed { path: PathBuf, expected: &'static str },
}

fn read(path: &Path) -> Result<Vec<u8>, DataError> {
    fs::read(path).map_err(|source| DataError::Unreadable { path: path.into(), source })
}

fn malformed(path: &Path, expected: &'static str) -> DataError {
    DataError::Malformed { path: path.into(), expected }
}
