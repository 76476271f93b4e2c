//! Screens on which only colour tells the clues from a player's entries.

use sudokam::internal::eval::{Label, Medium};
use sudokam::{Grid, Puzzle};

use super::{CLASSIC, answers, label, perhaps_photographed, plain, shuffled, spoil, thinned, unknown};
use crate::puzzles;
use crate::render::{Colour, Dice, Extra, Leaf, Paint, Photo, Print};

const BLACK: Colour = Colour::new(0.08, 0.08, 0.08);
const SLATE: Colour = Colour::new(0.2, 0.28, 0.38);
const BLUE: Colour = Colour::new(0.15, 0.35, 0.8);
const RED: Colour = Colour::new(0.7, 0.1, 0.12);
const GREEN: Colour = Colour::new(0.1, 0.5, 0.2);

/// Prints each grid's digits in its own colour, in place of the leaf's clues.
fn render(mut leaf: Leaf<'static>, layers: &[(Grid, Colour)], dice: &mut Dice) -> Photo {
    leaf.figure.clues.fill(0);
    let (photo, _) = leaf.render_with(dice, |sheet, _| {
        for &(digits, colour) in layers {
            let print = Print { paint: Paint::Opaque(colour), ..leaf.look.style.print };
            for (cell, digit) in digits.iter() {
                print.text(sheet, leaf.figure.centre(cell.number(digits.size())), &digit.to_string());
            }
        }
    });
    photo
}

/// Dark clues and coloured entries, on a grid that shows none of the puzzle's further rules.
fn in_an_app(puzzle: &Puzzle, entries: Grid, extra: Option<Extra>, dice: &mut Dice) -> Photo {
    let mut leaf = plain(&Puzzle::from(*puzzle.clues()), dice);
    leaf.figure.extra = extra;
    let layers = [(*puzzle.clues(), *dice.pick(&[BLACK, SLATE])), (entries, *dice.pick(&[BLUE, BLUE, GREEN]))];
    render(if dice.chance(0.5) { perhaps_photographed(leaf, dice) } else { leaf }, &layers, dice)
}

/// Entries that lead to any solution of the clues under the classic rules alone.
fn classic_entries(clues: &Grid, dice: &mut Dice) -> Grid {
    let (sudokam::Solutions::Many(mut entries, _) | sudokam::Solutions::One(mut entries)) = sudokam::solve(clues)
    else {
        panic!("{clues} has no solution")
    };
    let share = dice.between(0.4, 1.1);
    for (cell, _) in shuffled(entries.iter(), dice) {
        entries[cell] = entries[cell].filter(|_| clues[cell].is_none() && dice.chance(share));
    }
    entries
}

/// Clues with several solutions, of which the entries leave one.
pub fn pinned_by_entries(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = thinned(&puzzles::pick(CLASSIC, dice), 0, dice);
    let entries = classic_entries(puzzle.clues(), dice);
    (in_an_app(&puzzle, entries, None, dice), label(&puzzle, entries, Medium::Screen))
}

/// A diagonal Sudoku that shows no diagonals, played as if it had none.
pub fn rule_in_the_caption(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick((9, &["diagonal"]), dice);
    let entries = classic_entries(puzzle.clues(), dice);
    (in_an_app(&puzzle, entries, None, dice), label(&puzzle, entries, Medium::Screen))
}

pub fn thermometers(dice: &mut Dice) -> (Photo, Label) {
    let sound = puzzles::pick(CLASSIC, dice);
    let puzzle = thinned(&sound, 3 + dice.below(8), dice);
    let entries = classic_entries(puzzle.clues(), dice);
    (in_an_app(&puzzle, entries, Some(Extra::Thermometers), dice), unknown(puzzles::solution(&sound), entries))
}

/// Coloured clues and black entries, a few of them wrong.
pub fn coloured_clues(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick((*dice.pick(&[4, 6, 9, 9]), &[]), dice);
    let mut entries = answers(&puzzle, dice.between(0.3, 0.95), dice);
    for _ in 0..dice.below(3) {
        spoil(&mut entries, dice);
    }
    let (mut leaf, colour) = (plain(&puzzle, dice), *dice.pick(&[BLUE, RED]));
    leaf.look.style.line_colour = colour;
    (render(leaf, &[(*puzzle.clues(), colour), (entries, BLACK)], dice), label(&puzzle, entries, Medium::Screen))
}

/// A children's page, whose clues take one of several colours each.
pub fn clues_in_several_colours(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick((*dice.pick(&[4, 6, 9, 9]), &[]), dice);
    let blank = Grid::empty(puzzle.rules().size(), puzzle.clues().symbols());
    let mut layers = [BLACK, RED, BLUE, GREEN].map(|colour| (blank, colour));
    let (colours, by_digit) = (2 + dice.below(3), dice.chance(0.5));
    for (cell, digit) in puzzle.clues().iter() {
        layers[if by_digit { usize::from(digit.get()) % colours } else { dice.below(colours) }].0[cell] = Some(digit);
    }
    let leaf = perhaps_photographed(plain(&puzzle, dice), dice);
    (render(leaf, &layers, dice), label(&puzzle, blank, Medium::Screen))
}

/// One wrong entry among some that differ from the clues by a few levels of one colour, or of all three.
pub fn entries_in_nearly_the_clues_colour(dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick(CLASSIC, dice);
    let mut entries = answers(&puzzle, dice.between(0.1, 0.5), dice);
    spoil(&mut entries, dice);
    let near = SLATE + *dice.pick(&[Colour::new(0.0, 0.0, 2.0), Colour::grey(1.0)]) * dice.between(0.03, 0.08);
    let photo = render(plain(&puzzle, dice), &[(*puzzle.clues(), SLATE), (entries, near)], dice);
    (photo, label(&puzzle, entries, Medium::Screen))
}
