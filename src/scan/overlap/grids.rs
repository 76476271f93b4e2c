//! Which of the 9x9s that fit a sheet's outline are its grids.
//!
//! Lines seldom tell. Clues can rule a 9x9 out, but never in: that they solve with it is only a reason to ask.

use super::outline::{Outline, Place, covered};
use crate::sudoku::{Cell, Grid, Rules, Solutions};

/// The solver's allowance for each set of grids, in steps.
const STEPS: u64 = 200_000;

/// The grids under which a sheet is judged.
#[derive(Debug, PartialEq, Eq)]
pub enum Grids {
    /// Every plausible arrangement has these, or follows from them.
    Certain(Vec<Place>),
    /// A person has to confirm them.
    Likeliest(Vec<Place>),
}

impl Grids {
    /// `outline` is upright, with its top left at (0, 0). `firm` are the clues that are past doubt, and `likely` all.
    pub fn of(outline: &Outline, firm: &Grid, likely: &Grid) -> Self {
        let windows = outline.windows();
        let needed = outline.needed(&windows);
        let may_be_a_grid = |window: &Place| {
            needed.contains(window) || !matches!(solve(&[&needed[..], &[*window]].concat(), firm), Solutions::None(_))
        };
        let possible: Vec<_> = windows.iter().copied().filter(may_be_a_grid).collect();
        let fewest = outline.needed(&possible);
        match outline.named.clone() {
            Some(named) if possible.iter().all(|grid| named.contains(grid)) => Self::Certain(named),
            Some(named) if outline.is_made_by(&possible) && named.iter().all(|it| fewest.contains(it)) => {
                Self::Certain(named)
            }
            Some(named) => Self::Likeliest(named),
            None if !outline.is_made_by(&possible) => Self::Likeliest(windows),
            None if fewest == possible => Self::Certain(fewest),
            None if outline.is_made_by(&fewest) && !matches!(solve(&fewest, likely), Solutions::Many(..)) => {
                Self::Certain(fewest)
            }
            None => Self::Likeliest(possible),
        }
    }
}

/// The top left cell of a box.
pub fn first_cell((row, column): Place) -> Cell {
    Cell::new(3 * row as usize, 3 * column as usize).unwrap_or_default()
}

/// The rules of these grids on a sheet of this many cells across and down; `None` for fewer than two.
pub fn rules(grids: &[Place], width: usize, height: usize) -> Option<Rules> {
    Rules::overlapping(width, height, &grids.iter().copied().map(first_cell).collect::<Vec<_>>()).ok()
}

/// Solves the clues that lie in these grids.
fn solve(grids: &[Place], clues: &Grid) -> Solutions {
    let Some(rules) = rules(grids, clues.shape().width(), clues.shape().height()) else { return Solutions::GaveUp };
    let (mut within, boxes) = (rules.empty_grid(clues.symbols()), covered(grids));
    let is_within = |cell: Cell| boxes.contains(&(cell.row() as i32 / 3, cell.column() as i32 / 3));
    clues.iter().filter(|&(cell, _)| is_within(cell)).for_each(|(cell, digit)| within[cell] = Some(digit));
    rules.solve_within(&within, &mut { STEPS })
}
