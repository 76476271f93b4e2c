//! Hints, ratings and new puzzles, as the library offers them.

use super::hint::{Candidate, Level, Position, Step, Unsolvable};
use super::{Cell, Digit, GenerateError, Grid, Kind, Puzzle, generate_kind};
use crate::language::Language;

/// One step towards a solution, from [`Puzzle::hints`].
///
/// ```
/// use sudokam::{Level, Puzzle};
///
/// let puzzle: Puzzle = "...4....2..34.12".parse()?;
/// let hint = puzzle.hints(puzzle.clues())?.next().expect("there are empty cells");
/// assert_eq!((hint.technique(), hint.level(), hint.rating()), ("hidden single", Level::Easy, 1.0));
/// assert!(hint.text().ends_with("Put 4 in r3c3.") && hint.remove().next().is_none());
/// assert!(hint.place().map(|(cell, _)| cell).eq(hint.pattern()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint(Step);

impl Hint {
    /// The technique's usual name; `mistake` for a wrong digit, and `trial` where none applies.
    pub fn technique(&self) -> &'static str {
        self.0.technique.name()
    }

    /// The reasoning and its outcome, in English.
    pub fn text(&self) -> String {
        self.0.text(Language::English)
    }

    /// The digit that it places, if any.
    pub fn place(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.0.place.iter().map(|&Candidate { cell, digit }| (cell, digit))
    }

    /// The candidates that it rules out or, for a mistake, the digit to erase.
    pub fn remove(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.0.remove.iter().map(|&Candidate { cell, digit }| (cell, digit))
    }

    /// Every cell whose candidates the reasoning uses.
    pub fn pattern(&self) -> impl Iterator<Item = Cell> {
        self.0.pattern.iter()
    }

    /// Its difficulty on Sudoku Explainer's scale.
    pub fn rating(&self) -> f64 {
        self.0.rating.get()
    }

    /// The level of its technique.
    pub fn level(&self) -> Level {
        self.0.technique.level()
    }
}

impl Puzzle {
    /// Every step to the solution, from these digits of the person's own. Wrong ones come first. Each step is worked
    /// out only when it is asked for; see [`Hint`] for an example.
    pub fn hints(&self, written: &Grid) -> Result<impl Iterator<Item = Hint> + use<>, Unsolvable> {
        Ok(Position::new(self, written)?.steps().map(Hint))
    }

    /// Only the steps that settle one cell. If it is empty or rightly filled, the last of them places its digit. If
    /// the person's digit there is wrong, the first erases it and the others show why. A clue has none.
    ///
    /// ```
    /// use sudokam::{Cell, Puzzle};
    ///
    /// let puzzle: Puzzle = "...4....2..34.12".parse()?;
    /// let hints = puzzle.explain(puzzle.clues(), Cell::new(0, 0).expect("r1c1 exists"))?;
    /// assert!(hints.last().is_some_and(|hint| hint.text().ends_with("Put 1 in r1c1.")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, written: &Grid, cell: Cell) -> Result<Vec<Hint>, Unsolvable> {
        Ok(Position::new(self, written)?.explain(cell).steps.into_iter().map(Hint).collect())
    }

    /// The rating of its hardest step, on Sudoku Explainer's scale; 0 for a full grid.
    ///
    /// ```
    /// use sudokam::{Level, Puzzle, Unsolvable, generate};
    ///
    /// assert!(Puzzle::from(generate(Level::Hard, 1)).rating()? > 3.0);
    /// assert_eq!(".".repeat(81).parse::<Puzzle>()?.rating(), Err(Unsolvable::ManySolutions));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rating(&self) -> Result<f64, Unsolvable> {
        Ok(self.hints(self.clues())?.map(|hint| hint.rating()).fold(0.0, f64::max))
    }

    /// A new puzzle with the rules of these names, such as `killer` or `thermo`, and its level. That is `level`,
    /// or the nearest below it for a kind that seldom gets so hard.
    ///
    /// ```
    /// use sudokam::{Level, Puzzle};
    ///
    /// let (puzzle, level) = Puzzle::generate(6, &["killer"], Level::Easy, 7)?;
    /// assert_eq!((puzzle.rules().names(), level), (vec!["killer"], Level::Easy));
    /// # Ok::<(), sudokam::GenerateError>(())
    /// ```
    pub fn generate(size: usize, rules: &[&str], level: Level, seed: u64) -> Result<(Self, Level), GenerateError> {
        let with = |kind: Kind, &rule: &&str| kind.with(rule).ok_or_else(|| GenerateError::Rule(rule.to_owned()));
        generate_kind(rules.iter().try_fold(Kind::plain(size), with)?, level, seed)
    }
}
