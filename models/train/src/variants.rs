//! Sound puzzles of every other kind, and pictures of them.

use sudokam::internal::sudoku::{Kind, Rule, generate_kind};
use sudokam::internal::vision::{Frame, Mesh, Point};
use sudokam::{Level, Puzzle};

use crate::render::{Camera, Colour, Dice, Division, Figure, Leaf, Photo, Sheet, Symbols, Typeface};

/// A size, and the names of some rules.
pub type Sort = (usize, &'static [&'static str]);

/// Each family with its kinds.
pub const FAMILIES: [(&str, &[Sort]); 4] = [
    ("sizes", &[(4, &[]), (6, &[]), (8, &[]), (10, &[]), (12, &[]), (16, &[])]),
    ("diagonal", &[(9, &["diagonal"]), (9, &["windoku"]), (6, &["diagonal"]), (9, &["diagonal", "windoku"])]),
    ("jigsaw", &[(9, &["jigsaw"]), (6, &["jigsaw"]), (8, &["jigsaw"]), (9, &["diagonal", "jigsaw"])]),
    ("killer", &[(9, &["killer"]), (6, &["killer"]), (9, &["killer"]), (9, &["diagonal", "killer"])]),
];

/// The size of the handheld's frames.
const FRAME: (usize, usize) = (1280, 1024);

pub fn puzzle((size, rules): Sort, seed: u64) -> Puzzle {
    let kind = rules.iter().try_fold(Kind::plain(size), |kind, rule| kind.with(rule)).expect("the rules are known");
    let level = if size > 9 || seed.is_multiple_of(2) { Level::Easy } else { Level::Medium };
    generate_kind(kind, level, seed).expect("such puzzles exist").0
}

/// A puzzle in any publisher's look, large enough for its smallest print: a screenshot, or a fair photo of one.
pub fn leaf<'a>(puzzle: &Puzzle, typeface: &'a Typeface, dice: &mut Dice) -> Leaf<'a> {
    let size = puzzle.rules().size();
    let lower = if typeface.letter('g').is_some() { Symbols::LowerCase } else { Symbols::Capitals };
    let symbols = [Symbols::Numbers, Symbols::Capitals, lower, Symbols::Hexadecimal];
    let figure = Figure::of(puzzle, *dice.pick(&symbols[..if size == 16 { 4 } else { 3 }]));
    let (least, blur) = if figure.cages.is_empty() { (32.0, 0.03) } else { (60.0, 0.012) };
    let cell = dice.between(least, 1.45 * least);
    let mut leaf = Leaf::screenshot(figure, typeface, cell, dice);
    // A publisher prints to be read, and seldom colours plain boxes.
    leaf.look.sums.height = leaf.look.sums.height.max(0.15);
    leaf.look.style.paper = leaf.look.style.paper.towards(Colour::WHITE, 0.6);
    let kind = puzzle.rules().kind();
    if kind.has(Rule::Diagonal)
        || kind.has(Rule::Windoku)
        || kind.has(Rule::Killer)
        || !(kind.has(Rule::Jigsaw) || dice.chance(0.3))
    {
        leaf.look.division = Division::HeavyLines;
    }
    if dice.chance(0.5) {
        leaf = leaf.photographed(blur, dice);
        leaf.camera = leaf.camera.refined();
        leaf.camera.light = leaf.camera.light.towards(Colour::WHITE, 0.5);
    }
    leaf
}

/// A picture as the handheld would see a print of it, at any angle. `corners` are its grid's, if they are known, and
/// otherwise the whole picture is aimed at.
pub fn rephotographed(frame: Frame, corners: Option<[Point; 4]>, dice: &mut Dice) -> Photo {
    let whole = [Point::default(), Point::new(frame.width() as f32, frame.height() as f32)];
    let [first, last] = corners.map_or(whole, |[a, _, c, _]| [a, c]);
    let side = (last.x - first.x).abs().max((last.y - first.y).abs());
    let origin = first.towards(last, 0.5) - Point::new(side, side) * 0.5;
    let mesh = Mesh::from_fn(9, |row, column| origin + Point::new(column as f32, row as f32) * (side / 9.0));
    // At 45 degrees a larger grid would leave the frame.
    let cell = FRAME.1 as f32 * dice.between(0.56, 0.64) / 9.0;
    let sharp = crate::render::damage::scale(&Photo { frame, mesh }, (1.5 * 9.0 * cell / side).min(1.0));
    let mut camera = Camera::random(FRAME.0, FRAME.1, cell, 0.015, dice).refined();
    camera.pose.rotation = dice.between(0.0, 360.0);
    camera.shoot(&Sheet::over(&sharp), dice)
}
