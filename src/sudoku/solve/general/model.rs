//! The rules as constraints, with the sums that follow from a killer's cages.

use std::collections::HashSet;

use super::agenda::Agenda;
use super::lanes::Batches;
use super::links::Links;
use crate::sudoku::cell::SHEET;
use crate::sudoku::rules::{Balance, Tables, unit_sum};
use crate::sudoku::{Cell, CellSet};

/// The rule of 45 is applied to this many boxes together, at most.
const MOST_REGIONS: usize = 3;
/// Where its cells do not all see each other, it pays for its time with no more than this many.
const MOST_CELLS: usize = 5;

/// Cells that all see each other, and whose sum the search keeps track of.
pub struct Group {
    pub places: Vec<Cell>,
    /// The sum that bit 0 of its set of sums stands for.
    pub least: usize,
    /// The sums that it may have at the start.
    pub sums: u64,
    /// The equations that it is part of.
    pub watchers: Agenda,
}

/// A group's sum, counted up from its least or, if it is subtracted, down from `span` above that.
pub struct Term {
    pub group: usize,
    pub subtracted: bool,
    pub span: u32,
}

/// Terms that add up to `total`.
pub struct Equation {
    pub terms: Vec<Term>,
    pub total: u32,
}

/// What is left of two units without the several cells that they share. Both rests hold the same values.
pub type Overlap = [Vec<Cell>; 2];

/// Constraints are numbered for the agenda: the units, the groups, then the equations.
pub struct Model {
    pub batches: &'static Batches,
    pub places: Vec<Cell>,
    /// How many slots, from the first, hold all the cells.
    pub slots: usize,
    /// By `Cell::slot`.
    pub peers: Vec<Vec<Cell>>,
    /// By `Cell::slot`: the units and groups that hold the cell.
    pub watchers: Vec<Agenda>,
    pub units: Vec<Vec<Cell>>,
    pub groups: Vec<Group>,
    pub equations: Vec<Equation>,
    pub overlaps: Vec<Overlap>,
    pub links: Links,
    /// Whether the sums contradict each other outright.
    pub impossible: bool,
}

impl Model {
    pub fn new(rules: &Tables) -> Self {
        let list = |cells: CellSet| {
            let mut list = Vec::with_capacity(cells.len());
            list.extend(cells.iter());
            list
        };
        let units: Vec<CellSet> = rules.units().iter().map(|&(_, cells)| cells).collect();
        let pairs = units.iter().enumerate().flat_map(|(at, &a)| units[..at].iter().map(move |&b| (a, b)));
        let overlap = |(a, b): (CellSet, CellSet)| [list(a - b), list(b - a)];
        let slots = rules.places().iter().last().map_or(0, |last| last.slot() + 1);
        let mut model = Self {
            batches: Batches::of_size(rules.size()),
            places: list(rules.places()),
            slots,
            peers: Cell::all(SHEET).take(slots).map(|place| list(rules.peers(place))).collect(),
            watchers: vec![Agenda::default(); slots],
            units: units.iter().copied().map(list).collect(),
            groups: Vec::new(),
            equations: Vec::new(),
            overlaps: pairs.filter(|&(a, b)| !(a & b).is_empty() && (a & b).only().is_none()).map(overlap).collect(),
            links: Links::new(rules),
            impossible: false,
        };
        for cage in rules.cages() {
            model.add_group(cage.cells(), cage.sum.into(), 1);
        }
        if !rules.cages().is_empty() {
            balances(rules).into_iter().for_each(|balance| model.add_balance(rules, balance));
        }
        let watched = model.units.iter().chain(model.groups.iter().map(|group| &group.places));
        for (constraint, places) in watched.enumerate() {
            places.iter().for_each(|place| model.watchers[place.slot()].add(constraint));
        }
        let first = model.units.len() + model.groups.len();
        for (constraint, equation) in (first..).zip(&model.equations) {
            equation.terms.iter().for_each(|term| model.groups[term.group].watchers.add(constraint));
        }
        model
    }

    pub fn constraints(&self) -> usize {
        self.units.len() + self.groups.len() + self.equations.len()
    }

    /// The cells of a unit or a group; none for an equation.
    pub fn places_of(&self, constraint: usize) -> &[Cell] {
        let of_group = || self.groups.get(constraint - self.units.len()).map(|group| &group.places);
        self.units.get(constraint).or_else(of_group).map_or(&[], Vec::as_slice)
    }

    fn add_group(&mut self, cells: CellSet, least: usize, sums: u64) -> usize {
        let places: Vec<Cell> = cells.iter().collect();
        let known = |group: &Group| (&group.places, group.least, group.sums) == (&places, least, sums);
        self.groups.iter().position(known).unwrap_or_else(|| {
            self.groups.push(Group { places, least, sums, watchers: Agenda::default() });
            self.groups.len() - 1
        })
    }

    fn add_balance(&mut self, rules: &Tables, balance: Balance) {
        let sides = [(balance.inside, false), (balance.outside, true)];
        let parts: Vec<(CellSet, bool)> =
            sides.into_iter().flat_map(|(cells, side)| cliques(rules, cells).map(move |part| (part, side))).collect();
        if self.constraints() + parts.len() >= Agenda::CAPACITY {
            return;
        }
        if let [(cells, subtracted)] = parts[..] {
            let sum = if subtracted { -balance.difference } else { balance.difference };
            self.add_group(cells, sum.max(0).unsigned_abs(), 1);
            return;
        }
        let span = |cells: CellSet| cells.len() * (rules.size() - cells.len());
        if balance.inside.len() + balance.outside.len() > MOST_CELLS
            || parts.iter().map(|&(cells, _)| span(cells)).sum::<usize>() > 63
        {
            return;
        }
        let (mut terms, mut total) = (Vec::new(), balance.difference);
        for (cells, subtracted) in parts {
            let (least, span) = (unit_sum(cells.len()), span(cells));
            total += if subtracted { (least + span) as isize } else { -(least as isize) };
            let group = self.add_group(cells, least, u64::MAX >> (63 - span));
            terms.push(Term { group, subtracted, span: span as u32 });
        }
        self.impossible |= !(0..64).contains(&total);
        self.equations.push(Equation { terms, total: total.clamp(0, 63) as u32 });
    }
}

/// What the rule of 45 says of every zone, by its innies, its outies and the fewest of both; the shortest first.
fn balances(rules: &Tables) -> Vec<Balance> {
    let choices: [fn(CellSet, CellSet) -> bool; 3] =
        [|within, beyond| beyond.len() < within.len(), |_, _| false, |_, _| true];
    let length = |balance: &Balance| balance.inside.len() + balance.outside.len();
    let zones = rules.zones(rules.size(), MOST_REGIONS);
    let all = zones.iter().flat_map(|zone| choices.iter().map(|takes| rules.balance(zone, takes)));
    let mut seen = HashSet::new();
    // A balance says the same with its sides exchanged.
    let mut is_new = |balance: &Balance| {
        seen.insert((balance.inside, balance.outside, balance.difference))
            && seen.insert((balance.outside, balance.inside, -balance.difference))
    };
    let mut balances: Vec<Balance> =
        all.filter(|balance| length(balance) < rules.size().max(MOST_CELLS + 1) && is_new(balance)).collect();
    balances.sort_by_key(length);
    balances
}

/// The cells in groups whose members all see each other, greedily and the largest first.
fn cliques(rules: &Tables, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
    std::iter::from_fn(move || {
        let mut clique = rules.groups().iter().map(|&(_, group)| group & cells).max_by_key(|part| part.len())?;
        while let Some(place) = (rules.seeing_all(clique) & cells).first() {
            clique |= CellSet::of(place);
        }
        cells -= clique;
        (!clique.is_empty()).then_some(clique)
    })
}
