//! Choosing between a mesh and a smoother one, by how plainly the cells that differ are read.

use super::{Odds, Readers, SURE, Scores, Sheet};
use crate::scan::ScanError;
use crate::vision::{LocatedGrid, Pyramid, unslipped};

/// How much `plainness` the smoother mesh must gain, over all its cells.
const PLAINER: f32 = 0.3;

/// Cuts the sheet again if some of its crossings are outliers, and its cells read more plainly without them.
pub fn mend(pyramid: &Pyramid, readers: &mut Readers, sheet: &mut Sheet, scores: &mut Scores) -> Result<(), ScanError> {
    let Some(mesh) = unslipped(&sheet.grid.mesh) else { return Ok(()) };
    let moved: Vec<_> =
        sheet.cells().filter(|&cell| mesh.cell_corners(cell) != sheet.grid.mesh.cell_corners(cell)).collect();
    if moved.iter().all(|&cell| scores.cells[cell].is_none() || scores.odds(cell).clue(SURE).is_some()) {
        return Ok(());
    }
    let (smooth, mut again) = (Sheet::cut_to_read(pyramid, LocatedGrid { mesh, ..sheet.grid.clone() }, false), scores.clone());
    moved.iter().for_each(|&cell| again.cells[cell] = None);
    readers.score(pyramid, &smooth, smooth.inked(), &mut again)?;
    let total = |scores: &Scores| smooth.cells().map(|cell| plainness(&scores.odds(cell))).sum::<f32>();
    if total(&again) > total(scores) + PLAINER {
        (*sheet, *scores) = (smooth, again);
    }
    Ok(())
}

/// How surely a cell is read. A clue counts twice, since a badly cut one can pass for a note or for handwriting.
fn plainness(odds: &Odds) -> f32 {
    odds.print.iter().zip(odds.pen).map(|(print, pen)| pen.max(2.0 * print)).fold(odds.empty, f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::{self, SAMPLE_JPEG};
    use crate::scan::cells::Cells;
    use crate::vision::{Frame, Mesh, locate};

    #[test]
    fn a_border_that_slipped_in_or_out_is_put_back() {
        let frame = Frame::decode(SAMPLE_JPEG).unwrap();
        let pyramid = Pyramid::new(&frame);
        let grid = locate(&pyramid).unwrap();
        let grid = grid.turned_to_frame();
        for slip in [-0.5, 0.5] {
            let mesh =
                Mesh::from_fn(9, |row, column| grid.mesh.at(column as f32, if row == 0 { slip } else { row as f32 }));
            let sheet = Sheet::cut(&pyramid, LocatedGrid { mesh, ..grid.clone() });
            let Cells { sheet, scores, .. } = Cells::classic(&pyramid, sheet);
            for (cell, digit) in sample::puzzle().iter() {
                assert_eq!(scores.odds(cell.number(9)).clue(0.9), Some(digit), "{slip}: {cell}");
            }
            let error = (sheet.grid.mesh.crossing(0, 4) - grid.mesh.crossing(0, 4)).length() / grid.mesh.cell_size();
            assert!(error < 0.1, "{slip}: {error}");
        }
    }
}
