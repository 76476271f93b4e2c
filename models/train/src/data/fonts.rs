//! The typefaces in the list that `fonts.py` writes.

use std::iter::repeat_n;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail, ensure};

use super::read;
use crate::render::Typeface;

/// The typefaces with this role in the list, each repeated as often as its weight says.
pub fn typefaces(list: &Path, role: &str) -> Result<Vec<Arc<Typeface>>> {
    let (text, mut typefaces) = (String::from_utf8(read(list)?)?, Vec::new());
    for line in text.lines() {
        let [own, weight, path, symbols] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("{}: a line needs a role, a weight, a file and its symbols", list.display())
        };
        if own == role {
            let file = read(Path::new(path))?;
            let typeface = if symbols == "-" { Typeface::parse(&file) } else { Typeface::of_symbols(&file, symbols) };
            let weight = weight.parse()?;
            typefaces.extend(typeface.into_iter().flat_map(|typeface| repeat_n(Arc::new(typeface), weight)));
        }
    }
    ensure!(!typefaces.is_empty(), "{} has no {role} typeface: install packages.txt", list.display());
    Ok(typefaces)
}
