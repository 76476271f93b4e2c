//! Making new puzzles.

mod classic;
mod solved;

use fastrand::Rng;

pub use self::classic::generate;
use self::solved::is_proper;
use super::hint::{Level, Position};
use super::random::{one_of, shuffled};
use super::{Arrangement, Cell, Grid, Kind, Puzzle, Rule, Rules, RulesError, Shape};

/// A 9x9 gets this many attempts at the level asked for. Other sizes get more or fewer, by their cost.
const ATTEMPTS: usize = 150;

/// Why there is no puzzle of a kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A word that names no rule.
    #[error("{0:?} is no rule; the rules are {rules}", rules = Rule::listed())]
    Rule(String),
    /// The size does not exist, or does not go with the rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Overlapping grids were asked for in this size.
    #[error("overlapping grids are 9x9, not {0}x{0}")]
    Overlap(usize),
    /// The rules together may allow no full grid.
    #[error("no full grid was found that keeps all those rules; ask for fewer")]
    NoGrid,
}

/// What to make: a kind, and the choices that its rules leave open.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub kind: Kind,
    /// Whether every dot, letter and sign that the solution allows is given, or only some.
    pub all_marks_given: bool,
    /// How the grids lie, if they overlap.
    pub arrangement: Arrangement,
}

/// A puzzle of a kind by its usual recipe, and its level; see [`Recipe::generate`].
pub fn generate_kind(kind: Kind, level: Level, seed: u64) -> Result<(Puzzle, Level), GenerateError> {
    Recipe { kind, all_marks_given: true, arrangement: Arrangement::ALL[0] }.generate(level, seed)
}

impl Recipe {
    /// A puzzle with one solution that needs no forcing chain, and its level. That is `level`, or the nearest below it
    /// for a kind that seldom gets so hard, as a 4x4 never does. The same seed gives the same puzzle on every machine.
    pub fn generate(self, level: Level, seed: u64) -> Result<(Puzzle, Level), GenerateError> {
        if self.kind == Kind::CLASSIC {
            return Ok((generate(level, seed).into(), level));
        }
        let start = self.plain_rules()?;
        let (mut rng, mut best) = (Rng::with_seed(seed), None::<(Puzzle, Level)>);
        for _ in 0..(ATTEMPTS * 81 * 81 / start.places().len().clamp(49, 256).pow(2)) {
            let Some((rules, solution)) = solved::solved(&start, self.kind, self.all_marks_given, level, &mut rng)?
            else {
                continue;
            };
            let clues = thinned(&rules, solution, level, &mut rng);
            let to_beat = best.as_ref().map(|&(_, hardest)| hardest);
            let Some((puzzle, reached)) = eased(&rules, clues, solution, (level, to_beat), &mut rng)? else { continue };
            if reached == level {
                return Ok((puzzle, level));
            }
            best = best.filter(|&(_, hardest)| hardest >= reached).or(Some((puzzle, reached)));
        }
        best.ok_or(GenerateError::NoGrid)
    }

    /// Its grids with their boxes. A jigsaw of a size that has no boxes starts from regions that are its rows.
    fn plain_rules(self) -> Result<Rules, GenerateError> {
        let (size, side) = (self.kind.size, self.arrangement.side);
        Ok(match Rules::plain(size) {
            _ if self.kind.has(Rule::Overlap) && size != 9 => return Err(GenerateError::Overlap(size)),
            _ if self.kind.has(Rule::Overlap) => Rules::overlapping(side, side, &self.arrangement.grids())?,
            Err(RulesError::Boxes(_)) if self.kind.has(Rule::Jigsaw) => Rules::usual(size),
            plain => plain?,
        })
    }
}

/// A cell and the one opposite, for the half-turn symmetry that printed puzzles have.
fn pair(cell: Cell, shape: &Shape) -> [Cell; 2] {
    [cell, shape.cell(shape.width() * shape.height() - 1 - shape.number(cell)).unwrap_or(cell)]
}

/// Takes pairs of clues away, in random order, as long as one solution remains.
fn thinned(rules: &Rules, mut clues: Grid, level: Level, rng: &mut Rng) -> Grid {
    let (cells, has_cages) = (rules.places(), !rules.cages().is_empty());
    if has_cages && is_proper(rules, &clues.cleared()) {
        return clues.cleared();
    }
    // Singles are found sooner on a fuller grid, which is most of what makes a puzzle feel easy.
    let fewest = match level {
        Level::Easy if !has_cages && rules.marks().is_empty() => cells.len() * 4 / 9,
        Level::Easy if !has_cages => cells.len() / 4,
        _ => 0,
    };
    for place in shuffled(cells.iter().take(cells.len().div_ceil(2)), rng) {
        let mut thinner = clues;
        pair(place, rules.shape()).into_iter().for_each(|place| thinner[place] = None);
        if thinner.iter().count() >= fewest && is_proper(rules, &thinner) {
            clues = thinner;
        }
    }
    clues
}

/// Puts clues back wherever the techniques of `level` get stuck, and grades what comes of it. Grading a killer is
/// slow, so one that needs no more than the level `to_beat` is passed over.
fn eased(
    rules: &Rules,
    mut clues: Grid,
    solution: Grid,
    (level, to_beat): (Level, Option<Level>),
    rng: &mut Rng,
) -> Result<Option<(Puzzle, Level)>, RulesError> {
    loop {
        let puzzle = Puzzle::new(rules.clone(), clues)?;
        let start = Position::solved_by(&puzzle, &clues.cleared(), solution);
        let mut position = start.clone();
        let needed = position.follow(level);
        if position.grid() == solution {
            if !rules.cages().is_empty() && Some(needed) <= to_beat {
                return Ok(None);
            }
            return Ok(start.hinted_level().filter(|&hinted| hinted <= level).map(|hinted| (puzzle, hinted)));
        }
        while let Some(stuck) = one_of(position.open().iter(), rng) {
            for place in pair(stuck, rules.shape()) {
                clues[place] = solution[place];
                position.write(place, solution[place]);
            }
            position.follow(level);
        }
    }
}
