//! Saving drawn pictures as a labelled folder.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sudokam::internal::eval::Label;

/// Writes a picture, and returns its line of `labels.jsonl`.
pub fn picture(folder: &Path, name: &str, jpeg: &[u8], label: &Label) -> Result<String> {
    let file = format!("{name}.jpg");
    fs::create_dir_all(folder)?;
    fs::write(folder.join(&file), jpeg).with_context(|| folder.display().to_string())?;
    Ok(label.to_json(&file) + "\n")
}

/// Writes `labels.jsonl`, if there are any lines.
pub fn labels<'a>(folder: &Path, lines: impl Iterator<Item = &'a String>) -> Result<()> {
    let lines: String = lines.cloned().collect();
    if !lines.is_empty() {
        fs::write(folder.join("labels.jsonl"), lines)?;
    }
    Ok(())
}
