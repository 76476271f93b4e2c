//! Choosing between a mesh and a smoother one, by how plainly the cells that differ are read.

use super::{Cells, Readers, Shapes, Sheet};
use crate::ocr::{Content, GlyphScores};
use crate::scan::ScanError;
use crate::vision::{LocatedGrid, Pyramid, unslipped};

/// How much `plainness` the smoother mesh must gain, over all its cells.
const PLAINER: f32 = 0.3;

/// Cuts the sheet again if some of its crossings are outliers, and its cells read more plainly without them.
pub fn mend(pyramid: &Pyramid, readers: &Readers, cells: &mut Cells) -> Result<(), ScanError> {
    let grid = &cells.sheet.grid;
    let Some(mesh) = unslipped(&grid.mesh) else { return Ok(()) };
    let moved: Vec<_> = cells.sheet.cells().filter(|&it| mesh.cell_corners(it) != grid.mesh.cell_corners(it)).collect();
    let total = |scores: &[Option<GlyphScores>]| moved.iter().map(|&cell| plainness(scores[cell])).sum::<f32>();
    if moved.iter().all(|&cell| cells.first[cell].is_none() || plainness(cells.first[cell]) > 2.0 - PLAINER / 8.0) {
        return Ok(());
    }
    let smooth = Sheet::cut_to_read(
        pyramid,
        LocatedGrid { mesh, ..grid.clone() },
        cells.layout.is_crowded(),
        cells.layout.signs(),
    );
    let mut again = cells.first.clone();
    moved.iter().for_each(|&cell| again[cell] = None);
    let unread: Vec<_> = smooth.inked().into_iter().filter(|&cell| again[cell].is_none()).collect();
    unread.iter().zip(readers.glyphs(pyramid, &smooth, &unread)?).for_each(|(&cell, it)| again[cell] = Some(it));
    if total(&again) > total(&cells.first) + PLAINER {
        (cells.shapes, cells.first) = (Shapes::of(pyramid, &smooth), again);
        cells.sheet = smooth;
    }
    Ok(())
}

/// How surely a cell is read. Print counts twice, since a badly cut clue can pass for a note or for handwriting.
fn plainness(scores: Option<GlyphScores>) -> f32 {
    let Some(scores) = scores else { return 1.0 };
    let symbol = scores.holds(Content::Pen).max(2.0 * scores.holds(Content::Print));
    scores
        .holds(Content::Nothing)
        .max(symbol * scores.likeliest_digit().1.max(scores.names.into_iter().fold(0.0, f32::max)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::{self, SAMPLE_JPEG};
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
            let layout = crate::scan::layout::Layout::measure(&pyramid, &grid);
            let mut cells = Cells::cut(&pyramid, LocatedGrid { mesh, ..grid.clone() }, layout);
            assert!(cells.read_upright(&pyramid, &mut Readers::new(None).unwrap()).unwrap());
            let Cells { sheet, first, .. } = cells;
            for (cell, digit) in sample::puzzle().iter() {
                assert_eq!(
                    first[cell.number(9)].unwrap().likeliest_digit().0,
                    usize::from(digit.get()),
                    "{slip}: {cell}"
                );
            }
            let error = (sheet.grid.mesh.crossing(0, 4) - grid.mesh.crossing(0, 4)).length() / grid.mesh.cell_size();
            assert!(error < 0.1, "{slip}: {error}");
        }
    }
}
