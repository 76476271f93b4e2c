//! The margin round a grid: clues outside it, and the edge of a sheet that runs through.

use super::Sign;
use crate::vision::{Mesh, Pyramid};

/// Samples along each cell of a side.
const ALONG: usize = 16;
/// How far outside the border each row of samples lies, in cells.
const ROWS: [f32; 4] = [0.27, 0.39, 0.51, 0.63];
/// The least depth of the line that a sheet's edge draws, in grey levels.
const PALE: u8 = 4;

/// Above, below, left and right of a grid. A side that is not in the frame is empty.
#[derive(Default)]
pub struct Margins {
    /// For each side, its rows of grey levels.
    sides: [Vec<Vec<u8>>; 4],
    /// The least contrast of a mark, in grey levels.
    faintest: u8,
}

impl Margins {
    /// `ink` is the contrast of the page's marks, in grey levels.
    pub fn new(pyramid: &Pyramid, mesh: &Mesh, ink: f32) -> Self {
        let (size, sampler) = (mesh.size() as f32, pyramid.sampler(mesh.cell_size() / ALONG as f32));
        let side = |side: usize| {
            let at = |along: f32, out: f32| {
                let across = if side.is_multiple_of(2) { -out } else { size + out };
                if side < 2 { mesh.at(along, across) } else { mesh.at(across, along) }
            };
            let row = |out: f32| {
                let mut levels = vec![0; mesh.size() * ALONG];
                for (pair, levels) in levels.chunks_mut(2 * ALONG).enumerate() {
                    let (from, to) = (at(2.0 * pair as f32, out), at(2.0 * pair as f32 + 2.0, out));
                    sampler.line(from, (to - from) * (0.5 / ALONG as f32), levels);
                }
                levels
            };
            ROWS.into_iter().filter(|&out| pyramid.frame_holds(at(size / 2.0, out), 0.0)).map(row).collect()
        };
        Self { sides: std::array::from_fn(side), faintest: (ink / 4.0).max(12.0) as u8 }
    }

    /// Whether marks stand round the grid in step with its cells. Two sides are only a hint: the names
    /// of rows and columns look the same.
    pub fn clues(&self) -> Sign {
        Sign::of(self.sides.iter().filter(|rows| self.has_clues(rows)).count() as f32, [2.0, 3.0])
    }

    /// Whether a third of a side's cells have a mark, and all leave a gap at the same place, which text does not.
    fn has_clues(&self, rows: &[Vec<u8>]) -> bool {
        // For each cell, a bit for each place at which the grey level jumps.
        let mut cells = vec![0u16; rows.first().map_or(0, |row| row.len() / ALONG)];
        for row in rows {
            let jumps = row.windows(2).enumerate().filter(|(_, pair)| pair[0].abs_diff(pair[1]) > self.faintest);
            jumps.for_each(|(i, _)| cells[i / ALONG] |= 1 << (i % ALONG));
        }
        // Marks that lie only on the lines are the lines running on.
        let marked = cells.iter().filter(|&&cell| cell & 0x1ff8 != 0).count();
        let anywhere = cells.iter().fold(0, |all, cell| all | cell);
        3 * marked > cells.len() && anywhere | anywhere.rotate_left(1) != u16::MAX
    }

    /// Whether one dark line, and no other, runs on through two opposite margins. A pale one may be a mere fold.
    pub fn seam(&self) -> Sign {
        let runs_through = |depth: u8| {
            self.sides.as_chunks().0.iter().any(|[first, second]| {
                match (&lines(first, depth)[..], &lines(second, depth)[..]) {
                    (&[from, .., to] | &[from @ to], &[start, .., end] | &[start @ end]) => {
                        to.max(end) - from.min(start) <= ALONG / 2
                    }
                    _ => false,
                }
            })
        };
        match () {
            () if runs_through(self.faintest / 2) => Sign::Shown,
            () if runs_through(PALE) => Sign::Hinted,
            () => Sign::Absent,
        }
    }
}

/// The places at which a line of more than this depth crosses a whole margin, leaving out those by the grid's corners.
fn lines(rows: &[Vec<u8>], depth: u8) -> Vec<usize> {
    let length = if rows.len() == ROWS.len() { rows[0].len() } else { ALONG };
    let is_dark = |row: &Vec<u8>, i: usize| {
        row[i - 4].min(row[i + 4]).saturating_sub(row[i - 1].min(row[i]).min(row[i + 1])) > depth
    };
    (ALONG / 2..length - ALONG / 2).filter(|&i| rows.iter().all(|row| is_dark(row, i))).collect()
}
