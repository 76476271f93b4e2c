//! The sets of pictures that are scored. None of them depends on the scanner or on the generator.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sudokam::Frame;
use sudokam::internal::eval::{Alteration, Label, Variant};
use sudokam_train::faults::{FAULTS, Specimen};
use sudokam_train::render::{Dice, Photo, Typeface};
use sudokam_train::variants::{FAMILIES, leaf};
use sudokam_train::{ambiguous, puzzles};

use crate::damage::{KINDS, planted};
use crate::originals::Originals;

/// The labelled folders of real pictures.
const REAL: [&str; 9] = [
    "photos/newspaper",
    "photos/pasted",
    "photos/filled",
    "photos/creased",
    "photos/wild",
    "photos/wild2",
    "photos/no-sudoku",
    "kinds",
    "styles",
];
/// These are scored once more, each turned, mirrored or inverted in its own way.
const ALTERED: [&str; 3] = ["photos/newspaper", "photos/creased", "photos/wild"];
/// How many pictures are drawn of each kind of damage, and of each ambiguous or other kind of page.
const DAMAGED: u64 = 150;
const PAGES: u64 = 40;

/// A picture as a file would hold it, or as it was drawn.
pub enum Picture {
    Real(Frame),
    Drawn(Photo),
}

type Make<'a> = Box<dyn Fn(usize) -> Result<(Picture, Label)> + Sync + 'a>;

pub struct Set<'a> {
    /// Such as `real/wild` or `drawn/blurred`.
    pub name: String,
    /// Each picture's name.
    pub pictures: Vec<String>,
    /// Makes the picture at a place in `pictures`.
    pub make: Make<'a>,
}

pub fn real(data: &Path) -> Result<Vec<Set<'static>>> {
    let folders = REAL.map(|folder| (folder, false)).into_iter().chain(ALTERED.map(|folder| (folder, true)));
    let set = |(folder, altered): (&str, bool)| {
        let labels = Label::in_folder(&data.join(folder))?;
        anyhow::ensure!(!labels.is_empty(), "{}: no labelled pictures", data.join(folder).display());
        let name = |label: &Label| label.picture.file_name().unwrap_or_default().display().to_string();
        let pictures = labels.iter().map(name).collect();
        let make = move |index: usize| {
            let frame = Frame::decode(&fs::read(&labels[index].picture)?)?;
            let way = Alteration { turn: (index * 37 % 360) as i16, mirror: index % 4 == 1, invert: index % 4 == 2 };
            Ok((Picture::Real(if altered { way.apply(frame)? } else { frame }), labels[index].clone()))
        };
        let name = format!("real/{}{}", folder.trim_start_matches("photos/"), if altered { "-altered" } else { "" });
        Ok(Set { name, pictures, make: Box::new(make) })
    };
    folders.map(set).collect()
}

/// `each` takes the place of the usual number of pictures in a set.
pub fn drawn(originals: &Originals, seed: u64, each: Option<u64>) -> Vec<Set<'_>> {
    let labelled = |Specimen { photo, printed, written }| (photo, Label::page(printed, written));
    let mut sets = Vec::new();
    for (name, damage) in KINDS.into_iter().chain(FAULTS) {
        let draw = move |severity, dice: &mut Dice| labelled(damage(originals.pick(dice), severity, dice));
        sets.push(set(name, each.unwrap_or(DAMAGED), seed, draw));
    }
    let draw = move |_, dice: &mut Dice| labelled(planted(originals.written_on(dice), &originals.strangers, dice));
    sets.push(set("planted-mistakes", each.unwrap_or(DAMAGED), seed, draw));
    for (name, draw) in ambiguous::KINDS {
        sets.push(set(name, each.unwrap_or(PAGES), seed, move |_, dice| draw(dice)));
    }
    for (name, kinds) in FAMILIES {
        sets.push(set(name, each.unwrap_or(PAGES), seed, move |_, dice| {
            let (puzzle, typefaces) = (puzzles::pick(*dice.pick(kinds), dice), [Typeface::sans(), Typeface::serif()]);
            let photo = leaf(&puzzle, dice.pick::<&Typeface>(&typefaces), dice).render(dice);
            (photo, Label::of_variant(Variant::Known(puzzle.into())))
        }));
    }
    sets
}

/// `draw` takes a severity, which rises from 0 to 1 through the set.
fn set<'a>(name: &str, count: u64, seed: u64, draw: impl Fn(f32, &mut Dice) -> (Photo, Label) + Sync + 'a) -> Set<'a> {
    let own = name.bytes().fold(seed, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.into())) << 24;
    let make = move |index: usize| {
        let (photo, label) = draw(index as f32 / count as f32, &mut Dice::new(own + index as u64));
        Ok((Picture::Drawn(photo), label))
    };
    let pictures = (0..count).map(|index| format!("{index:03}")).collect();
    Set { name: format!("drawn/{name}"), pictures, make: Box::new(make) }
}
