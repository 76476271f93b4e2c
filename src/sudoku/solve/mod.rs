//! Finding and counting solutions: a bit-board solver for the plain 9x9, and a general one for every kind.

mod classic;
mod general;

pub(super) use self::general::{Model, fill};
use super::{Cell, CellSet, Clash, Digit, Grid, Kind, Rules};

/// How many solutions a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "it is matched at once, and seldom stored")]
pub enum Solutions {
    /// None. Holds the clues that repeat a value, and the cages that cannot make their sums, if there are any.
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
    Rules::usual(clues).solve(clues)
}

impl Rules {
    /// The most work that one solution may take. A step is one look at one unit, cage or sum, so the bound is the
    /// same on every machine.
    pub const STEPS: u64 = 20_000_000;

    /// Solves these clues under these rules. Clues that do not fit the size have no solution.
    pub fn solve(&self, clues: &Grid) -> Solutions {
        self.solve_within(clues, &mut { Self::STEPS })
    }

    /// The same within an allowance of steps, which it reduces by those that it takes. A plain 9x9 takes none.
    #[doc(hidden)]
    pub fn solve_within(&self, clues: &Grid, steps: &mut u64) -> Solutions {
        if clues.size() != self.size() || clues.iter().any(|(_, value)| value.index() >= self.size()) {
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
        let clashes = self.clashes(clues);
        if !clashes.is_empty() {
            return Solutions::None(cells_of(&clashes));
        }
        Solutions::of(general::find_two(self, clues, &[], steps))
    }

    /// Solves clues that do not clash, with these candidates ruled out.
    pub(crate) fn solve_without(&self, clues: &Grid, struck: &[(Cell, Digit)]) -> Solutions {
        Solutions::of(general::find_two(self, clues, struck, &mut { Self::STEPS }))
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
