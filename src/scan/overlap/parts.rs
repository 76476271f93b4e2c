//! Reading the 9x9s of a sheet, each as a grid of its own and all the same way up.

use super::grids::first_cell;
use super::outline::{Outline, Place, bounds};
use crate::scan::ScanError;
use crate::scan::cells::{Cells, Readers, Sheet};
use crate::scan::evidence::{Evidence, gather};
use crate::scan::glyphs::Glyphs;
use crate::scan::glyphs::Regrouping;
use crate::scan::layout::Layout;
use crate::sudoku::{Cell, Shape, Symbols};
use crate::vision::{LocatedGrid, Mesh, Orientation, Pyramid, Spread};

/// One 9x9 of a sheet.
pub struct Part {
    /// Its top left cell on the upright sheet.
    pub corner: Cell,
    pub sheet: Sheet,
    /// Numbered as a grid of its own; `None` if its symbols have no names.
    pub evidence: Option<Evidence>,
}

/// A sheet whose grids have been read.
pub struct Parts {
    pub all: Vec<Part>,
    /// Upright, with its top left box at (0, 0).
    pub outline: Outline,
    /// The square that holds the upright sheet in its top left.
    pub mesh: Mesh,
    /// Whether the digits agreed on which way is up.
    pub oriented: bool,
}

impl Part {
    /// The sheet's cell for one of its own.
    pub fn on_sheet(&self, cell: Cell) -> Cell {
        Cell::new(self.corner.row() + cell.row(), self.corner.column() + cell.column()).unwrap_or_default()
    }

    /// The rival groupings of its print, with their cells numbered across the sheet.
    pub fn regroupings(&self, sheet: &Shape) -> Vec<Regrouping> {
        let moved = |&(cell, value): &(usize, _)| Some((sheet.number(self.on_sheet(Cell::numbered(cell, 9)?)), value));
        let rivals = self.evidence.iter().flat_map(|evidence| &evidence.regroupings);
        rivals.map(|rival| rival.iter().filter_map(moved).collect()).collect()
    }
}

impl Parts {
    /// `None` if too little shows of some grid to place its cells.
    pub fn read(
        pyramid: &Pyramid,
        readers: &mut Readers,
        spread: &Spread,
        outline: &Outline,
    ) -> Result<Option<Self>, ScanError> {
        let (cover, ((top, left), [height, width])) = (outline.cover(), bounds(&outline.boxes));
        let side = height.max(width);
        let grids: Option<Vec<_>> = cover.iter().map(|&corner| spread.grid(pyramid, corner)).collect();
        let (Some(grids), Some(flat)) = (grids, spread.flat((top, left), side)) else { return Ok(None) };

        // Each grid starts the way up that the last one proved to have, so most are read only once.
        let (mut turn, mut votes, mut all_cells) = (flat.turn_to_frame(), Vec::new(), Vec::new());
        for grid in &grids {
            let mut cells = cut(pyramid, grid.turned(turn));
            let is_read = cells.read_upright(pyramid, readers)?;
            if is_read && cells.oriented {
                turn = turn_between(&grid.mesh, &cells.sheet.grid.mesh);
                votes.push(turn);
            }
            all_cells.push(is_read.then_some(cells));
        }
        let votes_for = |turn: Orientation| votes.iter().filter(|&&vote| vote == turn).count();
        let turn = votes.iter().copied().max_by_key(|&turn| votes_for(turn)).unwrap_or(turn);
        let oriented = 2 * votes_for(turn) > votes.len();

        // `span` is 1 for a box and 3 for a grid.
        let turned = |(row, column): Place, span: i32| {
            let (row, column) =
                turn.inverse().source((row - top) as usize, (column - left) as usize, (side + 1 - span) as usize);
            (row as i32, column as i32)
        };
        let (shift, _) = bounds(&outline.boxes.iter().map(|&at| turned(at, 1)).collect());
        let upright = |at: Place, span: i32| (turned(at, span).0 - shift.0, turned(at, span).1 - shift.1);
        let mut all = Vec::new();
        for ((&place, grid), cells) in cover.iter().zip(&grids).zip(all_cells) {
            let mut cells = match cells.filter(|cells| turn_between(&grid.mesh, &cells.sheet.grid.mesh) == turn) {
                Some(cells) => cells,
                None => {
                    let mut cells = cut(pyramid, grid.turned(turn));
                    cells.read(pyramid, readers)?;
                    cells
                }
            };
            cells.oriented = oriented;
            // Symbols without names would be numbered differently in each grid.
            let evidence =
                gather(pyramid, readers, &mut cells, Glyphs::of)?.filter(|it| it.symbols != Symbols::Unnamed);
            let sheet = if evidence.is_some() { cells.sheet } else { Sheet::cut(pyramid, grid.turned(turn)) };
            all.push(Part { corner: first_cell(upright(place, 3)), sheet, evidence });
        }
        let outline = Outline {
            boxes: outline.boxes.iter().map(|&at| upright(at, 1)).collect(),
            named: outline.named.as_ref().map(|grids| grids.iter().map(|&at| upright(at, 3)).collect()),
        };
        let flat = flat.turned(turn);
        let mesh = Mesh::from_fn(flat.size(), |row, column| {
            let within = |part: &Part| {
                let (row, column) = (row.checked_sub(part.corner.row())?, column.checked_sub(part.corner.column())?);
                (row.max(column) <= 9).then(|| part.sheet.grid.mesh.crossing(row, column))
            };
            let beyond = || flat.at((column as i32 + 3 * shift.1) as f32, (row as i32 + 3 * shift.0) as f32);
            all.iter().find_map(within).unwrap_or_else(beyond)
        });
        Ok(Some(Self { all, outline, mesh, oriented }))
    }
}

fn cut(pyramid: &Pyramid, grid: LocatedGrid) -> Cells {
    let layout = Layout::measure(pyramid, &grid);
    Cells::cut(pyramid, grid, layout)
}

/// The turn that numbers one mesh as another in the same place is numbered.
fn turn_between(from: &Mesh, to: &Mesh) -> Orientation {
    let miss = |turn: Orientation| {
        from.turned(turn).corners().into_iter().zip(to.corners()).map(|(a, b)| (a - b).length()).sum::<f32>()
    };
    Orientation::all().min_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(Orientation::UPRIGHT)
}
