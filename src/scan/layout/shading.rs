//! Cells that are shaded or coloured in a way that may be a rule's.

use super::edges::{Groups, edges};
use super::regions::TINTED;
use super::survey::Survey;
use crate::sudoku::{Cell, CellSet, Figure, Glyph, Shape};
use crate::vision::{Orientation, quantile, sort_by};

/// Neighbours plainly differ in tint if the natural logarithms of their colours lie this far apart.
const OTHER_TINT: f32 = 2.0 * TINTED;

/// What a page's shading may stand for. It may also be mere decoration.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shading {
    /// Groups of as many cells as there are digits, which are no rows, columns or boxes.
    regions: Vec<CellSet>,
    /// The cells of one tint, if they are scattered as odd or even cells would be.
    scattered: CellSet,
}

impl Shading {
    /// `blocks` has the number of each cell's box or region.
    pub(super) fn find(survey: &Survey, blocks: &[u8]) -> Self {
        let steps: Vec<_> = survey.edges.iter().map(|edge| edge.contrast()).filter(|&step| step > OTHER_TINT).collect();
        let Some(usual) = quantile(steps.iter().copied(), 0.6).filter(|_| steps.len() >= 2 * survey.size) else {
            return Self::default();
        };
        // Creases change the light by less than shading does, and a screenshot may have tints that are nearly alike.
        let mut tried = [usual / 2.0, usual / 3.5, OTHER_TINT / 2.0]
            .into_iter()
            .map(|same| Self::of(tints(survey, same), survey, blocks));
        tried.find(|shading| !shading.is_empty()).unwrap_or_default()
    }

    fn of(mut tints: Vec<CellSet>, survey: &Survey, blocks: &[u8]) -> Self {
        let size = survey.size;
        let unit = |number: &dyn Fn(Cell) -> usize| -> Vec<CellSet> {
            (0..size).map(|own| Cell::all(size).filter(|&cell| number(cell) == own).collect()).collect()
        };
        if tints.iter().any(|cells| cells.len() != size) {
            // The ground is no region.
            tints.pop();
        }
        if tints.is_empty() {
            return Self::default();
        }
        let units = [unit(&Cell::row), unit(&Cell::column), unit(&|cell| blocks[cell.number(size)].into())].concat();
        let whole = |&cells: &CellSet| {
            let ways = [vec![cells], pieces(cells, size)];
            ways.into_iter().find(|parts| parts.iter().all(|part| part.len() == size && !units.contains(part)))
        };
        let regions = tints.iter().map(whole).collect::<Option<Vec<_>>>().unwrap_or_default().concat();
        // An app highlights whole rows, columns and boxes, a page may shade its clues or all its other cells, and a
        // shadow is in one piece.
        let blank: CellSet = Cell::all(size).filter(|cell| survey.cells[cell.number(size)].blank).collect();
        let is_scattered = |&cells: &CellSet| {
            let lone =
                units.iter().filter(|&&unit| (unit - cells).is_empty()).fold(cells & blank, |rest, &unit| rest - unit);
            tints.len() == 1
                && lone.len() >= size
                && (blank - cells).len() >= size
                && pieces(cells, size).len() + pieces(Cell::all(size).collect::<CellSet>() - cells, size).len()
                    > size / 2
        };
        Self { regions, scattered: tints.first().copied().filter(is_scattered).unwrap_or_default() }
    }

    pub fn is_empty(&self) -> bool {
        self.regions.is_empty() && self.scattered.is_empty()
    }

    /// The same for a page whose symbols are not numbers.
    pub fn without_numbers(self) -> Self {
        Self { scattered: CellSet::EMPTY, ..self }
    }

    /// The figures that it may stand for. Shading means odd on some pages and even on others.
    pub fn meanings(&self) -> Vec<Vec<Figure>> {
        let shapes = |glyph| self.scattered.iter().map(|cell| Figure::InCell(cell, glyph)).collect();
        let all = [
            self.regions.iter().copied().map(Figure::Shade).collect::<Vec<_>>(),
            shapes(Glyph::Square),
            shapes(Glyph::Circle),
        ];
        all.into_iter().filter(|figures| !figures.is_empty()).collect()
    }

    /// The same, numbered as a grid of this size reads after `turn`.
    pub fn oriented(&self, turn: Orientation, size: usize) -> Self {
        let source = |cell: Cell| Cell::numbered(turn.source_cell(cell.number(size), size), size);
        let turned = |cells: &CellSet| {
            Cell::all(size).filter(|&cell| source(cell).is_some_and(|it| cells.contains(it))).collect()
        };
        Self { regions: self.regions.iter().map(turned).collect(), scattered: turned(&self.scattered) }
    }
}

/// The parts of some cells that join side to side.
fn pieces(mut cells: CellSet, size: usize) -> Vec<CellSet> {
    let (shape, mut pieces) = (Shape::square(size), Vec::new());
    while let Some(first) = cells.first() {
        pieces.push(CellSet::flood(first, |cell| shape.neighbours(cell).filter(move |&next| cells.contains(next))));
        cells -= pieces[pieces.len() - 1];
    }
    pieces
}

/// The cells of each tint, with the ground's last. Changes of less than `same` from cell to cell are the light's, and
/// are left out.
fn tints(survey: &Survey, same: f32) -> Vec<CellSet> {
    let size = survey.size;
    let distance =
        |a: [f32; 3], b: [f32; 3]| (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt();
    let mut order: Vec<_> = edges(size).zip(&survey.edges).map(|(cells, edge)| (edge.contrast(), cells)).collect();
    sort_by(&mut order, |it| it.0);
    let (mut groups, mut levels) = (Groups::new(size), vec![[0.0; 3]; size * size]);
    for (contrast, cells @ [a, b]) in order {
        if groups.root(a) != groups.root(b) {
            let step = |channel: usize| {
                f32::from(contrast > same) * (survey.cells[b].colour[channel] - survey.cells[a].colour[channel])
            };
            let shift: [f32; 3] =
                std::array::from_fn(|channel| levels[a][channel] + step(channel) - levels[b][channel]);
            // Most edges are joined before any tint has been met, and then nothing shifts.
            if shift != [0.0; 3] {
                let root = groups.root(b);
                for cell in (0..size * size).filter(|&cell| groups.root(cell) == root) {
                    levels[cell].iter_mut().zip(shift).for_each(|(level, shift)| *level += shift);
                }
            }
            groups.join(cells, usize::MAX);
        }
    }
    let mut tints: Vec<([f32; 3], CellSet)> = Vec::new();
    // A digit spoils the measure of its cell's colour, so the blank cells set the tints.
    let mut cells: Vec<_> = Cell::all(size).zip(levels).zip(&survey.cells).collect();
    cells.sort_by_key(|(_, measured)| !measured.blank);
    for ((cell, level), measured) in cells {
        let nearest = tints.iter_mut().min_by(|a, b| distance(a.0, level).total_cmp(&distance(b.0, level)));
        match nearest
            .filter(|it| distance(it.0, level) < if measured.blank { same } else { same.max(4.0 * OTHER_TINT) })
        {
            Some((_, cells)) => *cells |= CellSet::of(cell),
            None => tints.push((level, CellSet::of(cell))),
        }
    }
    sort_by(&mut tints, |it| it.0.iter().sum::<f32>() * if survey.inverted { -1.0 } else { 1.0 });
    tints.into_iter().map(|it| it.1).collect()
}
