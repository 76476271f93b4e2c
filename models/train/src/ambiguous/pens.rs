//! Pages on which a pen has left something that is not what it seems.

use sudokam::internal::eval::{Label, Medium};
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit, Grid, Puzzle};

use super::{CLASSIC, answers, label, perhaps_photographed, plain, shuffled, spoil};
use crate::editions::strike;
use crate::puzzles;
use crate::render::{Colour, Dice, Hand, Leaf, Paint, Photo, Sheet, Typeface, penned};

/// A label has no digit for a written 0, so it holds this one, which is just as wrong.
const ZERO: u8 = 10;

fn centre(leaf: &Leaf, cell: Cell) -> Point {
    leaf.figure.centre(cell.number(leaf.figure.size))
}

fn write(sheet: &mut Sheet, leaf: &Leaf, hand: &Hand, digits: &Grid, dice: &mut Dice) {
    for (cell, digit) in digits.iter() {
        let zero = Typeface::sans().letter('0').filter(|_| digit.get() == ZERO);
        let glyph = zero.map_or_else(|| penned(digit, dice), |letter| letter.glyph.clone());
        hand.write(sheet, centre(leaf, cell), &glyph, dice);
    }
}

/// One answer that is no digit of its grid.
pub fn out_of_range(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick(*dice.pick(&[(4, &[][..]), (6, &[]), (6, &["killer"]), CLASSIC]), dice);
    let (size, mut written) = (puzzle.rules().size() as u8, answers(&puzzle, 1.0, dice));
    // A 0 is most like a 6, and a 7 most like a 1.
    let (lookalike, stranger) = if size == 4 || size == 6 && dice.chance(0.4) { (1, 7) } else { (6, ZERO) };
    let cells = shuffled(written.iter().filter(|(_, digit)| digit.get() == lookalike), dice);
    cells.iter().take(1).for_each(|&(cell, _)| written[cell] = Digit::new(stranger));
    let leaf = perhaps_photographed(plain(&puzzle, dice), dice);
    let hand = Hand { height: 0.52, untidiness: 0.6, ..Hand::BALLPOINT };
    let (photo, _) = leaf.render_with(dice, |sheet, dice| write(sheet, &leaf, &hand, &written, dice));
    (photo, label(&puzzle, written, Medium::Paper))
}

/// Right answers, and a wrong one that a thin stroke takes back.
pub fn light_stroke(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick(CLASSIC, dice);
    let mut written = answers(&puzzle, 0.4, dice);
    let struck = spoil(&mut written, dice).expect("there are answers");
    let leaf = perhaps_photographed(plain(&puzzle, dice), dice);
    let hand = Hand { height: 0.52, pen: Some(0.065), ..Hand::BALLPOINT };
    let (photo, _) = leaf.render_with(dice, |sheet, dice| {
        write(sheet, &leaf, &hand, &written, dice);
        strike(sheet, centre(&leaf, struck), dice.between(0.015, 0.035), hand.paint, dice);
    });
    written[struck] = None;
    (photo, label(&puzzle, written, Medium::Paper))
}

/// A sound puzzle with one more clue, which is wrong and has a line through it.
pub fn struck_misprint(dice: &mut Dice) -> (Photo, Label) {
    let sound = puzzles::pick(CLASSIC, dice);
    let (mut extra, mut clues) = (answers(&sound, 1.0, dice), *sound.clues());
    let misprint = spoil(&mut extra, dice).expect("there are open cells");
    clues[misprint] = extra[misprint];
    let puzzle = Puzzle::from(clues);
    let leaf = perhaps_photographed(plain(&puzzle, dice), dice);
    let (photo, _) = leaf.render_with(dice, |sheet, dice| {
        strike(sheet, centre(&leaf, misprint), dice.between(0.03, 0.07), Paint::Ink(Colour::grey(0.15)), dice);
    });
    (photo, label(&puzzle, Grid::EMPTY, Medium::Paper))
}

/// A killer with neat black answers.
pub fn killer(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick((*dice.pick(&[6, 9]), &["killer"]), dice);
    let mut written = answers(&puzzle, dice.between(0.3, 0.9), dice);
    if dice.chance(0.5) {
        spoil(&mut written, dice);
    }
    let leaf = plain(&puzzle, dice);
    let paint = Paint::Ink(Colour::grey(dice.between(0.1, 0.35)));
    let hand = Hand { height: 0.48, slant: 0.02, untidiness: 0.35, paint, ..Hand::BALLPOINT };
    let (photo, _) = leaf.render_with(dice, |sheet, dice| write(sheet, &leaf, &hand, &written, dice));
    (photo, label(&puzzle, written, Medium::Paper))
}
