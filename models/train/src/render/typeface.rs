//! Printed characters.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlinedGlyph};

use sudokam::internal::vision::Point;

use super::sheet::segment_distance;
use super::{Dice, Glyph};

/// The height at which the digit 8 is rasterised, in pixels.
const RASTER: f32 = 56.0;

/// A character with its place on a line, in heights of the digit 8.
#[derive(Debug)]
pub struct Letter {
    pub glyph: Glyph,
    /// The longer side of its ink.
    pub size: f32,
    /// How far its centre lies below the centre of the 8, as it does in old-style figures.
    pub drop: f32,
}

/// The digits of a font, and such letters as it has.
#[derive(Debug)]
pub struct Typeface(BTreeMap<char, Letter>);

impl Typeface {
    /// A built-in face like Helvetica.
    pub fn sans() -> &'static Self {
        static FACE: LazyLock<Option<Typeface>> = LazyLock::new(|| Typeface::parse(include_bytes!("fonts/sans.ttf")));
        FACE.as_ref().expect("the built-in font has digits")
    }

    /// A built-in face like Times Bold.
    pub fn serif() -> &'static Self {
        static FACE: LazyLock<Option<Typeface>> = LazyLock::new(|| Typeface::parse(include_bytes!("fonts/serif.ttf")));
        FACE.as_ref().expect("the built-in font has digits")
    }

    /// Sixteen signs of a script that nobody uses, each made of four strokes between nine points.
    pub fn invented(dice: &mut Dice) -> Self {
        const SIDE: usize = 56;
        let point = |number: usize| Point::new((number % 3) as f32, (number / 3) as f32) * 22.0 + Point::new(6.0, 6.0);
        let mut signs: Vec<Vec<f32>> = Vec::new();
        while signs.len() < 16 {
            let path =
                [dice.below(3), 6 + dice.below(3), 3 * dice.below(3), 2 + 3 * dice.below(3), dice.below(9)].map(point);
            let ink = |at: usize| {
                let at = Point::new((at % SIDE) as f32, (at / SIDE) as f32);
                let distance =
                    path.windows(2).map(|ends| segment_distance(at, ends[0], ends[1])).fold(f32::MAX, f32::min);
                (3.5 - distance).clamp(0.0, 1.0)
            };
            let sign: Vec<_> = (0..SIDE * SIDE).map(ink).collect();
            let differs = |other: &Vec<f32>| other.iter().zip(&sign).map(|(a, b)| (a - b).abs()).sum::<f32>() > 500.0;
            if signs.iter().all(differs) {
                signs.push(sign);
            }
        }
        let letter = |ink: &Vec<f32>| Some(Letter { glyph: Glyph::from_ink(SIDE, ink)?, size: 1.0, drop: 0.0 });
        Self(('\u{e000}'..).zip(signs.iter().filter_map(letter)).collect())
    }

    /// Reads a TrueType or OpenType file; `None` if it is neither or lacks one of the digits 1-9.
    pub fn parse(file: &[u8]) -> Option<Self> {
        let face = Self::with(file, '8', ('0'..='9').chain('A'..='Z').chain('a'..='z').chain(['+']))?;
        ('1'..='9').all(|digit| face.0.contains_key(&digit)).then_some(face)
    }

    /// Only these characters of a font, such as another script's numerals. The tallest stands in for the 8.
    pub fn of_symbols(file: &[u8], symbols: &str) -> Option<Self> {
        let font = FontRef::try_from_slice(file).ok()?;
        let height = |&symbol: &char| outline(&font, symbol, 1000.0).map(|it| it.px_bounds().height() as u32);
        Self::with(file, symbols.chars().max_by_key(height)?, symbols.chars())
    }

    /// The characters that a font has among these, measured against `model`.
    fn with(file: &[u8], model: char, characters: impl Iterator<Item = char>) -> Option<Self> {
        let font = FontRef::try_from_slice(file).ok()?;
        let scale = 1000.0 * RASTER / outline(&font, model, 1000.0)?.px_bounds().height();
        let eight = outline(&font, model, scale)?.px_bounds();
        let letter = |character: char| {
            let outline = outline(&font, character, scale)?;
            let bounds = outline.px_bounds();
            let width = bounds.width() as usize;
            let mut ink = vec![0.0; width * bounds.height() as usize];
            outline.draw(|x, y, cover| ink[y as usize * width + x as usize] = cover);
            let size = bounds.width().max(bounds.height()) / eight.height();
            let drop = (bounds.min.y + bounds.max.y - eight.min.y - eight.max.y) / 2.0 / eight.height();
            Some((character, Letter { glyph: Glyph::from_ink(width, &ink)?, size, drop }))
        };
        Some(Self(characters.filter_map(letter).collect()))
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied()
    }

    pub fn letter(&self, character: char) -> Option<&Letter> {
        self.0.get(&character)
    }
}

fn outline(font: &FontRef, character: char, scale: f32) -> Option<OutlinedGlyph> {
    let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0)?;
    font.outline_glyph(id.with_scale(scale))
}
