//! Sound puzzles with the marks of a rule, in any publisher's style, with their labels.

use sudokam::internal::eval::{Label, Medium, Variant};
use sudokam::{Cell, Digit, Grid, Mark, Puzzle, Solutions};

use crate::puzzles;
use crate::render::{Colour, Dice, Division, Hand, Leaf, Photo, Typeface, damage, penned};

/// Puts marks on a solution.
pub type Marking = fn(&Grid, &mut Dice) -> Vec<Mark>;

pub const KINDS: [(&str, Marking); 8] = [
    ("consecutive", |solution, _| on_edges(solution, |a, b| (a.abs_diff(b) == 1).then_some(("consecutive", None)))),
    ("kropki", |solution, _| {
        on_edges(solution, |a, b| match (a.abs_diff(b), a.max(b) == 2 * a.min(b)) {
            (_, true) => Some(("double", None)),
            (1, _) => Some(("consecutive", None)),
            _ => None,
        })
    }),
    ("xv", |solution, _| {
        on_edges(solution, |a, b| [5, 10].contains(&(a + b)).then_some(("sum", Some((a + b).into()))))
    }),
    ("greater", signs),
    ("parity", |solution, dice| parities(solution, [true; 2], dice)),
    ("shaded-parity", |solution, dice| parities(solution, *dice.pick(&[[true, false], [false, true]]), dice)),
    ("thermo", thermometers),
    ("extra-regions", regions),
];

/// A screenshot or a fair photo. One page in five is written on, with one wrong answer.
pub fn page((name, marking): (&str, Marking), dice: &mut Dice) -> (Photo, Label) {
    let puzzle = puzzle(marking, name == "kropki", dice);
    let mut leaf = crate::variants::leaf(&puzzle, dice.pick::<&Typeface>(&[Typeface::sans(), Typeface::serif()]), dice);
    enlarge(&mut leaf);
    leaf.look.division = Division::HeavyLines;
    leaf.look.style.paper = leaf.look.style.paper.towards(Colour::WHITE, 0.5);
    if name == "shaded-parity" {
        let notation = &mut leaf.figure.notation;
        notation.shades = vec![notation.signs.drain(..).map(|([cell, _], _)| cell).collect()];
    }
    let (mut written, solution) = (puzzle.rules().empty_grid(puzzle.clues().symbols()), puzzles::solution(&puzzle));
    let (share, hand) = (dice.sometimes(0.2, 0.2, 0.9), Hand::random(dice));
    let answered: Vec<_> =
        solution.iter().filter(|&(cell, _)| puzzle.clues()[cell].is_none() && dice.chance(share)).collect();
    answered.iter().for_each(|&(cell, digit)| written[cell] = Some(digit));
    if !answered.is_empty() {
        let &(cell, digit) = dice.pick(&answered);
        written[cell] = Digit::new(digit.get() % solution.size() as u8 + 1);
    }
    let (photo, _) = leaf.render_with(dice, |sheet, dice| {
        for (cell, digit) in written.iter() {
            hand.write(sheet, leaf.figure.centre(cell.number(solution.size())), &penned(digit, dice), dice);
        }
    });
    (photo, Label { written, medium: Medium::Paper, ..Label::of_variant(Variant::Known(Box::new(puzzle))) })
}

/// The same with one kind of damage, of a severity from 0 to 1, at any angle.
pub fn damaged(kind: (&str, Marking), severity: f32, dice: &mut Dice) -> (Photo, Label) {
    let (photo, label) = page(kind, dice);
    let photo = match dice.below(7) {
        0 => damage::blur(&photo, 0.7 * severity),
        1 => damage::shake(&photo, 0.7 * severity, dice),
        2 => damage::darken(&photo, severity, dice),
        3 => damage::shrink(&photo, severity),
        4 => damage::cover(&photo, severity, dice),
        5 => damage::glare(&photo, severity, dice),
        _ => damage::crop(&photo, severity, dice),
    };
    (if dice.chance(0.25) { damage::turn(&photo, dice.between(0.0, 360.0)) } else { photo }, label)
}

/// Marks are small, so their pages are printed a quarter larger than others.
fn enlarge(leaf: &mut Leaf) {
    let camera = &mut leaf.camera;
    (camera.width, camera.height) = (camera.width * 5 / 4, camera.height * 5 / 4);
    (camera.pose.cell, camera.pose.centre) = (camera.pose.cell * 1.25, camera.pose.centre * 1.25);
}

/// A puzzle of the stock with marks on it, and without most of the clues that those make needless.
fn puzzle(marking: Marking, is_kropki: bool, dice: &mut Dice) -> Puzzle {
    let sorts: [crate::variants::Sort; 3] = [(9, &[]), (6, &[]), (9, &["jigsaw"])];
    let plain = puzzles::pick(sorts[*dice.pick(&[0, 0, 0, 0, 0, 0, 1, 2])], dice);
    let mut marks = marking(&puzzles::solution(&plain), dice);
    let has_relations = marks.iter().all(|mark| ["consecutive", "double", "sum"].contains(&mark.kind()));
    let are_all_given = has_relations && dice.chance(0.7);
    marks.retain(|_| !has_relations || are_all_given || dice.chance(0.75));
    let rules = if is_kropki { plain.rules().with_rule("kropki") } else { Ok(plain.rules().clone()) };
    let rules = rules.and_then(|rules| rules.with_marks(marks, are_all_given)).expect("the marks make sense");
    let (mut clues, share) = (*plain.clues(), dice.between(0.5, 1.5));
    for (cell, digit) in plain.clues().iter().filter(|_| dice.chance(share)) {
        clues[cell] = None;
        clues[cell] = Some(digit).filter(|_| !matches!(rules.solve(&clues), Solutions::One(_)));
    }
    Puzzle::new(rules, clues).expect("the sizes agree")
}

fn mark(kind: &str, cells: impl IntoIterator<Item = Cell>, value: Option<u16>) -> Mark {
    Mark::new(kind, cells, value).expect("there is such a kind")
}

fn number(solution: &Grid, cell: Cell) -> u8 {
    solution[cell].map_or(0, Digit::get)
}

/// The cells that touch one by a side or a corner, with whether it is by a side.
fn around(solution: &Grid, cell: Cell) -> impl Iterator<Item = (Cell, bool)> {
    let apart = move |other: Cell| [cell.row().abs_diff(other.row()), cell.column().abs_diff(other.column())];
    Cell::all(solution.size())
        .filter(move |&other| apart(other).into_iter().max() == Some(1))
        .map(move |other| (other, apart(other).contains(&0)))
}

fn edges(solution: &Grid) -> impl Iterator<Item = [Cell; 2]> {
    Cell::all(solution.size())
        .flat_map(|a| around(solution, a).filter(move |&(b, by_a_side)| by_a_side && a < b).map(move |(b, _)| [a, b]))
}

fn on_edges(solution: &Grid, kind: impl Fn(u8, u8) -> Option<(&'static str, Option<u16>)>) -> Vec<Mark> {
    let marked = |cells @ [a, b]: [Cell; 2]| {
        kind(number(solution, a), number(solution, b)).map(|(kind, value)| mark(kind, cells, value))
    };
    edges(solution).filter_map(marked).collect()
}

/// Greater-than signs on most of the edges inside each block of three cells by three.
fn signs(solution: &Grid, dice: &mut Dice) -> Vec<Mark> {
    let share = dice.between(0.3, 1.6);
    let inside = edges(solution)
        .filter(|[a, b]| (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3) && dice.chance(share));
    inside
        .map(|[a, b]| mark("greater", if number(solution, a) > number(solution, b) { [a, b] } else { [b, a] }, None))
        .collect()
}

/// `shown` is whether even cells are marked, and whether odd ones are.
fn parities(solution: &Grid, shown: [bool; 2], dice: &mut Dice) -> Vec<Mark> {
    let share = if shown == [true; 2] { dice.between(0.25, 0.5) } else { dice.between(0.6, 1.3) };
    let marked = solution
        .iter()
        .map(|(cell, digit)| (cell, usize::from(digit.get() % 2)))
        .filter(|&(_, odd)| shown[odd] && dice.chance(share));
    marked.map(|(cell, odd)| mark(["even", "odd"][odd], [cell], None)).collect()
}

/// Thermometers that run by sides and by corners. Some fork, and some cross at a corner.
fn thermometers(solution: &Grid, dice: &mut Dice) -> Vec<Mark> {
    let (mut paths, cells): (Vec<Vec<Cell>>, Vec<_>) = (Vec::new(), Cell::all(solution.size()).collect());
    for _ in 0..2 * solution.size() {
        let (used, forks) = (paths.concat(), !paths.is_empty() && dice.chance(0.1));
        let mut path = if forks { dice.pick(&paths)[..2].to_vec() } else { vec![*dice.pick(&cells)] };
        loop {
            let tip = path[path.len() - 1];
            let rises = |next: Cell| (1..=3).contains(&number(solution, next).saturating_sub(number(solution, tip)));
            let free = around(solution, tip)
                .filter(|&(next, by_a_side)| rises(next) && !used.contains(&next) && (by_a_side || dice.chance(0.3)));
            match free.collect::<Vec<_>>()[..] {
                [] => break,
                ref free => path.push(dice.pick(free).0),
            }
        }
        if path.len() >= 3 && (forks || !used.contains(&path[0])) {
            paths.push(path);
        }
    }
    paths.into_iter().map(|path| mark("thermo", path, None)).collect()
}

/// Up to four regions that hold every digit and share no side, none of them a box or in one line.
fn regions(solution: &Grid, dice: &mut Dice) -> Vec<Mark> {
    let (mut regions, cells): (Vec<Vec<Cell>>, Vec<_>) = (Vec::new(), Cell::all(solution.size()).collect());
    let beside = |cells: &[Cell]| {
        cells.iter().flat_map(|&cell| around(solution, cell)).filter(|it| it.1).map(|it| it.0).collect::<Vec<_>>()
    };
    for _ in 0..200 {
        let barred = [beside(&regions.concat()), regions.concat()].concat();
        let mut region = vec![*dice.pick(&cells)];
        let is_new = |region: &[Cell], next: &Cell| {
            !barred.contains(next) && region.iter().all(|&cell| solution[cell] != solution[*next])
        };
        while let free @ [_, ..] =
            &beside(&region).into_iter().filter(|next| is_new(&region, next)).collect::<Vec<_>>()[..]
        {
            region.push(*dice.pick(free));
        }
        let span = |line: fn(Cell) -> usize| {
            region.iter().map(|&cell| line(cell).abs_diff(line(region[0]))).max().unwrap_or(0)
        };
        let is_odd = span(Cell::row).min(span(Cell::column)) > 0 && span(Cell::row).max(span(Cell::column)) > 2;
        if regions.len() < 4 && region.len() == solution.size() && is_odd && !barred.contains(&region[0]) {
            regions.push(region);
        }
    }
    regions.into_iter().map(|region| mark("region", region, None)).collect()
}
