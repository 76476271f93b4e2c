//! Marks that are scattered at random, and so make no puzzle.

use super::ruling::stroke;
use super::{Figure, Look, Outline};
use crate::render::{Colour, Dice, Paint, Print, Sheet};
use sudokam::internal::vision::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    /// Black and white dots on edges.
    Dots,
    /// Bars along edges.
    Bars,
    /// An X or a V on edges.
    Letters,
    /// Greater-than signs on edges.
    Signs,
    Thermometers,
    Arrows,
    /// Squares and discs in empty cells, for even and odd.
    Shapes,
    /// Numbers round the grid.
    Outside,
}

/// Where such marks were drawn.
#[derive(Clone, Debug, Default)]
pub struct Marked {
    /// Pairs of cells with a mark between them. They share a side, or only a corner.
    pub between: Vec<[usize; 2]>,
    /// Cells with a shape in them.
    pub shapes: Vec<usize>,
}

impl Extra {
    pub const ALL: [Self; 8] = [
        Self::Dots,
        Self::Bars,
        Self::Letters,
        Self::Signs,
        Self::Thermometers,
        Self::Arrows,
        Self::Shapes,
        Self::Outside,
    ];

    pub(super) fn draw(self, sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) -> Marked {
        match self {
            Self::Thermometers | Self::Arrows => self.paths(sheet, figure, look, dice),
            Self::Shapes => shapes(sheet, figure, look, dice),
            Self::Outside => outside(sheet, figure, look, dice),
            _ => self.on_edges(sheet, figure, look, dice),
        }
    }

    fn on_edges(self, sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) -> Marked {
        let (ink, paper) = (look.style.print.paint, Paint::Opaque(look.style.paper));
        let (radius, width, share) = (dice.between(0.07, 0.22), dice.between(0.015, 0.04), dice.between(0.15, 0.45));
        let cleared = dice.chance(0.7);
        let between: Vec<_> = figure.pairs().filter(|_| dice.chance(share)).collect();
        for &[a, b] in &between {
            let (middle, step) = (figure.centre(a).towards(figure.centre(b), 0.5), figure.centre(b) - figure.centre(a));
            let (along, round) = (Point::new(step.y, step.x), Point::new(radius, radius));
            let half = if self == Self::Bars { along * (0.15 + radius) + step * (0.03 + radius / 3.0) } else { round };
            let solid = matches!(self, Self::Dots | Self::Bars);
            if solid || cleared {
                sheet.tile(middle, half, half.x.min(half.y), if solid && dice.chance(0.3) { ink } else { paper });
            }
            if solid {
                sheet.ring(middle, half, half.x.min(half.y), width, ink);
            } else if self == Self::Letters {
                Print { height: 1.8 * radius + 0.05, ..look.style.print }.text(
                    sheet,
                    middle,
                    dice.pick::<&str>(&["X", "V"]),
                );
            } else {
                let point = step * (radius * 0.7 * dice.pick(&[-1.0, 1.0]));
                for way in [-1.0, 1.0] {
                    sheet.line(middle + point, middle - point + along * (way * radius * 1.2), width, ink);
                }
            }
        }
        Marked { between, shapes: Vec::new() }
    }

    fn paths(self, sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) -> Marked {
        let (mut marked, mut used) = (Marked::default(), Vec::new());
        let (grey, round) = (Colour::tinted(dice.between(0.55, 0.85), 0.04, dice), dice.between(0.3, 0.43));
        let line = match self {
            Self::Arrows => Outline { duty: 1.0, ..look.stroke },
            _ => Outline {
                width: dice.between(0.1, 0.32),
                duty: 1.0,
                colour: look.style.paper.filtered(grey),
                ..look.stroke
            },
        };
        for _ in 0..figure.size + dice.below(figure.size) {
            let mut path = vec![dice.below(figure.clues.len())];
            for _ in 0..5 {
                let next = figure.beside(path[path.len() - 1], dice.below(3) as isize - 1, dice.below(3) as isize - 1);
                path.extend(next.filter(|next| !path.contains(next) && !used.contains(next)));
            }
            if path.len() < 3 || used.contains(&path[0]) {
                continue;
            }
            for pair in path.windows(2) {
                stroke(sheet, figure.centre(pair[0]), figure.centre(pair[1]), &line);
                marked.between.push([pair[0].min(pair[1]), pair[0].max(pair[1])]);
            }
            let (bulb, half) = (figure.centre(path[0]), Point::new(round, round));
            sheet.tile(
                bulb,
                half,
                round,
                Paint::Opaque(if self == Self::Arrows { look.style.paper } else { line.colour }),
            );
            sheet.ring(bulb, half, round, line.width.min(0.05), Paint::Opaque(line.colour));
            marked.shapes.push(path[0]);
            used.extend(path);
        }
        marked
    }
}

fn shapes(sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) -> Marked {
    let (half, share, filled) = (dice.between(0.27, 0.42), dice.between(0.25, 0.7), dice.chance(0.6));
    let width = dice.towards(0.007, 0.04);
    let (grey, size) = (Paint::Ink(Colour::tinted(dice.between(0.45, 0.85), 0.03, dice)), Point::new(half, half));
    let shapes: Vec<_> = figure.cells().filter(|&cell| figure.clues[cell] == 0 && dice.chance(share)).collect();
    for &cell in &shapes {
        let radius = *dice.pick(&[0.0, half]);
        if filled {
            sheet.tile(figure.centre(cell), size, radius, grey);
        } else {
            sheet.ring(figure.centre(cell), size, radius, width, Paint::Opaque(look.stroke.colour));
        }
    }
    Marked { between: Vec::new(), shapes }
}

fn outside(sheet: &mut Sheet, figure: &Figure, look: &Look, dice: &mut Dice) -> Marked {
    let (print, gap) = (Print { height: dice.between(0.3, 0.45), ..look.style.print }, dice.between(0.42, 0.55));
    for place in (0..figure.size).map(|cell| cell as f32 + 0.5) {
        for out in [-gap, figure.size as f32 + gap] {
            for at in [Point::new(place, out), Point::new(out, place)] {
                if dice.chance(0.85) {
                    print.text(sheet, at, &(1 + dice.below(12)).to_string());
                }
            }
        }
    }
    Marked::default()
}
