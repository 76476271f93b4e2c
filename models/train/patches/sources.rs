//! The data that training draws on.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use sudokam::Digit;
use sudokam_train::data::{DigitSet, Handwritten, typefaces};
use sudokam_train::render::{Dice, Glyph, Typeface, penned};

/// How many procedural digits of each kind join the handwriting.
const PENNED: usize = 1000;

#[derive(clap::Args)]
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
}

/// The handwriting to train on, by where it comes from.
pub struct Writers([Vec<Handwritten>; 4]);

impl Writers {
    pub fn load(sources: &Sources, dice: &mut Dice) -> Result<Self> {
        let drawn =
            Digit::all(9).cycle().take(9 * PENNED).map(|digit| Handwritten { digit, glyph: penned(digit, dice) });
        let mut imitated = Vec::new();
        for typeface in sources.typefaces("written")? {
            let glyph = |digit: Digit| Some(typeface.letter(char::from(b'0' + digit.get()))?.glyph.clone());
            imitated.extend(Digit::all(9).filter_map(|digit| Some(Handwritten { digit, glyph: glyph(digit)? })));
        }
        let (mnist, swiss) = (DigitSet::MnistTrain.load(&sources.digits)?, DigitSet::SwissTrain.load(&sources.digits)?);
        Ok(Self([mnist, swiss, drawn.collect(), imitated]))
    }

    pub fn pick(&self, dice: &mut Dice) -> &Handwritten {
        let source = match dice.below(100) {
            0..62 => 0,
            62..88 => 1,
            88..99 => 2,
            _ => 3,
        };
        dice.pick(&self.0[source])
    }

    pub fn glyphs(&self, count: usize, dice: &mut Dice) -> Vec<&Glyph> {
        (0..count).map(|_| &self.pick(dice).glyph).collect()
    }
}
