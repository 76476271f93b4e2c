//! The marks of the rules that the scanner reads, and of some that it must not take for those.

use sudokam::internal::ocr::Sign;
use sudokam::internal::sudoku::{self, Drawing, Glyph};
use sudokam::{Cell, Rules};

use super::Figure;
use crate::render::Dice;

/// What is marked on a figure, whatever the style.
#[derive(Clone, Debug, Default)]
pub struct Notation {
    /// Each sign with the two cells that it lies between, the earlier first. A shape has its cell twice.
    pub signs: Vec<([usize; 2], Sign)>,
    /// Groups of cells that are shaded.
    pub shades: Vec<Vec<usize>>,
    /// Whether its wedges are the letter V.
    pub lettered: bool,
    /// Whether its dots are all of one kind, and so may be bars or solid.
    pub one_dot: bool,
}

/// The wedge that points down.
pub const V: Sign = Sign::Wedge(7);

impl Notation {
    /// The marks of some rules.
    pub fn of(rules: &Rules) -> Self {
        let (mut notation, size) = (Self::default(), rules.size());
        let pair = |cells: [Cell; 2]| ordered(cells.map(|cell| cell.number(size)));
        for figure in (Drawing { named: Default::default(), ..Drawing::of(rules) }).figures() {
            match figure {
                sudoku::Figure::OnEdge(edge, glyph) => {
                    let (cells @ [first, _], is_below) = (edge.places(), matches!(edge, sudoku::Edge::Below(_)));
                    let sign = match glyph {
                        Glyph::PointingAt(cell) => {
                            Sign::Wedge([[5, 3], [7, 1]][usize::from(is_below)][usize::from(cell == first)])
                        }
                        Glyph::Letter('X') => Sign::Cross,
                        Glyph::Letter(_) => V,
                        Glyph::BlackDot => Sign::SolidDot,
                        _ => Sign::OpenDot,
                    };
                    notation.lettered |= matches!(glyph, Glyph::Letter(_));
                    notation.signs.push((pair(cells), sign));
                }
                sudoku::Figure::InCell(cell, glyph) => {
                    notation
                        .signs
                        .push((pair([cell; 2]), if glyph == Glyph::Square { Sign::Square } else { Sign::Round }));
                }
                sudoku::Figure::Path(cells, _) => {
                    notation.signs.push((pair([cells[0]; 2]), Sign::Round));
                    notation.signs.extend(cells.windows(2).map(|step| (pair([step[0], step[1]]), Sign::Band)));
                }
                sudoku::Figure::Shade(cells) => {
                    notation.shades.push(cells.iter().map(|cell| cell.number(size)).collect())
                }
            }
        }
        notation.one_dot = !rules.names().contains(&"kropki");
        notation
    }

    /// The marks of one rule or two, anywhere: they make no puzzle.
    pub fn random(figure: &Figure, dice: &mut Dice) -> Self {
        let mut notation = Self::default();
        let first = *dice.pick(&[0, 0, 1, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 10, 10, 10, 11]);
        notation.add(first, figure, dice);
        if dice.chance(0.25) {
            let second = [7, 7, 7, 3, 0, 9, 7, 1, 2, 1, 5, 1][first];
            notation.add(if first == 0 && dice.chance(0.5) { 3 } else { second }, figure, dice);
        }
        notation
    }

    fn add(&mut self, family: usize, figure: &Figure, dice: &mut Dice) {
        let (share, taken) = (dice.between(0.15, 0.5), self.signs.clone());
        let mut on_edges = |share: f32, sign: &dyn Fn(bool, &mut Dice) -> Sign| {
            // Signs stand on bars, and on nothing else.
            let may_stand = |pair: &[usize; 2]| match taken.iter().find(|it| it.0 == *pair) {
                Some(&(_, under)) => family == 3 && self.one_dot || under == Sign::Band,
                None => !self.one_dot || family != 3,
            };
            for pair @ [a, b] in figure.pairs().filter(may_stand).collect::<Vec<_>>() {
                if dice.chance(share) {
                    self.signs.push((pair, sign(b - a > 1, dice)));
                }
            }
        };
        match family {
            0 => on_edges(share, &|_, _| Sign::OpenDot),
            1 => on_edges(share, &|_, dice| *dice.pick(&[Sign::OpenDot, Sign::SolidDot])),
            2 | 6 => on_edges(share, &|_, dice| *dice.pick(&[Sign::Cross, V])),
            3 | 4 => on_edges(2.0 * share, &|is_below, dice| {
                Sign::Wedge(*dice.pick(if is_below { &[1, 7] } else { &[3, 5] }))
            }),
            5 => on_edges(share / 2.0, &|_, _| Sign::Stranger),
            7 | 8 => self.paths(Sign::Band, figure, dice),
            9 => self.paths(Sign::Thread, figure, dice),
            10 => {
                for cell in figure.cells().filter(|&cell| taken.iter().all(|it| it.0 != [cell; 2])) {
                    let sign = *dice.pick(&[Sign::Round, Sign::Square]);
                    self.signs.extend(dice.chance(1.4 * share).then_some(([cell; 2], sign)));
                }
            }
            _ => self.shades.push(figure.cells().filter(|_| dice.chance(share)).collect()),
        }
        (self.lettered, self.one_dot) =
            (self.lettered || matches!(family, 2 | 6), self.one_dot || family == 0 && taken.is_empty());
    }

    /// Lines that wander, fork and cross. Most start from a circle.
    fn paths(&mut self, link: Sign, figure: &Figure, dice: &mut Dice) {
        let (mut used, slanted, circled) = (Vec::new(), dice.between(0.0, 1.0), dice.chance(0.88));
        for _ in 0..figure.size + dice.below(figure.size) {
            let forks = !used.is_empty() && dice.chance(0.12);
            let start = if forks { *dice.pick(&used) } else { dice.below(figure.clues.len()) };
            let mut path = vec![start];
            for _ in 0..2 + dice.below(6) {
                let (across, down) = (dice.below(3) as isize - 1, dice.below(3) as isize - 1);
                let next = figure
                    .beside(path[path.len() - 1], across, down)
                    .filter(|_| across * down == 0 || dice.chance(slanted));
                path.extend(next.filter(|next| !path.contains(next) && !used.contains(next)));
            }
            if path.len() > 1 && (forks || !used.contains(&start)) {
                self.signs.extend(path.windows(2).map(|step| (ordered([step[0], step[1]]), link)));
                self.signs.extend((circled && !forks).then_some(([start; 2], Sign::Round)));
                used.extend(path);
            }
        }
    }

    /// The two cells of every sign of one kind.
    pub fn places(&self, sign: Sign) -> impl Iterator<Item = [usize; 2]> + Clone {
        self.signs.iter().filter(move |it| it.1 == sign).map(|it| it.0)
    }
}

fn ordered([a, b]: [usize; 2]) -> [usize; 2] {
    [a.min(b), a.max(b)]
}
