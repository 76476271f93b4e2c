//! A killer's cages, outlined or coloured.

use super::Sign;
use super::edges::{Groups, oriented};
use super::regions::{TINTED, corners_and_ends};
use super::survey::Survey;
use crate::vision::{Orientation, quantile};

/// The shares of the edges with a wall that hint at cages and show them. Cages of five cells leave a half.
pub const WALLED: [f32; 2] = [0.15, 0.3];
/// The share of coloured patches that must have exactly one sum.
const SUMMED: f32 = 0.7;

/// The evidence for cages.
#[derive(Clone, Debug, PartialEq)]
pub struct Cages {
    /// For each of `edges`, the natural logarithm of the odds that it parts two cages.
    pub walls: Vec<f32>,
    /// Which corner of a cell carries a sum: 0 to 3 for top left, top right, bottom left and bottom right.
    pub corner: usize,
    /// Whether outlines part them, and not colours.
    pub outlined: bool,
    /// Whether the page is light on dark.
    pub inverted: bool,
    /// Whether so little shows that it is a killer only if its sums and outlines then make sense.
    pub guessed: bool,
}

impl Cages {
    /// Whether the page shows cages, and the evidence if it does.
    pub(super) fn find(survey: &Survey) -> (Sign, Option<Self>) {
        let sums: Vec<_> = survey.cells.iter().map(|cell| cell.sums).collect();
        let counts = [0, 1, 2, 3].map(|corner| sums.iter().filter(|sums| sums[corner] > 0.0).count());
        let support = |corner: usize| sums.iter().map(|sums| 1.0 / (1.0 + (-sums[corner]).exp())).sum::<f32>();
        let corner = (0..4).max_by(|&a, &b| support(a).total_cmp(&support(b))).unwrap_or(0);
        let summed = 8 * counts[corner] > sums.len();
        // Notes stand in every corner.
        let is_one_sided = 3 * counts[corner] > 2 * counts.iter().sum::<usize>().max(survey.size / 2);
        let walls: Vec<_> = survey.edges.iter().map(|edge| edge.wall).collect();
        let outlined = if survey.is_tiled() { Sign::Absent } else { Sign::of(survey.walled(), WALLED) };
        // Sums can be too small to see at this size. Windows have walls too, but fewer.
        let (corners, ends) = corners_and_ends(survey.size, |edge| walls[edge] > 0.0);
        let closed = survey.walled() > 0.4 && corners > 0 && ends <= survey.size / 3;
        let found = Self { walls, corner, outlined: true, inverted: survey.inverted, guessed: false };
        if outlined == Sign::Shown && (summed || closed) {
            return (outlined, Some(found));
        }
        let usual = quantile(survey.edges.iter().map(|edge| edge.contrast()), 0.7).unwrap_or(0.0);
        let least = (usual / 4.0).max(TINTED);
        let walls: Vec<_> =
            survey.edges.iter().map(|edge| (8.0 * (edge.contrast() / least).ln()).clamp(-8.0, 8.0)).collect();
        let patches = Groups::between(survey.size, |edge| walls[edge] > 0.0).members();
        let single = patches.iter().filter(|cells| cells.iter().filter(|&&cell| sums[cell][corner] > 0.0).count() == 1);
        // Notes in corners look like sums, but a puzzle without cages has more clues than this.
        let clues = survey.cells.iter().filter(|cell| !cell.blank && cell.sums[corner] < 0.0).count();
        let is_bare = 7 * clues < survey.cells.len() && survey.size > 4;
        let is_coloured = usual > 2.0 * TINTED && 5 * patches.len() > survey.cells.len();
        if summed
            && (is_bare && is_coloured || single.count() as f32 > SUMMED * patches.len().max(counts[corner]) as f32)
        {
            (Sign::Shown, Some(Self { walls, outlined: false, ..found }))
        } else if summed && is_bare {
            (Sign::Shown, Some(found))
        } else if is_one_sided && (summed || survey.walled() > WALLED[0] / 2.0) {
            // Cages may leave most cells out, or hug the lines.
            (Sign::Shown, Some(Self { guessed: true, ..found }))
        } else {
            (outlined.min(Sign::Hinted), None)
        }
    }

    /// The same, numbered as a grid of this size reads after `turn`.
    pub fn oriented(&self, turn: Orientation, size: usize) -> Self {
        Self { walls: oriented(&self.walls, turn, size), corner: turn.inverse().source_cell(self.corner, 2), ..*self }
    }
}
