//! The rule of 45: a unit's digits have a known sum, so the cages that nearly fill it say what the rest add up to.

use super::cage::unit_sum;
use super::tables::Tables;
use super::unit::Unit;
use crate::sudoku::CellSet;

/// Whole units that share no cell: neighbouring rows, neighbouring columns, touching regions, or one other unit.
#[derive(Clone, Debug)]
pub struct Zone {
    pub units: Vec<Unit>,
    pub cells: CellSet,
}

/// The digits of `inside` add up to `difference` more than those of `outside`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Balance {
    /// The cells of a zone that its cages leave over: its innies.
    pub inside: CellSet,
    /// The cells of those cages that stick out of it: its outies.
    pub outside: CellSet,
    pub difference: isize,
}

impl Tables {
    /// The zones of at most `most_lines` rows or columns, or `most_regions` regions; the smallest first.
    pub(crate) fn zones(&self, most_lines: usize, most_regions: usize) -> Vec<Zone> {
        let size = self.size();
        let zone = |units: &[(Unit, CellSet)]| Zone {
            units: units.iter().map(|&(unit, _)| unit).collect(),
            cells: units.iter().fold(CellSet::EMPTY, |all, &(_, cells)| all | cells),
        };
        let mut zones: Vec<Zone> = self.units().chunks(1).map(zone).collect();
        for lines in [self.rows(), self.columns()] {
            zones.extend((2..=most_lines.min(size - 1)).flat_map(|count| lines.windows(count)).map(zone));
        }
        if self.rows().is_empty() {
            // Overlapping grids have too many boxes to combine, and some of those may share cells.
            return zones;
        }
        // Sets of regions as bit masks, each grown by a region that touches it.
        let touching = |cells: CellSet| {
            let around: CellSet = cells.iter().flat_map(|place| place.neighbours(size)).collect();
            (0..size).filter(|&at| !(self.regions()[at].1 & around).is_empty()).fold(0, |set, at| set | 1 << at)
        };
        let neighbours: Vec<u32> = self.regions().iter().map(|&(_, cells)| touching(cells)).collect();
        let members = |set: u32| (0..size).filter(move |at| set >> at & 1 != 0);
        let mut sets: Vec<u32> = (0..size).map(|at| 1 << at).collect();
        for _ in 1..most_regions {
            let next_to = |set| members(set).fold(0, |around, at| around | neighbours[at]) & !set;
            sets = sets.iter().flat_map(|&set| members(next_to(set)).map(move |at| set | 1 << at)).collect();
            sets.sort_unstable();
            sets.dedup();
            zones.extend(sets.iter().map(|&set| zone(&members(set).map(|at| self.regions()[at]).collect::<Vec<_>>())));
        }
        zones.sort_by_key(|zone| zone.units.len());
        zones
    }

    /// What is left when cages are taken from a zone: those wholly inside it, and those that straddle its edge and
    /// that `takes` accepts, given their cells inside and outside.
    pub(crate) fn balance(&self, zone: &Zone, takes: impl Fn(CellSet, CellSet) -> bool) -> Balance {
        let difference = (zone.units.len() * unit_sum(self.size())) as isize;
        let mut balance = Balance { inside: zone.cells, outside: CellSet::EMPTY, difference };
        for (cage, &(_, cells)) in self.cages().iter().zip(&self.groups()[self.units().len()..]) {
            let (within, beyond) = (cells & zone.cells, cells - zone.cells);
            if !within.is_empty() && (beyond.is_empty() || takes(within, beyond)) {
                balance.inside -= within;
                balance.outside |= beyond;
                balance.difference -= cage.sum as isize;
            }
        }
        balance
    }
}
