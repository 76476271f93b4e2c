//! What pictures really show: a `labels.tsv` or `labels.jsonl` in their folder, or Wicht's `.dat` beside each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::Variant;
use crate::spreadsheet::{self, Row};
use crate::sudoku::Grid;

const TABLE: &str = "labels.tsv";
const LINES: &str = "labels.jsonl";
const PICTURE_EXTENSIONS: [&str; 14] =
    ["avif", "bmp", "gif", "heic", "jpeg", "jpg", "pbm", "pdf", "pgm", "png", "ppm", "tif", "tiff", "webp"];

/// The truth about one picture.
#[derive(Clone, Debug)]
pub struct Label {
    pub picture: PathBuf,
    /// The clues; `None` if the picture shows no classic Sudoku.
    pub printed: Option<Grid>,
    pub written: Grid,
    /// What it shows instead, if that is a Sudoku of another kind.
    pub variant: Option<Variant>,
    pub medium: Medium,
    /// Where the picture was published, if the table's `source` says.
    pub repository: Option<String>,
}

/// What tells the clues from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// The clues are printed and the rest is written by hand.
    Paper,
    /// An app drew every digit, so nothing need tell its entries from its clues.
    Screen,
    /// The label does not say which digits are which.
    Unsplit,
}

impl Medium {
    pub(super) fn of_tags(tags: &str) -> Self {
        let tags = tags.to_lowercase();
        if tags.contains("screenshot") || tags.contains("display") { Self::Screen } else { Self::Paper }
    }
}

impl Label {
    /// The label of a page in print and handwriting.
    pub fn page(printed: Grid, written: Grid) -> Self {
        let (picture, variant, repository) = Default::default();
        Self { picture, printed: Some(printed), written, variant, medium: Medium::Paper, repository }
    }

    /// The label of a page of another kind, which does not say what is written on it.
    pub fn of_variant(variant: Variant) -> Self {
        Self { printed: None, variant: Some(variant), medium: Medium::Unsplit, ..Self::page(Grid::EMPTY, Grid::EMPTY) }
    }

    /// The labels of the pictures directly in a folder; none if it is not labelled.
    pub fn in_folder(folder: &Path) -> anyhow::Result<Vec<Self>> {
        let (table, lines) = (folder.join(TABLE), folder.join(LINES));
        if table.exists() {
            return from_table(&table).with_context(|| table.display().to_string());
        } else if lines.exists() {
            return from_lines(&lines).with_context(|| lines.display().to_string());
        }
        let pictures = entries(folder)?.into_iter().filter(|path| {
            let extension = path.extension().unwrap_or_default();
            PICTURE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
        });
        pictures
            .map(|picture| (picture.with_extension("dat"), picture))
            .filter(|(dat, _)| dat.exists())
            .map(|(dat, picture)| from_dat(&dat, picture).with_context(|| dat.display().to_string()))
            .collect()
    }
}

/// Labelled pictures that are scored together.
pub struct Folder {
    pub path: PathBuf,
    pub labels: Vec<Label>,
}

impl Folder {
    /// What a path names: a labelled folder, a folder of those, a file of labels, or one labelled picture.
    pub fn find(path: &Path) -> anyhow::Result<Vec<Self>> {
        ensure!(path.exists(), "{}: no such file or folder", path.display());
        let whole = |path: &Path| Label::in_folder(path).map(|labels| Self { path: path.into(), labels });
        let mut folders = vec![whole(if path.is_dir() { path } else { parent(path) })?];
        if !path.is_dir() && !path.ends_with(TABLE) && !path.ends_with(LINES) {
            folders[0].labels.retain(|label| label.picture.file_name() == path.file_name());
            folders[0].path = path.into();
        } else if path.is_dir() && folders[0].labels.is_empty() {
            folders =
                entries(path)?.iter().filter(|path| path.is_dir()).map(|path| whole(path)).collect::<Result<_, _>>()?;
        }
        folders.retain(|folder| !folder.labels.is_empty());
        ensure!(
            !folders.is_empty(),
            "{}: no labels; expected a {TABLE} or {LINES}, or a .dat file beside each picture",
            path.display()
        );
        Ok(folders)
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn entries(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = listed.with_context(|| folder.display().to_string())?;
    paths.sort();
    Ok(paths)
}

/// A grid in a label that names no size.
fn classic(text: &str) -> anyhow::Result<Grid> {
    let cells = text.chars().count();
    anyhow::ensure!(cells == 81, "a grid has 81 cells, and this has {cells}");
    Ok(text.parse()?)
}

fn from_table(table: &Path) -> anyhow::Result<Vec<Label>> {
    let label = |row: &Row| -> anyhow::Result<Label> {
        let grid = |text: &str| if text == "-" { Ok(None) } else { classic(text).map(Some) };
        let picture = parent(table).join(row.get("file").context("`file` is missing")?);
        let medium = Medium::of_tags(row.get("tags").unwrap_or_default());
        if let Some(variant) = Variant::in_row(row)? {
            let label = Label { picture, ..Label::of_variant(variant) };
            return Ok(match row.get("written").filter(|&text| text != "-") {
                Some(text) => Label { written: text.parse().context("`written`")?, medium, ..label },
                None => label,
            });
        }
        let printed = grid(row.get("printed").context("`printed` is missing")?).context("`printed`")?;
        let written = row.get("written").map_or(Ok(None), grid).context("`written`")?;
        let repository = row.get("source").and_then(|source| Some(source.split_once(':')?.0.to_owned()));
        let (printed, written, medium) = match (printed, written) {
            // A puzzle copied out by hand has no print, and its handwriting is the clues.
            (printed, Some(copied)) if printed.unwrap_or_default() == Grid::EMPTY => {
                (Some(copied), None, Medium::Unsplit)
            }
            _ => (printed, written, medium),
        };
        Ok(Label { picture, printed, written: written.unwrap_or_default(), variant: None, medium, repository })
    };
    let rows = spreadsheet::rows(&spreadsheet::text(table)?, &["file", "printed"])?;
    rows.iter().map(|row| label(row).with_context(|| format!("line {}", row.line))).collect()
}

fn from_lines(file: &Path) -> anyhow::Result<Vec<Label>> {
    let text = spreadsheet::text(file)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    lines.map(|(line, number)| Label::from_json(line, parent(file)).with_context(|| format!("line {number}"))).collect()
}

/// A `.dat` file names the phone and the picture's size, and then gives nine rows of digits.
fn from_dat(dat: &Path, picture: PathBuf) -> anyhow::Result<Label> {
    let text = spreadsheet::text(dat)?;
    let rows: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let digits: String = rows[rows.len().saturating_sub(9)..].iter().flat_map(|row| row.split_whitespace()).collect();
    let grid = classic(&digits).context("it must end in nine rows of nine digits")?;
    // A page completed by hand is labelled with all 81 digits.
    let medium = if grid.iter().count() == 81 { Medium::Unsplit } else { Medium::Paper };
    Ok(Label { picture, medium, ..Label::page(grid, Grid::EMPTY) })
}
