//! What is known to add up: a cage's empty cells, and the innies and outies of the rule of 45.
//!
//! Whole units have a known total, so their cages say what the cells left over (innies) or sticking out (outies) make.
//! A cell that is in no cage is always an innie. In other sizes the number differs and the name stays.

use std::collections::HashSet;

use crate::sudoku::hint::find::Work;
use crate::sudoku::hint::{Position, Sum};
use crate::sudoku::rules::{Zone, unit_sum};
use crate::sudoku::{Cell, CellSet, Unit};

/// The most units that are added up at once.
#[derive(Clone, Copy)]
pub struct Span {
    lines: usize,
    regions: usize,
}

impl Span {
    /// What most players will add up.
    pub const NEAR: Self = Self { lines: 4, regions: 3 };
    /// What they go to when stuck.
    pub const FAR: Self = Self { lines: 5, regions: 5 };
}

/// A cage that has empty cells on both sides of a zone's edge.
struct Straddling {
    group: (Unit, CellSet),
    within: CellSet,
    beyond: CellSet,
    /// What all its empty cells must make.
    sum: isize,
}

fn digits_of(position: &Position, cells: CellSet) -> isize {
    let value = |cell: Cell| position.digit(cell).map_or(0, |digit| isize::from(digit.get()));
    (cells - position.open()).iter().map(value).sum()
}

/// Each cage, full or not, with what its empty cells must make.
fn cages(position: &Position) -> impl Iterator<Item = ((Unit, CellSet), isize)> {
    let rules = position.rules();
    let groups = rules.groups()[rules.units().len()..].iter();
    groups.zip(rules.cages()).map(|(&group, cage)| (group, cage.sum as isize - digits_of(position, group.1)))
}

/// The cages that have empty cells.
pub fn of_cages(position: &Position) -> Vec<Sum> {
    let sum = |(group, total): ((Unit, CellSet), isize)| {
        let inside = Some(group.1 & position.open()).filter(|cells| !cells.is_empty())?;
        Some(Sum { units: Vec::new(), cages: vec![group], inside, outside: CellSet::EMPTY, total })
    };
    cages(position).filter_map(sum).collect()
}

/// The innies and outies of at most so many empty cells, each by the fewest units that give it.
pub fn of_zones(position: &Position, span: Span, most_cells: usize, work: &Work) -> Vec<Sum> {
    let cages: Vec<_> = cages(position).collect();
    if cages.is_empty() {
        return Vec::new();
    }
    let (mut sums, mut seen) = (Vec::new(), HashSet::new());
    for zone in position.rules().zones(span.lines, span.regions) {
        work.spend(4_000 + 100 * cages.len());
        let (innies, straddling) = innies(position, &zone, &cages);
        let mut found = Vec::new();
        take_or_leave(innies, &straddling, most_cells, &mut found);
        work.spend(2_000 * found.len());
        // Two zones that fill the grid between them give the same sum, with innies and outies exchanged.
        found.retain(|sum| !seen.contains(&(sum.outside, sum.inside)) && seen.insert((sum.inside, sum.outside)));
        sums.append(&mut found);
    }
    sums.sort_by_key(|sum| sum.cells().len());
    sums
}

/// What is left of a zone without the cages that have no empty cell beyond it, and the cages that straddle its edge.
fn innies(position: &Position, zone: &Zone, cages: &[((Unit, CellSet), isize)]) -> (Sum, Vec<Straddling>) {
    let (rules, open) = (position.rules(), position.open());
    let mut sum = Sum {
        units: rules.units().iter().copied().filter(|(unit, _)| zone.units.contains(unit)).collect(),
        cages: Vec::new(),
        inside: zone.cells & open,
        outside: CellSet::EMPTY,
        total: (zone.units.len() * unit_sum(rules.size())) as isize - digits_of(position, zone.cells),
    };
    let mut straddling = Vec::new();
    for &(group, rest) in cages {
        let (within, beyond) = (group.1 & zone.cells & open, (group.1 & open) - zone.cells);
        if !within.is_empty() && !beyond.is_empty() {
            straddling.push(Straddling { group, within, beyond, sum: rest });
        } else if !within.is_empty() || group.1.is_within(zone.cells) {
            sum.cages.push(group);
            sum.inside -= within;
            sum.total -= rest;
        }
    }
    (sum, straddling)
}

/// Finds every way to count or not count each straddling cage that leaves few enough cells.
fn take_or_leave(sum: Sum, straddling: &[Straddling], most_cells: usize, found: &mut Vec<Sum>) {
    let saved: usize = straddling.iter().map(|cage| cage.within.len().saturating_sub(cage.beyond.len())).sum();
    if !(1..=most_cells + saved).contains(&sum.cells().len()) {
        return;
    }
    let Some((cage, others)) = straddling.split_first() else { return found.push(sum) };
    let mut taken = sum.clone();
    taken.cages.push(cage.group);
    taken.inside -= cage.within;
    taken.outside |= cage.beyond;
    taken.total -= cage.sum;
    take_or_leave(sum, others, most_cells, found);
    take_or_leave(taken, others, most_cells, found);
}
