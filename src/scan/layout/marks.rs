//! A first, cheap look for marks: on edges, through crossings and in cells. `scan::marks` reads them.

use super::Sign;
use super::edges::Groups;
use super::regions::TINTED;
use super::survey::Survey;
use crate::vision::median;

/// The log odds at which a mark is sure.
const SURE: f32 = 2.0;
/// How many likely marks hint at another rule, and how many sure ones show one.
const MARKS: [f32; 2] = [3.0, 6.0];
/// The natural logarithm of the factor by which a bar changes an edge's weight, beyond what noise does.
const BAR: f32 = 0.2;

/// Dots, signs, paths and, if they count, shapes in cells. Lines along the two diagonals are left to `Units`.
pub fn drawn(survey: &Survey, shapes_count: bool) -> Sign {
    let (inner, tiled) = (survey.size - 1, survey.is_tiled());
    let slants = survey.slants.iter().enumerate().flat_map(|(crossing, &[falls, rises])| {
        let (row, column) = (crossing / inner, crossing % inner);
        [(row != column).then_some(falls), (row + column != inner - 1).then_some(rises)].into_iter().flatten()
    });
    let shapes = survey.cells.iter().filter(|_| shapes_count && !tiled).map(|cell| cell.shape);
    let marks: Vec<_> =
        survey.edges.iter().map(|edge| edge.mark).chain(slants).chain(shapes).filter(|&odds| odds > 0.0).collect();
    let sure = marks.iter().filter(|&&odds| odds > SURE).count();
    Sign::of(marks.len() as f32, MARKS).min(Sign::Hinted).max(Sign::of(sure as f32, MARKS))
}

/// Edges that are much heavier or lighter than the rest of their line, as bars between cells make them. It is only
/// a hint, since a pen does the same.
pub fn barred(survey: &Survey) -> Sign {
    let mut deviations = Vec::new();
    for line in survey.edges.chunks_exact(survey.size) {
        let usual = median(line.iter().map(|edge| edge.weight)).unwrap_or(0.0);
        deviations.extend(line.iter().map(|edge| (edge.weight - usual).abs()));
    }
    let least = BAR + 6.0 * median(deviations.iter().copied()).unwrap_or(0.0);
    Sign::of(deviations.iter().filter(|&&deviation| deviation > least).count() as f32, [2.0, f32::INFINITY])
}

/// Shading that is neither boxes, a chequered ground, shaded clues nor an app's highlighted rows.
pub fn shaded(survey: &Survey) -> Sign {
    let size = survey.size;
    let noise = median(survey.edges.iter().map(|edge| edge.contrast())).unwrap_or(0.0);
    let patches = Groups::between(size, |edge| survey.edges[edge].contrast() > 3.0 * (noise + TINTED)).members();
    // A highlighted row, column and box leave such rectangles between them.
    let is_plain = |cells: &[usize]| {
        let [first, last] = [cells[0], cells[cells.len() - 1]];
        let (rows, columns) = (last / size + 1 - first / size, (last % size + 1).saturating_sub(first % size));
        let is_box = (first / size).is_multiple_of(rows) && (first % size).is_multiple_of(columns);
        rows * columns == cells.len() && (is_box || cells.len() < size)
    };
    let odd: Vec<_> = patches
        .iter()
        .filter(|cells| cells.len() == 1 || (cells.len() <= size && !is_plain(cells)))
        .filter(|cells| cells.iter().any(|&cell| survey.cells[cell].blank))
        .collect();
    if odd.iter().filter(|cells| cells.len() == size).count() >= 3 {
        Sign::Shown
    } else {
        Sign::of(odd.len() as f32, [4.0, f32::INFINITY])
    }
}
