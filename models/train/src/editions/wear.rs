//! What happens to a page: its back shows through, it is folded and dirtied, and a thumb or glare hides a part.

use sudokam::internal::ocr::Content;
use sudokam::internal::vision::Point;

use super::{Truth, strike};
use crate::render::marks::blot;
use crate::render::{Colour, Dice, Glare, Paint, Print, Sheet, Thumb, Typeface};

/// Does any of those things, or none. The back of the page is set in `typeface`.
pub fn wear(sheet: &mut Sheet, cells: &mut [Truth], typeface: &Typeface, dice: &mut Dice) {
    let size = cells.len().isqrt();
    let centre = |cell: usize| Point::new((cell % size) as f32 + 0.5, (cell / size) as f32 + 0.5);
    if dice.chance(0.14) {
        let (paint, shift) = (Paint::Ink(Colour::grey(dice.between(0.68, 0.95))), dice.offset(0.1));
        let print = Print::new(typeface, dice.between(0.45, 0.7), Colour::BLACK);
        let back = Print { stretch: -1.0, softness: dice.between(0.02, 0.1), paint, ..print };
        for cell in 0..cells.len() {
            if dice.chance(0.4) {
                back.text(sheet, centre(cell) + shift, &(1 + dice.below(9)).to_string());
            }
        }
    }
    for _ in 0..*dice.pick(&[0, 0, 0, 0, 1, 2]) {
        let (through, along) = (dice.place(size as f32), dice.direction() * size as f32);
        let shade = Paint::Ink(Colour::grey(dice.between(0.7, 0.95)));
        sheet.line(through - along, through + along, dice.between(0.02, 0.15), shade);
    }
    for _ in 0..dice.below(5) {
        let paint = Paint::Ink(Colour::grey(dice.between(0.1, 0.8)));
        blot(sheet, dice.place(size as f32), dice.between(0.015, 0.06), paint, dice);
    }
    let (cell, ink) = (dice.below(cells.len()), Paint::Ink(Colour::grey(dice.between(0.05, 0.3))));
    match dice.below(100) {
        0..8 => {
            blot(sheet, centre(cell) + dice.offset(0.05), dice.between(0.26, 0.45), ink, dice);
            cells[cell].content = Content::Hidden;
        }
        8..30 if cells[cell].content == Content::Print => {
            strike(sheet, centre(cell), dice.between(0.03, 0.07), ink, dice);
            cells[cell].content = Content::Cancelled;
        }
        30..36 => sheet.ring(centre(cell) + dice.offset(0.03), Point::new(0.4, 0.42), 0.4, 0.035, ink),
        _ => {}
    }
    let mut hide = |is_hidden: &dyn Fn(Point) -> bool| {
        for (cell, truth) in cells.iter_mut().enumerate() {
            let probe = |i: usize| centre(cell) + Point::new((i % 5) as f32 - 2.0, (i / 5) as f32 - 2.0) * 0.11;
            // A cell that is hidden less keeps its content, which teaches doubt.
            if (0..25).filter(|&i| is_hidden(probe(i))).count() > 9 {
                truth.content = Content::Hidden;
            }
        }
    };
    if dice.chance(0.1) {
        let glare = Glare { centre: dice.place(size as f32), radius: dice.between(0.3, 1.4) };
        glare.draw(sheet);
        hide(&|at| glare.strength(at) > 0.9);
    }
    if dice.chance(0.1) {
        let thumb = Thumb::random(dice);
        thumb.draw(sheet);
        hide(&|at| thumb.hides(at));
    }
}
