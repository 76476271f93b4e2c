//! A full grid, with random regions, cages and marks that suit it.

use fastrand::Rng;

use crate::sudoku::rules::jigsaw;
use crate::sudoku::solve::fill;
use crate::sudoku::{Cell, Grid, Kind, Level, Rule, RuleSet, Rules, RulesError, Solutions, Symbols};

/// The solver steps that filling an empty 9x9 may take, before it is tried afresh. Other sizes get more or fewer.
const STEPS_TO_FILL: u64 = 100_000;
/// The solver steps allowed for showing that a clue can go. If that needs more, no person could do without it.
const STEPS_A_CLUE: u64 = 20_000;
/// How many sets of cages are tried in search of one that needs no clues.
const CAGINGS: usize = 12;

/// Whether the clues plainly have exactly one solution.
pub fn is_proper(rules: &Rules, clues: &Grid) -> bool {
    matches!(rules.solve_within(clues, &mut { STEPS_A_CLUE }), Solutions::One(_))
}

/// Rules of this kind on the grids of `plain`, and a full grid that keeps them; `None` if this attempt came to nothing.
pub fn solved(
    plain: &Rules,
    kind: Kind,
    all_marks_given: bool,
    level: Level,
    rng: &mut Rng,
) -> Result<Option<(Rules, Grid)>, RulesError> {
    // Unmarked rules decide which grids there can be. Marks and cages are fitted to the grid afterwards.
    let unmarked: RuleSet = kind.added.iter().filter(|rule| rule.is_unmarked()).collect();
    let mut rules = plain.of_kind(Kind { added: plain.kind().added | unmarked, ..kind })?;
    // Free shapes look best, but a search seldom fills them in a large grid or under further rules.
    let is_small = plain.places().len() <= 81 && unmarked.is_empty();
    let is_free = kind.has(Rule::Jigsaw) && (is_small || plain.kind().has(Rule::Jigsaw));
    if is_free {
        rules = stirred(&rules, |_, _| true, rng)?;
    }
    let steps = STEPS_TO_FILL * rules.places().len().max(64).pow(2) as u64 / (81 * 81);
    let Some(grid) = fill(&rules, &rules.empty_grid(Symbols::FromOne), rng.u64(..), steps) else { return Ok(None) };
    if kind.has(Rule::Jigsaw) && !is_free {
        // Regions that exchange equal digits keep the grid as their solution, which no search has to find.
        rules = stirred(&rules, |a, b| grid[a] == grid[b], rng)?;
    }
    let mut fitted = rules.fitted(kind, all_marks_given, &grid, level, rng)?;
    // A killer is at its best with no clues, so cages that need none are worth a few tries.
    for _ in 1..CAGINGS {
        if fitted.cages().is_empty() || is_proper(&fitted, &grid.cleared()) {
            break;
        }
        fitted = rules.fitted(kind, all_marks_given, &grid, level, rng)?;
    }
    let shows = |rule: Rule| !rule.has_marks() || fitted.marks().iter().any(|mark| rule.reads(mark));
    Ok((fitted.kind() == kind && kind.added.iter().all(shows)).then_some((fitted, grid)))
}

fn stirred(rules: &Rules, may_exchange: impl Fn(Cell, Cell) -> bool, rng: &mut Rng) -> Result<Rules, RulesError> {
    let regions = rules.regions().iter().map(|&(_, cells)| cells).collect();
    rules.with_regions(&jigsaw::stirred(rules.shape(), regions, may_exchange, rng))
}
