//! A page as a teacher hands it back: the mistakes are ringed, and no answer is given away.

use image::RgbImage;

use super::{AMBER, Brush, RED, Turn, badge, captioned};
use crate::scan::Scan;
use crate::sudoku::Cell;
use crate::vision::Frame;

/// Each of the `marked` is a scan of the page with its wrong cells and its unclear ones. The first of the `scans`
/// decides which way is up.
pub fn draw_marking(frame: &Frame, scans: &[Scan], marked: &[(&Scan, &[Cell], &[Cell])], caption: &str) -> RgbImage {
    let meshes = || scans.iter().filter_map(|scan| scan.mesh.as_ref());
    let turn = Turn::upright(frame, meshes().next());
    let mut picture = turn.picture(frame);
    for &(scan, wrong, unclear) in marked {
        let Some(mesh) = scan.mesh.as_ref().map(|mesh| turn.mesh(mesh)) else { continue };
        for &cell in wrong {
            Brush::new(&mut picture, &mesh, cell).fill(RED, |at| (at.length() - 0.43).abs() - 0.035);
        }
        for &cell in unclear {
            let mut brush = Brush::new(&mut picture, &mesh, cell);
            brush.fill(AMBER, |at| (at.x.abs().max(at.y.abs()) - 0.43).abs() - 0.035);
            badge(&mut brush, "?", AMBER);
        }
    }
    captioned(picture, &meshes().map(|mesh| turn.mesh(mesh)).collect::<Vec<_>>(), caption, None)
}
