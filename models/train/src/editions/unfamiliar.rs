//! Sound puzzles in styles that a scanner may never have met, with their labels.

use sudokam::internal::eval::{Label, Variant};
use sudokam::internal::ocr::Name;
use sudokam::{Grid, Puzzle, Solutions, Symbols};

use super::{Edition, Family, Script, Stock, surround};
use crate::puzzles;
use crate::render::{self, Colour, Dice, Division, Figure, Leaf, Paint, Photo};
use crate::variants::leaf;

/// Draws one page from a stock of typefaces, and says what it shows.
pub type Draw = fn(&Stock, &mut Dice) -> (Photo, Label);

pub const KINDS: [(&str, Draw); 12] = [
    ("placed", |stock, dice| placed(Family::Numbers, false, stock, dice)),
    ("placed-camera", |stock, dice| placed(Family::Numbers, true, stock, dice)),
    ("letters", |stock, dice| placed(Family::Letters, false, stock, dice)),
    ("letters-camera", |stock, dice| placed(Family::Letters, true, stock, dice)),
    ("numerals", |stock, dice| placed(Family::Numerals, false, stock, dice)),
    ("numerals-camera", |stock, dice| placed(Family::Numerals, true, stock, dice)),
    ("pictures", |stock, dice| placed(Family::Pictures, false, stock, dice)),
    ("pictures-camera", |stock, dice| placed(Family::Pictures, true, stock, dice)),
    ("in-a-window", in_a_window),
    ("odd-jigsaws", odd_jigsaw),
    ("any-cages", |stock, dice| killer(puzzles::pick((*dice.pick(&[9, 9, 6]), &["killer"]), dice), stock, dice)),
    ("partly-caged", |stock, dice| killer(partly_caged(dice), stock, dice)),
];

/// A screenshot of a puzzle on pale paper, with heavy lines round its regions.
fn clean<'a>(puzzle: &Puzzle, stock: &'a Stock, dice: &mut Dice) -> Leaf<'a> {
    let (figure, typeface) = (Figure::of(puzzle, render::Symbols::Numbers), dice.pick(&stock.faces).as_ref());
    let mut leaf = Leaf::screenshot(figure, typeface, dice.between(44.0, 66.0), dice);
    leaf.look.style.paper = leaf.look.style.paper.towards(Colour::WHITE, 0.7);
    leaf.look.division = Division::HeavyLines;
    leaf
}

/// Symbols from a third to nine tenths of a cell high, and anywhere in it. Pictures are for children, so their grids
/// are mostly small.
fn placed(family: Family, photographed: bool, stock: &Stock, dice: &mut Dice) -> (Photo, Label) {
    let sizes: &[usize] = if family == Family::Pictures { &[4, 4, 6, 6, 9] } else { &[9, 9, 9, 9, 9, 9, 6, 4] };
    let puzzle = puzzles::pick((*dice.pick(sizes), &[]), dice);
    let (mut leaf, script) = (clean(&puzzle, stock, dice), Script::random(family, puzzle.rules().size(), stock, dice));
    if photographed {
        leaf = leaf.photographed(0.03, dice);
        leaf.camera = leaf.camera.refined();
    }
    let label = label(&puzzle, &script);
    (Edition::new(leaf, script).placed_anywhere(dice).render(dice), label)
}

fn label(puzzle: &Puzzle, script: &Script) -> Label {
    let symbols = match script.symbols[0].name {
        Name::Number(_) => Symbols::FromOne,
        Name::Letter(_) => {
            let letters: String = script.symbols.iter().map(|symbol| symbol.name.to_string()).collect();
            Symbols::Alphabet(letters.parse().expect("the letters differ"))
        }
        Name::Foreign => Symbols::Unnamed,
    };
    let mut clues = Grid::empty(puzzle.rules().size(), symbols);
    puzzle.clues().iter().for_each(|(cell, value)| clues[cell] = Some(value));
    known(Puzzle::new(puzzle.rules().clone(), clues).expect("only the symbols differ"))
}

fn known(puzzle: Puzzle) -> Label {
    Label::of_variant(Variant::Known(Box::new(puzzle)))
}

/// A screenshot with its app around it, light or dark.
fn in_a_window(stock: &Stock, dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick((*dice.pick(&[9, 9, 9, 6]), &[]), dice);
    let leaf = Leaf { dark: dice.chance(0.3), ..clean(&puzzle, stock, dice) };
    (surround(&leaf.render(dice), dice), known(puzzle))
}

fn odd_jigsaw(stock: &Stock, dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzles::pick((*dice.pick(&[5, 7]), &["jigsaw"]), dice);
    (leaf(&puzzle, dice.pick(&stock.faces).as_ref(), dice).render(dice), known(puzzle))
}

/// A killer with its sums in any corner, and its cages drawn in any common way.
fn killer(puzzle: Puzzle, stock: &Stock, dice: &mut Dice) -> (Photo, Label) {
    let caged: usize = puzzle.rules().cages().iter().map(|cage| cage.places.len()).sum();
    // Colours alone cannot show a cell to be in no cage.
    let is_clear = |leaf: &Leaf| leaf.look.cage.is_some() || caged == leaf.figure.clues.len();
    let leaves = std::iter::repeat_with(|| leaf(&puzzle, dice.pick(&stock.faces).as_ref(), dice));
    let mut leaf = leaves.into_iter().find(is_clear).expect("it is endless");
    leaf.look = leaf.look.with_any_cages(dice);
    // A publisher keeps the sums dark enough to read, and clear of the clues.
    let ((top, left), look) = (leaf.look.sum_margin, &mut leaf.look);
    let (Paint::Opaque(ink) | Paint::Ink(ink)) = look.sums.paint;
    look.sums.paint = Paint::Opaque(ink * 0.7);
    if left + look.sums.width("44") > 0.36 {
        look.sums.height = look.sums.height.min(0.33 - top).max(0.15);
        look.style.print.height = look.style.print.height.min(0.96 - 2.0 * (top + look.sums.height)).max(0.3);
    }
    (leaf.render(dice), known(puzzle))
}

/// A killer that has lost some cages, and gained clues until it has one solution again.
fn partly_caged(dice: &mut Dice) -> Puzzle {
    let whole = puzzles::pick((9, &["killer"]), dice);
    let (solution, share) = (puzzles::solution(&whole), dice.between(0.4, 0.8));
    let cages = whole.rules().cages().iter().filter(|_| dice.chance(share)).cloned().collect();
    let (rules, mut clues) = (sudokam::Rules::classic().with_cages(cages).expect("they are cages"), *whole.clues());
    let cells: Vec<_> = solution.iter().collect();
    loop {
        let puzzle = Puzzle::new(rules.clone(), clues).expect("the sizes agree");
        if matches!(puzzle.solve(), Solutions::One(_)) {
            return puzzle;
        }
        let &(cell, value) = dice.pick(&cells);
        clues[cell] = Some(value);
    }
}
