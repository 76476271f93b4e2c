//! The windows of a page with their labels.
//!
//! A record is a window's values and then a label for each output, all 16-bit. A label is 1, 0, or -1
//! where either answer would do.

use sudokam::internal::scan::layout::{Rectified, edges};
use sudokam::internal::vision::{LocatedGrid, Mesh, Point, Pyramid, smoothed};
use sudokam_train::render::Dice;

use super::pages::Page;
use crate::photos::located;

/// The records of a page's edges, crossings and cells.
pub fn records(page: &Page, dice: &mut Dice) -> [Vec<u8>; 3] {
    let [mut on_edges, mut on_corners, mut on_cells] = [const { Vec::new() }; 3];
    let (figure, pyramid) = (&page.figure, Pyramid::new(&page.photo.frame));
    let Some(LocatedGrid { mesh, .. }) = located(&pyramid, &page.photo.mesh, 0.7) else { return Default::default() };
    // The scanner surveys a killer on both.
    let mesh = smoothed(&mesh).filter(|_| page.outlined_cages && dice.chance(0.5)).unwrap_or(mesh);
    let (size, windows, cages) = (figure.size, Rectified::new(&pyramid, &mesh), figure.cage_numbers());
    let is_marked = |pair: [usize; 2]| page.marked.between.contains(&pair);
    for cells @ [a, b] in edges(size) {
        let wall = (!page.lined_windows).then_some(page.outlined_cages && cages[a] != cages[b]);
        let tear = tear(page, &mesh, cells);
        let mark = (tear == Some(false)).then_some(is_marked(cells));
        record(&mut on_edges, &windows.edge(cells), &[wall, mark, tear]);
    }
    for (row, column) in (1..size).flat_map(|row| (1..size).map(move |column| (row, column))) {
        let last = row * size + column;
        let falls = is_marked([last - size - 1, last]) || (page.lined_diagonals && row == column);
        let rises = is_marked([last - size, last - 1]) || (page.lined_diagonals && row + column == size);
        if falls || rises || dice.chance(0.6) {
            record(&mut on_corners, &windows.corner(row, column), &[Some(falls), Some(rises)]);
        }
    }
    for cell in figure.cells() {
        let summed = figure.cages.iter().any(|cage| figure.head(cage, page.sum_corner) == cell);
        let [a, b, c, d] = [0, 1, 2, 3].map(|corner| Some(summed && corner == page.sum_corner));
        let shape = page.marked.shapes.contains(&cell);
        let shape = (!shape || figure.clues[cell] == 0).then_some(shape);
        record(&mut on_cells, &windows.cell(cell), &[a, b, c, d, shape]);
    }
    [on_edges, on_corners, on_cells]
}

fn record(file: &mut Vec<u8>, window: &[i16], labels: &[Option<bool>]) {
    let labels = labels.iter().map(|label| label.map_or(-1, i16::from));
    file.extend(window.iter().copied().chain(labels).flat_map(i16::to_le_bytes));
}

/// Whether an edge is torn: the seam crosses it, or is by its end and the mesh jumps along it.
fn tear(page: &Page, mesh: &Mesh, [a, b]: [usize; 2]) -> Option<bool> {
    let Some(seam) = page.seam else { return Some(false) };
    let (row, column) = (b / 9, b % 9);
    let ends = [(row, column), if b - a == 1 { (row + 1, column) } else { (row, column + 1) }];
    let [p, q] = ends.map(|(row, column)| seam.side(Point::new(column as f32, row as f32)));
    let [first, second] = ends.map(|(row, column)| mesh.crossing(row, column) - page.photo.mesh.crossing(row, column));
    let jumps = (first - second).length() > 0.08 * mesh.cell_size();
    let within = |margin: f32| p.min(q) < -margin && p.max(q) > margin;
    if (p - q).abs() > 0.5 && (within(0.15) || (within(-0.15) && jumps)) {
        Some(true)
    } else {
        (p.max(q) < -0.6).then_some(false)
    }
}
