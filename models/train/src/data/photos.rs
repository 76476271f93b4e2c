//! Folders of real photos with their labels and outlines.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sudokam::internal::eval::{Label, Medium};
use sudokam::internal::vision::{Mesh, Point};
use sudokam::{Frame, Grid};

use super::read;

/// A photo of a puzzle.
#[derive(Clone, Debug)]
pub struct LabelledPhoto {
    pub path: PathBuf,
    pub printed: Grid,
    pub written: Grid,
    pub medium: Medium,
    /// The flat grid between the corners in `corners.tsv`, where it gives them.
    pub outline: Option<Mesh>,
}

impl LabelledPhoto {
    /// The pictures of puzzles in one of the folders under `photos`.
    pub fn list(photos: &Path, folder: &str) -> Result<Vec<Self>> {
        let mut outlines = outlines(&photos.join("corners.tsv"))?;
        // The pasted photos are newspaper photos with digits added.
        let outlined_in = if folder == "pasted" { "newspaper" } else { folder };
        let photo = |Label { picture, printed, written, medium, .. }| {
            let outline = outlines.remove(&format!("{outlined_in}/{}", picture.file_name()?.display()));
            Some(Self { path: picture, printed: printed?, written, medium, outline })
        };
        Ok(Label::in_folder(&photos.join(folder))?.into_iter().filter_map(photo).collect())
    }

    /// The pixels as they are stored, which is how the corners are given: with no EXIF turn.
    pub fn frame(&self) -> Result<Frame> {
        let picture = image::load_from_memory(&read(&self.path)?);
        let rgb = picture.with_context(|| format!("{} is not a picture", self.path.display()))?.into_rgb8();
        Ok(Frame::from_rgb(rgb.width(), rgb.height(), rgb.into_raw())?)
    }
}

fn outlines(path: &Path) -> Result<HashMap<String, Mesh>> {
    let outline = |line: &str| {
        let (file, numbers) = line.split_once('\t')?;
        let numbers: Vec<f32> = numbers.split('\t').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        let corners: &[[f32; 2]; 4] = numbers.as_chunks().0.first_chunk()?;
        Some((file.to_owned(), Mesh::from_corners(9, corners.map(|[x, y]| Point::new(x, y)))?))
    };
    let all: Option<_> = String::from_utf8_lossy(&read(path)?).lines().skip(1).map(outline).collect();
    all.with_context(|| format!("{} is not a table of files with four corners each", path.display()))
}
