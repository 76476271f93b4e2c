//! The sets of pictures that are scored. None of them depends on the scanner or on the generator.

use std::fs;
use std::path::Path;

use anyhow::Result;
use sudokam::internal::eval::{Alteration, Label, Variant};
use sudokam::internal::scan::mesh_of;
use sudokam::internal::vision::{Mesh, Point};
use sudokam::{Frame, Scanner};
use sudokam_train::editions::{Stock, unfamiliar};
use sudokam_train::faults::{FAULTS, Specimen};
use sudokam_train::render::{Dice, Photo, Typeface};
use sudokam_train::variants::{FAMILIES, leaf, rephotographed};
use sudokam_train::{ambiguous, marked, overlaps, puzzles};

use crate::damage::{KINDS, planted};
use crate::originals::Originals;

/// The labelled folders of real pictures.
const REAL: [&str; 10] = [
    "photos/newspaper",
    "photos/pasted",
    "photos/filled",
    "photos/creased",
    "photos/wild",
    "photos/wild2",
    "photos/no-sudoku",
    "kinds",
    "styles",
    "variants",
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

/// The pictures of `variants` are also scored as the handheld would see a print of each, at any angle.
pub fn real(data: &Path, seed: u64) -> Result<Vec<Set<'static>>> {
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
    let variants = through_a_camera(set(("variants", false))?, seed, |_| Ok(None));
    folders.map(set).chain([Ok(Set { name: "real/variants-camera".to_owned(), ..variants })]).collect()
}

/// `each` takes the place of the usual number of pictures in a set.
pub fn drawn<'a>(originals: &'a Originals, stock: &'a Stock, seed: u64, each: Option<u64>) -> Vec<Set<'a>> {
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
    sets.extend(overlaps::KINDS.map(|(name, draw)| set(name, each.unwrap_or(PAGES), seed, draw)));
    for kind @ (name, _) in marked::KINDS {
        sets.push(set(&format!("marks-{name}"), each.unwrap_or(PAGES), seed, move |_, dice| marked::page(kind, dice)));
        let draw = move |severity, dice: &mut Dice| marked::damaged(kind, severity, dice);
        sets.push(set(&format!("marks-{name}-damaged"), each.unwrap_or(PAGES), seed, draw));
    }
    for (name, draw) in unfamiliar::KINDS {
        sets.push(set(name, each.unwrap_or(PAGES), seed, move |_, dice| draw(stock, dice)));
    }
    sets
}

/// Pages in the typefaces, scripts and pictures of a stock that training never saw. They are not recorded, since they
/// depend on the fonts that are installed.
pub fn unseen(stock: &Stock, seed: u64, each: Option<u64>) -> Vec<Set<'_>> {
    let (count, mut sets) = (each.unwrap_or(PAGES), Vec::new());
    for (name, kinds) in FAMILIES {
        sets.push(set(name, count, seed, move |_, dice| {
            let puzzle = puzzles::pick(*dice.pick(kinds), dice);
            let faces = stock.faces.iter().filter(|face| ('A'..='G').all(|letter| face.letter(letter).is_some()));
            let photo = leaf(&puzzle, dice.pick(&faces.collect::<Vec<_>>()).as_ref(), dice).render(dice);
            (photo, Label::of_variant(Variant::Known(puzzle.into())))
        }));
    }
    sets.extend(unfamiliar::KINDS.map(|(name, draw)| set(name, count, seed, move |_, dice| draw(stock, dice))));
    sets.into_iter().map(|set| Set { name: set.name.replace("drawn/", "unseen/"), ..set }).collect()
}

/// The real pictures of other kinds and styles, as the handheld would see a print of each. They are not recorded,
/// since the scanner itself says where to aim.
pub fn photographed(data: &Path, seed: u64) -> Result<Vec<Set<'static>>> {
    let aimed = |set: Set<'static>| {
        let set = through_a_camera(set, seed, |frame| Ok(mesh_of(&Scanner::new()?.scan(frame)?).map(Mesh::corners)));
        Set { name: set.name.replace("real/", "photographed/"), ..set }
    };
    Ok(real(data, seed)?
        .into_iter()
        .filter(|set| set.name == "real/kinds" || set.name == "real/styles")
        .map(aimed)
        .collect())
}

/// `aim` gives the corners of a picture's grid, or `None` to aim at the whole picture.
fn through_a_camera(set: Set<'static>, seed: u64, aim: fn(&Frame) -> Result<Option<[Point; 4]>>) -> Set<'static> {
    let make = move |index: usize| {
        let (Picture::Real(frame) | Picture::Drawn(Photo { frame, .. }), label) = (set.make)(index)?;
        let corners = aim(&frame)?;
        Ok((Picture::Drawn(rephotographed(frame, corners, &mut Dice::new((seed << 32) + index as u64))), label))
    };
    Set { name: set.name, pictures: set.pictures, make: Box::new(make) }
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
