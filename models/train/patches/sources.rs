//! The data that training draws on.

use std::fs;
use std::iter::repeat_n;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use sudokam::Digit;
use sudokam_train::data::{DigitSet, Handwritten};
use sudokam_train::render::{Dice, Glyph, Typeface};
use sudokam_train::scenes::penned_digits;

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
    /// Each font file with this role in the list, and how often it is to be drawn.
    fn files(&self, role: &str) -> Result<Vec<(Vec<u8>, usize)>> {
        let list = fs::read_to_string(&self.fonts).with_context(|| format!("cannot read {}", self.fonts.display()))?;
        let listed = list.lines().filter_map(|line| line.strip_prefix(role)?.trim().split_once('\t'));
        listed
            .map(|(weight, path)| Ok((fs::read(path).with_context(|| format!("cannot read {path}"))?, weight.parse()?)))
            .collect()
    }

    /// The Arabic, Persian, Devanagari, Bengali and Thai numerals of the fonts that have them.
    pub fn numerals(&self) -> Result<Vec<Typeface>> {
        let scripts =
            |(file, _): (Vec<u8>, _)| ['٠', '۰', '०', '০', '๐'].map(|zero| Typeface::with_numerals(&file, zero));
        let numerals: Vec<_> = self.files("printed")?.into_iter().flat_map(scripts).flatten().collect();
        ensure!(
            !numerals.is_empty(),
            "{} has no other script's numerals: install font-packages.txt",
            self.fonts.display()
        );
        Ok(numerals)
    }

    /// The typefaces with this role in the list, each repeated as often as its weight says.
    pub fn typefaces(&self, role: &str) -> Result<Vec<Arc<Typeface>>> {
        let mut typefaces = Vec::new();
        for (file, weight) in self.files(role)? {
            typefaces
                .extend(Typeface::parse(&file).into_iter().flat_map(|typeface| repeat_n(Arc::new(typeface), weight)));
        }
        ensure!(!typefaces.is_empty(), "{} has no {role} typeface: install font-packages.txt", self.fonts.display());
        Ok(typefaces)
    }
}

/// The handwriting to train on, by where it comes from.
pub struct Writers([Vec<Handwritten>; 4]);

impl Writers {
    pub fn load(sources: &Sources, dice: &mut Dice) -> Result<Self> {
        let mut imitated = Vec::new();
        for typeface in sources.typefaces("written")? {
            let glyph = |digit: Digit| Some(typeface.letter(char::from(b'0' + digit.get()))?.glyph.clone());
            imitated.extend(Digit::all().filter_map(|digit| Some(Handwritten { digit, glyph: glyph(digit)? })));
        }
        let (mnist, swiss) = (DigitSet::MnistTrain.load(&sources.digits)?, DigitSet::SwissTrain.load(&sources.digits)?);
        Ok(Self([mnist, swiss, penned_digits(PENNED, dice), imitated]))
    }

    /// The sets that no typeface is among, each about as often as it is drawn from.
    pub fn by_hand(&self) -> Vec<&[Handwritten]> {
        [0, 0, 0, 1, 1, 1, 2].map(|source| &self.0[source][..]).to_vec()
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
