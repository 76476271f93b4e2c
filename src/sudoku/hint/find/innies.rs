//! The rule of 45. Whole units have a known sum, so their cages say what the cells left over (innies) or sticking out
//! (outies) add up to. In other sizes the number differs and the name stays.

use super::Search;
use crate::language::{Argument, Phrase};
use crate::sudoku::hint::{Block, Candidate, Look, Position, Step, Sum, Technique};
use crate::sudoku::rules::{Balance, Zone, unit_sum};
use crate::sudoku::{CellSet, Unit};

/// As much as a person will add up: this many rows or columns, or boxes, leaving this many cells.
const MOST_LINES: usize = 4;
const MOST_REGIONS: usize = 3;
const MOST_CELLS: usize = 4;

/// One innie or outie, whose digit follows.
pub fn single(search: &Search) -> Vec<Step> {
    let step = balances(search, 1).into_iter().find_map(|(zone, balance)| {
        let cell = (balance.inside | balance.outside).only()?;
        let digit = search.digits().nth(balance.difference.unsigned_abs().checked_sub(1)?)?;
        Some(step(search, Technique::RuleOf45, &zone, balance).placing(Candidate { cell, digit }))
    });
    step.into_iter().collect()
}

/// A few of them, and the candidates with which they cannot balance. Only the fewest cells that remove any count.
pub fn several(search: &Search) -> Vec<Step> {
    let mut steps: Vec<Step> = Vec::new();
    for (zone, balance) in balances(search, MOST_CELLS) {
        let cells = Block::cells(balance.inside | balance.outside);
        if search.work.is_spent() || steps.first().is_some_and(|first| first.pattern.len() < cells.cells.len()) {
            break;
        }
        let cannot = |&candidate: &Candidate| !can_balance(search, balance, &mut vec![candidate]);
        let gone: Vec<Block> = search.within(cells).filter(cannot).map(Block::from).collect();
        if !gone.is_empty() && steps.iter().all(|step| step.excludes != gone) {
            let step = step(search, Technique::InniesAndOuties, &zone, balance);
            steps.push(step.given(search, [cells]).excluding(search, gone));
        }
    }
    steps
}

/// The balances with at most this many empty cells, without their filled ones; the shortest first.
fn balances(position: &Search, most_cells: usize) -> Vec<(Zone, Balance)> {
    if position.rules().cages().is_empty() {
        return Vec::new();
    }
    let (rules, grid, open) = (position.rules(), position.grid(), position.open());
    let sum = |cells: CellSet| {
        cells.iter().filter_map(|cell| grid[cell]).map(|digit| isize::from(digit.get())).sum::<isize>()
    };
    // By the numbers of a cage's empty cells within the zone and beyond it: for innies, outies, and the fewest of both.
    let choices: [fn(usize, usize) -> bool; 3] =
        [|within, beyond| within > 0 && beyond == 0, |within, _| within > 0, |within, beyond| within > beyond];
    let mut found = Vec::new();
    for zone in rules.zones(MOST_LINES, MOST_REGIONS) {
        position.work.spend(4_000 + 150 * rules.cages().len());
        for takes in choices {
            let all = rules.balance(&zone, |within, beyond| takes((within & open).len(), (beyond & open).len()));
            let (inside, outside) = (all.inside & open, all.outside & open);
            if (1..=most_cells).contains(&(inside | outside).len()) {
                let difference = all.difference - sum(all.inside) + sum(all.outside);
                found.push((zone.clone(), Balance { inside, outside, difference }));
            }
        }
    }
    found.sort_by_key(|(_, balance)| (balance.inside | balance.outside).len());
    found
}

/// Whether the balance's other cells have candidates that go with those chosen.
fn can_balance(position: &Search, balance: Balance, chosen: &mut Vec<Candidate>) -> bool {
    position.work.spend(150);
    let left = (balance.inside | balance.outside) - chosen.iter().map(|candidate| candidate.cell).collect();
    let Some(cell) = left.first() else {
        let signed = |c: &Candidate| isize::from(c.digit.get()) * if balance.inside.contains(c.cell) { 1 } else { -1 };
        return chosen.iter().map(signed).sum::<isize>() == balance.difference;
    };
    let seen =
        chosen.iter().filter(|other| position.peers(cell).contains(other.cell)).map(|other| other.digit).collect();
    (position.candidates(cell) - seen).iter().any(|digit| {
        chosen.push(Candidate { cell, digit });
        let balances = can_balance(position, balance, chosen);
        chosen.pop();
        balances
    })
}

fn step(position: &Position, technique: Technique, zone: &Zone, balance: Balance) -> Step {
    let total = zone.units.len() * unit_sum(position.rules().size());
    let id = match (balance.inside.is_empty(), balance.outside.is_empty()) {
        (_, true) => "say-innies",
        (true, _) => "say-outies",
        _ => "say-innies-and-outies",
    };
    let reason = Phrase::new(id)
        .with("zone", name(zone))
        .with("total", total)
        .with("known", total.saturating_add_signed(-balance.difference))
        .with("innies", Argument::all(balance.inside.iter()))
        .with("outies", Argument::all(balance.outside.iter()));
    let units = position.rules().units().iter().copied().filter(|(unit, _)| zone.units.contains(unit)).collect();
    let is_counted = |&(unit, cells): &(Unit, CellSet)| {
        let within = cells & zone.cells;
        let is_open_within = !(within & position.open()).is_empty() || cells.is_within(zone.cells);
        matches!(unit, Unit::Cage(_)) && is_open_within && (within & balance.inside).is_empty()
    };
    let cages = position.rules().groups().iter().copied().filter(is_counted).collect();
    let sums = vec![Sum { units, cages, inside: balance.inside, outside: balance.outside, total: balance.difference }];
    Step { contrast: balance.outside, sums, ..Step::new(position, technique, Look::Zone(zone.cells), reason) }
}

fn name(zone: &Zone) -> Argument {
    let boxes = zone.units.iter().filter_map(|unit| if let Unit::Box(index) = unit { Some(index + 1) } else { None });
    let span = |id, first: usize, last: usize| Phrase::new(id).with("numbers", format!("{}-{}", first + 1, last + 1));
    match zone.units[..] {
        [only] => only.into(),
        [Unit::Row(first), .., Unit::Row(last)] => span("unit-rows", first, last).into(),
        [Unit::Column(first), .., Unit::Column(last)] => span("unit-columns", first, last).into(),
        [Unit::Box(_), ..] => Phrase::new("unit-boxes").with("numbers", Argument::all(boxes)).into(),
        _ => Phrase::new("unit-regions").with("count", zone.units.len()).into(),
    }
}
