//! The outlines of letters: from the built-in font, or else from one that is installed.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use ab_glyph::{Font, FontRef, OutlineCurve};
use fontdb::{Database, FaceInfo, Stretch, Style};
use zeno::{PathBuilder, Point};

use super::page::Path;
use super::text::Text;

/// Installed families that sit well beside the built-in one, the best first.
const PREFERRED: [&str; 6] = ["Inter", "Noto Sans", "DejaVu Sans", "Helvetica Neue", "Segoe UI", "Arial"];

/// How heavy type is, on the scale of CSS.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Weight {
    Medium = 500,
    Bold = 700,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    BuiltIn(Weight),
    Installed(fontdb::ID),
}

/// A character as one face draws it. Lengths are in ems, from the start of its baseline, with y downwards.
pub struct Letter {
    /// Equal for letters that look the same.
    pub key: (Face, char),
    pub advance: f32,
    pub outline: Path,
    /// The top left and bottom right corners of its ink.
    pub bounds: [Point; 2],
}

/// A character that no font has.
#[derive(Debug, thiserror::Error)]
#[error("no installed font can draw {0:?} (U+{code:04X}) in black; install one that does, such as Noto", code = u32::from(*.0))]
pub struct NoFont(char);

type Letters = HashMap<(Face, char), Option<Rc<Letter>>>;

/// Every font at hand. Installed ones are looked for only when a character needs them.
#[derive(Default)]
pub struct Fonts {
    installed: OnceCell<Database>,
    letters: RefCell<Letters>,
    /// The installed faces in the order in which they are tried, for each weight.
    ranked: RefCell<HashMap<Weight, Vec<Face>>>,
}

impl Fonts {
    /// Any text, in one face if one has all of it. Letters stand side by side from left to right.
    pub fn set(&self, text: &str, weight: Weight) -> Result<Text, NoFont> {
        let letter = |character: char| self.in_one_face(&character.to_string(), weight).ok_or(NoFont(character));
        self.in_one_face(text, weight).map_or_else(|| text.chars().map(letter).collect(), Ok)
    }

    /// The program's own words, for which the built-in font is cut.
    pub(super) fn words(&self, text: &str, weight: Weight) -> Text {
        self.in_face(text, Face::BuiltIn(weight)).expect("the built-in font has the program's words")
    }

    fn in_one_face(&self, text: &str, weight: Weight) -> Option<Text> {
        self.in_face(text, Face::BuiltIn(weight)).or_else(|| {
            let mut ranked = self.ranked.borrow_mut();
            let faces = ranked.entry(weight).or_insert_with(|| self.installed_faces(weight));
            faces.iter().find_map(|&face| self.in_face(text, face))
        })
    }

    fn in_face(&self, text: &str, face: Face) -> Option<Text> {
        let mut letters = self.letters.borrow_mut();
        let letter = |character| {
            letters.entry((face, character)).or_insert_with(|| self.load(face, character).map(Rc::new)).clone()
        };
        text.chars().map(letter).collect::<Option<_>>().map(Text::new)
    }

    fn database(&self) -> &Database {
        self.installed.get_or_init(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        })
    }

    /// The plainest first, in an order that does not depend on the disk's.
    fn installed_faces(&self, weight: Weight) -> Vec<Face> {
        // This font of macOS has a placeholder for every character.
        let mut faces: Vec<_> =
            self.database().faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_cached_key(
            |&FaceInfo { families, post_script_name: name, style, stretch, weight: own, .. }| {
                let is_family = |wanted: &&str| families.iter().any(|(family, _)| family == wanted);
                (
                    *style != Style::Normal || *stretch != Stretch::Normal,
                    PREFERRED.iter().position(is_family).unwrap_or(PREFERRED.len()),
                    !(name.contains("Sans") || name.contains("Gothic")),
                    own.0.abs_diff(weight as u16),
                    name.clone(),
                )
            },
        );
        faces.into_iter().map(|face| Face::Installed(face.id)).collect()
    }

    fn load(&self, face: Face, character: char) -> Option<Letter> {
        let read =
            |file: &[u8], index| traced(&FontRef::try_from_slice_and_index(file, index).ok()?, (face, character));
        match face {
            Face::BuiltIn(Weight::Medium) => read(include_bytes!("../ui/fonts/Inter-Medium.otf"), 0),
            Face::BuiltIn(Weight::Bold) => read(include_bytes!("../ui/fonts/Inter-Bold.otf"), 0),
            Face::Installed(id) => self.database().with_face_data(id, read)?,
        }
    }
}

/// `None` if the font lacks the character, or has it only as a picture in colour.
fn traced(font: &FontRef, key @ (_, character): (Face, char)) -> Option<Letter> {
    let (id, em) = (Some(font.glyph_id(character)).filter(|id| id.0 != 0)?, font.units_per_em()?);
    let mut letter =
        Letter { key, advance: font.h_advance_unscaled(id) / em, outline: Path::new(), bounds: [Point::ZERO; 2] };
    let Some(outline) = font.outline(id) else { return character.is_whitespace().then_some(letter) };
    let scaled = |at: ab_glyph::Point| Point::new(at.x / em, -at.y / em);
    letter.bounds = [outline.bounds.min, outline.bounds.max].map(scaled);
    let path = &mut letter.outline;
    let mut pen = None;
    for curve in outline.curves {
        let (OutlineCurve::Line(from, to) | OutlineCurve::Quad(from, _, to) | OutlineCurve::Cubic(from, _, _, to)) =
            curve;
        if pen.replace(to) != Some(from) {
            path.move_to(scaled(from));
        }
        match curve {
            OutlineCurve::Line(..) => path.line_to(scaled(to)),
            OutlineCurve::Quad(_, control, _) => path.quad_to(scaled(control), scaled(to)),
            OutlineCurve::Cubic(_, first, second, _) => path.curve_to(scaled(first), scaled(second), scaled(to)),
        };
    }
    Some(letter)
}
