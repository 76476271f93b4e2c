//! The handwriting that the models are trained on.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use sudokam::Digit;

use super::{DigitSet, Handwritten};
use crate::render::{Dice, Glyph, Typeface, penned};

/// How many procedural digits of each kind join the handwriting.
const PENNED: usize = 1000;

/// The handwriting to train on, by where it comes from.
pub struct Writers([Vec<Handwritten>; 4]);

impl Writers {
    /// `digits` holds the archives, and `imitations` are typefaces that imitate handwriting.
    pub fn load(digits: &Path, imitations: &[Arc<Typeface>], dice: &mut Dice) -> Result<Self> {
        let drawn =
            Digit::all(9).cycle().take(9 * PENNED).map(|digit| Handwritten { digit, glyph: penned(digit, dice) });
        let mut imitated = Vec::new();
        for typeface in imitations {
            let glyph = |digit: Digit| Some(typeface.letter(char::from(b'0' + digit.get()))?.glyph.clone());
            imitated.extend(Digit::all(9).filter_map(|digit| Some(Handwritten { digit, glyph: glyph(digit)? })));
        }
        let (mnist, swiss) = (DigitSet::MnistTrain.load(digits)?, DigitSet::SwissTrain.load(digits)?);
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

    /// Anybody's way to write this digit.
    pub fn writing(&self, number: u8, dice: &mut Dice) -> &Glyph {
        let mut picks = std::iter::repeat_with(|| self.pick(dice));
        &picks.find(|written| written.digit.get() == number).expect("it is endless").glyph
    }

    pub fn glyphs(&self, count: usize, dice: &mut Dice) -> Vec<&Glyph> {
        (0..count).map(|_| &self.pick(dice).glyph).collect()
    }
}
