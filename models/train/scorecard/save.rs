//! Saving drawn pictures as a labelled folder.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use sudokam::internal::eval::{Label, Medium, Variant};
use sudokam::{Cage, Grid, Symbols};

const COLUMNS: &str = "file\tsize\trules\tprinted\tregions\tcages\tsolution\twritten\ttags\tsymbols\n";

/// Writes a picture, and returns its row of `labels.tsv`.
pub fn picture(folder: &Path, name: &str, jpeg: &[u8], label: &Label) -> Result<String> {
    let file = format!("{name}.jpg");
    fs::create_dir_all(folder)?;
    fs::write(folder.join(&file), jpeg).with_context(|| folder.display().to_string())?;
    let text = |grid: Option<Grid>| grid.map_or("-".to_owned(), |grid| grid.to_string());
    let puzzle = match &label.variant {
        None => format!("9\t-\t{}\t-\t-\t-", text(label.printed)),
        Some(Variant::Unknown(solution)) => format!("9\tunknown\t-\t-\t-\t{}", text(solution.as_deref().copied())),
        Some(Variant::Known(puzzle)) => {
            let rules = puzzle.rules();
            let cage = |cage: &Cage| {
                let cells: Vec<_> = cage.places.iter().map(|cell| cell.number(rules.size()).to_string()).collect();
                format!("{}:{}", cage.sum, cells.join(","))
            };
            let (names, cages) =
                (rules.names().join(","), rules.cages().iter().map(cage).collect::<Vec<_>>().join(" "));
            format!("{}\t{names}\t{}\t{}\t{cages}\t-", rules.size(), puzzle.clues(), rules.region_labels())
        }
    };
    // A table has no way to give a written digit that is outside the grid's range.
    let written = label.written.to_string().parse().ok().filter(|_| label.written.iter().next().is_some());
    let tags = if label.medium == Medium::Screen { "screenshot" } else { "-" };
    let symbols = match label.puzzle().map(|puzzle| puzzle.clues().symbols()) {
        Some(Symbols::Alphabet(alphabet)) => alphabet.to_string(),
        Some(Symbols::Unnamed) => "unnamed".to_owned(),
        _ => "-".to_owned(),
    };
    Ok(format!("{file}\t{puzzle}\t{}\t{tags}\t{symbols}\n", text(written)))
}

/// Writes `labels.tsv`, if there are any rows.
pub fn labels<'a>(folder: &Path, rows: impl Iterator<Item = &'a String>) -> Result<()> {
    let rows: String = rows.cloned().collect();
    if !rows.is_empty() {
        fs::write(folder.join("labels.tsv"), COLUMNS.to_owned() + &rows)?;
    }
    Ok(())
}
