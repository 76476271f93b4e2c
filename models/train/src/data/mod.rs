//! The public photos and handwriting.

mod fonts;
mod handwriting;
mod npz;
mod photos;
mod writers;

use std::fs;
use std::path::Path;

use anyhow::Context;

pub use fonts::typefaces;
pub use handwriting::{Conditions, DigitSet, Handwritten, in_cells};
pub use photos::LabelledPhoto;
pub use writers::Writers;

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
