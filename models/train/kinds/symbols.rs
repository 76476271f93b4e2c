//! Patches for the symbol model.
//!
//! `symbols.i8` holds normalised patches, and `symbols.u8` two labels for each. The first is the index of a cell's
//! `Symbol`, or `CORNER` plus a corner's sum, where 0 is none and `SIDEWAYS` one that was cut on its side, or `EDGE` plus one for a wall. The second
//! is a `Form`.

use std::path::Path;

use anyhow::Result;
use sudokam::Cell;
use sudokam::internal::eval::Split;
use sudokam::internal::ocr::{SYMBOL_SIDE, Symbol, edge_patch, normalise, sum_patch};
use sudokam::internal::vision::{Mesh, Orientation, Patch, Point, Pyramid, locate};
use sudokam_train::data::LabelledPhoto;
use sudokam_train::render::marks::{blot, notes, pencil_marks};
use sudokam_train::render::{
    Cage, Colour, Dice, Division, Emphasis, Figure, Hand, Leaf, Paint, Photo, Print, Sheet, Typeface,
};

use crate::clutter::Clutter;

const CORNER: u8 = 100;
const SIDEWAYS: u8 = 99;
const EDGE: u8 = 200;

/// How a cell's symbol was made.
#[derive(Clone, Copy)]
enum Form {
    Print,
    Pen,
    Cancelled,
    None,
}

pub fn files(
    typefaces: &[&Typeface],
    clutter: &Clutter,
    photos: &Path,
    throws: impl Iterator<Item = Dice>,
) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let (mut inputs, mut labels) = (Vec::new(), Vec::new());
    let mut add = |patch: Patch, label: u8, form: Form| {
        normalise(&patch, &mut inputs);
        labels.extend([label, form as u8]);
    };
    for mut dice in throws {
        let typeface = *dice.pick(typefaces);
        match dice.below(100) {
            0..33 => sums(typeface, clutter, &mut dice, &mut add),
            33..45 => walls(typeface, clutter, &mut dice, &mut add),
            _ => cells(typefaces, clutter, &mut dice, &mut add),
        }
    }
    photographed(photos, &mut add)?;
    Ok(vec![("symbols.i8", inputs.into_iter().map(i8::cast_unsigned).collect()), ("symbols.u8", labels)])
}

/// The cells of the photos that may be trained on, for what real pens and paper look like.
fn photographed(photos: &Path, add: &mut impl FnMut(Patch, u8, Form)) -> Result<()> {
    let (split, dice) = (Split::load(photos)?, &mut Dice::new(0));
    for labelled in
        [LabelledPhoto::list(photos, "filled")?, LabelledPhoto::list(photos, "pasted")?].into_iter().flatten()
    {
        if split.holds_out(&labelled.printed) {
            continue;
        }
        let frame = labelled.frame()?;
        let Some(grid) = locate(&Pyramid::new(&frame)) else { continue };
        let Some(outline) = &labelled.outline else { continue };
        let near = |(a, b): (Point, Point)| (a - b).length() < 0.7 * outline.cell_size();
        let agrees = |mesh: &Mesh| mesh.corners().into_iter().zip(outline.corners()).all(near);
        let Some(mesh) = Orientation::all().map(|turn| grid.mesh.turned(turn)).find(agrees) else { continue };
        let mut photo = Photo { frame, mesh };
        for _ in 0..3 {
            for (cell, patch) in Cell::all(9).zip(photo.patches(SYMBOL_SIDE)) {
                let (symbol, form) = match (labelled.printed[cell], labelled.written[cell]) {
                    (Some(digit), _) => (Symbol::Number(digit.get()), Form::Print),
                    (_, Some(digit)) => (Symbol::Number(digit.get()), Form::Pen),
                    _ => (Symbol::Empty, Form::None),
                };
                add(patch, symbol.index() as u8, form);
            }
            photo = photo.jittered(0.02, dice);
        }
    }
    Ok(())
}

fn leaf<'a>(figure: Figure, typeface: &'a Typeface, cell: f32, blur: f32, dice: &mut Dice) -> Leaf<'a> {
    let mut leaf = Leaf::screenshot(figure, typeface, cell, dice);
    let side = (leaf.figure.size as f32 + 0.6) * cell;
    (leaf.camera.width, leaf.camera.height) = (side as usize, side as usize);
    leaf.camera.pose.centre = Point::new(side, side) * 0.5 + dice.offset(0.5);
    if dice.chance(0.7) {
        leaf.look.division = Division::HeavyLines;
    }
    leaf.camera.jpeg = dice.chance(0.3).then_some(65);
    if dice.chance(0.55) {
        leaf = leaf.photographed(blur, dice);
        if dice.chance(0.6) {
            leaf.camera = leaf.camera.refined();
        }
    }
    leaf
}

/// A page of cells that each have a typeface of their own.
fn cells(typefaces: &[&Typeface], clutter: &Clutter, dice: &mut Dice, add: &mut impl FnMut(Patch, u8, Form)) {
    // Only in an odd size do the diagonals cross in a cell.
    let mut figure = if dice.chance(0.25) {
        Figure { diagonal: true, ..Figure::boxed(1, *dice.pick(&[3, 5])) }
    } else {
        Figure::boxed(2, 3)
    };
    if dice.chance(0.2) {
        figure = figure.caged(dice);
    }
    let mut leaf = leaf(figure, typefaces[0], dice.towards(15.0, 48.0), 0.045, dice);
    leaf.look.diagonals = Emphasis::Lined;
    // Handwriting needs more pixels than print.
    let (mut truths, by_hand) =
        (Vec::new(), leaf.camera.pose.cell * 9.0 > 21.0 * leaf.figure.size as f32 && dice.chance(0.45));
    let fill = |sheet: &mut Sheet, dice: &mut Dice| {
        for cell in leaf.figure.cells() {
            let print = Print {
                typeface: dice.pick::<&Typeface>(typefaces),
                height: dice.between(0.3, 0.76),
                ..leaf.look.style.print
            };
            let centre = leaf.figure.centre(cell) + leaf.look.style.misregistration + dice.offset(0.025);
            truths.push(if leaf.figure.diagonal && dice.chance(0.25) {
                (Symbol::Empty, Form::None)
            } else if by_hand && dice.chance(0.9) {
                write(sheet, centre, print.typeface, clutter, dice)
            } else {
                fill(sheet, centre, print, dice)
            });
        }
    };
    let photo = leaf.render_with(dice, fill).0.jittered(0.02, dice);
    let pyramid = Pyramid::new(&photo.frame);
    for (cell, (symbol, form)) in truths.into_iter().enumerate() {
        add(Patch::cut(&pyramid, &photo.mesh, cell, SYMBOL_SIDE), symbol.index() as u8, form);
    }
}

/// Handwriting, or what is left of it.
fn write(sheet: &mut Sheet, centre: Point, typeface: &Typeface, clutter: &Clutter, dice: &mut Dice) -> (Symbol, Form) {
    let (hand, written) = (Hand::random(dice), clutter.digit(dice));
    let (hand, number) = (Hand { height: hand.height.clamp(0.38, 0.85), ..hand }, written.digit.get());
    match dice.below(100) {
        0..27 => {
            let right = clutter.such(dice, |other| other != number);
            hand.strike_out(sheet, centre, [&written.glyph, &right.glyph], dice);
            return (Symbol::Other, Form::Cancelled);
        }
        27..31 => {
            let glyphs: Vec<_> = (0..=dice.below(4)).map(|_| clutter.glyph(dice)).collect();
            pencil_marks(sheet, centre, &hand, &glyphs, true, dice);
            return (Symbol::Empty, Form::None);
        }
        31..41 => {
            let (units, small) = (dice.below(7) as u8, Hand { height: hand.height.min(0.58), ..hand });
            let zero = typeface.letter('0').filter(|_| units == 0).map(|letter| &letter.glyph);
            let second = zero.unwrap_or_else(|| &clutter.such(dice, |digit| digit == units.max(1)).glyph);
            let step = Point::new(small.height * dice.between(0.3, 0.42), 0.0);
            small.write_at(sheet, centre - step, &clutter.such(dice, |digit| digit == 1).glyph, dice);
            small.write_at(sheet, centre + step * 0.8, second, dice);
            return (Symbol::Number(10 + units.max(u8::from(zero.is_none()))), Form::Pen);
        }
        _ => hand.write(sheet, centre, &written.glyph, dice),
    }
    if dice.chance(0.2) {
        let glyphs: Vec<_> = (0..=dice.below(3)).map(|_| clutter.glyph(dice)).collect();
        pencil_marks(sheet, centre, &hand, &glyphs, false, dice);
    }
    (Symbol::Number(number), Form::Pen)
}

/// Print, or nothing.
fn fill(sheet: &mut Sheet, centre: Point, mut print: Print, dice: &mut Dice) -> (Symbol, Form) {
    let (symbol, text) = match dice.below(100) {
        0..3 => return (Symbol::Empty, Form::None),
        3..6 => {
            notes(sheet, centre, &print, dice);
            return (Symbol::Empty, Form::None);
        }
        6..10 => {
            candidates(sheet, centre, &print, dice);
            return (Symbol::Empty, Form::None);
        }
        10..12 => {
            let paint = Paint::Ink(Colour::grey(dice.between(0.85, 0.97)));
            let behind = Print { stretch: -1.0, softness: dice.between(0.0, 0.1), paint, ..print };
            behind.text(sheet, centre + dice.offset(0.15), &(2 + dice.below(6)).to_string());
            return (Symbol::Empty, Form::None);
        }
        12..13 => {
            blot(sheet, centre, dice.between(0.25, 0.6), print.paint, dice);
            return (Symbol::Other, Form::None);
        }
        13..15 => (
            Symbol::Other,
            dice.pick(&["H", "K", "L", "M", "N", "P", "R", "T", "U", "V", "W", "X", "Y", "17", "19", "21", "24"])
                .to_string(),
        ),
        15..48 => {
            let digit = dice.below(10) as u8;
            (Symbol::Number(digit), digit.to_string())
        }
        48..66 => {
            let number = 10 + dice.below(7) as u8;
            print.stretch *= dice.towards(1.0, 0.7);
            print.height *= (0.88 / print.width("16")).min(1.0);
            (Symbol::Number(number), number.to_string())
        }
        // These two differ in little but their place.
        66..70 => (Symbol::Letter(6), "g".into()),
        70..72 => (Symbol::Number(9), "9".into()),
        _ => {
            let letter = dice.below(7) as u8;
            (Symbol::Letter(letter), char::from(dice.pick(b"AAAaa") + letter).to_string())
        }
    };
    print.text(sheet, centre, &text);
    (symbol, Form::Print)
}

/// An app's candidates, each in its own part of the cell, bare or on discs.
fn candidates(sheet: &mut Sheet, centre: Point, print: &Print, dice: &mut Dice) {
    let (across, share, on_discs) = (*dice.pick(&[3, 3, 4]), dice.between(0.1, 0.9), dice.chance(0.4));
    let pitch = dice.between(0.72, 0.97) / across as f32;
    let small = Print { height: pitch * dice.between(0.5, if on_discs { 0.65 } else { 0.9 }), ..*print };
    let (small, disc) = (
        Print { paint: if on_discs { Paint::Opaque(Colour::WHITE) } else { print.paint }, ..small },
        dice.between(0.1, 0.6),
    );
    for place in (0..across * across).filter(|_| dice.chance(share)) {
        let offset = |place: usize| (place as f32 - (across - 1) as f32 / 2.0) * pitch;
        let at = centre + Point::new(offset(place % across), offset(place / across));
        if on_discs {
            sheet.tile(at, Point::new(pitch, pitch) * 0.5, pitch / 2.0, Paint::Opaque(Colour::grey(disc)));
        }
        small.text(sheet, at, &char::from_digit(place as u32 + 1, 17).unwrap_or('1').to_string());
    }
}

/// The edges of a killer with outlined cages.
fn walls(typeface: &Typeface, clutter: &Clutter, dice: &mut Dice, add: &mut impl FnMut(Patch, u8, Form)) {
    let figure = Figure { diagonal: dice.chance(0.06), ..Figure::boxed(2, 3) };
    let figure = figure.scattered(dice.sometimes(0.4, 0.1, 0.6), dice).caged(dice);
    let (leaf, written) = (leaf(figure, typeface, dice.between(22.0, 72.0), 0.022, dice), dice.chance(0.2));
    if leaf.look.cage.is_none() {
        return;
    }
    let (photo, _) = leaf.render_with(dice, |sheet, dice| {
        if written {
            clutter.write(sheet, &leaf.figure, dice);
        }
    });
    // The outlines draw the finder's mesh off the lines.
    let (photo, cages) = (photo.jittered(dice.between(0.01, 0.045), dice), leaf.figure.cage_numbers());
    let pyramid = Pyramid::new(&photo.frame);
    for cells @ [a, b] in leaf.figure.pairs() {
        add(edge_patch(&pyramid, &photo.mesh, cells), EDGE + u8::from(cages[a] != cages[b]), Form::None);
    }
}

/// A killer in which most cells have a sum.
fn sums(typeface: &Typeface, clutter: &Clutter, dice: &mut Dice, add: &mut impl FnMut(Patch, u8, Form)) {
    let mut figure = Figure { diagonal: dice.chance(0.08), ..Figure::boxed(2, 3) }
        .scattered(dice.sometimes(0.4, 0.1, 0.6), dice)
        .caged(dice);
    // Every cell but a cage's first two becomes a cage of its own.
    let singles: Vec<_> =
        figure.cages.iter_mut().flat_map(|cage| cage.cells.split_off(cage.cells.len().min(2))).collect();
    figure.cages.extend(singles.into_iter().map(|cell| Cage { sum: 1 + dice.below(45), cells: vec![cell] }));
    let mut leaf = leaf(figure, typeface, dice.between(22.0, 72.0), 0.022, dice);
    // Smaller print than this many pixels is not legible.
    leaf.look.sums.height = leaf.look.sums.height.max(5.5 * 6.0 / 9.0 / leaf.camera.pose.cell);
    let written = dice.chance(0.15);
    let (photo, _) = leaf.render_with(dice, |sheet, dice| {
        if written {
            clutter.write(sheet, &leaf.figure, dice);
        }
    });
    let photo = photo.jittered(dice.between(0.008, 0.035), dice);
    let transposed = Orientation::all().nth(4).map(|turn| photo.mesh.turned(turn));
    // Small sums are also read enlarged.
    let (print, (top, left)) = (leaf.look.sums, leaf.look.sum_margin);
    let closest = (0.42 / (top + print.height)).min(0.56 / (left + print.width("44"))).clamp(1.1, 1.7);
    let pyramid = Pyramid::new(&photo.frame);
    for cell in leaf.figure.cells() {
        let sum = leaf.figure.cages.iter().find(|cage| cage.cells[0] == cell).map(|cage| cage.sum as u8);
        let mut zoom = || dice.between(0.88, closest);
        if sum.is_some() || cell % 2 == 0 {
            add(sum_patch(&pyramid, &photo.mesh, cell, zoom()), CORNER + sum.unwrap_or(0), Form::None);
        }
        if let Some(mesh) = transposed.as_ref().filter(|_| sum.is_some() && cell % 7 == 0) {
            add(sum_patch(&pyramid, mesh, cell % 6 * 6 + cell / 6, zoom()), CORNER + SIDEWAYS, Form::None);
        }
    }
}
