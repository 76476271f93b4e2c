//! Overlap: several 9x9s share cells on one sheet, as in a samurai.
//!
//! It adds no constraint of its own, since every grid of a plan has its rows, columns and boxes.

use crate::sudoku::cell::SHEET;
use crate::sudoku::rules::error::RulesError;
use crate::sudoku::rules::plan::{Blocks, Definition, Plan};
use crate::sudoku::{Cell, CellSet, Shape};

pub const RULE: Definition = Definition { name: "overlap", ..Definition::BLANK };

/// The most grids on one sheet, which is as many as fit with their boxes aligned.
const MOST_GRIDS: usize = 25;

/// A well-known way to lay grids over each other, for the generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement {
    pub name: &'static str,
    /// The width and the height of its sheet, in cells.
    pub side: usize,
    /// The row and the column of each grid's top left cell.
    corners: &'static [(usize, usize)],
}

impl Arrangement {
    /// The first is the default.
    pub const ALL: [Self; 6] = [
        Self { name: "samurai", side: 21, corners: &[(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)] },
        Self { name: "twin", side: 15, corners: &[(0, 0), (6, 6)] },
        Self { name: "butterfly", side: 12, corners: &[(0, 0), (0, 3), (3, 0), (3, 3)] },
        Self { name: "flower", side: 15, corners: &[(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)] },
        Self { name: "sohei", side: 21, corners: &[(0, 6), (6, 0), (6, 12), (12, 6)] },
        Self { name: "windmill", side: 21, corners: &[(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)] },
    ];

    /// The top left cell of each grid.
    pub fn grids(self) -> Vec<Cell> {
        self.corners.iter().filter_map(|&(row, column)| Cell::new(row, column)).collect()
    }
}

/// The plan of plain 9x9s with these top left cells, on a sheet of this many cells across and down.
pub fn plan(width: usize, height: usize, grids: &[Cell]) -> Result<Plan, RulesError> {
    if width.max(height) > SHEET {
        return Err(RulesError::Sheet(width, height));
    }
    let mut grids = grids.to_vec();
    grids.sort_unstable();
    grids.dedup();
    if !(2..=MOST_GRIDS).contains(&grids.len()) {
        return Err(RulesError::Grids { given: grids.len(), most: MOST_GRIDS });
    }
    if let Some(corner) = grids.iter().find(|corner| corner.row() + 9 > height || corner.column() + 9 > width) {
        return Err(RulesError::GridOutside(corner.row(), corner.column()));
    }
    let cells = grids.iter().fold(CellSet::EMPTY, |cells, corner| cells | CellSet::square(corner.slot(), 9));
    Ok(Plan { shape: Shape::sheet(9, width, height, cells), grids, ..Plan::square(9, Blocks::Boxes(3)) })
}
