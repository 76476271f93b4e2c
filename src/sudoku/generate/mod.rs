//! Making new puzzles.

mod classic;
mod shapes;

use fastrand::Rng;

pub use self::classic::generate;
use super::hint::{Level, Position, Step, Technique};
use super::{Cell, Grid, Kind, Puzzle, Rules, RulesError, Solutions};

/// A 9x9 gets this many attempts at the level asked for. Other sizes get more or fewer, by their cost.
const ATTEMPTS: usize = 150;
/// The steps that the solver gets to show that a clue can go. If it needs more, no person could do without it.
const STEPS_A_CLUE: u64 = 20_000;

/// Why there is no puzzle of a kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A word that names no rule.
    #[error("{0:?} is no rule; the rules are diagonal, jigsaw, killer and windoku")]
    Rule(String),
    /// The size does not exist, or does not go with the rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The rules together may allow no full grid.
    #[error("no full grid was found that keeps all those rules; ask for fewer")]
    NoGrid,
}

/// A puzzle with one solution that needs no forcing chain, and its level. That is `level`, or the nearest below it for a kind
/// that seldom gets so hard, as a 4x4 never does. The same seed gives the same puzzle on every machine.
pub fn generate_kind(kind: Kind, level: Level, seed: u64) -> Result<(Puzzle, Level), GenerateError> {
    if kind == Kind::CLASSIC {
        return Ok((generate(level, seed).into(), level));
    }
    let (mut rng, mut best) = (Rng::with_seed(seed), None::<(Puzzle, Level)>);
    for _ in 0..(ATTEMPTS * 9_usize.pow(4) / kind.size.clamp(7, 16).pow(4)) {
        let Some((rules, solution)) = shapes::solved(kind, level, &mut rng)? else { continue };
        let clues = thinned(&rules, solution, level, &mut rng);
        let Some((puzzle, reached)) = eased(&rules, clues, solution, level, &mut rng)? else { continue };
        if reached == level {
            return Ok((puzzle, level));
        }
        best = best.filter(|&(_, hardest)| hardest >= reached).or(Some((puzzle, reached)));
    }
    best.ok_or(GenerateError::NoGrid)
}

/// A cell and the one opposite, for the half-turn symmetry that printed puzzles have.
fn pair(place: Cell, size: usize) -> [Cell; 2] {
    [place, Cell::numbered(size * size - 1 - place.number(size), size).unwrap_or(place)]
}

fn is_proper(rules: &Rules, clues: &Grid) -> bool {
    matches!(rules.solve_within(clues, &mut { STEPS_A_CLUE }), Solutions::One(_))
}

/// Takes pairs of clues away, in random order, as long as one solution remains.
fn thinned(rules: &Rules, mut clues: Grid, level: Level, rng: &mut Rng) -> Grid {
    let size = rules.size();
    if rules.kind().killer && is_proper(rules, &clues.cleared()) {
        return clues.cleared();
    }
    // Singles are found sooner on a fuller grid, which is most of what makes a puzzle feel easy.
    let fewest = if level == Level::Easy && !rules.kind().killer { size * size * 4 / 9 } else { 0 };
    for place in shuffled(Cell::all(size).take((size * size).div_ceil(2)), rng) {
        let mut thinner = clues;
        pair(place, size).into_iter().for_each(|place| thinner[place] = None);
        if thinner.iter().count() >= fewest && is_proper(rules, &thinner) {
            clues = thinner;
        }
    }
    clues
}

/// Puts clues back wherever the techniques of `level` get stuck, and grades what comes of it.
fn eased(
    rules: &Rules,
    mut clues: Grid,
    solution: Grid,
    level: Level,
    rng: &mut Rng,
) -> Result<Option<(Puzzle, Level)>, RulesError> {
    loop {
        let puzzle = Puzzle::new(rules.clone(), clues)?;
        let start = Position::solved_by(&puzzle, &clues.cleared(), solution);
        let mut position = start.clone();
        position.follow(level);
        if position.grid() == solution {
            return Ok(hinted_level(start).filter(|&hinted| hinted <= level).map(|hinted| (puzzle, hinted)));
        }
        while let Some(&stuck) = shuffled((rules.places() - position.grid().filled()).iter(), rng).first() {
            for place in pair(stuck, rules.size()) {
                clues[place] = solution[place];
                position.write(place, solution[place]);
            }
            position.follow(level);
        }
    }
}

/// The level that a puzzle's hints reach, unless they come to a forcing chain. It may differ from what `follow` says:
/// a step that no digit needed is left out, and can be gone by the time that one does.
fn hinted_level(start: Position) -> Option<Level> {
    let level = |step: Step| (step.technique <= Technique::Chain).then(|| step.technique.level());
    start.steps().try_fold(Level::Easy, |hardest, step| Some(hardest.max(level(step)?)))
}

/// Draws `u32`s, where `Rng::shuffle` draws `usize`s and so depends on the machine's word size.
fn shuffled<T>(items: impl Iterator<Item = T>, rng: &mut Rng) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    for index in 1..items.len() {
        items.swap(index, rng.u32(..=index as u32) as usize);
    }
    items
}
