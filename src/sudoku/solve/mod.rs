//! Finding and counting solutions: a bit-board solver for the plain 9x9, and a general one for every kind.

mod classic;
mod general;

pub(super) use self::general::{Model, fill};
use super::{Cell, CellSet, Clash, Digit, Grid, Kind, Rules};

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "it is matched at once, and seldom stored")]
pub enum Solutions {
    /// None. Holds the cells of the clues, cages and marks that plainly clash, if any do.
    None(Vec<Cell>),
    /// Exactly this one.
    One(Grid),
    /// At least these two.
    Many(Grid, Grid),
    /// The search reached [`Rules::STEPS`] before it could tell.
    GaveUp,
}

/// Solves clues under the plain rules of their size, looking far enough to tell none, one and several solutions apart.
///
/// ```
/// use sudokam::{Grid, Solutions, solve};
///
/// assert!(matches!(solve(&Grid::EMPTY), Solutions::Many(..)));
/// ```
pub fn solve(clues: &Grid) -> Solutions {
    Rules::usual(clues.size()).solve(clues)
}

impl Rules {
    /// The most work that one solution may take. A step is one look at one unit, cage or sum, or at the marks of one cell, so the bound is the
    /// same on every machine.
    pub const STEPS: u64 = 20_000_000;

    /// Solves these clues under these rules. Clues that do not fit the size have no solution.
    pub fn solve(&self, clues: &Grid) -> Solutions {
        self.solve_within(clues, &mut { Self::STEPS })
    }

    /// The same within an allowance of steps, which it reduces by those that it takes. A plain 9x9 takes none.
    #[doc(hidden)]
    pub fn solve_within(&self, clues: &Grid, steps: &mut u64) -> Solutions {
        if !self.fits(clues) {
            return Solutions::None(Vec::new());
        }
        if self.kind() != Kind::CLASSIC {
            return self.solve_generally(clues, steps);
        }
        match Solutions::of(Some(classic::find_two(clues))) {
            Solutions::None(_) => Solutions::None(cells_of(&self.clashes(clues))),
            found => found,
        }
    }

    /// Never by the bit-board solver, so that each can be tested against the other.
    #[doc(hidden)]
    pub fn solve_generally(&self, clues: &Grid, steps: &mut u64) -> Solutions {
        let clashes = self.outright_clashes(clues);
        if !clashes.is_empty() {
            return Solutions::None(cells_of(&clashes));
        }
        match Solutions::of(general::find_two(self, clues, &[], steps)) {
            Solutions::None(_) => Solutions::None(cells_of(&self.clashes(clues))),
            found => found,
        }
    }

    /// The number of solutions of these clues, counted up to `most`. `None` if the search takes [`Rules::STEPS`] to
    /// get from one to the next.
    ///
    /// ```
    /// use sudokam::{Rules, Symbols};
    ///
    /// let rules = Rules::plain(4)?;
    /// assert_eq!(rules.count(&rules.empty_grid(Symbols::FromOne), 1000), Some(288));
    /// # Ok::<(), sudokam::RulesError>(())
    /// ```
    pub fn count(&self, clues: &Grid, most: u64) -> Option<u64> {
        self.count_without(clues, &[], most)
    }

    /// The same with these candidates ruled out.
    pub(crate) fn count_without(&self, clues: &Grid, struck: &[(Cell, Digit)], most: u64) -> Option<u64> {
        let is_sound = self.fits(clues) && self.outright_clashes(clues).is_empty();
        if is_sound { general::count(self, clues, struck, most) } else { Some(0) }
    }

    /// Solves clues that do not clash, with these candidates ruled out.
    pub(crate) fn solve_without(&self, clues: &Grid, struck: &[(Cell, Digit)]) -> Solutions {
        let quick = (self.kind() == Kind::CLASSIC).then(|| classic::find_two_without(clues, struck)).flatten();
        Solutions::of(quick.or_else(|| general::find_two(self, clues, struck, &mut { Self::STEPS })))
    }
}

fn cells_of(clashes: &[Clash]) -> Vec<Cell> {
    clashes.iter().map(Clash::places).fold(CellSet::EMPTY, |all, cells| all | cells).iter().collect()
}

impl Solutions {
    fn of(found: Option<Vec<Grid>>) -> Self {
        match found.as_deref() {
            None => Self::GaveUp,
            Some([]) => Self::None(Vec::new()),
            Some(&[only]) => Self::One(only),
            Some(&[first, second, ..]) => Self::Many(first, second),
        }
    }
}
