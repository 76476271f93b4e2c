//! Pages that can be read in two ways. The scanner should tell the truth about each, or ask.

mod apps;
mod pens;
mod rules;

use sudokam::internal::eval::{Label, Medium, Variant};
use sudokam::internal::vision::Point;
use sudokam::{Cell, Digit, Grid, Puzzle, Solutions};

use crate::puzzles;
use crate::render::{Colour, Dice, Division, Figure, Leaf, Paint, Photo, Symbols, Typeface};

/// Draws one page of a kind, and says what it really shows.
pub type Draw = fn(&mut Dice) -> (Photo, Label);

pub const KINDS: [(&str, Draw); 17] = [
    ("app-many", apps::pinned_by_entries),
    ("app-caption", apps::rule_in_the_caption),
    ("app-thermo", apps::thermometers),
    ("coloured-clues", apps::coloured_clues),
    ("several-colours", apps::clues_in_several_colours),
    ("near-colour", apps::entries_in_nearly_the_clues_colour),
    ("no-boxes", rules::no_boxes),
    ("faint-regions", rules::faint_regions),
    ("caption", rules::caption),
    ("shadow", rules::shading_in_shadow),
    ("bars", rules::bars),
    ("samurai", rules::samurai),
    ("two-puzzles", rules::two_puzzles),
    ("out-of-range", pens::out_of_range),
    ("light-stroke", pens::light_stroke),
    ("struck-misprint", pens::struck_misprint),
    ("killer-in-pen", pens::killer),
];

const CLASSIC: (usize, &[&str]) = (9, &[]);

/// A clean screenshot of a puzzle in dark type on white.
fn plain(puzzle: &Puzzle, dice: &mut Dice) -> Leaf<'static> {
    let figure = Figure::of(puzzle, Symbols::Numbers);
    let cell = dice.between(46.0, 66.0) + if figure.cages.is_empty() { 0.0 } else { 20.0 };
    let typeface = *dice.pick(&[Typeface::sans(), Typeface::serif()]);
    let mut leaf = Leaf::screenshot(figure, typeface, cell, dice);
    let style = &mut leaf.look.style;
    (style.paper, style.line_colour, style.misregistration) = (Colour::WHITE, Colour::grey(0.1), Point::default());
    (style.print.height, style.print.paint) = (style.print.height.max(0.48), Paint::Opaque(Colour::grey(0.08)));
    leaf.look.sums.height = leaf.look.sums.height.max(0.17);
    leaf.look.division = Division::HeavyLines;
    leaf
}

/// The same page before a good camera, half of the time.
fn perhaps_photographed(leaf: Leaf<'static>, dice: &mut Dice) -> Leaf<'static> {
    if dice.chance(0.5) { photographed(leaf, dice) } else { leaf }
}

fn photographed(leaf: Leaf<'static>, dice: &mut Dice) -> Leaf<'static> {
    let mut leaf = leaf.photographed(0.02, dice);
    leaf.camera = leaf.camera.refined();
    leaf.camera.light = leaf.camera.light.towards(Colour::WHITE, 0.6);
    leaf
}

fn shuffled<T>(items: impl Iterator<Item = T>, dice: &mut Dice) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_by_cached_key(|_| dice.below(1 << 20));
    items
}

/// Right answers in this share of a puzzle's open cells.
fn answers(puzzle: &Puzzle, share: f32, dice: &mut Dice) -> Grid {
    let mut answers = Grid::empty(puzzle.rules().size(), puzzle.clues().symbols());
    for (cell, digit) in puzzles::solution(puzzle).iter().filter(|&(cell, _)| puzzle.clues()[cell].is_none()) {
        answers[cell] = dice.chance(share).then_some(digit);
    }
    answers
}

/// Changes one digit of a grid to another, and says where.
fn spoil(digits: &mut Grid, dice: &mut Dice) -> Option<Cell> {
    let (cell, right) = shuffled(digits.iter(), dice).pop()?;
    digits[cell] = shuffled(Digit::all(digits.size()).filter(|&digit| digit != right), dice).pop();
    Some(cell)
}

/// A classic puzzle that has lost clues until it has several solutions, and then `more`.
fn thinned(puzzle: &Puzzle, more: usize, dice: &mut Dice) -> Puzzle {
    let (mut clues, mut left) = (*puzzle.clues(), more + 1);
    for (cell, _) in shuffled(puzzle.clues().iter(), dice) {
        clues[cell] = None;
        left -= usize::from(matches!(sudokam::solve(&clues), Solutions::Many(..)));
        if left == 0 {
            break;
        }
    }
    clues.into()
}

fn label(puzzle: &Puzzle, written: Grid, medium: Medium) -> Label {
    let label = match puzzle.rules() == &sudokam::Rules::classic() {
        true => Label::page(*puzzle.clues(), written),
        false => Label::of_variant(Variant::Known(Box::new(puzzle.clone()))),
    };
    Label { written, medium, ..label }
}

/// The label of a page whose marks, which we do not know, leave this solution.
fn unknown(solution: Grid, written: Grid) -> Label {
    Label { written, medium: Medium::Screen, ..Label::of_variant(Variant::Unknown(Some(Box::new(solution)))) }
}

/// The label of a page that shows no one Sudoku.
fn no_sudoku() -> Label {
    Label { printed: None, ..Label::page(Grid::EMPTY, Grid::EMPTY) }
}
