//! Which pictures training never sees, and a fixed third of a folder.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use anyhow::ensure;

use super::Label;
use crate::sudoku::Grid;

/// The folders that are for testing only.
const TEST_FOLDERS: [&str; 2] = ["creased", "wild"];

/// The one rule for which puzzles the models never see: a quarter of all, by a hash of their clues,
/// and every puzzle in `creased` or `wild`.
#[derive(Clone, Debug)]
pub struct Split(HashSet<Grid>);

impl Split {
    /// `photos` holds the folders of photos.
    pub fn load(photos: &Path) -> anyhow::Result<Self> {
        let mut puzzles = HashSet::new();
        for folder in TEST_FOLDERS.map(|folder| photos.join(folder)) {
            ensure!(folder.is_dir(), "{}: no such folder", folder.display());
            puzzles.extend(Label::in_folder(&folder)?.into_iter().filter_map(|label| label.printed));
        }
        Ok(Self(puzzles))
    }

    pub fn holds_out(&self, printed: &Grid) -> bool {
        // FNV-1a, since the standard library's hash may change between releases.
        let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        printed.to_string().bytes().fold(0x811c_9dc5, step) >> 30 == 0 || self.0.contains(printed)
    }
}

/// Keeps the pictures of every third repository, in the order of their names.
pub fn set_aside(labels: &mut Vec<Label>) {
    let repositories: BTreeSet<_> = labels.iter().filter_map(|label| label.repository.clone()).collect();
    let kept: Vec<_> = repositories.into_iter().skip(2).step_by(3).map(Some).collect();
    labels.retain(|label| kept.contains(&label.repository));
}
