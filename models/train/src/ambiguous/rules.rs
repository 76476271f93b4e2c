//! Pages whose rules are not the ones that they seem to have.

use sudokam::internal::eval::{Label, Medium};
use sudokam::internal::vision::Point;
use sudokam::{Grid, Puzzle};

use super::{CLASSIC, label, no_sudoku, perhaps_photographed, photographed, plain, thinned, unknown};
use crate::puzzles;
use crate::render::binding::Seam;
use crate::render::{Colour, Dice, Emphasis, Extra, Leaf, Paint, Photo, Shadow, Sheet};

const HALF: Point = Point::new(0.5, 0.5);

/// A leaf on which every inner line is thin.
fn unboxed(puzzle: &Puzzle, dice: &mut Dice) -> Leaf<'static> {
    let mut leaf = plain(puzzle, dice);
    leaf.figure.regions.fill(0);
    leaf
}

/// A futoshiki or a skyscraper, whose clues would have one solution if it had boxes.
pub fn no_boxes(dice: &mut Dice) -> (Photo, Label) {
    let mut leaf = unboxed(&puzzles::pick((*dice.pick(&[4, 4, 6, 9]), &[]), dice), dice);
    leaf.figure.extra = *dice.pick(&[Some(Extra::Signs), Some(Extra::Outside), None]);
    (perhaps_photographed(leaf, dice).render(dice), no_sudoku())
}

/// A jigsaw whose regions are told only by greys, some of them nearly equal.
pub fn faint_regions(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick((*dice.pick(&[4, 4, 6]), &["jigsaw"]), dice);
    let (regions, leaf) = (plain(&puzzle, dice).figure.regions, photographed(unboxed(&puzzle, dice), dice));
    let step = dice.between(0.02, 0.1);
    let (photo, _) = leaf.render_with(dice, |sheet, _| {
        for (cell, &region) in regions.iter().enumerate() {
            sheet.tile(leaf.figure.centre(cell), HALF, 0.0, Paint::Ink(Colour::grey(1.0 - step * region as f32)));
        }
    });
    (photo, label(&puzzle, Grid::EMPTY, Medium::Paper))
}

fn with_unmarked_rule(dice: &mut Dice) -> Puzzle {
    puzzles::pick(*dice.pick(&[(9, &["diagonal"][..]), (9, &["windoku"])]), dice)
}

/// A rule of which the grid shows nothing, or only pale bands.
pub fn caption(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = with_unmarked_rule(dice);
    let leaf = perhaps_photographed(plain(&Puzzle::from(*puzzle.clues()), dice), dice);
    let banded = puzzle.rules().names() == ["diagonal"] && dice.chance(0.5);
    let (photo, _) = leaf.render_with(dice, |sheet, _| {
        for [from, to] in [[0.0, 9.0], [9.0, 0.0]].into_iter().filter(|_| banded) {
            sheet.line(Point::new(from, 0.0), Point::new(to, 9.0), 0.2, Paint::Ink(Colour::grey(0.88)));
        }
    });
    (photo, label(&puzzle, Grid::EMPTY, Medium::Paper))
}

pub fn shading_in_shadow(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = with_unmarked_rule(dice);
    let mut leaf = photographed(plain(&puzzle, dice), dice);
    (leaf.look.diagonals, leaf.look.windows) = (Emphasis::Shaded, Emphasis::Shaded);
    leaf.look.tint = Colour::grey(dice.between(0.92, 0.98));
    leaf.camera.shadow = Some(Shadow { through: dice.place(9.0), inward: dice.direction() * 0.4, depth: 0.45 });
    (leaf.render(dice), label(&puzzle, Grid::EMPTY, Medium::Paper))
}

/// Grey bars between cells whose digits differ by one.
pub fn bars(dice: &mut Dice) -> (Photo, Label) {
    let sound = puzzles::pick(CLASSIC, dice);
    let (solution, puzzle) = (puzzles::solution(&sound), thinned(&sound, dice.below(6), dice));
    let (leaf, share) = (perhaps_photographed(plain(&puzzle, dice), dice), dice.between(0.25, 1.2));
    let digits: Vec<_> = solution.iter().map(|(_, digit)| digit.get()).collect();
    let (photo, _) = leaf.render_with(dice, |sheet, dice| {
        for [a, b] in leaf.figure.pairs().filter(|&[a, b]| digits[a].abs_diff(digits[b]) == 1 && dice.chance(share)) {
            let (a, b) = (leaf.figure.centre(a), leaf.figure.centre(b));
            let (middle, along) = (a.towards(b, 0.5), Point::new(b.y - a.y, b.x - a.x) * 0.26);
            sheet.line(middle - along, middle + along, 0.1, Paint::Opaque(Colour::grey(0.55)));
        }
    });
    (photo, unknown(solution, Grid::EMPTY))
}

/// One grid of a samurai, with a little of the next beyond one corner.
pub fn samurai(dice: &mut Dice) -> (Photo, Label) {
    let sound = puzzles::pick(CLASSIC, dice);
    let leaf = perhaps_photographed(plain(&thinned(&sound, dice.below(3), dice), dice), dice);
    let [left, top] = [(); 2].map(|()| *dice.pick(&[-6.0, 6.0]));
    let (photo, _) = leaf.render_with(dice, |sheet, _| {
        let style = leaf.look.style;
        for line in 0..=9 {
            let (at, width) = (line as f32, if line % 3 == 0 { style.thick } else { style.thin });
            let mut rule = |from, to| sheet.line(from, to, width, Paint::Opaque(style.line_colour));
            rule(Point::new(left + at, top), Point::new(left + at, top + 9.0));
            rule(Point::new(left, top + at), Point::new(left + 9.0, top + at));
        }
    });
    (photo, unknown(puzzles::solution(&sound), Grid::EMPTY))
}

/// Two pages of one book that overlap, so that their lines nearly meet.
pub fn two_puzzles(dice: &mut Dice) -> (Photo, Label) {
    let leaf = plain(&puzzles::pick(CLASSIC, dice), dice);
    let other = Leaf { figure: plain(&puzzles::pick(CLASSIC, dice), dice).figure, ..leaf.clone() };
    let seed = dice.below(1 << 20) as u64;
    let over = other.render(&mut Dice::new(seed));
    let seam = Seam { through: Point::new(2.0 + dice.below(6) as f32, 4.5), across: Point::new(1.0, 0.0) };
    let (shift, edge) = (dice.between(-0.08, 0.08), dice.between(0.75, 0.9));
    let (photo, _) = photographed(leaf, dice).render_with(&mut Dice::new(seed), |sheet: &mut Sheet, _| {
        let source = crate::render::Canvas::from_frame(&over.frame);
        sheet.blend(Point::new(4.5, 4.5), Point::new(6.5, 6.5), |at, under| {
            let at = at + Point::new(4.5, 4.5);
            match seam.side(at) {
                ..0.0 => under,
                side => source.sample(over.mesh.at(at.x, at.y + shift)) * if side < 0.03 { edge } else { 1.0 },
            }
        });
    });
    (photo, no_sudoku())
}
