//! Choosing between a mesh and a smoother one, by how plainly the cells that differ are read.

use super::ScanError;
use super::evidence::Belief;
use super::readers::{SURE, Scores, belief, prepare};
use super::sheet::Sheet;
use crate::ocr::Class;
use crate::sudoku::Digit;
use crate::vision::{LocatedGrid, Pyramid, unslipped};

/// How much `plainness` the smoother mesh must gain, over all its cells.
const PLAINER: f32 = 0.3;

/// Cuts the sheet again if its mesh has slipped. `score` fills in a sheet's missing scores.
pub fn mend(
    pyramid: &Pyramid,
    sheet: &mut Sheet,
    scores: &mut Scores,
    score: impl FnOnce(&Sheet, &mut Scores) -> Result<(), ScanError>,
) -> Result<(), ScanError> {
    let Some(mesh) = unslipped(&sheet.grid.mesh) else { return Ok(()) };
    let moved: Vec<_> = (0..81).filter(|&cell| mesh.cell_corners(cell) != sheet.grid.mesh.cell_corners(cell)).collect();
    if moved.iter().all(|&cell| scores[cell].is_none() || belief(scores[cell]).clue(SURE).is_some()) {
        return Ok(());
    }
    let (mut smooth, mut again) = (Sheet::cut(pyramid, LocatedGrid { mesh, ..sheet.grid.clone() }), *scores);
    prepare(pyramid, &mut smooth);
    moved.iter().for_each(|&cell| again[cell] = None);
    score(&smooth, &mut again)?;
    let total = |scores: &Scores| scores.iter().map(|&score| plainness(&belief(score))).sum::<f32>();
    if total(&again) > total(scores) + PLAINER {
        (*sheet, *scores) = (smooth, again);
    }
    Ok(())
}

/// How surely a cell is read. A clue counts twice, since a badly cut one can pass for a note or for handwriting.
fn plainness(belief: &Belief) -> f32 {
    let digits = Digit::all().map(|digit| belief.of(Class::Written(digit)).max(2.0 * belief.of(Class::Printed(digit))));
    digits.fold(belief.of(Class::Empty), f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::{self, SAMPLE_JPEG};
    use crate::scan::readers::Readers;
    use crate::vision::{Frame, Mesh, locate};

    #[test]
    fn a_border_that_slipped_in_or_out_is_put_back() {
        let frame = Frame::decode(SAMPLE_JPEG).unwrap();
        let (pyramid, mut readers) = (Pyramid::new(&frame), Readers::new(None).unwrap());
        let grid = locate(&pyramid).unwrap();
        let grid = grid.turned_to_frame();
        for slip in [-0.5, 0.5] {
            let mesh =
                Mesh::from_fn(9, |row, column| grid.mesh.at(column as f32, if row == 0 { slip } else { row as f32 }));
            let mut sheet = Sheet::cut(&pyramid, LocatedGrid { mesh, ..grid.clone() });
            let evidence = readers.read(&pyramid, &mut sheet).unwrap().unwrap();
            assert_eq!(evidence.clues(0.9), sample::puzzle(), "{slip}");
            let error = (sheet.grid.mesh.crossing(0, 4) - grid.mesh.crossing(0, 4)).length() / grid.mesh.cell_size();
            assert!(error < 0.1, "{slip}: {error}");
        }
    }
}
