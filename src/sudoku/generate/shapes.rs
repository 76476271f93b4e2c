//! A full grid, with random regions and cages that suit it.

use fastrand::Rng;

use super::{is_proper, shuffled};
use crate::sudoku::solve::fill;
use crate::sudoku::{Cage, Cell, CellSet, DigitSet, Grid, Kind, Level, Rules, RulesError, Symbols};

/// The steps that filling an empty 9x9 may take, before other regions are tried. Other sizes get more or fewer.
const STEPS_TO_FILL: u64 = 100_000;
const CAGINGS: usize = 12;
/// How many exchanges of cells between regions are tried, for each cell of the grid.
const EXCHANGES: usize = 12;

/// Rules of this kind and a grid that keeps them; `None` if this attempt came to nothing.
pub fn solved(kind: Kind, level: Level, rng: &mut Rng) -> Result<Option<(Rules, Grid)>, RulesError> {
    let size = kind.size;
    let with_extras = |rules: Rules| rules.with_diagonals(kind.diagonal).with_windows(kind.windoku);
    let start = match Rules::plain(size) {
        // A size with no boxes starts from regions that are its rows.
        Err(RulesError::Boxes(_)) if kind.jigsaw => {
            Rules::from_regions(size, &Cell::all(size).map(Cell::row).collect::<Vec<_>>())?
        }
        plain => plain?,
    };
    // Free shapes look best, but a search seldom fills them in a large grid or under further rules.
    let is_free = kind.jigsaw && (start.kind().jigsaw || (size <= 9 && !kind.diagonal && !kind.windoku));
    let mut rules = with_extras(if is_free { stirred(&start, |_, _| true, rng)? } else { start })?;
    let steps = STEPS_TO_FILL * size.max(8).pow(4) as u64 / 9_u64.pow(4);
    let Some(grid) = fill(&rules, &Grid::empty(size, Symbols::FromOne), rng.u64(..), steps) else { return Ok(None) };
    if kind.jigsaw && !is_free {
        // Regions that exchange equal values keep the grid as their solution, which no search has to find.
        rules = with_extras(stirred(&rules, |a, b| grid[a] == grid[b], rng)?)?;
    }
    if kind.killer {
        // A killer is at its best with no clues, so cages that need none are worth a few tries.
        for _ in 0..CAGINGS {
            rules = rules.with_cages(cages(&grid, level, rng))?;
            if is_proper(&rules, &grid.cleared()) {
                break;
            }
        }
    }
    Ok((rules.kind() == kind).then_some((rules, grid)))
}

/// The regions after many exchanges of one cell for another that leave each in one piece.
fn stirred(rules: &Rules, may_exchange: impl Fn(Cell, Cell) -> bool, rng: &mut Rng) -> Result<Rules, RulesError> {
    let size = rules.size();
    let mut regions: Vec<CellSet> = rules.regions().iter().map(|&(_, cells)| cells).collect();
    for _ in 0..EXCHANGES * size * size {
        let [first, second] = [(); 2].map(|()| rng.u32(..size as u32) as usize);
        let along = |own: usize, other: usize| {
            let other = regions[other] - regions[own];
            regions[own].iter().filter(move |place| place.neighbours(size).any(|next| other.contains(next)))
        };
        let pairs = along(first, second).flat_map(|a| along(second, first).map(move |b| (a, b)));
        if let Some(&(a, b)) = shuffled(pairs.filter(|&(a, b)| may_exchange(a, b)), rng).first() {
            let both = CellSet::from_iter([a, b]);
            let after = [first, second].map(|region| (regions[region] | both) - (regions[region] & both));
            if after.iter().all(|region| region.is_connected()) {
                [regions[first], regions[second]] = after;
            }
        }
    }
    let labels = Cell::all(size).map(|place| regions.iter().position(|region| region.contains(place)));
    Rules::from_regions(size, &labels.collect::<Vec<_>>())
}

/// Cages that cover the grid. Larger ones have more combinations, and make a harder puzzle.
fn cages(grid: &Grid, level: Level, rng: &mut Rng) -> Vec<Cage> {
    let size = grid.size();
    let largest = (2 + level as u32).clamp(2, size as u32 / 2 + 1);
    let values = |cells: CellSet| cells.iter().filter_map(|place| grid[place]).collect::<DigitSet>();
    let fits = |cage: CellSet, place: Cell| {
        place.neighbours(size).any(|next| cage.contains(next))
            && grid[place].is_some_and(|value| !values(cage).contains(value))
    };
    let (mut cages, mut free) = (Vec::<CellSet>::new(), grid.filled());
    for start in shuffled(Cell::all(size), rng) {
        if !free.contains(start) {
            continue;
        }
        let mut cage = CellSet::of(start);
        for _ in 1..rng.u32(2..=largest) {
            cage |= shuffled(free.iter().filter(|&place| fits(cage, place)), rng).into_iter().take(1).collect();
        }
        free -= cage;
        // A cage of one cell is only a clue, so it joins its smallest neighbour if it can.
        match cages.iter_mut().filter(|other| cage.len() == 1 && fits(**other, start)).min_by_key(|other| other.len()) {
            Some(neighbour) => *neighbour |= cage,
            None => cages.push(cage),
        }
    }
    cages.into_iter().map(|cells| Cage { sum: values(cells).sum() as u16, places: cells.iter().collect() }).collect()
}
