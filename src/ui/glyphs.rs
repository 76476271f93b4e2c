//! The embedded fonts, rasterised once for each size.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, point};

use super::pictures::{are_pictures, stood_for};
use crate::sudoku::Symbols;

/// The height of Inter's capitals and digits, in font units.
const CAP_HEIGHT: f32 = 2048.0;
/// A glyph is kept at this many positions within a pixel, so that small text is evenly spaced.
const PHASES: f32 = 4.0;

static FACES: LazyLock<[FontRef<'static>; 4]> = LazyLock::new(|| {
    let files: [&[u8]; 4] = [
        include_bytes!("fonts/Inter-Regular.otf"),
        include_bytes!("fonts/Inter-SemiBoldItalic.otf"),
        include_bytes!("fonts/Inter-Medium.otf"),
        include_bytes!("fonts/Inter-Bold.otf"),
    ];
    files.map(|bytes| FontRef::try_from_slice(bytes).expect("the embedded fonts are valid"))
});

thread_local! {
    /// By font, glyph number and phase. The fonts and the type scale bound its size.
    static CACHE: RefCell<BTreeMap<(Font, u16, u8), Rc<Glyph>>> = RefCell::default();
}

/// Whether these symbols are pictures, or the fonts hold them all.
pub fn can_write(symbols: Symbols) -> bool {
    let Symbols::Alphabet(alphabet) = symbols else { return true };
    are_pictures(symbols)
        || alphabet.characters().iter().all(|&character| FACES.iter().all(|face| face.glyph_id(character).0 != 0))
}

/// A cut of the typeface. Each holds Latin-1, and `Medium` and `Bold` also the punctuation that sentences need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    Light,
    Slanted,
    Medium,
    Bold,
}

/// A face at a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Font {
    face: Face,
    /// Of capitals and digits, in pixels.
    pub height: i32,
}

/// A character's coverage, placed relative to the pen on the baseline.
#[derive(Default)]
pub struct Glyph {
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub coverage: Vec<u8>,
}

impl Font {
    pub const fn new(face: Face, height: i32) -> Self {
        Self { face, height }
    }

    /// The same face at another size.
    pub const fn sized(self, height: i32) -> Self {
        Self { height, ..self }
    }

    /// The distance from one baseline to the next.
    pub fn leading(self) -> i32 {
        (self.height * 8 + 2) / 5
    }

    /// How far a character moves the pen, in pixels.
    pub fn advance(self, character: char) -> f32 {
        if stood_for(character).is_some() {
            return (self.height * 3 / 2) as f32;
        }
        let face = &FACES[self.face as usize];
        face.h_advance_unscaled(face.glyph_id(character)) * self.height as f32 / CAP_HEIGHT
    }

    /// Whether the face holds the character; others are drawn as a box.
    pub fn has(self, character: char) -> bool {
        FACES[self.face as usize].glyph_id(character).0 != 0
    }

    /// The character for a pen that stands `fraction` of a pixel right of a whole one.
    pub fn glyph(self, character: char, fraction: f32) -> Rc<Glyph> {
        let id = FACES[self.face as usize].glyph_id(character);
        let phase = (fraction * PHASES) as u8;
        CACHE.with_borrow_mut(|cache| {
            cache.entry((self, id.0, phase)).or_insert_with(|| Rc::new(self.rasterise(id, phase))).clone()
        })
    }

    fn rasterise(self, id: ab_glyph::GlyphId, phase: u8) -> Glyph {
        let face = &FACES[self.face as usize];
        let scale = face.height_unscaled() * self.height as f32 / CAP_HEIGHT;
        let placed = id.with_scale_and_position(scale, point(f32::from(phase) / PHASES, 0.0));
        let Some(outline) = face.outline_glyph(placed) else { return Glyph::default() };
        let bounds = outline.px_bounds();
        let width = bounds.width() as usize;
        let mut coverage = vec![0; width * bounds.height() as usize];
        outline.draw(|x, y, share| coverage[y as usize * width + x as usize] = (share * 255.0).round() as u8);
        Glyph { left: bounds.min.x as i32, top: bounds.min.y as i32, width, coverage }
    }
}
