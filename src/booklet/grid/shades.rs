//! Cells that belong together: diagonals, windows and extra regions.
//!
//! A tint alone cannot tell apart groups that touch or cross. Diagonals then become lines, and the others get letters.

use zeno::{Cap, PathBuilder, Point};

use super::{Easel, centre, tag};
use crate::booklet::fonts::Weight;
use crate::booklet::page::{Grey, Path};
use crate::sudoku::{CellSet, Drawing, Figure, RuleSet, Rules};

const TINT: Grey = Grey(220);
/// How far a lettered group's tint stays from the cells round it, so that two groups that touch look like two.
const INSET: f32 = 0.09;

/// How a puzzle's groups are shown.
struct Shades {
    lines: Vec<CellSet>,
    tinted: Vec<CellSet>,
    is_lettered: bool,
}

impl Shades {
    fn of(drawing: &Drawing) -> Self {
        let shades = |drawing: Drawing| -> Vec<CellSet> {
            let cells = |figure| if let Figure::Shade(cells) = figure { Some(cells) } else { None };
            drawing.figures().into_iter().filter_map(cells).collect()
        };
        let named = shades(Drawing { marks: Vec::new(), ..drawing.clone() });
        let (lines, mut tinted): (Vec<_>, Vec<_>) = named.into_iter().partition(|cells| !cells.is_connected());
        tinted.extend(shades(Drawing { named: RuleSet::EMPTY, ..drawing.clone() }));
        if tinted.is_empty() && drawing.grids.len() == 1 {
            return Self { lines: Vec::new(), tinted: lines, is_lettered: false };
        }
        let meets_another = |index: usize| {
            let around: CellSet = tinted[index].iter().flat_map(|cell| drawing.shape.neighbours(cell)).collect();
            tinted[..index].iter().any(|&other| !(other & (around | tinted[index])).is_empty())
        };
        let is_lettered = (0..tinted.len()).any(|index| !tinted[index].is_connected() || meets_another(index));
        Self { lines, tinted, is_lettered }
    }
}

pub fn has_lettered_regions(rules: &Rules) -> bool {
    Shades::of(&Drawing::of(rules)).is_lettered
}

/// What lies under everything else.
pub fn tint(easel: &mut Easel, drawing: &Drawing) {
    let shades = Shades::of(drawing);
    let (mut tint, mut lines, inset) = (Path::new(), Path::new(), if shades.is_lettered { INSET } else { 0.0 });
    for (group, cell) in shades.tinted.iter().flat_map(|group| group.iter().map(move |cell| (group, cell))) {
        let holds = |down, across| drawing.shape.shifted(cell, down, across).is_some_and(|next| group.contains(next));
        // The cell, and the blocks of two and four that start at it.
        for (down, across) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            if holds(down, 0) && holds(0, across) && holds(down, across) {
                let [width, height] = [across, down].map(|more| (1 + more) as f32 - 2.0 * inset);
                tint.add_rect(centre(cell) - Point::new(0.5 - inset, 0.5 - inset), width, height);
            }
        }
    }
    for (first, last) in shades.lines.iter().filter_map(|cells| cells.first().zip(cells.iter().last())) {
        let beyond = Point::new(if first.column() < last.column() { 0.5 } else { -0.5 }, 0.5);
        lines.move_to(centre(first) - beyond).line_to(centre(last) + beyond);
    }
    easel.fill(&tint, TINT);
    easel.stroke(&lines, 0.035, Cap::Butt, Grey(140));
}

/// Where letters are needed, stacks those of a cell's groups up its right side.
pub fn letter(easel: &mut Easel, drawing: &Drawing) {
    let shades = Shades::of(drawing);
    let reach = if drawing.caged.is_empty() { 0.38 } else { 0.35 };
    for cell in drawing.shape.cells().iter().filter(|_| shades.is_lettered) {
        let groups: Vec<usize> =
            (0..shades.tinted.len()).filter(|&index| shades.tinted[index].contains(cell)).collect();
        let size = (2.0 * reach / groups.len().max(1) as f32).min(0.22);
        for (line, &index) in groups.iter().rev().enumerate() {
            let text = easel.fonts.words(&tag(index), Weight::Medium);
            let start = Point::new(reach - size * text.width(), reach - 0.03 - size * line as f32);
            easel.write(&text, size, centre(cell) + start);
        }
    }
}
