//! Jigsaw: regions of any connected shape take the place of the boxes.

use fastrand::Rng;

use crate::sudoku::random::one_of;
use crate::sudoku::rules::constraint::Constraint;
use crate::sudoku::rules::error::RulesError;
use crate::sudoku::rules::plan::{Definition, Plan};
use crate::sudoku::rules::unit::Unit;
use crate::sudoku::{Cell, CellSet, Shape};

pub const RULE: Definition = Definition { name: "jigsaw", constraints, ..Definition::BLANK };

/// How many exchanges of cells between regions the generator tries, for each cell of the puzzle.
const EXCHANGES: usize = 12;

fn constraints(plan: &Plan) -> Vec<Constraint> {
    plan.block_cells().into_iter().map(|cells| Constraint::AllDifferent(Unit::Region(cells.head()), cells)).collect()
}

/// The regions that a label for each position of the sheet marks out, in the order of their first cells.
pub fn regions<T: PartialEq>(shape: &Shape, labels: &[T]) -> Result<Vec<CellSet>, RulesError> {
    if labels.len() != shape.width() * shape.height() {
        return Err(RulesError::RegionLabels(labels.len(), shape.width() * shape.height()));
    }
    let (mut regions, mut left) = (Vec::new(), shape.cells());
    while let Some(first) = left.first() {
        let is_alike = |&cell: &Cell| labels[shape.number(cell)] == labels[shape.number(first)];
        let region = left.iter().filter(is_alike).collect::<CellSet>() | CellSet::of(first);
        if region.len() != shape.size() {
            return Err(RulesError::RegionSize(first, region.len(), shape.size()));
        }
        left -= region;
        regions.push(region);
    }
    match regions.iter().find(|region| !region.is_connected()) {
        Some(split) => Err(RulesError::RegionSplit(split.head())),
        None => Ok(regions),
    }
}

/// For the generator: the labels of these regions after many exchanges of one cell for another that leave each region in
/// one piece. The regions may have to come before the solution, so this is no `fit`.
pub fn stirred(
    shape: &Shape,
    mut regions: Vec<CellSet>,
    may_exchange: impl Fn(Cell, Cell) -> bool,
    rng: &mut Rng,
) -> Vec<Option<usize>> {
    for _ in 0..EXCHANGES * shape.cells().len() {
        let [first, second] = [(); 2].map(|()| rng.u32(..regions.len() as u32) as usize);
        let along = |own: usize, other: usize| {
            let other = regions[other] - regions[own];
            regions[own].iter().filter(move |&cell| shape.neighbours(cell).any(|next| other.contains(next)))
        };
        let pairs = along(first, second).flat_map(|a| along(second, first).map(move |b| (a, b)));
        if let Some((a, b)) = one_of(pairs.filter(|&(a, b)| may_exchange(a, b)), rng) {
            let both = CellSet::from_iter([a, b]);
            let after = [first, second].map(|region| (regions[region] | both) - (regions[region] & both));
            if after.iter().all(|region| region.is_connected()) {
                [regions[first], regions[second]] = after;
            }
        }
    }
    shape
        .positions()
        .map(|cell| regions.iter().position(|region| cell.is_some_and(|cell| region.contains(cell))))
        .collect()
}
