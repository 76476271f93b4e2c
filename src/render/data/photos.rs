//! Folders of real photos with their labels.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::{DataError, malformed, read};
use crate::sudoku::Grid;
use crate::vision::{Frame, Mesh, Point};

/// The folders that are for testing only.
const TEST_FOLDERS: [&str; 2] = ["creased", "wild"];

/// The one rule for which puzzles the models never see: a quarter of all, by a hash of their clues,
/// and every puzzle in `creased` or `wild`.
#[derive(Clone, Debug)]
pub struct Split(HashSet<Grid>);

impl Split {
    /// `photos` holds the folders of photos.
    pub fn load(photos: &Path) -> Result<Self, DataError> {
        let mut puzzles = HashSet::new();
        for folder in TEST_FOLDERS {
            puzzles.extend(LabelledPhoto::list(photos, folder)?.into_iter().map(|photo| photo.printed));
        }
        Ok(Self(puzzles))
    }

    pub fn holds_out(&self, printed: &Grid) -> bool {
        // FNV-1a, since the standard library's hash may change between releases.
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        printed.to_string().bytes().fold(0x811c_9dc5, step) >> 30 == 0 || self.0.contains(printed)
    }
}

/// A row of a folder's `labels.tsv`.
#[derive(Clone, Debug)]
pub struct LabelledPhoto {
    pub path: PathBuf,
    pub printed: Grid,
    pub written: Grid,
    /// The flat grid between the corners in `corners.tsv`, where it gives them.
    pub outline: Option<Mesh>,
}

impl LabelledPhoto {
    /// The pictures of puzzles in one of the folders under `photos`.
    pub fn list(photos: &Path, folder: &str) -> Result<Vec<Self>, DataError> {
        let mut outlines = outlines(&photos.join("corners.tsv"))?;
        // The pasted photos are newspaper photos with digits added.
        let outlined_in = if folder == "pasted" { "newspaper" } else { folder };
        let path = photos.join(folder).join("labels.tsv");
        let grid = |text: &str| if text == "-" { Some(Grid::EMPTY) } else { text.parse().ok() };
        let photo = |row: Vec<String>| {
            let [file, printed, written] = row.first_chunk()?;
            let outline = outlines.remove(&format!("{outlined_in}/{file}"));
            Some(Self { path: path.with_file_name(file), printed: grid(printed)?, written: grid(written)?, outline })
        };
        let all: Option<_> = rows(&path)?.into_iter().map(photo).collect();
        all.ok_or_else(|| malformed(&path, "a table of files with their printed and written digits"))
    }

    /// The pixels as they are stored, which is how the corners are given: with no EXIF turn.
    pub fn frame(&self) -> Result<Frame, DataError> {
        let picture = image::load_from_memory(&read(&self.path)?).ok().map(image::DynamicImage::into_rgb8);
        let frame = picture.and_then(|rgb| Frame::from_rgb(rgb.width(), rgb.height(), rgb.into_raw()).ok());
        frame.ok_or_else(|| malformed(&self.path, "a picture"))
    }
}

fn outlines(path: &Path) -> Result<HashMap<String, Mesh>, DataError> {
    let outline = |row: Vec<String>| {
        let numbers: Vec<f32> = row[1..].iter().map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let corners: &[[f32; 2]; 4] = numbers.as_chunks().0.first_chunk()?;
        Some((row[0].clone(), Mesh::from_corners(corners.map(|[x, y]| Point::new(x, y)))?))
    };
    let all: Option<_> = rows(path)?.into_iter().map(outline).collect();
    all.ok_or_else(|| malformed(path, "a table of files with four corners each"))
}

/// The rows of a tab-separated table, below its heading.
fn rows(path: &Path) -> Result<Vec<Vec<String>>, DataError> {
    let fields = |line: &str| line.split('\t').map(String::from).collect();
    Ok(String::from_utf8_lossy(&read(path)?).lines().skip(1).map(fields).collect())
}
