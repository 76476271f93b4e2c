//! The data that training draws on.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use sudokam_train::data::{Writers, typefaces};
use sudokam_train::editions::Stock;
use sudokam_train::render::{Dice, Typeface};

#[derive(Clone, clap::Args)]
pub struct Sources {
    /// The folder with corners.tsv and the folders of photos.
    #[arg(long)]
    pub photos: PathBuf,
    /// The folder with the NumPy archives of handwriting.
    #[arg(long)]
    pub digits: PathBuf,
    /// The list of typefaces that fonts.py wrote.
    #[arg(long)]
    pub fonts: PathBuf,
}

impl Sources {
    /// The typefaces with this role in the list, each repeated as often as its weight says.
    pub fn typefaces(&self, role: &str) -> Result<Vec<Arc<Typeface>>> {
        typefaces(&self.fonts, role)
    }

    pub fn writers(&self, seed: u64) -> Result<Writers> {
        Writers::load(&self.digits, &self.typefaces("written")?, &mut Dice::new(seed))
    }

    /// Every typeface that may be trained on. Those that imitate handwriting are printed too.
    pub fn stock(&self) -> Result<Stock> {
        let faces = [self.typefaces("printed")?, self.typefaces("written")?].concat();
        Ok(Stock { faces, numerals: self.typefaces("numerals")?, pictures: self.typefaces("pictures")? })
    }
}
